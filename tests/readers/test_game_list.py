import io
import json
from datetime import date

import pytest
from bad_input import bad_input
from benchmarks.tables import workbook
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from wordle_cli.cli.command import command
from wordle_cli.cli.options.game_file import game_file_options
from wordle_cli.errors import BadInput
from wordle_cli.readers.game_list import read_games
from wordle_cli.readers.source import Source

LOSS = "crane mound pound round sound hound"
SIX = ",".join(f"Guess {number}" for number in range(1, 7))


def games_in(file, *columns, **options):
    data = file.encode() if isinstance(file, str) else file
    chosen = [tuple(it.split("=")) for it in columns]
    return read_games(Source("games.txt", io.BytesIO(data)), chosen, **options)


def read(text, *columns, **options):
    return [" ".join(game.guesses).lower() for game in games_in(text, *columns, **options)]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffARISE, Route, rebus\r\n\r\n",
        "Guesses:\narise route rebus",
        "Wordle scores\narise route rebus",
        "# My games\narise\troute\trebus\t\t  # a good one",
        "#2025 games\n#1 tip: relax\narise route rebus #3 lucky guess",
        'sep=;\nGuess 1;Guess 2;Guess 3;Guess 4\n"arise";"route";"rebus";\n;;;',
        "Date,Puzzle #,Guess 1,Guess 2,Guess 3\n2026-02-01,1688,arise,route,rebus\n2026-02-02,,,,",
        "Date Guess 1 Guess 2 Guess 3\n2026-02-01 arise route rebus",
        "Date,Guess 1,Guess 2\n# a note, or two\n2026-02-01 arise route rebus",
        "No,Guess 1,Guess 2,Guess 3,Notes\n#1688,arise,route,rebus # good,lucky",
        "Guess 3,Guess 2,Guess 1\nrebus,route,arise",
        "Guess 1,Hint 1,Guess 2,Hint 2,Guess 3,Hint 3\narise,bybyy,route,gbyby,rebus,ggggg",
        "1st guess,2nd guess,3rd guess,Place\narise,route,rebus,train",
        "Guess 1,Guess 2,Guess 3,Word,Best word\narise,route,rebus,REBUS,route",
        "#,1,2,3,4,5,6\n1,arise,route,rebus,-,-,-",
        "Our log\n\n| Guess 1 | Guess 2 | Guess 3 |\n|-|-|-|\n| arise | route | rebus |",
        "First guess,Second guess,Third guess,Answer\narise,route,rebus,rebus",
        '[{"date": "2026-02-01", "guesses": ["arise", "route", "rebus"]}]',
        '[["arise", "route", "rebus"]]',
        workbook({"Log": [["arise", "route", "rebus"]]}),
        workbook(
            {
                "Log": [["Try 1", "Try 2", "Try 3"], ["arise", "route", "rebus"]],
                "Ideas": [["crane"]],
            }
        ),
        workbook({"Log": [[1, 2, 3], ["arise", "route", "rebus"]], "Counts": [[1, 2], [0, 5]]}),
    ],
    ids=lambda it: str(it)[:30],
)
def test_a_file_is_read_as_people_save_it(text):
    assert read(text) == ["arise route rebus"]


@pytest.mark.parametrize("game", ["slate plume", "march plume", "sunday monkey"])
@pytest.mark.parametrize("separator", [" ", ",", ": ", "\t", " - "])
@pytest.mark.parametrize(
    "label",
    [
        "2026-02-01",
        "2026-02-01T08:15:00Z",
        "13/02/2026",
        "2/13/26 8:15 PM",
        "1.2.2026",
        "1 March 2026",
        '"March 1st, 2026"',
        "Sun 1 Mar",
        "1-Mar-26",
        "1 February",
        "1688",
        "1,688",
        "#1688",
        "Wordle 1,688 2/6",
        "Wordle #1688",
    ],
)
def test_a_line_may_start_with_a_date_or_a_puzzle_number(label, separator, game):
    assert read(f"{label}{separator}{game}") == [game]


