"""Word lists that give meanings, and word lists in other languages."""

import csv
import io
import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Source
from wordle_cli.readers.word_lists.word_list import WordListReader

MEANINGS = {"MISTY": "Full of thin fog", "THAW": "Stop being frozen"}
FORMS = {
    "CSV": "word,meaning\nmisty,Full of thin fog\nthaw,Stop being frozen\n",
    "a title": "Word study\n\nWord;Clue\nmisty;Full of thin fog\nthaw; Stop being frozen \n",
    "padded title": "Week,,\n,,\nn,HINT,WORD\n#1,Full of thin fog,misty\n2,Stop being frozen,thaw",
    "tabs": "word\tdefinition\nmisty\t\tFull of thin fog\nthaw\tStop being frozen\t\n",
    "spaces": 'word meaning\nmisty Full of thin fog\nthaw   "Stop being frozen"\n',
    "two names": "word,hint,meaning\nmisty,x,Full of thin fog\nthaw,y,Stop being frozen\n",
    "joined": "word,clue\nmisty,Full of thin fog\nword,clue\nword,hint\nthaw,Stop being frozen",
    "repeated": "word,clue\nmisty,Full of thin fog\nthaw,Stop being frozen\nmisty,\nthaw",
    "Markdown": "| Word | Kind | Definition |\n|---|---|---|\n"
    "| misty | adjective | Full of thin fog |\n| thaw | verb | Stop being frozen |\n",
    "no outer pipes": "# | Word | Hint\n--- | :-: | ---\n"
    "1 | misty | Full of thin fog\n2 | thaw | Stop being frozen\n",
    "no rule": "word | meaning\nmisty | Full of thin fog\nthaw | Stop being frozen\n",
    "two tables": "Learn these.\n\n|**Word**|**Clue**|\n|-|-|\n|`misty`|Full of thin fog|\n\n"
    "## Week 2\n\n|Hint|Word|\n|-|-|\n|Stop being frozen|thaw|\n| | |\n",
    "objects": '[{"word": "misty", "hint": "Full of thin fog", "tags": [{"word": 1}]},\n'
    '{"Meaning": null, "Definition": "Stop being frozen", "WORD": "thaw"}]',
}
TRICKY = [
    "#1 on the chart # really",
    "// or see https://example.com/a#b",
    '"Hi" in French, or "hello"',
    '"quoted"',
    "'tis the dogs'",
    '12" long',
    "a fruit, often red; sweet",
    "word",
    "word, difficulty",
    "a; word; difficulty; hint",
    "a|word|meaning",
    "one\nword,difficulty\n# two",
    "#N/A means none",
    "42",
]


def read(text, **options):
    return WordListReader(**{"columns": (), **options}).read(
        Source("list", io.BytesIO(text.encode()))
    )


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_meanings(form):
    found = read(FORMS[form])
    assert (found.words, found.meanings) == (dict.fromkeys(MEANINGS), MEANINGS)


@given(
    meanings=st.lists(st.sampled_from(TRICKY), min_size=4, max_size=4),
    headings=st.sampled_from([["word", "clue"], ["word", "clue", "difficulty"]]).flatmap(
        st.permutations
    ),
    delimiter=st.sampled_from(",;\t|"),
    title=st.sampled_from(["", "My class\n"]),
)
def test_a_saved_table_keeps_any_meaning_whole(meanings, headings, delimiter, title):
    expected = dict(zip(["APPLE", "WORD", "DIFFICULTY", "HINT"], meanings, strict=True))
    rows = [{"word": word, "clue": text, "difficulty": 4} for word, text in expected.items()]
    file = io.StringIO()
    writer = csv.DictWriter(file, headings, extrasaction="ignore", delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    assert read(title + file.getvalue()).meanings == expected
    assert read(json.dumps(rows, indent=1)).meanings == expected


@pytest.mark.parametrize("meaning", [text for text in TRICKY if "\n" not in text])
def test_a_typed_meaning_needs_no_quotes(meaning):
    escaped = meaning.replace("|", "\\|")
    assert read(f"|word|hint|n|\n|-|-|-|\n|fly|{escaped}|x|").meanings == {"FLY": meaning}
    if meaning != '"quoted"':
        for gap in (",", ", ", ";", "\t", " "):
            assert read(f"word{gap}hint\nfly{gap}{meaning}").meanings == {"FLY": meaning}


def test_a_meaning_with_commas_needs_quotes_before_another_column():
    text = "word,meaning,difficulty\napple,a fruit, often red,4\nfly, an insect, 3\n"
    found = read(text, keep_going=True)
    assert (found.words, found.meanings) == ({"FLY": 3}, {"FLY": "an insect"})
    assert found.skipped[0].startswith("Line 2: It has too many cells. Put double quotes")


def test_quotes_show_where_a_meaning_ends():
    assert read('word,hint\nfly,"small, quick",extra').meanings == {"FLY": "small, quick"}


def test_comments_still_work_beside_meanings():
    assert read("word,clue\n# fly,no\nant # mine,small\n").meanings == {"ANT": "small"}
    assert read("clue,word\n# week 1, insects\nsmall,ant\n").meanings == {"ANT": "small"}
    assert read("clue, word\n#1, ace\n").meanings == {"ACE": "#1"}
    assert read("hint word\n#1 ace\n").words == {"ACE": None}


@pytest.mark.parametrize("gap", [" ", ", "])
def test_word_and_hint_in_a_run_are_not_a_header(gap):
    assert len(read("able acid aged\nhint word clue\nzero".replace(" ", gap)).words) == 7


def test_a_bad_object_is_named_by_its_position_and_costs_only_itself():
    text = """[{"word": "ant", "x": ["}", {"a": "\\""}]},
        {"hint": "none"},
        {"word": "bee",
         "hint": ["a", "b"]}, {"word": "cat", "difficulty": true, "hint": "pet"},
        {"word": "dog", "clue": 101}]"""
    found = read(text, keep_going=True)
    assert (list(found.words), found.meanings) == (["ANT", "DOG"], {"DOG": "101"})
    assert [cause.split(":")[0] for cause in found.skipped] == [f"Item {n} of list" for n in "234"]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    "text",
    [
        "niños\nárbol\ntotal\n",
        "'niños', 'árbol', 'total'",
        '["niños", "árbol", "total"]',
        "| word |\n|---|\n| Niños |\n| ÁRBOL |\n| arbol |\n| Total |",
    ],
)
def test_every_shape_takes_a_language(text, form):
    found = read(unicodedata.normalize(form, text), alphabet=LANGUAGES["es"])
    assert list(found.words) == ["NIÑOS", "ARBOL", "TOTAL"]


