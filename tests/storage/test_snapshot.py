"""State to a JSON document and back."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import LEXICON, day, every_report, histories, moves, outcome, state_after

from wordle_cli.domain.daily import Visit
from wordle_cli.domain.state import State
from wordle_cli.errors import Refusal
from wordle_cli.storage.checks import Damaged
from wordle_cli.storage.snapshot import Foreign, TooNew, from_document, to_document

# Files like this one are on people's disks: every release must go on reading it.
VERSION_1 = {
    "format": "wordle-cli",
    "version": 1,
    "players": ["Ann", "Bob"],
    "dictionary": [
        {"round": 1, "action": "guess", "difficulty": None, "words": "*"},
        {"round": 1, "action": "answer", "difficulty": None, "words": "*"},
        {"round": 2, "action": "answer", "difficulty": 2, "words": "OX AX"},
        {"round": 3, "action": "remove", "difficulty": None, "words": "AX"},
    ],
    "used_answers": ["APPLE", "OX"],
    "rounds": [
        {
            "date": "2026-01-01",
            "answer": "APPLE",
            "attempts": 6,
            "hard": True,
            "any_word": False,
            "open": False,
            "boards": ["", "MAPLE APPLE"],
        },
        {
            "date": "2026-01-02",
            "answer": "OX",
            "attempts": 2,
            "hard": False,
            "any_word": True,
            "open": True,
            "boards": ["ZZ"],
        },
    ],
    "daily": [
        {
            "player": "Cy",
            "date": "2026-01-02",
            "answer": "CRANE",
            "hard": False,
            "archive": True,
            "guesses": "FLOOD",
        }
    ],
}
MISSING = object()


def reloaded(state):
    return from_document(json.loads(json.dumps(to_document(state))), LEXICON)


def changed(document, path, value):
    """A copy with another value at a path of keys, or with nothing there."""
    document = deepcopy(document)
    parent = reduce(getitem, path[:-1], document)
    if value is MISSING:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return document


def parts(node, path=()):
    """The path and the value of everything inside a document."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*path, key), node[key]
            yield from parts(node[key], (*path, key))


def test_a_game_is_saved_in_the_version_1_format():
    league, daily = state = State.empty(LEXICON)
    league.register("Ann", "Bob")
    league.import_builtin()
    league.start(day(1), 0, "APPLE", hard=True)
    league.guess("Bob", "MAPLE")
    league.guess("Bob", "APPLE")
    league.import_words({"OX": 2, "AX": 2})
    league.start(day(2), 0, "OX", any_word=True)
    league.guess("Ann", "zz")
    league.remove_words("AX")
    daily.guess(Visit("Cy", day(2), day(3)), "FLOOD")
    assert to_document(state) == VERSION_1


def test_play_resumes_from_a_version_1_document_without_altering_it():
    document = deepcopy(VERSION_1)
    league, daily = from_document(document, LEXICON)
    league.register("Di")
    league.guess("Ann", "OX")
    assert league.scorecard("all-time").standings == [(1, "Bob", 3), (2, "Ann", 1)]
    assert daily.guess(Visit("Cy", day(2), day(3)), "CRANE").attempts_left == 4
    assert document == VERSION_1


@given(histories, st.lists(moves, max_size=5))
def test_any_state_survives_saving_and_loading(history, later):
    state = state_after(history)
    copy = reloaded(state)
    assert every_report(copy) == every_report(state)
    assert [outcome(m.play, copy) for m in later] == [outcome(m.play, state) for m in later]
    assert to_document(copy) == to_document(state)


@pytest.mark.parametrize("document", [None, 1, "wordle-cli", [], {}, {"format": "other"}])
def test_other_programs_documents_are_foreign(document):
    with pytest.raises(Foreign):
        from_document(document, LEXICON)


