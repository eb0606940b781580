"""The backups of the session file: the list, a restore and clearing them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Column, Message, Table, Tip
from wordle_cli.views.data import JsonObject
from wordle_cli.views.view import View, ViewOf

_NUMBER = Column("number", "Number", numeric=True)
_TIME = Column("time", "Time")
_MADE_BEFORE = {
    "daily": "the day's first change",
    "erase": "a player was erased",
    "merge": "two players were merged",
    "replace": "the answers were replaced",
    "upgrade": "the file's format was upgraded",
    "restore": "a backup was restored",
}


class Backup(Protocol):
    """One copy of the session file, as the storage layer describes it."""

    @property
    def time(self) -> datetime: ...
    @property
    def reason(self) -> str: ...


class Restored(Protocol):
    """What a restore did, as the storage layer describes it."""

    @property
    def backup(self) -> Backup: ...
    @property
    def changed(self) -> bool: ...
    @property
    def previous(self) -> Backup | None: ...
    @property
    def previous_is_damaged(self) -> bool: ...


class BackupsView(View):
    """The list of backups, newest first."""

    def __init__(self, session_file: str, backups: Sequence[Backup]) -> None:
        self._session_file = session_file
        self._numbered = list(enumerate(backups, 1))

    def json(self) -> JsonObject:
        return {"backups": self.table().records()}

    def table(self) -> Table:
        rows = [(number, it.time.isoformat(), it.reason) for number, it in self._numbered]
        return Table((_NUMBER, _TIME, Column("reason", "Reason")), rows)

    def stderr(self) -> Blocks:
        if not self._numbered:
            yield Message(f"{self._session_file} has no backups.")

    def human(self) -> Blocks:
        if not self._numbered:
            yield from self.stderr()
            yield Message("A backup is made before the first change of each day.", "quiet")
            return
        rows = [(number, _time(it), _MADE_BEFORE[it.reason]) for number, it in self._numbered]
        yield Message(f"Backups of {self._session_file}", "title")
        yield Table((_NUMBER, _TIME, Column("reason", "Made before")), rows)
        yield Tip("Go back to one", "wordle backups --restore NUMBER")


class RestoredView(View):
    """A backup that was put back, and what became of the file that it replaced."""

    def __init__(self, number: int, restored: Restored) -> None:
        self._number = number
        self._restored = restored

    def json(self) -> JsonObject:
        restored, backup = self._restored, self._restored.backup
        can_undo = restored.previous is not None and not restored.previous_is_damaged
        return {
            "restored": {
                "number": self._number,
                "time": backup.time.isoformat(),
                "reason": backup.reason,
            },
            "changed": restored.changed,
            "undo": 1 if can_undo else None,
        }

    def stderr(self) -> Blocks:
        restored = self._restored
        if not restored.changed:
            yield Message(f"The session is already the same as backup {self._number}.")
            return
        yield Message(
            f"Restored backup {self._number}, from {_time(restored.backup)}. "
            "Every change since then is undone.",
            "good",
        )
        if restored.previous is None:
            newer = " A newer backup may have more of your games." * (self._number > 1)
            yield Message(f"There was no session to replace.{newer}")
        elif restored.previous_is_damaged:
            yield Message("The file that it replaced could not be opened. It is kept as backup 1.")
        else:
            yield Tip("To get those changes back", "wordle backups --restore 1")


class BackupsClearedView(ViewOf[int]):
    """How many backups were deleted."""

    def json(self) -> JsonObject:
        return {"cleared": self.report}

    def stderr(self) -> Blocks:
        yield Message(f"Deleted {count(self.report, 'backup')}.", "good")


def _time(backup: Backup) -> str:
    return backup.time.isoformat(" ")
