"""`solve` through the command."""

from itertools import product

import pytest
from terminal import Terminal

RHYMES = "bat\ncat\nhat\nmat\n"  # Guessed one by one they take long, and CHM tells them apart.


@pytest.fixture
def solve(wordle, tmp_path):
    def call(*args, answers=RHYMES, guesses="chm", stdin=""):
        (tmp_path / "answers").write_text(answers)
        (tmp_path / "guesses").write_text(guesses)
        lists = ("--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses")
        return wordle("solve", *lists, *args, stdin=stdin)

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
    assert err.startswith("No word fits\nCAT=YYY contradicts BAT=BGG about A.")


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


def test_all_gives_a_person_the_totals_and_not_every_game(solve):
    out = solve("--all", "--hard", "--first", "bat", "--attempts", 3, "--format", "spoken").out
    assert "Total guesses: 10." in out
    assert "Found in 4: 1 game." in out
    assert "Not found in 3 attempts: MAT" in out
    assert "BAT CAT" not in out


def test_all_opens_with_the_word_given(solve):
    games = solve("--all", "--first", "hat", "--json").json
    assert games["total"] == 10
    assert {path[0] for path in games["paths"].values()} == {"HAT"}


@pytest.mark.parametrize("first", ["RAT", "CATS", "", "b4t"])
def test_the_first_word_must_be_a_legal_guess(solve, first):
    status, _, err = solve("--all", "--first", first)
    assert (status, err.splitlines()[0]) == (1, "Incorrect word")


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
        (["BAT", "HAT=ICC"], {}, '"BAT" has no hints. Give G for green, Y for yellow or B'),
        (["BAT=IC"], {}, "as in CRANE="),
        (["CAT=ICC", "BAT=GYI"], {}, '"BAT=GYI" mixes two kinds of hint'),
        (["--against", "-"], {"stdin": "bat"}, "--against works only with --all"),
        (["--all", "-i"], {}, "takes no GUESS=HINTS or -i"),
        (["--all", "--against", "-"], {"stdin": "crane"}, "one length"),
        (["--length", 4], {}, "has no words of 4 letters"),
        (["--attempts", 0], {}, "--attempts"),
        ([], {"answers": "bat\nc4t"}, "--keep-going"),
        (["CRANE=IIIII"], {}, "3 letters"),
        (["--all", "BAT=ICC"], {}, "takes no GUESS=HINTS"),
        (["--first", "bat"], {}, "works only with --all"),
        ([], {"answers": ""}, "has no words"),
        ([], {"answers": "bat\ncrane"}, "one length"),
        ([], {"guesses": "crane"}, "one length"),
    ],
)
def test_solve_explains_what_it_cannot_use(solve, args, lists, cause):
    status, out, err = solve(*args, **lists)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("CAT=III", "built-in words have 4 to 8 letters, and these have 3"),
        ("--length 9", "and these have 9"),
        ("CRANE=IIIII MOIST=IIIII SALT=IIII", "SALT does not have the answers' 5 letters"),
        ("--length 6 CRANE=IIIII", "CRANE does not have the answers' 6 letters"),
        ("-i --answers -", "give the words in a file"),
        ("--answers - --guesses -", "Only one list"),
    ],
)
def test_solve_explains_options_that_do_not_go_together(wordle, args, cause):
    status, out, err = wordle("solve", *args.split(), stdin="bat")
    assert (status, out) == (2, "")
    assert cause in err


def test_any_accepted_word_may_be_the_answer(wordle):
    assert wordle("solve", "CRANE=IICCI", "SLUNG=IIPCP").out.startswith("Candidates = GUANO")
    _, out, err = wordle("solve", "trace:byyby", "pygal:gbbyb")
    assert out.startswith("Candidates = PAPER\nPAPER - Expected guesses = 1.")
    assert (out.splitlines()[-1].startswith("Rarer = PARER "), err) == (True, "")


