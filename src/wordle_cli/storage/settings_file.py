"""The file that keeps a user's settings: one JSON object of keys and values."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from wordle_cli.errors import BadSettings
from wordle_cli.storage.atomic import UnsuitableFile, read_file, replace_file
from wordle_cli.storage.lock import locked

_MAX_MIB = 1
_PATIENCE_SECONDS = 5
_MEND = "Mend it in an editor, or delete it to start afresh."

Parser = Callable[[str], str]  # Tidies a value, or raises ValueError with what is wrong.


class SettingsFile:
    def __init__(self, path: str, keys: Mapping[str, Parser]) -> None:
        self.path = path
        self._keys = keys

    def read(self) -> dict[str, str]:
        try:
            data = read_file(os.path.realpath(self.path), _MAX_MIB)
            document = json.loads(data.strip() or "{}")
        except UnsuitableFile as error:
            raise self._bad(f"{error.strerror}. Move it away to start afresh.") from None
        except OSError as error:
            raise self._bad(f"can't be read: {error.strerror}. Check its permissions.") from None
        except (ValueError, RecursionError) as error:
            raise self._bad(f"is not valid JSON ({error}). {_MEND}") from None
        if not isinstance(document, dict):
            raise self._bad(f"is not an object of keys and values. {_MEND}")
        return {key: self._parsed(key, value) for key, value in document.items()}

    @contextmanager
    def change(self) -> Iterator[dict[str, str]]:
        """Saves on leaving the block. A file that can't be read is never replaced."""
        try:
            target = os.path.realpath(self.path)  # People link their settings from elsewhere.
            os.makedirs(os.path.dirname(target), exist_ok=True)
            with locked(f"{target}.lock", _PATIENCE_SECONDS):
                values = self.read()
                yield values
                text = json.dumps(values, indent=2, ensure_ascii=False)
                replace_file(target, f"{text}\n".encode())
        except OSError as error:
            cause = error.strerror or "another command is changing it"
            raise self._bad(f"can't be saved: {cause}. Nothing was changed.") from None

    def _parsed(self, key: str, value: object) -> str:
        if key not in self._keys:
            known = ", ".join(self._keys)
            raise self._bad(f'has the unknown key "{key}". The keys are {known}. {_MEND}')
        try:
            if not isinstance(value, str):
                raise ValueError("a value is text in double quotes.")
            return self._keys[key](value)
        except ValueError as error:
            raise self._bad(f'has a bad "{key}": {error} {_MEND}') from None

    def _bad(self, cause: str) -> BadSettings:
        return BadSettings(f"{self.path} {cause}")
