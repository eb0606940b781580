"""The sheets of scores that groups keep by hand."""

import random
from datetime import date, timedelta

import pytest
from bad_input import bad_input
from benchmarks.tables import workbook
from chat_reading import ADA, BO, SHARE, games, read, skipped
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_cli.readers.unclear import UnclearFile


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Ada,Bo,Cy\n2025-07-28,2,1,-",
        "Wordle,July\nWordle,Answer,Ada,Bo,,Notes\n#1500,CRANE,2,1/6,1.5,easy",
        "Date;Ada;Bo\n28.07.2025;2;1\nTotal;2;1\n;;\n;12;11",
        "Date,Ada,Bo\n2025-07-28,2.00E+00,1E+00",
        "Rank,Name,2025-07-27,2025-07-28\n2,Ada,,2\n1,Bo,,1",
        "Date, Ada, Bo\n28 Jul 2025, 2, 1",
        'Date,Ada,Bo\n"Monday, July 28, 2025",2,1',
        "Date,Ada,Bo\n7/28/25,2,1\n8/1/25,,",
        "Office\n,7/27/25,7/28/25,Total\nAda,,2,2\nBo,-,1,1\nAverage,,1.5,",
        "Name,2025-07-21,2025-07-22\nAda,,\n\nName,2025-07-28,2025-07-29\nAda,2,\nBo,1,",
        "name,date,score\nAda,28-Jul-25,2\nBo,28-Jul-25,1\nCy,28-Jul-25,\nTotal,,3",
        "name,date,puzzle,score\nAda,07/08/2025,1500,2\nBo,07/08/2025,1500,1",
        "name,puzzle,score,won\nAda,1500,2,Y\nBo,1500,1,\nCy,1500,-,-",
    ],
)
def test_each_layout_gives_the_same_games(sheet):
    tally = read(sheet)
    assert (games(tally), tally.skipped) == ({ADA, BO}, [])


def test_no_players_scores_vanish_in_silence():
    assert "no author" in skipped(read("Name,2025-07-28\nAda,2\n,3"))
    with bad_input('"Bo" may be calculated'):
        read("Date,Ada,Bo\n2025-07-28,2,3 tries")


def test_a_slip_costs_only_its_own_cell():
    tally = read("Puzzle,Ada,Bo\n1,2,3\n2,44,3\n3,5,ill")
    assert (len(tally.posts), [it.line for it in tally.skipped]) == (4, [3, 4])


PLAYERS = "player=Ada player=Bo"


@pytest.mark.parametrize(
    ("sheet", "answer"),
    [
        ("Date,Schnitt,Ada,Bo\n2025-07-28,1.5,2,1", PLAYERS),
        ("Date,Best,Ada,Bo\n2025-07-28,1,2,1", "player=3 player=4"),
        ("Date,Ada,Bo,Points\n2025-07-28,2,1,30", PLAYERS),
        ("Date,Ada,Bo,Cy\n2025-07-28,2,1,6 Mar 2025", PLAYERS),
        ("Date,Ada,Bo,\n2025-07-28,2,1,3", PLAYERS),
        ("Date,Day,Ada,Bo\n2025-07-28,1,2,1", PLAYERS),
        ("Date,Ada,Bo,Won\n2025-07-28,2,1,2", PLAYERS),
        ("Puzzle,Ada,Bo,Notiz\n1,,,easy\n2,,,hard\n3,,,odd\n1500,2,1,3", PLAYERS),
        ("Date,2025-07-28\nAda,2\nBo,1\nSchnitt,1.5", PLAYERS),
        ("Date,2025-07-28\nAda,2\nBo,1\nBest,1", PLAYERS),
        ("Tag,Ada,Bo\n28.07.2025,2,1", "date=Tag"),
        (",Ada,Bo\n28.07.2025,2,1", "date=1"),
        ("Date,Who,Tries\n2025-07-28,Ada,2\n2025-07-28,Bo,1", "name=Who attempts=Tries"),
        ("Nr;Wer;Versuche\n1500;Ada;2\n1500;Bo;1", "name=Wer attempts=Versuche puzzle=Nr"),
        ("Timestamp,Name,Score\n7/28/2025 8:01,Ada,2\n7/28/2025 9:15,Bo,1", "date=Timestamp"),
        ("Ada,1500,2\nBo,1500,1", "name=1 attempts=3 puzzle=2"),
        ("Date,Text,Name,Score\n2025-07-28,phew,Ada,2\n2025-07-28,wow,Bo,1", "attempts=Score"),
        (f'8:01\tAda\t"{SHARE}"\n8:02\tBo\tWordle 1500 1/6', "name=2 text=3"),
        ('[{"n": 1500, "Ada": 2, "Bo": 1}]', "puzzle=n"),
    ],
)
def test_an_unclear_sheet_asks_for_the_roles_that_make_it_clear(sheet, answer):
    columns = [tuple(it.split("=")) for it in answer.split()]
    for role, _ in columns:
        with bad_input(f"--column {role}=(COLUMN|NAME)"):
            read(sheet)
    assert games(read(sheet, columns=columns)) == {ADA, BO}


