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
    Subcommand("daily", "commands.solo", ALONE),
    Subcommand("practice", "commands.solo", ALONE),
    Subcommand("nudge", "commands.solo", ALONE),
    Subcommand("challenge", "commands.solo", ALONE),
    Subcommand("register", "commands.players", HOSTS, "REGISTER player", writes=True),
    Subcommand("invite", "commands.invite", HOSTS),
    Subcommand("rename-player", "commands.players", HOSTS, "RENAME_PLAYER old new", writes=True),
    Subcommand("remove-player", "commands.players", HOSTS, "REMOVE_PLAYER player", writes=True),
    Subcommand(
        "add-word", "commands.words", HOSTS, "ADD_WORD_TO_DICTIONARY word difficulty", writes=True
    ),
    Subcommand("remove-word", "commands.words", HOSTS, "REMOVE_WORD word", writes=True),
    Subcommand("import-words", "commands.words", HOSTS, "IMPORT_WORDS", writes=True),
    Subcommand("words", "commands.words", HOSTS),
    Subcommand("start", "commands.rounds", HOSTS, "START_NEW_WORDLE [word]", writes=True),
    Subcommand(
        "play", "commands.guesses", PLAYERS, remote="Play the open round. This is the default."
    ),
    Subcommand(
        "guess",
        "commands.guesses",
        PLAYERS,
        "GUESS player word",
        writes=True,
        remote="Make one guess in the open round.",
    ),
    Subcommand("end", "commands.rounds", HOSTS, "END_ROUND", writes=True),
    Subcommand("cancel-round", "commands.rounds", HOSTS, "CANCEL_ROUND [n]", writes=True),
    Subcommand("reopen-round", "commands.rounds", HOSTS, "REOPEN_ROUND", writes=True),
    Subcommand(
        "status",
        "commands.rounds",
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
        "commands.results",
        PLAYERS,
        "SCORECARD [CUR_ROUND|ALL_TIME]",
        remote="Rank the players by score.",
    ),
    Subcommand("results", "commands.results", PLAYERS, "RESULTS", remote="Show the league table."),
    Subcommand("history", "commands.boards", GAMES, "HISTORY", remote="List the past rounds."),
    Subcommand("analyze", "coaching.reviews", COACH, remote="Review your finished game."),
    Subcommand("progress", "coaching.reviews", COACH),
    Subcommand("solve", "coaching.solve", COACH),
    Subcommand("tally", "commands.tally", HOSTS),
    Subcommand("import-stats", "commands.solo", GAMES),
    Subcommand("config", "commands.config", OTHER),
    Subcommand("backups", "commands.backups", OTHER),
    Subcommand("help", "commands.help", OTHER, remote="List the commands, or explain one."),
    Subcommand("run", "commands.scripts", OTHER),
    Subcommand("demo", "commands.scripts", OTHER),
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
