"""The architecture page's steps for extending wordle, followed on a copy of the package."""

import re
import shutil
from pathlib import Path
from textwrap import indent

import pytest
from processes import finished, outcome, started
from terminal import Terminal

import wordle_cli

PAGE = Path(__file__).parent.parent / "docs" / "internals" / "architecture.md"


def examples_under(heading):
    section = PAGE.read_text(encoding="utf-8").partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


@pytest.fixture
def package(play, tmp_path, monkeypatch):
    """The copy that new processes use. Ada has guessed MAPLE."""
    play("add-word apple 4", "register Ada", "start --any-word", "guess Ada maple")
    copy = shutil.copytree(Path(wordle_cli.__file__).parent, tmp_path / "copy" / "wordle_cli")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    return copy


@pytest.fixture
def with_the_rule(package):
    [example] = examples_under("Add a guess rule")
    rules = package / "domain" / "rules.py"
    listed = re.compile(r"^(GUESS_RULES = \(.*)\)$", re.MULTILINE)
    rules.write_text(listed.sub(lambda it: f"{example}\n{it[1]}, not_repeated)", rules.read_text()))


def test_a_command_needs_only_its_function_its_view_and_one_line(package):
    view, command, line = examples_under("Add a command")
    (package / "views" / "league" / "waiting.py").write_text(view)
    (package / "cli" / "league" / "waiting.py").write_text(command)
    catalog = package / "cli" / "catalog.py"
    catalog.write_text(catalog.read_text().replace("COMMANDS = (\n", f"COMMANDS = (\n{line}"))
    assert finished("waiting") == (0, "Ada\n", "")
    assert finished("waiting", "--json") == (0, '{"waiting": ["Ada"]}\n', "")
    assert "List the players who have not finished." in finished("--help")[1]
    with started("run", "-") as referee:
        assert outcome(referee, "WAITING\n") == (0, "Ada\n", "")


def test_a_rule_applies_in_a_pipe(with_the_rule):
    refused = "Already guessed\nMAPLE is on the board.\n"
    assert finished("guess", "Ada", "maple") == (1, "", refused)
    with started("play", "Ada") as game:
        assert outcome(game, "maple\napple\n") == (0, "I P C C C\nC C C C C\n", refused)


def test_a_rule_applies_in_a_script_and_its_transcript(with_the_rule):
    with started("run", "-") as referee:
        replies = outcome(referee, "GUESS Ada maple\nAlready guessed\nGUESS Ada apple\n")
    assert replies == (0, "Already guessed\nI P C C C\nC C C C C\n", "")


def test_a_rule_applies_on_screen(with_the_rule, play):
    with Terminal("play", "Ada") as game:
        game.wait_for("attempts left")
        game.type("maple\r")
        game.wait_for("MAPLE is on the board.")
        game.type("\x15apple\r")
        game.wait_for("Found in 2 of 4")
    assert play("scorecard") == "1 - Ada - Score = 2\n"


def test_a_change_to_the_scoring_reaches_every_report(package, play):
    [example] = examples_under("Change the scoring")
    board = package / "domain" / "board.py"
    start = re.compile(r'^def score_of.*\n +""".*"""\n', re.MULTILINE)
    board.write_text(start.sub(lambda it: it[0] + indent(example, "    "), board.read_text()))
    play("start --hard", "guess Ada apple")
    for line in (
        "board Ada",
        "scorecard",
        "scorecard all-time",
        "results",
        "results --by board",
        "end",
    ):
        assert '"score": 8' in finished(*line.split(), "--json")[1], line
