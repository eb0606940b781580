"""Reviewing finished games: one with `analyze`, and many with `progress`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.refusals import FollowsTimesRule, IgnoredHint, NotPlayedInHardMode
from wordle_cli.domain.reports import BoardReport, answer_for_review
from wordle_cli.domain.rules import play
from wordle_cli.domain.vocabulary import DIFFICULTIES, Vocabulary
from wordle_cli.library.arguments import (
    RECENT_GAMES,
    HardRuleName,
    hard_rule_of,
    list_of,
    require_at_least,
    require_optional,
    require_range,
    require_type,
)
from wordle_cli.library.coach.solver_options import as_value_error
from wordle_cli.library.coach.solver_setup import Variant, builtin, frozen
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
    mode = HardModeChoice(hard_rule_of(hard=hard, hard_rule=hard_rule), required=True)
    guesses = list_of(str, "words", words, may_be_empty=False)
    return review_typed(guesses, answer, mode, attempts, on_progress)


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
    require_at_least(1, last=last)
    mode = HardModeChoice(hard_rule_of(hard=hard, hard_rule=hard_rule), required=True)
    given: list[Any] = list_of(object, "games", games, may_be_empty=False)
    with as_value_error():
        checked = [
            listed_game(list_of(str, "each game", game), f"Game {number}: ")
            for number, game in enumerate(given, 1)
        ]
    return progress_of_typed(checked[-last:], mode, on_progress)


def review_saved(
    board: BoardReport, words: Vocabulary, on_progress: ProgressCallback = silent
) -> Review:
    """Review a game of the session, by its own words and rules."""
    return _saved(board, words).review(_reviewer, on_progress)


def progress_of_saved(
    games: Sequence[tuple[BoardReport, Callable[[], Vocabulary]]],
    *,
    last: int = RECENT_GAMES,
    on_progress: ProgressCallback = silent,
) -> ProgressReport:
    """Review the latest of a player's finished games, which come oldest first, and sum them up.

    Each game comes with a function that gives its words, because that can be slow.
    """
    require_at_least(1, last=last)
    return _sum_up([_saved(board, words()) for board, words in games[-last:]], on_progress)


def review_typed(
    guesses: Sequence[str],
    answer: str | None,
    mode: HardModeChoice,
    attempts: int,
    on_progress: ProgressCallback = silent,
) -> Review:
    """Do the work of `analyze`. The command starts here, because its mode may be a setting."""
    with as_value_error():
        game = typed_game(guesses, answer)
    return _typed(game, mode, attempts).review(_reviewer, on_progress)


def progress_of_typed(
    games: Sequence[TypedGame], mode: HardModeChoice, on_progress: ProgressCallback = silent
) -> ProgressReport:
    """Do the work of `progress`, for games that have been read already."""
    return _sum_up([_typed(game, mode, CLASSIC_ATTEMPTS) for game in games], on_progress)


class _FinishedGame(NamedTuple):
    """A game to review. `known` has the fields of its review that the solver can't fill in."""

    guesses: Sequence[str]
    answer: str
    variant: Variant
    known: dict[str, Any]

    def review(
        self, reviewer_for: Callable[[Variant], Reviewer], on_progress: ProgressCallback = silent
    ) -> Review:
        review = reviewer_for(self.variant).review(self.guesses, self.answer, on_progress)
        return replace(review, **self.known)


def _saved(board: BoardReport, words: Vocabulary) -> _FinishedGame:
    answer = answer_for_review(board)
    # If the answer is not on the list, as in some challenges, any word might have been.
    variant = Variant(frozen(words), board.hard, board.attempts, exact=answer in words.answers)
    known = {"player": board.player, "meaning": board.meaning}
    return _FinishedGame([row.word for row in board.rows], answer, variant, known)


def _typed(game: TypedGame, mode: HardModeChoice, attempts: int) -> _FinishedGame:
    """In a game that was played elsewhere, any word might have been the answer."""
    ignored = _ignored_hint(game, mode.rule)
    if ignored and mode.required:
        kind = NotPlayedInHardMode if _ignored_hint(game, HardRule.TIMES) else FollowsTimesRule
        rule = "the Times' rule" if mode.rule is HardRule.TIMES else "the strict rule"
        raise kind(f"{game.place}{ignored.detail} That breaks {rule} of hard mode.", ignored.about)
    words = builtin(len(game.answer))
    variant = Variant(words, None if ignored else mode.rule, attempts, exact=False)
    unknown = (it for it in dict.fromkeys((*game.guesses, game.answer)) if it not in words.guesses)
    known = {"unknown": tuple(unknown), "broken_rule": mode.rule if ignored else None}
    return _FinishedGame(game.guesses, game.answer, variant, known)


def _ignored_hint(game: TypedGame, rule: HardRule | None) -> IgnoredHint | None:
    """Return the refusal that the game would have met under this rule, if any."""
    board = Puzzle(game.answer, len(game.guesses), rule, any_word=True).board()
    try:
        for guess in game.guesses:
            board = play(board, guess, ())
    except IgnoredHint as refusal:
        return refusal
    return None


def _reviewer(variant: Variant) -> Reviewer:
    return Reviewer(variant.opening())


def _sum_up(games: Sequence[_FinishedGame], on_progress: ProgressCallback) -> ProgressReport:
    shared = cache(_reviewer)  # Games of the same variant share the solver's work.
    reviews = []
    for game in games:
        reviews.append(game.review(shared))
        on_progress(len(reviews), len(games))
    return sum_up(reviews)
