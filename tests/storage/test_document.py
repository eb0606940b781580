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

from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.periods import Period
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.challenge import code_of
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import PracticeRequest
from wordle_cli.domain.statistics import ImportedStats
from wordle_cli.errors import Refusal
from wordle_cli.storage.checks import Damaged
from wordle_cli.storage.document import (
    VERSION,
    NotASession,
    TooNew,
    from_document,
    to_document,
    up_to_date,
)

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
VERSION_2 = {
    "format": "wordle-cli",
    "version": 2,
    "players": ["Ann", None, "Cy"],
    "left": [2],
    "dictionary": {
        "2": [{"round": 2, "action": "answer", "difficulty": 2, "words": "OX AX"}],
        "5": [
            {"round": 1, "action": "guess", "difficulty": None, "words": "*"},
            {"round": 1, "action": "answer", "difficulty": None, "words": "*"},
            {"round": 3, "action": "keep-only", "difficulty": None, "words": ""},
        ],
    },
    "used_answers": ["APPLE", "OX"],
    "rounds": [
        {
            "date": "2026-01-01",
            "answer": "APPLE",
            "attempts": 6,
            "hard": "times",
            "any_word": False,
            "phase": "open",
            "boards": "FLOOD,,MAPLE APPLE",
        },
        {
            "date": "2026-01-02",
            "answer": "OX",
            "attempts": 2,
            "hard": None,
            "any_word": True,
            "phase": "cancelled",
            "boards": "",
        },
    ],
    "keys": {"m1": "-1 1 APPLE,0 1 FLOOD"},
    "solo": {
        "Di": {
            "daily": ["2026-01-02 archive strict CRANE: FLOOD"],
            "practice": ["given-up MOON: STAR", "APPLE: MAPLE"],
        }
    },
}
# It has every optional key. Without them, version 3 is the same as version 2.
VERSION_3 = {
    "format": "wordle-cli",
    "version": 3,
    "players": ["Ann"],
    "left": [],
    "language": "es",
    "dictionary": {"3": [{"round": 1, "action": "answer", "difficulty": 4, "words": "AÑO"}]},
    "meanings": {"AÑO": "year"},
    "used_answers": ["AÑO"],
    "rounds": [
        {
            "date": "2026-01-01",
            "answer": "AÑO",
            "attempts": 4,
            "hard": None,
            "any_word": True,
            "show_meaning": True,
            "phase": "open",
            "boards": "OJO",
        }
    ],
    "keys": {},
    "solo": {
        "Di": {
            "daily": [
                {
                    "game": "2026-01-02 CRANE: FLOOD",
                    "nudges": [
                        {"after": 1, "words_left": 2},
                        {"after": 1, "words_left": 2, "letter": "E"},
                        {"after": 1, "words_left": 2, "letter": "C", "place": 1},
                    ],
                }
            ],
            "practice": [
                {
                    "game": "AÑO: OJO",
                    "nudges": [{"after": 1, "words_left": 1, "meaning": "year"}],
                    "word_list": 0,
                    "language": "es",
                    "attempts": 4,
                    "any_word": True,
                    "meaning": "year",
                }
            ],
            "word_lists": [[{"round": 1, "action": "answer", "difficulty": 4, "words": "AÑO"}]],
            "imported": {
                "played": 3,
                "wins": [0, 1, 1, 0, 0, 0],
                "streak": 1,
                "max_streak": 2,
                "before": "2026-01-02",
            },
        }
    },
}
DOCUMENTS = (VERSION_1, VERSION_2, VERSION_3)
MISSING = object()


def loaded(document):
    return from_document(up_to_date(document), LEXICON)


def reloaded(state):
    return loaded(json.loads(json.dumps(to_document(state))))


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


def in_this_version(document, memberships):
    same = {key: value for key, value in document.items() if key != "left"}
    return same | {"version": VERSION, "memberships": memberships}


