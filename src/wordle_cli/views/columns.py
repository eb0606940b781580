"""The labels and columns of the replies that a transcript may hold, declared once.

Views write their lines from these, and `transcript` knows those lines again by them.
"""

from wordle_cli.views.blocks import Column

LABELS = ROUND, LETTERS, ATTEMPTS, HARD_MODE, ANY_WORD, ANSWER = (
    "Round",
    "Number of letters",
    "Number of attempts",
    "Hard mode",
    "Any word",
    "Word of the day",
)

RANK = Column("rank", "Rank", numeric=True)
PLAYER = Column("player", "Player")
SCORE = Column("score", "Score", numeric=True, labelled=True)
STATUS = Column("status", "Status", blank="not started")
ATTEMPTS_USED = Column("attempts_used", "Attempts used", numeric=True, unit="used")

TABLES = STANDINGS, PROGRESS = (RANK, PLAYER, SCORE), (PLAYER, STATUS, ATTEMPTS_USED)