def test_an_obscure_best_guess_comes_with_an_everyday_one(solve):
    assert solve("--json").json["best_everyday"] == {"word": "BAT", "expected_guesses": 2.5}
    assert solve().out.endswith("\nBest everyday = BAT\n")
    assert "The best familiar word is BAT" in solve("--format", "rich").out


@pytest.mark.parametrize(("args", "letters"), [(["--length", 7], 7), (["SALT=CCCI"], 4), ([], 5)])
def test_the_clues_or_an_option_pick_the_length(wordle, args, letters):
    solution = wordle("solve", *args, "--json").json
    words = [*solution["candidates"], *solution["rarer"], solution["best"][0]["word"]]
    assert set(map(len, words)) == {letters}


def test_length_takes_one_length_from_a_mixed_list(solve):
    lists = {"answers": "bat\ncrane\nslate", "guesses": "chm\nmoist"}
    assert solve("--length", 5, "--json", **lists).json["candidates"] == ["CRANE", "SLATE"]


def test_keep_going_skips_bad_lines_and_says_so(solve):
    status, out, err = solve("--keep-going", answers="bat\nc4t\nhat")
    assert (status, out.splitlines()[0]) == (0, "Candidates = BAT HAT")
    assert err.startswith("Skipped 1 line of ")
    assert "Line 2" in err


@pytest.mark.parametrize(
    ("options", "rule", "probes"),
    [
        ([], None, True),
        (["--hard-rule", "times"], "times", True),
        (["--hard-rule", "strict"], "strict", False),
        (["--hard"], "strict", False),
    ],
)
def test_only_the_strict_rule_bars_a_letter_that_is_ruled_out(solve, options, rule, probes):
    solution = solve("MUD=III", "--json", *options).json
    assert (solution["hard"], solution["hard_rule"]) == (rule is not None, rule)
    assert ("CHM" in [best["word"] for best in solution["best"]]) is probes


def test_it_follows_the_hard_setting_unless_a_flag_says_otherwise(wordle, solve):
    wordle("config", "hard", "times")
    rules = [solve("--json", *flag).json["hard_rule"] for flag in ([], ["--hard"], ["--no-hard"])]
    assert rules == ["times", "strict", None]
    assert "These guesses follow the Times' hard mode." in solve("--format", "spoken").out


@pytest.mark.parametrize("clues", ["bat bgg hat bgg", "bat:bgg hat bgg", "bat = bgg hat: bgg"])
def test_a_space_may_part_a_guess_from_its_hints(solve, clues):
    assert solve(*clues.split(), "--json").json["candidates"] == ["CAT", "MAT"]


def test_people_see_the_same_likely_words_that_a_review_counts(wordle):
    out = wordle(
        "solve", "crane", "bbbbb", "sloth", "bbbyy", "fight", "bgggg", "--format", "spoken"
    ).out
    assert "\n2 likely answers\nMIGHT TIGHT\nRarer: BIGHT WIGHT " in out


def test_the_last_attempt_goes_to_a_word_that_can_win(solve):
    def best(attempts):
        return solve("RAT=ICC", "--attempts", attempts, "--json").json["best"][0]["word"]

    assert [best(3), best(2), best(1)] == ["CHM", "BAT", "CHM"]
    assert "75.0%" in solve("RAT=ICC", "--attempts", 2, "--format", "rich").out


def test_all_says_how_many_it_loses(solve):
    options = ("--all", "--hard", "--first", "bat", "--attempts", 3)
    assert solve(*options, "--json").json["lost"] == 1
    assert solve(*options).out.endswith("game = 4\nLost = 1\nNot found in 3 attempts: MAT\n")


