"""`analyze` through the command."""

import pytest
import time_machine

# Guessed one by one, the rhymes take long. BLIMP is familiar, and tells them all apart.
RHYMES = "batch\nhatch\nlatch\nmatch\n"


@pytest.fixture
def play(wordle):
    """Plays Ada's guesses in a new round on MATCH, and leaves it open."""
    wordle("import-words", "-", stdin=RHYMES)
    wordle("import-words", "-", "--guess-only", stdin="blimp")
    wordle("register", "Ada", "Bo")

    def call(guesses, *rules):
        wordle("start", "--word", "match", *rules)
        assert wordle("play", "Ada", stdin="\n".join(guesses.split())).err == ""

    return call


def test_a_review_grades_each_guess_and_plays_the_word_itself(wordle, play):
    play("batch hatch match")
    wordle("end")
    assert wordle("analyze", "Ada").out.splitlines() == [
        "BATCH - ICCCC - Before = 4 - After = 3 - Skill = 50 - Luck = 37 - Best = BLIMP",
        "HATCH - ICCCC - Before = 3 - After = 2 - Skill = 99 - Luck = 33 - Best = HATCH",
        "MATCH - CCCCC - Before = 2 - After = 1 - Skill = 99 - Luck = 74 - Best = MATCH",
        "Solver = BLIMP MATCH",
        "BATCH: BLIMP tests L and M, which BATCH lacks. It leaves at most 1 of the 4 words, and "
        "BATCH can leave 3. Expected guesses: 2.50 with BATCH, and 2.00 with BLIMP.",
        "Skill = 83",
        "Luck = 48",
    ]


def test_a_lucky_win_earns_luck_and_no_more_skill(wordle, play):
    play("match")
    wordle("end")
    [step] = wordle("analyze", "Ada", "--json").json["steps"]
    assert (step["skill"], step["luck"], "best_everyday" in step) == (50, 87, False)


def test_a_review_uses_the_dictionary_of_its_own_round(wordle, play):
    play("batch match")
    wordle("add-word", "watch", 6)
    wordle("remove-word", "blimp")
    play("watch")
    first = wordle("analyze", "Ada", "--round", 1, "--json").json["steps"][0]
    assert (first["before"], first["best"]) == (4, "BLIMP")


def test_a_review_of_a_hard_round_keeps_to_hard_mode(wordle, play):
    for rules, best in [([], "BLIMP"), (["--hard"], "MATCH")]:
        play("watch match", "--any-word", *rules)
        wordle("end")
        assert wordle("analyze", "Ada", "--json").json["steps"][1]["best"] == best


def test_only_a_played_board_of_a_closed_round_is_reviewed(wordle, play):
    play("match")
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


def test_a_review_plays_to_the_boards_own_attempts(wordle, play):
    wordle("add-word", "match", 2)
    play("batch match")
    wordle("end")
    step = wordle("analyze", "Ada", "--json").json["steps"][0]
    assert step["reason_code"] == "risk_of_losing"
    assert step["reason"].startswith(
        "With 2 attempts left for 4 words, BATCH was more likely to lose than BLIMP."
    )


def test_a_game_from_anywhere_is_reviewed_without_the_session(wordle, session):
    session.write_text("not a session")
    review = wordle("analyze", "crane", "slung", "Guano", "--json").json
    assert (review["player"], review["answer"], review["solver"][-1]) == (None, "GUANO", "GUANO")
    assert [step["hints"] for step in review["steps"]] == ["IICCI", "IIPCP", "CCCCC"]
    assert review["skill"] == round(sum(step["skill"] for step in review["steps"]) / 3)


@pytest.mark.parametrize(("guess", "answer"), [("SLATE", "ZORGX"), ("QQQQQQ", "PLANET")])
def test_neither_guess_nor_answer_need_be_in_the_lists(wordle, guess, answer):
    review = wordle("analyze", guess, "--answer", answer, "--json").json
    assert [step["word"] for step in review["steps"]] == [guess]
    assert review["solver"][-1] == answer


