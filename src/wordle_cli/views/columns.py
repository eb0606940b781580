"""The labels and columns that several views share.

The script parser uses them too, to recognise our own plain replies in a transcript.
"""

from collections.abc import Sequence

from wordle_cli.views.blocks import Column, Table

LABELS = ROUND, LETTERS, ATTEMPTS, HARD_MODE, ANY_WORD, ANSWER, MEANING = (
    "Round",
    "Number of letters",
    "Number of attempts",
    "Hard mode",
    "Any word",
    "Word of the day",
    "Meaning",
)

RANK = Column("rank", "Rank", numeric=True)
PLAYER = Column("player", "Player")
SCORE = Column("score", "Score", numeric=True, labelled=True)
STATUS = Column("status", "Status", blank="not started")
ATTEMPTS_USED = Column("attempts_used", "Attempts used", numeric=True, unit="used")

TABLES = STANDINGS, PROGRESS = (RANK, PLAYER, SCORE), (PLAYER, STATUS, ATTEMPTS_USED)


def with_meanings(table: Table, meanings: Sequence[str | None]) -> Table:
    """Add a column of meanings for people to read, unless no row has one."""
    if not any(meanings):
        return table
    return table.with_column(Column("meaning", MEANING, blank=""), meanings)
