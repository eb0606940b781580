"""The manual keeps up with the product."""

import json
import re

import make_reference
import pytest
from replay_manual import PAGES, ROOT

from wordle_cli.cli.group import wordle as group
from wordle_cli.cli.league.script.verbs import VERBS
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.storage.document import from_document, to_document


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_command_reference_is_fresh():
    assert page("docs/commands.md") == make_reference.reference(), "run scripts/make_reference.py"


@pytest.mark.parametrize("name", group.commands)
def test_every_command_has_an_example_and_its_json_described(name):
    assert f"wordle {name}" in group.commands[name].help
    assert f"`{name}`" in page("docs/json.md")


@pytest.mark.parametrize("name", group.commands)
def test_the_reference_has_every_spelling_of_every_option(name):
    entry = "\n".join(make_reference.entry(group.commands[name]))
    flags = {flag for it in group.commands[name].params for flag in it.opts if flag[0] == "-"}
    assert flags <= set(re.findall(r"`(-[-\w]+)", entry))


@pytest.mark.parametrize("verb", VERBS)
def test_every_script_verb_is_described(verb):
    assert VERBS[verb].form in page("docs/scripting.md").replace("\\|", "|")


def anchors(path):
    """Return the names by which a link can reach the headings of a page."""
    headings = re.findall(r"(?m)^#+ (.*)", page(path))
    return {re.sub(r"[^-\w ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_to_a_file_and_a_heading(path):
    for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page(path)):
        target = path.parent / file if file else path
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    assert all(f"({path.relative_to(ROOT).as_posix()})" in page("README.md") for path in PAGES[1:])


def test_the_users_pages_stay_short():
    pages = {ROOT / "README.md", *ROOT.glob("docs/*.md")} - {make_reference.PAGE}
    assert sum(len(page(path)) for path in pages) <= 120_000


@pytest.mark.parametrize("name", ["README.md", "docs/tour.md"])
def test_no_pasted_example_spends_the_readers_daily(name):
    lines = re.findall(r"(?m)^(?:\$ )?wordle (?:daily|nudge) .*", page(name))
    assert [line for line in lines if "--puzzle" not in line] == []


def test_ci_runs_the_readmes_test_command():
    command = next(line for line in page("README.md").splitlines() if line.endswith("/pytest"))
    assert command in page(".ci/run").splitlines()


def block(name, language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```", page(name))[1]


def test_the_readmes_program_prints_what_its_last_comment_says(capsys):
    program = block("README.md", "python")
    exec(program, {})
    assert capsys.readouterr().out == program.rpartition("# ")[2]


def test_the_example_session_file_is_what_the_program_writes():
    document = json.loads(block("docs/internals/session-format.md", "json"))
    state = from_document(document, BuiltinLexicon())
    league = state.league
    parts = league.dictionary.logs, league.rounds.by_number, league.keys.by_key
    for part in (*parts, league.dictionary.meanings, state.solo.by_name):
        assert list(part.values())  # A part is unpacked and checked only when it is used.
    assert to_document(state) == document
