"""A suggested command is quoted for the shell that it will be typed into."""

from types import SimpleNamespace

import pytest

from wordle_cli.cli.settings import Settings
from wordle_cli.views.blocks import Tip


@pytest.mark.parametrize(
    ("platform", "name", "typed"),
    [
        ("linux", "Mary Ann", "'Mary Ann'"),
        ("win32", "Mary Ann", '"Mary Ann"'),
        ("win32", "Zoë", "Zoë"),
        ("win32", "O'Brien", '"O\'Brien"'),
        ("win32", "R&D", '"R&D"'),
        ("win32", "a\\b", "a\\b"),
        ("win32", "a b\\", '"a b\\\\"'),
    ],
)
def test_a_name_is_quoted_as_its_system_needs(monkeypatch, platform, name, typed):
    monkeypatch.setattr("wordle_cli.shell.sys", SimpleNamespace(platform=platform))
    tip = Tip("Your turn", "wordle play", (name,))
    assert Settings().command_line(tip) == f"wordle play {typed}"


@pytest.mark.parametrize(
    ("command", "stdin", "advice"),
    [
        (["register", "Mary Ann,", "Bo"], "", 'wordle register "Mary Ann" Bo'),
        (["--hard", "crane", "--player", "Mary Ann"], "", '--player "Mary Ann"'),
        (["register", "--from", "-"], "Class 4B\nAda\nBo", '--column "name=Class 4B"'),
    ],
)
def test_advice_in_an_error_is_quoted_for_windows_too(wordle, monkeypatch, command, stdin, advice):
    monkeypatch.setattr("wordle_cli.shell.sys", SimpleNamespace(platform="win32"))
    assert advice in wordle(*command, stdin=stdin).err
