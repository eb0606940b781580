"""What every kind of game reports. A report is immutable, and its spoilers are already removed."""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.board import Board, Status
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row
from wordle_cli.domain.refusals import AnswerStillSecret, NotFinished, WouldSpoil
from wordle_cli.domain.secrets import Visible
from wordle_cli.domain.wording import count

SQUARES = {CORRECT: "🟩", PRESENT: "🟨", INCORRECT: "⬛"}


class LeagueRound(NamedTuple):
    """Says that a board belongs to this round of the league."""

    number: int
    is_open: bool

    def __str__(self) -> str:
        return f"round {self.number}"


class DailyPuzzle(NamedTuple):
    """Says that a board belongs to this daily puzzle."""

    number: int
    day: date
    archive: bool = False  # The game was started after its day, so it does not count.

    def __str__(self) -> str:
        return f"#{self.number}"


class TimesPuzzle(NamedTuple):
    """Says that a board is of this puzzle of the New York Times, and was played there."""

    number: int
    day: date

    def __str__(self) -> str:
        return f"{self.number:,}"


class PracticePuzzle(NamedTuple):
    """Says that a board belongs to a practice game."""

    code: str | None  # Its challenge code. A game on the session's own words has none.
    any_word: bool = False
    show_meaning: bool = False

    def __str__(self) -> str:
        return f"challenge {self.code}" if self.code else "practice"


# Which game a board belongs to. Its text is the game's name in the heading of a share.
GameTag = LeagueRound | DailyPuzzle | TimesPuzzle | PracticePuzzle


class Nudge(NamedTuple):
    """One piece of help. With no letter and no meaning, it gives only the count of words."""

    after: int  # How many guesses had been made.
    words_left: int  # How many answers fitted the hints then.
    letter: str | None = None
    place: int | None = None  # Where that letter is, counting from 1.
    meaning: str | None = None


class Gloss(NamedTuple):
    """What goes with an answer, and is as secret as it is."""

    meaning: str | None = None
    spelling: str | None = None  # How it is written, if that says more than its letters do.


NO_GLOSS = Gloss()


class BoardReport(NamedTuple):
    """A board as its player may see it."""

    player: str
    game: GameTag
    letters: int
    attempts: int
    hard: HardRule | None
    rows: tuple[Row, ...]
    status: Status
    score: Fraction
    answer: str | None  # None while it is secret.
    alphabet: Alphabet = ENGLISH
    cancelled: bool = False  # Its round was cancelled, so it does not count.
    meaning: str | None = None  # The answer's meaning, if it has one that may be shown.
    repeat: bool = False  # This is the reply to a guess that had already been made.
    nudges: tuple[Nudge, ...] = ()
    sole_player: bool = False  # No one else plays alone here, so a title need not name the player.
    spelling: str | None = None  # How the answer is written, if that says more than its letters.
    meaning_shown_after: int | None = None  # The guesses made before --show-meaning showed it.
    letters_hidden: bool = False  # The rows have spaces for letters, which could spoil a game.
    unfinished_round: int | None = None  # After a first guess: a round just left unfinished.

    @classmethod
    def of(
        cls,
        player: str,
        game: GameTag,
        board: Board,
        may_see: Visible,
        gloss: Gloss,
        *,
        clue: str | None = None,
        nudges: tuple[Nudge, ...] = (),
        cancelled: bool = False,
        meaning_shown_after: int | None = None,
    ) -> "BoardReport":
        """`clue` is the meaning as it was given to the player before the answer."""
        puzzle, outcome, rows = board.puzzle, board.outcome, board.rows
        if not may_see.letters:
            rows = tuple(row._replace(word=" " * len(row.word)) for row in rows)
            nudges = tuple(Nudge(it.after, words_left=0) for it in nudges)
        return cls(
            player,
            game,
            len(puzzle.answer),
            puzzle.attempts,
            puzzle.hard,
            rows,
            outcome.status,
            Fraction() if cancelled else outcome.score,
            puzzle.answer if may_see.answer else None,
            puzzle.alphabet,
            cancelled,
            gloss.meaning if may_see.answer else clue if may_see.letters else None,
            nudges=nudges,
            spelling=gloss.spelling if may_see.answer else None,
            meaning_shown_after=meaning_shown_after,
            letters_hidden=not may_see.letters,
        )

    @property
    def round(self) -> int | None:
        """The number of its round. A solo game has none."""
        return self.game.number if isinstance(self.game, LeagueRound) else None

    @property
    def puzzle(self) -> int | None:
        """The number of its puzzle, if it is a daily or a Times game."""
        return self.game.number if isinstance(self.game, DailyPuzzle | TimesPuzzle) else None

    @property
    def date(self) -> date | None:
        """The day of its puzzle, if it is a daily or a Times game."""
        return self.game.day if isinstance(self.game, DailyPuzzle | TimesPuzzle) else None

    @property
    def challenge(self) -> str | None:
        """Its code, if it is a practice game on the built-in words."""
        return self.game.code if isinstance(self.game, PracticePuzzle) else None

    @property
    def attempts_left(self) -> int:
        """The attempts that are not used. A finished board can't use them."""
        return self.attempts - len(self.rows)

    @property
    def is_finished(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def given_up(self) -> bool:
        """Only a practice game can be given up. It is then lost, with attempts to spare."""
        return self.status is Status.LOST and self.attempts_left > 0 and self.round is None


class PlayerRenamed(NamedTuple):
    """The reply to a rename or a merge."""

    old: str
    new: str
    both_played: int | None = None  # After a merge, how many games both names had played.


class Share(NamedTuple):
    """A finished board without its letters, to show to others."""

    heading: str
    hints: tuple[str, ...]

    @property
    def text(self) -> str:
        """The heading and the coloured squares, ready to paste."""
        return self.drawn_with(SQUARES)

    def drawn_with(self, squares: Mapping[str, str]) -> str:
        """Return the text with another symbol for each hint."""
        grid = ("".join(squares[hint] for hint in row) for row in self.hints)
        return "\n".join((self.heading, *grid))


def share(board: BoardReport) -> Share:
    _require_finished(board)
    used = len(board.rows) if board.status is Status.WON else "X"
    name = "Wordle" if isinstance(board.game, TimesPuzzle) else "wordle-cli"
    heading = f"{name} {board.game} {used}/{board.attempts}{'*' if board.hard else ''}"
    if board.nudges:
        heading += f" ({count(len(board.nudges), 'nudge')})"
    return Share(heading, tuple(row.hints for row in board.rows))


def answer_for_review(board: BoardReport) -> str:
    """A review shows the letters and the answer, so it is refused while either is a secret."""
    _require_finished(board)
    if board.letters_hidden:
        raise WouldSpoil("A review would show the answer, and you have not finished that puzzle.")
    if board.answer is not None:
        return board.answer
    if board.status is Status.WON and isinstance(board.game, LeagueRound) and board.game.is_open:
        return board.rows[-1].word
    if board.cancelled:
        raise NotFinished("A review would show the answer of a cancelled round, which is secret.")
    raise AnswerStillSecret(
        "A review would show the answer, which is secret while a round is open."
    )


def _require_finished(board: BoardReport) -> None:
    if not board.rows:
        raise NotFinished(f"{board.player} has not made a guess in this game.")
    if not board.is_finished:
        raise NotFinished(f"{board.player} is still playing. Finish the game first.")
