"""`progress` through the command."""

import re
from datetime import date
from statistics import mean

import pytest
import time_machine
from solving import BUILTIN

from wordle_cli.domain.series import Series

GAMES = [
    "arise route rules rebus",
    "arise count uncut",
    "crane light sight might night fight tight",
]


def test_the_figures_agree_with_the_review_of_each_game(wordle):
    reviews = [
        wordle("analyze", *game.split()[:6], "--answer", game.split()[-1], "--json").json
        for game in GAMES
    ]
    report = wordle("progress", "-", "--json", stdin="\n".join(GAMES)).json
    assert (report["games"], report["average"]) == (3, round((4 + 3 + 7) / 3, 2))
    assert report["solver_average"] == round(mean(len(it["solver"]) for it in reviews), 2)
    for grade in ("skill", "luck"):
        assert report[grade] == round(mean(review[grade] for review in reviews))
    assert report["trend"] == [{key: report[key] for key in ("games", "average", "skill")}]
    arise = {"word": "ARISE", "games": 2, "average": 3.5, "skill": reviews[0]["steps"][0]["skill"]}
    assert report["openers"][0] == arise
    codes = [
        step["reason_code"] for it in reviews for step in it["steps"][1:] if step["reason_code"]
    ]
    assert {it["reason_code"]: it["count"] for it in report["habits"]} == {
        code: codes.count(code) for code in codes
    }
    costs = [habit["guesses_lost"] for habit in report["habits"]]
    assert costs == sorted(costs, reverse=True)


@time_machine.travel("2026-01-03 12:00")
def test_it_reviews_the_latest_finished_dailies_including_the_archive(wordle):
    wordle("daily", "--date", "2026-01-02", stdin="other\nether\n")
    wordle("daily", "--date", "2026-01-01", stdin="uncut\n")
    wordle("daily", "crane")
    report = wordle("progress", "--json").json
    assert (report["games"], report["average"]) == (2, 1.5)
    latest = wordle("progress", "--last", 1, "--json").json
    review = wordle("analyze", "--date", "2026-01-02", "--json").json
    assert (latest["openers"][0]["word"], latest["skill"]) == ("OTHER", review["skill"])


def test_a_practice_game_that_was_given_up_is_a_loss(wordle):
    wordle("practice", "--seed", 1, "--player", "Bo", "crane")
    wordle("practice", "--give-up", "--player", "Bo")
    assert wordle("progress", "--practice", "--player", "Bo", "--json").json["average"] == 7
    status, _, err = wordle("progress", "--player", "Bo")
    assert (status, err.splitlines()[0], "add --practice" in err) == (1, "Not finished", True)


def test_an_average_is_rounded_as_in_stats(wordle):
    for number, word in enumerate(
        ["stern", "plant", "crane", "moist", "house", "light", "brown", "spent"]
    ):
        code = wordle("challenge", word, "--json").json["challenge"]
        wordle("practice", "--challenge", code, stdin=word if number else f"slate\n{word}")
    for command in ("progress", "stats"):  # 9 attempts in 8 games is 1.125.
        assert wordle(command, "--practice", "--json").json["average"] == 1.13
    assert "Average = 1.13\n" in wordle("progress", "--practice").out


def test_plain_has_the_advice_after_the_figures(wordle):
    _, out, err = wordle("progress", "-", stdin=GAMES[0])
    assert (out.splitlines()[-1].startswith("For example, when the answer"), err) == (True, "")


def test_each_format_tells_the_habits(wordle):
    def shown(name):
        return wordle("progress", "-", "--format", name, stdin=GAMES[0]).out

    for text in map(shown, ("rich", "spoken")):
        text = " ".join(text.split())
        assert "1. Unlikely answers: once" in text
        assert "when the answer was REBUS, you played RULES after ARISE, ROUTE." in text
    assert shown("plain").startswith("Games = 1\nAverage = 4.00\n")
    assert "| Unlikely answers | 1 |" in " ".join(shown("markdown").split())
    assert " in your last game\nUnlikely answers - Count = 1" in shown("chat")
    assert shown("csv").startswith("reason_code,count,guesses_lost\nunlikely_answer,1,")


