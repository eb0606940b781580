"""The labels and columns that several views share.

The script parser uses them too, to recognise our own plain replies in a transcript.
"""

from collections.abc import Iterable
from typing import Any

from wordle_cli.views.blocks import Audience, Column, Table
from wordle_cli.views.data import JsonObject

LABELS = ROUND, LETTERS, ATTEMPTS, HARD_MODE, ANY_WORD, ANSWER, MEANING = (
    "Round",
    "Number of letters",
    "Number of attempts",
    "Hard mode",
    "Any word",
    "Word of the day",
    "Meaning",
)

NOT_PLAIN, NOT_DATA = ~Audience.SCRIPTS, ~Audience.PROGRAMS

NUMBER = Column("round", ROUND, numeric=True)
DATE = Column("date", "Date")
ITS_ANSWER = Column("answer", "Answer")
RANK = Column("rank", "Rank", numeric=True)
PLAYER = Column("player", "Player")
SCORE = Column("score", "Score", numeric=True, labelled=True)
STATUS = Column("status", "Status", blank="not started")
ATTEMPTS_USED = Column("attempts_used", "Attempts used", numeric=True, unit="used")

TABLES = STANDINGS, PLAYER_STATUS = (RANK, PLAYER, SCORE), (PLAYER, STATUS, ATTEMPTS_USED)


def with_meanings(table: Table, reports: Iterable[Any]) -> Table:
    """Add a column with the `meaning` of each row's report, unless none has one."""
    if not any(meanings := [report.meaning for report in reports]):
        return table
    return table.with_column(Column("meaning", MEANING, blank="", audience=NOT_PLAIN), meanings)


def records(table: Table) -> list[JsonObject]:
    """Return a table's rows for JSON, where a row that has no meaning also has no such key."""
    return [{k: v for k, v in row.items() if v or k != "meaning"} for row in table.records()]
