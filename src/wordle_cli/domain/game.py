"""What any kind of game can do with a session."""

from typing import Protocol

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.state import State
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.words import Vocabulary


class Game(Protocol):
    """Says whose game is meant, and which. It holds no state, so it outlives a reload."""

    @property
    def player(self) -> str: ...

    def sit_down(self, state: State) -> "Game":
        """The game to play now. It goes on meaning that one, whatever starts later."""

    def guess(self, state: State, word: str) -> BoardReport: ...

    def board(self, state: State) -> BoardReport: ...

    def stats(self, state: State) -> Stats: ...

    def words(self, state: State) -> Vocabulary: ...
