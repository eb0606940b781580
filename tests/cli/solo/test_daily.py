"""The daily through the command: clocks, streaks, sharing, and guesses from stdin.

The first answers are UNCUT, ETHER, INPUT, FENCE and MACAW, from 2026-01-01.
"""

import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
import time_machine
from processes import finished, outcome, started

from wordle_cli.library.session import FileSession


@pytest.fixture(autouse=True)
def clock():
    """Starts at noon on the day of puzzle 1. Call it to move to a local time in any zone."""
    with time_machine.travel(datetime(2026, 1, 1, 12, tzinfo=ZoneInfo("UTC"))) as traveller:
        yield lambda moment, zone="UTC": traveller.move_to(
            datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone))
        )


def record(wordle):
    stats = wordle("stats", "--json").json
    return {key: stats[key] for key in ("played", "won", "current_streak", "max_streak")}


def words(board):
    return [guess["word"] for guess in board["guesses"]]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't change a process's zone")
@pytest.mark.parametrize(
    ("moment", "zone", "puzzle"),
    [
        ("2026-01-01 23:30", "America/Chicago", 1),
        ("2026-03-29 23:30", "Europe/Berlin", 88),  # The clocks went forward that morning.
        ("2026-03-30 00:30", "Europe/Berlin", 89),
        ("2026-10-25 23:30", "Europe/Berlin", 298),  # They went back.
        ("2026-10-26 00:30", "Europe/Berlin", 299),
    ],
)
def test_the_puzzle_follows_the_local_date(wordle, clock, moment, zone, puzzle):
    clock(moment, zone)
    board = wordle("--json").json
    assert (board["puzzle"], board["date"]) == (puzzle, moment[:10])


def test_a_date_past_the_last_answer_has_a_puzzle(wordle, clock):
    clock("2032-01-28 12:00")
    assert wordle("daily", "uncut") == (0, "C C C C C\n", "")
    assert wordle("share").out.startswith("wordle-cli #2219 1/6\n")


def test_a_game_played_across_midnight_counts_for_its_own_date(wordle, clock, monkeypatch):
    change = FileSession.transaction

    def change_after_midnight(session):
        clock("2026-01-02 00:01")
        return change(session)

    clock("2026-01-01 23:59")
    monkeypatch.setattr(FileSession, "transaction", change_after_midnight)
    last = wordle("daily", "--json", stdin="crane\nuncut\n").objects[-1]
    assert (last["puzzle"], last["status"]) == (1, "won")
    today = wordle("board", "--json").json
    assert (today["puzzle"], today["guesses"]) == (2, [])
    assert record(wordle) == {"played": 1, "won": 1, "current_streak": 1, "max_streak": 1}


def test_an_unfinished_game_is_a_loss_from_the_next_day_until_it_is_won(wordle, clock):
    wordle("daily", "crane")
    assert record(wordle) == {"played": 0, "won": 0, "current_streak": 0, "max_streak": 0}
    clock("2026-01-02 12:00")
    assert record(wordle) == {"played": 1, "won": 0, "current_streak": 0, "max_streak": 0}
    wordle("daily", "uncut", "--date", "2026-01-01")
    assert record(wordle) == {"played": 1, "won": 1, "current_streak": 1, "max_streak": 1}


def test_a_skipped_day_ends_a_streak_and_the_archive_does_not_mend_it(wordle, clock):
    for day, answer in enumerate(["uncut", "ether", "input"], 1):
        clock(f"2026-01-0{day} 12:00")
        wordle("daily", answer)
    assert record(wordle) == {"played": 3, "won": 3, "current_streak": 3, "max_streak": 3}

    clock("2026-01-05 12:00")
    wordle("daily", "macaw")
    assert record(wordle) == {"played": 4, "won": 4, "current_streak": 1, "max_streak": 3}

    assert wordle("daily", "fence", "--date", "2026-01-04").out == "C C C C C\n"
    assert record(wordle) == {"played": 4, "won": 4, "current_streak": 1, "max_streak": 3}


@pytest.mark.parametrize("day", ["2025-12-31", "2026-01-02"])
def test_there_is_no_puzzle_before_the_first_or_after_today(wordle, day):
    status, out, err = wordle("daily", "crane", "--date", day)
    assert (status, out, err.splitlines()[0]) == (1, "", "No such puzzle")


def test_six_misses_tell_the_answer_and_share_as_x(wordle):
    wordle("daily", stdin="crane\n" * 5)
    assert wordle("daily", "crane").out == "P I I P I\n" * 6 + "Word of the day = UNCUT\n"
    assert wordle("share").out == "wordle-cli #1 X/6\n" + "🟨⬛⬛🟨⬛\n" * 6


