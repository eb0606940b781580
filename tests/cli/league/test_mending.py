"""A host's mistakes and their mending, and commands that are safe to repeat."""

import pytest
import time_machine


@pytest.fixture(autouse=True)
def league(play):
    """Round 1 is open on APPLE. Ada has won it, and Bo has made one guess."""
    with time_machine.travel("2026-03-01 12:00"):
        play("add-word apple 4", "add-word maple 5", "register Ada Bo Cy", "start --word apple")
        play("guess Ada apple", "guess Bo maple")
        yield


def test_a_stray_start_says_what_it_closed_and_its_tips_undo_it(wordle, play):
    before = play("status")
    told = wordle("start").err
    assert "This closed 1 unfinished board in round 1." in told
    tips = [line.partition(": wordle ")[2] for line in told.splitlines() if ": wordle " in line]
    assert play(*tips[:2], "status") == before
    assert play("guess Bo apple") == "I P C C C\nC C C C C\n"
    assert "Current streak = 1" in play("stats Ada")


def test_a_reopened_round_has_its_own_words_and_warns(wordle, play):
    play("add-word ample 3", "start", "cancel-round")
    assert "may have been seen" in wordle("reopen-round").err
    assert wordle("guess", "Bo", "ample").err.startswith("Incorrect word")
    assert "AMPLE - 3 - waiting" in play("words")


def test_a_cancelled_round_keeps_its_number_boards_and_used_answer(wordle, play):
    assert play("cancel-round") == play("cancel-round") == "Round = 1 (cancelled)\n"
    assert (play("scorecard all-time"), play("history"), play("results --by board")) == (
        "---\n",
        "",
        "",
    )
    board = wordle("board", "Ada", "--round", 1, "--json").json
    assert (board["status"], board["score"], board["cancelled"]) == ("won", 0, True)
    assert play("start", "status").startswith(
        "Round = 2 (open)\nNumber of letters = 5\nNumber of attempts = 5"
    )
    assert play("cancel-round 1 --undo", "scorecard all-time") == "1 - Ada - Score = 4\n"


def test_what_is_asked_of_a_cancelled_round_says_that_it_is(wordle, play):
    play("start --id k", "cancel-round", "cancel-round 1")
    assert "wordle cancel-round 2 --undo" in wordle("reopen-round").err
    assert wordle("start", "--id", "k", "--json").json["cancelled"] is True
    for command in ("results", "scorecard"):
        assert wordle(command, "--round", 1).err.startswith("Round 1 is cancelled")


def test_a_removed_player_keeps_their_results_and_can_come_back(wordle, play):
    play("remove-player ada")
    assert "Ada" not in play("status")
    assert wordle("play", "Ada").err.startswith("Unknown player\nAda has left")
    assert play("board Ada") == "C C C C C\n"
    assert "Ada" in play("results")
    assert wordle("register", "Ada") == (0, "", "Ada is back, with their record.\n")
    assert "Ada - won" in play("status")


def test_a_mistyped_name_leaves_no_trace(play, session):
    play("register Tpyo", "remove-player tpyo")
    assert b"Tpyo" not in session.read_bytes()


def test_removing_takes_all_or_none(wordle, play):
    assert wordle("remove-player", "Cy", "Di").status == 1
    assert "Cy" in play("status")


def test_a_newcomer_inherits_nothing_from_one_who_was_erased(wordle, play, session):
    play("guess Bo maple --id secret", "remove-player Bo --erase", "register Di")
    assert not any(text in session.read_text() for text in ("Bo", "secret"))
    assert wordle("guess", "Di", "apple", "--id", "secret").out == "C C C C C\n"


def test_a_merge_says_how_often_both_had_played(wordle, play):
    assert "had both played 1 game." in wordle("rename-player", "Ada", "Bo", "--merge").err
    assert play("scorecard") == "1 - Bo - Score = 4\n"


def test_replace_leaves_the_files_words_as_the_only_answers(wordle, play):
    replaced = wordle("import-words", "-", "--replace", stdin="maple\nample 2\n")
    assert "1 earlier answer became guess-only." in replaced.err
    assert play("start", "words").splitlines() == [
        "AMPLE - 2 - ready",
        "APPLE - guess-only - ready",
        "MAPLE - 5 - ready",
    ]


@pytest.mark.parametrize(("options", "text"), [(["--guess-only"], "fly"), ([], "# No word\n")])
def test_replace_never_leaves_no_answer(wordle, session, options, text):
    before = session.read_bytes()
    assert wordle("import-words", "-", "--replace", *options, stdin=text).status == 2
    assert session.read_bytes() == before


def test_builtin_words_come_in_other_lengths(wordle, play):
    play("import-words --builtin --length 4 --length 7 --replace")
    assert {wordle("start", "--seed", n, "--json").json["letters"] for n in range(9)} == {4, 7}


def test_an_unknown_word_suggests_the_nearest_before_adding_it(wordle):
    detail = wordle("start", "--word", "mapl").err
    assert 0 < detail.index("Did you mean MAPLE?") < detail.index("wordle add-word MAPL 6")


