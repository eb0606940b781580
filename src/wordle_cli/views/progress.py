"""A review of many games together: how the player is doing, and what to work on."""

from collections.abc import Iterator
from typing import NamedTuple

from wordle_cli.domain.wording import count
from wordle_cli.solver.habits import Habit, ReviewedGames
from wordle_cli.solver.reasons import ReasonCode
from wordle_cli.solver.review import TOP_GRADE
from wordle_cli.views.blocks import Audience, Blocks, Column, KeyValues, Message, Meters, Table
from wordle_cli.views.data import JsonObject
from wordle_cli.views.view import ViewOf

_OPENERS_SHOWN = 5
_CLEAR_CHANGE = 3  # Points of skill. A smaller change between groups of games is only noise.


class Lesson(NamedTuple):
    """What to call a habit, and what to do instead."""

    name: str
    advice: str


_LESSONS = {
    ReasonCode.NO_INFORMATION: Lesson(
        "Guesses that tell nothing new",
        "Before you play a word, check that it could be the answer or that it tests a new letter.",
    ),
    ReasonCode.UNLIKELY_ANSWER: Lesson(
        "Unlikely answers",
        "If several words fit, try the everyday one before a plural, a past tense or a rare word.",
    ),
    ReasonCode.TIME_TO_GUESS: Lesson(
        "Testing when it is time to guess",
        "When only a few words are left, play one that fits every hint, so that it can win.",
    ),
    ReasonCode.RISK_OF_LOSING: Lesson(
        "Risking a loss",
        "If more words fit than you have attempts, play a word that tests several of them.",
    ),
    ReasonCode.RULED_OUT_LETTER: Lesson(
        "Reusing ruled-out letters",
        "Look at the keyboard before you guess, and replace each grey letter with a new one.",
    ),
    ReasonCode.SAME_WRONG_PLACE: Lesson(
        "Yellow letters in the same place",
        "Move each yellow letter to a place where you have not tried it.",
    ),
    ReasonCode.WEAKER_TEST: Lesson(
        "Testing less useful letters",
        "Think of a few words that still fit, and test the common letters in which they differ.",
    ),
}


