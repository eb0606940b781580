"""All that a session holds."""

from typing import NamedTuple

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.solo.history import SoloHistories


class SessionState(NamedTuple):
    league: LeagueState
    histories: SoloHistories
    lexicon: Lexicon

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "SessionState":
        return cls(LeagueState.empty(lexicon), SoloHistories({}), lexicon)