@pytest.mark.parametrize(("single", "others"), [(2, 0), (3, 3)])
def test_a_few_wins_at_the_first_guess_are_believed(single, others):
    assert len(read("plume\n" * single + "slate plume\n" * others)) == single + others


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no games"),
        ("slate\nflume\nplume", "3 lines of games.txt have only one word"),
        ("1 slate\n2 flume\n3 plume\nslate plume\nslate flume", "3 lines of games.txt have only"),
        ("crane\ncr4ne slate", 'Line 2 of games.txt: "CR4NE" is not a word'),
        ("5late plume", '"5LATE" is not a word'),
        ("slate plume 2026-02-01", '"2026-02-01" is not a word'),
        ("1 March slate plume", "MARCH may be a month or a guess"),
        ("crane salt", "CRANE has 5 letters, but the answer SALT has 4"),
        (f"Answer,{SIX}\nplume,plume\n,{LOSS.replace(' ', ',')}", "six guesses and no answer"),
        (f"Answer,Notes,{SIX}\n,Lost,{LOSS.replace(' ', ',')}", "six guesses and no answer"),
        (f"Answer,Won?,{SIX}\n,no,{LOSS.replace(' ', ',')}", "six guesses and no answer"),
        ("Guess 1,Guess 2,Word\nslate,round,mound", '"Word" may be one'),
        ("Guess 2 Guess 1\ncrane slate", "These headings are not Guess 1 to"),
        ("Answer,Guess 1\ncrane,slate", "It has 1 attempt at CRANE"),
        ("Guess 1,Guess 2,Guess 3\ncrane,,slate", "A guess is missing"),
        ("Winter record\nGuess 1,Guess 2\ncrane,slate", "Line 1 of games.txt may be a game"),
        ("crane slate\nGuess 1 Guess 2\ncrane slate", "Line 2 of games.txt: A header must come"),
        ("Tag,Erster,Zweiter\n1,crane,slate", "Add --column guess=COLUMN"),
        ("Date,Answer,Tries\n2026-02-01,crane,3", "No column is named Guess 1"),
        ("a" * 5000, "over the limit"),
        ("bat cat", "4 to 8 letters"),
        ("crane slate crane", "no guess can come after it"),
        ("crane " * 7 + "slate", "It has 8 words"),
        ("may " * 1000, "It has 1000 words"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput) as refusal:
        read(text)
    assert cause in refusal.value.detail


@given(
    st.dates(),
    st.sampled_from(["%Y-%m-%d", "%d/%m/%y", "%d %B %Y", "%A, %b %d"]),
    st.lists(
        st.sampled_from(["march", "april", "maybe", "games", "slate"]), min_size=2, unique=True
    ),
)
def test_a_date_never_takes_a_guess_with_it(day, form, guesses):
    assert read(f"{day:{form}} {' '.join(guesses)}") == [" ".join(guesses)]


GAMES = ["slate plume", "crane plume", "audio plume"]


def labelled(labels, games, separator=" "):
    return "\n".join(map(separator.join, zip(labels, games, strict=True)))


@pytest.mark.parametrize("separator", [" ", ",", ": ", "\t", " - "])
@pytest.mark.parametrize(
    "labels",
    [
        ("2025-12-31", "2026-01-01", "2026-01-01"),
        ("28/01/2026", "14/02/2026", "03/03/2026"),
        ("1/28/26", "2/14/26", "3/3/26"),
        ("28 January", "14 February", "3 September"),
        ("Wed 28 Jan", "Sat 14 Feb", "Tue 3 Mar"),
        ("28/1", "14/2", "3/3"),
        ("999", "1,000", "1001"),
        ("Wordle 1,688 6/6", "Wordle 1,689 4/6", "Wordle #1690 2/6"),
    ],
)
def test_labelled_games_come_oldest_first_whichever_way_they_are_listed(labels, separator):
    assert read(labelled(labels, GAMES, separator)) == GAMES
    assert read(labelled(labels[::-1], GAMES[::-1], separator)) == GAMES


@pytest.mark.parametrize(
    "labels",
    [
        ("30 Dec", "2 Jan"),
        ("30 Dec", "31 Dec", "2 Jan"),
        ("1690", "12", "1691"),
        ("1690", "1689", ""),
    ],
)
def test_games_stay_in_their_order_unless_every_label_goes_back(labels):
    games = GAMES[: len(labels)]
    assert read(labelled(labels, games)) == games


@pytest.mark.parametrize(
    "labels",
    [
        ("2026-01-01", "2026-01-02"),
        ("01/02/2026", "02/02/2026"),
        ("01.05.2026", "02.04.2027"),
        ("1688", "1689"),
        ("2 Apr", "3 Apr"),
        ("30 Dec", "2 Jan"),
    ],
)
def test_two_games_are_enough_to_show_their_order(labels):
    assert read(labelled(labels, GAMES[:2])) == GAMES[:2]
    assert read(labelled(labels[::-1], GAMES[1::-1])) == GAMES[:2]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (("01/05/2026", "02/04/2026"), "the day or the month may come first"),
        (("3 Sep", "14 Feb"), "the dates have no year"),
    ],
)
def test_an_order_that_cannot_be_known_is_refused(labels, cause):
    with bad_input(f"oldest game or its newest, because {cause}"):
        read(labelled(labels, GAMES[:2]))


