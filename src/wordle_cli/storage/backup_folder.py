"""The folder of backups beside a session file.

A backup is an exact copy of the session file. Everything else about it is in its name, such as
`000012_2026-12-26_113002_erase.json`: a serial number, the local time and the reason. Backups are
ordered by serial number, because two can be made in one second and a clock can be set back.
"""

import os
import warnings
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Literal, NamedTuple, get_args

from wordle_cli.domain.refusals import UnknownBackup
from wordle_cli.domain.wording import count
from wordle_cli.storage.atomic import TEMPORARY_SUFFIX, make_folder, replace_file

BackupReason = Literal["daily", "erase", "merge", "replace", "upgrade", "restore"]

DAILY_KEPT = 7
OTHERS_KEPT = 10

_REASONS: dict[str, BackupReason] = {reason: reason for reason in get_args(BackupReason)}


class Backup(NamedTuple):
    """One copy of the session file."""

    serial: int
    time: datetime
    reason: BackupReason
    path: str


class BackupListener:
    """Is told what a user should know about backups. This one is for Python programs."""

    def backup_made(self, reason: BackupReason) -> None:
        """A change was saved, and the newest backup holds the session as it was before."""

    def daily_backup_failed(self, warning: str) -> None:
        """Today's backup could not be written. The change is about to be saved without it."""
        warnings.warn(warning, RuntimeWarning, stacklevel=1)

    def only_backups_found(self, session_file: str) -> None:
        """The session file is missing or empty, but it has backups."""


class Restored(NamedTuple):
    """What a restore did."""

    backup: Backup
    changed: bool  # False if the session file was already the same as the backup.
    previous: Backup | None  # The copy of the file that was replaced, if there was a file.
    previous_is_damaged: bool


class BackupFolder:
    """The backups of one session file. Any other file in the folder is left alone.

    Hold the session's lock to change the folder. `newest_first`, `add` and `clear` may raise
    OSError. The other methods are never a reason for a command to fail.
    """

    def __init__(self, session_path: str) -> None:
        self.path = f"{session_path}.backups"
        self._session_path = session_path

    def newest_first(self) -> list[Backup]:
        return sorted(filter(None, map(self._parse_name, self._file_names())), reverse=True)

    def has_any(self) -> bool:
        return bool(self._visible())

    def has_daily(self, day: date) -> bool:
        return any(it.reason == "daily" and it.time.date() == day for it in self._visible())

    def add(self, data: bytes, reason: BackupReason, time: datetime) -> Backup:
        """Save the session file's contents as the newest backup, with that file's permissions."""
        if not os.path.lexists(self.path):
            make_folder(self.path)
        serial = max((backup.serial for backup in self.newest_first()), default=0) + 1
        backup = self._backup(serial, time, reason)
        replace_file(backup.path, data, access_from=self._session_path)
        return backup

    def discard(self, backups: Sequence[Backup]) -> None:
        """Delete backups that are not needed. It does no harm if one of them has to stay."""
        for backup in backups:
            with suppress(OSError):
                os.unlink(backup.path)

    def prune(self) -> None:
        """Keep only the latest backups of each kind."""
        with suppress(OSError):
            backups = self.newest_first()
            daily = [backup for backup in backups if backup.reason == "daily"]
            others = [backup for backup in backups if backup.reason != "daily"]
            self.discard(daily[DAILY_KEPT:] + others[OTHERS_KEPT:] + self._unfinished())

    def clear(self) -> int:
        """Delete every backup, and return how many there were."""
        backups = self.newest_first()
        for backup in backups + self._unfinished():
            os.unlink(backup.path)
        return len(backups)

    def _visible(self) -> list[Backup]:
        """Return the backups, or an empty list if the folder can't be read."""
        with suppress(OSError):
            return self.newest_first()
        return []

    def _unfinished(self) -> list[Backup]:
        """Return the temporary files of commands that were killed while they made a backup."""
        return [
            backup._replace(path=backup.path + TEMPORARY_SUFFIX)
            for name in self._file_names()
            if name.endswith(TEMPORARY_SUFFIX)
            and (backup := self._parse_name(name.removesuffix(TEMPORARY_SUFFIX)))
        ]

    def _file_names(self) -> list[str]:
        try:
            with os.scandir(self.path) as entries:
                return [entry.name for entry in entries if entry.is_file(follow_symlinks=False)]
        except FileNotFoundError:
            return []

    def _backup(self, serial: int, time: datetime, reason: BackupReason) -> Backup:
        clock = f"{time.hour:02}{time.minute:02}{time.second:02}"
        name = f"{serial:06}_{time.date()}_{clock}_{reason}.json"
        return Backup(serial, time, reason, os.path.join(self.path, name))

    def _parse_name(self, name: str) -> Backup | None:
        """Return the backup that has this file name, or None if `add` would not write that name."""
        try:
            serial, day, clock, reason = name.removesuffix(".json").split("_")
            time = datetime.fromisoformat(f"{day}T{clock}")
            backup = self._backup(int(serial), time, _REASONS[reason])
        except (ValueError, KeyError):
            return None
        return backup if os.path.basename(backup.path) == name else None


def numbered(backups: Sequence[Backup], number: int) -> Backup:
    """Return the backup at this place in the list, counting from 1 as users do."""
    if not 1 <= number <= len(backups):
        raise UnknownBackup(
            f"There is no backup {number}. This session has {count(len(backups), 'backup')}."
        )
    return backups[number - 1]
