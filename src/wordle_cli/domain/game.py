"""What any kind of game can do with a session."""

from typing import Protocol

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.vocabulary import Vocabulary


class Game(Protocol):
    """Says whose game is meant, and which. It holds no state, so it outlives a reload."""

    @property
    def player(self) -> str: ...

    def sit_down(self, state: SessionState) -> "Game":
        """The game to play now. It goes on meaning that one, whatever starts later."""

    def guess(self, state: SessionState, word: str) -> BoardReport: ...

    def board(self, state: SessionState) -> BoardReport: ...

    def stats(self, state: SessionState) -> Stats: ...

    def words(self, state: SessionState) -> Vocabulary: ...
