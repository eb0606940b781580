"""Settings: keeping them, and what they apply to."""

import json
from pathlib import Path

import click
import pytest
from terminal import Terminal

from wordle_cli.cli.settings import Settings


@pytest.fixture
def file(wordle, tmp_path):
    path = Path(wordle("config", "--json").json["file"])
    assert path.is_relative_to(tmp_path)
    path.parent.mkdir(parents=True)
    return path


def board(wordle, *args):
    return wordle(*args, "--json").json


def test_settings_are_kept_shown_and_unset(play, file):
    assert play("config hard TIMES") == play("config hard") == "hard = times\n"
    play("config player ' Zoë '", "config motion off", "config hard --unset")
    assert json.loads(file.read_bytes()) == {"player": "Zoë", "motion": "off"}
    assert play("config").splitlines()[:2] == ["player = Zoë", "hard = unset"]


def test_hard_on_means_the_strict_rule(wordle, play, file, monkeypatch):
    assert play("config hard ON") == "hard = strict\n"
    assert json.loads(file.read_bytes()) == {"hard": "strict"}
    play("config hard off")
    monkeypatch.setenv("WORDLE_HARD", "on")
    assert board(wordle, "daily")["hard_rule"] == "strict"


def test_the_keyboard_comes_from_its_variable_or_its_setting(play, monkeypatch):
    assert Settings().keyboard is None
    assert play("config keyboard AZERTY") == "keyboard = azerty\n"
    assert Settings().keyboard == "azerty"
    monkeypatch.setenv("WORDLE_KEYBOARD", "Dvorak")
    assert Settings().keyboard == "dvorak"
    monkeypatch.setenv("WORDLE_KEYBOARD", "abcde")
    with pytest.raises(click.BadParameter, match="qwerty, azerty, qwertz, dvorak or colemak"):
        _ = Settings().keyboard


def test_a_flag_beats_a_variable_which_beats_a_setting(wordle, play, monkeypatch):
    play("config player Kept")
    assert board(wordle, "daily", "--player", "Flag")["player"] == "Flag"
    assert board(wordle, "daily")["player"] == "Pat"
    monkeypatch.delenv("WORDLE_PLAYER")
    assert board(wordle, "daily")["player"] == board(wordle, "practice")["player"] == "Kept"


def test_hard_applies_to_new_solo_games_and_refuses_none(wordle, play):
    play("daily crane --date 2026-01-01", "config hard strict", "add-word apple 4")
    assert board(wordle, "daily", "flood", "--date", "2026-01-01")["hard"] is False
    assert board(wordle, "daily")["hard_rule"] == board(wordle, "practice")["hard_rule"] == "strict"
    assert board(wordle, "daily", "--hard-rule", "times")["hard_rule"] == "times"
    assert board(wordle, "daily", "--no-hard")["hard"] is board(wordle, "start")["hard"] is False


def test_high_contrast_applies_to_a_piped_share(play, monkeypatch):
    play("config high-contrast on", "daily uncut --date 2026-01-01")
    assert play("share --puzzle 1").endswith("🟧" * 5 + "\n")
    monkeypatch.setenv("WORDLE_HIGH_CONTRAST", "0")
    assert play("share --puzzle 1").endswith("🟩" * 5 + "\n")


def test_high_contrast_applies_to_a_terminal(play):
    play("config high-contrast on", "add-word apple 4", "register Ada", "start", "guess Ada apple")
    with Terminal("board", "Ada") as terminal:
        assert terminal.wait_for_exit() == 0
        assert "ff8700" in {
            cell.bg for row in terminal.screen.buffer.values() for cell in row.values()
        }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("config colour red", "'high-contrast', 'motion'"),
        ("config hard very", "off, strict or times"),
        ("config format json", "rich"),
        ("config player '\"'", "double quote"),
        ("config --unset", "takes a KEY"),
    ],
)
def test_a_bad_key_or_value_is_told_what_is_valid(wordle, file, line, cause):
    status, _, err = wordle(*line.replace("'", "").split())
    assert (status, cause in err, file.exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"hard": "times"', "not valid JSON"),
        ("[]", "not an object"),
        (
            '{"colour": "red"}',
            "The keys are player, hard, format, high-contrast, motion, keyboard.",
        ),
        ('{"hard": "very"}', "off, strict or times"),
        ('{"motion": false}', "text in double quotes"),
    ],
)
@pytest.mark.parametrize("line", ["config", "config motion off", "daily crane"])
def test_a_damaged_file_is_named_and_left(wordle, session, file, text, cause, line):
    file.write_text(text)
    status, _, err = wordle(*line.split())
    assert (status, err.startswith(f"Bad settings\n{file} "), cause in err) == (2, True, True)
    assert (file.read_text(), session.exists()) == (text, False)


@pytest.mark.parametrize("format", ["plain", "rich", "json"])
def test_a_piped_league_command_never_reads_the_file(play, file, format):
    file.write_text("damaged")
    lines = ["add-word apple 4", "register Ada", "start", "guess Ada apple", "board Ada", "results"]
    assert "Ada" in play(*(f"{line} --format {format}" for line in lines))


@pytest.mark.parametrize("text", ["damaged", '{"high-contrast": "on"}'])
def test_nor_does_a_piped_scripts_share(wordle, play, file, text):
    play("add-word apple 4", "register Ada", "start", "guess Ada apple")
    file.write_text(text)
    assert wordle("run", "-", stdin="SHARE Ada") == (0, "wordle-cli round 1 1/4\n🟩🟩🟩🟩🟩\n", "")
    assert "🟧" in wordle("run", "-", "--high-contrast", stdin="SHARE Ada").out


@pytest.mark.parametrize("data", [b"", b'\xef\xbb\xbf{"motion": "Off"}\r\n'])
def test_a_file_as_an_editor_saves_it(play, file, data):
    file.write_bytes(data)
    assert play("config motion") == f"motion = {'off' if data else 'unset'}\n"
