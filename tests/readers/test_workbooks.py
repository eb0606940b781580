"""A workbook is read as its owner sees it."""

import io
import sys
import warnings
import zipfile
from datetime import date, datetime, time

import pytest
from bad_input import bad_input
from benchmarks.chats import zipped
from benchmarks.tables import edited, workbook
from chat_reading import games, read
from processes import LITTLE_MEMORY, finished

from wordle_cli import tally
from wordle_cli.readers.source import Source
from wordle_cli.readers.tables.sheet_choice import SheetChoice
from wordle_cli.readers.tables.workbooks import Workbook
from wordle_cli.readers.word_lists.word_list import WordListReader


def words(book, *titles, **options):
    reader = WordListReader(**{"columns": (), **options}, sheets=SheetChoice(titles))
    return reader.read(Source("list", io.BytesIO(book)))


def cells(book):
    opened = Workbook("list", zipfile.ZipFile(io.BytesIO(book)))
    return [(row.line, *row.cells) for row in opened.read(opened.tabs[0]).rows("\t")]


def with_rows(xml):
    return edited(workbook({"A": [["x"]]}), b"</sheetData>", xml.encode() + b"</sheetData>")


def hidden(book, title, state=b"hidden"):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        listing = archive.read("xl/workbook.xml")
    start = listing.index(f'name="{title}"'.encode())
    old = listing[start : listing.index(b"visible", start)]
    return edited(book, old + b"visible", old + state)


def test_each_sheet_is_read_like_a_file_of_its_own(wordle):
    book = workbook(
        {
            "One": [["Unit 1"], [], ["Meaning", "Word", "Difficulty"], ["mist", "fog", 4.0]],
            "Two": [["hail", 5], ["rain", 3], ["x1"]],
            "Notes": [["Bring a pen"]],
        }
    )
    found = wordle("import-words", "-", "--keep-going", "--json", stdin=book).json
    assert (found["added"], found["unused_sheets"]) == (3, ['sheet "Notes" of stdin'])
    assert found["problems"][0].startswith('Row 3 of sheet "Two" of stdin: "x1"')
    assert 'no list in sheet "Notes"' in wordle("import-words", "-", "--keep-going", stdin=book).err


def test_dates_numbers_and_the_saved_values_of_formulas():
    rows = [["Date", "Ada"], [date(2025, 7, 28), 3], [datetime(2025, 7, 29, 8, 30), "=2+2"]]
    book = edited(workbook({"July": rows}), b"<f>2+2</f>", b"<f>2+2</f><v>4</v>")
    assert games(read(book)) == {("Ada", 1500, 3), ("Ada", 1501, 4)}


def test_a_formula_with_no_saved_value_is_refused_unless_its_value_is_empty_text():
    book = workbook({"July": [["Date", "Ada", "Bo"], [date(2025, 7, 28), 3, "=2+2"]]})
    with bad_input('sheet "July" of chat has a formula with no saved result, in cell C2'):
        read(book)
    assert games(read(edited(book, b'<c r="C2"', b'<c r="C2" t="str"'))) == {("Ada", 1500, 3)}


FOG = workbook({"A": [["word", "hint"], ["fog", "mist"]]})


@pytest.mark.parametrize("command", ["import-words", "register --from", "tally"])
@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "or it has a password. Save its table as .xlsx"),
        (zipped({"content.xml": ""}), "Save its table as .xlsx or CSV"),
        (FOG[:-40], "damaged"),
        (edited(FOG, b"</sheetData>", b"<"), "damaged workbook"),
    ],
    ids=["xls", "ods", "cut short", "bad XML"],
)
def test_a_spreadsheet_that_cannot_be_read_says_why(wordle, command, file, cause):
    status, _, err = wordle(*command.split(), "-", stdin=file)
    assert (status, cause in err) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory limit")
