"""The hard mode that a player asks for, in a game of their own or one played elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.rules import play


class HardModeChoice(NamedTuple):
    """The hard mode that a player wants. It is fixed for each game by the first guess."""

    rule: HardRule | None = None
    # A rule from the saved setting is not required: a game in progress keeps its own mode.
    required: bool = False

    def check(self, board: Board) -> None:
        """Refuse to continue a game that was started in another mode than the required one."""
        rule = board.puzzle.hard
        if self.required and not board.is_finished and rule is not self.rule:
            began = f"with the {rule} rule" if rule else "without hard mode"
            raise refusals.HardModeAlreadyChosen(
                f"Hard mode is chosen with the first guess, and this game began {began}."
            )

    def followed_in(self, guesses: Sequence[str], answer: str, place: str = "") -> HardRule | None:
        """Return the rule of a game that was played elsewhere: this one, if the game kept to it.

        If it broke a required rule, refuse it. `place` is the start of that message.
        """
        if (ignored := _ignored_hint(guesses, answer, self.rule)) is None:
            return self.rule
        if not self.required:
            return None
        breaks_both = _ignored_hint(guesses, answer, HardRule.TIMES)
        kind = refusals.NotPlayedInHardMode if breaks_both else refusals.FollowsTimesRule
        rule = "the Times' rule" if self.rule is HardRule.TIMES else "the strict rule"
        raise kind(f"{place}{ignored.detail} That breaks {rule} of hard mode.", ignored.about)


def _ignored_hint(
    guesses: Sequence[str], answer: str, rule: HardRule | None
) -> refusals.IgnoredHint | None:
    """Return the refusal that the game would have met under this rule, if any."""
    board = Puzzle(answer, len(guesses), rule, any_word=True).board()
    try:
        for guess in guesses:
            board = play(board, guess, ())
    except refusals.IgnoredHint as refusal:
        return refusal
    return None
