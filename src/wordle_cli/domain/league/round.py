"""The league's rounds, and the rules for opening, closing and cancelling them."""

from collections.abc import Container, Iterator, MutableMapping
from datetime import date
from enum import StrEnum

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Board, Outcome, Puzzle, Status
from wordle_cli.domain.league.reports import RoundReport
from wordle_cli.domain.league.roster import PlayerId
from wordle_cli.domain.periods import RoundChoice
from wordle_cli.domain.reports import Gloss
from wordle_cli.domain.rules import play
from wordle_cli.domain.secrets import Visible
from wordle_cli.domain.vocabulary import hide_answer
from wordle_cli.domain.wording import count

_NONE_OPEN = "No round is open."


class RoundPhase(StrEnum):
    """Whether a round takes guesses, and whether it counts."""

    OPEN = "open"
    CLOSED = "closed"
    CANCELLED = "cancelled"  # It is closed, and does not count in scores or streaks.


class Round:
    """One puzzle, and the guesses of each player who has tried it."""

    def __init__(
        self,
        number: int,
        day: date,
        puzzle: Puzzle,
        phase: RoundPhase,
        guesses: dict[PlayerId, tuple[str, ...]],
        *,
        show_meaning: bool = False,
    ) -> None:
        self.number = number
        self.day = day
        self.puzzle = puzzle
        self.phase = phase
        self.guesses = guesses
        self.show_meaning = show_meaning  # Players see the answer's meaning while they guess.

    @property
    def is_open(self) -> bool:
        return self.phase is RoundPhase.OPEN

    @property
    def is_cancelled(self) -> bool:
        return self.phase is RoundPhase.CANCELLED

    def board(self, player: PlayerId) -> Board:
        return Board(self.puzzle, self.guesses.get(player, ()), closed=not self.is_open)

    def play(self, player: PlayerId, word: str, dictionary: Container[str]) -> Board:
        board = play(self.board(player), word, dictionary)
        self.guesses[player] = board.guesses
        return board

    def merge(self, old: PlayerId, new: PlayerId) -> bool:
        """Give one player's board to another. Returns whether both of them had a board."""
        if old not in self.guesses:
            return False
        given, both_played = self.puzzle.board(self.guesses.pop(old)), new in self.guesses
        if not both_played or given.replaces_in_merge(self.puzzle.board(self.guesses[new])):
            self.guesses[new] = given.guesses
        return both_played

    def outcomes(self) -> dict[PlayerId, Outcome]:
        closed = not self.is_open
        return {
            player: self.puzzle.outcome(it, closed=closed) for player, it in self.guesses.items()
        }

    def count_unfinished(self) -> int:
        """Count the boards that are not won, and still have attempts left."""
        return sum(map(self.was_left_unfinished_by, self.guesses))

    def has_a_finisher(self) -> bool:
        return any(map(self.was_finished_by, self.guesses))

    def was_finished_by(self, player: PlayerId | None) -> bool:
        """Say whether the player won or used every attempt. Closing the round does not count."""
        return player in self.guesses and self.puzzle.board(self.guesses[player]).is_finished

    def was_left_unfinished_by(self, player: PlayerId) -> bool:
        return player in self.guesses and not self.was_finished_by(player)

    def report(self, gloss: Gloss, may_see: Visible) -> RoundReport:
        puzzle = self.puzzle
        return RoundReport(
            number=self.number,
            date=self.day,
            letters=len(puzzle.answer),
            attempts=puzzle.attempts,
            hard=puzzle.hard,
            any_word=puzzle.any_word,
            answer=puzzle.answer if may_see.answer else None,
            cancelled=self.is_cancelled,
            language=puzzle.alphabet.code,
            show_meaning=self.show_meaning,
            meaning=gloss.meaning if may_see.answer else self.clue(gloss),
            open=self.is_open,
            spelling=gloss.spelling if may_see.answer else None,
        )

    def clue(self, gloss: Gloss) -> str | None:
        """Return the meaning as players see it while they guess, if they do."""
        if self.show_meaning and self.is_open and gloss.meaning:
            return hide_answer(gloss.meaning, self.puzzle.answer, self.puzzle.alphabet)
        return None


