"""How hard the solver tries. Nothing here is a time, so every machine gets the same result."""

from typing import NamedTuple

from wordle_cli.solver.position import Position, Words
from wordle_cli.solver.table import HintTable

_SMALLEST_LIMIT = 64


class Effort(NamedTuple):
    searched: int  # A position with more candidates than this is estimated, from a sample.
    sampled: int  # The size of that sample.
    screened: int  # The guesses that get a first look.
    kept: int  # Those of them that go on the shortlist.
    passes: int  # The work that a position may do, in readings of its whole hint table.

    def for_length(self, letters: int) -> "Effort":
        """Longer words cost more to mark, and take less finding: most guesses tell them apart."""
        searched, sampled, screened, kept = (
            max(_SMALLEST_LIMIT, limit * 5**2 // max(letters, 5) ** 2) for limit in self[:4]
        )
        return Effort(searched, sampled, screened, kept, self.passes)


DEEP = Effort(searched=3_000, sampled=3_000, screened=16_000, kept=16_000, passes=15)
QUICK = Effort(searched=250, sampled=1_000, screened=16_000, kept=400, passes=5)


def shortlist(position: Position, effort: Effort) -> Words:
    """The guesses that split a small sample of the candidates into most groups, best first."""
    guesses = position.guesses[: effort.screened]
    if len(guesses) <= _SMALLEST_LIMIT:
        return guesses
    counts = HintTable(guesses).group_counts(guesses, position.candidates[:_SMALLEST_LIMIT])
    groups = dict(zip(guesses, counts, strict=True))
    return tuple(sorted(guesses, key=groups.__getitem__, reverse=True)[: effort.kept])
