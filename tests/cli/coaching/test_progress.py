"""`progress` through the command."""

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
    codes = [step["reason_code"] for it in reviews for step in it["steps"] if step["reason_code"]]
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
    games = "stern\n" * 7 + "slate stern"  # 9 attempts in 8 games.
    assert wordle("progress", "-", "--json", stdin=games).json["average"] == 1.13
    assert "Average = 1.13\n" in wordle("progress", "-", stdin=games).out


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


@pytest.mark.parametrize(("opener", "is_weak"), [("audio", True), ("crane", False)])
def test_a_better_first_guess_is_named_only_if_the_usual_one_is_weak(wordle, opener, is_weak):
    out = wordle("progress", "-", "--format", "spoken", stdin=f"{opener} stern").out
    assert (f"instead of {opener.upper()} would save about 0.2" in out) == is_weak


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffARISE, Route, rebus\r\n\r\n",
        "Guesses:\narise route rebus",
        "# My games\narise\troute\trebus\t\t  # a good one",
        'sep=;\nGuess 1;Guess 2;Guess 3;Guess 4\n"arise";"route";"rebus";\n;;;',
    ],
)
def test_a_file_is_read_as_people_save_it(wordle, text):
    clean = wordle("progress", "-", "--json", stdin="arise route rebus").json
    assert wordle("progress", "-", "--json", stdin=text).json == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no games"),
        ("crane\n2026-01-01 crane", 'Line 2 of stdin: "2026-01-01" is not a word'),
        ("crane salt", "CRANE has 5 letters, but the answer SALT has 4"),
        ("Guess 2,Guess 1\ncrane,slate", "Line 1 of stdin: The columns must be Guess 1 to"),
        ("Answer,Guess 1\ncrane,slate", "The columns must be"),
        ("bat cat", "4 to 8 letters"),
        ("crane slate crane", "no guess can come after it"),
        ("crane " * 7 + "slate", "It has 8 words"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(wordle, text, cause):
    status, out, err = wordle("progress", "-", stdin=text)
    assert (status, out, cause in err) == (2, "", True)


@pytest.mark.parametrize("args", ["- --practice", "- --player Bo", "--last 0"])
def test_options_that_make_no_sense_are_a_usage_error(wordle, args):
    assert wordle("progress", *args.split(), stdin="crane").status == 2
