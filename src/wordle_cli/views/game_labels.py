"""All that the views need to know about each kind of game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.reports import BoardReport, Challenge, DailyPuzzle, LeagueRound
from wordle_cli.views.blocks import Tip
from wordle_cli.views.view import JsonObject

_HARD_FLAGS = {None: "", HardRule.STRICT: " --hard", HardRule.TIMES: " --hard-rule times"}
HARD_MODES = {HardRule.STRICT: "hard mode", HardRule.TIMES: "the Times' hard mode"}
_CANCELLED = "This round is cancelled, so it does not count."
_ARCHIVE = "This is an archive game, so it does not count."


class Label(NamedTuple):
    title: str
    keys: JsonObject  # Those that say, in JSON, which game it is.
    carry_on: Tip
    arguments: Sequence[str]  # With the options, they pick out this board on a command line.
    options: Mapping[str, str]
    caveat: str | None = None
    is_scored: bool = False
    loss_tells_answer: bool = True

    def tip(self, purpose: str, command: str) -> Tip:
        return Tip(purpose, command, self.arguments, self.options)


def label(board: BoardReport) -> Label:
    player = {"--player": board.player}
    # Until the first guess, nothing remembers how the game was asked for.
    hard = "" if board.rows else _HARD_FLAGS[board.hard]
    match board.game:
        case LeagueRound(number):
            return Label(
                f"Round {number}",
                {"round": number, **key_if("cancelled", board.cancelled)},
                carry_on=Tip("Carry on", "wordle play", [board.player]),
                arguments=[board.player],
                options={"--round": str(number)} if board.answer else {},
                caveat=_CANCELLED if board.cancelled else None,
                is_scored=not board.cancelled,
                loss_tells_answer=False,  # The end of the round does, once for everyone.
            )
        case DailyPuzzle(number, day, archive):
            options = {"--date": str(day), **player}
            return Label(
                f"Wordle #{number}, {day}",
                {"puzzle": number, "date": day.isoformat()},
                carry_on=Tip("Carry on", f"wordle daily{hard}", options=options),
                arguments=[],
                options=options,
                caveat=_ARCHIVE if archive else None,
            )
        case Challenge(code):
            options = {"--challenge": code, **player}
            resume = player if board.rows else options
            return Label(
                f"Practice {code}",
                {"challenge": code},
                carry_on=Tip("Carry on", f"wordle practice{hard}", options=resume),
                arguments=[],
                options=options,
            )


def hard_keys(rule: HardRule | None) -> JsonObject:
    return {"hard": rule is not None, "hard_rule": rule}


def key_if(key: str, holds: bool) -> JsonObject:
    """For a key that is left out unless it is true."""
    return {key: True} if holds else {}
