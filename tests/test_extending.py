"""The architecture page's example of a new guess rule, added to a copy of the package."""

import re
import shutil
from pathlib import Path

import pytest
from processes import finished, outcome, started
from terminal import Terminal

import wordle_cli

PAGE = Path(__file__).parent.parent / "docs" / "architecture.md"


@pytest.fixture(autouse=True)
def with_the_rule(play, tmp_path, monkeypatch):
    """For new processes. Ada has guessed MAPLE."""
    play("add-word apple 4", "register Ada", "start --any-word", "guess Ada maple")
    section = PAGE.read_text(encoding="utf-8").partition("## Add a guess rule")[2]
    example = re.search(r"```python\n(.*?)```", section, re.DOTALL)[1]
    copy = shutil.copytree(Path(wordle_cli.__file__).parent, tmp_path / "copy" / "wordle_cli")
    rules = copy / "domain" / "rules.py"
    listed = re.compile(r"^(GUESS_RULES = \(.*)\)$", re.MULTILINE)
    rules.write_text(listed.sub(lambda it: f"{example}\n{it[1]}, not_repeated)", rules.read_text()))
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))


def test_in_a_pipe():
    refused = "Already guessed\nMAPLE is on the board.\n"
    assert finished("guess", "Ada", "maple") == (1, "", refused)
    with started("play", "Ada") as game:
        assert outcome(game, "maple\napple\n") == (0, "I P C C C\nC C C C C\n", refused)


def test_in_a_script_and_its_transcript():
    with started("run", "-") as referee:
        replies = outcome(referee, "GUESS Ada maple\nAlready guessed\nGUESS Ada apple\n")
    assert replies == (0, "Already guessed\nI P C C C\nC C C C C\n", "")


def test_on_screen(play):
    with Terminal("play", "Ada") as game:
        game.wait_for("attempts left")
        game.type("maple\r")
        game.wait_for("MAPLE is on the board.")
        game.type("\x15apple\r")
        game.wait_for("Found in 2 of 4")
    assert play("scorecard") == "1 - Ada - Score = 2\n"
