"""Notices: short remarks that go to stderr, in every format, after a command's own reply."""

from wordle_cli.domain.backups import Backup
from wordle_cli.views.blocks import Blocks, Message, Tip


def no_session(file: str) -> Blocks:
    yield Message(
        f"There is no session file at {file}, so the league is empty. "
        "To use another file, give --session or set WORDLE_SESSION.",
        "warning",
    )


def backup_made(backup: Backup) -> Blocks:
    """Say how to undo the change that this backup was made for."""
    if backup.reason == "upgrade":  # The user did not ask for this, and has nothing to undo.
        return
    yield Tip(f"To undo the {backup.reason}", f"wordle backups --restore {backup.id}")
    if backup.reason == "erase":
        yield Message(
            "The backups keep what was erased until newer ones replace them, or you clear them.",
            "quiet",
        )
        yield Tip("To clear them now", "wordle backups --clear")
