"""Everything that a session file holds, as domain objects."""

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.solo_history import SoloHistories


class SessionState:
    """One league, and every player's daily and practice games."""

    def __init__(self, league: LeagueState, histories: SoloHistories, lexicon: Lexicon) -> None:
        self.league = league
        self.histories = histories
        self.lexicon = lexicon

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "SessionState":
        return cls(LeagueState.empty(lexicon), SoloHistories({}), lexicon)
