"""The solver's review of a finished game."""

from collections.abc import Iterator, Sequence

from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.wording import count, first_few
from wordle_cli.solver.reasons import ReasonCode
from wordle_cli.solver.review import Review, ReviewedGuess
from wordle_cli.views.blocks import (
    Blocks,
    Column,
    FitToScreen,
    KeyValues,
    Message,
    OmitIfCrowded,
    Table,
    Tiles,
)
from wordle_cli.views.boards import heading, meaning_note
from wordle_cli.views.data import JsonObject, record
from wordle_cli.views.view import ViewOf

_FEW_LEFT = 6


class ReviewView(ViewOf[Review]):
    """`board` is the saved game that was reviewed. A game that was played elsewhere has none."""

    def __init__(self, report: Review, board: BoardReport | None = None) -> None:
        super().__init__(report)
        self._board = board

    def json(self) -> JsonObject:
        steps = [record(it, ("guesses_lost", "left", "rarer_left")) for it in self.report.steps]
        return {**record(self.report), "steps": steps}

    def plain(self) -> Blocks:
        review = self.report
        figures = ("before", "after", "skill", "luck", "best")
        columns = (
            Column("word", "Guess"),
            Column("hints", "Hints"),
            *(Column(key, key.capitalize(), labelled=True) for key in figures),
        )
        yield Table.of(columns, review.steps)
        yield KeyValues({"Solver": " ".join(review.solver)})
        for step in review.steps:
            if notes := " ".join(_advice(step)):
                yield Message(f"{step.word}: {notes}")
        yield from self._note_on_rarer_words()
        yield KeyValues({"Skill": review.skill, "Luck": review.luck})
        if review.meaning:
            yield KeyValues({"Meaning": review.meaning})

    def stderr(self) -> Blocks:
        return check_spelling(self.report.unknown)

    def human(self) -> Blocks:
        review = self.report
        columns = (
            Column("word", "Guess"),
            *(Column(it, it, numeric=True) for it in ("Words left", "Skill", "Luck")),
            Column("best", "Best"),
        )
        rows = [
            (
                Row(step.word, step.hints),
                "solved" if self._wins(step) else f"{step.after:,} of {step.before:,}",
                step.skill,
                step.luck,
                "yours" if step.best == step.word else step.best,
            )
            for step in review.steps
        ]
        notes = [" ".join([*_advice(step), *self._few_left(step)]) for step in review.steps]
        gap = OmitIfCrowded(Message(""))
        yield FitToScreen(
            [
                Message(
                    f"Review of {heading(self._board) if self._board else review.answer}", "title"
                ),
                *meaning_note(review.meaning),
                gap,
                Table(columns, rows, notes),
                gap,
                Message(f"The solver takes {count(len(review.solver), 'attempt')}:", "title"),
                Tiles([mark(word, review.answer) for word in review.solver]),
                gap,
                Message(f"Overall: skill {review.skill}, luck {review.luck}", "title"),
                Message("Each runs from 0 to 99. Average luck is 50.", "quiet"),
                *self._note_on_rarer_words(),
            ]
        )
        yield from self.stderr()

    def _note_on_rarer_words(self) -> Iterator[Message]:
        if any(step.rarer for step in self.report.steps):
            yield Message(
                "The counts leave out rarer words, but the grades allow for them.", "quiet"
            )

    def _wins(self, step: ReviewedGuess) -> bool:
        return step.word == self.report.answer

    def _few_left(self, step: ReviewedGuess) -> Iterator[str]:
        if len(step.left) <= min(_FEW_LEFT, step.before - 1) and not self._wins(step):
            rarer = f" and {count(step.rarer_left, 'rarer word')}" if step.rarer_left else ""
            yield f"{step.word} left {', '.join(step.left)}{rarer}."


def _advice(step: ReviewedGuess) -> Iterator[str]:
    if step.reason:
        yield step.reason
        if step.reason_code is ReasonCode.RISK_OF_LOSING:
            return  # That reason counts the rarer words itself.
    # With one or two words left, a grade can look wrong unless the rarer words are mentioned.
    if step.rarer and step.before <= 2 and step.best != step.word:
        rarer = count(step.rarer, "rarer word")
        yield f"The grade allows for {rarer} that also fitted."


def check_spelling(unknown: Sequence[str]) -> Blocks:
    """For a review of typed words, where a typing mistake would be coached as a real word."""
    if unknown:
        named = first_few(unknown, 3)
        yield Message(f"Check the spelling, because the built-in words lack {named}.", "warning")


def taken_for_a_player() -> Blocks:
    """For `analyze WORD`, where the word is read as a name."""
    yield Message(
        "A single argument is read as a player's name. To review words, give two or more.", "quiet"
    )
