"""Files in the shapes that people really keep, each of which is easy to misread."""

import json
import re
import shlex
from datetime import date
from pathlib import Path

import pytest
from chat_reading import MISS, WIN, games, read

from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.readers.game_list import read_games
from wordle_cli.readers.source import Source
from wordle_cli.readers.word_lists.word_list import WordListReader

FOLDER = Path(__file__).parent / "unclear"
BOTH = "--column player=Ines --column player=Tobias"
FRENCH = "--language fr --column word=Français --column meaning=English"


@pytest.fixture
def run(wordle, monkeypatch):
    monkeypatch.chdir(FOLDER)
    return lambda line: wordle(*shlex.split(line))


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("tally week-column.csv", '2 "Semana" ("1", "1")'),
        ("tally lowest-column.csv", '"Mejor" may be calculated'),
        ("tally day-numbers.csv", "--column date=COLUMN or --column puzzle=COLUMN."),
        ("tally answers-column.csv", '3 "answer" ("BRINE", "TULIP")'),
        ("import-words hash-header.csv --language fr", '1 "#" ("1", "2"); 2 "English"'),
        ("import-words hash-header.xlsx --language fr", '1 "#" ("1", "2"); 2 "English"'),
        ("import-words runs.txt", "add --all-words"),
        ("import-words runs-under-title.csv", "add --all-words"),
        ("progress log.xlsx", "--column answer=COLUMN"),
        ("progress log-extra-columns.csv", "Digits always mean a position"),
    ],
)
def test_it_asks_and_proposes_no_column(run, line, shown):
    status, _, err = run(line)
    assert status == 2
    assert shown in err
    assert set(re.findall(r"--column \w+=(\w*)", err)) == {"COLUMN"}
    assert "heading if the row shown is a header, or its number if it is not" in err


@pytest.mark.parametrize(
    ("line", "shares", "players", "skipped"),
    [
        (f"week-column.csv {BOTH}", 20, 2, 0),
        (f"lowest-column.csv {BOTH}", 20, 2, 0),
        ("away.csv", 7, 3, 2),
        ("dotted-dates.csv", 6, 2, 0),
        ("scores-records.json", 3, 2, 0),
        ("other-game.txt", 1, 1, 2),
    ],
)
def test_a_tally(run, line, shares, players, skipped):
    found = run(f"tally {line} --json").json
    assert found["shares"] == shares
    assert len(found["rows"]) == players
    assert len(found["skipped"]) == skipped


def test_dates_with_dots_have_the_day_first(run):
    rows = run("tally dotted-dates.csv --by round --json").json["rows"]
    assert [row["date"] for row in rows] == ["2025-04-01", "2025-04-02", "2025-04-03"]


def test_scores_that_became_dates():
    assert games(read((FOLDER / "scores-as-dates.xlsx").read_bytes())) == {
        *(("Ines", 1384, 3), ("Ines", 1385, 5)),
        *(("Tobias", 1384, 4), ("Tobias", 1385, "X")),
    }


def test_another_games_grids_take_one_line(run):
    outcome = run("tally other-game.txt --json")
    assert outcome.err.splitlines()[1:] == [
        'Skipped: Line 7 and 1 more: 2 grids under another game\'s heading, "Zitrle".'
    ]
    assert set(outcome.json["skipped"][0]) == {"line", "cause"}


@pytest.mark.parametrize("heading", ["Wordle 1,382 2/65", "1,382 2/6", "look at this"])
def test_a_damaged_heading_is_not_another_game(heading):
    assert read(f"Ada: {heading}\n{MISS}\n{WIN}").skipped[0].heading is None


def test_the_earliest_share_counts_in_an_export_that_has_the_newest_first():
    assert ("Ada", 1394, 5) in games(read((FOLDER / "discord-newest-first.json").read_bytes()))


