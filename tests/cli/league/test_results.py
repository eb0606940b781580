"""Tables of results, and the formats for spreadsheets and chats."""

import csv
import io

import pytest
import time_machine

from wordle_cli import League

ROUNDS = {
    "2026-03-01": {"Ada": 1, "bo": 3, "Cy": "lost", "Gone": 3},
    "2026-03-02": {"Ada": "lost", "bo": 3, "Cy": "unfinished"},
    "2026-03-03": {"Ada": "unfinished", "bo": 2},  # Still open.
}


@pytest.fixture(autouse=True)
def league(wordle, play):
    """Every round has three attempts at APPLE."""
    play("add-word apple 3", "register Ada bo Cy Di Gone")
    for day, players in ROUNDS.items():
        lines = ["START_NEW_WORDLE --any-word"]
        for name, how in players.items():
            misses = {"lost": 3, "unfinished": 1}.get(how) or how - 1
            lines += [f"GUESS {name} maple"] * misses + [f"GUESS {name} apple"] * isinstance(
                how, int
            )
        with time_machine.travel(f"{day} 12:00"):
            wordle("run", "-", stdin="\n".join(lines))
    play("remove-player Gone")


@pytest.fixture
def rows(wordle):
    return lambda line: [
        tuple(row.values()) for row in wordle(*line.split(), "--json").json["rows"]
    ]


def test_everyone_is_shown_and_a_loss_counts_one_more_than_allowed(rows):
    assert rows("results") == [
        # rank, player, played, won, average, score, missed, streak
        (1, "bo", 3, 3, 2.67, 3.5, 0, 3),
        (2, "Ada", 2, 1, 2.5, 3, 0, 0),
        (3, "Gone", 1, 1, 3, 1, 1, 0),
        (4, "Cy", 2, 0, 4, 0, 0, 0),
        (None, "Di", 0, 0, None, 0, 2, 0),
    ]


def test_missed_and_streak_follow_a_player_into_the_period(play, rows):
    def figures(options=""):
        return {row[1]: row[-2:] for row in rows(f"results {options}") if row[1] in ("bo", "Di")}

    play("start --any-word", "guess Di apple", "guess bo maple")
    assert figures() == {"bo": (0, 3), "Di": (3, 1)}  # An open round harms nobody.
    play("cancel-round", "start --any-word", "guess Di apple", "end")
    assert figures() == {"bo": (1, 0), "Di": (3, 1)}  # Nor does a cancelled one.
    assert figures("--round 5") == {"bo": (1, 0), "Di": (0, 1)}
    assert figures("--round 3") == {"bo": (0, 3), "Di": (1, 0)}
    assert figures("--month 2025-01") == {"bo": (0, 0), "Di": (0, 0)}


@pytest.mark.parametrize("command", ["results", "scorecard", "history", "history --daily"])
def test_a_month_is_short_for_its_first_and_last_days(play, command):
    with time_machine.travel("2026-04-30 12:00"):
        march = play(f"{command} --since 2026-03-01 --until 2026-03-31")
        assert play(f"{command} --month 2026-03") == play(f"{command} --month last") == march
        assert play(f"{command} --month 2026-02") != march


@pytest.mark.parametrize(
    ("month", "days"),
    [("LAST", ["2026-12-01", "2026-12-31"]), ("2024-02", ["2024-02-01", "2024-02-29"])],
)
def test_a_month_in_a_script(wordle, month, days):
    with time_machine.travel("2027-01-15 12:00"):
        reply = wordle("run", "-", "--json", stdin=f"SCORECARD --month {month}").json
    assert [reply["since"], reply["until"]] == days


@pytest.mark.parametrize("month", ["2026-13", "0000-01", "March", "last --since 2026-03-01"])
def test_a_month_that_makes_no_sense_is_a_usage_error(wordle, month):
    status, _, err = wordle("results", "--month", *month.split())
    assert (status, "--month" in err) == (2, True)


def test_the_library_takes_a_month_and_gives_missed_and_streak(session):
    league = League.open(session)
    rows = league.results(month="2026-03")
    assert [(row.missed, row.streak) for row in rows[:3]] == [(0, 3), (0, 0), (1, 0)]
    assert league.scorecard(month="2026-03") == league.scorecard(all_time=True)
    assert list(league.history(month="2026-02")) == []
    with pytest.raises(ValueError, match="YYYY-MM"):
        league.history(month="March")
    with pytest.raises(TypeError, match="month"):
        league.history(month=3)


def test_chat_has_a_title_and_a_short_line_for_each_row(play):
    play("rename-player Ada '@every_one *'")
    assert play("results --month 2026-03 --format chat").splitlines() == [
        "Wordle: March 2026, by score",
        "🥇 bo 3.5 (avg 2.67, 3 played), streak 3",
        "🥈 @\u200bevery_one * 3 (avg 2.5, 2 played)",
        "🥉 Gone 1 (avg 3, 1 played), 1 missed",
        "4th Cy 0 (avg 4, 2 played)",
        "Di 0 (0 played), 2 missed",
    ]
    assert "\\@\u200bevery" in play("results --format markdown")
    assert play("results --by round --round 2 --format chat").splitlines() == [
        "Wordle: Round 2, by round",
        "Round 2 2026-03-02 APPLE (avg 3.67, 3 played, 1 won)",
    ]
    assert play("scorecard --round 2 --format chat") == "Wordle: Round 2\n🥇 bo 1\n"
    assert play("scorecard --month 2025-01 --format chat").endswith("\nNothing to show yet.\n")
    assert play("history --since 2026-03-02 --format chat").splitlines() == [
        "Wordle: From 2026-03-02 to now, past rounds",
        "Round 2 2026-03-02 APPLE (won by bo)",
    ]
    assert play("stats bo --format chat") == play("stats bo")


