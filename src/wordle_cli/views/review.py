"""The solver's review of a finished game."""

from collections.abc import Iterator

from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.wording import count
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
from wordle_cli.views.data import JsonObject, key_if
from wordle_cli.views.game_labels import hard_keys
from wordle_cli.views.view import ViewOf

_FEW_LEFT = 6


class ReviewView(ViewOf[Review]):
    """`board` is the saved game that was reviewed. A game that was played elsewhere has none."""

    def __init__(self, report: Review, board: BoardReport | None = None) -> None:
        super().__init__(report)
        self._board = board
        self._meaning = board.meaning if board else None

    def json(self) -> JsonObject:
        review = self.report
        steps = zip(self._steps().records(), review.steps, strict=True)
        return {
            "player": self._board.player if self._board else None,
            "answer": review.answer,
            **key_if("meaning", self._meaning),
            **hard_keys(review.hard),
            "skill": review.skill,
            "luck": review.luck,
            "steps": [
                {
                    **record,
                    "rarer": step.rarer_before,
                    "best_everyday": None,  # A review's best guess is always a familiar word.
                    "reason": step.reason.text if step.reason else None,
                    "reason_code": step.reason.code if step.reason else None,
                }
                for record, step in steps
            ],
            "solver": [row.word for row in review.solver],
        }

    def plain(self) -> Blocks:
        yield self._steps()
        yield KeyValues({"Solver": " ".join(row.word for row in self.report.solver)})

    def stderr(self) -> Blocks:
        review = self.report
        for step in review.steps:
            if notes := " ".join(_advice(step)):
                yield Message(f"{step.row.word}: {notes}")
        yield from self._note_on_rarer_words()
        yield KeyValues({"Skill": review.skill, "Luck": review.luck})

    def human(self) -> Blocks:
        review = self.report
        columns = (
            Column("word", "Guess"),
            *(Column(it, it, numeric=True) for it in ("Words left", "Skill", "Luck")),
            Column("best", "Best"),
        )
        rows = [
            (
                step.row,
                "solved" if self._wins(step) else f"{len(step.left):,} of {step.before:,}",
                step.skill,
                step.luck,
                "yours" if step.best == step.row.word else step.best,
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
                *meaning_note(self._meaning),
                gap,
                Table(columns, rows, notes),
                gap,
                Message(f"The solver takes {count(len(review.solver), 'attempt')}:", "title"),
                Tiles(review.solver),
                gap,
                Message(f"Overall: skill {review.skill}, luck {review.luck}", "title"),
                Message("Each runs from 0 to 99. Average luck is 50.", "quiet"),
                *self._note_on_rarer_words(),
            ]
        )

    def _note_on_rarer_words(self) -> Iterator[Message]:
        if any(step.rarer_before for step in self.report.steps):
            yield Message(
                "The counts leave out rarer words, but the grades allow for them.", "quiet"
            )

    def _wins(self, step: ReviewedGuess) -> bool:
        return step.row.word == self.report.answer

    def _few_left(self, step: ReviewedGuess) -> Iterator[str]:
        if len(step.left) <= min(_FEW_LEFT, step.before - 1) and not self._wins(step):
            rarer = f" and {count(step.rarer_left, 'rarer word')}" if step.rarer_left else ""
            yield f"{step.row.word} left {', '.join(step.left)}{rarer}."

    def _steps(self) -> Table:
        figures = ("before", "after", "skill", "luck", "best")
        columns = (
            Column("word", "Guess"),
            Column("hints", "Hints"),
            *(Column(key, key.capitalize(), labelled=True) for key in figures),
        )
        rows = [
            (s.row.word, s.row.hints, s.before, len(s.left), s.skill, s.luck, s.best)
            for s in self.report.steps
        ]
        return Table(columns, rows)


def _advice(step: ReviewedGuess) -> Iterator[str]:
    if step.reason:
        yield step.reason.text
        if step.reason.code is ReasonCode.RISK_OF_LOSING:
            return  # That reason counts the rarer words itself.
    # With one or two words left, a grade can look wrong unless the rarer words are mentioned.
    if step.rarer_before and step.before <= 2 and step.best != step.row.word:
        rarer = count(step.rarer_before, "rarer word")
        yield f"The grade allows for {rarer} that also fitted."
