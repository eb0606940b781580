"""Marking and solving: the public `mark` and `solve`, and the solver's set-up for any game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordle_cli.domain import hints
from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS
from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row
from wordle_cli.domain.interfaces import (
    BUILTIN_LENGTHS,
    CLASSIC_LENGTH,
    Familiarity,
    Progress,
    silent,
)
from wordle_cli.domain.rules import play
from wordle_cli.domain.vocabulary import DIFFICULTIES, Vocabulary, builtin_vocabulary
from wordle_cli.domain.wording import count, quoted
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.arguments import hard_rule_of, list_of, require_range, require_type
from wordle_cli.readers.clues import clue_of
from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.solution import AllGames, Solution, Suggestion
from wordle_cli.solver.solver import Solver

Clues = Mapping[str, str] | Iterable[tuple[str, str] | Row]

WORD_LENGTHS = range(1, MAX_LETTERS + 1)


def mark(guess: str, answer: str) -> str:
    """Return the hints for a guess, one for each letter: `mark("maple", "apple")` is "IPCCC".

    C is the correct place, P is present in another place, and I is incorrect. The words may be in
    any letter case, and need not be in a dictionary. Raises ValueError unless they are words of
    the same length.
    """
    require_type(str, guess=guess, answer=answer)
    guess, answer = typed_word(guess), typed_word(answer)
    require_same_length(guess, answer)
    return hints.mark(guess, answer).hints


def solve(
    clues: Clues = (),
    *,
    hard: bool = False,
    hard_rule: str | None = None,
    attempts: int = CLASSIC_ATTEMPTS,
    length: int | None = None,
    answers: Iterable[str] | None = None,
    guesses: Iterable[str] | None = None,
) -> Solution:
    """Return the words that fit the clues, and the best next guesses.

    `clues` maps each guess to its hints, as in `{"crane": "bybbg"}`. It may also be a sequence of
    such pairs, or a board's `rows`. The hints may be in any notation that `wordle solve` accepts,
    and the other arguments are that command's options. Raises Refusal if no word fits.
    """
    require_type(int, attempts=attempts)
    require_range(DIFFICULTIES, attempts=attempts)
    require_range(WORD_LENGTHS, length=length)
    rules = Rules(hard_rule_of(hard, hard_rule), attempts, exact=answers is not None)
    lists = WordLists(length)
    try:
        rows = _rows(clues)
        if answers is not None:
            lists.answers = lists.select("answers", _words("answers", answers))
        if guesses is not None:
            lists.guesses = lists.select("guesses", _words("guesses", guesses))
    except BadInput as error:
        raise InvalidOptions(error.detail) from None
    return Advisor(BuiltinLexicon(), lists, rules).advise(rows)


def _rows(clues: Clues) -> list[Row]:
    given: Iterable[object] = clues.items() if isinstance(clues, Mapping) else clues
    rows = []
    for clue in list_of(object, "clues", given):
        match clue:
            case Row(str(word), str(signs)) | (str(word), str(signs)):
                rows.append(clue_of(word, signs))
            case _:
                raise TypeError(f"each clue must be a word and its hints, not {clue!r}")
    return rows


def _words(name: str, texts: Iterable[str]) -> list[str]:
    return [typed_word(text) for text in list_of(str, name, texts)]


def typed_word(text: str) -> str:
    """Return typed text as a word in capitals, or raise ValueError."""
    if not ENGLISH.is_word(word := ENGLISH.normalize(text)):
        raise InvalidOptions(
            f"{quoted(word)} is not a word: use 1 to {MAX_LETTERS} letters {ENGLISH.summary}."
        )
    return word


def require_same_length(guess: str, answer: str) -> None:
    if len(guess) != len(answer):
        raise InvalidOptions(f"{guess} does not have {answer}'s {count(len(answer), 'letter')}.")


class Rules(NamedTuple):
    """The rules that the solver plays by."""

    hard: HardRule | None
    attempts: int
    exact: bool  # If true, only a listed answer can be the answer. If false, any word can.


class WordLists:
    """Collects the word lists that a user gives to the solver, and keeps them to one length."""

    def __init__(self, length: int | None) -> None:
        self._chosen_length = length
        self.length = length  # If none was chosen, the first list decides it.
        self.answers: list[str] | None = None
        self.guesses: list[str] | None = None

    def select(self, source: str, words: Iterable[str]) -> list[str]:
        """Return the words to use from one list, or raise BadInput naming its `source`."""
        chosen = self._chosen_length
        kept = [word for word in words if chosen in (None, len(word))]
        if not kept:
            kind = f"words of {count(chosen, 'letter')}" if chosen else "words"
            raise BadInput(f"{source} has no {kind}. Give a list with one word on each line.")
        self.length = self.length or len(kept[0])
        for word in kept:
            if len(word) != self.length:
                raise BadInput(
                    f"{word} in {source} does not have {count(self.length, 'letter')}. "
                    "Give words of one length only, or pick one with --length."
                )
        return kept

    def vocabulary(self, lexicon: BuiltinLexicon, length: int) -> Vocabulary:
        """Fill in a missing list. The user's own answers never get the built-in guesses added."""
        if self.answers:
            return Vocabulary(self.answers, self.guesses or self.answers)
        builtin = builtin_words(lexicon, length)
        return Vocabulary(builtin.answers, self.guesses or builtin.guesses)


