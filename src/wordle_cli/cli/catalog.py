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


class Subcommand(NamedTuple):
    """One subcommand. Its function has the same name, with _ in place of -."""

    name: str
    module: str  # Inside cli/. It is imported only when the command is used, to start quickly.
    section: str
    verb: str | None = None  # How a script writes it. A field in [brackets] is optional.
    writes: bool = False  # A script takes the session's lock only if one of its verbs writes.


# The help lists each section in this order, and a script's HELP lists the verbs in this order.
COMMANDS = (
    Subcommand("daily", "commands.solo", ALONE),
    Subcommand("practice", "commands.solo", ALONE),
    Subcommand("nudge", "commands.solo", ALONE),
    Subcommand("challenge", "commands.solo", ALONE),
    Subcommand("register", "commands.players", HOSTS, "REGISTER player", writes=True),
    Subcommand("rename-player", "commands.players", HOSTS, "RENAME_PLAYER old new", writes=True),
    Subcommand("remove-player", "commands.players", HOSTS, "REMOVE_PLAYER player", writes=True),
    Subcommand(
        "add-word", "commands.words", HOSTS, "ADD_WORD_TO_DICTIONARY word difficulty", writes=True
    ),
    Subcommand("remove-word", "commands.words", HOSTS, "REMOVE_WORD word", writes=True),
    Subcommand("import-words", "commands.words", HOSTS, "IMPORT_WORDS", writes=True),
    Subcommand("words", "commands.words", HOSTS),
    Subcommand("start", "commands.rounds", HOSTS, "START_NEW_WORDLE [word]", writes=True),
    Subcommand("play", "commands.guesses", PLAYERS),
    Subcommand("guess", "commands.guesses", PLAYERS, "GUESS player word", writes=True),
    Subcommand("end", "commands.rounds", HOSTS, "END_ROUND", writes=True),
    Subcommand("cancel-round", "commands.rounds", HOSTS, "CANCEL_ROUND [n]", writes=True),
    Subcommand("reopen-round", "commands.rounds", HOSTS, "REOPEN_ROUND", writes=True),
    Subcommand("status", "commands.rounds", PLAYERS, "STATUS"),
    Subcommand("board", "commands.boards", GAMES, "BOARD player"),
    Subcommand("share", "commands.boards", GAMES, "SHARE player"),
    Subcommand("stats", "commands.boards", GAMES, "STATS player"),
    Subcommand("scorecard", "commands.results", PLAYERS, "SCORECARD [CUR_ROUND|ALL_TIME]"),
    Subcommand("results", "commands.results", PLAYERS, "RESULTS"),
    Subcommand("history", "commands.boards", GAMES, "HISTORY"),
    Subcommand("analyze", "coaching.reviews", COACH),
    Subcommand("progress", "coaching.reviews", COACH),
    Subcommand("solve", "coaching.solve", COACH),
    Subcommand("tally", "commands.tally", HOSTS),
    Subcommand("import-stats", "commands.solo", GAMES),
    Subcommand("config", "commands.config", OTHER),
    Subcommand("backups", "commands.backups", OTHER),
    Subcommand("help", "commands.help", OTHER),
    Subcommand("run", "commands.scripts", OTHER),
    Subcommand("demo", "commands.scripts", OTHER),
)


def load_command(entry: Subcommand) -> Command:
    """Import the entry's module, and return its command."""
    module = import_module(f"wordle_cli.cli.{entry.module}")
    command: Command = getattr(module, entry.name.replace("-", "_"))
    return command