class ProgressView(ViewOf[ReviewedGames]):
    """The reply of `progress`. Its main table has the habits."""

    def json(self) -> JsonObject:
        games = self.report
        return {
            "games": len(games),
            "average": round(games.average, 2),
            "solver_average": round(games.solver_average, 2),
            "skill": games.skill,
            "luck": games.luck,
            "trend": [
                {"games": len(group), "average": round(group.average, 2), "skill": group.skill}
                for group in games.trend()
            ],
            "openers": [
                {
                    "word": word,
                    "games": len(group),
                    "average": round(group.average, 2),
                    "skill": group.opening_skill,
                }
                for word, group in games.by_opener().items()
            ],
            "habits": self.table().records(),
        }

    def table(self) -> Table:
        columns = (
            Column("reason_code", "Habit", audience=~Audience.PEOPLE),
            Column("habit", "Habit", audience=Audience.PEOPLE),
            Column("count", "Count", numeric=True, labelled=True),
            Column("guesses_lost", "Guesses lost", numeric=True, labelled=True),
            Column("advice", "What to do", audience=Audience.PEOPLE),
        )
        rows = [
            (
                it.code,
                _LESSONS[it.code].name,
                it.times,
                round(it.guesses_lost, 2),
                _LESSONS[it.code].advice,
            )
            for it in self.report.habits()
        ]
        return Table(columns, rows)

    def plain(self) -> Blocks:
        games = self.report
        yield KeyValues(
            {
                "Games": len(games),
                "Average": f"{games.average:.2f}",
                "Solver average": f"{games.solver_average:.2f}",
                "Skill": games.skill,
                "Luck": games.luck,
            }
        )
        for label, group in self._trend():
            yield Message(f"{label} - Average = {group.average:.2f} - Skill = {group.skill}")
        yield self._openers(len(games))
        yield self.table()

    def stderr(self) -> Blocks:
        for habit in self.report.habits():
            yield Message(f"{_LESSONS[habit.code].name}: {_LESSONS[habit.code].advice}")
            yield Message(_example(habit))

    def human(self) -> Blocks:
        games, gap = self.report, Message("")
        period = "game" if len(games) == 1 else f"{len(games):,} games"
        yield Message(f"Skill {games.skill} and luck {games.luck} in your last {period}", "title")
        yield Message(f"Each runs from 0 to {TOP_GRADE}. Average luck is 50.", "quiet")
        yield Message(
            f"Your average is {games.average:.2f} attempts. "
            f"On the same answers, the solver's is {games.solver_average:.2f}."
        )
        yield gap
        yield Message("Trend, oldest first", "title")
        meters = [
            (label, group.skill, f"skill {group.skill}, average {group.average:.2f}")
            for label, group in self._trend()
        ]
        yield Meters(meters, full=TOP_GRADE)
        yield from self._change()
        yield gap
        yield Message("Your first guesses", "title")
        yield self._openers(_OPENERS_SHOWN)
        if (others := len(games.by_opener()) - _OPENERS_SHOWN) > 0:
            yield Message(f"You also used {count(others, 'other first word')}.", "quiet")
        yield from self._better_opener()
        yield gap
        yield from self._habits()

    def _trend(self) -> Iterator[tuple[str, ReviewedGames]]:
        """Yield each group of games with its label, such as "Games 11-20"."""
        done = 0
        for group in self.report.trend():
            first, done = done + 1, done + len(group)
            yield f"Game {done}" if first == done else f"Games {first}-{done}", group

    def _change(self) -> Blocks:
        *earlier, latest = self.report.trend()
        if earlier and abs(change := latest.skill - earlier[-1].skill) >= _CLEAR_CHANGE:
            way = "rose" if change > 0 else "fell"
            yield Message(f"Your skill {way} by {abs(change)} in your last {len(latest)} games.")

    def _better_opener(self) -> Blocks:
        """Name a better first guess, if the player's usual one is weak."""
        usual, games = next(iter(self.report.by_opener().items()))
        step = games.reviews[-1].steps[0]
        if step.reason:
            yield Message(
                f"Starting with {step.best} instead of {usual} would save about "
                f"{step.guesses_lost:.2f} attempts a game."
            )

    def _openers(self, most: int) -> Table:
        columns = (
            Column("word", "First guess"),
            Column("played", "Games", numeric=True, labelled=True),
            Column("average", "Average", numeric=True, labelled=True),
            Column("skill", "Skill", numeric=True, labelled=True),
        )
        rows = [
            (word, len(group), f"{group.average:.2f}", group.opening_skill)
            for word, group in self.report.by_opener().items()
        ]
        return Table(columns, rows[:most])

    def _habits(self) -> Blocks:
        habits = self.report.habits()
        if not habits:
            yield Message("You made no weak guesses in these games. Well played!", "good")
            return
        yield Message("What to work on, most costly first", "title")
        for number, habit in enumerate(habits, 1):
            lesson = _LESSONS[habit.code]
            times = {1: "once", 2: "twice"}.get(habit.times, f"{habit.times:,} times")
            cost = f"{times}, which cost about {habit.guesses_lost:.1f} attempts"
            yield Message("")
            yield Message(f"{number}. {lesson.name}: {cost}.", "warning")
            yield Message(lesson.advice)
            yield Message(_example(habit), "quiet")


def _example(habit: Habit) -> str:
    example = habit.example
    guess = example.step.row.word
    when = f"after {', '.join(example.earlier)}" if example.earlier else "as your first guess"
    played = f"when the answer was {example.answer}, you played {guess} {when}"
    return f"For example, {played}. {example.reason.text}"
