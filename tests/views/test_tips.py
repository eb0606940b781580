"""A tip's command is quoted for the shell that it will be typed into."""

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
    monkeypatch.setattr("wordle_cli.cli.io.shell.sys", SimpleNamespace(platform=platform))
    tip = Tip("Your turn", "wordle play", (name,))
    assert Settings().command_line(tip) == f"wordle play {typed}"
