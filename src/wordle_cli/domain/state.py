"""All that a session holds."""

from typing import NamedTuple

from wordle_cli.domain.league.league import League
from wordle_cli.domain.ports import Lexicon
from wordle_cli.domain.solo.diaries import Diaries


class State(NamedTuple):
    league: League
    diaries: Diaries
    lexicon: Lexicon

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "State":
        return cls(League.empty(lexicon), Diaries({}), lexicon)
