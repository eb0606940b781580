"""A word's spelling is shown with its answer, and never before it."""

import pytest

from wordle_cli import League
from wordle_cli.views.formats import FORMATS

LIST = "word,meaning\nel árbol,tree\npapá,dad\npapa,potato\ncalle,street\n"


@pytest.fixture(autouse=True)
def league(wordle, play):
    wordle("import-words", "-", "--language", "es", stdin=LIST)
    play("register Pat Di")


@pytest.fixture
def spellings(wordle):
    return lambda: {
        it["word"]: it.get("spelling") for it in wordle("words", "--json").json["words"]
    }


def test_words_lists_them(spellings):
    assert spellings() == {"ARBOL": "el árbol", "CALLE": None, "PAPA": "papá; papa"}


@pytest.mark.parametrize("format", FORMATS)
def test_no_reply_has_it_while_the_round_is_open(wordle, play, format):
    lines = ["start --word arbol --show-meaning", "guess Pat calle", "guess Di arbol", "status"]
    for line in [*lines, "board Pat", "results --by round", "results --by board", "history"]:
        assert "rbol" not in "".join(wordle(*line.split(), "--format", format)[1:]), line


@pytest.mark.parametrize("format", ["rich", "spoken", "chat", "json"])
@pytest.mark.parametrize("line", ["end --round 1", "history", "results --by round"])
def test_it_comes_with_a_rounds_answer(play, format, line):
    play("start --word arbol", "guess Pat calle", "end")
    assert "el árbol" in play(f"{line} --format {format}").replace("\\u00e1", "á")


@pytest.mark.parametrize("line", ["board Pat", "status", "analyze Pat"])
def test_people_see_it_wherever_they_see_the_answer(play, line):
    assert "el árbol" in play(
        "start --word arbol", "guess Pat arbol", "end", f"{line} --format spoken"
    )


def test_a_practice_game_keeps_it_until_the_end(wordle, play):
    play("remove-word calle papa")
    first = play("practice xxxxx --own-words --any-word --show-meaning --json", "nudge --practice")
    assert "rbol" not in first + play("board --practice --format spoken")
    assert wordle("practice", "arbol", "--json").json["spelling"] == "el árbol"
    assert "el árbol" in play("history --practice --format spoken")


def test_a_review_knows_that_the_meaning_was_shown(wordle, play):
    play("add-word noche 6 --meaning night", "start --word calle --show-meaning", "guess Pat calle")
    assert wordle("analyze", "Pat", "--json").json["steps"][0]["before"] == 1
    play("end", "practice xxxxx --own-words --any-word --length 5 --show-meaning")
    play("practice --give-up")
    assert wordle("analyze", "--practice", "--json").json["steps"][0]["before"] == 1


def test_a_review_does_not_count_a_meaning_that_was_not_shown(wordle, play):
    play("start --word calle", "guess Pat calle")
    assert wordle("analyze", "Pat", "--json").json["steps"][0]["before"] == 2


def test_add_word_takes_one_and_keeps_it(wordle, play, spellings):
    assert wordle("add-word", "la canción", 4, "--json").json["spelling"] == "la canción"
    play("add-word cancion 5 --meaning song", "add-word cancion 6 --meaning tune")
    assert spellings()["CANCION"] == "la canción"


def test_a_list_that_gives_another_meaning_gives_the_spelling_too(wordle, spellings):
    wordle("import-words", "-", stdin="word,meaning\npapa,pope\narbol,tree\n")
    assert spellings() == {"ARBOL": "el árbol", "CALLE": None, "PAPA": None}


def test_guess_only_words_change_no_spelling(wordle, spellings):
    wordle("import-words", "-", "--guess-only", stdin="árbol\ncallé\n")
    assert (spellings()["ARBOL"], spellings()["CALLE"]) == ("el árbol", None)


def test_the_library_takes_written_entries_or_a_mapping():
    league = League()
    league.import_words(["die Wolke, -n", "zug"], spellings={"zug": "der Zug"}, language="de")
    assert [it.spelling for it in league.words()] == ["die Wolke, -n", "der Zug"]
