"""How text becomes rows and cells, and how a question shows them."""

import io
import json

import pytest
from bad_input import bad_input

from wordle_cli.readers.source import Source
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule
from wordle_cli.readers.tables.json_arrays import JsonArray
from wordle_cli.readers.tables.questions import ask_about_columns
from wordle_cli.readers.tables.sheets import Sheet
from wordle_cli.readers.word_lists.word_list import WordListReader


def table(text, *columns):
    rule, sheet = HeaderRule({"word": ["word"]}, columns), Sheet("list", text)
    return next(iter(rule.tables(sheet)), None) or rule.without_header(sheet)


def rows(text):
    return [row.cells for row in table(text).rows()]


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("word,a\nfog,b\nWORD,A\nhail,c", [["fog", "b"], ["hail", "c"]]),
        ("|word|a|\n|-|-|\n| | |\n|fog|b|", [["fog", "b"]]),
        ('word,a\nfog,"b" c', [["fog", '"b" c']]),
        ("word;a\n|x|\nfog;b", [["|x|"], ["fog", "b"]]),
        ("a,b\nc,d\ne;f,g", [["a", "b"], ["c", "d"], ["e;f", "g"]]),
        ("a,b\nc,d\ne;f;g", [["a", "b"], ["c", "d"], ["e;f;g"]]),
    ],
)
def test_the_rows_of_a_table(text, cells):
    assert rows(text) == cells


@pytest.mark.parametrize("row", ['fog,"b" c"', 'fog,"b', 'f"og,"b\nhail,c'])
def test_a_quote_that_is_left_open_near_the_end_is_refused(row):
    with bad_input("Line 2 of list has a double quote that is left open"):
        rows(f"word,a\n{row}")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("#,Mot,Sens\n1,fog\n2,hail,ice\n3,rain,water", 1),
        ("# Mot, Sens\nfog, mist\nhail, ice", 1),
        ("# Weather\nfog\nhail", 2),
    ],
)
def test_which_row_is_shown(text, line):
    assert table(text).first_row.line == line


def test_a_lone_hash_makes_a_header_only_for_chosen_columns():
    assert table("#,Mot\n1,fog").header is None
    assert table("#,Mot\n1,fog", ("word", "2")).headings == ["#", "Mot"]


def test_a_question_shows_each_column_that_has_anything():
    long = "x" * 24
    assert table(f"A,,,B\n{long},,1,{long}y\n,,2\n,,3").shown() == (
        f'Line 1 of list has these columns: 1 "A" ("{long}"); 3 "" ("1", "2"); 4 "B" ("{long}...").'
    )


@pytest.mark.parametrize(
    ("header", "remarks"),
    [
        ("A,B,C", ""),
        ("A,,C", " A column with no heading needs its number."),
        ("A,2,C", " Digits always mean a position, even if a heading is a number."),
    ],
)
def test_a_question_has_only_the_remarks_that_apply(header, remarks):
    question = ask_about_columns(table(f"{header}\nfog,mist,x"), "Which?")
    assert question.detail.partition("if it is not.")[2] == remarks


def test_each_item_of_a_json_array_is_a_row_with_its_own_number():
    array = JsonArray("list", [{"a": None, "b": [1, None, 2]}, {}, {"A": "x"}])
    found = FoundTable(array, "\t", array.header).rows()
    assert [(row.line, row.cells) for row in found] == [(1, ["", "1 2"]), (3, ["x", ""])]


def test_json_whose_objects_share_no_keys_is_refused():
    text = json.dumps([{str(key): 1} for key in range(3000)])
    with bad_input("too many keys"):
        WordListReader().read(Source("list", io.BytesIO(text.encode())))


def test_a_question_shows_a_column_that_starts_far_down():
    assert table("A,B\n1,2\n1,2\n1,2\n1,2,3").shown().endswith('3 "" ("3").')
