"""The list of commands names modules and functions as text, so each entry is checked here."""

import pytest

from wordle_cli.cli.catalog import COMMANDS, load_command

# For each verb, a line that succeeds after the set-up below.
LINES = {
    "REGISTER": "Cy",
    "RENAME_PLAYER": "Bo Di",
    "REMOVE_PLAYER": "Bo",
    "ADD_WORD_TO_DICTIONARY": "ox 2",
    "REMOVE_WORD": "apple",
    "IMPORT_WORDS": "--builtin",
    "GUESS": "Bo apple",
    **dict.fromkeys(["BOARD", "SHARE", "STATS"], "Ada"),
}


@pytest.mark.parametrize("entry", COMMANDS, ids=lambda entry: entry.name)
def test_each_entry_leads_to_its_command(entry):
    assert load_command(entry).name == entry.name


@pytest.mark.parametrize("entry", [it for it in COMMANDS if it.verb], ids=lambda it: it.name)
def test_a_verb_saves_if_it_is_declared_to_write(wordle, play, session, entry):
    play("add-word apple 4", "register Ada Bo", "start", "guess Ada apple")
    verb = entry.verb.split()[0]
    if verb == "REOPEN_ROUND":
        play("end")
    before = session.read_bytes()
    assert "error" not in wordle("run", "-", "--json", stdin=f"{verb} {LINES.get(verb, '')}").json
    assert (session.read_bytes() != before) == entry.writes
