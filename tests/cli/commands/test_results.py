"""Tables of results, and the formats for spreadsheets and chats."""

import csv
import io

import pytest
import time_machine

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
        # rank, player, played, won, average, score
        (1, "bo", 3, 3, 2.67, 3.5),
        (2, "Ada", 2, 1, 2.5, 3),
        (3, "Gone", 1, 1, 3, 1),
        (4, "Cy", 2, 0, 4, 0),
        (None, "Di", 0, 0, None, 0),
    ]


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
    play(*["start"] * 5)
    assert " 3 2 - - - - - " in play("results --format rich")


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
def test_csv_and_markdown_are_the_table_alone(wordle, play, line, key):
    objects = wordle(*line.split(), "--json").json[key]
    heading, *records = csv.reader(io.StringIO(play(f"{line} --format csv")))
    assert (heading, len(records)) == (list(objects[0]), len(objects))
    table = play(f"{line} --format markdown").splitlines()
    assert len(table) == len(objects) + 2
    assert len({(len(row), row[0], row[-1]) for row in table}) == 1


def test_an_empty_table_keeps_its_heading_and_other_commands_print_as_plain(play):
    assert play("scorecard --since 2027-01-01 --format csv") == "rank,player,score\n"
    assert play("stats bo --format csv") == play("stats bo --format markdown") == play("stats bo")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_csv_defuses_a_formula(wordle, play, name):
    wordle("rename-player", "--", "Ada", name)
    assert f"\n1,'{name},1,1,1,3\n" in play("results --round 1 --format csv")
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