def day(number):
    return date(2025, 7, 28) + timedelta(number)


def sheet_of(columns, *, turned=False, form=","):
    """Return a sheet with a row for each day or, if it is turned, a row for each player."""
    days = map(day, range(len(next(iter(columns.values())))))
    rows = [["Date", *days], *([name, *cells] for name, cells in columns.items())]
    rows = rows if turned else list(zip(*rows, strict=True))
    if form == "workbook":
        return workbook({"Scores": rows})
    return "\n".join(form.join(map(str, row)) for row in rows)


CELLS = st.sampled_from([*"1234567X", "3/6", "", "", "-", "away", "ill", "easy", "44", "3.5"])
NAMES = st.sampled_from(["Ada", "Bo", "Cy", "Di", "Best", "Total", "Notes", "Won", "Week", ""])


@settings(max_examples=400)
@given(
    st.integers(1, 12).flatmap(
        lambda days: st.dictionaries(
            NAMES,
            st.lists(CELLS, min_size=days, max_size=days)
            | st.lists(st.sampled_from("23456X"), min_size=days, max_size=days),
            min_size=1,
            max_size=4,
        )
    ),
    st.booleans(),
    st.sampled_from([",", ";", "\t", "workbook"]),
)
def test_every_score_is_counted_listed_or_asked_about(columns, turned, form):
    try:
        tally = read(sheet_of(columns, turned=turned, form=form))
    except UnclearFile:
        return
    counted = games(tally)
    listed = [it.line for it in tally.skipped]
    for row, (name, cells) in enumerate(columns.items()):
        for number, cell in enumerate(cells):
            if cell[:1] in tuple("1234567X") and cell not in ("44", "3.5"):
                game = (name, 1500 + number, "X" if cell in "7X" else int(cell[0]))
                line = 2 + (row if turned else number)
                assert game in counted or line in listed
                counted.remove(game) if game in counted else listed.remove(line)
    assert counted == set()


def clean_scores(chance, days):
    return chance.choices(["", *"123456X"], [10, 0.2, 5, 23, 33, 23, 11, 3], k=days)


def test_at_least_99_in_100_clean_sheets_are_read_at_once():
    chance, asked = random.Random(1), 0
    for _ in range(500):
        days = chance.choice([3, 7, 10, 11, 12, 14, 30])
        columns = {name: clean_scores(chance, days) for name in "ABCDEFGHI"[: chance.randint(2, 9)]}
        try:
            read(sheet_of(columns, turned=chance.random() < 0.3))
        except UnclearFile:
            asked += 1
    assert asked <= 5


THREE = {
    "Ada": [*"43X42653", "", "4", "3"],
    "Bo": [*"354", "", *"6335424"],
    "Cy": [*"5243", "", *"425364"],
}
ROWS = [
    [7 if it == "X" else int(it) for it in row if it] for row in zip(*THREE.values(), strict=True)
]


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ([min(row) for row in ROWS], "is always the lowest"),
        ([max(row) for row in ROWS], "is always the highest"),
        ([max(it for it in row if it < 7) for row in ROWS], "is always the highest"),
        ([len(row) for row in ROWS], "is always the number"),
        ([*"11112222333"], "never goes down"),
        ([*"33322221111"], "never goes up"),
    ],
)
def test_a_column_that_can_be_worked_out_asks_if_it_has_ten_scores(cells, cause, turned):
    with bad_input(f'"Zed" may be calculated, since it {cause}'):
        read(sheet_of(THREE | {"Zed": [*cells[:10], ""]}, turned=turned))
    assert "Zed" in read(sheet_of(THREE | {"Zed": [*cells[:9], "", ""]}, turned=turned)).players


def test_one_calculated_column_does_not_hide_another():
    with bad_input("is always the number"):
        read(sheet_of(THREE | {"N": [len(row) for row in ROWS], "M": [min(row) for row in ROWS]}))


@pytest.mark.parametrize("turned", [False, True])
def test_a_score_that_a_spreadsheet_made_into_a_date_is_that_score(turned):
    columns = {"Ada": [date(2025, 3, 6), date(2025, 6, 5)], "Bo": [date(2026, 6, 6), "X/6"]}
    tally = read(sheet_of(columns, turned=turned, form="workbook"))
    assert games(tally) == {("Ada", 1500, 3), ("Ada", 1501, 5), ("Bo", 1500, 6), ("Bo", 1501, "X")}


def test_a_day_whose_scores_became_dates_is_not_a_header():
    rows = [["Tag", "Ada"], [day(0), date(2025, 3, 6)], [day(1), "X/6"]]
    with bad_input("--column date=COLUMN"):
        read(workbook({"A": rows}))


def test_a_date_is_a_score_only_in_a_column_of_scores():
    long = [["Date", "Name", "Score"], [date(2025, 6, 3), "Ada", date(2025, 6, 4)]]
    assert games(read(workbook({"A": long}))) == {("Ada", 1445, 4)}
    paid = {"Ada": "234", "Paid": [date(2025, 6, 5), date(2025, 6, 9), date(2025, 6, 10)]}
    with bad_input('"Paid" may be calculated'):
        read(sheet_of(paid, form="workbook"))


