"""The list of subcommands. The help, the script language and the reference are all made from it."""

from collections import UserDict
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, NamedTuple

from wordle_cli.cli.command import Command

# The headings in `wordle --help`.
SECTIONS = ALONE, GAMES, COACH, PLAYERS, HOSTS, OTHER = (
    "Play alone",
    "See your games",
    "Learn from the coach",
    "Play in a league",
    "Host a league",
    "Other commands",
)


class Subcommand(NamedTuple):
    """One subcommand. Its function has the same name, with _ in place of -."""

    name: str
    module: str  # Inside cli/. It is imported only when the command is used, to start quickly.
    section: str
    verb: str | None = None  # How a script writes it. A field in [brackets] is optional.
    writes: bool = False  # A script takes the session's lock only if one of its verbs writes.
    remote: str | None = None  # Its help for remote players. Without that, it is closed to them.


# The help lists each section in this order, and a script's HELP lists the verbs in this order.
COMMANDS = (
    Subcommand("daily", "solo.commands", ALONE),
    Subcommand("practice", "solo.commands", ALONE),
    Subcommand("record", "solo.record", ALONE),
    Subcommand("nudge", "solo.commands", ALONE),
    Subcommand("challenge", "solo.commands", ALONE),
    Subcommand("register", "league.players", HOSTS, "REGISTER player", writes=True),
    Subcommand("invite", "league.invite", HOSTS),
    Subcommand("rename-player", "league.players", HOSTS, "RENAME_PLAYER old new", writes=True),
    Subcommand("remove-player", "league.players", HOSTS, "REMOVE_PLAYER player", writes=True),
    Subcommand(
        "add-word", "league.words", HOSTS, "ADD_WORD_TO_DICTIONARY word difficulty", writes=True
    ),
    Subcommand("remove-word", "league.words", HOSTS, "REMOVE_WORD word", writes=True),
    Subcommand("import-words", "league.words", HOSTS, "IMPORT_WORDS", writes=True),
    Subcommand("words", "league.words", HOSTS),
    Subcommand("start", "league.rounds", HOSTS, "START_NEW_WORDLE [word]", writes=True),
    Subcommand(
        "play", "league.guesses", PLAYERS, remote="Play the open round. This is the default."
    ),
    Subcommand(
        "guess",
        "league.guesses",
        PLAYERS,
        "GUESS player word",
        writes=True,
        remote="Make one guess in the open round.",
    ),
    Subcommand("end", "league.rounds", HOSTS, "END_ROUND", writes=True),
    Subcommand("cancel-round", "league.rounds", HOSTS, "CANCEL_ROUND [n]", writes=True),
    Subcommand("reopen-round", "league.rounds", HOSTS, "REOPEN_ROUND", writes=True),
    Subcommand("new-season", "league.rounds", HOSTS, "NEW_SEASON", writes=True),
    Subcommand(
        "status",
        "league.rounds",
        PLAYERS,
        "STATUS",
        remote="Show the round, and who has played it.",
    ),
    Subcommand(
        "board", "commands.boards", GAMES, "BOARD player", remote="Show your guesses and hints."
    ),
    Subcommand(
        "share", "commands.boards", GAMES, "SHARE player", remote="Show your game as squares."
    ),
    Subcommand(
        "stats", "commands.boards", GAMES, "STATS player", remote="Show your wins and streaks."
    ),
    Subcommand(
        "scorecard",
        "league.results",
        PLAYERS,
        "SCORECARD [CUR_ROUND|ALL_TIME]",
        remote="Rank the players by score.",
    ),
    Subcommand("results", "league.results", PLAYERS, "RESULTS", remote="Show the league table."),
    Subcommand("history", "commands.boards", GAMES, "HISTORY", remote="List the past rounds."),
    Subcommand("analyze", "coach.analyze", COACH, remote="Review your finished game."),
    Subcommand("progress", "coach.progress", COACH),
    Subcommand("solve", "coach.solve", COACH),
    Subcommand("tally", "chats", HOSTS),
    Subcommand("import-stats", "solo.import_stats", GAMES),
    Subcommand("config", "commands.config", OTHER),
    Subcommand("backups", "commands.backups", OTHER),
    Subcommand("help", "commands.help", OTHER, remote="List the commands, or explain one."),
    Subcommand("run", "league.scripts", OTHER),
    Subcommand("demo", "league.scripts", OTHER),
)


def load_command(entry: Subcommand) -> Command:
    """Import the entry's module, and return its command."""
    module = import_module(f"wordle_cli.cli.{entry.module}")
    command: Command = getattr(module, entry.name.replace("-", "_"))
    return command


class LazyCommands(UserDict[str, Any]):
    """Makes a command only when it is asked for, so that the others don't slow its start."""

    def __init__(
        self, entries: Iterable[Subcommand], load: Callable[[Subcommand], Command]
    ) -> None:
        super().__init__((entry.name, entry) for entry in entries)
        self._load = load

    def __getitem__(self, name: str) -> Command:
        return self._load(self.data[name])
