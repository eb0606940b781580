"""The folder of backups beside a session file.

A backup is an exact copy of the session file. Everything else about it is in its name, such as
`000012_2026-12-26_113002_erase.json`: a serial number, the local time, the reason, and `_kept` if
no newer backup may replace it.

The folder also has `latest.json`, a copy of what was saved last. When that is kept, it gets a name
like the others.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from typing import get_args

from wordle_cli.domain.backups import Backup, BackupReason
from wordle_cli.storage.atomic import TEMPORARY_SUFFIX, copy_file, make_folder, restrict_like

DAILY_KEPT = 7
OTHERS_KEPT = 10
_LATEST = "latest.json"

_REASONS: dict[str, BackupReason] = {reason: reason for reason in get_args(BackupReason)}


class BackupFolder:
    """The backups of one session file. Any other file in the folder is left alone.

    Hold the session's lock to change the folder. `visible`, `latest` and the methods that tidy up
    never fail. The others may raise OSError.
    """

    def __init__(self, session_path: str) -> None:
        self.path = f"{session_path}.backups"
        self._session_path = session_path
        self._latest_path = os.path.join(self.path, _LATEST)

    def newest_first(self) -> list[Backup]:
        return sorted(filter(None, map(_parse_name, self._file_names())), reverse=True)

    def visible(self) -> list[Backup]:
        """Return the backups, newest first, or an empty list if the folder can't be read."""
        with suppress(OSError):
            return self.newest_first()
        return []

    def latest(self) -> Backup | None:
        """Return the latest copy, with the id that it will have if it is kept."""
        with suppress(OSError):
            time = datetime.fromtimestamp(int(os.lstat(self._latest_path).st_mtime))
            return Backup(self._next_serial(), time, "latest", is_latest_copy=True)
        return None

    def path_of(self, backup: Backup) -> str:
        if backup.is_latest_copy:
            return self._latest_path
        return os.path.join(self.path, _file_name(backup))

    def add(self, reason: BackupReason, time: datetime, *, kept: bool = False) -> Backup:
        """Copy the session file as the newest backup."""
        backup = Backup(self._next_serial(), time.replace(microsecond=0), reason, kept)
        self._copy_to(self.path_of(backup))
        return backup

    def write_latest(self, time: datetime) -> None:
        self._copy_to(self._latest_path)
        os.utime(self._latest_path, (time.timestamp(),) * 2)  # A file server has its own clock.

    def delete_latest(self) -> None:
        with suppress(FileNotFoundError):
            os.unlink(self._latest_path)

    def keep(self, backup: Backup, *, until_cleared: bool = True) -> Backup:
        """Give a backup its own name, and mark it so that it stays until the folder is cleared."""
        kept = backup._replace(kept=until_cleared, is_latest_copy=False)
        os.rename(self.path_of(backup), self.path_of(kept))
        return kept

    def restrict(self) -> None:
        """Make the backups as private as the session file is now."""
        with suppress(OSError):
            restrict_like(self._session_path, map(self.path_of, self.newest_first()))

    def discard(self, backup: Backup) -> None:
        _delete_if_possible([self.path_of(backup)])

    def prune(self) -> None:
        """Delete all but the latest backups of each kind, and those that are kept."""
        with suppress(OSError):
            backups = self.newest_first()
            daily = [backup for backup in backups if backup.reason == "daily"]
            others = [backup for backup in backups if backup.reason != "daily"]
            old = (it for it in daily[DAILY_KEPT:] + others[OTHERS_KEPT:] if not it.kept)
            _delete_if_possible([*map(self.path_of, old), *self._unfinished()])

    def clear(self, backups: Iterable[Backup]) -> None:
        for path in [*map(self.path_of, backups), *self._unfinished()]:
            os.unlink(path)

    def _next_serial(self) -> int:
        return max((backup.serial for backup in self.newest_first()), default=0) + 1

    def _copy_to(self, path: str) -> None:
        if not os.path.lexists(self.path):
            make_folder(self.path)
        copy_file(self._session_path, path)

    def _unfinished(self) -> list[str]:
        """Return the temporary files of commands that were killed while they made a backup."""
        return [
            os.path.join(self.path, name)
            for name in self._file_names()
            if (whole := name.removesuffix(TEMPORARY_SUFFIX)) != name
            and (whole == _LATEST or _parse_name(whole))
        ]

    def _file_names(self) -> list[str]:
        try:
            with os.scandir(self.path) as entries:
                return [entry.name for entry in entries if entry.is_file(follow_symlinks=False)]
        except FileNotFoundError:
            return []


def _file_name(backup: Backup) -> str:
    mark = "_kept" if backup.kept else ""
    return f"{backup.serial:06}_{backup.time:%Y-%m-%d_%H%M%S}_{backup.reason}{mark}.json"


def _parse_name(name: str) -> Backup | None:
    """Return the backup that has this file name, or None if we would not write that name."""
    try:
        serial, day, clock, reason, *mark = name.removesuffix(".json").split("_")
        time = datetime.fromisoformat(f"{day}T{clock}")
        backup = Backup(int(serial), time, _REASONS[reason], kept=bool(mark))
    except (ValueError, KeyError):
        return None
    return backup if _file_name(backup) == name else None


def _delete_if_possible(paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(OSError):
            os.unlink(path)
