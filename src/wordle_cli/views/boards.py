"""A board, of any kind of game."""

from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Facts, Message, Tiles
from wordle_cli.views.labels import HARD_MODES, hard_keys, key_if, label
from wordle_cli.views.lines import ANSWER
from wordle_cli.views.text import rounded
from wordle_cli.views.view import Object, ViewOf


def heading(board: BoardReport) -> str:
    mode = f" ({HARD_MODES[board.hard]})" if board.hard else ""
    return f"{label(board).title}: {board.player}{mode}"


def verdict(board: BoardReport) -> Message:
    if board.status is Status.PLAYING:
        return Message(f"{count(board.attempts_left, 'attempt')} left.")
    if board.status is Status.WON:
        score = f" Score: {rounded(board.score)}." if label(board).is_scored else ""
        return Message(
            f"Congratulations! Found in {len(board.rows)} of {board.attempts}.{score}", "good"
        )
    if board.answer:
        return Message(f"The word was {board.answer}.", "warning")
    return Message("No attempts left. The word is told when the round ends.", "warning")


class BoardView(ViewOf[BoardReport]):
    def data(self) -> Object:
        board = self.report
        return {
            "player": board.player,
            **label(board).keys,
            "letters": board.letters,
            "attempts": board.attempts,
            "attempts_left": board.attempts_left,
            **hard_keys(board.hard),
            "status": board.status,
            "score": rounded(board.score),
            "answer": board.answer,
            "guesses": [{"word": row.word, "hints": row.hints} for row in board.rows],
            **key_if("repeat", board.repeat),
        }

    def facts(self) -> Blocks:
        board = self.report
        if board.status is Status.LOST and label(board).loss_tells_answer:
            return Tiles(board.rows), Facts({ANSWER: board.answer})
        return (Tiles(board.rows),)

    def story(self) -> Blocks:
        board, game = self.report, label(self.report)
        yield Message(heading(board), "title")
        yield Tiles(board.rows)
        yield verdict(board)
        if board.repeat:
            yield Message("That guess had been made already, so nothing has changed.", "quiet")
        if game.caveat:
            yield Message(game.caveat, "quiet")
        if not board.is_finished:
            yield game.carry_on
        elif board.rows:
            yield game.tip("Share it", "wordle share")