@pytest.mark.parametrize("name", ["plain", "spoken"])
@pytest.mark.parametrize(("times", "is_named"), [(2, False), (3, True)])
def test_a_better_first_guess_is_named_for_a_weak_habit(wordle, name, times, is_named):
    out = wordle("progress", "-", "--format", name, stdin="audio stern\n" * times).out
    assert ("instead of AUDIO would save about 0.2" in out) == is_named


def test_the_chart_shows_a_real_change_clearly(wordle):
    games = "fuzzy stern\n" * 10 + "crane stern\n" * 10
    out = wordle("progress", "-", "--format", "rich", stdin=games).out
    earlier, later = (line.count("▇") for line in out.splitlines() if line.startswith("Games "))
    assert later > 2 * earlier > 0
    assert re.search(r"The bars show skill from \d0 to 99.\nYour skill rose by \d+ in", out)


def test_json_has_each_game_oldest_first(wordle):
    reviews = wordle("progress", "-", "--json", stdin="\n".join(GAMES[1:])).json["reviews"]
    lost = wordle("analyze", *GAMES[2].split(), "--json").json
    assert (reviews[0]["status"], reviews[0]["attempts_used"]) == ("won", 3)
    assert reviews[1] == {
        "date": None,
        "puzzle": None,
        "answer": "TIGHT",
        "status": "lost",
        "attempts_used": 6,
        "skill": lost["skill"],
        "luck": lost["luck"],
    }


class TestPeriods:
    DAYS = ("2026-01-01", "2026-01-31", "2026-02-01", "2026-02-02")  # The last is a Monday.

    @pytest.fixture(autouse=True)
    def dailies(self, wordle):
        with time_machine.travel("2026-02-03 12:00"):
            for day in self.DAYS:
                answer = BUILTIN.answers(5)[Series.DAILY.puzzle_on(date.fromisoformat(day)) - 1]
                wordle("daily", "--date", day, stdin=f"fuzzy\nmamma\n{answer}\n")
            yield

    @pytest.mark.parametrize(
        ("options", "puzzles"),
        [
            ("--since 2026-01-31", [31, 32, 33]),
            ("--until 2026-01-31", [1, 31]),
            ("--since 2026-01-02 --until 2026-02-01", [31, 32]),
            ("--month last", [1, 31]),
            ("--month 2026-01 --last 1", [31]),
            ("--week this", [33]),
        ],
    )
    def test_the_options_choose_the_days(self, wordle, options, puzzles):
        reviews = wordle("progress", *options.split(), "--json").json["reviews"]
        assert [it["puzzle"] for it in reviews] == puzzles

    def test_a_period_with_no_games_says_when_there_are_some(self, wordle):
        status, _, err = wordle("progress", "--month", "2025-12")
        assert status == 1
        assert "The first is on 2026-01-01, and the last is on 2026-02-02." in err

    def test_practice_games_have_no_dates(self, wordle):
        wordle("practice", "crane")
        wordle("practice", "--give-up")
        assert (
            "choose those games with --last"
            in wordle("progress", "--practice", "--week", "this").err
        )

    def test_a_file_needs_dates(self, wordle):
        status, _, err = wordle("progress", "-", "--week", "this", stdin="crane stern")
        assert status == 2
        assert "Line 1 of stdin: It has no date" in err

    @pytest.mark.parametrize(
        "text",
        [
            "in 2 games, 2026-01-01 to 2026-01-31\n",
            "\nUNCUT on 2026-01-01: won in 3, skill ",
            "For example, on 2026-01-",
        ],
    )
    def test_people_see_the_dates(self, wordle, text):
        assert text in wordle("progress", "--month", "last", "--format", "spoken").out

    def test_a_bar_has_its_dates(self, wordle):
        assert "\n2026-01-01 to 2026-02-02 " in wordle("progress", "--format", "rich").out

    def test_a_message_for_a_chat_gives_no_answer_away(self, wordle):
        assert "UNCUT" not in wordle("progress", "--until", "2026-01-31", "--format", "chat").out


