"""A league table from a group chat."""

import csv
import io
from pathlib import Path

import pytest
import time_machine

ROOT = Path(__file__).parents[2]
CHATS = ROOT / "tests" / "readers" / "chats"
ANDROID = CHATS / "android.txt"
APPS = CHATS / "apps"
WRONG_GRID = "Its heading says 2/6, but its grid has 5 rows."


@pytest.fixture(autouse=True)
def christmas():
    with time_machine.travel("2026-12-25 12:00"):
        yield


def rows(outcome):
    """The first six values of each row, which leaves out a player's missed and streak."""
    return [tuple(row.values())[:6] for row in outcome.json["rows"]]


@pytest.mark.parametrize(
    ("line", "table"),
    [
        (
            "android.txt",
            [
                (1, "Ada", 3, 3, 3, 6.5),
                (2, "Mary Ann", 1, 1, 6, 1),
                (3, "+44 7700 900123", 1, 0, 7, 0),
            ],
        ),
        ("iphone.txt", [(1, "Bo", 1, 1, 2, 3), (2, "Ada", 1, 1, 4, 1.5)]),
        ("names.txt --game daily", [(1, "bo", 2, 1, 4.5, 3), (2, "Ada", 1, 1, 3, 2)]),
        (
            "names.txt --game DAILY --rank-by average",
            [(1, "Ada", 1, 1, 3, 2), (2, "bo", 2, 1, 4.5, 3)],
        ),
        (
            "names.txt --game daily --until 2026-12-24",
            [(1, "bo", 1, 1, 2, 3), (None, "Ada", 0, 0, None, 0)],
        ),
        ("names.txt --game times --min-played 2", [(None, "Ada", 1, 1, 5, 1.2)]),
        (
            "android.txt --by round --since 2025-04-03",
            [(1384, "2025-04-03", None, 3, 2, 5.33), (1385, "2025-04-04", None, 1, 1, 4)],
        ),
    ],
)
def test_the_tables(wordle, line, table):
    file, *options = line.split()
    assert rows(wordle("tally", CHATS / file, *options, "--json")) == table


def test_the_object(wordle):
    board = {"player": "Ada", "status": "won", "attempts_used": 2, "score": 3}
    assert wordle("tally", ANDROID, "--by", "board", "--round", 1383, "--json").json == {
        "by": "board",
        "rows": [{"puzzle": 1383, "date": "2025-04-02", "answer": None, **board}],
        "game": "times",
        "shares": 5,
        "repeats": 1,
        "other_game": 0,
        "skipped": [{"line": 40, "cause": WRONG_GRID}],
        "conflicts": [
            {
                "line": 27,
                "player": "Ada",
                "puzzle": 1384,
                "result": "1/6",
                "counted": {"line": 2, "result": "3/6"},
            }
        ],
        "warnings": [],
    }


@pytest.mark.parametrize("format", ["plain", "json", "csv", "markdown", "chat"])
def test_the_summary_is_on_stderr(wordle, format):
    status, out, err = wordle("tally", ANDROID, "--format", format)
    assert (status, "Counted" in out, "Mary Ann" in out) == (0, False, True)
    assert err == (
        "Counted 5 shares of the Times' puzzle. Left out 1 share that repeated a player's game. "
        "Skipped 1 share.\n"
        f"Skipped: Line 40: {WRONG_GRID}\n"
        "Conflict: Line 27: Ada has 1/6 for puzzle 1,384. Line 2 says 3/6, and that one counts.\n"
    )


def test_rich_has_the_summary_and_no_empty_column(wordle):
    _, out, err = wordle("tally", ANDROID, "--format", "rich", "--by", "round")
    assert ("Line 40" in out, "Puzzle" in out, "Answer" in out, err) == (True, True, False, "")


def test_a_loss_in_a_spreadsheet(wordle):
    chat = "=Bo: Wordle 0 X/6".encode("utf-16")
    outcome = wordle("tally", "-", "--by=board", "--format=csv", "--encoding=utf-16", stdin=chat)
    assert outcome.out == (
        "puzzle,date,answer,player,status,attempts_used,score\n0,2021-06-19,,'=Bo,lost,6,0\n"
    )


