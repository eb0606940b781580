"""Keys and motion, frame by frame, on a clock that the test moves."""

import io
import unicodedata
from datetime import date
from unittest.mock import Mock

import pytest
from rich.cells import cell_len
from rich.console import Console

from wordle_cli import SoloPlayer
from wordle_cli.cli.app import App
from wordle_cli.cli.league.game import LeagueGame
from wordle_cli.cli.play.controls import Choice, Controls
from wordle_cli.cli.solo.games import DailyGame, PracticeGame
from wordle_cli.domain.alphabet import KEYBOARD_LAYOUTS, LANGUAGES
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.views.formats.rich.screen import GameScreen, pages_of
from wordle_cli.views.formats.rich.tiles import TileRenderer

FIRST_DAY = date(2026, 1, 1)  # Its answer is UNCUT.


class Game:
    """A game on a screen that is only a list of lines. By default it is the first daily."""

    def __init__(self, game=None, moves=True):
        self.game = game or DailyGame(App(), "Pat", HardModeChoice(), FIRST_DAY)
        self.game.guess, self.game.nudge = Mock(wraps=self.game.guess), Mock(wraps=self.game.nudge)
        self.now = 0.0
        self.controls = Controls(self.game, lambda: self.now, animate=moves)

    @property
    def guesses(self):
        return [row.word for row in self.game.board.rows]

    def type(self, keys, seconds_each=0):
        """Return what the keys chose."""
        choices = []
        for key in keys:
            choices.append(self.controls.press(key))
            self.now += seconds_each
        return [choice for choice in choices if choice]

    def screen(self, width=80, height=24, colours="256", layout=None, encoding="utf-8"):
        file = io.TextIOWrapper(io.BytesIO(), encoding)
        console = Console(file=file, width=width, height=height, color_system=colours)
        drawing = GameScreen(
            TileRenderer(console, high_contrast=False), self.controls.state, layout
        )
        lines = console.render_lines(drawing, pad=False)
        return ["".join(segment.text for segment in line) for line in lines]

    def text(self, *size, **screen):
        return " ".join(" ".join(self.screen(*size, **screen)).split())

    def film(self, **screen):
        frames = [self.screen(**screen)]
        while (wait := self.controls.seconds_to_next_frame) is not None:
            self.now += wait + 1e-9
            frames.append(self.screen(**screen))
        return frames


@pytest.fixture
def league(wordle):
    """Starts a round with this answer, and returns Ada's game in it."""

    def start(answer, language="en", meaning=None, moves=True):
        wordle("register", "Ada")
        wordle(
            "add-word", answer, 6, "--language", language, *["--meaning", meaning] * bool(meaning)
        )
        wordle("start", "--any-word", *["--show-meaning"] * bool(meaning))
        return Game(LeagueGame(App(), "Ada"), moves)

    return start


def own_words():
    return Game(PracticeGame(App(), "Pat", HardModeChoice(), {"own_words": True, "any_word": True}))


