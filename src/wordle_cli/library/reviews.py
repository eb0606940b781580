"""Reviewing finished games: one with `analyze`, and many with `progress`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.refusals import IgnoredHint, NotPlayedInHardMode
from wordle_cli.domain.reports import BoardReport, answer_for_review
from wordle_cli.domain.rules import play
from wordle_cli.domain.vocabulary import DIFFICULTIES, Vocabulary, builtin_vocabulary
from wordle_cli.errors import InvalidOptions
from wordle_cli.library.arguments import (
    RECENT_GAMES,
    HardRuleName,
    hard_rule_of,
    list_of,
    require_optional,
    require_range,
    require_type,
)
from wordle_cli.library.solver_options import as_value_error
from wordle_cli.library.solver_setup import LEXICON, FrozenWords, SolverRules, frozen, opening
from wordle_cli.readers.game_list import TypedGame, listed_game, typed_game
from wordle_cli.solver.habits import ProgressReport, sum_up
from wordle_cli.solver.review import Review, Reviewer


def analyze(
    words: Iterable[str],
    *,
    answer: str | None = None,
    hard: bool = False,
    hard_rule: HardRuleName | None = None,
    attempts: int = CLASSIC_ATTEMPTS,
    on_progress: ProgressCallback = silent,
) -> Review:
    """Review a game that was played elsewhere, given its guesses in order.

    The last guess is the answer, unless you give `answer` for a game that was lost. Raises Refusal
    if the game breaks the hard mode that you ask for.
    """
    require_optional(str, answer=answer)
    require_type(int, attempts=attempts)
    require_range(DIFFICULTIES, attempts=attempts)
    rule = hard_rule_of(hard=hard, hard_rule=hard_rule)
    with as_value_error():
        game = typed_game(list_of(str, "words", words, may_be_empty=False), answer)
    return _review(_typed(game, rule, attempts), on_progress)


def progress(
    games: Iterable[Iterable[str]],
    *,
    last: int = RECENT_GAMES,
    hard: bool = False,
    hard_rule: HardRuleName | None = None,
    on_progress: ProgressCallback = silent,
) -> ProgressReport:
    """Review the `last` games that were played elsewhere, and sum them up. The oldest is first.

    Each game is its guesses, and then the answer if all six guesses missed.
    """
    require_type(int, last=last)
    if last < 1:
        raise InvalidOptions("`last` must be at least 1.")
    rule = hard_rule_of(hard=hard, hard_rule=hard_rule)
    given = list_of(object, "games", games, may_be_empty=False)
    with as_value_error():
        checked = [_checked(game, number) for number, game in enumerate(given, 1)]
    return _progress([_typed(it, rule, CLASSIC_ATTEMPTS) for it in checked[-last:]], on_progress)


def review_saved(
    board: BoardReport, words: Vocabulary, on_progress: ProgressCallback = silent
) -> Review:
    """Review a game of the session, by its own words and rules."""
    review = _review(_saved(board, words), on_progress)
    return replace(review, player=board.player, meaning=board.meaning)


def progress_of_saved(
    games: Sequence[tuple[BoardReport, Vocabulary]], on_progress: ProgressCallback = silent
) -> ProgressReport:
    """Review one or more games of the session, oldest first, and sum them up."""
    return _progress([_saved(board, words) for board, words in games], on_progress)


class _FinishedGame(NamedTuple):
    """A game to review, with the words and the rules that it was played by."""

    guesses: tuple[str, ...]
    answer: str
    words: Vocabulary
    rules: SolverRules
    unknown: tuple[str, ...] = ()


def _checked(game: Any, number: int) -> TypedGame:  # noqa: ANN401
    if isinstance(game, TypedGame):  # The command has read it from a file.
        return game
    return listed_game(list_of(str, "each game", game), f"Game {number}: ")


def _saved(board: BoardReport, words: Vocabulary) -> _FinishedGame:
    answer = answer_for_review(board)
    # If the answer is not on the list, as in some challenges, any word might have been.
    rules = SolverRules(board.hard, board.attempts, exact=answer in words.answers)
    return _FinishedGame(tuple(row.word for row in board.rows), answer, words, rules)


def _typed(game: TypedGame, rule: HardRule | None, attempts: int) -> _FinishedGame:
    """In a game that was played elsewhere, any word might have been the answer."""
    board = Puzzle(game.answer, len(game.guesses), rule, any_word=True).board()
    try:
        for guess in game.guesses:
            board = play(board, guess, ())
    except IgnoredHint as refusal:
        raise NotPlayedInHardMode(game.place + refusal.detail, refusal.about) from None
    words = builtin_vocabulary(LEXICON, len(game.answer))
    unknown = [it for it in dict.fromkeys((*game.guesses, game.answer)) if it not in words.guesses]
    rules = SolverRules(rule, attempts, exact=False)
    return _FinishedGame(game.guesses, game.answer, words, rules, tuple(unknown))


def _reviewer(words: FrozenWords, rules: SolverRules) -> Reviewer:
    return Reviewer(opening(words, rules))


def _review(
    game: _FinishedGame,
    on_progress: ProgressCallback = silent,
    reviewer_for: Callable[[FrozenWords, SolverRules], Reviewer] = _reviewer,
) -> Review:
    reviewer = reviewer_for(frozen(game.words), game.rules)
    if not reviewer.knows(game.answer):
        words = game.words._replace(guesses={*game.words.guesses, game.answer})
        reviewer = Reviewer(opening(frozen(words), game.rules, [game.answer]))
    return replace(reviewer.review(game.guesses, game.answer, on_progress), unknown=game.unknown)


def _progress(games: Sequence[_FinishedGame], on_progress: ProgressCallback) -> ProgressReport:
    shared = cache(_reviewer)  # Games with the same words and rules share the solver's work.
    reviews = []
    for game in games:
        reviews.append(_review(game, reviewer_for=shared))
        on_progress(len(reviews), len(games))
    return sum_up(reviews)
