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


class Entry(NamedTuple):
    """One subcommand. Its function has the same name, with _ in place of -."""

    name: str
    module: str  # Inside cli/. It is imported only when the command is used, to start quickly.
    section: str
    verb: str | None = None  # How a script writes it. A field in [brackets] is optional.
    writes: bool = False  # A script takes the session's lock only if one of its verbs writes.


# The help lists each section in this order, and a script's HELP lists the verbs in this order.
COMMANDS = (
    Entry("daily", "commands.solo", ALONE),
    Entry("practice", "commands.solo", ALONE),
    Entry("nudge", "commands.solo", ALONE),
    Entry("challenge", "commands.solo", ALONE),
    Entry("register", "commands.players", HOSTS, "REGISTER player", writes=True),
    Entry("rename-player", "commands.players", HOSTS, "RENAME_PLAYER old new", writes=True),
    Entry("remove-player", "commands.players", HOSTS, "REMOVE_PLAYER player", writes=True),
    Entry(
        "add-word", "commands.words", HOSTS, "ADD_WORD_TO_DICTIONARY word difficulty", writes=True
    ),
    Entry("remove-word", "commands.words", HOSTS, "REMOVE_WORD word", writes=True),
    Entry("import-words", "commands.words", HOSTS, "IMPORT_WORDS", writes=True),
    Entry("words", "commands.words", HOSTS),
    Entry("start", "commands.rounds", HOSTS, "START_NEW_WORDLE [word]", writes=True),
    Entry("play", "commands.guesses", PLAYERS),
    Entry("guess", "commands.guesses", PLAYERS, "GUESS player word", writes=True),
    Entry("end", "commands.rounds", HOSTS, "END_ROUND", writes=True),
    Entry("cancel-round", "commands.rounds", HOSTS, "CANCEL_ROUND [n]", writes=True),
    Entry("reopen-round", "commands.rounds", HOSTS, "REOPEN_ROUND", writes=True),
    Entry("status", "commands.rounds", PLAYERS, "STATUS"),
    Entry("board", "commands.boards", GAMES, "BOARD player"),
    Entry("share", "commands.boards", GAMES, "SHARE player"),
    Entry("stats", "commands.boards", GAMES, "STATS player"),
    Entry("scorecard", "commands.results", PLAYERS, "SCORECARD [CUR_ROUND|ALL_TIME]"),
    Entry("results", "commands.results", PLAYERS, "RESULTS"),
    Entry("history", "commands.boards", GAMES, "HISTORY"),
    Entry("analyze", "coaching.reviews", COACH),
    Entry("progress", "coaching.reviews", COACH),
    Entry("solve", "coaching.solve", COACH),
    Entry("tally", "commands.tally", HOSTS),
    Entry("import-stats", "commands.solo", GAMES),
    Entry("config", "commands.config", OTHER),
    Entry("backups", "commands.backups", OTHER),
    Entry("help", "commands.help", OTHER),
    Entry("run", "commands.scripts", OTHER),
    Entry("demo", "commands.scripts", OTHER),
)


def load_command(entry: Entry) -> Command:
    """Import the entry's module, and return its command."""
    module = import_module(f"wordle_cli.cli.{entry.module}")
    command: Command = getattr(module, entry.name.replace("-", "_"))
    return command
