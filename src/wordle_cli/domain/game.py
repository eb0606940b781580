"""All that a session holds, and what any kind of game can do with it."""

from typing import NamedTuple, Protocol

from wordle_cli.domain.league.league import League
from wordle_cli.domain.ports import Lexicon
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.diaries import Diaries
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.words import Vocabulary


class State(NamedTuple):
    league: League
    diaries: Diaries
    lexicon: Lexicon

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "State":
        return cls(League.empty(lexicon), Diaries({}), lexicon)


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