def test_typed_words_keep_to_the_hard_rule_that_is_given(wordle):
    game = ("analyze", "crane", "chant", "--answer", "plant", "--json")
    assert wordle(*game, "--hard-rule", "times").json["hard_rule"] == "times"
    refusal = wordle(*game, "--hard").json["error"]
    assert (refusal["code"], "--hard-rule times" in refusal["detail"]) == ("hard_mode", True)
    refusal = wordle("analyze", "crane", "moist", "plant", "--hard", "--json").json["error"]
    assert (refusal["code"], "times" in refusal["detail"]) == ("hard_mode", False)


def test_typed_words_follow_the_hard_setting_if_they_can(wordle):
    wordle("config", "hard", "strict")
    assert wordle("analyze", "crane", "plant", "--json").json["hard_rule"] == "strict"
    assert wordle("analyze", "crane", "plant", "--no-hard", "--json").json["hard_rule"] is None
    game = ("analyze", "crane", "moist", "plant")
    ordinary = wordle(*game, "--no-hard", "--json").json
    assert wordle(*game, "--json").json == ordinary | {"broken_rule": "strict"}
    assert "so it was reviewed as an ordinary game" in wordle(*game).err


@pytest.mark.parametrize("name", ["rich", "spoken"])
def test_a_weak_late_guess_shows_what_its_grade_comes_from(wordle, name):
    out = wordle("analyze", "crane", "moist", "funky", "gunky", "--format", name).out
    assert (
        "Expected guesses: 2.50 with GUNKY, and 2.00 with GLYPH. "
        "GUNKY splits the 4 words into 2 groups: GUNKY | HUNKY JUNKY PUNKY "
        "GLYPH splits them into 4 groups: GUNKY | HUNKY | JUNKY | PUNKY"
    ) in " ".join(out.split())


def test_unequal_chances_are_shown(wordle):
    out = wordle("analyze", "crane", "moist", "gunky", "funky", "--format", "spoken").out
    assert "Chances: FUNKY 50%; GUNKY, HUNKY, JUNKY, PUNKY 12% each." in out


@pytest.mark.parametrize("name", ["rich", "spoken"])
def test_a_guess_that_is_not_weak_enough_for_a_reason_shows_its_figures_too(wordle, name):
    step = steps_of(wordle, "adieu might")[0]
    figures = f"{step['expected']:.2f} with ADIEU, and {step['best_expected']:.2f} with "
    assert step["reason"] is None
    assert figures in wordle("analyze", "adieu", "might", "--format", name).out


def test_json_has_the_figures_of_each_grade(wordle, play):
    wordle("add-word", "match", 2)
    play("batch match")
    wordle("end")
    step = wordle("analyze", "Ada", "--json").json["steps"][0]
    keys = ("expected", "best_expected", "chance_of_loss", "best_chance_of_loss")
    assert [step[key] for key in keys] == [2.5, 2, 0.5, 0]


def test_equal_chances_are_not_shown(wordle, play):
    play("batch match")
    wordle("end")
    out = wordle("analyze", "Ada", "--format", "spoken").out
    assert ("BATCH splits the 4 words into 2 groups" in out, "Chances" in out) == (True, False)


def test_the_first_guesses_of_a_game_count_the_same_words_whatever_the_answer(wordle):
    def judged(answer):
        steps = steps_of(wordle, f"crane moist --answer {answer}")
        return [(it["before"], it["rarer"], it["skill"], it["best"]) for it in steps]

    assert judged("fluid") == judged("gulpy") == judged("qqqqq")


@pytest.mark.parametrize("name", ["plain", "rich", "spoken"])
@pytest.mark.parametrize(("answer", "times"), [("paper", 0), ("payer", 0), ("pater", 1)])
def test_a_review_says_once_that_the_answer_is_a_rarer_word(wordle, name, answer, times):
    out = wordle("analyze", "trace", "pygal", answer, "--format", name).out
    assert out.count("rarer") == times


def test_a_guess_that_leaves_no_likely_word_shows_the_words_that_take_over(wordle):
    out = wordle("analyze", "blunt", "burst", "butut", "--format", "spoken").out
    assert "Words left 1 other" in out
    assert "No likely word fitted after BURST, which left BUTUT." in out