def test_a_game_with_no_optional_keys_is_saved_as_in_version_2():
    state = SessionState.empty(LEXICON)
    league = state.league
    league.register("Ann", "Bob", "Cy")
    league.import_builtin([5])
    league.start(day(1), 0, "APPLE", hard=HardRule.TIMES, key="m1")
    league.guess("Ann", "FLOOD", key="m1")
    league.guess("Cy", "MAPLE")
    league.guess("Cy", "APPLE")
    league.remove_players("Bob", "Cy")
    league.add_word("OX", 2)
    league.add_word("AX", 2)
    league.start(day(2), 0, "OX", any_word=True)
    league.cancel_round()
    league.rounds.reopen()
    league.import_words({"OX": 2, "AX": 2}, replace=True)
    Daily("Di", day(2), day(3), HardModeChoice(HardRule.STRICT)).guess(state.solo, "FLOOD")
    PracticeRequest(code_of("MOON")).to_play(state.solo, "Di").guess(state.solo, "STAR")
    PracticeRequest().to_give_up(state.solo, "Di").give_up(state.solo)
    PracticeRequest(code_of("APPLE")).to_play(state.solo, "Di").guess(state.solo, "MAPLE")
    assert to_document(state) == in_this_version(VERSION_2, memberships=[[1], [], [1, 2]])


def test_the_optional_keys_are_saved_in_the_version_3_format():
    state = SessionState.empty(LEXICON)
    state.league.register("Ann")
    state.league.add_word("año", 4, "year", LANGUAGES["es"])
    practice = PracticeRequest(own_words=True, any_word=True).to_play(state.solo, "Di")
    practice.guess(state.solo, "ojo")
    practice.nudge(state.solo)
    state.league.start(day(1), 0, any_word=True, show_meaning=True)
    state.league.guess("Ann", "ojo")
    daily = Daily("Di", day(2), day(2))
    daily.guess(state.solo, "FLOOD")
    for _ in range(3):
        daily.nudge(state.solo)
    daily.import_stats(state.solo, ImportedStats(3, (0, 1, 1, 0, 0, 0), 1, 2, day(2)))
    assert to_document(state) == in_this_version(VERSION_3, memberships=[[1]])


def test_play_resumes_from_a_version_1_document_without_altering_it():
    document = deepcopy(VERSION_1)
    state = loaded(document)
    state.league.register("Di")
    state.league.guess("Ann", "OX")
    assert LeagueQueries(state.league).scorecard(Period()) == ((1, "Bob", 3), (2, "Ann", 1))
    assert state.league.board("Bob", 1).hard is HardRule.STRICT
    board = Daily("Cy", day(2), day(3)).guess(state.solo, "CRANE")
    assert (board.attempts_left, board.game.archive) == (4, True)
    assert document == VERSION_1


@pytest.mark.parametrize("document", DOCUMENTS)
def test_looking_at_everything_leaves_nothing_to_save(document):
    state = loaded(document)
    every_report(state)
    assert to_document(state) == up_to_date(document)


@given(histories, st.lists(moves, max_size=5))
def test_any_state_survives_saving_and_loading(history, later):
    state = state_after(history)
    copy = reloaded(state)
    assert every_report(copy) == every_report(state)
    assert [outcome(m.play, copy) for m in later] == [outcome(m.play, state) for m in later]
    assert to_document(copy) == to_document(state)


@pytest.mark.parametrize("document", [None, 1, "wordle-cli", [], {}, {"format": "other"}])
def test_other_programs_documents_are_foreign(document):
    with pytest.raises(NotASession):
        loaded(document)