@pytest.mark.parametrize("label", ["Name", "Week 2", None])
def test_the_first_days_of_june_can_still_start_a_block(label):
    june = [date(2025, 6, it) for it in (2, 3, 4, 5)]
    book = workbook({"A": [["Name", date(2025, 5, 26)], ["Ada", 2], [label, *june], ["Ada", 3]]})
    assert games(read(book)) == {("Ada", 1437, 2), ("Ada", 1444, 3)}


def test_a_later_header_may_add_and_move_players():
    sheet = "Puzzle,Ada,Bo\n1,2,3\nPuzzle,Bo,Cy,Ada\nMay,,,\n2,4,5,6\nPuzzle,Ada,Bo\n3,1,"
    later = {("Bo", 2, 4), ("Cy", 2, 5), ("Ada", 2, 6), ("Ada", 3, 1)}
    assert games(read(sheet)) == {("Ada", 1, 2), ("Bo", 1, 3), *later}
    chosen = read(sheet, columns=[("player", "Cy"), ("player", "Ada")])
    assert games(chosen) == later - {("Bo", 2, 4)}
    assert "2: It is above the header." in skipped(chosen)


def test_a_loss_is_not_taken_for_a_name():
    assert read("2025-07-28,2025-07-29,2025-07-30,Name\nX,3,4,Ada").players == set()


def test_a_score_under_no_date_is_listed():
    assert "can't be read" in skipped(read("Name,2025-07-28,2025-07-29,Wed\nAda,2,3,4"))


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Date,Ada\n03/04/2025,2\n04/04/2025,3", "dates are ambiguous"),
        ("Date,Ada\n13/04/2025,2\n04/14/2025,3", "dates are ambiguous"),
        ("Date,Guesses\n2025-07-28,2", "No column is named name."),
        ("Puzzle,Ada,Bo\n1,2,3\nWeek 2,Bo,Ada\n2,4,5", "names the players in other columns"),
        ("Date,Ada,Date,Bo\n2025-07-28,2,2025-07-29,3", "side by side"),
        ("Puzzle,Ada,Bo\n1,2,3\nMay,Bo,Ada\n2,4,5", "names the players in other columns"),
        ("Date,Ada,ada\n2025-07-28,2,3", "another name"),
        ("Date,Name,Score,Name,Score\n2025-07-28,Ada,2,Bo,1", "name and the attempts twice"),
        ("Date,Player 1,Score 1,Player 2,Score 2\n2025-07-28,Ada,2,Bo,1", "attempts twice"),
    ],
)
def test_a_sheet_that_cannot_be_read_with_certainty(sheet, cause):
    with bad_input(cause):
        read(sheet)


@pytest.mark.parametrize("by", ["board", "round"])
def test_a_leagues_own_results_are_refused(wordle, play, by):
    play("add-word apple 6", "register Ada", "start", "guess Ada apple", "end")
    outcome = wordle("tally", "-", stdin=play(f"results --by {by} --format csv"))
    assert (outcome.status, "results of a league" in outcome.err) == (2, True)


@pytest.mark.parametrize(("yes", "no"), ["10", "YN", ("TRUE", "false"), "✅❌", ("win", "Fail")])
@pytest.mark.parametrize("heading", ["status", "won"])
def test_the_ways_to_write_yes_and_no(heading, yes, no):
    tally = read(f"name,puzzle,score,{heading}\nAda,9,6,{yes}\nBo,9,6,{no}\nCy,9,6,meh")
    assert (games(tally), '"meh"' in skipped(tally)) == ({("Ada", 9, 6), ("Bo", 9, "X")}, True)


def test_rows_of_other_games_are_left_out_only_if_some_row_says_wordle():
    tally = read("name,puzzle,game,score\nAda,1500,WORDLE,2\nBo,1500,,1\nCy,9,Worldle,31")
    assert (games(tally), tally.other_games, tally.skipped) == ({ADA, BO}, 1, [])
    assert games(read("name,puzzle,game,score\nAda,1500,morning,2")) == {ADA}


def test_columns_apply_only_to_the_tables_among_the_files():
    columns = [("name", "2"), ("attempts", "3"), ("puzzle", "1")]
    for chat in (f"Ada: {SHARE}", f"Jul 28, 2025  8:01:00 AM\nAda\n{SHARE}"):
        assert games(read(chat, "1500,Bo,1,Wordle", columns=columns)) == {ADA, BO}


def test_a_workbook_names_its_unused_sheets_and_the_row_of_a_skipped_score(wordle):
    book = workbook(
        {
            "Scores": [["Puzzle", "Name", "Score"], [1500, "Bo", 1], [1500, "Cy", 9]],
            "Form": [["Name", "Message"], ["Ada", SHARE]],
            "Notes": [["Ada: bring cake"]],
        }
    )
    outcome = wordle("tally", "-", "--json", stdin=book)
    assert outcome.json["shares"] == 2
    assert 'Skipped: Row 3 of sheet "Scores" of stdin' in outcome.err
    assert outcome.json["warnings"] == ['There is no table of games in sheet "Notes" of stdin.']
