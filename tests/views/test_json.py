"""Every command's whole JSON object. Programs rely on these: add keys, but change none."""

from unittest.mock import ANY

import pytest
import time_machine

from wordle_cli.cli.group import wordle as group
from wordle_cli.domain.solo.challenge import code_of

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
RULES = {"letters": 5, "hard": False, "hard_rule": None, "any_word": False, "date": "2026-01-02"}
ROUND_1 = {"round": 1, "attempts": 4, **RULES}
ROUND_2 = {"round": 2, "attempts": 5, **RULES}
ENDED_1 = {**ROUND_1, "answer": "APPLE", "winners": [{"rank": 1, "player": "Ada", "score": 1.33}]}
BOS_BOARD = {
    "player": "Bo",
    "round": 2,
    "letters": 5,
    "attempts": 5,
    "attempts_left": 4,
    "hard": False,
    "hard_rule": None,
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
    "hard_rule": None,
    "status": "playing",
    "score": 0,
    "answer": None,
    "guesses": [],
}
NEW_PRACTICE = {key: NEW_DAILY[key] for key in NEW_DAILY.keys() - {"puzzle", "date"}}
NEW_PRACTICE["challenge"] = BANJO = code_of("BANJO")
DAY = "2026-01-02"
OPEN_ROUND = {"round": 2, "date": DAY, "answer": None}
OBJECTS = {
    "register Di Zoë": {"registered": ["Di", "Zoë"], "returned": []},
    "rename-player ada Di": {"old": "Ada", "new": "Di"},
    "add-word fly 3": {"word": "FLY", "difficulty": 3, "new": True},
    "add-word apple 3": {"word": "APPLE", "difficulty": 3, "new": False},
    "remove-word apple flood": {"removed": ["APPLE", "FLOOD"]},
    "import-words --builtin": {
        "added": 12936,
        "changed": 0,
        "unchanged": 3,
        "retired": 0,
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
    "start": {"round": 3, "attempts": 6, "closed": 2, **RULES},
    "start --hard --any-word": {
        "round": 3,
        "attempts": 6,
        "closed": 2,
        **RULES,
        "hard": True,
        "hard_rule": "strict",
        "any_word": True,
    },
    "end": {**ROUND_2, "answer": "MAPLE", "winners": [{"rank": 1, "player": "Ada", "score": 5}]},
    "start --once-a-day": {**ROUND_2, "closed": None, "repeat": True},
    "cancel-round": {**ROUND_2, "cancelled": True, "current": 1},
    "cancel-round 1; cancel-round 1 --undo": {**ROUND_1, "cancelled": False, "current": 2},
    "end; reopen-round": {
        **ROUND_2,
        "open": True,
        "warning": "The answer may have been seen while the round was closed.",
    },
    "rename-player bo ada --merge": {"old": "Bo", "new": "Ada", "both_played": 2},
    "remove-player bo cy": {"removed": ["Bo", "Cy"], "on_record": ["Bo"], "boards_erased": 0},
    "remove-player bo --erase": {"removed": ["Bo"], "on_record": [], "boards_erased": 2},
    "results": {
        "by": "player",
        "rows": [
            {"rank": 1, "player": "Ada", "played": 2, "won": 2, "average": 2, "score": 6.33}
            | {"missed": 0, "streak": 2},
            {"rank": 2, "player": "Bo", "played": 1, "won": 0, "average": 5, "score": 0}
            | {"missed": 0, "streak": 0},
            {"rank": None, "player": "Cy", "played": 0, "won": 0, "average": None, "score": 0}
            | {"missed": 1, "streak": 0},
        ],
    },
    "results --by round": {
        "by": "round",
        "rows": [
            {"round": 1, "date": DAY, "answer": "APPLE", "played": 2, "won": 1, "average": 4},
            {"round": 2, "date": DAY, "answer": None, "played": 1, "won": 1, "average": 1},
        ],
    },
    "results --by board --round 2": {
        "by": "board",
        "rows": [
            {**OPEN_ROUND, "player": "Ada", "status": "won", "attempts_used": 1, "score": 5},
            {**OPEN_ROUND, "player": "Bo", "status": "playing", "attempts_used": 1, "score": 0},
        ],
    },
    "challenge banjo": {"challenge": BANJO},
    f"practice --challenge {BANJO}": NEW_PRACTICE,
    f"practice crane --challenge {BANJO}; history --practice": {
        "player": "Pat",
        "games": [{"challenge": BANJO, "answer": None, "status": "playing", "attempts_used": 1}],
    },
    "daily ether; history --daily": {
        "player": "Pat",
        "days": [{"puzzle": 2, "date": DAY, "status": "won", "attempts_used": 1, "archive": False}],
    },
    "config hard times": {"file": ANY, "settings": {"hard": "times"}},
    "help board": {"command": "board", "text": ANY},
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
        "hard_rule": "strict",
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
        "invited": [],
        **ROUND_2,
        "open": True,
        "answer": None,
        "players": [
            {"player": "Ada", "status": "won", "attempts_used": 1},
            {"player": "Bo", "status": "playing", "attempts_used": 1},
            {"player": "Cy", "status": None, "attempts_used": 0},
        ],
    },
    "history": {"rounds": [ENDED_1], "cancelled": []},
    "cancel-round; history": {
        "rounds": [ENDED_1],
        "cancelled": [{**ROUND_2, "cancelled": True, "answer": "MAPLE", "winners": []}],
    },
    "end --round 1": {**ENDED_1, "repeat": True},
    "daily other; nudge": {"nudges": 1, "words_left": 1, "letter": None, "place": None},
    "import-stats --played 4 --wins 0,1,2,0,0,0 --streak 1 --max-streak 2": {
        "player": "Pat",
        "played": 4,
        "won": 3,
        "win_rate": 75,
        "average": 3.75,
        "current_streak": 1,
        "max_streak": 2,
        "distribution": {"2": 1, "3": 2},
        "imported": 4,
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
        "average": 2,
        "current_streak": 2,
        "max_streak": 2,
        "distribution": {"1": 1, "3": 1},
    },
    "share Ada": {
        "text": "wordle-cli round 2 1/5\n🟩🟩🟩🟩🟩",
        "url": "https://x.com/intent/tweet?text=wordle-cli%20round%202%201%2F5%0A"
        + "%F0%9F%9F%A9" * 5,
    },
    "analyze Bo --round 1": {
        "player": "Bo",
        "answer": "APPLE",
        "hard": False,
        "hard_rule": None,
        "attempts": 4,
        "skill": 99,
        "luck": 33,
        "steps": [
            {
                "word": "MAPLE",
                "hints": "IPCCC",
                "before": 3,
                "after": 1,
                "best": "MAPLE",
                "reason": None,
                "reason_code": None,
                "rarer": 0,
                "words": [{"word": it, "chance": 0.3333} for it in ("APPLE", "FLOOD", "MAPLE")],
                "groups": [["APPLE"], ["FLOOD"], ["MAPLE"]],
                "best_groups": [["APPLE"], ["FLOOD"], ["MAPLE"]],
                "skill": 99,
                "luck": 33,
                **dict.fromkeys(["expected", "best_expected"], 1.6667),
                **dict.fromkeys(["chance_of_loss", "best_chance_of_loss"], 0),
            }
        ],
        "solver": ["APPLE"],
    },
    "solve --answers -": {
        "candidates": ["BAT", "CAT"],
        "rarer": [],
        "best_everyday": None,
        "hard": False,
        "hard_rule": None,
        "best": [
            {"word": "BAT", "expected_guesses": 1.5},
            {"word": "CAT", "expected_guesses": 1.5},
        ],
    },
    "solve --all --answers -": {
        "games": 2,
        "total": 3,
        "lost": 0,
        "unknown": [],
        "attempts": 6,
        "hard": False,
        "hard_rule": None,
        "paths": {"BAT": ["BAT"], "CAT": ["BAT", "CAT"]},
    },
}