def test_a_win_on_the_last_attempt_is_a_win(wordle):
    wordle("daily", stdin="crane\n" * 5 + "uncut\n")
    assert wordle("share").out.startswith("wordle-cli #1 6/6\n")


@pytest.mark.parametrize("typed", ["UNCUT", "uncut", "Uncut"])
def test_a_win_is_a_win_in_any_case(wordle, typed):
    assert wordle("daily", typed, "--json").json["status"] == "won"


def test_resuming_gives_no_extra_turn(wordle):
    for _ in range(3):
        wordle(stdin="crane\ncrane\n")
    status, _, err = wordle("daily", "uncut")
    assert (status, err.splitlines()[0]) == (1, "Out of chances")
    assert words(wordle("board", "--json").json) == ["CRANE"] * 6


def test_hard_mode_cannot_be_switched_on_in_mid_game(wordle):
    wordle("daily", "crane")
    status, _, err = wordle("daily", "uncut", "--hard")
    assert (status, err.splitlines()[0]) == (1, "Already started")
    assert words(wordle("board", "--json").json) == ["CRANE"]


def test_hard_mode_stays_on_without_its_flag(wordle):
    wordle("--hard", stdin="crane")
    assert wordle("daily", "flood").err.splitlines()[0] == "Hard mode: guess must contain C"
    wordle("daily", "uncut")
    assert wordle("share").out == "wordle-cli #1 2/6*\n🟨⬛⬛🟨⬛\n🟩🟩🟩🟩🟩\n"


def test_the_player_is_the_flag_else_the_variable_else_the_login(wordle, monkeypatch):
    monkeypatch.setenv("LOGNAME", "robin")
    assert wordle("--player", "Ada", "--json").json["player"] == "Ada"
    assert wordle("--json").json["player"] == "Pat"
    monkeypatch.delenv("WORDLE_PLAYER")
    assert wordle("--json").json["player"] == "robin"


def test_each_player_has_their_own_game_and_the_league_sees_none(wordle):
    wordle("register", "Ada")
    wordle("daily", "uncut", "--player", "Ada")
    assert wordle("board", "ada", "--daily").out == "C C C C C\n"
    assert wordle("board").out == ""
    assert wordle("scorecard", "all-time").out == "---\n"
    assert wordle("stats", "Ada", "--json").json["played"] == 0


@pytest.mark.parametrize("format", ["plain", "rich"])
def test_share_falls_back_on_ascii_where_there_are_no_emoji(wordle, monkeypatch, format):
    wordle("daily", stdin="crane\nuncut\n")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    status, out, err = finished("share", "--date", "2026-01-01", "--format", format)
    assert (status, err) == (0, "")
    assert "wordle-cli #1 2/6\n+..+.\n#####\n" in out


def test_guesses_from_stdin_go_on_past_blank_lines_and_refusals(wordle):
    assert wordle(stdin="crane\r\n\nzzzzz\n  uncut ") == (
        0,
        "P I I P I\nP I I P I\nC C C C C\n",
        "Incorrect word\nZZZZZ is not in the dictionary.\n",
    )


def test_with_nothing_on_stdin_it_shows_the_board(wordle):
    wordle("daily", "crane")
    assert wordle() == (0, "P I I P I\n", "")


def test_play_answers_each_line_of_stdin(wordle):
    wordle("add-word", "apple", 4)
    wordle("register", "Ada")
    wordle("start", "--any-word")
    played = wordle("play", "Ada", "--json", stdin="maple\nfly\napple\napple\n")
    replies = [reply.get("status") or reply["error"]["code"] for reply in played.objects]
    assert (played.status, replies) == (0, ["playing", "incorrect_word", "won", "already_played"])


def test_play_stops_when_its_round_closes_and_spends_nothing_on_the_next(wordle):
    wordle("add-word", "apple", 4)
    wordle("register", "Ada")
    wordle("start", "--any-word")
    with started("play", "Ada") as game:
        print("maple", file=game.stdin, flush=True)
        assert game.stdout.readline() == "I P C C C\n"
        wordle("start")
        status, out, err = outcome(game, "apple\n")
    assert (status, out, err.splitlines()[0]) == (1, "", "No round in progress")
    assert wordle("board", "Ada", "--json").json["attempts_left"] == 4


def test_a_guess_with_a_stray_byte_is_only_an_incorrect_word(wordle):
    refusal, board = wordle("daily", "--json", stdin=b"caf\xe9s\ncrane\n").objects
    assert refusal["error"]["code"] == "incorrect_word"
    assert board["attempts_left"] == 5


def test_a_mistyped_subcommand_after_a_daily_flag_costs_no_attempt(wordle, session):
    assert wordle("--player", "Ron", "score").status == 2
    assert not session.exists()
