"""Calls to the Windows console, which has its own API. On other systems this module is empty."""

import sys
from typing import TextIO

if sys.platform == "win32":
    from ctypes import byref, windll, wintypes
    from msvcrt import get_osfhandle

    _ESCAPE_CODES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.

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

    def wait_for_input(console: TextIO, seconds: float) -> bool:
        """Wait at most this long for a key or another event, and say whether one came."""
        return not windll.kernel32.WaitForSingleObject(_handle(console), int(seconds * 1000))

    def drop_input(console: TextIO) -> None:
        """Discard the keys that have been typed and not yet read."""
        windll.kernel32.FlushConsoleInputBuffer(_handle(console))

    def _handle(stream: TextIO) -> wintypes.HANDLE:
        return wintypes.HANDLE(get_osfhandle(stream.fileno()))