@pytest.fixture
def league(wordle):
    with time_machine.travel("2026-01-02 12:00"):
        assert wordle("run", "-", stdin=SETUP).status == 0
        yield


def test_no_command_is_left_out():
    # `run` and `demo` print the other commands' objects, and the rest have tests of their own.
    tried = {line.split(";")[-1].split()[0] for line in OBJECTS}
    assert group.commands.keys() - tried == {
        "backups",
        "new-season",
        "record",
        "progress",
        "run",
        "demo",
        "tally",
        "invite",
    }


@pytest.mark.parametrize("line", OBJECTS)
def test_a_command_prints_one_object(wordle, play, league, line):
    *earlier, last = line.split(";")
    for step in earlier:
        play(step)
    outcome = wordle(*last.split(), "--json", stdin="bat\ncat\n" if line.endswith(" -") else "")
    assert (outcome.status, outcome.objects) == (0, [OBJECTS[line]])
    assert outcome.err == "" or outcome.err.startswith("This closed 1 unfinished board")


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
    expected = {"round": None, "open": False, "answer": None, "players": [], "invited": []}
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
        "retired": 0,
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
        ("practice crane; practice --length 6", 1, "already_started"),
        ("practice --give-up", 1, "not_started"),
        ("practice --challenge NOCODE", 1, "invalid_code"),
        ("guess Bo flood --id 1; guess Bo maple --id 1", 1, "key_reused"),
        (f"start --id {'k' * 129}", 1, "invalid_key"),
        ("rename-player Bo bo --merge", 1, "same_player"),
        ("reopen-round", 1, "already_open"),
        ("cancel-round 1 --undo", 1, "not_cancelled"),
        ("cancel-round; reopen-round; cancel-round 2 --undo", 1, "round_still_open"),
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