def test_a_later_version_is_too_new_whatever_its_shape():
    with pytest.raises(TooNew, match="2"):
        from_document({"format": "wordle-cli", "version": 2, "teams": []}, LEXICON)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], "1", "no valid version"),
        (["version"], True, "wrong type"),
        (["rounds"], MISSING, "exactly the keys"),
        (["extra"], 1, "exactly the keys"),
        (["players", 1], 7, "not text"),
        (["players", 1], "ANN", "Already registered"),
        (["players", 1], "\x1b[2J", "Invalid name"),
        (["players", 1], MISSING, "more boards than there are players"),
        (["used_answers", 0], "apple", "no word"),
        (["dictionary", 0, "round"], 0, "out of order"),
        (["dictionary", 0, "round"], 2, "out of order"),
        (["dictionary", 3, "round"], 4, "out of order"),
        (["dictionary", 2, "action"], "ban", "edit 3 has an unknown action"),
        (["dictionary", 2, "difficulty"], 0, "bad difficulty"),
        (["dictionary", 2, "words"], "OX AXE", "bad word"),
        (["dictionary", 2, "words"], "", "bad word"),
        (["rounds", 0, "open"], True, "still open"),
        (["rounds", 0, "date"], "2026-02-30", "round 1 has no valid date"),
        (["rounds", 0, "answer"], "APPLÉ", "bad answer"),
        (["rounds", 0, "attempts"], 101, "bad number of attempts"),
        (["rounds", 0, "attempts"], 6.0, "wrong type"),
        (["rounds", 1, "boards", 0], "AX AX AX", "round 2 has an impossible board"),
        (["rounds", 1, "boards", 0], "OX AX", "impossible board"),
        (["rounds", 1, "boards", 0], "AXE", "impossible board"),
        (["rounds", 1, "boards", 0], "AX,AX", "impossible board"),
        (["rounds", 1, "boards", 0], ["AX"], "impossible board"),
        (["daily", 0, "player"], "", "Invalid name"),
        (["daily", 0, "date"], "2025-12-31", "before the first puzzle"),
        (["daily", 0, "answer"], "OX", "bad answer"),
        (["daily", 0, "guesses"], "", "impossible board"),
        (["daily", 0, "guesses"], " ".join(["FLOOD"] * 7), "impossible board"),
        (["daily"], VERSION_1["daily"] * 2, "two daily games"),
    ],
)
def test_damage_is_named(path, value, cause):
    with pytest.raises(Damaged, match=cause):
        from_document(changed(VERSION_1, path, value), LEXICON)


def assert_refused_or_playable(document, later=()):
    try:
        state = from_document(document, LEXICON)
    except (Damaged, Foreign, TooNew):
        return
    assert every_report(state) == every_report(reloaded(state))
    for move in later:
        with suppress(Refusal):
            move.play(state)
    assert every_report(state) == every_report(reloaded(state))


@pytest.mark.parametrize(
    "value",
    [
        MISSING,
        None,
        True,
        0,
        1,
        -1,
        10**30,
        1.0,
        "",
        "*",
        "OX",
        "\ud800",
        "9999-12-31",
        [],
        [[]],
        {},
    ],
    ids=lambda value: "missing" if value is MISSING else ascii(value),
)
def test_an_odd_value_anywhere_is_refused_or_playable(value):
    for path, _ in parts(VERSION_1):
        assert_refused_or_playable(changed(VERSION_1, path, value))


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("AOX ,*é", max_size=6),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text("ab"), inner, max_size=2),
    max_leaves=3,
)


@settings(max_examples=200)
@given(histories, st.lists(moves, max_size=4), st.data())
def test_a_mutated_document_is_refused_or_playable(history, later, data):
    document = to_document(state_after(history))
    # Backwards, since Hypothesis favours the first choices and the header has its own tests.
    places = list(parts(document))[::-1]
    path, old = data.draw(st.sampled_from(places))
    # A value of the same type is the likeliest to get past the checks.
    alike = [value for _, value in [*places, *parts(VERSION_1)] if type(value) is type(old)]
    value = data.draw(st.sampled_from(alike) | st.just(MISSING) | any_json)
    assert_refused_or_playable(changed(document, path, value), later)