@pytest.mark.parametrize(
    "stamps",
    [
        ("2025-07-28T09:00:00+02:00", "2025-07-28T08:00:00+00:00"),
        ("28/07/2025, 08:00", "28/07/2025, 20:00"),
        ("7/28/25, 11:00 AM", "7/28/25, 12:30 PM"),
        ("7/28/25, 12:30 PM", "7/28/25, 1:00 PM"),
        ("28/07/2025, 20:00", "29/07/2025, 08:00"),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_the_stamps_show_which_share_was_first(stamps, step):
    messages = [
        {"name": "Ada", "date": stamp, "text": f"Wordle 1,500 {score}/6"}
        for stamp, score in zip(stamps, "51", strict=True)
    ]
    assert games(read(json.dumps(messages[::step]))) == {("Ada", 1500, 5)}


@pytest.mark.parametrize(
    ("morning", "evening"), [("오전 9:00", "오후 1:00"), ("9:00 vorm.", "1:00 nachm.")]
)
def test_a_clock_that_is_not_understood_leaves_the_order_alone(morning, evening):
    lines = (
        f"28.07.2025, {at} - Ada: Wordle 1,500 {n}/6" for at, n in ((morning, 5), (evening, 1))
    )
    chat = "\n".join(lines)
    assert games(read(chat)) == {("Ada", 1500, 5)}


WEATHER = {"NUAGE": "cloud", "NEIGE": "snow", "ORAGE": "storm", "PLUIE": "rain"}
ANIMALS = "OWL ELK HEN RAM WOLF CRAB MOTH SWAN OTTER HERON BISON GECKO"


@pytest.mark.parametrize(
    ("line", "meanings"),
    [
        (f"hash-header.csv {FRENCH}", WEATHER),
        (f"hash-header.xlsx {FRENCH}", WEATHER),
        (
            "hash-header.xlsx --language fr --column word=3 --column meaning=2 --sheet Sheet",
            WEATHER,
        ),
        (
            "runs.txt --all-words",
            dict.fromkeys(["TIGER", "ZEBRA", "HORSE", "MOUSE", "CAT", "DOG", "BIRD", "FISH"]),
        ),
        ("runs-under-title.csv --all-words --keep-going", dict.fromkeys(ANIMALS.split())),
        ("hidden-sheet.xlsx", {"SLEET": "frozen rain", "THAW": "melt slowly", "MISTY": None}),
        ("hidden-sheet.xlsx --sheet 'Week 2'", {"MISTY": None}),
    ],
)
def test_an_import(run, line, meanings):
    run(f"import-words {line}")
    assert {it["word"]: it.get("meaning") for it in run("words --json").json["words"]} == meanings


def test_numbers_alone_ask_for_a_sheet(run):
    line = "import-words hash-header.xlsx --language fr --column word=3 --column meaning=2"
    assert "--sheet NAME" in run(line).err


def test_a_table_with_numbers_is_not_offered_as_all_words(run):
    assert "--all-words" not in run("import-words hash-header.csv").err


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("es", {"ARBOL": "el árbol", "PAPA": "papá; papa"}),
        ("de", {"WOLKE": "die Wolke, -n", "ZUG": "der Zug (Züge)", "FREUEN": "sich freuen"}),
    ],
)
def test_spellings(code, spellings):
    with open(FOLDER / f"spellings-{code}.csv", "rb") as file:
        found = WordListReader(alphabet=LANGUAGES[code]).read(Source("list", file))
    assert found.spellings == spellings


def test_names_in_two_columns(run):
    columns = "--column 'name=First name' --column 'name=Last name'"
    found = run(f"register --from class-names.csv {columns} --json").json
    assert found["registered"] == ["Anna Berg", "Anna Costa", "Tobias Dahl"]


@pytest.mark.parametrize(
    ("name", "columns", "when"),
    [
        ("log.xlsx", {"answer": "Correct Word"}, (date(2025, 5, 2), None)),
        ("log-extra-columns.csv", {"guess": "6", "answer": "WORD", "puzzle": "NO"}, (None, 1413)),
    ],
)
def test_a_log_of_games(name, columns, when):
    with open(FOLDER / name, "rb") as file:
        won, lost = read_games(Source(name, file), list(columns.items()))
    assert won.guesses == ("CRANE", "SLANT", "PLANT")
    assert (lost.guesses[5], lost.answer) == ("HOUND", "WOUND")
    assert (lost.day, lost.puzzle) == when
