"""How the views name each kind of game, and which commands lead back to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import CLASSIC_LENGTH
from wordle_cli.domain.reports import (
    BoardReport,
    DailyPuzzle,
    LeagueRound,
    PracticePuzzle,
    TimesPuzzle,
)
from wordle_cli.views.blocks import Tip
from wordle_cli.views.data import JsonObject, key_if

_HARD_FLAGS = {None: "", HardRule.STRICT: " --hard", HardRule.TIMES: " --hard-rule times"}
HARD_MODES = {HardRule.STRICT: "hard mode", HardRule.TIMES: "the Times' hard mode"}
_CANCELLED = "This round is cancelled, so it does not count."
_ARCHIVE = "This is an archive game, so it does not count."


@dataclass(frozen=True)
class GameLabel:
    """Everything that differs between the views of one kind of board and another."""

    title: str
    keys: JsonObject  # The JSON keys that say which game it is.
    resume: Tip  # How to continue the game.
    # The arguments, options and flags that choose this board on a command line.
    arguments: Sequence[str]
    options: Mapping[str, str]
    flags: str = ""
    again: Tip | None = None  # How to start another game, for a player who plays alone.
    caveat: str | None = None  # Why the game does not count.
    is_scored: bool = False
    is_public: bool = True  # Strangers can play the same word, so its share is worth posting.
    loss_shows_answer: bool = True
    meaning_is_clue: bool = False  # No other command shows it, so even a plain board does.

    def tip(self, purpose: str, command: str) -> Tip:
        """Return a tip that runs a command on this board."""
        return Tip(purpose, command + self.flags, self.arguments, self.options)


def label(board: BoardReport) -> GameLabel:
    player = {"--player": board.player}
    # A game is saved from its first guess, so before that the tip must repeat its options.
    hard = "" if board.rows else _HARD_FLAGS[board.hard]
    match board.game:
        case LeagueRound(number, is_open):
            return GameLabel(
                f"Round {number}",
                {"round": number, **key_if("cancelled", board.cancelled)},
                resume=Tip("Continue", "wordle play", [board.player]),
                arguments=[board.player],
                options={} if is_open else {"--round": str(number)},
                caveat=_CANCELLED if board.cancelled else None,
                is_scored=not board.cancelled,
                loss_shows_answer=False,  # The end of the round shows it, to everyone at once.
            )
        case DailyPuzzle(number, day, archive):
            options = {"--date": str(day), **player}
            return GameLabel(
                f"Wordle #{number}, {day}",
                {"puzzle": number, "date": day.isoformat()},
                resume=Tip("Continue", f"wordle daily{hard}", options=options),
                arguments=[],
                options=options,
                again=Tip("Play again", "wordle practice", options=player),
                caveat=_ARCHIVE if archive else None,
            )
        case TimesPuzzle(number, day):
            options = {"--date": str(day), **player}
            return GameLabel(
                f"Times puzzle {number:,}, {day}",
                {"puzzle": number, "date": day.isoformat(), "game": "times"},
                resume=Tip("Save it", "wordle record WORD...", options=options),
                arguments=[],
                options=options,
                flags=" --times",
            )
        case PracticePuzzle(None, any_word, show_meaning):
            new_game = "wordle practice --own-words" + " --any-word" * any_word
            new_game += " --show-meaning" * show_meaning
            return GameLabel(
                "Practice on your own words",
                {"challenge": None},
                resume=Tip("Continue", new_game + hard, options=player),
                arguments=[],
                options=player,
                flags=" --practice",
                again=Tip("Play again", new_game, options=player),
                is_public=False,
                meaning_is_clue=show_meaning,
            )
        case PracticePuzzle(code):
            options = {"--challenge": str(code), **player}
            resume_options = player if board.rows else options
            length = {} if board.letters == CLASSIC_LENGTH else {"--length": str(board.letters)}
            return GameLabel(
                f"Practice {code}",
                {"challenge": code},
                resume=Tip("Continue", f"wordle practice{hard}", options=resume_options),
                arguments=[],
                options=options,
                again=Tip("Play again", "wordle practice", options={**length, **player}),
            )


def title(subject: str, player: str, *, sole_player: bool) -> str:
    """A title names the player only where there is someone else that it could be about."""
    return subject if sole_player else f"{subject}: {player}"


def language_key(code: str) -> JsonObject:
    return {} if code == ENGLISH.code else {"language": code}


def hard_keys(rule: HardRule | None) -> JsonObject:
    return {"hard": rule is not None, "hard_rule": rule}
