"""Finding the facts that explain why a guess was weak. `reasons` puts them into words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from wordle_cli.domain.hard_mode import AtMost, Constraint, HardRule, constraints
from wordle_cli.domain.hints import INCORRECT, PRESENT, Row, best_hints
from wordle_cli.domain.interfaces import Likelihood
from wordle_cli.domain.wording import rounded
from wordle_cli.solver import reasons
from wordle_cli.solver.position import Position
from wordle_cli.solver.reasons import Measure, NotInPlace, Reason, ReasonCode, Unlikely, WordCount
from wordle_cli.solver.solution import Suggestion
from wordle_cli.solver.told import Fact, HasMeaning
from wordle_cli.solver.word_sets import Words, split

# A smaller chance, or difference in chances, is not worth naming as the reason.
_WORTH_A_TRY, _REAL_RISK, _CLEARLY_LIKELIER = 0.01, 0.05, 0.1
_MAIN_CAUSE, _LESSER_CAUSE = 1 / 2, 1 / 4  # These are parts of the best guess's advantage.
_FEW_ENOUGH_TO_GUESS = 3
_CLEARLY_FEWER = 0.75  # Worst cases that are closer than this teach less than averages do.
_FEWER_ON_AVERAGE = 0.9


@dataclass(frozen=True)
class WeakGuess:
    """A guess that was worse than the best one, and what the player knew when they made it."""

    position: Position  # Its candidates are the words that the review counts.
    words: WordCount
    earlier: Sequence[Row]
    played: Suggestion
    best: Suggestion
    told: Sequence[Fact] = ()

    def reason(self) -> Reason:
        code, *facts = self._lesson()
        return Reason(code, tuple(filter(None, facts)), reasons.Prospects(self.played, self.best))

    def _lesson(self) -> tuple[ReasonCode, *tuple[object, ...]]:
        """Return the first reason that applies. A fault that the best guess shares is no reason."""
        word, best, position = self.played.word, self.best.word, self.position
        is_last = position.attempts_left == 1
        is_few = len(position.likeliest()) <= _FEW_ENOUGH_TO_GUESS
        was_time_to_guess = (is_last or is_few) and best in position.candidates
        if self._is_unlikely():
            likelier = best if best in position.candidates else None
            unlikely = reasons.UnlikelyAnswer(word, self._why_unlikely(), likelier)
            if was_time_to_guess:
                return ReasonCode.UNLIKELY_ANSWER, unlikely
            return ReasonCode.UNLIKELY_ANSWER, unlikely, self._better_guess()
        if len(position.candidates) == 1:
            only = reasons.OnlyWordLeft(best, self.words.likely)
            return ReasonCode.NO_INFORMATION, only, self._could_not_win()
        if len(split(position.candidates, word)) == 1:
            same = reasons.SameHints(word, self.words)
            return ReasonCode.NO_INFORMATION, same, self._better_guess()
        if was_time_to_guess and word not in position.candidates:
            time = reasons.TimeToGuess(best, is_last)
            return ReasonCode.TIME_TO_GUESS, self._could_not_win(), time
        code, fault = next(self._faults(), (ReasonCode.WEAKER_TEST, None))
        return code, fault, self._better_guess()

    def _is_unlikely(self) -> bool:
        """A first guess has no hints to fit, and among very many words any guess is a test."""
        likeliest, grade = self.position.candidates[0], self.position.words.grade
        return (
            bool(self.earlier)
            and not self._could_not_win().ignored
            and grade(self.played.word) > max(grade(likeliest), grade(self.best.word))
            and self._chance(likeliest) >= _WORTH_A_TRY
        )

    def _faults(self) -> Iterator[tuple[ReasonCode, object]]:
        """Yield the plain faults of a guess that was a poor test."""
        word, best, attempts = self.played.word, self.best.word, self.position.attempts_left
        extra_risk = self.played.chance_of_loss - self.best.chance_of_loss
        if extra_risk >= _REAL_RISK or not self._is_slower():
            risk = reasons.RiskOfLosing(word, best, attempts, self.words)
            yield ReasonCode.RISK_OF_LOSING, risk
        if (letters := self._with_hint(word, INCORRECT)) and not self._with_hint(best, INCORRECT):
            yield ReasonCode.RULED_OUT_LETTER, reasons.RuledOutLetters(word, letters)
        if (places := self._same_places(word, PRESENT)) and not self._same_places(best, PRESENT):
            yield ReasonCode.SAME_WRONG_PLACE, reasons.SameWrongPlace(word, places[0])
        new, best_new = len(self._with_hint(word, None)), len(self._with_hint(best, None))
        if new < best_new:
            yield ReasonCode.FEW_NEW_LETTERS, reasons.FewNewLetters(word, best, new, best_new)

    def _is_slower(self) -> bool:
        return self.played.expected_guesses > self.best.expected_guesses

    def _better_guess(self) -> reasons.BetterGuess | None:
        """Hints tell which letters the answer has. All the rest that they tell is about places."""
        measure, yours, theirs = self._measured()
        if measure is Measure.GUESSES and not self._is_slower():
            return None  # The best guess is only safer.
        word, best, words = self.played.word, self.best.word, self.position.candidates
        gain, from_letters = self._gain(split), self._gain(_by_letters)
        useful = (it for it in dict.fromkeys(best) if len(_by_letters(words, it)) > 1)
        letters = "".join(it for it in useful if it not in word)
        return reasons.BetterGuess(
            word,
            best,
            letters if gain > 0 and from_letters > _MAIN_CAUSE * gain else "",
            gain > 0 and gain - from_letters >= _LESSER_CAUSE * gain,
            self._chance(best) - self._chance(word) >= _CLEARLY_LIKELIER,
            self.words,
            measure,
            yours,
            theirs,
        )

    def _gain(self, grouped: Callable[[Words, str], list[Words]]) -> float:
        """Return how much more information the best guess gets, if words are grouped so."""
        yours, theirs = (
            self.position.information(grouped(self.position.candidates, it.word))
            for it in (self.played, self.best)
        )
        return round(theirs - yours, 6)  # The last digits of a logarithm differ between machines.

    def _measured(self) -> tuple[Measure, float, float]:
        """Compare the two guesses by the simplest measure that clearly shows the difference."""
        splits = [split(self.position.candidates, it.word) for it in (self.played, self.best)]
        yours, theirs = (max(map(len, groups)) for groups in splits)
        if theirs <= _CLEARLY_FEWER * yours:
            return Measure.MOST_LEFT, yours, theirs
        usual, best_usual = map(self._average_left, splits)
        if best_usual <= _FEWER_ON_AVERAGE * usual:
            return Measure.AVERAGE_LEFT, usual, best_usual
        return Measure.GUESSES, self.played.expected_guesses, self.best.expected_guesses

    def _could_not_win(self) -> reasons.CouldNotWin:
        """Name the plainest hint, or other known fact, that the guess ignores."""
        word = self.played.word
        ignored: list[Constraint | NotInPlace | HasMeaning] = [
            *(AtMost(letter, 0) for letter in self._with_hint(word, INCORRECT)),
            *(it for it in constraints(self.earlier, HardRule.STRICT) if not it.met_by(word)),
            *(NotInPlace(word[it], it) for it in self._same_places(word, PRESENT + INCORRECT)),
            *(it for it in self.told if not it.met_by(word)),
        ]
        return reasons.CouldNotWin(word, ignored[0] if ignored else None)

    def _why_unlikely(self) -> Unlikely:
        word, words = self.played.word, self.position.words
        match words.grade(word):
            case Likelihood.INFLECTED:
                return Unlikely.PAST_TENSE if word.endswith("D") else Unlikely.PLURAL
            case Likelihood.RARE | Likelihood.OBSCURE:
                return Unlikely.RARE
            case Likelihood.COMMON | Likelihood.UNKNOWN if words.exact:
                return Unlikely.UNLISTED
            case Likelihood.UNKNOWN:
                return Unlikely.UNKNOWN
        return Unlikely.SELDOM

    def _with_hint(self, word: str, hint: str | None) -> str:
        """Return the word's letters whose best hint so far is this one. A new letter has None."""
        known = best_hints(self.earlier)
        return "".join(letter for letter in dict.fromkeys(word) if known.get(letter) == hint)

    def _same_places(self, word: str, hints: str) -> list[int]:
        """Return the places where the word repeats an earlier tile that had one of these hints."""
        return [
            place
            for row in self.earlier
            for place, letter in enumerate(row.word)
            if word[place] == letter and row.hints[place] in hints
        ]

    def _chance(self, word: str) -> float:
        return self.position.chances([[word]])[0] if word in self.position.candidates else 0

    def _average_left(self, groups: Sequence[Words]) -> float:
        """Return how many words a split leaves on average, rounded as it is shown."""
        chances = self.position.chances(groups)
        average = sum(chance * len(it) for chance, it in zip(chances, groups, strict=True))
        return rounded(average, 1 if average < 10 else 0)


def _by_letters(words: Words, letters: Iterable[str]) -> list[Words]:
    """Group the words by which of these letters they have, in any place."""
    groups, wanted = defaultdict(list), frozenset(letters)
    for word in words:
        groups[wanted.intersection(word)].append(word)
    return list(map(tuple, groups.values()))
