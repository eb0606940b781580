"""A review of many games together: how the player is doing, and what to work on."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from heapq import nsmallest
from typing import NamedTuple

from wordle_cli.domain.board import Status
from wordle_cli.domain.wording import count, rounded
from wordle_cli.solver.grades import TOP_GRADE
from wordle_cli.solver.habits import (
    COST_PLACES,
    HabitExample,
    Opener,
    ProgressReport,
    ReviewedGame,
    TrendGroup,
)
from wordle_cli.solver.reasons import ReasonCode
from wordle_cli.views.blocks import (
    Audience,
    Blocks,
    Column,
    KeyValues,
    Legend,
    Message,
    Meters,
    Table,
)
from wordle_cli.views.coach.review import GRADES_LEGEND, check_spelling
from wordle_cli.views.view import ViewOf

_OPENERS_SHOWN, _WEAKEST_SHOWN = 5, 3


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
    ReasonCode.FEW_NEW_LETTERS: Lesson(
        "Trying too few new letters",
        "While many words fit, choose a guess with more letters that you have not tried yet.",
    ),
    ReasonCode.WEAKER_TEST: Lesson(
        "Testing less useful letters or places",
        "Think of a few words that still fit, and test the letters and places where they differ.",
    ),
}


class ProgressView(ViewOf[ProgressReport]):
    """The reply of `progress`. Its main table has the habits."""

    not_in_json = ("overview",)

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
        for label, group, _ in self._labelled(games.trend):
            yield Message(f"{label} - Average = {_shown(group.average)} - Skill = {group.skill}")
        yield _openers(games.openers)
        yield self.table()
        for habit in self.report.habits:
            yield Message(
                f"{_LESSONS[habit.reason_code].name}: {_LESSONS[habit.reason_code].advice}"
            )
            yield Message(_example(habit.example, f"when the answer was {habit.example.answer}"))
        yield from self._change()
        yield from self._better_openers()

    def stderr(self) -> Blocks:
        yield from check_spelling(self.report.unknown)
        if games := self.report.broke_hard_mode:
            fault = f"{count(games, 'game')} did not follow your hard mode setting"
            ordinary = "it was reviewed as an ordinary game"
            if games > 1:
                ordinary = "they were reviewed as ordinary games"
            yield Message(f"{fault}, so {ordinary}.", "warning")

    def human(self) -> Blocks:
        games, gap = self.report, Message("")
        yield Message(f"Skill {games.skill} and luck {games.luck} in {self._period()}", "title")
        yield GRADES_LEGEND
        yield Message(
            f"Your average is {_shown(games.average)} attempts. "
            f"On the same answers, the solver's is {_shown(games.solver_average)}."
        )
        yield gap
        yield Message("Trend, oldest first", "title")
        yield from self._chart()
        yield from self._change()
        yield gap
        yield from self._weakest()
        yield from self._usual_openers()
        yield from self._habits()
        yield from self.stderr()

    def _period(self) -> str:
        games = self.report.reviews
        if dates := _dates(games):
            return f"{count(len(games), 'game')}, {dates}"
        return "your last game" if len(games) == 1 else f"your last {len(games):,} games"

    def _labelled(self, groups: Sequence[TrendGroup]) -> Iterator[tuple[str, TrendGroup, str]]:
        """Yield each group of games between its numbers, such as "Games 11-20", and its dates."""
        done = 0
        for group in groups:
            first, done = done + 1, done + group.games
            numbers = f"Game {done}" if first == done else f"Games {first}-{done}"
            yield numbers, group, _dates(self.report.reviews[first - 1 : done])

    def _chart(self) -> Blocks:
        """Most skills are high, so bars that started at 0 would all look alike."""
        groups = self.report.overview
        start = max(min(group.skill for group in groups) - 1, 0) // 10 * 10
        meters = [
            (dates or numbers, it.skill - start, f"skill {it.skill}, average {_shown(it.average)}")
            for numbers, it, dates in self._labelled(groups)
        ]
        yield Meters(meters, full=TOP_GRADE - start)
        yield Legend(f"The bars show skill from {start} to {TOP_GRADE}.")

    def _change(self) -> Blocks:
        if change := self.report.skill_change:
            way, games = "rose" if change > 0 else "fell", self.report.trend[-1].games
            yield Message(f"Your skill {way} by {abs(change)} in your last {games} games.")

    def _better_openers(self) -> Blocks:
        for opener in self.report.openers[:_OPENERS_SHOWN]:
            if opener.better:
                yield Message(
                    f"Starting with {opener.better} instead of {opener.word} would save about "
                    f"{opener.saving:.2f} attempts a game."
                )

    def _weakest(self) -> Blocks:
        """Of games with equal skill, the latest comes first."""
        games = self.report.reviews
        weakest = nsmallest(_WEAKEST_SHOWN, reversed(games), key=lambda it: it.skill)
        if len(games) == 1 or weakest[0].skill == TOP_GRADE:
            return
        yield Message("Your weakest games", "title")
        for game in weakest:  # The chat format would post a table, and so give answers away.
            result = f"won in {game.attempts_used}" if game.status is Status.WON else "lost"
            day = f" on {game.date}" if game.date else ""
            yield Message(f"{_answer(game)}{day}: {result}, skill {game.skill}, luck {game.luck}.")
        yield Message("")

    def _usual_openers(self) -> Blocks:
        """A first guess that was used once says nothing about how you play."""
        openers = self.report.openers
        if usual := [it for it in openers if it.games > 1][:_OPENERS_SHOWN]:
            yield Message("Your usual first guesses", "title")
            yield _openers(usual)
            if others := len(openers) - len(usual):
                yield Message(f"You also used {count(others, 'other first word')}.", "quiet")
            yield from self._better_openers()
            yield Message("")

    def _habits(self) -> Blocks:
        habits = self.report.habits
        if not habits:
            yield Message("After the first guess, you have no costly habit. Well played!", "good")
            return
        yield Message("What to work on, most costly first", "title")
        for number, habit in enumerate(habits, 1):
            lesson = _LESSONS[habit.reason_code]
            times = {1: "once", 2: "twice"}.get(habit.count, f"{habit.count:,} times")
            cost = f"{rounded(habit.guesses_lost, COST_PLACES):.{COST_PLACES}f} attempts"
            yield Message("")
            yield Message(f"{number}. {lesson.name}: {times}, costing about {cost}.", "warning")
            yield Message(lesson.advice)
            day = f"on {habit.example.date}, " if habit.example.date else ""
            when = f"{day}when the answer was {_answer(habit.example)}"
            yield Message(_example(habit.example, when), "quiet")


def _openers(openers: Sequence[Opener]) -> Table:
    columns = (
        Column("word", "First guess"),
        Column("played", "Games", numeric=True, labelled=True),
        Column("average", "Average", numeric=True, labelled=True),
        Column("skill", "Skill", numeric=True, labelled=True),
    )
    return Table(columns, [(it.word, it.games, _shown(it.average), it.skill) for it in openers])


def _shown(average: Fraction) -> str:
    return f"{rounded(average):.2f}"


def _dates(games: Sequence[ReviewedGame]) -> str:
    """Return the days that these games span, or "" unless each has a date."""
    days = sorted(game.date for game in games if game.date)
    if len(days) < len(games):
        return ""
    return str(days[0]) if days[0] == days[-1] else f"{days[0]} to {days[-1]}"


def _answer(game: ReviewedGame | HabitExample) -> str:
    return f"{game.answer} ({game.spelling})" if game.spelling else game.answer


def _example(example: HabitExample, when: str) -> str:
    turn = f"after {', '.join(example.earlier)}" if example.earlier else "first"
    return f"For example, {when}, you played {example.word} {turn}. {example.reason}"