def test_the_summary_points_to_the_other_game(wordle):
    assert (
        "1 share of the Times' puzzle: see --game times" in wordle("tally", CHATS / "names.txt").err
    )


@pytest.mark.parametrize(
    ("chat", "options", "cause"),
    [
        ("", [], "stdin has no share of the Times' puzzle. A message with one looks like"),
        (
            "Ada: Wordle 9 2/6",
            ["--game", "daily"],
            "Add --game times to count the Times' puzzle",
        ),
        ("\nwordle-cli #9 2/6", [], "1 skipped. Line 2: It has no author."),
        ('[{"from": "Ada", "text": "Wordle 9 2/6"}]', [], "--column name=COLUMN"),
        (
            "Ada: wordle-cli practice 2/6",
            [],
            "Practice games, challenges and leagues' rounds do not",
        ),
        ("name,score,date\nAda,3,07/08/2025", [], "dates are ambiguous"),
    ],
)
def test_a_chat_in_which_nothing_counts_is_bad_input(wordle, chat, options, cause):
    outcome = wordle("tally", "-", *options, "--json", stdin=chat)
    assert (outcome.status, outcome.json["error"]["code"]) == (2, "bad_input")
    assert cause in outcome.json["error"]["detail"]


def test_it_leaves_the_session_alone(wordle, session):
    session.write_text("damaged")
    assert wordle("tally", ANDROID).status == 0
    assert (list(session.parent.iterdir()), session.read_text()) == ([session], "damaged")


def test_several_files_count_once_and_each_skipped_share_names_its_file(wordle):
    telegram, scores = APPS / "telegram.json", APPS / "scores-by-date.csv"
    outcome = wordle("tally", telegram, scores, "-", "--json", stdin="Bo: hello")
    assert rows(outcome) == [(1, "Ines Vale", 2, 2, 2.5, 5), (2, "Zoë", 2, 1, 5.5, 1.5)]
    assert (outcome.json["repeats"], outcome.json["conflicts"]) == (4, [])
    assert outcome.json["skipped"][1] == {
        "file": str(telegram),
        "line": 6,
        "cause": "It has no author.",
    }
    assert f"Skipped: Message 6 of {telegram}: It has no author.\n" in outcome.err
    assert outcome.err.endswith("Warning: stdin has no shares.\n")


def test_a_long_list_of_skipped_shares_is_summarised_except_in_json(wordle):
    outcome = wordle("tally", "-", "--json", stdin="Ada: Wordle 9 2/6" + "\nBo: Wordle 9 8/6" * 99)
    assert len(outcome.json["skipped"]) == 99
    assert outcome.err.count("\n") < 15
    assert "more lines; --json lists them all" in outcome.err


def test_practice_games_and_challenges_are_other_games(wordle):
    headings = ["#9 2/6 (1 nudge)", "challenge UE3F3ZU5 3/6*", "practice X/6 (2 nudges)"]
    chat = "".join(f"Ada: wordle-cli {heading}\n" for heading in headings)
    found = wordle("tally", "-", "--json", stdin=chat).json
    assert (found["shares"], found["other_game"], found["skipped"]) == (1, 2, [])


@pytest.mark.parametrize(
    ("aliases", "played"),
    [
        (["AL=Ada"], {"Ada": 2, "a=b": 1}),
        (["al=ADA"], {"ADA": 2, "a=b": 1}),
        (["a=b=Al", "Al=Ada"], {"Ada": 3}),
        (["Al=Ada", "a=b=Al"], {"Ada": 3}),
        (["Al=Cy", "Cy=Di", "ada=Ada"], {"Di": 2, "Ada": 1, "a=b": 1}),
    ],
)
def test_an_alias_counts_one_name_as_another(wordle, aliases, played):
    chat = "ada: Wordle 1 2/6\nAl: Wordle 1 2/6\nAl: Wordle 2 2/6\na=b: Wordle 3 2/6"
    found = wordle("tally", "-", "--json", *(f"--alias={it}" for it in aliases), stdin=chat).json
    assert ({row["player"]: row["played"] for row in found["rows"]}, found["warnings"]) == (
        played,
        [],
    )


def test_an_alias_for_nobody_gets_a_warning(wordle):
    assert 'Nobody named "Adda" has a share' in wordle("tally", ANDROID, "--alias", "Adda=Ada").err


