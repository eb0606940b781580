"""`progress` through the command."""

import re
from statistics import mean

import pytest
import time_machine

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
    assert shown("chat").endswith(" in your last game\nARISE (avg 4.00, 1 played)\n")
    assert shown("csv").startswith("reason_code,count,guesses_lost\nunlikely_answer,1,")


@pytest.mark.parametrize("name", ["plain", "spoken"])
@pytest.mark.parametrize(("times", "is_named"), [(2, False), (3, True)])
def test_a_better_first_guess_is_named_for_a_weak_habit(wordle, name, times, is_named):
    out = wordle("progress", "-", "--format", name, stdin="audio stern\n" * times).out
    assert ("instead of AUDIO would save about 0.2" in out) == is_named


def test_the_chart_shows_a_real_change_clearly(wordle):
    games = "slate crony brook\n" * 10 + "slate crony brood\n" * 10
    out = wordle("progress", "-", "--format", "rich", stdin=games).out
    earlier, later = (line.count("▇") for line in out.splitlines() if line.startswith("Games "))
    assert later > 2 * earlier > 0
    assert re.search(r"The bars show skill from \d0 to 99.\nYour skill rose by \d+ in", out)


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
    "args", ["- --practice", "- --player Bo", "--last 0", "--hard", "--no-hard"]
)
def test_options_that_make_no_sense_are_a_usage_error(wordle, args):
    assert wordle("progress", *args.split(), stdin="crane").status == 2