def test_a_later_version_is_too_new_whatever_its_shape():
    with pytest.raises(TooNew, match=str(VERSION + 1)):
        loaded({"format": "wordle-cli", "version": VERSION + 1, "teams": []})


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], "1", "no valid version"),
        (["version"], True, "no valid version"),
        (["rounds"], MISSING, "exactly the keys"),
        (["extra"], 1, "exactly the keys"),
        (["players", 1], 7, "not text"),
        (["players", 1], "ANN", "registered twice"),
        (["players", 1], "\x1b[2J", "has a control"),
        (["players", 1], MISSING, "a board with no player"),
        (["used_answers", 0], "apple", "not a word"),
        (["dictionary", 0, "round"], 0, "out of order"),
        (["dictionary", 0, "round"], 2, "out of order"),
        (["dictionary", 3, "round"], 4, "out of order"),
        (["dictionary", 2, "action"], "ban", "2-letter words has an unknown action"),
        (["dictionary", 2, "difficulty"], 0, "bad difficulty"),
        (["dictionary", 2, "words"], "OX AXE", "bad word"),
        (["dictionary", 2, "words"], "", "bad length"),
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
        (["daily", 0, "player"], "", "nothing visible"),
        (["daily", 0, "date"], "2025-12-31", "before the first puzzle"),
        (["daily", 0, "answer"], "ox", "bad answer"),
        (["daily", 0, "guesses"], "", "impossible board"),
        (["daily", 0, "guesses"], " ".join(["FLOOD"] * 7), "impossible board"),
        (["daily"], VERSION_1["daily"] * 2, "same date as another"),
    ],
)
def test_damage_in_version_1_is_named(path, value, cause):
    with pytest.raises(Damaged, match=cause):
        every_report(loaded(changed(VERSION_1, path, value)))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["left", 0], 1, "who left has no name"),
        (["players", 0], None, "a board with no player"),
        (["dictionary", "02"], [], "bad length"),
        (["dictionary", "2"], {}, "wrong type"),
        (["dictionary", "2", 0, "words"], "*", "bad word"),
        (["rounds", 0, "hard"], "very", "unknown hard mode"),
        (["rounds", 0, "phase"], "paused", "unknown phase"),
        (["rounds", 1, "phase"], "closed", "round 1 is still open"),
        (["rounds", 0, "boards"], ",FLOOD", "a board with no player"),
        (["rounds", 0, "boards"], "FLOOD  FLOOD", "impossible board"),
        (["keys", "m1"], "1 1 FLOOD", "bad entry"),
        (["keys", "m1"], "0 3 FLOOD", "bad entry"),
        (["keys", "m1"], 7, "bad entry"),
        (["solo", "DI"], {}, "two sets of solo games"),
        (["solo", "Di", "daily", 0], "2026-01-02 given-up CRANE: FLOOD", "bad answer or mark"),
        (["solo", "Di", "practice", 0], "OX: AX", "bad answer"),
        (["solo", "Di", "practice", 0], "MOON: MOON STAR", "impossible board"),
    ],
)
def test_damage_in_version_2_is_named(path, value, cause):
    with pytest.raises(Damaged, match=cause):
        every_report(loaded(changed(VERSION_2, path, value)))


DAILY_GAME, PRACTICE_GAME = ["solo", "Di", "daily", 0], ["solo", "Di", "practice", 0]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["ssh_keys"], {"SHA256:x": 7}, "key has no player"),
        (["ssh_keys"], {"SHA256:x": [0]}, "key has no player"),
        (["language"], "xx", "unknown language"),
        (["language"], MISSING, "not a word"),
        (["meanings", "AÑO"], "\x1b[2J", "bad meaning"),
        (["meanings", "AÑO"], "x" * 201, "bad meaning"),
        ([*DAILY_GAME, "nudges", 1, "letter"], "Z", "false nudge"),
        ([*DAILY_GAME, "nudges", 2, "place"], 2, "false nudge"),
        ([*DAILY_GAME, "nudges", 0, "after"], 2, "false nudge"),
        ([*DAILY_GAME, "attempts"], 7, "rules of its own"),
        ([*PRACTICE_GAME, "word_list"], 1, "no word list"),
        ([*PRACTICE_GAME, "language"], "en", "bad answer"),
        (["solo", "Di", "imported", "played"], 1, "contradict"),
    ],
)
def test_damage_in_version_3_is_named(path, value, cause):
    with pytest.raises(Damaged, match=cause):
        every_report(loaded(changed(VERSION_3, path, value)))


@pytest.mark.parametrize("players", [["Ann", None, None], ["Ann", None], ["Ann"]])
def test_a_name_that_was_deleted_by_hand_leaves_no_board_for_a_newcomer(players):
    with pytest.raises(Damaged, match="a board with no player"):
        every_report(loaded(VERSION_2 | {"players": players, "left": []}))


def test_a_newcomer_never_gets_the_place_of_an_erased_player():
    state = loaded(VERSION_2)
    state.league.remove_players("Cy", erase=True)
    state = reloaded(state)
    state.league.register("New")
    assert state.league.roster.id_of("New") == len(VERSION_2["players"])


def is_playable(document, later=()):
    """Return False if the document is refused. If it is not, it must go on working."""
    try:
        state = loaded(document)
        every_report(state)
    except (Damaged, NotASession, TooNew):
        return False
    assert every_report(state) == every_report(reloaded(state))
    for move in later:
        with suppress(Refusal):
            move.play(state)
    assert every_report(state) == every_report(reloaded(state))
    return True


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
    for document in DOCUMENTS:
        assert is_playable(document)
        results = [is_playable(changed(document, path, value)) for path, _ in parts(document)]
        assert results.count(False) > results.count(True)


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
    alike = [value for _, value in [*places, *parts(VERSION_3)] if type(value) is type(old)]
    value = data.draw(st.sampled_from(alike) | st.just(MISSING) | any_json)
    assert is_playable(document, later)
    is_playable(changed(document, path, value), later)