def test_a_review_of_your_own_words_has_their_language_and_the_meaning(wordle):
    wordle("add-word", "niños", "6", "--language", "es", "--meaning", "children")
    wordle("practice", "--own-words", "--any-word", stdin="ñoñez\nniños\n")
    review = wordle("analyze", "--practice", "--json").json
    assert (review["meaning"], review["solver"]) == ("children", ["NIÑOS"])
    assert review["steps"][0]["reason"].startswith("NIÑOS was the only word left")
    assert "Meaning: children" in wordle("analyze", "--practice", "--format", "spoken").out


def test_a_challenge_word_that_is_not_an_answer_counts_as_unlikely(wordle):
    code = wordle("challenge", "priya", "--json").json["challenge"]
    wordle("practice", "--challenge", code, stdin="crane\nfriar\nprial\nprima\npriya\n")
    steps = wordle("analyze", "--practice", "--json").json["steps"]
    assert (steps[3]["word"], steps[3]["skill"]) == ("PRIMA", 99)


def test_an_offensive_word_is_reviewed_as_given_but_never_brought_up(wordle):
    assert wordle("analyze", "witch", "bitch", "--json").json["solver"][-1] == "BITCH"
    review = wordle("analyze", "witch", "pitch", "hitch", "ditch", "--format", "spoken")
    assert (review.status, "BITCH" in review.out) == (0, False)


def test_one_word_is_said_to_be_taken_for_a_player(wordle):
    assert "To review words, give two or more.\n" in wordle("analyze", "crane").err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("crane salt", "CRANE has 5 letters, but the answer SALT has 4"),
        ("cr4ne slate", '"CR4NE" is not a word'),
        ("bat cat", "built-in words have 4 to 8 letters"),
        ("crane slate crane", "no guess can come after it"),
        ("--answer crane", "also give the words"),
        ("crane slate --daily", "not both"),
        ("crane slate --round 0", "not both"),
        ("Ada --hard", "by its own rules"),
        ("--no-hard", "by its own rules"),
        ("crane slate --hard --no-hard", "not both"),
        ("--attempts 4", "by its own rules"),
    ],
)
def test_analyze_explains_what_it_cannot_use(wordle, args, cause):
    status, out, err = wordle("analyze", *args.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_people_see_each_reason_under_its_guess(wordle, play):
    play("batch hatch match")
    wordle("end")
    lines = [line.strip() for line in wordle("analyze", "Ada", "--format", "rich").out.splitlines()]
    assert (lines[0], lines[-3]) == ("Review of Round 1: Ada", "Overall: skill 83, luck 48")
    assert lines[3].startswith("-B- [A] [T] [C] [H]")
    assert lines[4].startswith("BLIMP tests L and M, which BATCH lacks.")
    won = next(line for line in lines if line.startswith("[M] [A] [T]"))
    assert won.split()[5:] == ["solved", "99", "74", "yours"]


def steps_of(wordle, game):
    return wordle("analyze", *game.split(), "--json").json["steps"]


def test_rarer_words_are_no_reason_to_pass_over_the_one_likely_word(wordle):
    last = steps_of(wordle, "stare share spare snare scare")[-1]
    assert (last["before"], last["skill"], last["best"]) == (1, 99, "SCARE")


def test_a_guess_that_tells_nothing_scores_0(wordle):
    for step in steps_of(wordle, "crane moist light might night fight")[3:5]:
        assert (step["skill"], step["reason_code"]) == (0, "no_information")


@pytest.mark.parametrize(
    ("opener", "skill", "code"), [("audio", 78, None), ("fuzzy", 45, "few_new_letters")]
)
def test_a_first_guess_has_a_reason_only_if_it_is_very_weak(wordle, opener, skill, code):
    step = steps_of(wordle, f"{opener} stern")[0]
    assert (step["skill"], step["reason_code"]) == (skill, code)


def test_a_word_that_may_be_mistyped_is_named(wordle):
    warning = "Check the spelling, because the built-in words lack BRWON."
    assert warning in wordle("analyze", "adieu", "story", "brwon").err
    assert warning in wordle("progress", "-", stdin="adieu story brwon").err
    assert "spelling" not in wordle("analyze", "adieu", "story", "brown").err
