"""The library's `analyze` and `progress`."""

import pickle
from dataclasses import fields, is_dataclass
from datetime import date, timedelta

import pytest

import wordle_cli
from wordle_cli import Refusal, analyze, progress, solve, solve_all
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.library.coach.reviews import progress_of_typed
from wordle_cli.readers.typed_game import TypedGame

GAME = ["arise", "route", "rules", "rebus"]


def assert_attributes_match(result, data):
    """Every key of the JSON is an attribute of the result, with the same value."""
    if isinstance(data, dict):
        for key, value in data.items():
            assert_attributes_match(getattr(result, key), value)
    elif isinstance(data, list):
        for item, value in zip(result, data, strict=True):
            assert_attributes_match(item, value)
    else:
        assert result == data


def test_a_review_has_the_keys_of_the_commands_json(wordle):
    review = analyze(iter(GAME))
    assert review.steps[2].reason_code == "unlikely_answer"
    assert_attributes_match(review, wordle("analyze", *GAME, "--json").json)


def test_progress_has_the_keys_of_the_commands_json(wordle):
    report = progress([["crane"], GAME, ["audio", "stern", "spent"]], last=2)
    lines = f"{' '.join(GAME)}\naudio stern spent"
    assert report.average == 3.5
    assert_attributes_match(report, wordle("progress", "-", "--json", stdin=lines).json)


def test_the_results_are_immutable_values():
    for result in (analyze(GAME), progress([GAME])):
        assert pickle.loads(pickle.dumps(result)) in {result}


def types_in(value):
    yield type(value)
    parts = [getattr(value, it.name) for it in fields(value)] if is_dataclass(value) else value
    for part in parts if isinstance(parts, list | tuple) else ():
        yield from types_in(part)


def test_every_type_in_a_result_is_public():
    results = [
        analyze(GAME),
        analyze(["crane"], hard=True),
        progress([GAME]),
        solve({"crane": "bbggg"}, tried=["plane"]),
    ]
    held = set(types_in([*results, solve_all(answers=["bat", "cat"])]))
    ours = {it.__name__ for it in held if it.__module__.startswith("wordle_cli")}
    assert {"WordChance", "HabitExample", "ReasonCode"} <= ours <= set(wordle_cli.__all__)


def test_a_lost_game_has_its_answer_apart():
    review = analyze(["crane"], answer="slate", attempts=1, hard_rule="times")
    assert (review.answer, len(review.steps), review.hard) == ("SLATE", 1, True)


SEVEN = ["crane", "light", "sight", "might", "night", "fight", "tight"]


@pytest.mark.parametrize("options", [{}, {"attempts": 6}, {"answer": "tight"}])
def test_seven_words_are_six_misses_and_the_answer(options):
    assert analyze(SEVEN, **options) == analyze(SEVEN[:6], answer="tight")


def test_seven_words_are_a_win_in_a_longer_game():
    assert analyze(SEVEN, attempts=7).steps[6].hints == "CCCCC"


class TestDates:
    DAYS = tuple(date(2026, 1, 1) + timedelta(it) for it in range(40))
    GAMES = dict.fromkeys(reversed(DAYS), ("crane",))

    def test_with_no_period_the_latest_thirty_games_are_reviewed(self):
        assert tuple(it.date for it in progress(self.GAMES).reviews) == self.DAYS[10:]

    def test_every_game_of_a_period_is_reviewed(self):
        assert progress(self.GAMES, month="2026-01").games == 31

    @pytest.mark.parametrize(
        ("puzzle", "day"), [(0, date(2021, 6, 19)), (1000, date(2024, 3, 15)), (10**9, None)]
    )
    def test_a_number_of_the_times_gives_the_date(self, puzzle, day):
        game = TypedGame(("CRANE",), "CRANE", "", puzzle=puzzle)
        (review,) = progress_of_typed([game], HardModeChoice(None, required=False)).reviews
        assert (review.date, review.puzzle) == (day, puzzle)


def test_a_game_that_breaks_its_mode_is_refused_without_naming_a_flag():
    with pytest.raises(Refusal, match="Game 2: MOIST") as refusal:
        progress([["plant"], ["crane", "moist", "plant"]], hard=True)
    assert "--" not in refusal.value.detail


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: analyze("crane"), TypeError, "words must be a collection"),
        (lambda: analyze([5]), TypeError, "each item of words"),
        (lambda: analyze(GAME, answer=5), TypeError, "answer"),
        (lambda: analyze([]), ValueError, "can't be empty"),
        (lambda: analyze(GAME, answer=""), ValueError, "is not a word"),
        (lambda: analyze(GAME, attempts=0), ValueError, "attempts"),
        (lambda: analyze(["bat", "cat"]), ValueError, "4 to 8 letters"),
        (lambda: progress(GAME), TypeError, "each game must be a collection"),
        (lambda: progress([]), ValueError, "can't be empty"),
        (lambda: progress([GAME, []]), ValueError, "Game 2: It has 0 words"),
        (lambda: progress([GAME], month="this"), ValueError, "Game 1: This game has no date"),
        (lambda: progress({"2026-01-01": GAME}), TypeError, "must be date"),
        (lambda: progress([GAME], processes=0), ValueError, "processes"),
        (lambda: solve(tried="crane"), TypeError, "tried must be a collection"),
        (lambda: progress([GAME], last=0), ValueError, "last"),
        (lambda: progress([GAME], hard_rule="easy"), ValueError, "hard_rule"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
