"""Word lists as people, Windows and spreadsheets save them."""

import io
import itertools
import json

import pytest
from bad_input import bad_input
from hypothesis import given
from hypothesis import strategies as st

from wordle_cli.domain.vocabulary import DIFFICULTIES
from wordle_cli.errors import BadInput
from wordle_cli.readers.name_list import read_names
from wordle_cli.readers.source import Source
from wordle_cli.readers.word_lists.word_list import WordListReader

WORDS = {"APPLE": 4, "FLY": None, "ROGUE": 6}
FORMS = {
    "typed": "apple 4\nfly\nrogue 6\n",
    "capitals, CRLF, no last line end": "APPLE 4\r\nFLY\r\nROGUE 6",
    "old Mac": "apple 4\rfly\rrogue 6\r",
    "byte-order marks": "\ufeffapple 4\n\ufefffly\nrogue 6\n",
    "odd spaces": "  apple\u00a04 \n\tfly\t\nrogue   6\n",
    "comments": "# word difficulty\napple 4 # fruit\n\n// more\nfly #tiny\nrogue,6,// bad\n",
    "commas and empty rows": "apple,4\n,\nfly,\nrogue, 6\n",
    "quoted": '"apple";"4"\n“fly”;""\n\'rogue\';6\n',
    "decimals": "apple,4.0\nfly\nrogue;6,00\n",
    "header": "Word,Difficulty\napple,4\nfly,\nrogue,6\n",
    "header with spaces": "word difficulty notes\napple 4 a fruit\nfly\nrogue 6\n",
    "title": "Word list\nSpring 2026;;\n\nword;difficulty\napple;4,0\nfly;\n;\nrogue;6\n",
    "other columns": "#\tcolour\tdifficulty\tword\n1\t#f00\t4\tapple\n2\t\t\tfly\n3\t\t6\trogue\n",
    "cell of two lines": 'word,note,difficulty\napple,"red,\n""ripe""",4\nfly\nrogue,x,6 # ok\n',
    "lined up with tabs": "word\t\tdifficulty\napple\t\t\t4\nfly\nrogue\t6\n",
    "joined exports": "word,difficulty\napple,4\ndifficulty,word\n,fly\n6,rogue\n",
    "Excel's note": "sep=;\r\napple;4\r\nfly;\r\nrogue;6\r\n",
    "Excel's note and a header": '"sep=,"\nno,word,difficulty\n1,apple,4\n2,fly,\n3,rogue,6\n',
    "scientific": "apple;4,00E+00\nfly\nrogue,6E+00\n",
    "heading of two lines": 'word,"note\n(short)",difficulty\napple,,4\nfly\nrogue,x,6\n',
    "first heading of two lines": 'n,"a\nb",word,difficulty\n,,apple,4\n,,fly\n,,rogue,6\n',
    "numbered": "Week,Word,Difficulty\n#1,apple,4\n# 2,not,1\n#N/A,fly,\n#REF!,rogue,6\n#x,no,1",
    "numbered, with spaces": "week word difficulty\n#1 apple 4\n#2 fly\n3 rogue 6\n",
    "numbered comments": "word,difficulty\n#1 is easy\napple,4\nfly\nrogue,6\n",
    "plural title": "Words\nword,difficulty\napple,4\nfly\nrogue,6\n",
    "plural header": "# mine\nWords\n\napple 4\nfly\nrogue 6\n",
    "long lines": f'word,note,difficulty\napple,"{"x" * 200_000}",4\nfly\nrogue,,6\n',
    "Markdown": "# A\n\n| Word | Difficulty |\n|:--|--:|\n| **apple** | 4 |\n|fly||\nrogue | 6\n",
    "pipes": 'n|word|difficulty\n|apple|4\n"a|b"|"fly"|\n3|rogue|6\n',
    "objects": '[{"Word": "apple", "DIFFICULTY": 4.0}, "fly", {"word":"rogue","difficulty":"6"}]',
    "code fence": "\n```csv\nword,difficulty\napple,4\nfly\nrogue,6\n```\n",
    "last duplicate wins": "apple 9\nfly\nrogue 6\nApple 4\n",
}


