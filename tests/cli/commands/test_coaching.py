"""`solve` and `analyze` through the command."""

from itertools import product

import pytest
import time_machine

RHYMES = "bat\ncat\nhat\nmat\n"  # Guessed one by one they take long, and CHM tells them apart.


@pytest.fixture
def solve(wordle, tmp_path):
    def call(*args, answers=RHYMES, guesses="chm"):
        (tmp_path / "answers").write_text(answers)
        (tmp_path / "guesses").write_text(guesses)
        lists = ("--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses")
        return wordle("solve", *lists, *args)

    return call


@pytest.fixture
def play(wordle):
    """Plays Ada's guesses in a new round on MAT, and leaves it open."""
    wordle("import-words", "-", stdin=RHYMES)
    wordle("import-words", "-", "--guess-only", stdin="chm")
    wordle("register", "Ada", "Bo")

    def call(guesses, *rules):
        wordle("start", "--word", "mat", *rules)
        assert wordle("play", "Ada", stdin="\n".join(guesses.split())).err == ""

    return call


def test_solve_prefers_a_guess_that_cannot_win_when_it_tells_more(solve):
    assert solve().out.splitlines()[:3] == [
        "Candidates = BAT CAT HAT MAT",
        "CHM - Expected guesses = 2.00",
        "BAT - Expected guesses = 2.50",
    ]


def test_each_clue_narrows_the_candidates(solve):
    assert solve("bat=icc", "HAT=ICC", "--json").json["candidates"] == ["CAT", "MAT"]


def test_hard_mode_suggests_only_what_keeps_to_the_hints(solve):
    def suggested(*options):
        return {best["word"] for best in solve("RAT=ICC", "--json", *options).json["best"]}

    assert suggested() == {"BAT", "CAT", "HAT", "MAT", "CHM"}
    assert suggested("--hard") == {"BAT", "CAT", "HAT", "MAT"}


def test_solve_uses_the_builtin_words_and_never_reads_the_session(wordle, session):
    session.write_text("not a session")
    solution = wordle("solve", "CRANE=IPIII", "SKIRT=CPCCI", "--json").json
    assert solution["candidates"] == ["SHIRK", "SMIRK"]
    assert solution["best"][0] == {"word": "SHIRK", "expected_guesses": 1.5}


def test_hints_that_no_word_fits_are_refused(solve):
    status, out, err = solve("BAT=ICC", "CAT=PPP")
    assert (status, out) == (1, "")
    assert err.startswith("No word fits\nCAT=PPP leaves none of 3 answers.")


def test_all_plays_every_answer(solve):
    assert solve("--all").out.splitlines() == [
        "BAT - CHM BAT",
        "CAT - CHM CAT",
        "HAT - CHM HAT",
        "MAT - CHM MAT",
        "Games = 4",
        "Total guesses = 8",
        "Average = 2.0000",
        "Longest game = 2",
    ]


def test_all_opens_with_the_word_given(solve):
    games = solve("--all", "--first", "hat", "--json").json
    assert games["total"] == 10
    assert {path[0] for path in games["paths"].values()} == {"HAT"}


@pytest.mark.parametrize("letters", [3, 8, 20, 64])
def test_words_of_any_length_are_all_found(solve, letters):
    words = ["".join(ending).rjust(letters, "A") for ending in product("AB", repeat=3)]
    games = solve("--all", "--json", answers="\n".join(words), guesses=words[0]).json
    assert [path[-1] for path in games["paths"].values()] == words
    assert games["total"] == 15  # One lucky first guess, whose hints tell the other seven apart.


@pytest.mark.parametrize(
    ("args", "lists", "cause"),
    [
        (["BAT"], {}, "as in CRANE="),
        (["BAT=IC"], {}, "as in CRANE="),
        (["BAT=GYB"], {}, "C, P or I"),
        (["CRANE=IIIII"], {}, "3 letters"),
        (["--all", "BAT=ICC"], {}, "takes no GUESS=HINTS"),
        (["--first", "bat"], {}, "goes with --all"),
        ([], {"answers": ""}, "has no words"),
        ([], {"answers": "bat\ncrane"}, "one length"),
        ([], {"guesses": "crane"}, "one length"),
    ],
)
def test_solve_explains_what_it_cannot_use(solve, args, lists, cause):
    status, out, err = solve(*args, **lists)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_review_grades_each_guess_and_plays_the_word_itself(wordle, play):
    play("bat cat mat")
    wordle("end")
    assert wordle("analyze", "Ada").out.splitlines() == [
        "BAT - ICC - Before = 4 - After = 3 - Skill = 50 - Luck = 37 - Best = CHM",
        "CAT - ICC - Before = 3 - After = 2 - Skill = 99 - Luck = 33 - Best = CAT",
        "MAT - CCC - Before = 2 - After = 1 - Skill = 99 - Luck = 74 - Best = HAT",
        "Solver = CHM MAT",
    ]


def test_a_lucky_win_earns_luck_and_no_more_skill(wordle, play):
    play("mat")
    wordle("end")
    [step] = wordle("analyze", "Ada", "--json").json["steps"]
    assert (step["skill"], step["luck"]) == (50, 87)


def test_a_review_uses_the_dictionary_of_its_own_round(wordle, play):
    play("bat mat")
    wordle("add-word", "rat", 6)
    wordle("remove-word", "chm")
    play("rat")
    first = wordle("analyze", "Ada", "--round", 1, "--json").json["steps"][0]
    assert (first["before"], first["best"]) == (4, "CHM")


def test_a_review_of_a_hard_round_keeps_to_hard_mode(wordle, play):
    for rules, best in [([], "CHM"), (["--hard"], "BAT")]:
        play("rat mat", "--any-word", *rules)
        wordle("end")
        assert wordle("analyze", "Ada", "--json").json["steps"][1]["best"] == best


def test_only_a_played_board_of_a_closed_round_is_reviewed(wordle, play):
    play("mat")
    won_but_open = wordle("analyze", "Ada")
    wordle("end")
    for status, out, err in (won_but_open, wordle("analyze", "Bo")):
        assert (status, out, err.splitlines()[0]) == (1, "", "Not finished")


@time_machine.travel("2026-01-01 12:00")
def test_a_daily_is_reviewed_once_it_is_finished(wordle):
    wordle("daily", "count")
    assert wordle("analyze").err.startswith("Not finished\n")
    wordle("daily", "uncut")
    review = wordle("analyze", "--json").json
    counts = [(step["word"], step["before"], step["after"]) for step in review["steps"]]
    assert counts == [("COUNT", 2218, 1), ("UNCUT", 1, 1)]
    assert review["solver"][-1] == "UNCUT"
