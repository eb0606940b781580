"""The end of a solo game, on a small terminal."""

import re

import pytest
from terminal import Terminal

from wordle_cli.domain.solo.challenge import code_of

# None of these is ever an answer.
MISSES = "xylyl\rjinni\rimmix\rxylyl\rpzazz\r"
LONG_MISSES = "notebook\rreaction\rfountain\rabsolute\rchildren\r"
CHALLENGE = ("practice", "--challenge", code_of("mountain"))


def small(*args, **variables):
    return Terminal(*args, columns=60, lines=20, WORDLE_MOTION="off", **variables)


def lines_of(terminal):
    return [line.rstrip() for line in terminal.screen.display]


@pytest.mark.parametrize("variables", [{}, {"NO_COLOR": "1"}])
@pytest.mark.parametrize(
    ("args", "keys", "verdict", "share"),
    [
        (("--date", "2026-01-01"), f"{MISSES}bubby\r", "The word was UNCUT.", "wordle-cli #1 X/6"),
        (
            CHALLENGE,
            f"{LONG_MISSES}mountain\r",
            "Congrat",
            f"wordle-cli challenge {CHALLENGE[2]} 6/6",
        ),
    ],
)
def test_the_longest_games_fit(wordle, args, keys, verdict, share, variables):
    wordle("daily", stdin="xylyl\n" * 6)  # Now there are statistics to show.
    with small(*args, **variables) as terminal:
        terminal.wait_for("6 attempts left")
        terminal.type(keys + "\x04")
        terminal.wait_for("Play again: wordle ")
        lines = lines_of(terminal)
    assert lines[0].startswith(verdict)
    letters = ["".join(filter(str.isalpha, line)) for line in lines]
    assert all(any(row.startswith(word) for row in letters) for word in keys.upper().split())
    squares = lines[lines.index(share) + 1 :][:6]
    assert [set(line) <= set("🟩🟨⬛") for line in squares] == [True] * 6
    for part in ("wordle share --copy", "Post on X", "wordle analyze", "Current streak"):
        assert part in terminal.text
    assert "https" not in terminal.text
    assert b";https://x.com/intent/tweet?text=wordle-cli%20" in terminal.raw
    assert re.search(rb";https://en.wiktionary.org/wiki/(uncut|mountain)\x1b", terminal.raw)


@pytest.mark.parametrize(
    "args", [("daily", "--puzzle", "1"), ("practice", "--challenge", code_of("uncut"))]
)
def test_rows_of_tiles_do_not_touch_at_80_by_24(wordle, args):
    *earlier, last = guesses = f"{MISSES}uncut".split()
    wordle(*args, stdin="\n".join(earlier))
    with Terminal(*args, last) as terminal:
        terminal.wait_for_exit()
        lines = lines_of(terminal)
    assert lines[0].startswith("Congratulations!")
    assert [line[1] for line in lines[1:13]] == [it for w in guesses for it in "▂" + w[0].upper()]


def test_the_notice_of_yesterdays_game_fits_after_it(wordle):
    wordle("daily", "xylyl", "--date", "yesterday")
    wordle("daily", stdin=MISSES.replace("\r", "\n"))
    with small("daily", "bubby") as terminal:
        terminal.wait_for_exit()
        assert "The word was" in terminal.text
        assert "Yesterday" in terminal.text


def test_the_notice_of_another_name_fits_with_it(wordle):
    wordle("daily", "xylyl", "--player", "Ada")
    with small() as terminal:
        terminal.wait_for("6 attempts left")
        terminal.type(f"{MISSES}bubby\r\x04")
        terminal.wait_for_exit()
        assert "Pat is new here" in terminal.text
        assert "Play again" in terminal.text


def test_where_nothing_can_be_clicked_it_names_the_command(play):
    shown = play("daily uncut --puzzle 1 --format rich")
    assert "Post on X: wordle share --link" in shown
    assert "Look up UNCUT: https://en.wiktionary.org/wiki/uncut" in shown


def test_share_link_has_the_whole_address(play):
    play("daily uncut --puzzle 1")
    address = play("share --puzzle 1 --link").splitlines()[-1]
    assert f"Post on X: {address}\n" in play("share --puzzle 1 --link --format rich")


@pytest.mark.parametrize("format", ["rich", "spoken"])
def test_a_game_that_was_given_up_is_called_given_up(play, format):
    play(f"practice crane --challenge {code_of('uncut')}")
    assert "You gave up. The word was UNCUT." in play(f"practice --give-up --format {format}")
    assert "given up" in play(f"history --practice --format {format}")


def test_a_first_game_in_the_archive_shows_no_empty_statistics(play):
    shown = play("daily uncut --puzzle 1 --format rich")
    assert "Your statistics start with today's puzzle." in shown
    assert "0%" not in shown


def test_an_own_word_has_its_meaning_and_its_own_wiktionary(play):
    play("add-word ñandú 6 --language es --meaning '[bold]a bird'")
    shown = play("practice ñandu --own-words --format rich")
    assert "Meaning: [bold]a bird" in shown
    assert "https://es.wiktionary.org/wiki/Special:Search/%C3%91ANDU" in shown
    assert "Play again: wordle practice --own-words\n" in shown


def test_the_tips_after_an_own_word_keep_any_word(play):
    play("add-word apple 6")
    command = "wordle practice --own-words --any-word\n"
    assert f"Continue: {command}" in play("practice --own-words --any-word --format rich")
    assert f"Play again: {command}" in play("practice apple --own-words --any-word --format rich")