@pytest.mark.parametrize(
    ("label", "day", "puzzle"),
    [
        ("2026-02-01", date(2026, 2, 1), None),
        ("01.02.2026", date(2026, 2, 1), None),
        ("13/02/2026", date(2026, 2, 13), None),
        ("1 March 2026", date(2026, 3, 1), None),
        ("#1688", None, 1688),
        ("Wordle 1,688 2/6", None, 1688),
        ("Wordle 0", None, 0),
        ("Wordle 1", None, 1),
        ("2026-02-01 Wordle 1,688 2/6", date(2026, 2, 1), 1688),
    ],
)
def test_a_game_has_the_day_and_the_puzzle_that_its_line_gives(label, day, puzzle):
    games = games_in(f"{label} slate plume")
    games.check_dates()
    assert (games[0].day, games[0].puzzle) == (day, puzzle)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("slate plume", "Line 1 of games.txt: It has no date or puzzle number"),
        ("01/02/2026 slate plume", "dates are ambiguous"),
        ("3 Apr slate plume", "has no year"),
        ("1. slate plume\n2. crane plume", "may only count the games"),
        ("Date,Guess 1\nsoon,plume", '"soon", can\'t be read'),
        ("Puzzle,Guess 1\n1.5,plume", "not a whole number"),
        ("No,Guess 1\n1688,plume", "--column puzzle=COLUMN"),
    ],
)
def test_a_date_is_never_guessed(text, cause):
    games = games_in(text)
    assert (games[0].day, games[0].puzzle) == (None, None)
    with bad_input(cause):
        games.check_dates()


@given(
    order=st.permutations(["Date", "Answer", "Time", "guesses"]),
    days=st.permutations([1, 2, 3]),
    form=st.sampled_from([*",;\t", "JSON", "workbook"]),
)
def test_a_log_reads_back_the_same_in_any_form_and_order(order, days, form):
    played = {1: ("plume", "slate plume"), 2: ("wound", LOSS), 3: ("hound", LOSS)}
    records = []
    for number in days:
        answer, words = played[number]
        cells = {
            "Date": {"Date": f"2026-02-0{number}"},
            "Answer": {"Answer": answer},
            "Time": {"Time": "08:10"},
            "guesses": dict(zip(SIX.split(","), [*words.split(), *[""] * 4], strict=False)),
        }
        records.append({key: it for part in order for key, it in cells[part].items()})
    rows = [list(records[0]), *(list(it.values()) for it in records)]
    files = {"JSON": json.dumps(records), "workbook": workbook({"Log": rows})}
    games = games_in(files.get(form) or "\n".join(map(form.join, rows)))
    found = {it.day.day: (it.answer.lower(), " ".join(it.guesses).lower()) for it in games}
    assert list(found.items()) == list(played.items())


def test_six_guesses_are_a_win_only_if_no_column_may_say_otherwise():
    cells = LOSS.replace(" ", ",")
    assert games_in(f"No,{SIX}\n7,{cells}")[0].answer == "HOUND"
    assert games_in(f"{SIX}\n{cells},wound")[0].answer == "WOUND"
    assert games_in(f"{SIX},Answer\n{cells},\n{cells},wound")[0].answer == "HOUND"
    log = f"Won,{SIX}\nyes,{cells}\nyes,slate,plume"
    with bad_input("a loss needs its answer"):
        read(log)
    assert [it.answer for it in games_in(log, "answer=Guess 6")] == ["HOUND", "PLUME"]
    with bad_input("a loss needs its answer"):
        read(f"wound,{cells}", "guess=2")


@pytest.mark.parametrize("header", ["No", "Datum"])
def test_a_column_with_another_heading_still_shows_the_order(header):
    first, second = ("9", "8") if header == "No" else ("2026-02-02", "2026-02-01")
    assert read(f"{header},Guess 1\n{first},plume\n{second},crane") == ["crane", "plume"]


def test_games_from_several_sheets_come_oldest_first():
    header = ["Puzzle", "Guess 1"]
    book = workbook({"New": [header, [9, "plume"]], "Old": [header, [8, "crane"]]})
    assert read(book) == ["crane", "plume"]
    assert read(book, sheets=["New"]) == ["plume"]


@pytest.mark.parametrize(
    "text", ["slate plume\ncr4ne plume", "Guess 1,Guess 2\ncr4ne,\nslate,plume"]
)
def test_keep_going_lists_a_bad_line(text):
    games = games_in(text, keep_going=True)
    assert len(games) == 1
    assert games.notes.skipped == ['Line 2: "CR4NE" is not a word of the letters A-Z.']


@command()
@game_file_options
def count_games(app, game_file):
    print(game_file.has_options, len(game_file.read("-", dated=True)))
    app.printer.show_notices()


@pytest.mark.parametrize(
    ("options", "text", "out", "err"),
    [
        ([], "1688 slate plume", "False 1\n", ""),
        (["--column", "guess=2", "--column", "puzzle=1"], "1688,plume", "True 1\n", ""),
        (["--encoding", "cp1252"], "1688 slate plume", "False 1\n", ""),
        (["--keep-going"], "1688 plume\n1689 x", "True 1\n", "Skipped: Line 2: The built-in"),
    ],
)
def test_the_options_for_a_file_of_games(options, text, out, err):
    result = CliRunner().invoke(count_games, options, input=text)
    assert result.stdout == out
    assert result.stderr[:29] == err


def test_a_command_can_require_dates():
    result = CliRunner().invoke(count_games, input="slate plume")
    assert "no date or puzzle number" in result.exception.detail
