"""Keys and motion, frame by frame, on a clock that the test moves."""

import io
from datetime import date

import pytest
from rich.console import Console

from wordle_cli.cli.play.controls import Controls
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.reports import BoardReport, DailyPuzzle
from wordle_cli.domain.rules import play
from wordle_cli.views.formats.rich.screen import GameScreen
from wordle_cli.views.formats.rich.tiles import TileRenderer


class Game:
    def __init__(self, answer="UNCUT", moves=True):
        self.board, self.now = Puzzle(answer).board(), 0.0
        self.submitted = []
        self.controls = Controls(self.report(), self.submit, moves, lambda: self.now)

    def report(self):
        puzzle = DailyPuzzle(1, date(2026, 1, 1))
        return BoardReport.of("Pat", puzzle, self.board, self.board.is_finished)

    def submit(self, word):
        self.submitted.append(word)
        self.board = play(self.board, word, {"COUNT", "CRANE"})
        return self.report()

    def type(self, keys):
        for key in keys:
            self.controls.press(key)

    def screen(self, width=80, height=24, colours="256"):
        console = Console(file=io.StringIO(), width=width, height=height, color_system=colours)
        drawing = GameScreen(TileRenderer(console, high_contrast=False), self.controls.state)
        lines = console.render_lines(drawing, pad=False)
        return ["".join(segment.text for segment in line) for line in lines]

    def film(self, **screen):
        frames = [self.screen(**screen)]
        while (wait := self.controls.seconds_to_next_frame) is not None:
            self.now += wait + 1e-9
            frames.append(self.screen(**screen))
        return frames


def test_a_row_turns_from_the_left_and_is_saved_first():
    game = Game()
    game.type("count\r")
    assert game.board.guesses == ("COUNT",)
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
    assert game.board.guesses == ("COUNT", "CRANE")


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
    assert game.submitted == ["CRANX", "CRANE"]


def test_a_finished_board_stays_to_be_seen_whatever_is_typed():
    game = Game()
    game.type("uncut\r\rcrane\r?")
    game.now = 1.5
    assert not game.controls.is_over
    assert "Congratulations!" in game.screen()[0]
    game.film()
    assert game.controls.is_over


@pytest.mark.parametrize("keys", ["xxxxx\r", "count\r", "uncut\r"])
def test_with_motion_off_there_is_one_frame(keys):
    game = Game(moves=False)
    game.type(keys)
    assert len(game.film()) == 1
    assert game.controls.is_over == (keys == "uncut\r")


@pytest.mark.parametrize("size", [(80, 24), (60, 20)])
@pytest.mark.parametrize("answer", ["MOON", "MOUNTAIN"])
def test_no_row_of_tiles_or_keys_touches_the_next(answer, size):
    game = Game(answer)
    game.type("m")
    screen = game.screen(*size)
    rows = [n for n, line in enumerate(screen) if {"░░░", "│", "Q", "S", "Z"} & {*line.split()}]
    assert len(rows) == 9
    assert not any(row + 1 in rows for row in rows)


@pytest.mark.parametrize("colours", ["256", None])
@pytest.mark.parametrize("keys", ["count\rcr", "xxxxx\r", "uncut\r", "?"])
def test_nothing_overflows_a_screen_of_any_size(keys, colours):
    game = Game()
    game.type(keys)
    for width, height in [(1, 1), (2, 30), (5, 5), (19, 9), (20, 20), (30, 26), (72, 24), (90, 3)]:
        screen = game.screen(width, height, colours)
        assert 0 < len(screen) <= height
        assert max(map(len, screen)) <= width
