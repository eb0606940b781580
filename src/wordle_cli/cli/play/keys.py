"""What a terminal sends, as keys. Arrows, function keys and Alt keys come to nothing."""

import re

ENTER = "\r\n"
BACKSPACE = "\x7f\b"
CLEAR = "\x15\x17"  # Ctrl-U and Ctrl-W.
LEAVE = "\x04"  # Ctrl-D.
SUSPEND = "\x1a"  # Ctrl-Z.
ESCAPE = "\x1b"
HELP = "?"

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# A whole sequence, or else one character; and the start of a sequence whose end is on its way.
_KEY = re.compile(r"\x1b(?:\[\[.|\[[0-?]*[ -/]*[@-~]|O[0-9;]*[ -~]|[^\[O\x00-\x1f])|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(\[\[|\[[0-?]*[ -/]*|O[0-9;]*)?\Z")


class Decoder:
    def __init__(self) -> None:
        self._held = ""
        self._in_paste = False

    def feed(self, data: bytes) -> str:
        """A character for each key. Of a paste it keeps only letters, so that none is a guess."""
        text = self._held + data.decode("ascii", "replace")
        unfinished = _UNFINISHED.search(text)
        self._held = unfinished[0] if unfinished else ""
        keys = ""
        for key in _KEY.findall(text.removesuffix(self._held)):
            if key in (_PASTE_START, _PASTE_END):
                self._in_paste = key == _PASTE_START
            elif len(key) == 1 and (key.isalpha() or not self._in_paste):
                keys += key
        return keys

    def lull(self) -> str:
        """Nothing has come for a while, so what began like a sequence was the Escape key."""
        if self._in_paste or not self._held:
            return ""
        self._held = ""
        return ESCAPE