@pytest.mark.parametrize("aliases", [["Ada"], ["=Ada"], ["Ada="], ["A=B", "A=C"], ["A=B", "B=A"]])
def test_an_alias_that_makes_no_sense_is_a_usage_error(wordle, aliases):
    status, out, err = wordle("tally", ANDROID, *(f"--alias={it}" for it in aliases))
    assert (status, out, "--alias" in err) == (2, "", True)


def test_missed_and_streak_count_shared_puzzles_but_not_todays(wordle):
    games = {
        "Ada": {2010: 3, 2012: 3, 2014: 3},
        "Bo": {2010: 3, 2014: 4, 2015: 2},
        "Cy": {2016: "X"},
    }
    chat = "".join(f"{name}: Wordle {n} {it[n]}/6\n" for name, it in games.items() for n in it)
    found = wordle("tally", "-", "--json", stdin=chat).json
    assert [(row["player"], row["missed"], row["streak"]) for row in found["rows"]] == [
        ("Bo", 1, 2),
        ("Ada", 0, 3),
        ("Cy", 0, 0),
    ]


@pytest.mark.parametrize("game", ["Wordle", "wordle-cli"])
def test_our_own_csv_is_no_formula_in_any_spreadsheet_and_reads_back(wordle, game):
    names = ["=1+1", "x;=1+1", "x; @A1;-2", "a,+b;＝c", "'=Bo", "'Tis; me", "Smith, Ed"]
    chat = "".join(f"{name}: {game} 9 {n}/6\n" for name, n in zip(names, "123456X", strict=True))
    sheet = wordle("tally", "-", "--by=board", "--format=csv", stdin=chat).out
    for delimiter in ",;\t":
        cells = [
            cell for row in csv.reader(io.StringIO(sheet), delimiter=delimiter) for cell in row
        ]
        assert [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))] == []
    assert ",'Tis; me," in sheet
    table = wordle("tally", "-", "--by=board", stdin=chat).out
    assert (wordle("tally", "-", "--by=board", stdin=sheet).out, table.count("\n")) == (table, 7)


def test_a_table_that_is_pasted_back_into_the_chat_holds_no_shares(wordle):
    for by in ("player", "round", "board"):
        table = wordle("tally", ANDROID, "--by", by, "--format", "chat").out
        assert "no share of the Times' puzzle. A" in wordle("tally", "-", stdin=table).err


CHRISTMAS_WEEK = (
    "Ada: Wordle 2010 3/6\nAda: Wordle 2013 4/6\nBo: Wordle 2010 2/6\nBo: Wordle 2015 5/6"
)


@pytest.mark.parametrize(
    ("options", "puzzles"),
    [
        ("--round last", [2013]),
        ("--week this", [2013, 2015]),
        ("--week last", [2010]),
        ("--month this", [2010, 2013, 2015]),
        ("--since today", [2015]),
        ("--until yesterday", [2010, 2013]),
    ],
)
def test_a_period_can_be_named(wordle, options, puzzles):
    found = wordle("tally", "-", "--by=round", "--json", *options.split(), stdin=CHRISTMAS_WEEK)
    assert [row["puzzle"] for row in found.json["rows"]] == puzzles


def test_the_last_round_is_shown_by_its_number_and_is_never_todays(wordle):
    last = ("tally", "-", "--round=last", "--format=chat")
    assert "Puzzle 2013" in wordle(*last, stdin=CHRISTMAS_WEEK).out
    assert "Puzzle 2014" in wordle(*last, stdin="Bo: Wordle 2015 5/6").out


def test_a_missed_puzzle_can_count_in_the_average(wordle):
    found = wordle("tally", "-", "--missed=8", "--rank-by=average", "--json", stdin=CHRISTMAS_WEEK)
    assert rows(found) == [(1, "Ada", 2, 2, 3.5, 3.5), (2, "Bo", 2, 2, 5, 4.2)]


def test_spellings_that_look_the_same_are_one_player(wordle):
    chat = "Ada: Wordle 1 3/6\nＡｄａ: Wordle 2 3/6\nA\u00adda: Wordle 3 3/6"
    assert rows(wordle("tally", "-", "--json", stdin=chat)) == [(1, "Ada", 3, 3, 3, 6)]
