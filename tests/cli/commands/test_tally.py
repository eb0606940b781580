"""A league table from a group chat."""

import json
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import time_machine

ROOT = Path(__file__).parents[3]
CHATS = ROOT / "tests" / "readers" / "chats"
ANDROID = CHATS / "android.txt"
MANUAL = (ROOT / "docs" / "chats.md").read_text(encoding="utf-8").splitlines()
WRONG_GRID = "Its heading says 2/6, but its grid has 5 rows."


@pytest.fixture(autouse=True)
def christmas():
    with time_machine.travel("2026-12-25 12:00"):
        yield


def rows(outcome):
    return [tuple(row.values()) for row in outcome.json["rows"]]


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
        ("names.txt --min-played 2", [(None, "Ada", 1, 1, 5, 1.2)]),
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
    }


@pytest.mark.parametrize("format", ["plain", "json", "csv", "markdown"])
def test_the_summary_is_on_stderr(wordle, format):
    status, out, err = wordle("tally", ANDROID, "--format", format)
    assert (status, "Counted" in out, "Mary Ann" in out) == (0, False, True)
    assert err == (
        "Counted 5 shares of the Times' puzzle. Passed over 1 repeat, and skipped 1.\n"
        f"Skipped: Line 40: {WRONG_GRID}\n"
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
        "3 shares of the wordle-cli daily: see --game daily"
        in wordle("tally", CHATS / "names.txt").err
    )


@pytest.mark.parametrize(
    ("chat", "options", "cause"),
    [
        ("", [], "stdin has no share of the Times' puzzle. A message with one looks like"),
        (
            "Ada: Wordle 9 2/6",
            ["--game", "daily"],
            "1 share of the Times' puzzle: see --game times",
        ),
        ("\nwordle-cli #9 2/6", [], "1 skipped. Line 2: It has no author."),
        ('[{"from": "Ada", "text": "Wordle 9 2/6"}]', [], "stdin is JSON"),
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


@pytest.mark.parametrize("line", [line for line in MANUAL if line.startswith("wordle tally")])
def test_the_manuals_examples(play, monkeypatch, line):
    monkeypatch.chdir(ROOT)
    assert "Ada" in play(line.removeprefix("wordle "))


@pytest.mark.skipif(not shutil.which("jq"), reason="needs jq")
def test_the_manuals_line_of_jq(wordle, tmp_path):
    def message(sender, *texts, **more):
        return {"from": sender, "text_entities": [{"text": text} for text in texts], **more}

    export = [
        {"type": "service", "actor": "Ada", "text_entities": []},
        message("Ada", "well\nBo: look\nWordle ", "#1384", " 1/6\n\n🟩🟩🟩🟩🟩"),
        message("Bo", "Wordle 1,384 2/6", forwarded_from="Cy"),
        message("Bo", "Wordle 1,384 X/6"),
    ]
    (tmp_path / "result.json").write_text(json.dumps({"messages": export}))
    [line] = [line for line in MANUAL if line.startswith("jq ")]
    jq = shlex.split(line.removesuffix("| wordle tally -"))
    chat = subprocess.run(jq, cwd=tmp_path, capture_output=True, check=True).stdout
    table = rows(wordle("tally", "-", "--json", stdin=chat))
    assert table == [(1, "Ada", 1, 1, 1, 6), (2, "Bo", 1, 0, 7, 0)]
