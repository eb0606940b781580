"""Ordinary mistakes and odd names give fair results, and advice that is safe to paste."""

import shlex

import pytest
import time_machine

from wordle_cli import League, Refusal
from wordle_cli.cli.app import App

IMPORT = "import-stats --played 1 --wins 1,0,0,0,0,0 --streak 1 --max-streak 1"


@pytest.fixture(autouse=True)
def league(play):
    with time_machine.travel("2026-03-04 12:00"):  # A Wednesday.
        play("add-word apple 4", "register Ada Bo", "start --any-word", "guess Ada apple")
        yield


def test_a_round_that_nobody_played_is_not_missed_and_nor_is_an_open_one(wordle, play):
    play("start", "start", "guess Ada apple", "start", "guess Bo apple")
    ada = wordle("results", "--json").json["rows"][0]
    assert (ada["streak"], ada["missed"]) == (2, 0)
    assert "Latest won in 1; won in 1." in play("results --format spoken")
    assert "Current streak = 2" in play("stats Ada")


def test_rounds_before_a_player_joined_are_not_shown_as_missed(play):
    play("guess Bo apple", "register Cy", "start", "guess Ada apple", "guess Bo apple")
    assert "missed" not in play("guess Cy apple", "results --format spoken")


def test_missed_rounds_can_count_in_the_average(wordle, play):
    play("guess Bo apple", "start --any-word", "guess Bo maple", "guess Bo apple", "end")
    rows = wordle("results", "--rank-by", "average", "--missed", 8, "--json").json["rows"]
    assert [(it["player"], it["played"], it["average"]) for it in rows] == [
        ("Bo", 2, 1.5),
        ("Ada", 1, 4.5),
    ]


@pytest.mark.parametrize(
    ("options", "rounds"),
    [
        ("--week this", [2, 3, 4]),
        ("--week last", [1]),
        ("--month this", [1, 2, 3, 4]),
        ("--since yesterday", [2, 3, 4]),
        ("--since today --until today", [3, 4]),
        ("--round last", [3]),
    ],
)
def test_periods_have_everyday_names(wordle, play, options, rounds):
    with time_machine.travel("2026-03-09 12:00"):  # The next Monday.
        play("start")
    with time_machine.travel("2026-03-10 12:00"):
        play("start", "start", "start", "cancel-round", "reopen-round")
        rows = wordle("results", "--by", "round", *options.split(), "--json").json["rows"]
    assert [row["round"] for row in rows] == rounds


def test_the_last_round_is_named_by_its_number(wordle, play):
    assert wordle("scorecard", "--round", "last").status == 1
    play("start")
    assert wordle("scorecard", "--round", "last", "--json").json["round"] == 1
    assert play("share Ada --round last").startswith("wordle-cli round 1 ")


@pytest.mark.parametrize(("reply", "status", "round"), [("y\n", 0, 2), ("\n", 1, 1)])
def test_a_terminal_asks_before_start_ends_todays_games(
    wordle, play, monkeypatch, reply, status, round
):
    play("guess Bo maple")
    monkeypatch.setattr(App, "can_ask", True)
    assert wordle("start", "--once-a-day")[::2] == (0, "")
    outcome = wordle("start", stdin=reply)
    assert (outcome.status, "has 1 game in progress. Close it?" in outcome.err) == (status, True)
    assert wordle("status", "--json").json["round"] == round


def test_a_script_and_the_next_day_are_not_asked(wordle, play, monkeypatch):
    play("guess Bo maple")
    monkeypatch.setattr(App, "can_ask", True)
    assert wordle("run", "-", stdin="START_NEW_WORDLE --any-word\nGUESS Bo maple")[::2] == (0, "")
    with time_machine.travel("2026-03-05 12:00"):
        assert wordle("start").status == 0


@pytest.mark.parametrize(
    ("name", "twin"), [("Işık", "IŞIK"), ("İpek", "ipek"), ("Cy", "Cy\u200b"), ("Cy", "Ｃｙ")]
)
def test_names_that_look_alike_are_one_player(wordle, name, twin):
    assert [wordle("register", it).status for it in (name, twin)] == [0, 1]
    assert wordle("guess", twin, "apple", "--json").json["player"] == name


def test_a_saved_session_with_two_such_players_keeps_both(wordle, play, session):
    play("rename-player Ada Işık")
    session.write_text(session.read_text().replace('"Bo"', '"IŞIK"'), encoding="utf-8")
    assert (play("board Işık"), play("board IŞIK")) == ("C C C C C\n", "")


def test_erase_says_that_dailies_remain_and_how_to_delete_them(wordle, play, session):
    play("daily xylyl --player Ada", f"{IMPORT} --player Ada")
    tip = next(
        it for it in wordle("remove-player", "Ada", "--erase").err.splitlines() if "too" in it
    )
    assert wordle(*shlex.split(tip.partition("wordle ")[2]), "--json").json["games_erased"] == 1
    assert "Ada" not in session.read_text()
    assert wordle("remove-player", "Bo", "--daily").status == 2