@pytest.mark.parametrize(
    ("word", "code", "advice"),
    [
        ("σοφός", "en", "--language (el)"),
        ("größe", "en", "--language (de)"),
        ("niño", "en", "--language (da, de, es, "),
        ("日本", "en", None),
        ("l’eau", "en", "--language (fr, it)"),
        ("die Wolke", "en", "--language (de)"),
        ("x1", "en", None),
        ("σοφός", "es", None),
    ],
)
def test_a_foreign_word_in_an_english_list_suggests_its_languages(word, code, advice):
    with pytest.raises(BadInput) as caught:
        read(word, alphabet=LANGUAGES[code])
    assert (advice or "is not a word") in caught.value.detail
    assert ("--language" in caught.value.detail) == bool(advice)


@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!", "#NAME?"])
def test_a_spreadsheets_error_is_an_empty_cell(error):
    found = read(f"meaning,word,difficulty\n{error},fog,{error}\n{error},{error},")
    assert (found.words, found.meanings) == ({"FOG": None}, {})


@pytest.mark.parametrize(
    ("code", "entry", "word"),
    [
        ("es", "el árbol", "ARBOL"),
        ("es", "papá", "PAPA"),
        ("de", "die Wolke, -n", "WOLKE"),
        ("de", "der Lehrer, -", "LEHRER"),
        ("de", "der Zug, ¨-e", "ZUG"),
        ("de", "der Zug (Züge)", "ZUG"),
        ("de", "das Haus (Häuser, n.)", "HAUS"),
        ("de", "sich freuen (auf)", "FREUEN"),
        ("fr", "se laver", "LAVER"),
        ("fr", "s’appeler", "APPELER"),
        ("fr", "ami(e)", "AMI"),
        ("fr", "cœur", "COEUR"),
        ("en", "swim [verb]", "SWIM"),
    ],
)
@pytest.mark.parametrize(
    "shape", ["{}", "{} 6", "{} # new", '"{}";6', "word;hint\n{};x", 'word,hint\n"{}",x', '["{}"]']
)
def test_a_word_keeps_its_spelling(code, entry, word, shape):
    assert read(shape.format(entry), alphabet=LANGUAGES[code]).spellings == {word: entry}


@pytest.mark.parametrize(
    ("code", "entry"),
    [
        ("es", "Calle"),
        ("es", "niño"),
        ("de", "Größe"),
        ("tr", "kilit"),
        ("tr", "kılıç"),
        ("el", "φως"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_word_whose_letters_show_everything_has_no_spelling(code, entry, form):
    assert LANGUAGES[code].spelling(unicodedata.normalize(form, entry)) is None


@pytest.mark.parametrize(
    "entry", ["(la) casa", "casa (4)", "ca(s)a", "casa (a", "casa, -3", "mi casa"]
)
def test_other_text_around_a_word_is_not_dropped(entry):
    assert LANGUAGES["es"].bare_word(entry) == entry


@pytest.mark.parametrize(
    ("entries", "spelling"),
    [
        ("papá papa", "papá; papa"),
        ("papa papá", "papa; papá"),
        ("Papa papá Papá papa", "Papa; papá"),
    ],
)
def test_several_spellings_are_joined_in_their_order(entries, spelling):
    found = read(json.dumps(entries.split()), alphabet=LANGUAGES["es"])
    assert found.spellings == {"PAPA": spelling}


def test_a_grammar_note_needs_no_quotes_in_a_csv_file():
    found = read("word,meaning\ndie Wolke, -n,cloud, haze\nein,-ly", alphabet=LANGUAGES["de"])
    assert found.spellings == {"WOLKE": "die Wolke, -n"}
    assert found.meanings == {"WOLKE": "cloud, haze", "EIN": "-ly"}


def test_the_example_lists_are_read_whole():
    folder = Path(__file__).parents[2] / "examples" / "word-lists"
    sizes = {}
    for path in folder.iterdir():
        code, columns = ("de", [("word", "Deutsch")]) if path.stem == "wetter" else ("es", [])
        found = read(path.read_text(encoding="utf-8"), alphabet=LANGUAGES[code], columns=columns)
        sizes[path.name] = len(found.words), len(found.meanings)
    assert sizes == {
        "fruit.txt": (3, 0),
        "palabras.csv": (8, 8),
        "weather.md": (4, 4),
        "wetter.csv": (3, 0),
    }
