"""The backups of the session file: the list, a restore and clearing them."""

from collections.abc import Mapping
from dataclasses import replace

from wordle_cli.domain.backups import Backup, Contents, Restored
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Column, Message, Table, Tip
from wordle_cli.views.data import JsonObject, as_data, key_if, picked
from wordle_cli.views.league.rounds import ANSWER_SEEN
from wordle_cli.views.view import ViewOf

_ID, _TIME, _REASON = Column("id", "Id"), Column("time", "Time"), Column("reason", "Reason")
_CONTENTS = [Column(key, key.capitalize(), numeric=True, labelled=True) for key in Contents._fields]
_MADE_BEFORE = {
    "daily": "a day's first change",
    "erase": "erasing a player",
    "merge": "merging two players",
    "replace": "replacing words, games or figures",
    "upgrade": "a format upgrade",
    "restore": "a restore",
    "latest": "the file was lost or replaced",
}


class BackupsView(ViewOf[Mapping[Backup, Contents]]):
    """The backups, newest first, and what each one holds."""

    def __init__(self, backups: Mapping[Backup, Contents], session_file: str) -> None:
        super().__init__(backups)
        self._session_file = session_file

    def json(self) -> JsonObject:
        return {"backups": self.table().records()}

    def table(self) -> Table:
        rows = [(it.id, as_data(it.time), it.reason, *held) for it, held in self.report.items()]
        return Table((_ID, _TIME, _REASON, *_CONTENTS), rows)

    def stderr(self) -> Blocks:
        if not self.report:
            yield Message(f"{self._session_file} has no backups.")

    def human(self) -> Blocks:
        if not self.report:
            yield from self.stderr()
            yield Message("A backup is made before the first change of each day.", "quiet")
            return
        rows = [(it.id, _MADE_BEFORE[it.reason], *held) for it, held in self.report.items()]
        contents = (replace(it, blank="damaged") for it in _CONTENTS)
        yield Message(f"Backups of {self._session_file}", "title")
        yield Table((_ID, Column("reason", "Made before"), *contents), rows)
        yield Message("An id has the date and time. Games are those played alone.", "quiet")
        yield Tip("Go back to one", "wordle backups --restore ID")


class RestoredView(ViewOf[Restored]):
    """A backup that was put back, and what became of the file that it replaced."""

    def json(self) -> JsonObject:
        restored = self.report
        return {
            "restored": picked(restored.backup, ["id", "time", "reason"]),
            "changed": restored.changed,
            "undo": restored.previous.id if restored.previous and restored.lost else None,
            "lost": as_data(restored.lost),
            **key_if("warning", restored.reopened and ANSWER_SEEN),
            **key_if("uninvited", restored.uninvited),
        }

    def stderr(self) -> Blocks:
        restored, backup = self.report, self.report.backup
        if not restored.changed:
            yield Message(f"The session is already the same as backup {backup.id}.")
            return
        yield Message(f"Restored the backup of {backup.time}. Later changes are undone.", "good")
        if restored.lost and any(restored.lost):
            yield Message(f"This took guesses away from {restored.lost}.", "warning")
        if restored.reopened:
            yield Message(f"Its round is open again. {ANSWER_SEEN}", "warning")
        if restored.uninvited:
            names = ", ".join(restored.uninvited)
            yield Message(f"If they should play over SSH, invite these again: {names}.", "warning")
        if names := ", ".join(restored.unchecked):
            yield Message(
                f"These can play over SSH: {names}. Revoke any who should not.", "warning"
            )
        if restored.previous is None:
            yield Message("There was no session to replace.")
        elif restored.lost is None:
            yield Message(f"The damaged file is kept as backup {restored.previous.id}.")
        else:
            yield Tip("To undo the restore", f"wordle backups --restore {restored.previous.id}")


class BackupsClearedView(ViewOf[int]):
    """How many backups were deleted."""

    json_key = "cleared"

    def stderr(self) -> Blocks:
        yield Message(f"Deleted {count(self.report, 'backup')}.", "good")
