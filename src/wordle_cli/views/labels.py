"""All that the views need to know about each kind of game."""

from typing import NamedTuple

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.reports import BoardReport, Challenge, DailyPuzzle, LeagueRound
from wordle_cli.views.blocks import Tip
from wordle_cli.views.view import Object

_HARD_FLAGS = {None: "", HardRule.STRICT: " --hard", HardRule.TIMES: " --hard-rule times"}
HARD_MODES = {HardRule.STRICT: "hard mode", HardRule.TIMES: "the Times' hard mode"}


class Label(NamedTuple):
    title: str
    keys: Object  # Those that say, in JSON, which game it is.
    carry_on: Tip
    look_back: Tip  # Lacks a purpose and a command, and has what picks out this board.
    caveat: str | None = None
    is_scored: bool = False

    def tip(self, purpose: str, command: str) -> Tip:
        return self.look_back._replace(purpose=purpose, command=command)


def label(board: BoardReport) -> Label:
    player = {"--player": board.player}
    # Until the first guess, nothing remembers how the game was asked for.
    hard = "" if board.rows else _HARD_FLAGS[board.hard]
    match board.game:
        case LeagueRound(number, cancelled):
            return Label(
                f"Round {number}",
                {"round": number, **({"cancelled": True} if cancelled else {})},
                Tip("Carry on", "wordle play", [board.player]),
                Tip("", "", [board.player], {"--round": str(number)} if board.answer else {}),
                caveat="This round is cancelled, so it does not count." if cancelled else None,
                is_scored=not cancelled,
            )
        case DailyPuzzle(number, day, archive):
            options = {"--date": str(day), **player}
            return Label(
                f"Wordle #{number}, {day}",
                {"puzzle": number, "date": day.isoformat()},
                Tip("Carry on", f"wordle daily{hard}", options=options),
                Tip("", "", options=options),
                caveat="This is an archive game, so it does not count." if archive else None,
            )
        case Challenge(code):
            options = {"--challenge": code, **player}
            return Label(
                f"Practice {code}",
                {"challenge": code},
                Tip("Carry on", f"wordle practice{hard}", (), player if board.rows else options),
                Tip("", "", options=options),
            )


def hard_keys(rule: HardRule | None) -> Object:
    return {"hard": rule is not None, "hard_rule": rule}


def repeat_key(repeat: bool) -> Object:
    return {"repeat": True} if repeat else {}
