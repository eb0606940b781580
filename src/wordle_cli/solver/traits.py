"""Hints without marking.

A word's traits are its letters by place, such as "E in place 5", and by count, such as "at least
two Es". A guess's hints say which of its traits the answer shares, and they say nothing else.
"""

from collections import defaultdict
from functools import cache

Words = tuple[str, ...]
Trait = int

_ALPHABET = 26


def in_place(letter: str, place: int) -> Trait:
    return 2 * place * _ALPHABET + ord(letter) - ord("A")


def at_least(letter: str, times: int) -> Trait:
    return (2 * times - 1) * _ALPHABET + ord(letter) - ord("A")


@cache
def traits(word: str) -> frozenset[Trait]:
    return frozenset(
        trait
        for place, letter in enumerate(word)
        for trait in (in_place(letter, place), at_least(letter, word.count(letter, 0, place + 1)))
    )


@cache
def trait_bits(word: str) -> int:
    """One `&` of a guess's bits and an answer's stands for the hints between them."""
    return sum(1 << trait for trait in traits(word))


def split(answers: Words, guess: str) -> list[Words]:
    """The answers in groups that give the guess the same hints, each in its old order."""
    bits = trait_bits(guess)
    groups = defaultdict(list)
    for answer in answers:
        groups[bits & trait_bits(answer)].append(answer)
    return list(map(tuple, groups.values()))
