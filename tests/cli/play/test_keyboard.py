import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_cli.cli.play.keyboard import ESCAPE, KeyDecoder

# Arrows and function keys as xterm, Konsole and the Linux console send them, and Alt keys.
SEQUENCES = (
    "\x1b[A",
    "\x1bOD",
    "\x1b[15~",
    "\x1b[1;5C",
    "\x1bO2P",
    "\x1bO1;2P",
    "\x1b[[A",
    "\x1bx",
)
PASTE = "\x1b[200~1. Crane?\r\n\x04\x1b[201~"


@pytest.mark.parametrize("sequence", [*SEQUENCES, "\x1bé"])
def test_a_sequence_types_no_letter_and_takes_none(sequence):
    assert KeyDecoder().feed(f"a{sequence}b".encode()).replace("\ufffd", "") == "ab"


@given(st.lists(st.sampled_from([*SEQUENCES, PASTE, "a", "\r"])), st.integers(1, 9))
def test_it_makes_no_difference_where_the_bytes_are_cut(parts, size):
    data, decoder = "".join(parts).encode(), KeyDecoder()
    keys = "".join(decoder.feed(data[n : n + size]) for n in range(0, len(data), size))
    assert keys == "".join({PASTE: "Crane", "a": "a", "\r": "\r"}.get(it, "") for it in parts)


def test_escape_alone_is_a_key_after_a_silence():
    decoder = KeyDecoder()
    assert [decoder.feed(b"\x1b"), decoder.time_out(), decoder.time_out()] == ["", ESCAPE, ""]
    assert decoder.feed(b"a") == "a"


def test_a_silence_in_the_mark_that_ends_a_paste_does_not_lose_it():
    decoder = KeyDecoder()
    assert decoder.feed(b"\x1b[200~a\x1b[2") + decoder.time_out() + decoder.feed(b"01~\r") == "a\r"
