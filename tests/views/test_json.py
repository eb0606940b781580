"""Every command's whole JSON object. Programs rely on these: add keys, but change none."""

import pytest
import time_machine

from wordle_cli.cli.group import wordle as group

SETUP = """
ADD_WORD_TO_DICTIONARY APPLE 4
ADD_WORD_TO_DICTIONARY MAPLE 5
ADD_WORD_TO_DICTIONARY FLOOD 6
REGISTER Ada
REGISTER Bo
REGISTER Cy
START_NEW_WORDLE APPLE
GUESS Ada FLOOD
GUESS Ada FLOOD
GUESS Ada APPLE
GUESS Bo MAPLE
START_NEW_WORDLE MAPLE
GUESS Ada MAPLE
GUESS Bo FLOOD
"""
RULES = {"letters": 5, "hard": False, "any_word": False, "date": "2026-01-02"}
ROUND_1 = {"round": 1, "attempts": 4, **RULES}
ROUND_2 = {"round": 2, "attempts": 5, **RULES}
BOS_BOARD = {
    "player": "Bo",
    "round": 2,
    "letters": 5,
    "attempts": 5,
    "attempts_left": 4,
    "hard": False,
    "status": "playing",
    "score": 0,
    "answer": None,
    "guesses": [{"word": "FLOOD", "hints": "IPIII"}],
}
NEW_DAILY = {
    "player": "Pat",
    "puzzle": 2,
    "date": "2026-01-02",
    "letters": 5,
    "attempts": 6,
    "attempts_left": 6,
    "hard": False,
    "status": "playing",
    "score": 0,
    "answer": None,
    "guesses": [],
}
OBJECTS = {
    "register Di Zoë": {"registered": ["Di", "Zoë"]},
    "rename-player ada Di": {"old": "Ada", "new": "Di"},
    "add-word fly 3": {"word": "FLY", "difficulty": 3, "new": True},
    "add-word apple 3": {"word": "APPLE", "difficulty": 3, "new": False},
    "remove-word apple flood": {"removed": ["APPLE", "FLOOD"]},
    "import-words --builtin": {
        "added": 12936,
        "changed": 0,
        "unchanged": 3,
        "skipped": 0,
        "problems": [],
        "header": None,
        "title": [],
    },
    "words": {
        "words": [
            {"word": "APPLE", "difficulty": 4, "waiting": False, "removed": False},
            {"word": "FLOOD", "difficulty": 6, "waiting": False, "removed": False},
            {"word": "MAPLE", "difficulty": 5, "waiting": False, "removed": False},
        ],
        "builtin": None,
    },
    "start": {"round": 3, "attempts": 6, **RULES},
    "start --hard --any-word": {"round": 3, "attempts": 6, **RULES, "hard": True, "any_word": True},
    "end": {**ROUND_2, "answer": "MAPLE", "winners": [{"rank": 1, "player": "Ada", "score": 5}]},
    "board Bo": BOS_BOARD,
    "play Bo": BOS_BOARD,
    "guess bo maple": {
        **BOS_BOARD,
        "attempts_left": 3,
        "status": "won",
        "score": 2.5,
        "guesses": [{"word": "FLOOD", "hints": "IPIII"}, {"word": "MAPLE", "hints": "CCCCC"}],
    },
    "board Bo --round 1": {
        **BOS_BOARD,
        "round": 1,
        "attempts": 4,
        "attempts_left": 3,
        "status": "lost",
        "answer": "APPLE",
        "guesses": [{"word": "MAPLE", "hints": "IPCCC"}],
    },
    "daily": NEW_DAILY,
    "board": NEW_DAILY,
    "daily other --hard": {
        **NEW_DAILY,
        "attempts_left": 5,
        "hard": True,
        "guesses": [{"word": "OTHER", "hints": "ICCCC"}],
    },
    "daily ether": {
        **NEW_DAILY,
        "attempts_left": 5,
        "status": "won",
        "score": 6,
        "answer": "ETHER",
        "guesses": [{"word": "ETHER", "hints": "CCCCC"}],
    },
    "status": {
        **ROUND_2,
        "open": True,
        "answer": None,
        "players": [
            {"player": "Ada", "status": "won", "attempts_used": 1},
            {"player": "Bo", "status": "playing", "attempts_used": 1},
            {"player": "Cy", "status": None, "attempts_used": 0},
        ],
    },
    "history": {
        "rounds": [
            {**ROUND_1, "answer": "APPLE", "winners": [{"rank": 1, "player": "Ada", "score": 1.33}]}
        ]
    },
    "scorecard": {"scope": "cur-round", "rows": [{"rank": 1, "player": "Ada", "score": 5}]},
    "scorecard --since 2026-01-01 --until 2026-01-31": {
        "scope": "all-time",
        "since": "2026-01-01",
        "until": "2026-01-31",
        "rows": [{"rank": 1, "player": "Ada", "score": 6.33}],
    },
    "stats Ada": {
        "player": "Ada",
        "played": 2,
        "won": 2,
        "win_rate": 100,
        "current_streak": 2,
        "max_streak": 2,
        "distribution": {"1": 1, "3": 1},
    },
    "share Ada": {
        "text": "wordle-cli round 2 1/5\n🟩🟩🟩🟩🟩",
        "url": "https://x.com/intent/post?text=wordle-cli%20round%202%201%2F5%0A"
        + "%F0%9F%9F%A9" * 5,
    },
    "analyze Bo --round 1": {
        "player": "Bo",
        "steps": [
            {
                "word": "MAPLE",
                "hints": "IPCCC",
                "before": 3,
                "after": 1,
                "best": "APPLE",
                "skill": 99,
                "luck": 33,
            }
        ],
        "solver": ["APPLE"],
    },
    "solve --answers -": {
        "candidates": ["BAT", "CAT"],
        "best": [
            {"word": "BAT", "expected_guesses": 1.5},
            {"word": "CAT", "expected_guesses": 1.5},
        ],
    },
    "solve --all --answers -": {
        "games": 2,
        "total": 3,
        "paths": {"BAT": ["BAT"], "CAT": ["BAT", "CAT"]},
    },
}


