"""The verbs of the script language, each tied to the League method that its subcommand calls."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from wordle_cli.domain.league import ALL_TIME, CUR_ROUND, League


class Table(NamedTuple):
    """What a script is played on."""

    league: League
    today: date
    seed: int


class Verb(NamedTuple):
    name: str
    arguments: tuple[str, ...]
    call: Callable[..., object]  # Takes the Table, the arguments, then a bool for each flag.
    changes_league: bool = True
    optional: int = 0  # How many arguments may be left off the end. They arrive as None.
    flags: tuple[str, ...] = ()
    choices: Mapping[str, str] | None = None  # What its argument may be, and what that means.

    @property
    def form(self) -> str:
        required = len(self.arguments) - self.optional
        optional = (f"[{part}]" for part in (*self.arguments[required:], *self.flags))
        return " ".join((self.name, *self.arguments[:required], *optional))


_VERBS = (
    Verb("REGISTER", ("player",), lambda at, name: at.league.register(name)),
    Verb(
        "ADD_WORD_TO_DICTIONARY",
        ("word", "difficulty"),
        lambda at, word, difficulty: at.league.add_word(word, difficulty),
    ),
    Verb(
        "START_NEW_WORDLE",
        ("word",),
        lambda at, word, hard, any_word: at.league.start(at.today, at.seed, word, hard, any_word),
        optional=1,
        flags=("--hard", "--any-word"),
    ),
    Verb("GUESS", ("player", "word"), lambda at, player, word: at.league.guess(player, word)),
    Verb(
        "SCORECARD",
        ("CUR_ROUND|ALL_TIME",),
        lambda at, scope: at.league.scorecard(scope),
        changes_league=False,
        choices={"CUR_ROUND": CUR_ROUND, "ALL_TIME": ALL_TIME},
    ),
    Verb("BOARD", ("player",), lambda at, player: at.league.board(player), changes_league=False),
    Verb("STATUS", (), lambda at: at.league.status(), changes_league=False),
    Verb("END_ROUND", (), lambda at: at.league.end()),
)
VERBS = {verb.name: verb for verb in _VERBS}