@pytest.mark.parametrize(
    ("more", "status", "said"),
    [
        (b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', 0, "1 word added"),
        (b'<row r="99999999999"><c r="A9"><v>1</v></c></row>', 2, "spans over"),
        (b" " * (65 << 20), 2, "over the limit of 64 MiB"),
    ],
    ids=["a stray cell", "an impossible row", "too large"],
)
def test_a_huge_workbook_needs_little_memory(tmp_path, more, status, said):
    file = tmp_path / "huge.xlsx"
    file.write_bytes(edited(FOG, b"</sheetData>", more + b"</sheetData>"))
    outcome = finished("import-words", file, "--keep-going", prelude=LITTLE_MEMORY)
    assert (outcome[0], said in outcome[2]) == (status, True)


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<c><v>3.0000000000000004</v></c>", "3"),
        ("<c><v>23135851162</v></c>", "23135851162"),
        ('<c t="b"><v>1</v></c>', "True"),
        ('<c t="d"><v>2025-04-03T00:00:00</v></c>', "2025-04-03"),
        ('<c t="str"><f>A1</f><v> a_x000D_b </v></c>', "a\nb"),
        ('<c t="inlineStr"><is><t>a_x000D_\nb</t></is></c>', "a\nb"),
        ('<c t="inlineStr"><is><t>_xD83D__xDE00_ _xD83D_</t></is></c>', "😀 \ufffd"),
        ('<c t="inlineStr"><is><t>_x005F_x0041_</t></is></c>', "_x0041_"),
        ('<c t="inlineStr"><is><r><t>f</t></r><r><t>og</t></r><rPh><t>x</t></rPh></is></c>', "fog"),
        ('<c t="e"><v>#BUSY!</v></c>', ""),
        ('<c t="str"><v>#DIV/0!</v></c>', ""),
        ('<c s="0"/>', ""),
    ],
)
def test_a_cell_has_the_text_that_its_owner_sees(cell, text):
    assert cells(with_rows(f"<row>{cell}<c><v>1</v></c></row>"))[1] == (2, text, "1")


def test_text_may_be_kept_in_a_shared_table():
    main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"
    link = f'<Relationship Id="s" Type="{kind}" Target="../xl/texts.xml"/><Relationship '
    book = with_rows('<row r="4"><c r="B4" t="s"><v>1</v></c></row>')
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"<Relationship ", link.encode(), 1)
    parts["xl/texts.xml"] = f'<sst xmlns="{main}"><si><t>a</t></si><si><t>fog</t></si></sst>'
    assert cells(zipped(parts))[1] == (4, "", "fog")


def test_dates_and_times_are_in_iso_form():
    book = workbook({"A": [[date(2025, 4, 3), datetime(2025, 4, 3, 8, 5), time(8, 5)]]})
    assert cells(book) == [(1, "2025-04-03", "2025-04-03 08:05:00", "08:05:00")]


@pytest.mark.parametrize("flag", [b"1", b"true"])
def test_an_old_macs_dates_count_from_1904(flag):
    book = workbook({"A": [[date(2021, 4, 2)]]})
    book = edited(book, b"<bookViews>", b'<workbookPr date1904="' + flag + b'"/><bookViews>')
    assert cells(book) == [(1, "2025-04-03")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"</worksheet>", b'<extLst><ext uri="{00000000}"/></extLst></worksheet>'),
        (
            b"</worksheet>",
            b'<autoFilter ref="A1:B2"><filterColumn colId="0"/></autoFilter></worksheet>',
        ),
        (b"<v>45750</v>", b"<v>99999999999</v>"),
        (b"cellStyle", b"otherStyle"),
    ],
)
def test_reading_neither_warns_nor_touches_the_filters(monkeypatch, old, new):
    book = edited(workbook({"A": [["word", "added"], ["fog", date(2025, 4, 3)]]}), old, new)
    with warnings.catch_warnings(action="error"), monkeypatch.context() as patch:
        for name in ("catch_warnings", "simplefilter", "filterwarnings"):
            patch.delattr(warnings, name)
        assert words(book).words == {"FOG": None}


def test_a_strict_workbook_is_refused_with_advice():
    strict = b"purl.oclc.org/ooxml/spreadsheetml/main"
    with bad_input("Strict Open XML. Save it as an ordinary"):
        words(edited(FOG, b"schemas.openxmlformats.org/spreadsheetml/2006/main", strict))


TERM = workbook({"One": [["fog"]], "Empty": [], "Two": [["hail"]], "Old": [["rain"]]})


@pytest.mark.parametrize("state", [b"hidden", b"veryHidden"])
def test_a_hidden_sheet_is_left_out_and_named(wordle, state):
    found = wordle("import-words", "-", "--json", stdin=hidden(TERM, "Old", state)).json
    assert found["added"] == 2
    assert found["hidden_sheets"] == ['sheet "Old" of stdin']


def test_a_hidden_sheet_can_be_chosen_in_any_letter_case():
    assert list(words(hidden(TERM, "Old"), " old", "ONE").words) == ["FOG", "RAIN"]


def test_a_workbook_with_rows_only_in_a_hidden_sheet_asks():
    with bad_input('hidden sheets.*--sheet NAME from among these: "Old"'):
        words(hidden(workbook({"Empty": [], "Old": [["rain"]]}), "Old"))