def read(text, **options):
    data = text.encode() if isinstance(text, str) else text
    return WordListReader(**{"columns": (), **options}).read(Source("list", io.BytesIO(data)))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_the_same(form):
    assert read(FORMS[form]).words == WORDS


@pytest.mark.parametrize(
    "text",
    [
        '[\n  "apple",\n  "maple",\n  "crane"\n]\n',
        '// mine\n["apple","maple","cran\\u0065"]',
        "apple, maple, crane\n",
        '"apple", "maple", "crane"\n',
        "# my three best words\n'apple','maple','crane', # so far\n",
        "#N/A means no level\napple maple crane",
        "apple " * 8 + "\n\n" + "maple " * 8 + "\ncrane\n",
    ],
)
def test_an_array_or_a_run_has_many_words_to_a_line(text):
    assert read(text).words == {"APPLE": None, "MAPLE": None, "CRANE": None}


@given(
    words=st.lists(st.text("abcxyz", min_size=4, max_size=4), min_size=3, max_size=40),
    quote=st.sampled_from(["", '"', "'"]),
    gap=st.sampled_from([" ", ",", ", ", "\t", ";"]),
    width=st.integers(3, 50) | st.just(1),
    indent=st.sampled_from([None, 0, 2]),
)
def test_every_layout_gives_the_same_words_in_order(words, quote, gap, width, indent):
    cells = [quote + word + quote for word in words]
    run = "\n".join(gap.join(cells[at : at + width]) for at in range(0, len(cells), width))
    expected = list(dict.fromkeys(map(str.upper, words)))
    assert list(read(run).words) == list(read(json.dumps(words, indent=indent)).words) == expected


@pytest.mark.parametrize("join", [json.dumps, ",".join, " ".join])
def test_a_long_line_that_holds_the_word_word_is_no_header(join):
    words = ["".join(letters) for letters in itertools.product("abcdefgh", repeat=4)]
    assert len(read(join([*words, "word", "difficulty"])).words) == len(words) + 2


@given(
    lines=st.lists(
        st.lists(st.sampled_from(["ox", "word", "hint", "zebra"]), min_size=1), min_size=1
    ),
    gap=st.sampled_from([" ", ",", ", ", "\t", ";", " | "]),
)
def test_all_words_takes_every_word_in_any_layout(lines, gap):
    found = read("\n".join(map(gap.join, lines)), all_words=True)
    assert set(found.words) == {word.upper() for line in lines for word in line}


@pytest.mark.parametrize("line", ["Week 3", "cat 4", "cat dog x1"])
def test_with_all_words_a_line_with_anything_else_gives_none(line):
    found = read(f"{line}\n| ox | hen |\n|--|--|\n# no\n", all_words=True, keep_going=True)
    assert list(found.words) == ["OX", "HEN"]
    assert len(found.skipped) == 1


def test_all_words_does_not_go_with_a_column(wordle):
    err = wordle("import-words", "-", "--all-words", "--column=word=1", stdin="ox").err
    assert "Give --all-words or --column, not both." in err


def test_solves_question_about_a_title_can_be_answered(wordle):
    text = "Zebra\nhorse\nmouse\n"
    assert "add --all-words" in wordle("solve", "--answers", "-", stdin=text).err
    assert "ZEBRA" in wordle("solve", "--answers", "-", "--all-words", stdin=text).out


def test_a_file_with_a_header_is_never_a_run():
    assert read("word,meaning,example\n").words == {}
    assert read("word,a,b,c,d,e,f,g\napple,a,b,c,d,e,f,g\n").words == {"APPLE": None}


