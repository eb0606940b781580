"""Carrying over statistics. The answers from 2026-01-01 are UNCUT, ETHER, INPUT and FENCE."""

import pytest
import time_machine

IMPORT = "import-stats --played 10 --wins 0,1,4,3,1,0 --streak 5 --max-streak 6"


@pytest.fixture(autouse=True)
def go_to():
    with time_machine.travel("2026-01-02 12:00") as traveller:
        yield lambda day: traveller.move_to(f"2026-01-{day:02} 12:00")


@pytest.fixture
def record(wordle):
    def call(*flags):
        stats = wordle("stats", *flags, "--json").json
        return tuple(stats[key] for key in ("played", "won", "current_streak", "max_streak"))

    return call


def test_the_streak_continues_into_the_day_of_the_import(play, record, go_to):
    play(IMPORT)
    assert record() == (10, 9, 5, 6)
    play("daily ether")
    go_to(3)
    play("daily input")
    assert record() == (12, 11, 7, 7)


def test_the_figures_go_before_the_first_counted_daily(play, record, go_to):
    play("daily uncut --date yesterday", "daily ether")  # The first is an archive game.
    go_to(3)
    play("daily input", IMPORT)
    assert record() == (12, 11, 7, 7)


def test_a_missed_day_ends_the_streak_even_before_the_first_game(play, record, go_to):
    play(IMPORT)
    go_to(3)
    assert record() == (10, 9, 5, 6)  # The day of the import was played elsewhere.
    go_to(4)
    assert record() == (10, 9, 0, 6)


def test_a_second_import_replaces_the_first_and_zero_games_remove_it(play, record):
    play("daily ether", IMPORT)
    play("import-stats --played 2 --wins 0,0,1,0,0,0 --streak 0 --max-streak 1")
    assert record() == (3, 2, 1, 1)
    play("import-stats --played 0")
    assert record() == (1, 1, 1, 1)


def test_it_belongs_to_one_players_dailies_and_follows_a_rename(play, record):
    play(f"{IMPORT} --player Ada", "rename-player Ada Di --daily")
    assert record("--player", "Di")[0] == 10
    assert record()[0] == record("--player", "Di", "--practice")[0] == 0


@pytest.mark.parametrize("format", ["rich", "spoken"])
def test_stats_says_that_it_includes_them(play, format):
    assert "10 games imported" in play(IMPORT, f"stats --format {format}")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("--played 8", "--played"),
        ("--played 100001", "--played"),
        ("--streak 7", "--max-streak"),
        ("--max-streak 10", "--wins"),
        ("--streak 0 --max-streak 0", "--max-streak"),
        ("--wins 1,2,3", "six numbers"),
        ("--streak -1", "whole number"),
    ],
)
def test_figures_that_cannot_be_true_are_a_usage_error(wordle, session, change, named):
    status, _, err = wordle(*IMPORT.split(), *change.split())
    assert (status, named in err, session.exists()) == (2, True, False)


def test_a_script_must_give_every_figure(wordle):
    status, _, err = wordle("import-stats", "--played", 3, stdin="0,0,3,0,0,0\n3\n3\n")
    assert (status, "Missing option '--wins'" in err) == (2, True)


def test_a_person_is_asked_for_what_is_missing(wordle, record, monkeypatch):
    replies = iter(["many", "0 1 4 3 1 0", "6"])
    monkeypatch.setattr("wordle_cli.cli.solo.import_stats.is_terminal", lambda _: True)
    monkeypatch.setattr("wordle_cli.cli.solo.import_stats.ask", lambda _: next(replies))
    status, _, err = wordle("import-stats", "--played", 10, "--streak", 5)
    assert (status, err.count("Try again"), record()) == (0, 1, (10, 9, 5, 6))
