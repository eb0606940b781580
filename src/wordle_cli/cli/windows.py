"""The Windows console."""

import sys
from typing import TextIO

if sys.platform == "win32":
    from ctypes import byref, windll, wintypes
    from msvcrt import get_osfhandle

    _ESCAPE_CODES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.

    def console_mode(stream: TextIO) -> int | None:
        """None for what is no console."""
        mode = wintypes.DWORD()
        return mode.value if windll.kernel32.GetConsoleMode(_handle(stream), byref(mode)) else None

    def allow_escape_codes(console: TextIO) -> bool:
        """Whether it will act on them. Until it is asked it prints them, and an old one refuses."""
        mode = (console_mode(console) or 0) | _ESCAPE_CODES
        return bool(windll.kernel32.SetConsoleMode(_handle(console), mode))

    def _handle(stream: TextIO) -> wintypes.HANDLE:
        return wintypes.HANDLE(get_osfhandle(stream.fileno()))