@pytest.mark.parametrize("text", ["words\napple", "WORDS\napple", "Words\nApple", "apple\nWords"])
def test_words_is_a_word_unless_its_case_sets_it_apart(text):
    assert read(text).words == {"WORDS": None, "APPLE": None}


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ('[\n"apple",\n"*****", "a\\", b",\nnull,\n"fly"]', [f"Item {n} of list" for n in "234"]),
        ("apple ***** fly x1\n", ["Line 1", "Line 1"]),
    ],
)
def test_a_bad_word_among_many_costs_only_itself(text, places):
    found = read(text, keep_going=True)
    assert list(found.words) == ["APPLE", "FLY"]
    assert [cause.split(":")[0] for cause in found.skipped] == places


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3\napple/SM\nfly\nrogue/DSMG\n", "holds stems and affix flags"),
        ('[{"name": "apple", "kind": "fruit"}]', "No column is named word"),
        ('{\n"words": ["apple"]}', "not an array of words"),
        ('[["apple", 4]]', "not an array of words"),
        ('["apple", "maple", \n"cra', "damaged or cut short at line 2"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["Hunspell", "objects", "object", "arrays", "cut short", "deep"],
)
def test_another_kind_of_file_is_refused_as_a_whole(text, cause):
    with pytest.raises(BadInput) as caught:
        read(text)
    assert cause in caught.value.detail
    assert "--keep-going" not in caught.value.detail


def test_a_first_row_that_names_the_word_column_is_a_header():
    found = read("rank,word,count\n1,the,23135851162\n2,word,4\n")
    assert found.words == {"THE": None, "WORD": None}
    assert found.header == "rank,word,count"


