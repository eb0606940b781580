"""Notices: short remarks that go to stderr, in every format, after a command's own reply."""

from collections.abc import Sequence

from wordle_cli.domain.reports import BoardReport
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.game_labels import label

_OTHERS_NAMED = 3


def no_session(file: str) -> Blocks:
    yield Message(
        f"There is no session file at {file}, so the league is empty. "
        "To use another file, give --session or set WORDLE_SESSION.",
        "warning",
    )


def cancelled(round: int) -> Blocks:
    yield Message(f"Round {round} is cancelled, so it has no results.", "warning")


def left_unfinished(board: BoardReport) -> Blocks:
    """Say how to finish yesterday's daily."""
    yield label(board).resume._replace(purpose="Yesterday's game is unfinished")


def only_practice() -> Blocks:
    """For a player who asks about the daily, but has only played practice games."""
    yield Message("This is the daily. For your practice games, add --practice.", "quiet")


def only_in_league(player: str) -> Blocks:
    """For a question about the daily of someone who plays in the league."""
    yield Tip(f"{player} has played no daily. For the league's {player}", "wordle stats", [player])


def only_solo_games() -> Blocks:
    """For `history`, in a session that has daily or practice games and no league."""
    yield Tip("This lists a league's rounds. For your dailies", "wordle history --daily")
    yield Tip("For your practice games", "wordle history --practice")


def is_a_code(code: str) -> Blocks:
    """For a challenge code that was typed where a word belongs."""
    yield Tip("To play that code", "wordle practice", options={"--challenge": code})


def is_a_day() -> Blocks:
    """For `daily yesterday`, where the day is read as a guess."""
    yield Tip("To play yesterday's puzzle", "wordle daily --date yesterday")


def other_names(player: str, others: Sequence[str]) -> Blocks:
    """For a new player, who may be an earlier player with a changed login name."""
    names = ", ".join(others[:_OTHERS_NAMED]) + (" and others" * (len(others) > _OTHERS_NAMED))
    yield Message(f"{player} is new here, and the session has the games of {names}.", "quiet")
    if len(others) == 1:
        yield Tip("If that is you", "wordle rename-player --daily --merge", [others[0], player])


def backup_made(reason: str) -> Blocks:
    """Say how to undo a change that was backed up for this reason."""
    if reason == "upgrade":  # The user did not ask for this change, and has nothing to undo.
        return
    yield Tip(f"To undo the {reason}", "wordle backups --restore 1")
    if reason == "erase":
        yield Message(
            "The backups keep the name until newer copies replace them, or you clear them.", "quiet"
        )
        yield Tip("To clear them now", "wordle backups --clear")


def daily_backup_failed(warning: str) -> Blocks:
    yield Message(f"Warning: {warning}", "warning")


def only_backups_found(file: str) -> Blocks:
    yield Message(f"{file} was missing or empty, but it has backups.", "warning")
    yield Tip("To list them and restore one", "wordle backups")
