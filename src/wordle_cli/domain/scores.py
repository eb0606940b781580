"""Exact scores, and ranking by them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from wordle_cli.domain.players import name_key
from wordle_cli.domain.reports import Standing
from wordle_cli.domain.round import Round


def standings(rounds: Iterable[Round], names: Sequence[str]) -> list[Standing]:
    """Everyone who scored, best first. Ties share a rank and come in name order."""
    # Counting equal wins first leaves only a few fractions to add.
    wins = Counter(
        (seat, round.puzzle.attempts, used) for round in rounds for seat, used in round.wins()
    )
    totals: dict[str, Fraction] = defaultdict(Fraction)
    for (seat, difficulty, used), times in wins.items():
        totals[names[seat]] += Fraction(difficulty * times, used)

    rows: list[Standing] = []
    for name in sorted(totals, key=lambda name: (-totals[name], name_key(name))):
        tied = bool(rows) and rows[-1].score == totals[name]
        rows.append(Standing(rows[-1].rank if tied else len(rows) + 1, name, totals[name]))
    return rows
