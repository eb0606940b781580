"""The sheets of scores that groups keep by hand."""

import shlex

import pytest
from bad_input import bad_input
from benchmarks.tables import workbook
from chat_reading import ADA, BO, SHARE, games, read, skipped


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


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Schnitt,Ada,Bo\n2025-07-28,1.5,2,1",
        "Date,Best,Ada,Bo\n2025-07-28,1,2,1",
        "Date,Ada,Bo,Points\n2025-07-28,2,1,30",
        "Date,2025-07-28\nAda,2\nBo,1\nSchnitt,1.5",
        "Tag,Ada,Bo\n28.07.2025,2,1",
        ",Ada,Bo\n28.07.2025,2,1",
        "Date,Who,Tries\n2025-07-28,Ada,2\n2025-07-28,Bo,1",
        "Nr;Wer;Versuche\n1500;Ada;2\n1500;Bo;1",
        "Timestamp,Name,Score\n7/28/2025 8:01:00,Ada,2\n7/28/2025 9:15:00,Bo,1",
        "Ada,1500,2\nBo,1500,1",
        "Date,Text,Name,Score\n2025-07-28,phew,Ada,2\n2025-07-28,wow,Bo,1",
        f'8:01\tAda\t"{SHARE}"\n8:02\tBo\tWordle 1500 1/6',
    ],
)
def test_an_unclear_sheet_asks_and_its_first_suggestion_is_right(wordle, sheet):
    status, _, err = wordle("tally", "-", stdin=sheet)
    assert (status, "of stdin has these columns" in err) == (2, True)
    options = shlex.split(err.partition(" Add ")[2].partition(" if ")[0].partition(" to ")[0])
    rows = wordle("tally", "-", *options, "--by=board", "--json", stdin=sheet).json["rows"]
    assert {(it["player"], it["puzzle"], it["attempts_used"]) for it in rows} == {ADA, BO}


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Date,Ada\n03/04/2025,2\n04/04/2025,3", "dates are ambiguous"),
        ("Date,Ada\n13/04/2025,2\n04/14/2025,3", "dates are ambiguous"),
        ("Date,Guesses\n2025-07-28,2", "use for: name"),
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
