"""The library's League, as a Python program uses it."""

import dataclasses
import doctest
import inspect
import pickle
import re
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date, datetime
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import get_args

import pytest
from ssh_keys import public_key

import wordle_cli
from wordle_cli import League, Refusal, SessionError

PAGE = Path(__file__).parents[3] / "docs" / "library.md"
METHODS = [name for name in vars(League) if name[0] != "_" and name not in ("open", "in_session")]
# A call of each method that succeeds on the `league` below.
CALLS = {
    "register": {"names": ["Cy"]},
    "rename_player": {"old": "Bo", "new": "Di"},
    "remove_player": {"names": ["Ada"]},
    "add_word": {"word": "ox", "difficulty": 2},
    "remove_word": {"words": ["maple"]},
    "import_words": {"words": ["flood"]},
    "invite": {"player": "Ada", "keys": public_key("ada")},
    "guess": {"player": "Bo", "word": "maple"},
    **{name: {"player": "Ada"} for name in ("board", "share", "stats", "analyze")},
}


@pytest.fixture
def league(session):
    """Ada has won two rounds, and the second is open."""
    league = League.open(session)
    league.import_words({"apple": 4, "maple": 5})
    league.register("Ada", "Bo")
    for _ in range(2):
        league.start(word="apple")
        league.guess("Ada", "apple")
    return league


def options_of(method):
    """Yield the names of a method's parameters, with each key of a TypedDict of options."""
    for name, parameter in inspect.signature(method).parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            yield from get_args(parameter.annotation)[0].__annotations__
        else:
            yield name


def call(league, name, **changed):
    arguments = {**CALLS.get(name, {}), **changed}
    parameters = inspect.signature(getattr(league, name)).parameters.values()
    starred = [arguments.pop(it.name) for it in parameters if it.kind is it.VAR_POSITIONAL]
    return getattr(league, name)(*(starred[0] if starred else ()), **arguments)


def test_the_manuals_examples_are_true(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried > 20) == (0, True)


def test_the_manual_shows_every_public_name_and_every_option():
    page = PAGE.read_text(encoding="utf-8")
    assert [name for name in wordle_cli.__all__ if not re.search(rf"\b{name}\b", page)] == []
    for name in METHODS:
        documented = re.search(rf"^\| `{name}\((.*)\)` \|", page, re.MULTILINE)[1]
        assert re.findall(r"(?:^|, )\*?(\w+)", documented) == list(
            options_of(getattr(League(), name))
        )


def test_importing_it_loads_neither_click_nor_rich():
    program = (
        "from wordle_cli import *; import sys; solve({'crane': 'gggbg'}); League().status();"
        "print({'click', 'rich'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_the_command_and_the_library_share_a_file(league, play):
    assert play("guess Bo maple") == "I P C C C\n"
    assert league.guess("Bo", "apple").score == Fraction(2)
    assert play("scorecard") == "1 - Ada - Score = 4\n2 - Bo - Score = 2\n"


@pytest.mark.parametrize(
    "line",
    [
        *("register Cy", "rename-player Bo Di", "remove-player Bo", "add-word ox 2", "words"),
        *("remove-word maple", "import-words --builtin", "start", "end", "cancel-round", "status"),
        *("reopen-round", "guess Bo maple", "board Ada", "share Ada", "stats Ada", "scorecard"),
        *("results", "history", "invite Ada --revoke", "analyze Ada --round 1"),
    ],
)
def test_each_subcommand_goes_through_its_method(league, wordle, monkeypatch, line):
    def refuse(*args, **options):
        raise wordle_cli.domain.refusals.UnknownRound("The method was called.")

    monkeypatch.setattr(League, line.split()[0].replace("-", "_"), refuse)
    assert "The method was called." in wordle(*line.split()).err


def test_threads_that_share_a_league_lose_no_update(league):
    names = [f"Player {n}" for n in range(16)]
    league.register(*names)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda name: league.guess(name, "apple"), names))
    assert len(league.scorecard()) == 17


def assert_immutable(value):
    if isinstance(value, tuple):
        parts = value
    elif dataclasses.is_dataclass(value):
        assert value.__dataclass_params__.frozen
        parts = [getattr(value, field.name) for field in dataclasses.fields(value)]
    else:
        assert not isinstance(value, list | Mapping | set)
        parts = ()
    for part in parts:
        assert_immutable(part)


