"""A score for every word of an index, kept so that whole sets of words gain at once."""

from collections.abc import Iterator

from wordle_cli.solver.word_index import WordSet


class WordScores:
    def __init__(self) -> None:
        # The scores in binary: for 1, 2, 4 and so on, the words whose score has that bit.
        self._having_bit: dict[int, WordSet] = {}

    def add(self, words: WordSet, points: int) -> None:
        while points:
            bit = points & -points
            points ^= bit
            carry = words
            while carry:
                before = self._having_bit.get(bit, 0)
                self._having_bit[bit] = before ^ carry
                carry &= before
                bit <<= 1

    def highest_first(self, among: WordSet) -> Iterator[tuple[int, WordSet]]:
        """Each score, with the words that have it."""
        bits = sorted(self._having_bit)
        waiting = [(len(bits), 0, among)]
        while waiting:
            unread, score, words = waiting.pop()
            if not words:
                continue
            if unread:
                bit = bits[unread - 1]
                higher = words & self._having_bit[bit]
                waiting += (unread - 1, score, words ^ higher), (unread - 1, score + bit, higher)
            else:
                yield score, words
