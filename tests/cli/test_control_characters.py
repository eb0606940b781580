"""No argument or variable can control the terminal by being repeated in a reply or an error."""

import click
import pytest

from wordle_cli.cli.group import wordle as group

# It would set the window's title, clear the screen, reverse the text and forge a line.
HOSTILE = "x\x1b]0;title\x07\x9b2J\u202e\r\nforged"
VARIABLES = "SESSION", "FORMAT", "HIGH_CONTRAST", "PLAYER", "HARD", "MOTION", "KEYBOARD"


def assert_harmless(outcome, args):
    text = outcome.out + outcome.err
    assert not any(it in text for it in ("\x1b]0", "\x07", "\x9b", "\u202e", "\r", "\nforged")), (
        args
    )


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_extra_argument_is_shown_escaped(wordle):
    status, _, err = wordle("status", "\x1b]0;x\x07")
    assert (status, err.startswith("Usage: wordle status")) == (2, True)
    assert err.endswith("Error: Got unexpected extra argument (\\x1b]0;x\\x07)\n")


@pytest.mark.parametrize("name", ["", *group.commands])
def test_every_argument_and_option(wordle, name):
    command = group.commands[name] if name else group
    options = [it for it in command.get_params(click.Context(command)) if it.opts[0][0] == "-"]
    lines = [[HOSTILE] * number for number in (1, 2, 3)] + [[f"--{HOSTILE}"], [f"-{HOSTILE}"]]
    lines += [[f"{option.opts[0]}={HOSTILE}"] for option in options]
    for args in lines:
        assert_harmless(wordle(*name.split(), *args), args)


@pytest.mark.parametrize("variable", VARIABLES)
def test_every_variable(wordle, monkeypatch, variable):
    monkeypatch.setenv(f"WORDLE_{variable}", HOSTILE)
    for name in "daily", "status", "backups":
        assert_harmless(wordle(name), name)


@pytest.mark.parametrize("format", ["plain", "rich", "spoken", "json", "csv", "markdown", "chat"])
def test_a_files_name_in_every_format(wordle, monkeypatch, tmp_path, format):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / HOSTILE))
    lines = "status", "register Ada Bo", "remove-player Bo --erase", "backups", "config"
    for line in lines:
        assert_harmless(wordle(*line.split(), "--session", HOSTILE, "--format", format), line)
