import pytest


@pytest.mark.parametrize("command", ["", "practice", "help"])
def test_it_says_what_the_flag_says(play, command):
    assert play(f"help {command}") == play(f"{command} --help")


def test_an_unknown_command_is_a_usage_error(wordle):
    status, out, err = wordle("help", "practise")
    assert (status, out) == (2, "")
    assert "No such command 'practise'" in err
