"""The library's SoloPlayer, and the types of all the library's results."""

import dataclasses
import inspect
import pickle
from contextlib import suppress
from datetime import date, datetime
from typing import get_args, get_type_hints

import pytest
import time_machine

import wordle_cli
from wordle_cli import League, Refusal, SoloPlayer, builtin_words, challenge

METHODS = [name for name in vars(SoloPlayer) if name[0] != "_" and name != "open"]
METHODS = [name for name in METHODS if name != "in_session"]
FIGURES = {"played": 3, "wins": [0, 1, 1, 0, 0, 0], "streak": 2, "max_streak": 2}


@pytest.fixture(autouse=True)
def second_day():
    """Yesterday's answer was UNCUT."""
    with time_machine.travel("2026-01-02 12:00"):
        yield


@pytest.fixture
def pat(session):
    """Pat has won yesterday's puzzle and a challenge, and has begun today's."""
    pat = SoloPlayer.open(session, "Pat")
    pat.daily("uncut", puzzle=1)
    pat.daily("xylyl")
    pat.practice("banjo", challenge=challenge("banjo"))
    return pat


def test_a_game_in_memory_from_its_first_guess_to_its_review():
    ada = SoloPlayer("Ada")
    assert ada.practice("crane", challenge=challenge("banjo")).rows[0].hints == "IIPPI"
    assert (ada.nudge(practice=True).nudges, ada.practice().attempts_left) == (1, 5)
    assert ada.practice("banjo").status == "won"
    assert ada.share(practice=True).text.startswith("wordle-cli challenge UE3F3ZU5 2/6 (1 nudge)")
    assert [step.word for step in ada.analyze(practice=True).steps] == ["CRANE", "BANJO"]
    assert (ada.progress(practice=True).games, ada.stats(practice=True).won) == (1, 1)
    assert (ada.history(practice=True).games[0].answer, ada.history().days) == ("BANJO", ())


def test_a_board_that_is_only_looked_at_keeps_its_word_and_saves_nothing(session):
    ada = SoloPlayer.open(session, "Ada")
    code = ada.practice().challenge
    assert (ada.daily().rows, session.exists()) == ((), False)
    assert ada.practice("xylyl").challenge == code


def test_today_moves_on_in_a_program_that_keeps_running(pat):
    with time_machine.travel("2026-01-03 12:00"):
        assert (pat.daily().puzzle, pat.daily(day=date(2026, 1, 2)).attempts_left) == (3, 5)


def test_it_shares_a_file_with_the_command_but_reads_no_settings(pat, play):
    play("config hard on")
    assert (play("board --puzzle 1"), pat.practice("xylyl").hard) == ("C C C C C\n", None)


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("stats", {}),
        ("nudge", {}),
        ("history --daily", {}),
        ("history --practice", {"practice": True}),
        ("analyze --puzzle 1", {"puzzle": 1}),
        ("progress", {}),
    ],
)
def test_a_result_has_an_attribute_for_each_json_key(pat, wordle, line, options):
    def check(result, data):
        if isinstance(data, dict) and not hasattr(result, "keys"):
            for key in data:
                check(getattr(result, key), data[key])
        elif isinstance(data, list):
            for item, its_data in zip(result, data, strict=True):
                check(item, its_data)

    result = getattr(pat, line.split()[0])(**options)
    check(result, wordle(*line.split(), "--json").json)
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize("name", [it for it in METHODS if it not in ("daily", "practice")])
def test_each_subcommand_goes_through_its_method(pat, wordle, monkeypatch, name):
    """The two commands that play keep their game open, so they use an OpenGame."""

    def refuse(*args, **options):
        raise wordle_cli.domain.refusals.NotStarted("The method was called.")

    monkeypatch.setattr(SoloPlayer, name, refuse)
    extra = {"history": ["--daily"], "import_stats": ["--played", 0], "record": ["--erase"]}.get(
        name, []
    )
    assert "The method was called." in wordle(name.replace("_", "-"), *extra).err


@pytest.mark.filterwarnings("ignore:.*replaced after its last save")  # The test replaces it.
@pytest.mark.parametrize("name", METHODS)
def test_an_odd_argument_gives_a_documented_error_and_a_sound_file(pat, session, name):
    method, before = getattr(pat, name), session.read_bytes()
    for option, parameter in inspect.signature(method).parameters.items():
        is_group = parameter.kind is parameter.VAR_KEYWORD
        for key in get_args(parameter.annotation)[0].__annotations__ if is_group else [option]:
            usual = {"import_stats": {**FIGURES, "times": True}, "record": {"words": ["crane"]}}
            usual = usual.get(name, {})
            for value in [None, True, -1, 10**30, 1.5, "", b"ox", ["ox"], datetime(2026, 1, 1)]:
                with suppress(TypeError, ValueError, Refusal):
                    method(**{**usual, key: value})
                pat.history(), pat.history(practice=True)
                session.write_bytes(before)
            if key != "on_progress":
                with pytest.raises(TypeError):
                    method(**{**usual, key: object()})


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("daily", {"day": date(2026, 1, 1), "puzzle": 1}),
        ("practice", {"word": "crane", "give_up": True}),
        ("practice", {"show_meaning": True}),
        ("practice", {"length": 9}),
        ("board", {"practice": True, "puzzle": 1}),
        ("history", {"practice": True, "month": "this"}),
        ("progress", {"last": 0}),
        ("import_stats", {**FIGURES, "played": 1}),
    ],
)
def test_options_that_do_not_go_together_are_named_as_arguments(pat, name, options):
    with pytest.raises(ValueError, match=r"^(?!.*--).*`\w+`"):
        getattr(pat, name)(**options)


def test_the_built_in_words_are_sorted_so_that_they_hide_the_dailies():
    answers, guesses = builtin_words(5)
    assert (len(answers), list(answers), list(guesses)) == (2218, sorted(answers), sorted(guesses))
    assert set(answers) < set(guesses)
    with pytest.raises(ValueError, match="from 4 to 8"):
        builtin_words(3)


def test_a_key_may_be_a_messages_number():
    league = League()
    league.add_word("apple", 6)
    assert [league.start(key=key).repeat for key in (17, "17")] == [False, True]


def test_every_type_that_a_result_can_hold_is_public():
    public = {name: getattr(wordle_cli, name) for name in wordle_cli.__all__}
    seen, waiting = set(), list(public.values())
    while waiting:
        waiting += get_args(kind := waiting.pop())
        if getattr(kind, "__module__", "").startswith("wordle_cli") and kind not in seen:
            seen.add(kind)
            members = [it for name, it in vars(kind).items() if name[0] != "_"]
            if kind in (League, SoloPlayer):
                hints = (
                    inspect.signature(it).return_annotation
                    for it in members
                    if inspect.isfunction(it)
                )
                waiting += [public.get(it, object) if isinstance(it, str) else it for it in hints]
            elif inspect.isfunction(kind):
                waiting.append(get_type_hints(kind)["return"])
            elif hasattr(kind, "_fields") or dataclasses.is_dataclass(kind):
                waiting += [it for name, it in get_type_hints(kind).items() if name[0] != "_"]
    assert {kind.__name__ for kind in seen if isinstance(kind, type)} <= public.keys()


def test_a_collection_whose_order_matters_must_have_one():
    ada = SoloPlayer("Ada")
    with pytest.raises(TypeError, match="wins must be in order"):
        ada.import_stats(played=30, wins={1: 0, 2: 5, 3: 3, 4: 4, 5: 2, 6: 8})
    with pytest.raises(TypeError, match="words must be in order"):
        ada.record({"crane", "model"})
