"""The list of subcommands. The help, the script language and the reference are all made from it."""

from importlib import import_module
from typing import NamedTuple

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


class CommandEntry(NamedTuple):
    """One subcommand. Its function has the same name, with _ in place of -."""

    name: str
    module: str  # Inside cli/. It is imported only when the command is used, to start quickly.
    section: str
    verb: str | None = None  # How a script writes it. A field in [brackets] is optional.
    writes: bool = False  # A script takes the session's lock only if one of its verbs writes.


_Entry = CommandEntry

# The help lists each section in this order, and a script's HELP lists the verbs in this order.
COMMANDS = (
    _Entry("daily", "commands.solo", ALONE),
    _Entry("practice", "commands.solo", ALONE),
    _Entry("nudge", "commands.solo", ALONE),
    _Entry("challenge", "commands.solo", ALONE),
    _Entry("register", "commands.players", HOSTS, "REGISTER player", writes=True),
    _Entry("rename-player", "commands.players", HOSTS, "RENAME_PLAYER old new", writes=True),
    _Entry("remove-player", "commands.players", HOSTS, "REMOVE_PLAYER player", writes=True),
    _Entry(
        "add-word", "commands.words", HOSTS, "ADD_WORD_TO_DICTIONARY word difficulty", writes=True
    ),
    _Entry("remove-word", "commands.words", HOSTS, "REMOVE_WORD word", writes=True),
    _Entry("import-words", "commands.words", HOSTS, "IMPORT_WORDS", writes=True),
    _Entry("words", "commands.words", HOSTS),
    _Entry("start", "commands.rounds", HOSTS, "START_NEW_WORDLE [word]", writes=True),
    _Entry("play", "commands.guesses", PLAYERS),
    _Entry("guess", "commands.guesses", PLAYERS, "GUESS player word", writes=True),
    _Entry("end", "commands.rounds", HOSTS, "END_ROUND", writes=True),
    _Entry("cancel-round", "commands.rounds", HOSTS, "CANCEL_ROUND [n]", writes=True),
    _Entry("reopen-round", "commands.rounds", HOSTS, "REOPEN_ROUND", writes=True),
    _Entry("status", "commands.rounds", PLAYERS, "STATUS"),
    _Entry("board", "commands.boards", GAMES, "BOARD player"),
    _Entry("share", "commands.boards", GAMES, "SHARE player"),
    _Entry("stats", "commands.boards", GAMES, "STATS player"),
    _Entry("scorecard", "commands.results", PLAYERS, "SCORECARD [CUR_ROUND|ALL_TIME]"),
    _Entry("results", "commands.results", PLAYERS, "RESULTS"),
    _Entry("history", "commands.boards", GAMES, "HISTORY"),
    _Entry("analyze", "coaching.reviews", COACH),
    _Entry("progress", "coaching.reviews", COACH),
    _Entry("solve", "coaching.solve", COACH),
    _Entry("tally", "commands.results", HOSTS),
    _Entry("import-stats", "commands.boards", GAMES),
    _Entry("config", "commands.config", OTHER),
    _Entry("backups", "commands.backups", OTHER),
    _Entry("help", "commands.help", OTHER),
    _Entry("run", "commands.scripts", OTHER),
    _Entry("demo", "commands.scripts", OTHER),
)


def load_command(entry: CommandEntry) -> Command:
    """Import the entry's module, and return its command."""
    module = import_module(f"wordle_cli.cli.{entry.module}")
    command: Command = getattr(module, entry.name.replace("-", "_"))
    return command
