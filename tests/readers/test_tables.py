"""Other people's tables: one rule for the header, and --column."""

import csv
import io
import re
import shlex

import pytest
from bad_input import bad_input
from benchmarks.tables import workbook
from chat_reading import games, read
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.readers.name_list import read_names
from wordle_cli.readers.source import Source
from wordle_cli.readers.word_lists.word_list import WordListReader


def source(data):
    return Source("list", io.BytesIO(data.encode() if isinstance(data, str) else data))


def words(data, *columns, **options):
    chosen = [tuple(it.split("=")) for it in columns]
    return WordListReader(columns=chosen, **options).read(source(data))


def written(form, title, rows):
    if form == "workbook":
        return workbook({"Sheet": [*([line] for line in title), *rows]})
    if form == "Markdown":
        lines = ["| " + " | ".join(it.replace("|", "\\|") for it in row) + " |" for row in rows]
        return "\n".join([*title, lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])
    file = io.StringIO()
    csv.writer(file, delimiter=form).writerows([*([line] for line in title), *rows])
    return file.getvalue()


def tables(columns):
    """The same columns, and one of notes, with any separator, title and order."""
    columns = {**columns, "Notes": ["see; me, later", "a|b", 'the "best"']}
    return st.builds(
        lambda form, title, order: written(
            form, title, [order, *zip(*(columns[it] for it in order), strict=True)]
        ),
        st.sampled_from([*",;\t|", "Markdown", "workbook"]),
        st.lists(st.sampled_from(["Class 4B", "Spring, week 3", "", "Wordle"]), max_size=3),
        st.permutations(list(columns)),
    )


@settings(max_examples=60)
@given(
    tables({"Word": ["fog", "word", "hint"], "CLUE": ["a, b", "c; d", "e"], "Difficulty": "456"})
)
def test_a_word_list_reads_back_the_same(table):
    found = words(table)
    assert found.words == {"FOG": 4, "WORD": 5, "HINT": 6}
    assert found.meanings == {"FOG": "a, b", "WORD": "c; d", "HINT": "e"}


@settings(max_examples=60)
@given(tables({"Pupil": ["Ada", "Smith, Ed", "李雷"], "No": "123"}))
def test_a_list_of_names_reads_back_the_same(table):
    assert read_names(source(table), [("name", "PUPIL")]).names == ["Ada", "Smith, Ed", "李雷"]


DAYS = ["28/07/2025", "29/07/2025", "01/08/2025"]


@settings(max_examples=80)
@given(
    tables({"Date": DAYS, "Ada": "3X-", "Bo": ["", "", "4.0"]})
    | tables({"Date": DAYS, "Player": ["Ada", "Ada", "Bo"], "Guesses": "374"})
)
def test_a_score_sheet_reads_back_the_same(table):
    tally = read(table)
    assert games(tally) == {("Ada", 1500, 3), ("Ada", 1501, "X"), ("Bo", 1504, 4)}
    assert tally.skipped == []


def suggestions(error):
    """Return each run of --column options in a message, as a shell would split it."""
    return [shlex.split(it) for it in re.findall(r"(?:--column (?:'[^']*'|\S+) ?)+", error)]


@pytest.mark.parametrize(
    ("text", "results"),
    [
        ("Unit 7\nfog\nhail\n", ["FOG HAIL", "FOG HAIL UNIT"]),
        ("Weather\nfog 4\nhail 5\n", ["FOG HAIL", "FOG HAIL WEATHER"]),
        ("Weather,\nfog,4\nhail,5\n", ["FOG HAIL", "FOG HAIL WEATHER"]),
    ],
)
def test_a_possible_title_asks_and_each_reading_can_be_pasted(wordle, session, text, results):
    status, _, err = wordle("import-words", "-", "--keep-going", stdin=text)
    assert (status, "Line 1 of stdin" in err, "--keep-going" in err) == (2, True, False)
    assert not session.exists()
    for options, expected in zip(suggestions(err), results, strict=True):
        assert wordle("import-words", "-", *options, stdin=text).status == 0
        assert [it["word"] for it in wordle("words", "--json").json["words"]] == expected.split()
        session.unlink()


@pytest.mark.parametrize(
    ("text", "column", "expected"),
    [
        ("Mot;Sens\nfog;mist\nhail;ice\n", "Mot", "FOG HAIL"),
        ("Mot;Sens\nfog;mist\nhail;ice\n", "1", "MOT FOG HAIL"),
        ("fog\ta cloud that lies on the ground\nhail\tsmall balls of ice\n", "1", "FOG HAIL"),
        ("1,fog,a cloud that lies on the ground\n2,hail,ice\n", "2", "FOG HAIL"),
        ("| Mot | Sens |\n|-|-|\n| fog | mist |\n", "Mot", "FOG"),
        ("fog - a low cloud\nhail - balls of ice\n", "1", "FOG HAIL"),
        ("#Nr,Mot\n1,fog\n2,hail\n", "Mot", "FOG HAIL"),
        ("#,Mot\n1,fog\n2,hail\n", "2", "FOG HAIL"),
        ('[{"Mot": "fog", "n": 1}, {"mot": "hail"}]', "Mot", "FOG HAIL"),
        ('[{"n": 1, "Mot": "fog"}, {"Mot": "hail"}]', "2", "FOG HAIL"),
        ('[{"fr": {"mot": "fog"}}]', "fr.mot", "FOG"),
    ],
)
def test_an_unclear_table_asks_and_the_answer_reads_it(text, column, expected):
    with bad_input(r"Add --column word=COLUMN|add --column word=COLUMN"):
        words(text)
    assert list(words(text, f"word={column}").words) == expected.split()


