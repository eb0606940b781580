"""Calls to the Windows console, which has its own API. On other systems this module is empty."""

import struct
import sys
from typing import TextIO

if sys.platform == "win32":
    from ctypes import byref, create_string_buffer, windll, wintypes
    from msvcrt import get_osfhandle

    _ESCAPE_CODES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.
    # Three fields of an INPUT_RECORD: its kind, whether the key is down, and its character.
    _INPUT_RECORD = struct.Struct("H 2x i 6x H 4x")
    _KEY_EVENT, _WAIT_TIMEOUT = 0x1, 0x102

    def console_mode(stream: TextIO) -> int | None:
        """Return the console's mode flags, or None if the stream is not a console."""
        mode = wintypes.DWORD()
        return mode.value if windll.kernel32.GetConsoleMode(_handle(stream), byref(mode)) else None

    def allow_escape_codes(console: TextIO) -> bool:
        """Ask the console to obey escape codes, and say whether it agreed.

        Until it is asked, a console prints the codes as text. An old console refuses.
        """
        mode = (console_mode(console) or 0) | _ESCAPE_CODES
        return bool(windll.kernel32.SetConsoleMode(_handle(console), mode))

    def next_character(console: TextIO, seconds: float) -> str | None:
        """Wait at most this long for one event, and return the character that it typed.

        The result is empty if there was no event, or it typed nothing. It is None if the console
        is gone. `msvcrt.getwch` is no use here: it can't tell à from the start of an arrow key.
        """
        handle, record = _handle(console), create_string_buffer(_INPUT_RECORD.size)
        if windll.kernel32.WaitForSingleObject(handle, int(seconds * 1000)) == _WAIT_TIMEOUT:
            return ""
        if not windll.kernel32.ReadConsoleInputW(handle, record, 1, byref(wintypes.DWORD())):
            return None
        kind, is_down, character = _INPUT_RECORD.unpack(record.raw)
        return chr(character) if kind == _KEY_EVENT and is_down and character else ""

    def drop_input(console: TextIO) -> None:
        """Discard the keys that have been typed and not yet read."""
        windll.kernel32.FlushConsoleInputBuffer(_handle(console))

    def _handle(stream: TextIO) -> wintypes.HANDLE:
        return wintypes.HANDLE(get_osfhandle(stream.fileno()))
