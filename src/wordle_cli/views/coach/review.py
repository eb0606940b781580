"""The solver's review of a finished game."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wordle_cli.domain.hints import Row, mark
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.wording import count, first_few
from wordle_cli.solver.grades import TOP_GRADE, WEAK_BELOW
from wordle_cli.solver.reasons import Prospects, WordCount, listed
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
from wordle_cli.views.boards import gloss_notes, heading
from wordle_cli.views.data import JsonObject, picked, record
from wordle_cli.views.game_labels import HARD_MODES
from wordle_cli.views.view import ViewOf

GRADES_LEGEND = Message(f"Each runs from 0 to {TOP_GRADE}. Average luck is 50.", "quiet")
_SKILL_LEGEND = Message("Skill falls by about 1 for each extra 0.01 expected guesses.", "quiet")
_RISK_LEGEND = Message(
    "It also falls by 1 for each 1% that you give up of the best chance of winning.", "quiet"
)
_FEW_LEFT = 6
_NOTE_WIDTH = 78  # The room for a note on a screen of 80 columns.
_NOT_IN_JSON = ("prospects", "best_prospects", "left", "rarer_left", "list_ran_out")
_FIGURES = ("expected", "best_expected", "chance_of_loss", "best_chance_of_loss")


class ReviewView(ViewOf[Review]):
    """`board` is the saved game that was reviewed. A game that was played elsewhere has none."""

    def __init__(self, report: Review, board: BoardReport | None = None) -> None:
        super().__init__(report)
        self._board = board

    def json(self) -> JsonObject:
        steps = [record(it, _NOT_IN_JSON) | picked(it, _FIGURES) for it in self.report.steps]
        return {**record(self.report, without=("date", "puzzle")), "steps": steps}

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
        yield from (Message(f"{it.word}: {it.reason}") for it in review.steps if it.reason)
        yield from self._note_on_answer()
        yield KeyValues({"Skill": review.skill, "Luck": review.luck})
        if review.meaning:
            yield KeyValues({"Meaning": review.meaning})
        if review.spelling:
            yield KeyValues({"Spelling": review.spelling})

    def stderr(self) -> Blocks:
        yield from check_spelling(self.report.unknown)
        if rule := self.report.broken_rule:
            fault = f"This game does not follow {HARD_MODES[rule]}, which is your setting"
            yield Message(f"{fault}, so it was reviewed as an ordinary game.", "warning")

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
                self._words_left(step),
                step.skill,
                step.luck,
                "yours" if step.best == step.word else step.best,
            )
            for step in review.steps
        ]
        notes = ["\n".join(self._notes(step)) for step in review.steps]
        game = heading(self._board) if self._board else review.answer
        mode = f", in {HARD_MODES[review.hard_rule]}" if review.hard_rule else ""
        helped = " with no help" if any(step.told for step in review.steps) else ""
        solver_takes = f"The solver takes {count(len(review.solver), 'attempt')}{helped}:"
        gap = OmitIfCrowded(Message(""))
        yield FitToScreen(
            [
                Message(f"Review of {game}{mode}", "title"),
                *gloss_notes(review.meaning, review.spelling),
                *self._note_on_answer(),
                gap,
                Table(columns, rows, notes),
                gap,
                Message(solver_takes, "title"),
                Tiles([mark(word, review.answer) for word in review.solver]),
                gap,
                Message(f"Overall: skill {review.skill}, luck {review.luck}", "title"),
                GRADES_LEGEND,
                *self._skill_legend(),
            ]
        )
        yield from self.stderr()

    def _skill_legend(self) -> Iterator[Message]:
        steps = self.report.steps
        if any(step.skill < TOP_GRADE for step in steps):
            yield _SKILL_LEGEND
        if any(step.chance_of_loss > step.best_chance_of_loss for step in steps):
            yield _RISK_LEGEND

    def _note_on_answer(self) -> Iterator[Message]:
        if self.report.rarer_answer:
            answer = f"{self.report.answer} is a rarer answer"
            yield Message(f"{answer}, so it is not counted while a likely word fits.", "quiet")

    def _words_left(self, step: ReviewedGuess) -> str:
        if step.word == self.report.answer:
            return "solved"
        if step.list_ran_out:
            return count(step.after, "other")
        return f"{step.after:,} of {step.before:,}"

    def _notes(self, step: ReviewedGuess) -> Iterator[str]:
        if step.told:
            yield f"Before this guess, you were told {listed(step.told)}."
        if step.skill < TOP_GRADE:  # A reason ends with the same figures.
            yield step.reason or str(Prospects(step.prospects, step.best_prospects))
        yield from _evidence(step)
        if step.word == self.report.answer:
            return
        if step.list_ran_out:
            others = first_few(step.left, _FEW_LEFT)
            yield f"No likely word fitted after {step.word}, which left {others}."
        elif step.after <= min(_FEW_LEFT, step.before - 1):
            words = f"{WordCount(step.after, likely=True)}: " if step.rarer_left else ""
            yield f"{step.word} left {words}{listed(step.left)}."


def _evidence(step: ReviewedGuess) -> Iterator[str]:
    """Yield the lines from which a player can check a late guess's expected guesses."""
    if step.skill >= WEAK_BELOW or step.before == 1:
        return
    if not (step.words and step.groups and step.best_groups):
        return
    words = count(step.before, "word")
    splits = {
        f"{step.word} splits the {words} into {count(len(step.groups), 'group')}:": step.groups,
        f"{step.best} splits them into {count(len(step.best_groups), 'group')}:": step.best_groups,
    }
    ends = [" | ".join(map(" ".join, groups)) for groups in splits.values()]
    width = max(map(len, splits)) + 2
    fits = width + max(map(len, ends)) <= _NOTE_WIDTH
    for start, end in zip(splits, ends, strict=True):
        yield f"{start:{width}}{end}" if fits else f"{start}\n  {end}"
    alike = {key: [it.word for it in run] for key, run in groupby(step.words, lambda it: it.chance)}
    if len(alike) > 1:
        chances = (
            f"{', '.join(them)} {_percent(chance)}{' each' if len(them) > 1 else ''}"
            for chance, them in alike.items()
        )
        yield f"Chances: {'; '.join(chances)}."


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else "under 1%"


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
