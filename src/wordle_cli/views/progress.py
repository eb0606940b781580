"""A review of many games together: how the player is doing, and what to work on."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from wordle_cli.domain.wording import count, rounded
from wordle_cli.solver.habits import Habit, ProgressReport, TrendGroup
from wordle_cli.solver.reasons import ReasonCode
from wordle_cli.solver.review import TOP_GRADE
from wordle_cli.views.blocks import Audience, Blocks, Column, KeyValues, Message, Meters, Table
from wordle_cli.views.review import check_spelling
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


class ProgressView(ViewOf[ProgressReport]):
    """The reply of `progress`. Its main table has the habits."""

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
                it.reason_code,
                _LESSONS[it.reason_code].name,
                it.count,
                float(it.guesses_lost),
                _LESSONS[it.reason_code].advice,
            )
            for it in self.report.habits
        ]
        return Table(columns, rows)

    def plain(self) -> Blocks:
        games = self.report
        yield KeyValues(
            {
                "Games": games.games,
                "Average": _shown(games.average),
                "Solver average": _shown(games.solver_average),
                "Skill": games.skill,
                "Luck": games.luck,
            }
        )
        for label, group in self._trend():
            yield Message(f"{label} - Average = {_shown(group.average)} - Skill = {group.skill}")
        yield self._openers(games.games)
        yield self.table()
        for habit in self.report.habits:
            yield Message(
                f"{_LESSONS[habit.reason_code].name}: {_LESSONS[habit.reason_code].advice}"
            )
            yield Message(_example(habit))

    def stderr(self) -> Blocks:
        return check_spelling(self.report.unknown)

    def human(self) -> Blocks:
        games, gap = self.report, Message("")
        period = "game" if games.games == 1 else f"{games.games:,} games"
        yield Message(f"Skill {games.skill} and luck {games.luck} in your last {period}", "title")
        yield Message(f"Each runs from 0 to {TOP_GRADE}. Average luck is 50.", "quiet")
        yield Message(
            f"Your average is {_shown(games.average)} attempts. "
            f"On the same answers, the solver's is {_shown(games.solver_average)}."
        )
        yield gap
        yield Message("Trend, oldest first", "title")
        meters = [
            (label, group.skill, f"skill {group.skill}, average {_shown(group.average)}")
            for label, group in self._trend()
        ]
        yield Meters(meters, full=TOP_GRADE)
        yield from self._change()
        yield gap
        yield Message("Your first guesses", "title")
        yield self._openers(_OPENERS_SHOWN)
        if (others := len(games.openers) - _OPENERS_SHOWN) > 0:
            yield Message(f"You also used {count(others, 'other first word')}.", "quiet")
        yield from self._better_opener()
        yield gap
        yield from self._habits()
        yield from self.stderr()

    def _trend(self) -> Iterator[tuple[str, TrendGroup]]:
        """Yield each group of games with its label, such as "Games 11-20"."""
        done = 0
        for group in self.report.trend:
            first, done = done + 1, done + group.games
            yield f"Game {done}" if first == done else f"Games {first}-{done}", group

    def _change(self) -> Blocks:
        *earlier, latest = self.report.trend
        if earlier and abs(change := latest.skill - earlier[-1].skill) >= _CLEAR_CHANGE:
            way = "rose" if change > 0 else "fell"
            yield Message(f"Your skill {way} by {abs(change)} in your last {latest.games} games.")

    def _better_opener(self) -> Blocks:
        """Name a better first guess, if the player's usual one is weak."""
        usual = self.report.openers[0]
        if usual.better:
            yield Message(
                f"Starting with {usual.better} instead of {usual.word} would save about "
                f"{usual.saving:.2f} attempts a game."
            )

    def _openers(self, most: int) -> Table:
        columns = (
            Column("word", "First guess"),
            Column("played", "Games", numeric=True, labelled=True),
            Column("average", "Average", numeric=True, labelled=True),
            Column("skill", "Skill", numeric=True, labelled=True),
        )
        rows = [(it.word, it.games, _shown(it.average), it.skill) for it in self.report.openers]
        return Table(columns, rows[:most])

    def _habits(self) -> Blocks:
        habits = self.report.habits
        if not habits:
            yield Message("You made no weak guesses in these games. Well played!", "good")
            return
        yield Message("What to work on, most costly first", "title")
        for number, habit in enumerate(habits, 1):
            lesson = _LESSONS[habit.reason_code]
            times = {1: "once", 2: "twice"}.get(habit.count, f"{habit.count:,} times")
            cost = f"{times}, which cost about {rounded(habit.guesses_lost, 1):.1f} attempts"
            yield Message("")
            yield Message(f"{number}. {lesson.name}: {cost}.", "warning")
            yield Message(lesson.advice)
            yield Message(_example(habit), "quiet")


def _shown(average: Fraction) -> str:
    return f"{rounded(average):.2f}"


def _example(habit: Habit) -> str:
    example = habit.example
    when = f"after {', '.join(example.earlier)}" if example.earlier else "as your first guess"
    played = f"when the answer was {example.answer}, you played {example.word} {when}"
    return f"For example, {played}. {example.reason}"
