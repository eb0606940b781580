"""The labels and columns that several views share.

The script parser uses them too, to recognise our own plain replies in a transcript.
"""

from collections.abc import Iterable
from typing import Any

from wordle_cli.domain.reports import Gloss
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
    """Add columns with the `meaning` and the `spelling` of each row's report, if any has one."""
    reports = list(reports)
    for key in Gloss._fields:
        if any(texts := [getattr(report, key) for report in reports]):
            column = Column(key, key.capitalize(), blank="", audience=NOT_PLAIN)
            table = table.with_column(column, texts)
    return table


def records(table: Table) -> list[JsonObject]:
    """Return a table's rows for JSON, where a row has no key for a missing meaning or spelling."""
    return [
        {k: v for k, v in row.items() if v or k not in Gloss._fields} for row in table.records()
    ]
