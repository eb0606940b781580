"""The library's tally."""

import pickle

import pytest

import wordle_cli
from wordle_cli import tally

CHAT = [("Ada", "Wordle 1,500 3/6"), ("Bo", "Wordle 1,500 4/6"), ("Bo", "Wordle 1,500 5/6")]
SHEET = "Date,Ada,Bo B,Mean\n2025-07-29,2,5,3.5\n"


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text(SHEET)
    return path


def test_it_takes_paths_and_messages_together(sheet):
    columns = {"player": ["Ada", 3]}
    report = tally(iter(CHAT), sheet, str(sheet), aliases={"Bo B": "Bo"}, columns=columns)
    assert [(row.player, row.played) for row in report.rows] == [("Ada", 2), ("Bo", 2)]
    assert (report.shares, report.repeats, report.conflicts[0].file) == (4, 3, "source 1")


def same(result, data):
    if isinstance(data, dict):
        return all(same(getattr(result, key), value) for key, value in data.items())
    if isinstance(data, list):
        return all(same(*pair) for pair in zip(result, data, strict=True))
    return result == data or str(result) == data or float(result) == data


@pytest.mark.parametrize("by", ["player", "round", "board"])
def test_its_attributes_are_the_commands_json_keys(wordle, by):
    chat = [*CHAT, ("Cy", "Wordle 1,500 9/6")]
    lines = "\n".join(map(": ".join, chat))
    report = tally(chat, by=by)
    assert same(report, wordle("tally", "-", "--by", by, "--json", stdin=lines).json)
    parts = report, report.rows[0], *report.skipped, *report.conflicts, report.conflicts[0].counted
    assert {type(it).__name__ for it in parts} <= set(wordle_cli.__all__)


def test_a_file_that_cannot_be_opened_raises_oserror(tmp_path):
    with pytest.raises(FileNotFoundError):
        tally(tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("content", "options", "advice"),
    [
        (SHEET.encode(), {}, "columns={'player': 'COLUMN'}"),
        (b"Zo\xeb: Wordle 9 2/6", {}, "encoding='cp1252'"),
        (b"Ada: Wordle 9 2/6", {"game": "daily"}, "game='times'"),
        (b"Ada: hello", {}, "has no share"),
    ],
)
def test_a_file_that_cannot_be_used_raises_valueerror_that_advises_arguments(
    sheet, content, options, advice
):
    sheet.write_bytes(content)
    with pytest.raises(ValueError, match=r"scores\.csv") as caught:
        tally(sheet, **options)
    assert (advice in str(caught.value), "--" in str(caught.value)) == (True, False)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    ("sources", "options", "error"),
    [
        ([], {}, TypeError),
        ([3], {}, TypeError),
        ([("Ada", "Wordle 9 2/6")], {}, TypeError),
        ([[("Ada", None)]], {}, TypeError),
        ([CHAT], {"aliases": ["Ada=Bo"]}, TypeError),
        ([CHAT], {"aliases": {"Ada": 1}}, TypeError),
        ([CHAT], {"columns": {"name": True}}, TypeError),
        ([CHAT], {"sheets": [1]}, TypeError),
        ([CHAT], {"sheets": "April"}, ValueError),
        ([CHAT], {"colour": "red"}, TypeError),
        ([CHAT], {"columns": {"word": 1}}, ValueError),
        ([CHAT], {"aliases": {"Ada": ""}}, ValueError),
        ([CHAT], {"game": "chess"}, ValueError),
        ([CHAT], {"encoding": "runes"}, ValueError),
    ],
)
def test_bad_arguments(sources, options, error):
    with pytest.raises(error):
        tally(*sources, **options)
