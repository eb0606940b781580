"""One round of the league."""

from collections.abc import Container, Iterator
from datetime import date

from wordle_cli.domain.board import Board, Puzzle, Status
from wordle_cli.domain.reports import BoardReport, RoundReport


class Round:
    """A puzzle and everyone's guesses at it.

    `guesses` has a string for each seat, such as "FLOOD APPLE". Years of play hold too many
    boards to build on every load, so a Board is built only when it is asked for.
    """

    def __init__(
        self, number: int, day: date, puzzle: Puzzle, guesses: list[str], is_open: bool = True
    ) -> None:
        self.number = number
        self.day = day
        self.puzzle = puzzle
        self.guesses = guesses
        self.is_open = is_open
        self._in_play: dict[int, Board] = {}  # Spares a long script from building them again.

    def board(self, seat: int) -> Board:
        if seat in self._in_play:
            return self._in_play[seat]
        return self.puzzle.board(self.guesses[seat].split() if seat < len(self.guesses) else ())

    def play(self, seat: int, word: str, dictionary: Container[str]) -> Board:
        board = self._in_play[seat] = self.board(seat).play(word, dictionary)
        if seat >= len(self.guesses):
            self.guesses += [""] * (seat + 1 - len(self.guesses))
        self.guesses[seat] = f"{self.guesses[seat]} {board.rows[-1].word}".lstrip()
        return board

    def wins(self) -> Iterator[tuple[int, int]]:
        """Each winner's seat, and the attempts that they used."""
        answer = self.puzzle.answer
        for seat, guesses in enumerate(self.guesses):
            if guesses.endswith(answer):
                yield seat, guesses.count(" ") + 1

    def close(self) -> RoundReport:
        self.is_open = False
        self._in_play.clear()
        return self.summary()

    def summary(self) -> RoundReport:
        answer, attempts, hard, any_word = self.puzzle
        told = None if self.is_open else answer
        return RoundReport(self.number, self.day, len(answer), attempts, hard, any_word, told)

    def report(self, player: str, board: Board) -> BoardReport:
        """Keeps the answer back while the round is open. Closing it loses an unfinished board."""
        answer, attempts, hard, _ = self.puzzle
        if self.is_open:
            status, told = board.status, None
        else:
            status, told = Status.WON if board.won else Status.LOST, answer
        return BoardReport(
            player, self.number, None, len(answer), attempts, hard, board.rows, status, told
        )
