"""The manual keeps up with the product."""

import re
from pathlib import Path

import make_reference
import pytest

from wordle_cli.cli.group import wordle as group
from wordle_cli.cli.script.verbs import VERBS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_command_reference_is_fresh():
    assert page("docs/commands.md") == make_reference.reference(), "run scripts/make_reference.py"


@pytest.mark.parametrize("name", group.commands)
def test_every_command_has_an_example_and_its_json_described(name):
    assert f"wordle {name}" in group.commands[name].help
    assert f"`{name}`" in page("docs/json.md")


@pytest.mark.parametrize("verb", VERBS)
def test_every_script_verb_is_described(verb):
    assert VERBS[verb].form in page("docs/scripting.md").replace("\\|", "|")


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for path in PAGES:
        for target in re.findall(r"\]\(([^):#]+)[)#]", page(path)):
            assert (path.parent / target).exists(), f"{path.name}: {target}"
    assert all(f"docs/{path.name}" in page("README.md") for path in PAGES[1:])


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in page("README.md").splitlines() if line.endswith("/pytest"))
    assert command in page(".ci/run").splitlines()