def test_word_is_a_word_with_a_number_or_further_down():
    assert read("word 3\ndifficulty 9\n").words == {"WORD": 3, "DIFFICULTY": 9}
    assert read("wood\nword\n").words == {"WOOD": None, "WORD": None}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ok\nAaron's\n", 'Line 2 of list: "Aaron\'s" is not a word'),
        ("ok\nstraße\n", 'Line 2 of list: "straße" is not a word'),
        ("aahed 49650\n", "such as a frequency, --difficulty N ignores it"),
        ("apple 4.5\n", '"4.5" is not a difficulty'),
        ("apple 1.000\n", '"1.000" is not a difficulty'),
        ("apple,#DIV/0!\n", '"#DIV/0!" is not a difficulty'),
        ("ice cream\n", '"ice cream" is more than a word and a difficulty'),
        ("word difficulty\napple 4 maple 5\n", "is more than a word and a difficulty"),
        ("apple,4,fruit\n", "--column word=COLUMN"),
        ("Palabra,Significado\ngato,cat\n", "No column is named word"),
        ("apple\nice cream cone\n", 'Line 2 of list: "ice cream cone" is more than a word'),
        ("a b c d e f g\nhi\n", "Line 1 of list: "),
        ('["apple", "*****"]', 'Item 2 of list: "*****" is not a word'),
        ("word,difficulty\n,4\n", "Line 2 of list: The word's place is empty"),
        ("apple,4.5E+00\n", '"4.5" is not a difficulty'),
        ("apple,9\nfly,3\napple,4\nTotal,7\n", "TOTAL 7 looks like"),
        (
            'word,difficulty\n"apple,4\nfly,3\n',
            "Line 2 of list has a double quote that is left open",
        ),
        ("apple,4\nfly,3\nTotal,7\n", "Line 3 of list: TOTAL 7 looks like a spreadsheet's sum"),
        (b"ok\ncaf\xe9\n", "Line 2 of list is not utf-8 text"),
        ("apple\n".encode("utf-16-le"), "--encoding"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(text, cause):
    with pytest.raises(BadInput) as caught:
        read(text)
    assert cause in caught.value.detail


def test_ignoring_difficulties_does_not_cut_a_phrase_short():
    found = read("aahed 49650\nice cream\n", ignore_difficulties=True, keep_going=True)
    assert found.words == {"AAHED": None}
    assert len(found.skipped) == 1


@pytest.mark.parametrize("rows", ['"apple,4\nfly,3', '"apple,4\nfly,"a\nb",3', 'a","b\n' * 500])
def test_an_open_quote_hides_where_the_rows_end_so_it_cannot_be_skipped(rows):
    with bad_input("Line 2 of list has a double quote that is left open"):
        read(f"word,note,difficulty\n{rows}", keep_going=True)


@given(
    form=st.sampled_from([*FORMS.values(), '["apple",\n"fly"]', "apple, fly, rogue"]),
    at=st.integers(0, 90),
    cut=st.integers(0, 5),
    noise=st.text("\"“',;\t\n\r #/.0\0wordß\u2028", max_size=6).map(str.encode)
    | st.binary(max_size=3),
)
def test_a_mutated_list_gives_valid_words_or_a_clear_error(form, at, cut, noise):
    data = form.encode()
    try:
        words = read(data[:at] + noise + data[at + cut :]).words
    except BadInput as error:
        detail = error.detail
    else:
        assert all(word.isascii() and word.isalpha() and word.isupper() for word in words)
        assert set(words.values()) <= {None, *DIFFICULTIES}
        return
    assert detail.startswith(("Line ", "Item ", "list is "))


def test_an_import_says_what_it_did_on_stderr(wordle, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Café words\nword,difficulty\napple,4\nfly,3\nx1,2\n", encoding="utf-16")
    wordle("add-word", "fly", 9)
    assert wordle("import-words", path, "--keep-going", "--encoding", "utf-16") == (
        0,
        "",
        "1 word added, 1 changed, 1 skipped.\n"
        "The list has APPLE, FLY.\n"
        "Left out the title: Café words\n"
        "Left out the header: word,difficulty\n"
        'Skipped: Line 5: "x1" is not a word: use 1 to 64 letters A-Z.\n',
    )


def test_a_bad_line_adds_nothing(wordle, session):
    assert wordle("import-words", "-", stdin="apple\naahed 49650\n").status == 2
    assert not session.exists()


def test_the_difficulty_option_beats_the_file(wordle):
    wordle("import-words", "-", "--difficulty", 3, stdin="apple 5\naahed 49650\n")
    assert wordle("words").out == "AAHED - 3 - waiting\nAPPLE - 3 - waiting\n"


def test_the_summary_says_when_no_column_gives_difficulties(wordle):
    outcome = wordle("import-words", "-", stdin="Word,Level\napple,4\n")
    assert "No column is named difficulty, so new words get 6." in outcome.err


@pytest.mark.parametrize("text", ['sep=;\nName;\nAda;\n""\nBo;\n', "```csv\nName\nAda\nBo\n```\n"])
def test_a_list_of_names_may_come_from_a_spreadsheet_or_a_chat(text):
    assert read_names(Source("list", io.BytesIO(text.encode()))).names == ["Ada", "Bo"]


@pytest.mark.parametrize("text", ["1. Ada\n2. Bo\n", "1) Ada\n10) Bo", "- Ada\n• Bo"])
def test_the_numbers_and_bullets_of_a_list_are_not_part_of_the_names(text):
    assert read_names(Source("list", io.BytesIO(text.encode()))).names == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Class 4b\n1. Ada\n2. Bo\n", "may be a title"),
        ("Name,Age\nAda,9\nBo,9\nTotal,2\n", "Line 4 of list is a total"),
    ],
)
def test_a_title_or_a_total_is_not_registered(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_names(Source("list", io.BytesIO(text.encode())))


def test_solve_names_the_header_that_it_passes_over(wordle):
    outcome = wordle("solve", "--answers", "-", stdin="word\nwork\nworm\n")
    assert outcome.err == "The header of - was left out: word\n"
