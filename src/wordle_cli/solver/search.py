"""A bounded search for the plan that finds all the candidates in the fewest guesses."""

from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import takewhile
from math import inf
from typing import NamedTuple

from wordle_cli.domain.hints import mark
from wordle_cli.domain.ports import Progress, silent
from wordle_cli.solver.effort import Effort, shortlist
from wordle_cli.solver.position import Position, Words, grouped
from wordle_cli.solver.reports import Suggestion
from wordle_cli.solver.table import HintTable

_BREADTH = 20  # The most guesses tried in one position.
_FEW_GUESSES = 1_000  # A smaller dictionary is allowed as much work as one of this size.
# What other steps cost, in hints read: looking at a guess, and putting a candidate in its group.
_GUESS_COST, _GROUPING_COST = 10, 100


class Plan(NamedTuple):
    total: int  # The guesses that it takes, summed over every candidate.
    guess: str
    can_win: bool
    branches: tuple["Plan", ...]

    def games(self) -> Iterator[Words]:
        if self.can_win:
            yield (self.guess,)
        for branch in self.branches:
            for game in branch.games():
                yield (self.guess, *game)


class Search:
    def __init__(self, position: Position, effort: Effort) -> None:
        candidates = tuple(sorted(position.candidates))
        guesses = tuple(dict.fromkeys(candidates + shortlist(position, effort)))
        self._root = Position(candidates, guesses, position.hard)
        self._table = HintTable(guesses)
        self._allowance = effort.passes * max(len(guesses), _FEW_GUESSES)  # For each candidate.
        self._work = 0  # Counted in hints read.
        self._known: dict[Words | Position, Plan] = {}

    def suggestions(self, wanted: int, progress: Progress = silent) -> list[Suggestion]:
        plans = self._best_plans(self._root, wanted, progress)
        self._known.setdefault(self._key(self._root), plans[0])
        return [Suggestion(plan.guess, plan.total / len(self._root.candidates)) for plan in plans]

    def expected_guesses(self, guess: str) -> float:
        """The mean length of a game from here that starts with `guess`, which can be any word."""
        return sum(map(len, self.games(guess))) / len(self._root.candidates)

    def games(self, guess: str) -> Iterator[Words]:
        """The game for each candidate, starting with `guess`."""
        for group in self._root.outcomes(guess).values():
            if group == (guess,):
                yield group
            else:
                yield from ((guess, *game) for game in self._plan(self._root, guess, group).games())

    def _plan(self, before: Position, guess: str, group: Words) -> Plan:
        """The best plan for one of the groups that a guess leaves."""
        if len(group) <= 2:
            second = tuple(Plan(1, word, True, ()) for word in group[1:])
            return Plan(_fewest_guesses(group), group[0], True, second)
        position = before.after(mark(guess, group[0]), group)
        if position.hard:
            self._work += len(before.guesses) * _GUESS_COST
        key = self._key(position)
        if key not in self._known:
            self._known[key] = self._best_plans(position, 1, silent)[0]
        return self._known[key]

    def _best_plans(self, position: Position, wanted: int, progress: Progress) -> list[Plan]:
        size = len(position.candidates)
        stop = self._work + self._allowance * size
        plans: list[Plan] = []
        options = self._options(position, wanted)
        for done, (guess, score) in enumerate(options):
            to_beat = plans[-1].total if len(plans) == wanted else inf
            # No plan for a guess totals under 3n - score, and later guesses score no more.
            if 3 * size - score >= to_beat or (len(plans) == wanted and self._work > stop):
                break
            progress(done, len(options))
            if plan := self._try(position, guess, to_beat):
                plans = sorted([*plans, plan], key=lambda plan: plan.total)[:wanted]
        return plans

    def _try(self, position: Position, guess: str, to_beat: float) -> Plan | None:
        """The plan that starts with `guess`, given up as soon as it can't be the better one."""
        candidates, lane = position.candidates, self._table.lanes[guess]
        self._work += len(candidates) * _GROUPING_COST
        labels = [self._table.column(word)[lane] for word in candidates]
        groups = [group for group in grouped(candidates, labels).values() if group != (guess,)]
        total = len(candidates) + sum(map(_fewest_guesses, groups))
        branches = []
        for group in sorted(groups, key=len):
            branches.append(self._plan(position, guess, group))
            total += branches[-1].total - _fewest_guesses(group)
            if total >= to_beat:
                return None
        return Plan(total, guess, guess in candidates, tuple(branches))

    def _options(self, position: Position, wanted: int) -> list[tuple[str, int]]:
        """The most promising guesses. Each scores its number of groups, and 1 if it can win."""
        candidates, guesses, _ = position
        size = len(candidates)
        own_counts = self._table.group_counts(candidates, candidates)
        scores = {word: count + 1 for word, count in zip(candidates, own_counts, strict=True)}
        self._work += size * (size + _GUESS_COST)
        # No other word can score over n, so one plan needs no more than the first that does.
        if wanted > 1 or max(scores.values()) < size:
            lazy_counts = self._table.group_counts(guesses, candidates)
            counts = list(lazy_counts if wanted > 1 else _up_to(size, lazy_counts, len(guesses)))
            self._work += len(counts) * (size + _GUESS_COST)
            for index in nlargest(_BREADTH, range(len(counts)), key=counts.__getitem__):
                if counts[index] > 1:
                    scores.setdefault(guesses[index], counts[index])
        return nlargest(_BREADTH, scores.items(), key=lambda option: option[1])

    @staticmethod
    def _key(position: Position) -> Words | Position:
        # Only hard mode changes the guesses, which are slow to hash.
        return position if position.hard else position.candidates


def _fewest_guesses(group: Words) -> int:
    """At best one word is found at once, and each of the others with the next guess."""
    return 2 * len(group) - 1


def _up_to(perfect: int, counts: Iterable[int], length: int) -> list[int]:
    """The counts as far as the first perfect one, leaving the rest uncomputed."""
    return [*takewhile(perfect.__gt__, counts), perfect][:length]
