"""A teacher's own words in another language, through every way of playing."""

import re
import unicodedata
from pathlib import Path

import pytest

from wordle_cli import League, Refusal, mark
from wordle_cli.domain.alphabet import LANGUAGES

LISTS = {
    "es": "niños\nárbol\nsueño\npinos\n",
    "pt": "maçãs\nlimão\nporta\n",
    "de": "größe\ngrüße\ngrube\n",
    "fi": "pöytä\nkoira\nääliö\n",
    "tr": "kılıç\nkilit\n",
    "el": "σοφός\nσκάλα\n",
    "ru": "ёжики\nйоги\nежиха\n",
}
every_game = pytest.mark.parametrize(
    ("code", "answer", "guess", "hints"),
    [
        ("es", "niños", "pinos", "ICPCC"),
        ("es", "árbol", "ARBOL", "CCCCC"),
        ("pt", "limão", "limao", "CCCCC"),
        ("de", "größe", "grüße", "CCICC"),
        ("fi", "pöytä", "koira", "IIIII"),
        ("tr", "kılıç", "kilit", "CICII"),
        ("el", "σοφός", "σκάλα", "CIIII"),
        ("el", "σοφός", "ΣΟΦΟΣ", "CCCCC"),
        ("ru", "ёжики", "ежиха", "CCCII"),
    ],
)


@pytest.fixture
def league_in(wordle, play):
    """Import a language's list, and register Ada."""

    def call(code):
        imported = wordle("import-words", "-", "--language", code, "--json", stdin=LISTS[code])
        assert imported.json["added"] == len(LISTS[code].split())
        play("register Ada")

    return call


@every_game
def test_a_round_is_played_and_reviewed(league_in, play, wordle, code, answer, guess, hints):
    league_in(code)
    play(f"start --word {answer}")
    assert play(f"guess Ada {unicodedata.normalize('NFD', guess)}") == " ".join(hints) + "\n"
    if hints != "CCCCC":
        play(f"guess Ada {answer}")
    word = LANGUAGES[code].normalize(answer)
    assert play("end") == f"Word of the day = {word}\n"
    assert word in play("analyze Ada")


@every_game
def test_a_script_gives_the_same_hints(wordle, code, answer, guess, hints):
    script = (
        f"ADD_WORD_TO_DICTIONARY {answer} 6 --language {code}\nADD_WORD_TO_DICTIONARY {guess} 6\n"
        f"REGISTER Ada\nSTART_NEW_WORDLE {answer}\nGUESS Ada {guess}\n"
    )
    status, out, _ = wordle("run", "-", stdin=script)
    assert (status, out.splitlines()[-1]) == (0, " ".join(hints))


@every_game
def test_the_library_gives_the_same_hints(code, answer, guess, hints):
    league = League()
    league.import_words(LISTS[code].split(), language=code)
    league.register("Ada")
    league.start(word=answer)
    assert league.guess("Ada", guess).rows[0].hints == hints
    assert mark(guess, answer, language=code) == hints


@every_game
def test_practice_gives_the_same_hints(play, code, answer, guess, hints):
    play(f"add-word {answer} 6 --language {code}")
    assert play(f"practice --own-words --any-word {guess}").startswith(" ".join(hints))


@every_game
def test_the_solver_finds_the_answer(wordle, code, answer, guess, hints):
    options = "--answers", "-", "--length", 5, "--language", code, "--json"
    solved = wordle("solve", *options, f"{guess}={hints}", stdin=LISTS[code])
    assert LANGUAGES[code].normalize(answer) in solved.json["candidates"]


@pytest.mark.parametrize(
    ("rule", "guess", "broken"),
    [
        ("strict", "kalit", "guess must not contain İ"),
        ("strict", "kılıc", None),
        ("times", "kalit", None),
        ("times", "kitap", "letter 3 must be L"),
    ],
)
def test_hard_mode_tells_the_two_turkish_letters_i_apart(
    league_in, play, wordle, rule, guess, broken
):
    league_in("tr")
    play(f"start --word kılıç --any-word --hard-rule {rule}", "guess Ada kilit")
    status, _, err = wordle("guess", "Ada", guess)
    assert (status, err.partition("\n")[0]) == ((1, f"Hard mode: {broken}") if broken else (0, ""))


def test_spoken_output_names_each_letter(league_in, play):
    league_in("de")
    spoken = play("start --word größe", "guess Ada grüße --format spoken")
    assert "G correct, R correct, Ü absent, ẞ correct, E correct." in spoken


def test_a_foreign_letter_is_refused_and_costs_no_attempt(league_in, play, wordle):
    league_in("es")
    play("start --word niños --any-word")
    status, _, err = wordle("guess", "Ada", "größe")
    assert (status, err.splitlines()[0]) == (1, "Incorrect word")
    assert "A-Z and Ñ" in err
    assert wordle("board", "Ada", "--json").json["attempts_left"] == 6


def test_english_still_refuses_an_accent():
    with pytest.raises(Refusal) as caught:
        League().add_word("árbol", 6)
    assert caught.value.code == "invalid_word"


def test_a_later_import_uses_the_saved_language(league_in, wordle, play):
    league_in("tr")
    assert wordle("import-words", "-", stdin="şişli\n").status == 0
    assert "ŞİŞLİ - 6" in play("words")


@pytest.mark.parametrize(
    "text",
    [
        "| Word | Kind | Definition |\n|---|---|---|\n| misty | adjective | Full of thin fog |\n",
        '[{"word": "misty", "hint": "Full of thin fog"}]',
    ],
)
def test_an_imported_meaning_can_be_shown_with_a_round(wordle, play, text):
    wordle("import-words", "-", stdin=text)
    assert play("start --show-meaning").endswith("Meaning = Full of thin fog\n")


def test_the_manual_lists_every_language_with_its_letters():
    page = (Path(__file__).parents[3] / "docs" / "word-lists.md").read_text(encoding="utf-8")
    rows = {
        code: rest for code, *rest in re.findall(r"(?m)^\| `(\w\w)` \| (\w+).*?\| (.*?) \|", page)
    }
    assert rows.keys() == LANGUAGES.keys()
    for code, (name, letters) in rows.items():
        alphabet = LANGUAGES[code]
        assert name == alphabet.name
        assert {it for it in alphabet.summary if not it.isascii()} <= set(letters)
