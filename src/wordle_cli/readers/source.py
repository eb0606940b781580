"""Bytes to text or numbered lines, within limits. Every user's file comes through here."""

import codecs
import io
from collections.abc import Iterator
from typing import NamedTuple, cast

from wordle_cli.domain.interfaces import Progress, silent
from wordle_cli.errors import BadInput

MAX_LINE = 4096
_CHUNK_BYTES = 1 << 20

# Bytes that don't decode become NUL, which no text holds, and are refused when their line comes.
_MARK_AS_NUL = "wordle-nul"
codecs.register_error(_MARK_AS_NUL, lambda error: ("\0", cast(UnicodeDecodeError, error).end))

Line = tuple[int, str]


class Limit(NamedTuple):
    what: str
    mebibytes: int


class Source(NamedTuple):
    name: str
    stream: io.BufferedIOBase
    encoding: str = "utf-8"
    errors: str = _MARK_AS_NUL

    def text(self, limit: Limit) -> str:
        """The whole file, whose lines may be of any length."""
        text = self._decode(self._decoder(), self._read_all(limit), at_end=True, line=1)
        if "\0" in text:
            raise self._not_text(text.count("\n", 0, text.index("\0")) + 1)
        return text

    def lines(self, limit: Limit, progress: Progress = silent) -> Iterator[Line]:
        """Every line, once the whole is known to be within its limit."""
        data = self._read_all(limit)
        stream = io.BytesIO(data)
        for batch in self._replace(stream=stream).batches():
            yield from batch
            progress(stream.tell(), len(data))

    def batches(self) -> Iterator[list[Line]]:
        """The lines that have arrived, without waiting for more."""
        decoder = self._decoder()
        done, unfinished, at_end = 0, "", False
        while not at_end:
            chunk = self.stream.read1(_CHUNK_BYTES)
            at_end = not chunk
            lines = (unfinished + self._decode(decoder, chunk, at_end, done + 1)).split("\n")
            is_whole = len(lines[-1]) > (0 if at_end else MAX_LINE)
            unfinished = "" if is_whole else lines.pop()
            yield from self._checked(list(enumerate(lines, done + 1)))
            done += len(lines)

    def _decoder(self) -> io.IncrementalNewlineDecoder:
        decoder = codecs.getincrementaldecoder(self.encoding)(self.errors)
        return io.IncrementalNewlineDecoder(decoder, translate=True)

    def _decode(
        self, decoder: io.IncrementalNewlineDecoder, data: bytes, at_end: bool, line: int
    ) -> str:
        try:
            # Files joined with `cat` have byte-order marks in the middle too.
            return decoder.decode(data, at_end).replace("\ufeff", "")
        except UnicodeError:  # As from UTF-16 without its byte-order mark.
            raise self._not_text(line) from None

    def _read_all(self, limit: Limit) -> bytes:
        most = limit.mebibytes << 20
        data = self.stream.read(most + 1)
        if len(data) > most:
            raise BadInput(
                f"{self.name} is over the limit of {limit.mebibytes} MiB for {limit.what}. "
                "Split it into smaller files."
            )
        return data

    def _checked(self, lines: list[Line]) -> Iterator[list[Line]]:
        """The lines before a fault still come through, so that a bot gets its replies."""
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
        return BadInput(
            f"Line {number} of {self.name} is not {self.encoding} text. Save it as UTF-8 text or "
            "CSV, or name its encoding with --encoding, such as cp1252 or utf-16."
        )
