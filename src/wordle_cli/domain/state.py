"""All that a session holds."""

from typing import NamedTuple

from wordle_cli.domain.daily import Daily
from wordle_cli.domain.deck import Deck
from wordle_cli.domain.dictionary import Dictionary
from wordle_cli.domain.league import League
from wordle_cli.domain.players import Roster
from wordle_cli.domain.ports import Lexicon


class State(NamedTuple):
    league: League
    daily: Daily

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "State":
        return cls(League(Roster(), Dictionary(lexicon), Deck()), Daily(lexicon))
