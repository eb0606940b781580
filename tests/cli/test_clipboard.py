"""`share --copy`, with a stand-in for pyperclip, so that no test touches a real clipboard."""

import os
import sys
from base64 import b64encode

import pytest

SHARE = ("share", "--puzzle", "1", "--copy")
TEXT = "wordle-cli #1 1/6\n🟩🟩🟩🟩🟩"
REQUEST = f"\x1b]52;c;{b64encode(TEXT.encode()).decode()}\a"


class Clipboard:
    text = "what was there"

    def copy(self, text):
        self.text = text

    def paste(self):
        return self.text


def missing(text):
    raise RuntimeError("Pyperclip could not find a copy/paste mechanism for your system.")


def fails_quietly(text):
    """As when xclip can't open its display."""


@pytest.fixture(autouse=True)
def clipboard(monkeypatch, play):
    play("daily uncut --puzzle 1")
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.setitem(sys.modules, "pyperclip", Clipboard())
    return sys.modules["pyperclip"]


@pytest.fixture
def stderr_is_a_terminal(monkeypatch):
    monkeypatch.setattr("wordle_cli.cli.io.clipboard.is_terminal", lambda it: it is sys.stderr)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("TTY_COMPATIBLE", "1")


def test_the_systems_clipboard_needs_no_terminal(wordle, clipboard):
    assert wordle(*SHARE) == (0, f"{TEXT}\n", "Copied to the clipboard.\n")
    assert clipboard.text == TEXT


@pytest.mark.parametrize("copy", [missing, fails_quietly])
@pytest.mark.usefixtures("stderr_is_a_terminal")
def test_without_one_it_only_claims_to_have_asked(wordle, clipboard, copy):
    clipboard.copy = copy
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
    clipboard.copy = missing
    monkeypatch.setenv(*variable.split("="))
    assert wordle(*SHARE).err.startswith("Not copied")


def test_a_program_that_stays_behind_inherits_no_pipe(wordle, clipboard):
    def is_withheld():
        return [os.path.samestat(os.fstat(it), os.stat(os.devnull)) for it in (1, 2)]

    before, inherited = is_withheld(), []
    clipboard.copy = lambda text: inherited.extend(is_withheld())
    wordle(*SHARE)
    assert (inherited, is_withheld()) == ([True, True], before)


def test_no_escape_code_goes_into_a_pipe(wordle, clipboard):
    clipboard.copy = missing
    status, out, err = wordle(*SHARE)
    assert (status, out) == (0, f"{TEXT}\n")
    assert err.startswith("Not copied")
