"""The reasons why a guess can be weak. Each is a few facts, and the sentences that state them.

`weak_guess` finds the facts, so nothing is worked out here.
"""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from wordle_cli.domain.hard_mode import AtLeast, AtMost, Constraint, InPlace
from wordle_cli.domain.wording import count, rounded
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.told import HasMeaning


class ReasonCode(StrEnum):
    """The kinds of weak guess."""

    UNLIKELY_ANSWER = auto()
    NO_INFORMATION = auto()
    TIME_TO_GUESS = auto()
    RISK_OF_LOSING = auto()
    RULED_OUT_LETTER = auto()
    SAME_WRONG_PLACE = auto()
    FEW_NEW_LETTERS = auto()
    WEAKER_TEST = auto()


class WordCount(NamedTuple):
    """A number of words. They are called `likely` if other words fit as well."""

    number: int
    likely: bool

    def __str__(self) -> str:
        return count(self.number, "likely word" if self.likely else "word")


class Unlikely(Enum):
    """Why a word that fits is not likely to be the answer."""

    PLURAL = "a plural or a verb ending in S, and those are almost never the answer"
    PAST_TENSE = "a past tense, and those are almost never the answer"
    RARE = "a rare word"
    SELDOM = "seldom an answer"
    UNLISTED = "not one of this game's answers"
    UNKNOWN = "not among the solver's words"


class UnlikelyAnswer(NamedTuple):
    word: str
    why: Unlikely
    likelier: str | None  # The best guess, if it fitted too.

    def __str__(self) -> str:
        instead = f" {self.likelier} fitted too, and was likelier." if self.likelier else ""
        return f"{self.word} fitted the hints, but it is {self.why.value}.{instead}"


class OnlyWordLeft(NamedTuple):
    word: str
    likely: bool

    def __str__(self) -> str:
        kind = "likely word" if self.likely else "word"
        return f"{self.word} was the only {kind} left, so there was nothing to test."


class SameHints(NamedTuple):
    word: str
    words: WordCount

    def __str__(self) -> str:
        return f"{self.word} gets the same hints from each of the {self.words}."


class NotInPlace(NamedTuple):
    """A hint that hard mode does not enforce: this letter is not in this place."""

    letter: str
    place: int


class CouldNotWin(NamedTuple):
    word: str
    ignored: Constraint | NotInPlace | HasMeaning | None  # Something known that it does not fit.

    def __str__(self) -> str:
        match self.ignored:
            case None:
                return f"{self.word} was not on the list of answers."
            case AtMost(letter, 0):
                cause = f"the letter {letter} was already ruled out"
            case AtMost(letter, _):
                cause = f"it uses {letter} too many times"
            case AtLeast(letter, times):
                cause = f"it has no {letter}" if times == 1 else f"it needed {letter} {times} times"
            case InPlace(letter, place):
                cause = f"letter {place + 1} had to be {letter}"
            case NotInPlace(letter, place):
                cause = f"the letter {letter} could not be in place {place + 1}"
            case HasMeaning():
                cause = "the meaning that was shown belongs to another word"
        return f"{self.word} could not be the answer, because {cause}."


class TimeToGuess(NamedTuple):
    best: str
    is_last_attempt: bool

    def __str__(self) -> str:
        if self.is_last_attempt:
            return f"On the last attempt, play a word that can win, such as {self.best}."
        return f"It was time to try {self.best}."


class RiskOfLosing(NamedTuple):
    word: str
    best: str
    attempts: int
    words: WordCount

    def __str__(self) -> str:
        return (
            f"With {count(self.attempts, 'attempt')} left for {self.words}, {self.word} was more "
            f"likely to lose than {self.best}."
        )


class RuledOutLetters(NamedTuple):
    word: str
    letters: str

    def __str__(self) -> str:
        were = "was" if len(self.letters) == 1 else "were"
        return f"{self.word} uses {listed(self.letters)}, which {were} already ruled out."


class SameWrongPlace(NamedTuple):
    word: str
    place: int

    def __str__(self) -> str:
        return (
            f"{self.word} puts {self.word[self.place]} back in place {self.place + 1}, "
            "where it was already yellow."
        )


class FewNewLetters(NamedTuple):
    word: str
    best: str
    new: int
    best_new: int

    def __str__(self) -> str:
        new = count(self.new, "new letter")
        return f"{self.word} tries {new}, and {self.best} tries {self.best_new}."


class Measure(Enum):
    """A way to compare two guesses, as the end of a sentence about the better one."""

    MOST_LEFT = "leaves at most {theirs:,} of the {words}, and {word} can leave {yours:,}"
    AVERAGE_LEFT = "leaves {theirs:,g} of the {words} on average, and {word} leaves {yours:,g}"
    GUESSES = "finds the answer sooner on average"  # `Prospects` gives the figures.


class BetterGuess(NamedTuple):
    """What makes the best guess better, and by how much."""

    word: str
    best: str
    letters: str  # The useful letters that only the best guess has, if they are the main cause.
    by_places: bool
    is_likelier: bool
    words: WordCount
    measure: Measure
    yours: float
    theirs: float

    def __str__(self) -> str:
        merits = []
        if self.letters:
            merits.append(f"tests {listed(self.letters)}, which {self.word} lacks")
        if self.by_places:
            merits.append("has its letters in more useful places")
        if self.is_likelier:
            merits.append("had a better chance of being the answer")
        subject = f"{self.best} {', and '.join(merits)}. It" if merits else self.best
        return f"{subject} {self.measure.value.format(**self._asdict())}."


class Prospects(NamedTuple):
    """The figures from which a guess's skill is worked out."""

    played: Suggestion
    best: Suggestion

    def __str__(self) -> str:
        guesses = (f"{rounded(it.expected_guesses):.2f} with {it.word}" for it in self)
        risks = (f"{_percent(it.chance_of_loss)} with {it.word}" for it in self)
        risks_differ = _percent(self.played.chance_of_loss) != _percent(self.best.chance_of_loss)
        risk = f" Chance of losing: {', and '.join(risks)}." if risks_differ else ""
        return f"Expected guesses: {', and '.join(guesses)}.{risk}"


def _percent(chance: float) -> str:
    return f"{rounded(100 * chance, 1 if chance >= 0.01 else 2):g}%"


class Reason(NamedTuple):
    """Why a guess was weak: a code for programs, and some of the facts above for the player."""

    code: ReasonCode
    facts: tuple[object, ...]
    prospects: Prospects

    def __str__(self) -> str:
        return " ".join(map(str, (*self.facts, self.prospects)))


def listed(items: Iterable[str]) -> str:
    """Join letters or words as a sentence does: "M, D and L"."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
