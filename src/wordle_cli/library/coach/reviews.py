"""Reviewing finished games: one with `analyze`, and many with `progress`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, Unpack

from wordle_cli.clock import today
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.reports import BoardReport, TimesPuzzle, answer_for_review
from wordle_cli.domain.series import Series
from wordle_cli.domain.vocabulary import DIFFICULTIES, Vocabulary
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.library.arguments import (
    HardRuleName,
    hard_rule_of,
    list_of,
    require_optional,
    require_range,
    sequence_of,
)
from wordle_cli.library.coach.finished_games import FinishedGame, review_all
from wordle_cli.library.coach.progress_options import ProgressOptions, ProgressRequest
from wordle_cli.library.coach.solver_options import as_value_error
from wordle_cli.library.coach.solver_setup import Variant, builtin, frozen
from wordle_cli.readers.typed_game import TypedGame, listed_game, typed_game
from wordle_cli.solver.habits import ProgressReport, sum_up
from wordle_cli.solver.review import Review
from wordle_cli.solver.told import told_in


def analyze(
    words: Iterable[str],
    *,
    answer: str | None = None,
    hard: bool = False,
    hard_rule: HardRuleName | None = None,
    attempts: int | None = None,
    on_progress: ProgressCallback = silent,
) -> Review:
    """Review a game that was played elsewhere, given its guesses in order.

    The last word is the answer, unless you give `answer` for a game that was lost. Seven words are
    six misses and the answer, so give `attempts` for a game that allows more than six. Raises
    Refusal if the game breaks the hard mode that you ask for.
    """
    require_optional(str, answer=answer)
    require_range(DIFFICULTIES, attempts=attempts)
    mode = HardModeChoice(hard_rule_of(hard=hard, hard_rule=hard_rule), required=True)
    guesses = list_of(str, "words", sequence_of(str, "words", words), may_be_empty=False)
    return review_typed(guesses, answer, mode, attempts, on_progress)


def progress(
    games: Iterable[Iterable[str]] | Mapping[date, Iterable[str]],
    *,
    hard: bool = False,
    hard_rule: HardRuleName | None = None,
    **options: Unpack[ProgressOptions],
) -> ProgressReport:
    """Review games that were played elsewhere, and sum them up. The oldest is first.

    Each game is its guesses, and then the answer if all six guesses missed. To choose games by
    date, give a mapping from each day to its game.
    """
    mode = HardModeChoice(hard_rule_of(hard=hard, hard_rule=hard_rule), required=True)
    given: list[Any] = list_of(object, "games", games, may_be_empty=False)
    with as_value_error():
        if isinstance(games, Mapping):
            days = sorted(list_of(date, "games", given))
            checked = [replace(_listed(games[day], f"Game of {day}"), day=day) for day in days]
        else:
            checked = [_listed(game, f"Game {number}") for number, game in enumerate(given, 1)]
        return progress_of_typed(checked, mode, **options)


def review_saved(
    board: BoardReport, words: Vocabulary, on_progress: ProgressCallback = silent
) -> Review:
    """Review a game of the session, by its own words and rules."""
    return _saved(board, words).review(on_progress)


def progress_of_saved(
    games: Sequence[tuple[BoardReport, Callable[[], Vocabulary]]],
    **options: Unpack[ProgressOptions],
) -> ProgressReport:
    """Review some of a player's finished games, which come oldest first, and sum them up.

    Each game comes with a function that gives its words, because that can be slow.
    """
    request = ProgressRequest(**options)
    if request.period.has_limits and not all(board.date for board, _ in games):
        raise InvalidOptions("A practice game has no date, so choose those games with {}.", "last")
    chosen = request.choose(games, lambda game: game[0].date)
    return sum_up(review_all([_saved(board, words()) for board, words in chosen], request))


def review_typed(
    guesses: Sequence[str],
    answer: str | None,
    mode: HardModeChoice,
    attempts: int | None,
    on_progress: ProgressCallback = silent,
) -> Review:
    """Do the work of `analyze`. The command starts here, because its mode may be a setting."""
    with as_value_error():
        game = typed_game(guesses, answer)
    attempts = attempts or CLASSIC_ATTEMPTS
    if attempts == CLASSIC_ATTEMPTS and game.guesses[attempts:] == (game.answer,):
        game = replace(game, guesses=game.guesses[:attempts])
    return _typed(game, mode, attempts).review(on_progress)


def progress_of_typed(
    games: Sequence[TypedGame], mode: HardModeChoice, **options: Unpack[ProgressOptions]
) -> ProgressReport:
    """Do the work of `progress`, for games that have been read already."""
    request = ProgressRequest(**options)
    undated = [game for game in games if not _day_of(game)]
    if request.period.has_limits and undated:
        raise BadInput(
            f"{undated[0].place}This game has no date. To choose games by date, give each one "
            "a date with its year."
        )
    chosen = request.choose(games, _day_of)
    return sum_up(review_all([_typed(game, mode, CLASSIC_ATTEMPTS) for game in chosen], request))


def _listed(words: Iterable[str], name: str) -> TypedGame:
    return listed_game(sequence_of(str, "each game", words), f"{name}: ")


def _day_of(game: TypedGame) -> date | None:
    """A puzzle's number is the Times', so it gives a date too."""
    if game.day or game.puzzle is None or game.puzzle not in Series.TIMES.puzzles_by(today()):
        return game.day
    return Series.TIMES.day_of(game.puzzle)


def _saved(board: BoardReport, words: Vocabulary) -> FinishedGame:
    answer = answer_for_review(board)
    # At the Times, or in a challenge whose answer is not on the list, it might have been any word.
    exact = answer in words.answers and not isinstance(board.game, TimesPuzzle)
    variant = Variant(frozen(words), board.hard, board.attempts, exact)
    known = {it: getattr(board, it) for it in ("player", "meaning", "spelling", "date", "puzzle")}
    guesses = [row.word for row in board.rows]
    return FinishedGame(guesses, answer, variant, known, tuple(told_in(board, answer)))


def _typed(game: TypedGame, mode: HardModeChoice, attempts: int) -> FinishedGame:
    """In a game that was played elsewhere, any word might have been the answer."""
    rule = mode.followed_in(game.guesses, game.answer, game.place)
    words = builtin(len(game.answer))
    variant = Variant(words, rule, attempts, exact=False)
    unknown = (it for it in dict.fromkeys((*game.guesses, game.answer)) if it not in words.guesses)
    known = {
        "unknown": tuple(unknown),
        "broken_rule": None if rule else mode.rule,
        "date": _day_of(game),
        "puzzle": game.puzzle,
    }
    return FinishedGame(game.guesses, game.answer, variant, known)