@pytest.mark.parametrize(
    "text",
    [
        "Di\nSmith, Ed\n#1 Fan",
        '\ufeffName\r\n Di \r\n\r\n"Smith, Ed",,\r\n# A comment\r\n#1 Fan\r\n',
    ],
)
def test_a_roster_has_a_name_a_line(wordle, text):
    registered = wordle("register", "--from", "-", "--json", stdin=text).json["registered"]
    assert registered == ["Di", "Smith, Ed", "#1 Fan"]


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("Di\nada\n", 1, "Ada is already"),
        ('Di\nEd "E"\n', 1, "Line 2"),
        ("Di,3\nEd,4\n", 2, "--column name=COLUMN"),
        ("Name\nDi\nEd, 3, 4\n", 2, "more cells than the header"),
        ("\n", 2, "no names"),
    ],
)
def test_a_roster_is_taken_whole_or_not_at_all(wordle, play, text, status, cause):
    outcome = wordle("register", "--from", "-", stdin=text)
    assert (outcome.status, cause in outcome.err) == (status, True)
    assert "Di" not in play("status")


# Saying it twice


@pytest.mark.parametrize(
    ("first", "between"),
    [
        ("start --once-a-day", []),
        ("start --id k", ["end", "cancel-round"]),
        ("guess Bo maple --id k", ["start"]),
        ("guess Bo apple --id k --round 1", ["cancel-round", "remove-player Bo"]),
    ],
)
def test_a_repeat_changes_nothing_and_gets_the_usual_reply(wordle, play, session, first, between):
    reply = play(first)
    for line in between:
        play(line)
    before = session.stat().st_ino, session.read_bytes()
    assert wordle(*first.split()) == (0, reply, "")
    assert wordle(*first.split(), "--json").json["repeat"] is True
    assert (session.stat().st_ino, session.read_bytes()) == before


def test_once_a_day_starts_on_a_new_day_or_after_a_cancel(wordle, play):
    play("cancel-round")
    assert wordle("start", "--once-a-day", "--json").json["round"] == 2
    with time_machine.travel("2026-03-02 12:00"):
        assert wordle("start", "--once-a-day", "--json").json["round"] == 3


def test_both_players_keys_hold_after_a_merge(wordle, play):
    play("guess Bo maple --id 1", "guess Cy apple --id 1", "rename-player Cy Bo --merge")
    for word in ("maple", "apple"):
        assert wordle("guess", "Bo", word, "--id", 1, "--json").json["repeat"]


def test_a_refused_guess_does_not_spend_its_key(wordle, play):
    assert wordle("guess", "Cy", "zzzzz", "--id", "k").status == 1
    assert play("guess Cy maple --id k") == "I P C C C\n"


def test_the_latest_keys_are_remembered(wordle, play, monkeypatch):
    monkeypatch.setattr("wordle_cli.domain.league.idempotency.KEYS_REMEMBERED", 2)
    play("start --id a", "start --id b", "start --id c")
    repeats = ["repeat" in wordle("start", "--id", key, "--json").json for key in "cba"]
    assert repeats == [True, True, False]


@pytest.mark.parametrize("number", [1, 3, 0])
def test_a_late_guess_never_lands_in_another_round(wordle, play, number):
    play("start")
    assert wordle("guess", "Cy", "maple", "--round", number).err.startswith("No round in progress")
    assert play("board Cy") == ""


def test_a_late_repeat_of_end_leaves_the_next_round_open(wordle, play):
    first = wordle("end", "--round", 1, "--json").json
    play("start")
    assert wordle("end", "--round", 1, "--json").json == first | {"repeat": True}
    assert wordle("run", "-", stdin="END_ROUND --round 1").out == "Word of the day = APPLE\n"
    assert play("status").startswith("Round = 2 (open)")
    assert wordle("end", "--round", 3).err.startswith("Unknown round")


def test_once_a_day_holds_when_the_clock_goes_back(wordle):
    replies = []
    for day in ("2026-06-01", "2026-05-31", "2026-06-01"):
        with time_machine.travel(f"{day} 12:00"):
            replies.append(wordle("start", "--once-a-day", "--json").json)
    assert [(it["round"], "repeat" in it) for it in replies] == [(2, False), (3, False), (2, True)]


@pytest.mark.parametrize("format", ["rich", "spoken"])
def test_history_gives_a_cancelled_rounds_number(play, format):
    shown = play("start", "cancel-round 1", f"history --format {format}")
    assert "Round 1 (2026-03-01) is cancelled." in shown
    assert "wordle cancel-round 1 --undo" in shown
    assert play("history") == ""


def test_did_you_mean_is_worked_out_only_when_it_is_shown(wordle, monkeypatch):
    asked = []
    monkeypatch.setattr("wordle_cli.domain.wording.nearest", lambda *args: asked.append(args))
    assert (wordle("run", "-", stdin="GUESS Adda apple").out, asked) == ("Unknown player\n", [])
    wordle("guess", "Adda", "apple")
    assert len(asked) == 1