def test_against_plays_words_that_it_has_not_seen(wordle):
    games = wordle("solve", "--all", "--against", "-", "--json", stdin="guano parer zzzzz").json
    assert (games["games"], games["lost"], games["unknown"]) == (3, 1, ["ZZZZZ"])
    opener = wordle("solve", "--json").json["best"][0]["word"]
    for answer in ("GUANO", "PARER"):
        path = games["paths"][answer]
        assert (path[0], path[-1]) == (opener, answer)


class TestOffensiveWords:
    @pytest.mark.parametrize(
        ("clues", "word"),
        [
            ("tale:bbbb prod:byyb hymn:bbbb", "GOOK"),
            ("bigger:bggggg", "NIGGER"),
            ("witch:bgggg", "BITCH"),
        ],
    )
    def test_advice_never_names_one(self, wordle, clues, word):
        _, out, err = wordle("solve", *clues.split(), "--json")
        assert word not in out + err

    def test_if_only_one_fits_then_no_word_fits(self, wordle):
        assert wordle("solve", "whose:gggbg", "whole:gggbg").err.startswith("No word fits")

    def test_one_that_the_user_types_or_lists_is_used_as_given(self, wordle, solve):
        assert wordle("solve", "whore:ggggg", "--json").json["candidates"] == ["WHORE"]
        lists = {"answers": "whore\nshore", "guesses": "bitch"}
        assert solve("--json", **lists).json["candidates"] == ["SHORE", "WHORE"]
        games = solve("--all", "--first", "bitch", "--json", **lists).json
        assert games["paths"]["WHORE"][0] == "BITCH"


class TestOtherLanguages:
    def test_lists_and_clues_follow_the_language(self, solve):
        lists = {"answers": "señor\nsenos\nárbol\nseñal", "guesses": "niños"}
        solution = solve("--language", "es", "Señal:gggbb", "--json", **lists).json
        assert solution["candidates"] == ["SEÑOR"]
        games = solve("--language", "es", "--all", "--first", "niños", "--json", **lists).json
        assert games["paths"]["ARBOL"] == ["NIÑOS", "ARBOL"]

    def test_a_clue_typed_later_follows_it_too(self, solve):
        lists = {"answers": "кот\nкит\nёжи", "guesses": "дом"}
        replies = solve("--language", "ru", "-i", "--json", stdin="кот gbg", **lists).objects
        assert replies[-1]["candidates"] == ["КИТ"]

    def test_english_familiarity_does_not_apply(self, solve):
        lists = {"answers": "batch\nhatch\nlatch\nmatch", "guesses": "blimp"}
        assert solve("--json", **lists).json["best_everyday"] is None
        assert solve("--language", "de", "--json", **lists).json["best_everyday"]["word"] == "BATCH"

    def test_the_built_in_words_are_only_english(self, wordle):
        status, _, err = wordle("solve", "--language", "es")
        assert (status, "--language needs --answers" in err) == (2, True)


class TestInteractive:
    def candidates(self, outcome):
        assert outcome.status == 0
        return [
            " ".join(reply["candidates"]) if "best" in reply else reply["error"]["code"]
            for reply in outcome.objects
        ]

    def test_it_opens_with_advice_and_answers_each_clue(self, solve):
        outcome = solve("-i", "--json", stdin="bat bgg\n\nHAT=ICC\nmat 222\n")
        assert self.candidates(outcome) == ["BAT CAT HAT MAT", "CAT HAT MAT", "CAT MAT", "MAT"]

    def test_hints_alone_are_for_its_first_suggestion(self, solve):
        assert self.candidates(solve("-i", "--json", stdin="..y"))[-1] == "MAT"

    def test_a_slip_is_reported_and_changes_nothing(self, solve):
        lines = b"bat\nbat gg\nbats gggg\n\xff\nbat yyy\nundo\nbat bgg"
        assert self.candidates(solve("-i", "--json", stdin=lines))[1:] == [
            *["bad_input"] * 4,
            "no_word_fits",
            "bad_input",
            "CAT HAT MAT",
        ]

    def test_undo_takes_back_any_clue_and_quit_stops(self, solve):
        outcome = solve("-i", "--json", "BAT=ICC", stdin="cat bgg\nUndo\nundo\nquit\nbat ggg")
        assert self.candidates(outcome)[1:] == ["HAT MAT", "CAT HAT MAT", "BAT CAT HAT MAT"]

    def test_the_first_clue_picks_the_length(self, wordle):
        last = wordle("solve", "-i", "--json", stdin="salt gggb").objects[-1]
        assert "SALE" in last["candidates"]

    def test_on_a_terminal_it_prompts_and_ends_when_solved(self):
        with Terminal("solve", "-i", columns=60, lines=20) as terminal:
            terminal.wait_for("undo to take the last clue back")
            terminal.wait_for("Clue 1:")
            terminal.type("crane bybbb\rskirt gyggb\r")
            terminal.wait_for("SHIRK SMIRK")
            terminal.type("ggggg\r")
            assert terminal.wait_for_exit() == 0
            assert "Solved in 3." in terminal.text


