"""The file that keeps a user's settings: one JSON object of keys and values."""

import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from wordle_cli.errors import BadSettings
from wordle_cli.storage.atomic import UnsuitableFile, read_file, replace_file
from wordle_cli.storage.lock import locked

_MAX_MIB = 1
_LOCK_TIMEOUT_SECONDS = 5
_CORRECT_IT = "Correct it in an editor, or delete it to go back to the defaults."

Parser = Callable[[str], str]  # Returns a value's usual form, or raises ValueError to say why not.


class SettingsFile:
    """Reads and saves the settings. `keys` has a parser for each key that the file may have."""

    def __init__(self, path: str, keys: Mapping[str, Parser]) -> None:
        self.path = path
        self._keys = keys

    def read(self) -> dict[str, str]:
        """Return the saved values. A missing or empty file has none."""
        try:
            data = read_file(os.path.realpath(self.path), _MAX_MIB)
            document = json.loads(data.strip() or "{}")
        except UnsuitableFile as error:
            raise self._error(f"{error.strerror}. Move it away to use the defaults.") from None
        except OSError as error:
            raise self._error(f"can't be read: {error.strerror}. Check its permissions.") from None
        except (ValueError, RecursionError) as error:
            raise self._error(f"is not valid JSON ({error}). {_CORRECT_IT}") from None
        if not isinstance(document, dict):
            raise self._error(f"is not an object of keys and values. {_CORRECT_IT}")
        return {key: self._parse(key, value) for key, value in document.items()}

    @contextmanager
    def change(self) -> Iterator[dict[str, str]]:
        """Give a `with` block the values, and then save them. A damaged file is never replaced."""
        try:
            target = os.path.realpath(self.path)  # The file may be a symlink, which must stay.
            os.makedirs(os.path.dirname(target), exist_ok=True)
            with locked(f"{target}.lock", _LOCK_TIMEOUT_SECONDS):
                values = self.read()
                yield values
                text = json.dumps(values, indent=2, ensure_ascii=False)
                replace_file(target, [f"{text}\n".encode()])
        except OSError as error:
            cause = error.strerror or "another command is changing it"
            raise self._error(f"can't be saved: {cause}. Nothing was changed.") from None

    def _parse(self, key: str, value: object) -> str:
        if key not in self._keys:
            known = ", ".join(self._keys)
            raise self._error(f'has the unknown key "{key}". The keys are {known}. {_CORRECT_IT}')
        try:
            if not isinstance(value, str):
                raise ValueError("a value must be text in double quotes.")
            return self._keys[key](value)
        except ValueError as error:
            raise self._error(f'has a bad "{key}": {error} {_CORRECT_IT}') from None

    def _error(self, cause: str) -> BadSettings:
        return BadSettings(f"{self.path} {cause}")
