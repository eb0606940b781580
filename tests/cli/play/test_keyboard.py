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
PASTE, PASTED = "\x1b[200~1. Cráne\u0301?\r\n\x04\x1b[201~", "Cráne\u0301"
KEYS = ("a", "\r", "ñ", "日")


@pytest.mark.parametrize("sequence", [*SEQUENCES, "\x1bé"])
def test_a_sequence_types_no_letter_and_takes_none(sequence):
    assert KeyDecoder("utf-8").feed(f"a{sequence}b".encode()) == "ab"


@given(st.lists(st.sampled_from([*SEQUENCES, PASTE, *KEYS])), st.integers(1, 9))
def test_it_makes_no_difference_where_the_bytes_are_cut(parts, size):
    data, decoder = "".join(parts).encode(), KeyDecoder("utf-8")
    keys = "".join(decoder.feed(data[n : n + size]) for n in range(0, len(data), size))
    assert keys == "".join(PASTED if it == PASTE else it * (it in KEYS) for it in parts)


def test_escape_alone_is_a_key_after_a_silence():
    decoder = KeyDecoder("utf-8")
    assert [decoder.feed(b"\x1b"), decoder.after_silence(1), decoder.after_silence(1)] == [
        "",
        ESCAPE,
        "",
    ]
    assert decoder.feed(b"a") == "a"


def test_a_silence_in_the_mark_that_ends_a_paste_does_not_lose_it():
    decoder = KeyDecoder("utf-8")
    assert (
        decoder.feed(b"\x1b[200~a\x1b[2") + decoder.after_silence(1) + decoder.feed(b"01~\r")
        == "a\r"
    )


def test_a_paste_outlasts_a_short_silence_but_not_a_long_one():
    decoder = KeyDecoder("utf-8")
    assert decoder.feed(b"\x1b[200~a") + decoder.after_silence(0.2) + decoder.feed(b"\rb") == "ab"
    assert decoder.after_silence(0.4) + decoder.feed(b"\x7f\r") == "\x7f\r"


@pytest.mark.parametrize(("encoding", "letter"), [("latin-1", "ñ"), ("koi8-r", "ж"), ("gbk", "日")])
def test_keys_are_in_the_terminals_encoding(encoding, letter):
    assert KeyDecoder(encoding).feed(letter.encode(encoding)) == letter
