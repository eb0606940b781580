"""Marking a guess, advising on a game, and playing every answer of a list."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Unpack

from wordle_cli.domain import hints
from wordle_cli.domain.alphabet import ENGLISH, Alphabet, LanguageCode
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.hard_mode import HardRule, constraints
from wordle_cli.domain.hints import Row
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.refusals import IgnoredHint
from wordle_cli.domain.rules import play
from wordle_cli.domain.vocabulary import parse_word
from wordle_cli.domain.wording import different_lengths
from wordle_cli.errors import InvalidOptions
from wordle_cli.library.arguments import alphabet_of, list_of, require_optional, require_type
from wordle_cli.library.coach.solver_options import GameToSolve, SolverOptions, as_value_error
from wordle_cli.library.coach.solver_setup import Variant
from wordle_cli.readers.clues import clue_of
from wordle_cli.solver.solution import Solution, SolverGames
from wordle_cli.solver.solver import Solver

Clues = Mapping[str, str] | Iterable[tuple[str, str] | Row]


def mark(guess: str, answer: str, *, language: LanguageCode | None = None) -> str:
    """Return the hints for a guess, one for each letter: `mark("maple", "apple")` is "IPCCC".

    C is the correct place, P is present in another place, and I is incorrect. The words may be in
    any letter case, and need not be in a dictionary. Raises ValueError unless they are words of
    the same length in the `language`, which is a code such as "es".
    """
    require_type(str, guess=guess, answer=answer)
    alphabet = alphabet_of(language) or ENGLISH
    with as_value_error():
        guess, answer = parse_word(guess, alphabet), parse_word(answer, alphabet)
    if len(guess) != len(answer):
        raise InvalidOptions(different_lengths(guess, answer))
    return hints.mark(guess, answer).hints


def solve(
    clues: Clues = (),
    *,
    tried: Iterable[str] = (),
    on_progress: ProgressCallback = silent,
    **options: Unpack[SolverOptions],
) -> Solution:
    """Return the words that fit the clues, and the best next guesses.

    `clues` maps each guess to its hints, as in `{"crane": "bybbg"}`. It may also be a sequence of
    such pairs, or a board's `rows`. The hints may be in any notation that `wordle solve` accepts,
    and the other arguments are that command's options. `tried` has your own ideas for the next
    guess, to be rated. Raises Refusal if no word fits, or if hard mode forbids one of those.
    """
    with as_value_error():
        game = GameToSolve(**options)
        rows = _rows(clues, game.alphabet)
        ideas = [parse_word(text, game.alphabet) for text in list_of(str, "tried", tried)]
    words = game.vocabulary([*(row.word for row in rows), *ideas])
    for word in ideas:
        _require_allowed(word, rows, game.hard)
    # A clue that is all correct names the answer, even if the solver would never do so.
    solved = [row.word for row in rows if set(row.hints) == {hints.CORRECT}]
    variant = Variant(words, game.hard, game.attempts, exact=bool(game.answers))
    solution = Solver(variant.opening([*game.guesses, *solved]), on_progress).advise(rows, ideas)
    unknown = (it for it in ideas if it not in words.guesses and it not in words.answers)
    return replace(solution, unknown=tuple(dict.fromkeys(unknown)))


def solve_all(
    *,
    first: str | None = None,
    against: Iterable[str] | None = None,
    on_progress: ProgressCallback = silent,
    **options: Unpack[SolverOptions],
) -> SolverGames:
    """Play a game for every answer, as `wordle solve --all` does. `first` is the first guess.

    With `against`, the solver plays those answers instead, without seeing the list.
    """
    require_optional(str, first=first)
    with as_value_error():
        game = GameToSolve(**options)
        hidden = game.read_list("against", against)
    words = game.vocabulary()
    if first is not None:  # It must follow the same rules as any other guess.
        board = Puzzle(min(words.answers), alphabet=words.alphabet).board()
        first = play(board, first, words.answers | words.guesses).guesses[0]
    variant = Variant(words, game.hard, game.attempts, exact=bool(game.answers) or not hidden)
    solver = Solver(variant.opening([*game.guesses, *hidden]), on_progress)
    return solver.play_against(hidden, first) if hidden else solver.play_all(first)


def _require_allowed(word: str, rows: Sequence[Row], rule: HardRule | None) -> None:
    for constraint in constraints(rows, rule) if rule else ():
        if not constraint.met_by(word):
            raise IgnoredHint(f"{word} ignores an earlier hint.", about=constraint)


def _rows(clues: Clues, alphabet: Alphabet) -> list[Row]:
    given: Iterable[object] = clues.items() if isinstance(clues, Mapping) else clues
    rows = []
    for clue in list_of(object, "clues", given):
        match clue:
            case (str(word), str(signs)):
                rows.append(clue_of(word, signs, alphabet))
            case _:
                raise TypeError(f"each clue must be a word and its hints, not {clue!r}")
    return rows
