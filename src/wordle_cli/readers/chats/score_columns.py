"""Tells the players of a score sheet from the columns or rows that are something else."""

import re
from collections.abc import Hashable, Mapping, Sequence
from itertools import chain

from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Status
from wordle_cli.readers.chats.message_sheets import HEADINGS
from wordle_cli.readers.chats.score_sheets import CALCULATED, NOT_PLAYED, WrittenScore, as_typed
from wordle_cli.readers.chats.shares import outcome_of
from wordle_cli.readers.dates import readings
from wordle_cli.readers.tables.headers import heading_key
from wordle_cli.readers.tables.sheets import DateCell

_NOT_NAMES = {"", *chain(*HEADINGS.values()), "day", "week", "round", "note", "notes", "comments"}
_NUMBER = re.compile(r"[-+]?[.,]?\d\S*( \S+)?")
_FRACTION = re.compile(r"\d[.,]\d*[1-9]")
_LOSS = CLASSIC_ATTEMPTS + 1
_FEWEST_FOR_A_PATTERN = 10  # With fewer scores, chance could explain it.


class ScoreColumn:
    """The cells under one name, by their day. A sheet may also have them in a row."""

    def __init__(self, name: str, cells: Mapping[Hashable, WrittenScore]) -> None:
        self.name, self.cells = name, dict(cells)
        dates = [it.attempts for it in cells.values() if isinstance(it.attempts, DateCell)]
        others = sum(as_typed(it) == it for it in dates)
        if 2 * others < len(dates):  # Otherwise it is a real column of dates.
            self.cells = {
                day: it._replace(attempts=as_typed(it.attempts)) for day, it in cells.items()
            }
        outcomes = {day: outcome_of(it.attempts) for day, it in self.cells.items()}
        self.scores = {
            day: it.used if it.status is Status.WON else _LOSS for day, it in outcomes.items() if it
        }
        texts = (it.attempts for day, it in self.cells.items() if day not in self.scores)
        self._others = [text for text in texts if text.lower() not in NOT_PLAYED]
        self._numbers = [it for it in self._others if _NUMBER.fullmatch(it) or readings(it)]

    @property
    def may_be_player(self) -> bool:
        """Any score is enough. So are other numbers, since a player may write them in some way."""
        if self.scores or heading_key(self.name) in _NOT_NAMES:
            return bool(self.scores)
        return len(self._numbers) > (len(self._others) > 2)  # Notes may have one number in them.

    def doubt(self, columns: Sequence["ScoreColumn"]) -> str | None:
        """Say why this may not be a player, or return None if it is one."""
        scores = len(self.scores)
        if heading_key(self.name) in _NOT_NAMES:
            return "has scores, but no player's name"
        # In a short column, one 44 is a slip, but one 3.5 is an average.
        slips = max(scores // 9, scores > 1 and not any(map(_FRACTION.match, self._numbers)))
        if CALCULATED.match(self.name) or len(self._numbers) > slips:
            return "may be calculated"
        # A player is "away" or "ill" again and again, but notes all differ.
        if len(set(self._others) - set(self._numbers)) > max(scores, 2):
            return "may be notes"
        if scores >= _FEWEST_FOR_A_PATTERN and (pattern := self._pattern(columns)):
            return f"may be calculated, since it {pattern}"
        return None

    def _pattern(self, columns: Sequence["ScoreColumn"]) -> str | None:
        """Say how the scores can be worked out from the rest of the sheet, if they can."""
        own = list(self.scores.values())
        if own in (sorted(own), sorted(own, reverse=True)):  # The newest day may be first.
            return "never goes down" if own[0] <= own[-1] else "never goes up"
        for most in (_LOSS, CLASSIC_ATTEMPTS):  # A spreadsheet's formulas pass over an X.
            fits = {"lowest", "highest", "number"}
            gaps = set()  # Another calculated column would add one to each count.
            for day, score in self.scores.items():
                found = (it.scores.get(day) for it in columns if it is not self)
                others = [it for it in found if it and it <= most]
                gaps.add(len(others) - score)
                fits &= {
                    "lowest" if score == min(others, default=None) else "",
                    "highest" if score == max(others, default=None) else "",
                    "number" if len(gaps) == 1 else "",
                }
                if not fits:
                    break
            if fits:
                return f"is always the {min(fits)} of the other scores"
        return None