def test_people_see_at_most_twelve_bars(wordle, monkeypatch):
    monkeypatch.setattr("wordle_cli.cli.coach.progress._cores", lambda: 1)
    out = wordle(
        "progress", "-", "--last", 125, "--format", "rich", stdin="crane stern\n" * 125
    ).out
    assert re.findall(r"Games \d+-(\d+)", out) == ["5", "25", "45", "65", "85", "105", "125"]


def test_people_see_the_three_weakest_games(wordle):
    games = "fuzzy mamma stern\ncrane\nfuzzy stare\nfuzzy mamma vivid stone\n"
    reviews = wordle("progress", "-", "--json", stdin=games).json["reviews"]
    out = wordle("progress", "-", "--format", "spoken", stdin=games).out
    weakest = [it["answer"] for it in sorted(reviews, key=lambda it: it["skill"])[:3]]
    assert re.findall(r"^(\w+): won in", out, re.MULTILINE) == weakest


@pytest.mark.parametrize(("name", "is_listed"), [("spoken", False), ("plain", True)])
def test_a_first_guess_that_was_used_once_is_listed_only_for_scripts(wordle, name, is_listed):
    out = wordle("progress", "-", "--format", name, stdin="\n".join(GAMES)).out
    assert re.search(r"ARISE(,| -) Games", out)
    assert bool(re.search(r"CRANE(,| -) Games", out)) == is_listed


class TestHardMode:
    HARD, ORDINARY = "crane hatch match batch patch\n", "crane moist plant\n"

    def report(self, wordle, games, *flags):
        return wordle("progress", "-", "--json", *flags, stdin=games).json

    def test_a_game_gets_the_grade_that_analyze_gives_in_the_same_mode(self, wordle):
        review = wordle("analyze", *self.HARD.split(), "--hard-rule", "times", "--json").json
        assert self.report(wordle, self.HARD, "--hard-rule", "times")["skill"] == review["skill"]
        assert self.report(wordle, self.HARD)["skill"] < review["skill"]

    def test_the_setting_applies_to_the_games_that_follow_it(self, wordle):
        hard, ordinary = self.report(wordle, self.HARD, "--hard"), self.report(wordle, self.HARD)
        wordle("config", "hard", "strict")
        assert self.report(wordle, self.HARD) == hard
        assert self.report(wordle, self.HARD, "--no-hard") == ordinary
        assert self.report(wordle, self.HARD + self.ORDINARY)["broke_hard_mode"] == 1
        assert "1 game did not follow" in wordle("progress", "-", stdin=self.ORDINARY).err

    def test_a_game_that_breaks_the_flag_is_refused_with_its_line_and_the_rule(self, wordle):
        status, out, err = wordle("progress", "-", "--hard", stdin=self.HARD + self.ORDINARY)
        assert (status, out) == (1, "")
        assert "Line 2 of stdin: MOIST ignores an earlier hint. That breaks the strict rule" in err


def test_a_bad_file_is_refused_with_its_cause(wordle):
    status, out, err = wordle("progress", "-", stdin="slate\nflume\nplume")
    assert (status, out, "3 lines of stdin have only one word" in err) == (2, "", True)


@pytest.mark.parametrize(
    "args",
    [
        "--month last --week this",
        "- --practice",
        "- --player Bo",
        "--last 0",
        "--hard",
        "--no-hard",
    ],
)
def test_options_that_make_no_sense_are_a_usage_error(wordle, args):
    assert wordle("progress", *args.split(), stdin="crane").status == 2
