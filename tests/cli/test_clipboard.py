"""`share --copy`, with a stand-in for pyperclip, so that no test touches a real clipboard."""

import sys
from base64 import b64encode

import pytest

SHARE = ("share", "--puzzle", "1", "--copy")
TEXT = "wordle-cli #1 1/6\n🟩🟩🟩🟩🟩"
REQUEST = f"\x1b]52;c;{b64encode(TEXT.encode()).decode()}\a"


STAND_IN = """
import os, pathlib
FILE = pathlib.Path(__file__).with_name("clipboard.txt")
def paste(): return FILE.read_text("utf-8")
def copy(text): {}
"""
WORKS = 'FILE.write_text(text, "utf-8")'
MISSING = 'raise RuntimeError("Pyperclip could not find a copy/paste mechanism.")'
FAILS_QUIETLY = "pass"  # As when xclip can't open its display.


class Clipboard:
    def __init__(self, folder):
        self._module, self._file = folder / "pyperclip.py", folder / "clipboard.txt"
        self._file.write_text("what was there")
        self.copies_by(WORKS)

    def copies_by(self, code):
        self._module.write_text(STAND_IN.format(code))

    @property
    def text(self):
        return self._file.read_text("utf-8")


@pytest.fixture(autouse=True)
def clipboard(monkeypatch, play, tmp_path):
    play("daily uncut --puzzle 1")
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return Clipboard(tmp_path)


@pytest.fixture
def stderr_is_a_terminal(monkeypatch):
    monkeypatch.setattr("wordle_cli.cli.io.clipboard.is_terminal", lambda it: it is sys.stderr)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("TTY_COMPATIBLE", "1")


def test_the_systems_clipboard_needs_no_terminal(wordle, clipboard):
    assert wordle(*SHARE) == (0, f"{TEXT}\n", "Copied to the clipboard.\n")
    assert clipboard.text == TEXT


@pytest.mark.parametrize("copy", [MISSING, FAILS_QUIETLY])
@pytest.mark.usefixtures("stderr_is_a_terminal")
def test_without_one_it_only_claims_to_have_asked(wordle, clipboard, copy):
    clipboard.copies_by(copy)
    assert wordle(*SHARE).err.startswith(f"{REQUEST}Asked the terminal")


@pytest.mark.usefixtures("stderr_is_a_terminal")
def test_over_ssh_it_leaves_the_servers_clipboard_alone(wordle, clipboard, monkeypatch):
    monkeypatch.setenv("SSH_CONNECTION", "yes")
    monkeypatch.delenv("DISPLAY", raising=False)
    assert wordle(*SHARE).err.startswith(REQUEST)
    assert clipboard.text == "what was there"


@pytest.mark.parametrize("variable", ["TERM=dumb", "TERM=unknown", "TTY_COMPATIBLE=0"])
@pytest.mark.usefixtures("stderr_is_a_terminal")
def test_a_terminal_that_would_print_the_request_gets_none(
    wordle, clipboard, monkeypatch, variable
):
    clipboard.copies_by(MISSING)
    monkeypatch.setenv(*variable.split("="))
    assert wordle(*SHARE).err.startswith("Not copied")


@pytest.mark.skipif(sys.platform == "win32", reason="no program stays behind there")
@pytest.mark.parametrize(
    "fact",
    [
        "all(os.path.samestat(os.fstat(it), os.stat(os.devnull)) for it in (1, 2))",
        "os.getsid(0) != os.getsid(os.getppid())",  # So neither Ctrl-C nor a hang-up reaches it.
    ],
)
def test_a_program_that_stays_behind_has_neither_our_pipes_nor_our_terminal(
    wordle, clipboard, fact
):
    clipboard.copies_by(f"FILE.write_text(str({fact}))")
    wordle(*SHARE)
    assert clipboard.text == "True"


def test_no_escape_code_goes_into_a_pipe(wordle, clipboard):
    clipboard.copies_by(MISSING)
    status, out, err = wordle(*SHARE)
    assert (status, out) == (0, f"{TEXT}\n")
    assert err.startswith("Not copied")
