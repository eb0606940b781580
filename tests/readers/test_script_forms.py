"""Scripts as editors, Windows and word processors save them."""

import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_cli.readers.source import Source

CASES = Path(__file__).parents[1] / "cases"
SCRIPT = (CASES / "ties.txt").read_text(encoding="utf-8")
EXPECTED = (CASES / "ties.expected").read_text(encoding="utf-8")

FORMS = {
    "CRLF": SCRIPT.replace("\n", "\r\n"),
    "CR": SCRIPT.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + SCRIPT,
    "no last line end": SCRIPT.rstrip(),
    "tabs": SCRIPT.replace("GUESS ", "\tGUESS\t"),
    "non-breaking spaces": SCRIPT.replace("GUESS ", "guess\u00a0 "),
    "curly apostrophe": SCRIPT.replace("GUESS O'Brien", "GUESS O’Brien"),
    "decomposed accent": SCRIPT.replace("GUESS Zoë", "GUESS Zoe\u0308"),
    "comments": SCRIPT.replace("\n", " # it's 5\" long\n"),
    "with its replies": SCRIPT + EXPECTED.replace(" - ", " – ") + "—--\n",
}


@pytest.fixture
def replay(wordle, tmp_path):
    def call(data, *options):
        (tmp_path / "script.txt").write_bytes(data)
        return wordle("run", "--fresh", tmp_path / "script.txt", *options)

    return call


@pytest.mark.parametrize("form", FORMS)
def test_every_form_plays_the_same(replay, form):
    assert replay(FORMS[form].encode()) == (0, EXPECTED, "")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_refused_until_it_is_named(replay, encoding):
    data = SCRIPT.encode(encoding)
    refused = replay(data)
    assert (refused.status, refused.out) == (2, "")
    assert "--encoding" in refused.err
    assert replay(data, "--encoding", encoding) == (0, EXPECTED, "")


@pytest.mark.parametrize("name", ["klingon", "hex", "rot13"])
def test_an_encoding_that_is_not_one_is_wrong_usage(replay, name):
    outcome = replay(b"STATUS", "--encoding", name)
    assert outcome.status == 2
    assert "no text encoding" in outcome.err


@pytest.mark.parametrize("flag", ["--HARD", "—hard", "–hard"])
def test_a_flag_survives_a_word_processor(replay, flag):
    script = f"ADD_WORD_TO_DICTIONARY FLY 3\nSTART_NEW_WORDLE {flag}"
    assert replay(script.encode()).out.endswith("Hard mode = on\n")


def test_a_character_or_a_line_end_may_arrive_in_pieces():
    class Trickle(io.BytesIO):
        def read1(self, size):
            return self.read(1)

    batches = Source("pipe", Trickle("Zoë\r\nAda".encode())).batches()
    assert [line for batch in batches for line in batch] == [(1, "Zoë"), (2, "Ada")]


@given(
    at=st.integers(0, len(SCRIPT)),
    cut=st.integers(0, 9),
    noise=st.text('"“ \n\r#/-—\0\x1b\u2028ß9', max_size=5).map(str.encode) | st.binary(max_size=3),
)
def test_a_mutated_script_runs_or_gives_a_clear_error(replay, at, cut, noise):
    data = SCRIPT.encode()
    status, out, err = replay(data[:at] + noise + data[at + cut :])
    assert (status, err) == (0, "") or ((status, out) == (2, "") and "Line " in err)
    assert "\x1b" not in out + err