class Rounds:
    """All the rounds. The current one is the latest that is not cancelled. Only it can be open."""

    def __init__(self, by_number: MutableMapping[int, Round]) -> None:
        self.by_number = by_number

    def __iter__(self) -> Iterator[Round]:
        return iter(self.by_number.values())

    @property
    def next_number(self) -> int:
        return len(self.by_number) + 1

    @property
    def last(self) -> Round | None:
        """The latest round, even if it is cancelled."""
        return self.by_number.get(len(self.by_number))

    @property
    def current(self) -> Round | None:
        for round in self._latest_first():
            if not round.is_cancelled:
                return round
        return None

    @property
    def open(self) -> Round | None:
        round = self.current
        return round if round and round.is_open else None

    def answer_in_play(self, round: Round) -> bool:
        """Say whether players may still be guessing this round's answer.

        A host who cancels a round, or starts the next before anyone has finished, may have started
        again with the same word. That is assumed of all such rounds, or the gap would be the clue.
        """
        if round.is_open:
            return True
        return self.open is not None and (round.is_cancelled or not round.has_a_finisher())

    def can_still_play(self, player: PlayerId | None, round: Round) -> bool:
        """Say whether a player may yet have to guess this round's answer, in it or the open one."""
        if not (self.answer_in_play(round) and self.open):
            return False
        if player is not None and round.board(player).status is Status.WON:
            return False
        return not (round.was_finished_by(player) and self.open.was_finished_by(player))

    def started_on(self, day: date) -> Round | None:
        """The rounds may not be in the order of their dates, since a clock can be set back."""
        return next(
            (it for it in self._latest_first() if it.day == day and not it.is_cancelled), None
        )

    def last_played_by(self, player: PlayerId) -> Round | None:
        return next((it for it in self._latest_first() if player in it.guesses), None)

    def get(self, number: RoundChoice | None = None) -> Round:
        """Return the round that is chosen, or by default the current round."""
        if number is None:
            return self._require_current()
        if number == "last":
            for round in self._latest_first():
                if round.phase is RoundPhase.CLOSED:
                    return round
            raise refusals.UnknownRound("There is no last round, because no round has closed.")
        if number not in self.by_number:
            total = count(len(self.by_number), "round")
            raise refusals.UnknownRound(f"There is no round {number}: the league has {total}.")
        return self.by_number[number]

    def require_open(self, number: int | None = None) -> Round:
        """Return the open round. If a number is given, the open round must have that number."""
        round = self.open
        if round and number in (None, round.number):
            return round
        if number is not None:
            state = "has closed" if number in self.by_number else "is not open"
            now = f"Round {round.number} is open now." if round else "No other round is open."
            raise refusals.RoundNotOpen(f"Round {number} {state}. {now}")
        raise (refusals.NoRound if self.last else refusals.NoLeagueYet)(_NONE_OPEN)

    def start(self, day: date, puzzle: Puzzle, *, show_meaning: bool) -> tuple[Round, Round | None]:
        """Open a new round. Returns it, and the round that was closed to make way for it."""
        ended = self.end() if self.open else None
        round = Round(self.next_number, day, puzzle, RoundPhase.OPEN, {}, show_meaning=show_meaning)
        self.by_number[round.number] = round
        return round, ended

    def end(self) -> Round:
        round = self.require_open()
        round.phase = RoundPhase.CLOSED
        return round

    def reopen(self) -> Round:
        round = self.get()
        if round.is_open:
            raise refusals.AlreadyOpen(f"Round {round.number} is the current round, and is open.")
        round.phase = RoundPhase.OPEN
        return round

    def undo_cancel(self, number: int) -> Round:
        round, current = self.get(number), self.open
        if not round.is_cancelled:
            raise refusals.NotCancelled(f"Round {number} is not cancelled, so it counts already.")
        if current and current.number < number:
            raise refusals.RoundStillOpen(
                f"Round {number} can't count again while round {current.number} is open."
            )
        round.phase = RoundPhase.CLOSED
        return round

    def _latest_first(self) -> Iterator[Round]:
        return map(self.by_number.__getitem__, range(len(self.by_number), 0, -1))

    def _require_current(self) -> Round:
        if self.current:
            return self.current
        if self.last:
            raise refusals.AllCancelled("Every round is cancelled.", about=self.last.number)
        raise refusals.NoLeagueYet(_NONE_OPEN)