@dataclass(frozen=True)
class Opening:
    """The solver's position before the first guess, and any first guesses stored for it."""

    position: Position
    openers: Sequence[Suggestion]


class Advisor:
    """Solves games with the user's word lists, or with the built-in words of the clues' length."""

    def __init__(self, lexicon: BuiltinLexicon, lists: WordLists, rules: Rules) -> None:
        self._lexicon = lexicon
        self._lists = lists
        self._rules = rules
        self._openings: dict[int, Opening] = {}

    def advise(self, clues: Sequence[Row], progress: Progress = silent) -> Solution:
        length = self._lists.length or (len(clues[0].word) if clues else CLASSIC_LENGTH)
        for clue in clues:
            if len(clue.word) != length:
                letters = count(length, "letter")
                raise InvalidOptions(f"{clue.word} does not have the answers' {letters}.")
        start = self._opening(length)
        return Solver(start.position, start.openers, progress).advise(clues)

    def play_all(
        self, first: str | None, against: Sequence[str] | None, progress: Progress = silent
    ) -> AllGames:
        """Play every answer, or else the `against` words, opening with `first` if it is given."""
        start = self._opening(self._lists.length or CLASSIC_LENGTH)
        if first is not None:  # It must follow the same rules as any other guess.
            board = Puzzle(start.position.candidates[0]).board()
            first = play(board, first, start.position.words.familiarity).guesses[0]
        solver = Solver(start.position, start.openers, progress)
        return solver.play_against(against, first) if against else solver.play_all(first)

    def _opening(self, length: int) -> Opening:
        if length not in self._openings:
            lists = self._lists.vocabulary(self._lexicon, length)
            self._openings[length] = opening(self._lexicon, lists, self._rules)
        return self._openings[length]


def builtin_words(lexicon: BuiltinLexicon, length: int) -> Vocabulary:
    """Return the built-in words of this length, or raise ValueError if there are none."""
    if length not in BUILTIN_LENGTHS:
        raise InvalidOptions(
            f"The built-in words have {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters, and "
            f"these have {length}. `wordle solve --answers FILE` takes words of any length."
        )
    return builtin_vocabulary(lexicon, length)


def opening(
    lexicon: BuiltinLexicon, lists: Vocabulary, rules: Rules, answer: str | None = None
) -> Opening:
    """Set the solver up for a game. If its `answer` is not in the lists, it is added to them."""
    length = len(answer or next(iter(lists.answers)))
    known: Mapping[str, Familiarity] = {}
    openers = []
    if length in BUILTIN_LENGTHS:
        known = lexicon.familiarity(length)
        if rules.attempts == CLASSIC_ATTEMPTS and _same(lists, builtin_words(lexicon, length)):
            openers = [Suggestion(*it) for it in lexicon.openers(length, rules.exact, rules.hard)]
    if answer and rules.exact:
        lists = Vocabulary([*lists.answers, answer], lists.guesses)
    elif answer:
        lists = Vocabulary(lists.answers, [*lists.guesses, answer])
    words = WordPool.of(lists, known, rules.exact)
    return Opening(Position.opening(words, rules.hard, rules.attempts), openers)


def _same(one: Vocabulary, other: Vocabulary) -> bool:
    return set(one.answers) == set(other.answers) and set(one.guesses) == set(other.guesses)