@pytest.fixture
def league(wordle):
    with time_machine.travel("2026-01-02 12:00"):
        assert wordle("run", "-", stdin=SETUP).status == 0
        yield


def test_no_command_is_left_out():
    # `run` and `demo` print the other commands' objects.
    assert group.commands.keys() - {line.split()[0] for line in OBJECTS} == {"run", "demo"}


@pytest.mark.parametrize("line", OBJECTS)
def test_a_command_prints_one_object(wordle, league, line):
    outcome = wordle(*line.split(), "--json", stdin="bat\ncat\n" if line.endswith(" -") else "")
    assert (outcome.status, outcome.objects, outcome.err) == (0, [OBJECTS[line]], "")


def test_run_adds_each_commands_line(wordle, league):
    outcome = wordle("run", "-", "--json", stdin="BOARD Bo\n\nEND_ROUND\n")
    assert outcome.objects == [{"line": 1, **BOS_BOARD}, {"line": 3, **OBJECTS["end"]}]


def test_the_demo_prints_only_objects(wordle):
    objects = wordle("demo", "--json").objects
    assert [reply["line"] for reply in objects] == list(range(1, 23))
    rows = [{"rank": 1, "player": "Hermione", "score": 2}]
    assert objects[-1] == {"line": 22, "scope": "all-time", "rows": rows}


def test_a_whole_score_has_no_decimal_point(wordle, league):
    assert '"score": 5}' in wordle("scorecard", "--json").out


def test_status_before_the_first_round(wordle):
    expected = {"round": None, "open": False, "answer": None, "players": []}
    assert wordle("status", "--json").json == expected


def test_words_that_wait(wordle, league):
    wordle("import-words", "--builtin")
    wordle("import-words", "-", "--guess-only", stdin="fly")
    wordle("remove-word", "maple")
    listing = wordle("words", "--json").json
    assert listing["words"][2:] == [
        {"word": "FLY", "difficulty": None, "waiting": True, "removed": False},
        {"word": "MAPLE", "difficulty": 5, "waiting": True, "removed": True},
    ]
    assert listing["builtin"] == {"answers": 2215, "guess_only": 10721, "waiting": True}


def test_an_import_names_what_it_passed_over(wordle, league):
    rows = "Week one\nword,difficulty\nfly,3\napple,2\nflood,6\nAaron's,4\n"
    assert wordle("import-words", "-", "--keep-going", "--json", stdin=rows).json == {
        "added": 1,
        "changed": 1,
        "unchanged": 1,
        "skipped": 1,
        "problems": ['Line 6: "Aaron\'s" is not a word: use 1 to 64 letters A-Z.'],
        "header": "word,difficulty",
        "title": ["Week one"],
    }


def test_a_refusal_is_an_object_on_stdout(wordle, league):
    outcome = wordle("guess", "Bo", "blood", "--json")
    assert (outcome.status, outcome.err) == (1, "")
    assert outcome.json == {
        "error": {
            "code": "incorrect_word",
            "message": "Incorrect word",
            "detail": "BLOOD is not in the dictionary.",
        }
    }


@pytest.mark.parametrize(
    ("lines", "status", "code"),
    [
        ("end; guess Nobody blood", 1, "no_round"),
        ("guess Nobody blood", 1, "unknown_player"),
        ("guess Ada blood", 1, "already_played"),
        ("add-word a 1; add-word b 1; start --word a; guess Bo b; guess Bo c", 1, "out_of_chances"),
        ("start --hard; guess Bo maple; guess Bo apple", 1, "hard_mode"),
        ("register ada", 1, "already_registered"),
        ('register "', 1, "invalid_name"),
        ("add-word 4 4", 1, "invalid_word"),
        ("add-word fly fly", 1, "invalid_difficulty"),
        ("remove-word apple maple flood; start", 1, "empty_dictionary"),
        ("remove-word fly", 1, "unknown_word"),
        ("board Bo --round 0", 1, "unknown_round"),
        ("daily --date 2026-01-03", 1, "no_such_puzzle"),
        ("daily crane; daily --hard", 1, "already_started"),
        ("share Bo", 1, "not_finished"),
        ("solve CRANE=CCCCP", 1, "no_word_fits"),
        ("run no-such-script.txt", 2, "bad_input"),
        ("import-words no-such-list.txt", 2, "bad_input"),
        ("status --session .", 3, "bad_session"),
    ],
)
def test_error_codes(wordle, league, lines, status, code):
    for line in lines.split(";"):
        outcome = wordle(*line.split(), "--json")
    assert (outcome.status, outcome.json["error"]["code"], outcome.err) == (status, code, "")
    assert list(outcome.json["error"]) == ["code", "message", "detail"]


def test_an_arguments_stray_byte_is_spelt_out(wordle):
    assert '"\\udcff"' in wordle("register", "\udcff", "--json").json["error"]["detail"]