def test_a_merge_of_two_imported_records_is_refused(wordle, play):
    play(f"{IMPORT} --player Old", f"{IMPORT} --player New")
    assert wordle("rename-player", "Old", "New", "--daily", "--merge").err.startswith(
        "Both imported"
    )


@pytest.mark.parametrize("how", ["--player", "variable", "shared file"])
def test_no_tip_offers_another_players_games(wordle, play, session, monkeypatch, how):
    play("daily xylyl")
    monkeypatch.delenv("WORDLE_PLAYER")
    monkeypatch.setenv("WORDLE_PLAYER" if how == "variable" else "LOGNAME", "Cy")
    session.chmod(0o660 if how == "shared file" else 0o600)
    err = wordle("daily", "xylyl", *["--player", "Cy"] * (how == "--player")).err
    assert ("Cy is new here" in err, "--merge" in err) == (True, False)


@pytest.mark.parametrize(
    "line", ["guess Cy apple", "start --word zebra", "nudge --practice", "play", "tabel"]
)
def test_advice_repeats_the_session_that_was_typed(wordle, session, monkeypatch, line):
    monkeypatch.chdir(session.parent)
    monkeypatch.delenv("WORDLE_PLAYER")
    err = wordle("--session", "session.json", *line.split()).err
    commands = [it for it in err.split("`") if it.startswith("wordle ")]
    assert commands
    assert all(command.endswith(" --session session.json") for command in commands)


def test_advice_repeats_the_player_that_was_typed(wordle):
    assert "`wordle practice --player Cy`" in wordle("board", "--practice", "--player", "Cy").err


@pytest.mark.parametrize("format", ["chat", "markdown"])
def test_no_name_or_meaning_can_notify_anyone(wordle, play, format):
    play("rename-player Ada '<!channel>'", "add-word apple 4 --meaning 'hi @everyone'")
    for line in (
        "start --show-meaning",
        "status",
        "end",
        "history",
        "results",
        "board @here",
        "stats --player <!channel>",
    ):
        text = "".join(wordle(*line.split(), "--format", format)[1:])
        assert not any(mention in text for mention in ("@everyone", "@here", "<!")), line


@pytest.mark.parametrize("name", ["1. Cy", "- Cy", "* Cy"])
def test_no_chat_line_starts_like_a_list(wordle, play, name):
    wordle("register", "--", name)
    assert f"\n\u200b{name} " in play("results --format chat")


def test_a_line_that_starts_with_a_verb_is_never_taken_for_a_reply(wordle):
    status, _, err = wordle("run", "-", stdin="REMOVE_PLAYER Bo - left - 2 used")
    assert (status, err.startswith("Line 1: REMOVE_PLAYER")) == (2, True)


def test_an_error_describes_the_moment_when_it_was_raised():
    league, errors = League(), []
    league.add_word("apple", 4)
    league.start()
    for call in (lambda: league.start(word="cat"), lambda: league.guess("Cy", "apple")):
        with pytest.raises(Refusal) as caught:
            call()
        errors.append(caught.value)
    league.add_word("cat", 4)
    league.register("Cy")
    assert [it.detail for it in errors] == [
        "CAT is not in the dictionary.",
        '"Cy" is not registered.',
    ]


def test_a_mistyped_word_names_the_nearest(wordle, play):
    play("import-words --builtin")
    assert "Did you mean APPLE?" in wordle("start", "--word", "aplle").err


def test_a_word_of_endless_accents_is_refused_before_it_is_normalized(monkeypatch):
    monkeypatch.setattr("wordle_cli.domain.alphabet.unicodedata", None)
    with pytest.raises(Refusal, match="Invalid word"):
        League().add_word("a" + "\u0301\u0316" * 25_000, 4)


def test_play_takes_your_chosen_name_but_not_your_login(wordle, monkeypatch):
    monkeypatch.setenv("WORDLE_PLAYER", "Bo")
    assert wordle("play", stdin="maple").out == "I P C C C\n"
    monkeypatch.delenv("WORDLE_PLAYER")
    monkeypatch.setenv("LOGNAME", "Bo")
    assert wordle("play", stdin="maple").status == 2


@pytest.mark.parametrize("command", ["share", "analyze"])
def test_a_game_that_is_not_started_points_to_the_last_one(wordle, play, command):
    play("daily uncut --puzzle 1", "start")
    assert "add --date 2026-01-01." in wordle(command).err
    assert "add --round 1." in wordle(command, "Ada").err


def test_one_archive_game_makes_no_missed_days(play):
    assert "missed" not in play("daily uncut --puzzle 1", "history --daily --format spoken")


def test_a_game_on_a_class_list_offers_no_post(play):
    assert "Post on X" not in play("end", "practice apple --own-words --format spoken")
