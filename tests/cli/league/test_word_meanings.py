"""A word's meaning: shown wherever its answer is, and never earlier unless that is asked for."""

import pytest

from wordle_cli.views.formats import FORMATS

WITH_MEANINGS = ["rich", "spoken", "json"]


@pytest.fixture(autouse=True)
def league(play):
    play("add-word apple 2 --meaning orchard", "add-word maple 5", "register Ada Bo Cy")


@pytest.fixture
def shown(wordle):
    """Return everything that some command lines write."""

    def call(lines, format):
        outcomes = [wordle(*line.split(), "--format", format) for line in lines]
        assert {outcome.status for outcome in outcomes} <= {0, 1}
        return "".join(outcome.out + outcome.err for outcome in outcomes)

    return call


@pytest.mark.parametrize("format", FORMATS)
def test_no_command_shows_it_while_the_round_is_open(shown, format):
    lines = ["start --word apple", "guess Ada apple", *["guess Bo maple"] * 3, "play Cy"]
    for player in ("Ada", "Bo", "Cy"):
        lines += [f"{command} {player}" for command in ("board", "share", "stats", "analyze")]
    lines += ["status", "words", "history", "scorecard", "start --once-a-day", "add-word apple 2"]
    lines += [f"results --by {by}" for by in ("player", "round", "board")]
    assert "orchard" not in shown(lines, format)


@pytest.mark.parametrize("format", FORMATS)
def test_no_command_shows_it_during_a_practice_game(play, shown, format):
    play("remove-word maple")
    lines = ["practice --own-words", "practice --own-words --any-word zzzzz", "practice"]
    lines += [f"{it} --practice" for it in ("board", "share", "stats", "history", "analyze")]
    assert "orchard" not in shown([*lines, "progress --practice"], format)
    assert "orchard" in shown(["nudge --practice"], format)


@pytest.mark.parametrize("format", WITH_MEANINGS)
@pytest.mark.parametrize(
    "line",
    [
        "end --round 1",
        "board Ada",
        "analyze Ada",
        "status",
        "history",
        "results --by round",
        "results --by board",
        "cancel-round; history",
        "words",
    ],
)
def test_it_is_shown_wherever_the_answer_is(play, shown, line, format):
    play("start --word apple", "guess Ada apple", "end")
    assert "orchard" in shown(line.split(";"), format)


def test_plain_lines_do_not_gain_it(play, shown):
    play("start --word apple", "guess Ada apple")
    lines = ["end", "board Ada", "status", "history", "results --by board", "words", "start"]
    assert "orchard" not in shown(lines, "plain")


@pytest.mark.parametrize("line", ["history", "results --by round", "results --by board", "words"])
def test_it_is_the_last_column_in_csv_and_markdown(play, line):
    play("start --word apple", "guess Ada apple", "end")
    assert ",orchard\n" in play(f"{line} --format csv")
    assert "| orchard |\n" in play(f"{line} --format markdown")


@pytest.mark.parametrize("format", WITH_MEANINGS)
def test_a_host_can_show_it_from_the_start(play, shown, format):
    assert play("start --word apple --show-meaning").splitlines()[-1] == "Meaning = orchard"
    assert all("orchard" in shown([line], format) for line in ("board Ada", "guess Ada maple"))


def test_a_meaning_that_is_shown_early_does_not_spell_the_answer(play):
    play("add-word apple 2 --meaning 'APPLE: fruit, as in apples or pineapple'")
    shown = play("start --word apple --show-meaning").splitlines()[-1]
    assert shown == "Meaning = _____: fruit, as in _____ or _____"


def test_a_meaning_applies_at_once_and_is_no_change_to_the_word(wordle, play):
    play("start --word apple")
    imported = wordle("import-words", "-", "--json", stdin="word,clue\napple,pie\nmaple,\n").json
    assert (imported["changed"], imported["unchanged"]) == (0, 2)
    assert wordle("end", "--json").json["meaning"] == "pie"
    assert "waiting" not in play("words")


@pytest.mark.parametrize("flags", [[], ["--meaning", ""], ["--meaning", " \n"]])
def test_an_empty_or_absent_meaning_keeps_the_old_one(wordle, flags):
    wordle("add-word", "apple", 3, *flags)
    assert wordle("words", "--json").json["words"][0]["meaning"] == "orchard"


def test_a_meaning_becomes_one_line_and_a_long_one_is_cut_with_a_note(wordle):
    _, _, err = wordle("add-word", "apple", 2, "--meaning", "a\r\n\x1b[2Jb\t" + "c" * 300)
    assert err == "Cut 1 meaning to 200 characters.\n"
    assert wordle("words", "--json").json["words"][0]["meaning"] == "a [2Jb " + "c" * 193


@pytest.mark.parametrize("line", ["end", "words", "history"])
def test_a_meaning_stays_text(play, line):
    play("add-word apple 2 --meaning '[red]{0}:smile:'", "start --word apple")
    assert "[red]{0}:smile:" in play("end", f"{line.replace('end', 'end --round 1')} --format rich")


@pytest.fixture
def empty_league(session):
    session.unlink()


def test_rows_that_are_one_word_keep_all_their_meanings(wordle, empty_league):
    rows = "word,meaning\npapá,dad\npapa,potato\npapa,potato\n"
    wordle("import-words", "-", "--language", "es", stdin=rows)
    assert wordle("start", "--show-meaning").out.endswith("Meaning = dad; potato\n")


@pytest.mark.parametrize(
    ("language", "word", "spelling"),
    [("de", "Mutter", "Mütter"), ("de", "Straße", "Strasse"), ("es", "sueño", "SUENO")],
)
def test_a_clue_hides_the_answer_whatever_its_accents(
    wordle, empty_league, language, word, spelling
):
    wordle("add-word", word, 6, "--language", language, "--meaning", f"see {spelling}")
    assert wordle("start", "--show-meaning").out.endswith(f"Meaning = see {'_' * len(word)}\n")


@pytest.mark.parametrize(
    ("header", "is_told"), [("word,English", True), ("word,difficulty", False)]
)
def test_a_column_that_might_hold_meanings_is_not_dropped_in_silence(wordle, header, is_told):
    err = wordle("import-words", "-", stdin=f"{header}\nfour,4\n").err
    assert ("--column meaning=" in err) is is_told
