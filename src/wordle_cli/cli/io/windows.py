"""The Windows console."""

import struct
import sys
from typing import TextIO

if sys.platform == "win32":
    from ctypes import byref, create_string_buffer, windll, wintypes
    from msvcrt import get_osfhandle

    _ESCAPE_CODES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.
    _INPUT_RECORD = struct.Struct("H 2x i 6x H 4x")  # Its kind, whether a key is down, a character.
    _KEY_EVENT, _WAIT_TIMEOUT = 0x1, 0x102

    def console_mode(stream: TextIO) -> int | None:
        """None for what is no console."""
        mode = wintypes.DWORD()
        return mode.value if windll.kernel32.GetConsoleMode(_handle(stream), byref(mode)) else None

    def allow_escape_codes(console: TextIO) -> bool:
        """Whether it will act on them. Until it is asked it prints them, and an old one refuses."""
        mode = (console_mode(console) or 0) | _ESCAPE_CODES
        return bool(windll.kernel32.SetConsoleMode(_handle(console), mode))

    def next_character(console: TextIO, seconds: float) -> str | None:
        """Empty if none comes in time, or something else does. None if the console is gone.

        msvcrt.getwch would take an à for the first half of an arrow key.
        """
        handle, record = _handle(console), create_string_buffer(_INPUT_RECORD.size)
        if windll.kernel32.WaitForSingleObject(handle, int(seconds * 1000)) == _WAIT_TIMEOUT:
            return ""
        if not windll.kernel32.ReadConsoleInputW(handle, record, 1, byref(wintypes.DWORD())):
            return None
        kind, is_down, character = _INPUT_RECORD.unpack(record.raw)
        return chr(character) if kind == _KEY_EVENT and is_down and character else ""

    def drop_input(console: TextIO) -> None:
        windll.kernel32.FlushConsoleInputBuffer(_handle(console))

    def _handle(stream: TextIO) -> wintypes.HANDLE:
        return wintypes.HANDLE(get_osfhandle(stream.fileno()))
