"""Explaining why a guess was weak, in a way that the player can use in the next game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from wordle_cli.domain.hard_mode import fitting
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row, best_hints
from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.domain.wording import count
from wordle_cli.solver.position import Position
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.word_sets import Words, hint_key, split

_REAL_RISK = 0.05  # A smaller rise in the chance of losing is not worth naming as the reason.
_FEW_ENOUGH_TO_GUESS = 3
_FEW_ENOUGH_TO_CHECK = 10  # A player may check the claim, so it must name every letter it needs.
_CLEARLY_FEWER = 0.75  # Worst cases that are closer than this teach less than averages do.
_FEWER_ON_AVERAGE = 0.9
_MOST_COMPARED = 60  # How many likely answers to compare, in order to name a good one.


class ReasonCode(StrEnum):
    """The kinds of weak guess."""

    NO_INFORMATION = auto()
    UNLIKELY_ANSWER = auto()
    TIME_TO_GUESS = auto()
    RISK_OF_LOSING = auto()
    RULED_OUT_LETTER = auto()
    SAME_WRONG_PLACE = auto()
    WEAKER_TEST = auto()


class Reason(NamedTuple):
    """Why a guess was weak: a code for programs, and one or two sentences for the player."""

    code: ReasonCode
    text: str


@dataclass(frozen=True)
class WeakGuess:
    """A guess that was worse than the best one, and what the player knew when they made it."""

    position: Position
    counted: Words  # The candidates that the review counts.
    rarer: int  # How many other candidates there are, if they affect the grade.
    earlier: Sequence[Row]
    played: Suggestion
    best: Suggestion

    def reason(self) -> Reason:
        """Return the first reason that applies. Each check returns its sentences, or None."""
        checks: dict[ReasonCode, Callable[[], str | None]] = {
            ReasonCode.NO_INFORMATION: self._no_information,
            ReasonCode.UNLIKELY_ANSWER: self._unlikely_answer,
            ReasonCode.TIME_TO_GUESS: self._time_to_guess,
            ReasonCode.RISK_OF_LOSING: self._risk_of_losing,
            ReasonCode.RULED_OUT_LETTER: self._ruled_out_letter,
            ReasonCode.SAME_WRONG_PLACE: self._same_wrong_place,
        }
        for code, check in checks.items():
            if text := check():
                return Reason(code, text)
        return Reason(ReasonCode.WEAKER_TEST, self._weaker_test())

    def _no_information(self) -> str | None:
        word, candidates = self.played.word, self.position.candidates
        if self.earlier and self._fits_hints:
            return None
        if any(hint_key(word, it) != hint_key(word, candidates[0]) for it in candidates):
            return None
        if len(self.counted) == 1:
            return (
                f"Only {self.counted[0]} was left, so there was nothing more to learn. "
                f"{self._why_not_the_answer()}."
            )
        if self.earlier:
            fault = f"{self._why_not_the_answer()}, and it told you nothing new"
        else:
            fault = f"{word} gets the same hints from every word, so it told you nothing"
        return f"{fault}. {self._best_outcome()}."

    def _unlikely_answer(self) -> str | None:
        word, weights = self.played.word, self.position.words.weights
        # A first guess has no hints to fit, and is chosen for its letters.
        if not self.earlier or not self._fits_hints:
            return None
        if weights.get(word, 0) >= weights[self.position.candidates[0]]:
            return None
        likelier = self._likely_answer()
        advice = f"{likelier} fitted too, and was likelier"
        if likelier != self.best.word:
            advice += f", but the best test was {self.best.word}"
        return f"{word} fitted the hints, but {self._why_unlikely()}. {advice}."

    def _time_to_guess(self) -> str | None:
        word, best, position = self.played.word, self.best.word, self.position
        if word in position.candidates or best not in position.candidates:
            return None
        likeliest = position.likeliest()
        if position.attempts_left == 1:
            advice = f"On the last attempt, play a word that fits, such as {best}"
        elif len(likeliest) == 1:
            advice = f"It was time to try {best}, the likeliest word that fitted"
        elif len(likeliest) <= _FEW_ENOUGH_TO_GUESS:
            which = "words" if len(likeliest) == len(self.counted) else "likely words"
            advice = (
                f"With only {len(likeliest)} {which} left, it was time to try one, such as {best}"
            )
        else:
            return None
        return f"{self._why_not_the_answer()}. {advice}."

    def _risk_of_losing(self) -> str | None:
        played, best = self.played, self.best
        if played.chance_of_loss < best.chance_of_loss + _REAL_RISK:
            return None
        attempts = count(self.position.attempts_left, "attempt")
        risk = f"{best.chance_of_loss:.0%}"
        better = "avoided that risk" if risk == "0%" else f"cut that to {risk}"
        words = count(len(self.counted), "word")
        if self.rarer:
            words += f" and {count(self.rarer, 'rarer one')}"
        return (
            f"With {attempts} left for {words}, {played.word} made your chance of losing "
            f"{played.chance_of_loss:.0%}. "
            f"{best.word} {self._what_best_tests()}, and would have {better}."
        )

    def _ruled_out_letter(self) -> str | None:
        word = self.played.word
        if not (wasted := self._ruled_out(word)):
            return None
        were = "was" if len(wasted) == 1 else "were"
        return (
            f"{word} uses {_listed(wasted)}, which {were} already ruled out. "
            f"{self._best_outcome(does_too=set(wasted) <= set(self.best.word))}."
        )

    def _same_wrong_place(self) -> str | None:
        word, best = self.played.word, self.best.word
        if not (places := self._repeated_yellows(word)):
            return None
        place = min(places, key=lambda it: best[it] == word[it])
        return (
            f"{word} puts {word[place]} back in place {place + 1}, where it was already yellow. "
            f"{self._best_outcome(does_too=best[place] == word[place])}."
        )

    def _weaker_test(self) -> str:
        """Compare the two guesses by the simplest measure that clearly shows the difference."""
        word, best = self.played.word, self.best.word
        yours, tests = f"{word}{self._flaw()}", f"{best} {self._what_best_tests()}"
        # The grade depends mostly on the likeliest words, which many rarer ones may hide.
        for words in (self.counted, self.position.likeliest()):
            mine, theirs = _sizes(words, word), _sizes(words, best)
            if max(theirs) <= _CLEARLY_FEWER * max(mine):
                return (
                    f"{tests}, and would have {self._worst_case(words)}. "
                    f"{yours} could have left {max(mine):,}."
                )
            usual, best_usual = _average_left(mine), _average_left(theirs)
            if best_usual <= _FEWER_ON_AVERAGE * usual:
                return (
                    f"{tests}, and on average leaves {best_usual:,g} of {self._named(words)}. "
                    f"{yours} leaves {usual:,g}."
                )
        can_win = best in self.counted and word not in self.counted
        return (
            f"{tests}{', and could also have been the answer' if can_win else ''}. "
            f"On average it finishes the game in {self.best.expected_guesses:.1f} guesses, "
            f"and {yours} takes {self.played.expected_guesses:.1f}."
        )

    def _flaw(self) -> str:
        """Return a clause about the letters that the guess spends twice, if the best does not."""
        word, best = self.played.word, self.best.word
        repeated = [
            letter
            for letter in dict.fromkeys(word)
            if word.count(letter) > max(best.count(letter), 1)
        ]
        return f", which repeats {_listed(repeated)}," if repeated else ""

    def _best_outcome(self, *, does_too: bool = False) -> str:
        """Say what the best guess would have done. `does_too` means that it shares the fault."""
        best, words = self.best.word, len(self.counted)
        subject = f"{best} does too, but it" if does_too else best
        if words <= 2 and best in self.counted:
            return f"{best} fitted every hint, and could have won"
        if words == 1:
            return f"{subject} was the better test"
        tests = self._what_best_tests()
        return f"{subject} {tests}, and would have {self._worst_case(self.counted)}"

    def _worst_case(self, words: Words) -> str:
        """Say how many of these words the best guess would have left at most."""
        most = max(_sizes(words, self.best.word))
        if most == 1:
            return f"shown which of {self._named(words)} it was"
        return f"left at most {most:,} of {self._named(words)}"

    def _named(self, words: Words) -> str:
        return f"the {len(words):,} {'words' if words == self.counted else 'likeliest words'}"

    def _what_best_tests(self) -> str:
        """Name the letters of the best guess that tell something, and that the player left out."""
        best, word = self.best.word, self.played.word
        useful = [letter for letter in dict.fromkeys(best) if self._is_in_doubt(letter)]
        if missed := [letter for letter in useful if letter not in word]:
            shared = [letter for letter in useful if letter in word]
            if shared and len(self._relevant) <= _FEW_ENOUGH_TO_CHECK:
                return f"tests {_listed(missed)} as well as {_listed(shared)}"
            return f"tests {_listed(missed)}"
        moved = [
            letter
            for place, letter in enumerate(best)
            if letter != word[place] and len({it[place] == letter for it in self._relevant}) > 1
        ]
        if moved:
            places = "a better place" if len(set(moved)) == 1 else "better places"
            return f"tests {_listed(dict.fromkeys(moved))} in {places}"
        return f"tests {_listed(useful or dict.fromkeys(best))}"

    def _why_not_the_answer(self) -> str:
        """Name one hint that the guess ignores."""
        word = self.played.word
        return f"{word} could not be the answer, because {next(self._ignored_hints(word))}"

    def _ignored_hints(self, word: str) -> Iterator[str]:
        """Yield the ways in which a word fails to fit, the plainest first."""
        if any(row.word == word for row in self.earlier):
            yield "you had already tried it"
        for letter in self._ruled_out(word):
            yield f"the letter {letter} was already ruled out"
        for place, letter in self._hinted(CORRECT):
            if word[place] != letter:
                yield f"letter {place + 1} had to be {letter}"
        for _, letter in self._hinted(PRESENT):
            if letter not in word:
                yield f"it has no {letter}"
        for place, letter in (*self._hinted(PRESENT), *self._hinted(INCORRECT)):
            if word[place] == letter:
                yield f"the letter {letter} could not be in place {place + 1}"
        yield (
            "it is not on the list"
            if self._fits_hints
            else "it has too many or too few of a letter"
        )

    def _why_unlikely(self) -> str:
        word, words = self.played.word, self.position.words
        grade = words.likelihood.get(word, Likelihood.UNKNOWN)
        if grade is Likelihood.INFLECTED:
            form = "a past tense" if word.endswith("D") else "a plural or a verb ending in S"
            return f"it is {form}, and those are almost never the answer"
        if grade is not Likelihood.UNKNOWN and word not in words.familiar:
            return "it is a rare word, compared with most answers"
        if words.exact:
            return "it is not one of this game's answers"
        if grade is Likelihood.UNKNOWN:
            return "it is not among the built-in words"
        return "it is rarely an answer"

    def _likely_answer(self) -> str:
        """Return a good guess among the likeliest candidates, and a familiar one if possible."""
        likeliest, familiar = self.position.likeliest(), self.position.words.familiar
        if self.best.word in likeliest:
            return self.best.word
        return max(
            likeliest[:_MOST_COMPARED], key=lambda it: (it in familiar, len(split(likeliest, it)))
        )

    @cached_property
    def _fits_hints(self) -> bool:
        return bool(fitting([self.played.word], self.earlier))

    @cached_property
    def _relevant(self) -> Words:
        """The words that a guess should tell apart: those counted, unless that is only one."""
        return self.counted if len(self.counted) > 1 else self.position.candidates

    def _is_in_doubt(self, letter: str) -> bool:
        return len({letter in word for word in self._relevant}) > 1

    def _hinted(self, hint: str) -> list[tuple[int, str]]:
        """Return the place and the letter of every earlier tile that had this hint."""
        return [
            (place, letter)
            for row in self.earlier
            for place, letter in enumerate(row.word)
            if row.hints[place] == hint
        ]

    def _ruled_out(self, word: str) -> list[str]:
        known = best_hints(self.earlier)
        return [letter for letter in dict.fromkeys(word) if known.get(letter) == INCORRECT]

    def _repeated_yellows(self, word: str) -> list[int]:
        return [place for place, letter in self._hinted(PRESENT) if word[place] == letter]


def _sizes(words: Words, guess: str) -> list[int]:
    return [len(group) for group in split(words, guess)]


def _average_left(sizes: Sequence[int]) -> float:
    """Return how many words a split leaves on average, rounded as it is shown."""
    average = sum(size * size for size in sizes) / sum(sizes)
    return round(average, 1 if average < 10 else 0)


def _listed(items: Iterable[str]) -> str:
    """Join letters or words as a sentence does: "M, D and L"."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