class TestTry:
    def test_each_word_is_rated_in_the_order_given(self, solve):
        assert solve("--try", "mat", "--try", "CHM", "--try", "zzz", "--json").json["tried"] == [
            {"word": "MAT", "expected_guesses": 2.5, "skill": 50},
            {"word": "CHM", "expected_guesses": 2, "skill": 99},
            {"word": "ZZZ", "expected_guesses": 3, "skill": 0},
        ]

    @pytest.mark.parametrize("game", ["", "--hard", "crane=bybbb", "--attempts 3 crane=bbbbb"])
    def test_the_best_guess_gets_its_own_figure_and_changes_nothing(self, wordle, game):
        advice = wordle("solve", *game.split(), "--json").json
        best = advice["best"][0]
        tried = wordle("solve", *game.split(), "--try", best["word"], "--json").json
        assert tried == advice | {"tried": [best | {"skill": 99}]}

    def test_a_good_first_guess_is_close_to_the_stored_ones(self, wordle):
        advice = wordle("solve", "--try", "stare", "--json").json
        slower = advice["tried"][0]["expected_guesses"] - advice["best"][0]["expected_guesses"]
        assert 0 < slower < 0.05

    def test_plain_adds_a_line(self, solve):
        added = "Tried MAT - Expected guesses = 2.50 - Skill = 50\n"
        assert solve("--try", "mat").out == solve().out + added

    def test_people_see_a_risk_that_lowers_the_skill(self, solve):
        out = solve("--try", "mat", "--attempts", 2, "--format", "spoken").out
        assert "Your guess MAT, Expected guesses 2.50, Chance of losing 50.0%, Skill 0." in out

    def test_a_word_that_hard_mode_forbids_is_refused(self, solve):
        status, out, err = solve("RAT=ICC", "--hard", "--try", "chm")
        assert (status, out) == (1, "")
        assert err.startswith("Hard mode: letter 2 must be A\n")

    def test_an_unknown_word_is_pointed_out(self, solve):
        assert "the solver's words lack ZZZ." in solve("--try", "zzz", "--try", "chm").err

    @pytest.mark.parametrize("args", ["--try crane", "--try c4t", "--try cat --all"])
    def test_bad_usage(self, solve, args):
        assert solve(*args.split()).status == 2

    def test_it_can_be_typed_between_clues(self, solve):
        replies = solve("-i", "--json", stdin="rat=icc\ntry mat\nbat=icc\n").objects
        assert replies[2] == solve("rat=icc", "--try", "mat", "--json").json
        assert replies[3] == solve("rat=icc", "bat=icc", "--json").json

    def test_try_with_hints_is_a_clue(self, solve):
        assert solve("-i", "--json", stdin="try ybb").objects[1] == solve("try=ybb", "--json").json

    def test_try_alone_asks_for_a_word(self, solve):
        assert "type the word that you want to rate" in solve("-i", stdin="try").err