@pytest.mark.parametrize("text", ["word,meaning\nfog,mist\n", '[{"word":"fog", "meaning":"mist"}]'])
def test_a_chosen_column_loses_its_usual_role(text):
    assert words(text, "word=meaning").meanings == {}


@pytest.mark.parametrize(
    "header", ["#word,meaning", "# word,meaning", "#,word,meaning", "#\tword\tmeaning"]
)
def test_a_header_may_start_with_a_hash(header):
    row = header.replace("#word", "word").replace("# ", "").replace("#", "1")
    row = row.replace("word", "fog").replace("meaning", "mist")
    assert words(f"{header}\n{row}\n").meanings == {"FOG": "mist"}


@pytest.mark.parametrize("comment", ["# word, meaning", "#word,a,b", "# word"])
def test_a_comment_that_is_not_laid_out_like_the_table_is_no_header(comment):
    with bad_input('Line 2 of list has these columns: 1 "Mot"'):
        words(f"{comment}\nMot,Sens\nfog,mist\n")


@pytest.mark.parametrize(
    ("text", "columns", "expected"),
    [
        ("fog,4\nhail\nrain\n", ["word=1"], {"FOG": 4, "HAIL": None, "RAIN": None}),
        ("fog,412,n\nhail,87,n\n", ["word=1"], {"FOG": None, "HAIL": None}),
        ("Mot,difficulty\nfog,4\n", ["word=mot"], {"FOG": 4}),
        ("Mot,difficulty\nfog,4\n", ["word=1"], {"FOG": 4}),
        ("word,English\nbrume,fog\n", ["word=2"], {"FOG": None}),
        ("word,Level\nfog,4\n", ["difficulty=LEVEL"], {"FOG": 4}),
        ("clue,a sign\nfog,mist\n", ["word=1", "meaning=2"], {"CLUE": None, "FOG": None}),
        ("Unit 3\nfog 4\nhail\n", ["word=unit 3"], {"FOG": 4, "HAIL": None}),
    ],
)
def test_columns_are_chosen_by_heading_or_number(text, columns, expected):
    assert words(text, *columns).words == expected


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (["word"], "ROLE=COLUMN"),
        (["name=1"], "The roles are: word, meaning, difficulty"),
        (["word=0"], "a number from 1"),
        (["word=1", "word=2"], "only one column for word"),
        (["word=1", "meaning=1"], "only one role"),
        (["word=3"], "no column 3"),
        (["word=Mto"], 'heading "Mto". Line 1 of stdin has these columns: 1 "Mot" ("fog");'),
        (["meaning=2"], "No column is named word"),
        (["meaning=Sens"], "No column is named word"),
    ],
)
def test_a_wrong_choice_of_column_is_refused(wordle, columns, cause):
    options = [f"--column={it}" for it in columns]
    status, _, err = wordle("import-words", "-", *options, stdin="Mot,Sens\nfog,mist\n")
    assert (status, cause in err) == (2, True)


@pytest.mark.parametrize("middle", ["word", "Words", "term", "hint"])
def test_a_heading_among_the_words_loses_no_row(middle):
    assert len(words(f"Fog\nHail\n{middle}\nrain\n").words) == 4
    assert "FOG" in words(f"fog\nhail\n{middle},a unit\nrain\n", keep_going=True).words
    with bad_input("--column word=COLUMN"):
        words(f"fog,mist\n{middle},a unit\nrain,water\n")


@pytest.mark.parametrize("form", [",", "Markdown", "workbook"])
def test_the_question_is_about_the_header_and_not_the_title(form):
    table = written(form, ["Class 4B, week 3"], [["Nr", "Mot"], ["1", "brume"], ["2", "pluie"]])
    with bad_input(r'columns: 1 "Nr" \("1", "2"\); 2 "Mot" \("brume", "pluie"\)\. No'):
        words(table)


def test_term_is_a_heading_only_beside_a_meaning():
    assert words("Term,Translation\nfog,brume\n").meanings == {"FOG": "brume"}
    assert words("Term,Word,Hint\nSpring,fog,mist\n").words == {"FOG": None}
    with bad_input("No column is named word"):
        words("Term,Teacher\nspring,Lee\n")


