"""Reads a user's file as text or as numbered lines, and enforces the limits on its size."""

import codecs
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.errors import BadInput
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

MAX_LINE = 4096
_CHUNK_BYTES = 1 << 20
_START_BYTES = 4096

_MARK_AS_NUL = "wordle-nul"


def _mark_and_stop(error: UnicodeError) -> tuple[str, int]:
    """Turn the first byte that can't be decoded into NUL, and drop everything after it.

    Real text never contains NUL. So the lines before it can still be used, the error can name its
    line, and no time is spent on the rest of a binary file.
    """
    return "\0", len(cast(UnicodeDecodeError, error).object)


codecs.register_error(_MARK_AS_NUL, _mark_and_stop)

Line = tuple[int, str]


@dataclass(frozen=True)
class Limit:
    """The largest size allowed for one kind of file, such as "a chat"."""

    what: str
    mebibytes: int
    advice: str = "Split it into smaller files."

    @property
    def size(self) -> int:
        """The limit in bytes."""
        return self.mebibytes << 20

    def exceeded_by(self, name: str) -> BadInput:
        return BadInput(
            f"{name} is over the limit of {self.mebibytes} MiB for {self.what}. {self.advice}"
        )


@dataclass(frozen=True)
class Source:
    """An open file or stdin, with the name to call it by in messages."""

    name: str
    stream: io.BufferedIOBase
    encoding: str = "utf-8"
    errors: str = _MARK_AS_NUL

    @cached_property
    def start(self) -> bytes:
        """The first bytes, which tell what kind of file this is. `read` includes them."""
        return self.stream.read(_START_BYTES)

    def is_zip(self) -> bool:
        """A workbook is a ZIP too, unless it is old or has a password. Then it is refused."""
        if self.start.startswith(b"\xd0\xcf\x11\xe0"):
            raise BadInput(
                f"{self.name} is an old Office file such as .xls, or it has a password. "
                "Save its table as .xlsx with no password, or as CSV."
            )
        return self.start.startswith((b"PK\x03\x04", b"PK\x05\x06"))

    def read(self, limit: Limit) -> bytes:
        """Return the whole file."""
        data = io.BytesIO()
        # Reading on after the end would make a terminal wait for a second Ctrl-D.
        at_end = data.write(self.start) < _START_BYTES
        while not at_end:
            at_end = data.write(self.stream.read(_CHUNK_BYTES)) < _CHUNK_BYTES
            if data.tell() > limit.size:
                raise limit.exceeded_by(self.name)
        return data.getvalue()

    def text(self, limit: Limit) -> str:
        """Return the whole file as text. Its lines may be of any length."""
        text = self._decode(self._decoder(), self.read(limit), at_end=True, line=1)
        if "\0" in text:
            raise self._not_text(text.count("\n", 0, text.index("\0")) + 1)
        return text

    def lines(self, limit: Limit, progress: ProgressCallback = silent) -> Iterator[Line]:
        """Check the size of the whole file, and then yield its lines with their numbers."""
        data = self.read(limit)
        stream = io.BytesIO(data)
        for batch in replace(self, stream=stream).batches():
            yield from batch
            progress(stream.tell(), len(data))

    def batches(self) -> Iterator[list[Line]]:
        """Yield the lines in groups as they arrive, without waiting for the end of the input."""
        decoder = self._decoder()
        done, unfinished, at_end = 0, "", False
        while not at_end:
            chunk = self.stream.read1(_CHUNK_BYTES)
            at_end = not chunk
            lines = (unfinished + self._decode(decoder, chunk, done + 1, at_end=at_end)).split("\n")
            is_whole = len(lines[-1]) > (0 if at_end else MAX_LINE) or "\0" in lines[-1]
            unfinished = "" if is_whole else lines.pop()
            yield from self._checked(list(enumerate(lines, done + 1)))
            done += len(lines)

    def _decoder(self) -> io.IncrementalNewlineDecoder:
        decoder = codecs.getincrementaldecoder(self.encoding)(self.errors)
        return io.IncrementalNewlineDecoder(decoder, translate=True)

    def _decode(
        self, decoder: io.IncrementalNewlineDecoder, data: bytes, line: int, *, at_end: bool
    ) -> str:
        try:
            # Files joined with `cat` have byte-order marks in the middle too.
            return decoder.decode(data, at_end).replace("\ufeff", "")
        except UnicodeError:  # UTF-16 raises this when its byte-order mark is missing.
            raise self._not_text(line) from None

    def _checked(self, lines: list[Line]) -> Iterator[list[Line]]:
        """Refuse the first bad line, but yield those before it so that a bot gets its replies."""
        for index, (number, line) in enumerate(lines):
            if len(line) > MAX_LINE:
                yield lines[:index]
                raise BadInput(
                    f"Line {number} of {self.name} is over the limit of {MAX_LINE:,} characters "
                    "for a line. Shorten or split it."
                )
            if "\0" in line:
                yield lines[:index]
                raise self._not_text(number)
        yield lines

    def _not_text(self, number: int) -> BadInput:
        return UnclearFile.of(
            f"Line {number} of {self.name} is not {self.encoding} text.",
            "Save it as UTF-8 text or CSV, or name its encoding with",
            OptionAdvice("--encoding", "encoding", "cp1252"),
            "or another, such as utf-16.",
        )


def parse_json(name: str, text: str) -> object:
    """Return the value in the text of the file `name`."""
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        fault = f"it is damaged or cut short at line {error.lineno}, column {error.colno}"
    except (ValueError, RecursionError):
        fault = "it is nested too deeply, or a number in it is too long"
    raise BadInput(f"{name} is JSON, but {fault}.")
