"""The library's `mark` and `solve`."""

import pickle
from dataclasses import FrozenInstanceError

import pytest

from wordle_cli.domain.hints import Row
from wordle_cli.errors import Refusal
from wordle_cli.library.coach.solving import mark, solve, solve_all

RHYMES = {"answers": ["bat", "cat", "hat", "mat"], "guesses": ["chm"]}


@pytest.mark.parametrize(
    ("guess", "answer", "hints"),
    [("maple", "APPLE", "IPCCC"), ("crane", "CRANE", "CCCCC"), (" Zzz ", "zaz", "CIC")],
)
def test_mark_takes_words_in_any_case(guess, answer, hints):
    assert mark(guess, answer) == hints


@pytest.mark.parametrize(
    ("guess", "answer"), [("cat", "crane"), ("crane", "cat"), ("", ""), ("cr4ne", "crane")]
)
def test_mark_needs_two_words_of_one_length(guess, answer):
    with pytest.raises(ValueError, match=r"is not a word|but the answer"):
        mark(guess, answer)


@pytest.mark.parametrize(
    ("guess", "answer"), [(None, "cat"), ("cat", b"cat"), (list("cat"), "cat")]
)
def test_mark_needs_text(guess, answer):
    with pytest.raises(TypeError):
        mark(guess, answer)


@pytest.mark.parametrize(
    "clues",
    [
        {"crane": "bybbb", "SKIRT": "🟩🟨🟩🟩⬛"},
        [("crane", "01000"), ["skirt", "CPCCI"]],
        iter([Row("CRANE", "IPIII"), Row("SKIRT", "CPCCI")]),
    ],
)
def test_clues_may_be_a_mapping_pairs_or_rows(clues):
    solution = solve(clues)
    assert solution.candidates == ("SHIRK", "SMIRK")
    assert (solution.best[0].word, solution.best[0].expected_guesses) == ("SHIRK", 1.5)


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        ({"hard": True}, "--hard"),
        ({"hard_rule": "Times"}, "--hard-rule times"),
        ({"attempts": 2}, "--attempts 2"),
    ],
)
def test_the_library_and_the_command_give_the_same_advice(wordle, options, flags):
    solution = solve({"watch": "bgggg"}, **options)
    reply = wordle("solve", "watch:bgggg", "--json", *flags.split()).json
    assert (list(solution.candidates), list(solution.rarer)) == (
        reply["candidates"],
        reply["rarer"],
    )
    assert [best.word for best in solution.best] == [best["word"] for best in reply["best"]]


def test_solve_takes_lists_of_words_and_picks_one_length_from_them():
    assert solve(**RHYMES).best[0].word == "CHM"
    assert solve(answers=["bat", "crane"], length=5).candidates == ("CRANE",)


def test_both_take_a_language():
    assert mark("señor", "SEN\u0303AL", language="es") == "CCCII"
    assert mark("kılıç", "KİLİT", language="tr") == "CICII"
    solution = solve({"größe": "gggbb"}, answers=["größe", "grölt", "grote"], language="de")
    assert solution.candidates == ("GRÖLT",)


def test_solve_all_plays_as_the_command_does(wordle):
    games = solve_all(answers=RHYMES["answers"], first="hat", attempts=3)
    options = ("--answers", "-", "--first", "hat", "--attempts", 3, "--json")
    reply = wordle("solve", "--all", *options, stdin="bat cat hat mat").json
    assert (games.games, games.total, games.lost, games.hard) == (4, 10, 1, False)
    assert {answer: list(path) for answer, path in games.paths.items()} == reply["paths"]
    assert pickle.loads(pickle.dumps(games)) == games
    with pytest.raises(TypeError):
        games.paths["BAT"] = ()


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"first": 5}, TypeError),
        ({"against": "crane"}, TypeError),
        ({"against": []}, ValueError),
        ({"against": ["crane"], **RHYMES}, ValueError),
        ({"first": "zzz", **RHYMES}, Refusal),
    ],
)
def test_solve_all_checks_its_arguments(arguments, error):
    with pytest.raises(error):
        solve_all(**arguments)


def test_a_solution_cannot_be_changed():
    solution = solve({"rat": "bgg"}, **RHYMES)
    assert solution in {solve({"rat": "bgg"}, **RHYMES)}  # Only immutable parts can be hashed.
    with pytest.raises(FrozenInstanceError):
        solution.best[0].word = "BAT"


def test_clues_that_no_word_fits_are_refused():
    with pytest.raises(Refusal) as refusal:
        solve({"bat": "yyy"}, **RHYMES)
    assert refusal.value.code == "no_word_fits"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"clues": {"crane": "byb"}}, "3 hints for 5 letters"),
        ({"clues": {"cr4ne": "bybbb"}}, "is not a word"),
        ({"clues": {"cat": "bbb"}}, "4 to 8 letters"),
        ({"clues": {"crane": "bbbbb"}, "length": 6}, "6 letters"),
        ({"attempts": 0}, "attempts"),
        ({"length": 65}, "length"),
        ({"hard_rule": "easy"}, "hard_rule"),
        ({"language": "xx"}, "language"),
        ({"language": "es"}, "needs `answers`"),
        ({"answers": []}, "has no words"),
        ({"answers": ["bat", "crane"]}, "one length"),
        ({"answers": ["b4t"]}, "is not a word"),
    ],
)
def test_a_usage_error_is_a_value_error(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        solve(**arguments)


@pytest.mark.parametrize(
    "arguments",
    [
        {"clues": "crane:bybbg"},
        {"clues": ["ab"]},
        {"clues": {"crane": 1002}},
        {"clues": None},
        {"hard": "yes"},
        {"language": 5},
        {"attempts": "6"},
        {"attempts": None},
        {"length": True},
        {"answers": "crane"},
        {"guesses": [5]},
    ],
)
def test_an_argument_of_the_wrong_type_is_a_type_error(arguments):
    with pytest.raises(TypeError):
        solve(**arguments)