@pytest.mark.parametrize(
    ("options", "ranks"),
    [
        ("--rank-by average", "1 Ada, 2 bo, 3 Gone, 4 Cy, None Di"),
        ("--min-played 3", "1 bo, None Ada, None Cy, None Di, None Gone"),
        ("--min-played 0", "1 bo, 2 Ada, 3 Gone, 4 Cy, None Di"),
        ("--round 1", "1 Ada, 2 bo, 2 Gone, 4 Cy, None Di"),
        ("--since 2026-03-02 --until 2026-03-02", "1 bo, 2 Ada, 2 Cy, None Di"),
    ],
)
def test_ranks(rows, options, ranks):
    assert ", ".join(f"{rank} {name}" for rank, name, *_ in rows(f"results {options}")) == ranks


def test_by_round_and_by_board_keep_the_open_answer_back(rows):
    assert rows("results --by round --since 2026-03-02") == [
        (2, "2026-03-02", "APPLE", 3, 1, 3.67),
        (3, "2026-03-03", None, 1, 1, 2),
    ]
    assert [row[2:] for row in rows("results --by board --since 2026-03-02")] == [
        ("APPLE", "Ada", "lost", 3, 0),
        ("APPLE", "bo", "won", 3, 1),
        ("APPLE", "Cy", "lost", 1, 0),
        (None, "Ada", "playing", 1, 0),
        (None, "bo", "won", 2, 1.5),
    ]


def test_the_other_reports_take_a_round_or_a_season(wordle, play):
    assert play("scorecard --round 2") == "1 - bo - Score = 1\n"
    assert play("history --since 2026-03-02") == "2 - 2026-03-02 - APPLE - bo\n"
    assert play("history --until 2026-03-01") == "1 - 2026-03-01 - APPLE - Ada, bo, Gone\n"
    assert wordle("results", "--round", 4).err.startswith("Unknown round\n")


def test_a_terminal_shows_the_last_seven_rounds_at_a_glance(play):
    assert "1 X ?" in play("results --format rich")
    play(*["start --word apple", "guess Di apple"] * 5, "start")
    assert " 3 2 - - - - -\n" in play("results --format rich")


def test_the_scorecards_titles(play):
    assert play("scorecard --format rich").startswith("This round\n")
    assert play("scorecard all-time --format rich").startswith("All time\n")


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("results", "rows"),
        ("results --by round", "rows"),
        ("results --by board", "rows"),
        ("scorecard", "rows"),
        ("status", "players"),
        ("history", "rounds"),
        ("words", "words"),
    ],
)
def test_csv_markdown_and_chat_have_the_table_alone(wordle, play, line, key):
    objects = wordle(*line.split(), "--json").json[key]
    heading, *records = csv.reader(io.StringIO(play(f"{line} --format csv")))
    assert (heading, len(records)) == (list(objects[0]), len(objects))
    if line != "status":  # It has a message of its own.
        assert len(play(f"{line} --format chat").splitlines()) == len(objects) + 1
    table = play(f"{line} --format markdown").splitlines()
    assert len(table) == len(objects) + 2
    assert len({(len(row), row[0], row[-1]) for row in table}) == 1


def test_an_empty_table_keeps_its_heading_and_other_commands_print_as_plain(play):
    assert play("scorecard --since 2027-01-01 --format csv") == "rank,player,score\n"
    assert play("stats bo --format csv") == play("stats bo --format markdown") == play("stats bo")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_csv_defuses_a_formula(wordle, play, name):
    wordle("rename-player", "--", "Ada", name)
    assert f"\n1,'{name},1,1,1,3,0,1\n" in play("results --round 1 --format csv")
    assert f',"\'{name}, bo, Gone"\n' in play("history --format csv")


def test_markdown_keeps_names_as_text_and_pads_by_their_width(wordle, play):
    wordle("rename-player", "Ada", "*a|b* <i>")
    wordle("rename-player", "bo", "李雷")
    assert play("scorecard --round 1 --format markdown").splitlines() == [
        r"| Rank | Player         | Score |",
        r"| ---: | -------------- | ----: |",
        r"|    1 | \*a\|b\* \<i\> |     3 |",
        r"|    2 | Gone           |     1 |",
        r"|    2 | 李雷           |     1 |",
    ]


@pytest.mark.parametrize(
    "line", ["status", "scorecard", "history", "results", "words", "stats Ada"]
)
def test_a_report_on_a_missing_session_says_so(wordle, tmp_path, line):
    missing = tmp_path / "tpyo.json"
    assert (
        f"There is no session file at {missing}" in wordle(*line.split(), "--session", missing).err
    )
    assert wordle(*line.split()).err == ""


def test_only_a_terminal_leaves_out_a_column_of_unknown_answers(wordle):
    line = "tally", "-", "--by", "round", "--format"
    shown = [wordle(*line, it, stdin="Ada: Wordle 1,500 3/6").out for it in ("markdown", "rich")]
    assert ["Answer" in text for text in shown] == [True, False]