def test_a_row_turns_from_the_left_and_is_saved_first(session):
    game = Game()
    game.type("count\r")
    assert [row.word for row in SoloPlayer.open(session, "Pat").board(puzzle=1).rows] == ["COUNT"]
    frames = game.film()
    assert [frame[2].count("│") // 2 for frame in frames] == [4, 4, 3, 3, 2, 2, 1, 1, 0, 0, 0]
    assert game.now == pytest.approx(0.5)


def test_nothing_else_tells_of_a_row_until_it_has_turned():
    game = Game()
    game.type("count\r")
    *turning, turned = game.film(colours=None)
    assert all("[T]" not in "".join(frame[-10:]) for frame in turning)
    assert "[T]" in "".join(turned[-10:])


def test_keys_typed_during_a_turn_show_at_once_and_count():
    game = Game()
    game.type("count\rcr")
    assert "│ C │ │ R │" in game.screen()[5]
    game.type("ane\r")
    assert game.guesses == ["COUNT", "CRANE"]


def test_a_refused_word_shakes_and_comes_to_rest():
    game = Game()
    game.type("xxxxx\r")
    *shaking, rest = [frame[2].index("X") for frame in game.film()]
    assert min(shaking) < rest < max(shaking)


def test_holding_enter_submits_a_refused_word_once():
    game = Game()
    game.type("cranx" + "\r" * 100)
    assert "CRANX is not in the dictionary" in game.film()[-1][0]
    game.type("\r")
    assert len(game.film()) > 1  # It shakes again.
    game.type("\x7fe\r")
    assert [call.args[0] for call in game.game.guess.call_args_list] == ["CRANX", "CRANE"]


def test_a_finished_league_board_stays_to_be_seen_whatever_is_typed(league):
    game = league("uncut")
    game.type("uncut\r\rcrane\r?")
    game.now = 1.5
    assert game.type("c") == []
    assert not game.controls.is_over
    assert "Congratulations!" in game.screen()[0]
    game.film()
    assert game.controls.is_over


@pytest.mark.parametrize("keys", ["xxx\r", "count\r", "uncut\r"])
def test_with_motion_off_there_is_one_frame(league, keys):
    game = league("uncut", moves=False)
    game.type(keys)
    assert len(game.film()) == 1
    assert game.controls.is_over == (keys == "uncut\r")


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
@pytest.mark.parametrize("answer", ["MOON", "MOUNTAIN"])
def test_no_row_of_tiles_or_keys_touches_the_next(league, answer, size):
    game = league(answer)
    game.type("m")
    screen = game.screen(*size)
    rows = [n for n, line in enumerate(screen) if {"░░░", "│", "Q", "S", "Z"} & {*line.split()}]
    assert len(rows) == 9
    assert not any(row + 1 in rows for row in rows)


@pytest.mark.parametrize("colours", ["256", None])
@pytest.mark.parametrize("keys", ["count\r\t\t\tc日", "xxxxx\r", "uncut\r", "?"])
def test_nothing_overflows_a_screen_of_any_size(keys, colours):
    game = Game()
    game.type(keys)
    game.now = 0.1 if "x" in keys else 9
    for width, height in [(1, 1), (2, 30), (5, 5), (19, 9), (20, 20), (30, 26), (72, 24), (90, 3)]:
        screen = game.screen(width, height, colours)
        assert 0 < len(screen) <= height
        assert max(map(cell_len, screen)) <= width


# After the end of a daily or a practice game


def test_the_board_stays_with_its_choices():
    game = Game()
    game.type("count\runcut\r")
    *_, last = game.film()
    assert not game.controls.is_over
    assert "U     N     C     U     T" in last[5]
    assert "c copy share r review p practice Enter finish" in game.text()
    assert game.type("cRp\r") == [Choice.COPY, Choice.REVIEW, Choice.PRACTICE, Choice.FINISH]


@pytest.mark.parametrize("moves", [True, False])
@pytest.mark.parametrize("seconds_each", [0, 0.1, 0.2])
def test_a_line_that_is_typed_ahead_of_the_end_chooses_nothing(moves, seconds_each):
    game = Game(moves=moves)
    assert game.type("uncut\rcrepe\rprior\r\r", seconds_each) == []
    game.now += 0.6
    assert game.type("c") == [Choice.COPY]


def test_a_word_that_is_typed_after_the_verdict_chooses_nothing():
    game = Game()
    game.type("uncut\r")
    game.film()
    assert game.type("scrap\r", 0.2) == []


def test_long_text_is_shown_a_page_at_a_time():
    game = Game()
    game.type("uncut\r")
    game.film()
    game.controls.show_pages(pages_of("".join(f"line {n}.\n" for n in range(30)), height=20))
    assert game.text(60, 20).endswith("line 17. Press any key to see more.")
    assert game.type("p") == []
    assert game.text(60, 20).startswith("line 18.")
    game.type(" ")
    assert "Congratulations!" in game.text(60, 20)


def test_a_page_ends_between_paragraphs_if_it_can():
    pages = pages_of("a\nb\nc\nd\n\ne\nf\ng\n", height=8)
    assert ["".join(line.plain or "-" for line in page) for page in pages] == ["abcd", "efg"]


def test_each_of_your_own_words_gets_a_board_of_its_own_size(wordle):
    difficulties = {"sol": 3, "murciélago": 8}
    for word, difficulty in difficulties.items():
        wordle("add-word", word, difficulty, "--language", "es")
    game, sizes = own_words(), set()
    for _ in difficulties:
        board = game.game.board
        sizes.add((board.letters, game.text().count("╭───╮") + game.text().count("░░░")))
        game.type(next(word for word in difficulties if len(word) == board.letters) + "\r")
        game.film()
        assert game.type("\r") == [Choice.PRACTICE]
        game = Game(game.game.next_practice())
    assert sizes == {(3, 3 * 3), (10, 10 * 8)}


# Nudges and meanings


@pytest.mark.parametrize(("size", "empty_tile"), [((80, 24), "╭───╮"), ((60, 20), "░░░")])
def test_nudges_stay_on_screen_with_the_whole_board_and_keyboard(wordle, size, empty_tile):
    game = Game()
    game.type("sloth\rcr\t\t\t")
    game.type("ane\r")
    game.film()
    assert game.guesses == ["SLOTH", "CRANE"]
    text = game.text(*size)
    assert "147 answers fitted after guess 1. The word has the letter C. Letter 1 is U." in text
    assert text.count(empty_tile) == 20
    assert text.endswith("Z X C V B N M")


def test_nudges_are_on_screen_when_a_game_resumes():
    Game().type("sloth\r\t\t")
    assert "The word has the letter C." in Game().text()


def test_a_refused_nudge_is_a_note_and_the_game_goes_on():
    game = Game()
    game.type("cr\t")
    assert "guess" in game.screen()[0]
    game.type("ane\r\t")
    assert len(game.game.board.nudges) == 1


def test_holding_tab_stops_asking_once_there_are_no_more_nudges():
    game = Game()
    game.type("sloth\r" + "\t" * 100)
    assert game.game.nudge.call_count == len(game.game.board.nudges) + 1
    assert "no more nudges" in game.text()


def test_only_a_game_with_nudges_offers_them(league):
    daily, round = Game(), league("uncut")
    for game in (daily, round):
        game.type("?")
    assert "Tab gives a nudge" in daily.text(60, 20)
    assert "nudge" not in round.text()
    round.type("?\t")
    assert "The league has no nudges." in round.text()


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
def test_a_meaning_that_may_be_shown_stays_on_screen_as_text(league, size):
    meaning = "[bold]not cut[/] :smile:" + " and so on" * 17
    text = league("uncut", meaning=meaning).text(*size)
    assert meaning in text
    assert text.endswith("Z X C V B N M")


def test_a_meaning_is_secret_until_a_nudge_gives_it_without_the_answer(wordle):
    wordle("add-word", "uncut", 6, "--meaning", "whole, as an uncut gem is")
    game = own_words()
    game.type("sloth\r")
    assert "whole" not in "".join(map("".join, game.film()))
    game.type("\t")
    assert "Meaning: whole, as an _____ gem is" in game.text()


def test_a_league_round_keeps_its_meaning_secret_even_from_a_loser(play):
    play("register Ada Bo", "add-word uncut 1 --meaning whole", "start --any-word")
    game = Game(LeagueGame(App(), "Ada"))
    game.type("\tsloth\r")
    assert "whole" not in "".join(map("".join, game.film()))
    assert "No attempts left" in game.text()


def test_a_meaning_waits_for_the_last_row_to_turn(wordle):
    wordle("add-word", "uncut", 6, "--meaning", "whole")
    game = own_words()
    game.type("uncut\r")
    for frame in map("".join, game.film()):
        assert ("whole" in frame) == ("Congratulations!" in frame)
    assert "whole" in game.text()


# Languages


@pytest.mark.parametrize(
    ("language", "keys", "tiles"),
    [
        ("es", "ñándú", "ÑANDU"),
        ("fr", "cœurs", "COEUR"),
        ("de", "größe", "GRÖẞE"),
        ("tr", "iıîğş", "İIİĞŞ"),
        ("el", "λόγος", "ΛΟΓΟΣ"),
        ("ru", "йёлка", "ЙЕЛКА"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_letter_with_its_accent_fills_one_tile(league, language, keys, tiles, form):
    game = league(tiles, language)
    game.type(unicodedata.normalize(form, keys))
    assert game.controls.state.typed == tuple(tiles)
    game.type("\r")
    assert game.guesses == [tiles]


def test_an_accent_does_not_change_a_letter_that_it_was_not_typed_after(league):
    game = league("limon", "es")
    game.type("limonn\u0303")
    assert game.controls.state.typed == tuple("LIMON")


@pytest.mark.parametrize(
    ("language", "key", "tile"),
    [
        *[("en", "é", "É"), ("en", "e\u0301", "É"), ("en", "ß", "ß"), ("en", "ı", "ı")],
        *[("en", "日", "日"), ("en", "\ufffd", "\ufffd"), ("es", "ж", "Ж"), ("fr", "ß", "ß")],
    ],
)
def test_a_letter_outside_the_alphabet_fills_its_tile_and_is_refused(league, language, key, tile):
    game = league("uncut", language, moves=False)
    game.type(f"cr{key}ne")
    assert game.controls.state.typed == ("C", "R", tile, "N", "E")
    for size in [(80, 24), (60, 20), (40, 14)]:
        typed = next(line for line in game.screen(*size) if tile in line and "N" in line)
        other = next(line for line in game.screen(*size) if {"╭───╮", "░░░", "_"} & {*line.split()})
        assert cell_len(typed) == cell_len(other)
    game.type("\r")
    assert game.guesses == []
    assert "is not a word" in game.text()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_keyboard_fits_with_the_whole_board(league, language):
    alphabet = LANGUAGES[language]
    game = league(alphabet.letters[-5:], language)
    for layout, size in [(None, (60, 20)), *((it, (80, 24)) for it in KEYBOARD_LAYOUTS)]:
        text = game.text(*size, layout=layout)
        assert text.endswith(" ".join("".join(alphabet.keyboard(layout))))
        assert text.count("╭───╮") + text.count("░░░") == 30


def test_a_letter_that_the_terminal_lacks_does_not_move_the_tiles(league):
    game = league("λογος", "el", meaning="λέξη")
    game.type("λ日")
    assert " ?   ?   _   _   _" in "\n".join(game.screen(encoding="ascii"))
    assert game.text(encoding="ascii").isascii()
