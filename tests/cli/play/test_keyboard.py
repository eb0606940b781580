"""Keys as a terminal sends them, through a pipe."""

import math
import sys
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.input import create_pipe_input

from wordle_cli.cli.play import keyboard

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a console sends no bytes")

# Arrows and function keys from xterm and the Linux console, and then Konsole's and Alt keys.
KNOWN = ("\x1b[A", "\x1bOD", "\x1b[15~", "\x1b[1;5C", "\x1b[[A")
UNKNOWN = ("\x1bO2P", "\x1bO1;2P", "\x1b[99;9u", "\x1bx", "\x1bé")
PASTE, PASTED = "\x1b[200~1. Cráne\u0301?\r\n\x04\x1b[201~", "Cráne\u0301"
KEYS = ("a", "\r", "ñ", "日")
SILENCE = None


def keys_from(*pieces):
    with create_pipe_input() as pipe, pytest.MonkeyPatch.context() as patch:
        reader, keys = keyboard.Keyboard(pipe), ""
        for before, piece in pairwise([SILENCE, *pieces]):
            patch.setattr(keyboard, "_PAUSE_SECONDS", 0 if before is SILENCE else math.inf)
            if piece is not SILENCE:
                pipe.send_bytes(piece.encode() if isinstance(piece, str) else piece)
            keys += reader.read(0)
        return keys


@pytest.mark.parametrize("sequence", KNOWN + UNKNOWN)
def test_a_sequence_types_no_letter_and_takes_none(sequence):
    assert keys_from(f"a{sequence}b") == "ab"


@given(st.lists(st.sampled_from([*KNOWN, *UNKNOWN, PASTE, *KEYS])), st.integers(1, 9))
def test_it_makes_no_difference_where_the_bytes_are_cut(parts, size):
    data = "".join(parts).encode()
    keys = keys_from(*(data[n : n + size] for n in range(0, len(data), size)))
    assert keys == "".join(PASTED if it == PASTE else it * (it in KEYS) for it in parts)


@pytest.mark.parametrize("text", [*KNOWN, *UNKNOWN[:3], PASTE])
def test_pauses_in_a_sequence_or_a_paste_make_no_difference(text):
    pieces = (piece for character in text for piece in (character, SILENCE))
    assert keys_from(*pieces, "b") == PASTED * (text == PASTE) + "b"


def test_the_escape_key_does_not_swallow_a_later_letter():
    assert keys_from("\x1b", SILENCE, SILENCE, SILENCE, "a") == "\x1ba"


def test_backspace_after_a_silence_ends_a_paste_whose_end_was_lost():
    assert keys_from("\x1b[200~a\rb", SILENCE, "\x7f\r") == "ab\x7f\r"


def test_a_byte_that_is_not_text_is_a_letter_that_no_word_has():
    assert keys_from(b"a\xffb") == "a\N{REPLACEMENT CHARACTER}b"