@pytest.mark.parametrize("name", METHODS)
def test_results_are_immutable_and_can_be_pickled(league, name):
    if name == "reopen_round":
        league.end()
    result = call(league, name)
    assert_immutable(result)
    assert pickle.loads(pickle.dumps(result)) == result


def test_no_result_gives_away_the_open_rounds_answer():
    league = League()
    league.import_words(["zebra"])
    league.register("Ada", "Bo")
    results = [league.start(any_word=True)] + [league.guess("Ada", "crane") for _ in range(6)]
    results += [league.status(), league.history(), league.scorecard(), league.stats("Ada")]
    results += [league.share("Ada"), *(league.results(by=by) for by in ("round", "board"))]
    assert "ZEBRA" not in repr(results)


@pytest.mark.filterwarnings("ignore:.*replaced after its last save")  # The test puts the file back.
@pytest.mark.parametrize("name", METHODS)
def test_no_argument_can_save_a_file_that_does_not_load(league, session, name):
    before = session.read_bytes()
    odd = [None, True, -1, 10**30, 1.5, "", "\ud83d\ude00", b"ox", ["ox"], {"ox": "6"}, {1: 1}]
    for option in options_of(getattr(league, name)):
        for value in [*odd, datetime(2026, 1, 1), object()]:
            starred = option in ("names", "words") and name != "import_words"
            with suppress(TypeError, ValueError, Refusal):
                call(league, name, **{option: [value] if starred else value})
            if session.read_bytes() != before:
                league.results(by="board"), league.words(), league.history()
                session.write_bytes(before)
        with pytest.raises(TypeError):
            call(league, name, **{option: [object()]})


@pytest.mark.parametrize(
    ("name", "options", "error"),
    [
        ("add_word", {"difficulty": "4"}, TypeError),
        ("add_word", {"difficulty": True}, TypeError),
        ("import_words", {"words": "apple"}, TypeError),
        ("results", {"since": "2026-01-01"}, TypeError),
        ("results", {"since": datetime(2026, 1, 1)}, TypeError),
        ("register", {"names": []}, ValueError),
        ("import_words", {"words": None}, ValueError),
        ("import_words", {"builtin": True}, ValueError),
        ("import_words", {"words": None, "builtin": True, "length": 9}, ValueError),
        ("import_words", {"replace": True, "guess_only": True}, ValueError),
        ("import_words", {"words": [], "replace": True}, ValueError),
        ("start", {"hard_rule": "very"}, ValueError),
        ("cancel_round", {"undo": True}, ValueError),
        ("results", {"by": "team"}, ValueError),
        ("results", {"min_played": -1}, ValueError),
        ("scorecard", {"since": date(2026, 2, 1), "until": date(2026, 1, 1)}, ValueError),
    ],
)
def test_wrong_arguments(league, name, options, error):
    with pytest.raises(error):
        call(league, name, **options)


@pytest.mark.parametrize(
    ("words", "code"),
    [(["flood", "ice cream"], "invalid_word"), ({"flood": 3, "ox": 101}, "invalid_difficulty")],
)
def test_an_import_takes_all_the_words_or_none(words, code):
    league = League()
    league.add_word("apple", 4)
    with pytest.raises(Refusal) as caught:
        league.import_words(words, replace=True)
    assert caught.value.code == code
    assert [(row.word, row.difficulty) for row in league.words()] == [("APPLE", 4)]


def test_a_damaged_file_is_a_session_error_and_is_left_alone(session):
    session.write_text("{")
    with pytest.raises(SessionError):
        League.open(session).register("Ada")
    assert session.read_text() == "{"


def test_a_repeated_guess_tells_which_round_it_was_made_in():
    league = League()
    league.import_words(["apple", "maple"])
    league.register("Ada")
    league.start(word="apple")
    league.guess("Ada", "maple", key="message")
    league.start()
    assert (league.guess("Ada", "maple", key="message").round, league.board("Ada").round) == (1, 2)


@pytest.mark.parametrize("text", ["Z\ud800", "\x1b[2Jx"])
def test_a_refusal_that_quotes_a_users_text_can_be_sent_anywhere(text):
    league = League()
    league.add_word("apple", 6)
    league.register("Ada")
    league.start()
    for call in (league.register, league.remove_word, league.board, partial(league.guess, "Ada")):
        with pytest.raises(Refusal) as refusal:
            call(text)
        assert str(refusal.value).isprintable()
