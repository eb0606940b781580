"""The solver's results: advice on one game, and the record of playing every answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row


@dataclass(frozen=True)
class Suggestion:
    """A guess to play next, and how the game is expected to go after it."""

    word: str
    expected_guesses: float  # From here to the end of the game, counting this guess.
    chance_of_loss: float  # From 0 to 1. It is 0 once the attempts are spent.


@dataclass(frozen=True)
class TriedGuess(Suggestion):
    """A guess that the user asked about."""

    skill: int  # From 0 to 99, against the best guess of the advice.


@dataclass(frozen=True)
class Solution:
    """The words that fit some clues, and the best guesses to play next."""

    clues: tuple[Row, ...]
    candidates: tuple[str, ...]  # The listed answers that fit or, if none does, the rarer words.
    rarer: tuple[str, ...]  # The other words that fit, likeliest first.
    likely: tuple[str, ...]  # The words that the advice plans for. They are the first that fit.
    best: tuple[Suggestion, ...]  # Up to five guesses, best first.
    best_everyday: Suggestion | None  # The best familiar guess, if the best of all is unfamiliar.
    hard: HardRule | None
    tried: tuple[TriedGuess, ...] = ()  # In the order in which they were given.
    unknown: tuple[str, ...] = ()  # The tried words that are not among the accepted guesses.

    @property
    def is_solved(self) -> bool:
        return any(clue.word in self.candidates for clue in self.clues)

    def fits(self, word: str) -> bool:
        """Say whether a word, in capitals, may still be the answer."""
        return word in self.candidates or word in self.rarer


@dataclass(frozen=True)
class SolverGames:
    """The solver's games on a whole list of answers."""

    _paths: dict[str, tuple[str, ...]] = field(repr=False, hash=False)
    attempts: int
    hard_rule: HardRule | None

    @property
    def paths(self) -> Mapping[str, tuple[str, ...]]:
        """Each answer, and the guesses of its game."""
        return MappingProxyType(self._paths)

    @property
    def hard(self) -> bool:
        return self.hard_rule is not None

    @property
    def games(self) -> int:
        return len(self.paths)

    @property
    def total(self) -> int:
        return sum(map(len, self.paths.values()))

    @property
    def lost(self) -> int:
        return sum(answer not in path[: self.attempts] for answer, path in self.paths.items())

    @property
    def unknown(self) -> tuple[str, ...]:
        """The answers that are not among the solver's words, so that it gave up on them."""
        return tuple(answer for answer, path in self.paths.items() if path[-1] != answer)
