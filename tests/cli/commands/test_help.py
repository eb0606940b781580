"""The help: `wordle help`, and the --help of each command."""

import pytest

from wordle_cli.cli.catalog import SECTIONS
from wordle_cli.cli.group import wordle as group


@pytest.mark.parametrize("command", ["", "practice", "help"])
def test_it_says_what_the_flag_says(play, command):
    assert play(f"help {command}") == play(f"{command} --help")


def test_an_unknown_command_is_a_usage_error(wordle):
    status, out, err = wordle("help", "practise")
    assert (status, out) == (2, "")
    assert "No such command 'practise'" in err


def test_the_last_lines_of_the_help_say_what_to_type_first(play):
    """The help is taller than most windows, so these are the lines that stay in view."""
    last_lines = [" ".join(line.split()) for line in play("--help").splitlines()[-5:]]
    assert "wordle play today's puzzle" in last_lines


@pytest.mark.parametrize("command", ["", *group.commands])
def test_the_help_fits_80_columns_and_cuts_no_summary_short(play, command):
    for line in play(f"{command} --help").splitlines():
        assert len(line) <= 80
        assert line.startswith("Usage:") or not line.endswith("...")


def test_the_help_groups_every_command_by_its_purpose(play):
    sections = {
        title.removesuffix(":"): [line.split()[0] for line in lines]
        for title, *lines in map(str.splitlines, play("--help").split("\n\n"))
    }
    assert sections["Play in a league"] == ["play", "guess", "status", "scorecard", "results"]
    assert sorted(name for title in SECTIONS for name in sections[title]) == sorted(group.commands)