def test_a_command_with_no_column_option_advises_a_header(wordle):
    err = wordle("solve", "--answers", "-", stdin="Animals\nhorse\nzebra\n").err
    assert ("may be a title" in err, "--column" in err, "a header" in err) == (True, False, True)


@pytest.mark.parametrize(
    ("code", "cell", "word"),
    [
        ("de", "Die Wolke", "WOLKE"),
        ("fr", "l’arbre", "ARBRE"),
        ("fr", "un lapin", "LAPIN"),
        ("it", "un'idea", "IDEA"),
        ("en", "to swim", "SWIM"),
        ("es", "la", "LA"),
    ],
)
@pytest.mark.parametrize("shape", ["{}", "{} 6", '"{}";6', "word,hint\n{},x", '["{}"]'])
def test_an_article_is_dropped(code, cell, word, shape):
    assert list(words(shape.format(cell), alphabet=LANGUAGES[code]).words) == [word]


@pytest.mark.parametrize("cell", ["die Wolke", "the big sea", "ice cream"])
def test_any_other_phrase_is_a_bad_line(cell):
    assert len(words(f"word,hint\n{cell},x\nfog,y", keep_going=True).skipped) == 1


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Class 4B\n\nName\nAda\nBo\n", ["Ada", "Bo"]),
        ("No, Student, Class\n1, Ada, 4B\n2,, 4B\n3, Bo, 4B\n", ["Ada", "Bo"]),
        ("Smith, Ed\nJones, Al\nBo\n", ["Smith, Ed", "Jones, Al", "Bo"]),
        ("#\tName\n1\tAda\n2\t#N/A\n3\tBo\n", ["Ada", "Bo"]),
        ('[{"id": 1, "Student": "Ada"}, {"id": 2, "student": "Smith, Ed"}]', ["Ada", "Smith, Ed"]),
        ('["Ada", "Smith, Ed"]', ["Ada", "Smith, Ed"]),
        ("| Name |\n|---|\n| **Ada** |\n", ["Ada"]),
        (
            workbook({"4B": [[None, "Name"], [None, "Ada", "new"]], "Notes": [["Buy pens"]]}),
            ["Ada"],
        ),
        (workbook({"4B": [["Smith, Ed"], ["Bo"]]}), ["Smith, Ed", "Bo"]),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_list_of_names(text, names):
    assert read_names(source(text)).names == names


@pytest.mark.parametrize(
    "text",
    ["Ada, Bo, Cy", "Ada;Bo", "Ada,student\nBo,student", "Ada\t4B\nBo\t4B", "Class 4B\nAda\nBo"],
)
def test_an_unclear_list_of_names_asks(wordle, session, text):
    status, _, err = wordle("register", "--from", "-", stdin=text)
    assert (status, "--column name=" in err, session.exists()) == (2, True, False)


@pytest.mark.parametrize("called", ["Player", "Student"])
@pytest.mark.parametrize("form", [",", "workbook"])
def test_a_person_with_the_name_of_a_heading_loses_no_names_above(called, form):
    table = written(form, [], [["Ada"], ["Bo"], [called], ["Cy"]])
    with bad_input(f"--column name={called} if .* --column name=1 if"):
        read_names(source(table))
    assert read_names(source(table), [("name", "1")]).names == ["Ada", "Bo", called, "Cy"]
    assert read_names(source(table), [("name", called)]).names == ["Cy"]


@pytest.mark.parametrize("names", [["Player, Gary", "Smith, Ed"], ["Bo", "Lee, Student", "Ng, Al"]])
def test_half_of_a_name_is_not_taken_for_a_heading(names):
    with bad_input("if it belongs in the list"):
        read_names(source("\n".join(names)))
    assert read_names(source("\n".join(names)), [("name", "1")]).names == names


def test_a_name_in_several_columns_is_joined_in_the_order_given():
    table = source("Last,First\nBerg,Anna\n,Cher\n")
    assert read_names(table, [("name", "First"), ("name", "1")]).names == ["Anna Berg", "Cher"]


def test_a_registration_names_its_first_entries(wordle):
    err = wordle("register", "--from", "-", stdin="Name\nAda\nBo\nCy\nDi\nEd\n").err
    assert err == "The list has Ada, Bo, Cy and 2 more.\nLeft out the header: Name\n"


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("Ana, Bo and Chen", "Ana Bo Chen"),
        ("Mary Ann, Bo, and Chen", "'Mary Ann' Bo Chen"),
        ("Ana Bo '&' Chen", "Ana Bo Chen"),
        ("Ana , Bo", "Ana Bo"),
    ],
)
def test_a_sentence_of_names_is_refused_with_the_right_command(wordle, session, typed, command):
    status, _, err = wordle("register", *shlex.split(typed))
    assert (status, f"`wordle register {command}`" in err, session.exists()) == (2, True, False)


def test_a_quoted_name_may_have_a_comma_or_an_and(wordle):
    names = ["Smith, Ed", "Tom and Al"]
    assert wordle("register", *names, "--json").json["registered"] == names