def test_an_empty_workbook_has_no_words():
    assert words(workbook({"Empty": []})).words == {}


def test_numbers_alone_need_a_sheet_only_if_several_have_rows():
    by_number = {"columns": [("word", "1")]}
    with bad_input('--sheet NAME from among these: "One", "Two", "Old"'):
        words(TERM, **by_number)
    with bad_input("several sheets"):
        words(hidden(TERM, "Old"), **by_number)
    assert list(words(TERM, "One", "Two", **by_number).words) == ["FOG", "HAIL"]
    assert list(words(hidden(hidden(TERM, "Old"), "Two"), **by_number).words) == ["FOG"]


def test_a_chosen_sheet_is_never_taken_for_notes():
    book = workbook({"One": [["word"], ["fog"]], "Two": [["Mot", "Sens"], ["hail", "ice"]]})
    with bad_input(r'sheet "Two".*if it is not\.$'):
        words(book, "One", "Two")


def test_a_few_loose_words_are_not_preferred_to_an_unclear_table():
    table = [["Mot", "Sens"], ["fog", "mist"], ["hail", "ice"]]
    with bad_input('sheet "Words".*other sheets too.*"Levels", "Words"'):
        words(workbook({"Levels": [["easy"], ["hard"]], "Words": table}))


SCORES = [["Puzzle", "Ada"], [1500, 2]]


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        ("import-words", [["word"], ["fog"]]),
        ("solve --answers", [["word"], ["fog"]]),
        ("register --from", [["name"], ["Ada"]]),
        ("tally", SCORES),
    ],
)
class TestEveryCommand:
    def run(self, wordle, command, rows, *titles):
        book = hidden(workbook({"A": rows, "B": [["?", "?"]]}), "B")
        return wordle(*command.split(), "-", *(f"--sheet={it}" for it in titles), stdin=book)

    def test_it_names_a_hidden_sheet(self, wordle, command, rows):
        assert 'Left out the hidden sheet "B" of stdin.' in self.run(wordle, command, rows).err

    def test_it_takes_a_sheet(self, wordle, command, rows):
        assert self.run(wordle, command, rows, "A").status == 0

    @pytest.mark.parametrize("titles", [["C"], ["A", "C"]])
    def test_it_refuses_an_unknown_sheet(self, wordle, session, command, rows, titles):
        err = self.run(wordle, command, rows, *titles).err
        assert (
            'no sheet "C". Name each sheet to read with --sheet NAME from among these: "A"' in err
        )
        assert not session.exists()

    def test_it_refuses_a_sheet_of_a_text_file(self, wordle, command, rows):
        text = "\n".join(",".join(map(str, row)) for row in rows)
        err = wordle(*command.split(), "-", "--sheet=A", stdin=text).err
        assert 'There is no sheet "A", because only a workbook has sheets.' in err


def test_the_sheets_of_a_tally_may_be_in_different_files(tmp_path):
    for title, name in (("April", "Ada"), ("May", "Bo")):
        rows = [["Puzzle", name], [1500, 2]]
        (tmp_path / f"{title}.xlsx").write_bytes(workbook({title: rows, "Other": SCORES}))
    files = sorted(tmp_path.glob("*.xlsx"))
    assert tally(*files, sheets=["April", "May"]).repeats == 0
    with pytest.raises(ValueError, match=r"May.xlsx has no sheet .*sheets=\['NAME'\]"):
        tally(*files, sheets="April")


def test_a_message_about_a_cell_names_the_only_sheet_that_was_read(wordle):
    err = wordle("tally", "-", stdin=workbook({"July": [*SCORES, [1501, "ill"]]})).err
    assert 'Skipped: Row 3 of sheet "July" of stdin' in err


def test_a_long_sheet_loses_no_cell():
    assert cells(with_rows("<row><c><v>1</v></c><c><v>2</v></c></row>" * 3000))[1:] == [
        (line, "1", "2") for line in range(2, 3002)
    ]


@pytest.mark.parametrize(
    "rows",
    [
        '<row r="0"><c><v>1</v></c></row>',
        '<row r="1048577"><c><v>1</v></c></row>',
        '<row><c r="XFD1"><v>1</v></c></row>' * 512,
    ],
    ids=["row 0", "past the last row", "too many cells"],
)
def test_a_sheet_past_the_limits_is_refused(rows):
    with bad_input("spans over"):
        cells(with_rows(rows))


def test_a_question_about_the_only_sheet_does_not_speak_of_others():
    with bad_input(r"if it is not\.$"):
        words(workbook({"A": [["Mot", "Sens"], ["fog", "mist"]]}))
