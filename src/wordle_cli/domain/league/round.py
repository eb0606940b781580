"""The league's rounds, and the order in which they open and close."""

from collections.abc import Container, Iterator, MutableMapping
from datetime import date
from enum import StrEnum
from functools import cached_property

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board, Outcome, Puzzle
from wordle_cli.domain.league.reports import RoundReport
from wordle_cli.domain.league.roster import PlayerId
from wordle_cli.domain.reports import BoardReport, LeagueRound
from wordle_cli.domain.rules import play
from wordle_cli.domain.wording import count

_NONE_OPEN = "No round is open."


class Phase(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    CANCELLED = "cancelled"  # Closed, and counted nowhere.


class Round:
    """A puzzle, and the guesses of each player who has tried it."""

    def __init__(
        self,
        number: int,
        day: date,
        puzzle: Puzzle,
        phase: Phase,
        guesses: dict[PlayerId, tuple[str, ...]],
    ) -> None:
        self.number = number
        self.day = day
        self.puzzle = puzzle
        self.guesses = guesses
        self._tag = LeagueRound(number)
        self.enter(phase)

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.is_open = phase is Phase.OPEN  # Not a property, since each guess asks several times.
        self.counts = phase is not Phase.CANCELLED

    def board(self, seat: PlayerId) -> Board:
        return Board(self.puzzle, self.guesses.get(seat, ()), not self.is_open)

    def play(self, seat: PlayerId, word: str, dictionary: Container[str]) -> Board:
        board = play(self.board(seat), word, dictionary)
        self.guesses[seat] = board.guesses
        return board

    def hand_over(self, giver: PlayerId, taker: PlayerId) -> bool:
        """Makes one player's board another's. Returns whether they both had one."""
        if giver not in self.guesses:
            return False
        given, clash = self.puzzle.board(self.guesses.pop(giver)), taker in self.guesses
        if not clash or given.outlasts(self.puzzle.board(self.guesses[taker])):
            self.guesses[taker] = given.guesses
        return clash

    def outcomes(self) -> dict[PlayerId, Outcome]:
        judge, closed = self.puzzle.outcome, not self.is_open
        return {seat: judge(guesses, closed) for seat, guesses in self.guesses.items()}

    def unfinished(self) -> int:
        return sum(not self.puzzle.board(words).is_finished for words in self.guesses.values())

    def summary(self) -> RoundReport:
        answer, attempts, hard, any_word = self.puzzle
        told = None if self.is_open else answer
        rules = len(answer), attempts, hard, any_word
        return RoundReport(self.number, self.day, *rules, told, cancelled=not self.counts)

    def report(self, player: str, board: Board) -> BoardReport:
        report = BoardReport.of(player, self._tag, board, tell_answer=board.closed)
        return report if self.counts else report._replace(cancelled=True)


class Rounds:
    """The current round is the latest that counts, and only it may be open."""

    def __init__(self, by_number: MutableMapping[int, Round]) -> None:
        self.by_number = by_number

    def __iter__(self) -> Iterator[Round]:
        return iter(self.by_number.values())

    @property
    def next_number(self) -> int:
        return len(self.by_number) + 1

    @property
    def last(self) -> Round | None:
        """Cancelled or not."""
        return self.by_number.get(len(self.by_number))

    @cached_property
    def current(self) -> Round | None:
        return next(self._counted_backwards(), None)

    def started_on(self, day: date) -> Round | None:
        round = next((round for round in self._counted_backwards() if round.day <= day), None)
        return round if round and round.day == day else None

    def get(self, number: int | None = None) -> Round:
        """The round of that number, or else the current one."""
        if number is None:
            return self._require_current()
        if number not in self.by_number:
            total = count(len(self.by_number), "round")
            raise refusals.UnknownRound(f"There is no round {number}: the league has {total}.")
        return self.by_number[number]

    def require_open(self, number: int | None = None) -> Round:
        """The open round. With `number`, it must be that one."""
        round = self.current
        if round and round.is_open and number in (None, round.number):
            return round
        if number is not None:
            raise refusals.RoundNotOpen(f"Round {number} is not open.")
        raise refusals.NoRound(_NONE_OPEN)

    def begin(self, day: date, puzzle: Puzzle) -> tuple[Round, Round | None]:
        """The new round, and the one that had to close for it."""
        ended = self.end() if self.current and self.current.is_open else None
        round = Round(self.next_number, day, puzzle, Phase.OPEN, {})
        self.by_number[round.number] = self.current = round
        return round, ended

    def end(self) -> Round:
        round = self.require_open()
        round.enter(Phase.CLOSED)
        return round

    def reopen(self) -> Round:
        round = self.get()
        if round.is_open:
            raise refusals.AlreadyOpen(f"Round {round.number} is the current round, and is open.")
        round.enter(Phase.OPEN)
        return round

    def cancel(self, round: Round) -> None:
        self._mend(round, Phase.CANCELLED)

    def restore(self, number: int) -> Round:
        round, current = self.get(number), self.current
        if round.counts:
            raise refusals.NotCancelled(f"Round {number} counts already.")
        if current and current.is_open and current.number < number:
            raise refusals.RoundStillOpen(
                f"Round {number} can't count again while round {current.number} is open."
            )
        self._mend(round, Phase.CLOSED)
        return round

    def _require_current(self) -> Round:
        if self.current:
            return self.current
        if self.last:
            raise refusals.AllCancelled("Every round is cancelled.", about=self.last.number)
        raise refusals.NoRound(_NONE_OPEN)

    def _mend(self, round: Round, phase: Phase) -> None:
        round.enter(phase)
        self.current = next(self._counted_backwards(), None)

    def _counted_backwards(self) -> Iterator[Round]:
        for number in range(len(self.by_number), 0, -1):
            if (round := self.by_number[number]).counts:
                yield round
