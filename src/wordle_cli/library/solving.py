"""Marking and solving: the public `mark` and `solve`, and the set-up for advice and reviews."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from wordle_cli.domain import hints
from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS, Alphabet
from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hints import Row
from wordle_cli.domain.interfaces import (
    BUILTIN_LENGTHS,
    CLASSIC_LENGTH,
    Likelihood,
    ProgressCallback,
    silent,
)
from wordle_cli.domain.refusals import InvalidWord
from wordle_cli.domain.reports import BoardReport, answer_for_review
from wordle_cli.domain.rules import play
from wordle_cli.domain.vocabulary import DIFFICULTIES, Vocabulary, builtin_vocabulary, parse_word
from wordle_cli.domain.wording import count, different_lengths
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.arguments import (
    alphabet_of,
    hard_rule_of,
    list_of,
    require_range,
    require_type,
)
from wordle_cli.readers.clues import clue_of
from wordle_cli.solver.planner import Opening
from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.review import Review, Reviewer
from wordle_cli.solver.solution import Solution, SolverGames, Suggestion
from wordle_cli.solver.solver import Solver

Clues = Mapping[str, str] | Iterable[tuple[str, str] | Row]

WORD_LENGTHS = range(1, MAX_LETTERS + 1)


def mark(guess: str, answer: str, *, language: str | None = None) -> str:
    """Return the hints for a guess, one for each letter: `mark("maple", "apple")` is "IPCCC".

    C is the correct place, P is present in another place, and I is incorrect. The words may be in
    any letter case, and need not be in a dictionary. Raises ValueError unless they are words of
    the same length in the `language`, which is a code such as "es".
    """
    require_type(str, guess=guess, answer=answer)
    alphabet = alphabet_of(language) or ENGLISH
    guess, answer = _typed_word(guess, alphabet), _typed_word(answer, alphabet)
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
    language: str | None = None,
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
    alphabet = alphabet_of(language) or ENGLISH
    lists = WordLists(length, alphabet)
    try:
        rows = _rows(clues, alphabet)
        if answers is not None:
            lists.answers = lists.select("answers", _words("answers", answers, alphabet))
        if guesses is not None:
            lists.guesses = lists.select("guesses", _words("guesses", guesses, alphabet))
    except BadInput as error:
        raise InvalidOptions(error.detail) from None
    return Advisor(BuiltinLexicon(), lists, rules).advise(rows)


def _rows(clues: Clues, alphabet: Alphabet) -> list[Row]:
    given: Iterable[object] = clues.items() if isinstance(clues, Mapping) else clues
    rows = []
    for clue in list_of(object, "clues", given):
        match clue:
            case Row(str(word), str(signs)) | (str(word), str(signs)):
                rows.append(clue_of(word, signs, alphabet))
            case _:
                raise TypeError(f"each clue must be a word and its hints, not {clue!r}")
    return rows


def _words(name: str, texts: Iterable[str], alphabet: Alphabet) -> list[str]:
    return [_typed_word(text, alphabet) for text in list_of(str, name, texts)]


def _typed_word(text: str, alphabet: Alphabet) -> str:
    """Return typed text as a word in capitals, or raise ValueError."""
    try:
        return parse_word(text, alphabet)
    except InvalidWord as refusal:
        raise InvalidOptions(refusal.detail) from None


def require_same_length(guess: str, answer: str) -> None:
    if len(guess) != len(answer):
        raise InvalidOptions(different_lengths(guess, answer))


class Rules(NamedTuple):
    """The rules that the solver plays by."""

    hard: HardRule | None
    attempts: int
    exact: bool  # If true, only a listed answer can be the answer. If false, any word can.


class WordLists:
    """Collects the word lists that a user gives to the solver, and keeps them to one length."""

    def __init__(self, length: int | None, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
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
            raise BadInput(f"{source} has no {kind}.")
        self.length = self.length or len(kept[0])
        for word in kept:
            if len(word) != self.length:
                raise BadInput(
                    f"{word} in {source} does not have {count(self.length, 'letter')}. "
                    "Give words of one length only, or choose the length to use."
                )
        return kept

    def vocabulary(self, lexicon: BuiltinLexicon, length: int) -> Vocabulary:
        """Fill in a missing list. The user's own answers never get the built-in guesses added."""
        if self.answers:
            return Vocabulary(self.answers, self.guesses or self.answers, self.alphabet)
        if self.alphabet != ENGLISH:
            raise InvalidOptions("The built-in words are English, so `language` needs `answers`.")
        builtin = builtin_words(lexicon, length)
        return Vocabulary(builtin.answers, self.guesses or builtin.guesses)


class Advisor:
    """Solves games with the user's word lists, or with the built-in words of the clues' length."""

    def __init__(self, lexicon: BuiltinLexicon, lists: WordLists, rules: Rules) -> None:
        self._lexicon = lexicon
        self._lists = lists
        self._rules = rules
        self._opening = cache(self._new_opening)

    def advise(self, clues: Sequence[Row], progress: ProgressCallback = silent) -> Solution:
        length = self._lists.length or (len(clues[0].word) if clues else CLASSIC_LENGTH)
        for clue in clues:
            if len(clue.word) != length:
                letters = count(length, "letter")
                raise InvalidOptions(f"{clue.word} does not have the answers' {letters}.")
        # A clue that is all correct names the answer, even if the solver would never do so.
        solved = frozenset(clue.word for clue in clues if set(clue.hints) == {hints.CORRECT})
        return Solver(self._opening(length, solved), progress).advise(clues)

    def play_all(
        self, first: str | None, against: Sequence[str] | None, progress: ProgressCallback = silent
    ) -> SolverGames:
        """Play every answer, or else the `against` words, opening with `first` if it is given."""
        length = self._lists.length or CLASSIC_LENGTH
        if first is not None:  # It must follow the same rules as any other guess.
            lists = self._lists.vocabulary(self._lexicon, length)
            board = Puzzle(min(lists.answers), alphabet=lists.alphabet).board()
            first = play(board, first, {*lists.answers, *lists.guesses}).guesses[0]
        solver = Solver(self._opening(length, frozenset(against or ())), progress)
        return solver.play_against(against, first) if against else solver.play_all(first)

    def _new_opening(self, length: int, typed: frozenset[str]) -> Opening:
        lists = self._lists.vocabulary(self._lexicon, length)
        given = self._lists.guesses or [word for word in typed if word in lists.guesses]
        return opening(self._lexicon, lists, self._rules, given)


@dataclass(frozen=True)
class FinishedGame:
    """A game to review, with the words and the rules that it was played by."""

    guesses: tuple[str, ...]
    answer: str
    lists: Vocabulary
    rules: Rules

    @classmethod
    def saved(cls, board: BoardReport, lists: Vocabulary) -> Self:
        """Describe a game of the session, or refuse it if its answer is still secret."""
        answer = answer_for_review(board)
        # If the answer is not on the list, as in some challenges, any word might have been.
        rules = Rules(board.hard, board.attempts, exact=answer in lists.answers)
        return cls(tuple(row.word for row in board.rows), answer, lists, rules)

    @classmethod
    def typed(
        cls,
        lexicon: BuiltinLexicon,
        guesses: Sequence[str],
        answer: str,
        hard: HardRule | None = None,
        attempts: int = CLASSIC_ATTEMPTS,
    ) -> Self:
        """Describe a game that was played elsewhere, where any word might have been the answer."""
        lists = builtin_words(lexicon, len(answer))
        return cls(tuple(guesses), answer, lists, Rules(hard, attempts, exact=False))

    def unknown_words(self) -> list[str]:
        """Return the guesses and the answer that are not among the game's words."""
        return [word for word in (*self.guesses, self.answer) if word not in self.lists.guesses]


class Coach:
    """Reviews finished games. Games with the same words and rules share the solver's work."""

    def __init__(self, lexicon: BuiltinLexicon) -> None:
        self._lexicon = lexicon
        self._reviewers: list[tuple[Vocabulary, Rules, Reviewer]] = []

    def review(self, game: FinishedGame, progress: ProgressCallback = silent) -> Review:
        reviewer = self._shared_reviewer(game.lists, game.rules)
        if not reviewer.knows(game.answer):
            reviewer = Reviewer(opening(self._lexicon, game.lists, game.rules, [game.answer]))
        return reviewer.review(game.guesses, game.answer, progress)

    def _shared_reviewer(self, lists: Vocabulary, rules: Rules) -> Reviewer:
        for its_lists, its_rules, reviewer in self._reviewers:
            if (its_lists, its_rules) == (lists, rules):
                return reviewer
        reviewer = Reviewer(opening(self._lexicon, lists, rules))
        self._reviewers.append((lists, rules, reviewer))
        return reviewer


def builtin_words(lexicon: BuiltinLexicon, length: int) -> Vocabulary:
    """Return the built-in words of this length, or raise ValueError if there are none."""
    if length not in BUILTIN_LENGTHS:
        raise InvalidOptions(
            f"The built-in words have {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters, and "
            f"these have {length}. `wordle solve --answers FILE` takes words of any length."
        )
    return builtin_vocabulary(lexicon, length)


def opening(
    lexicon: BuiltinLexicon, lists: Vocabulary, rules: Rules, given: Collection[str] = ()
) -> Opening:
    """Set the solver up for a game.

    Offensive guesses are left out, unless they are among the words that the user has `given`.
    Given words that the lists lack are added as guesses.
    """
    length = len(next(iter(lists.answers)))
    if lists.alphabet != ENGLISH or length not in BUILTIN_LENGTHS:
        words = _graded(lists, given, {}, (), rules.exact)
        return Opening(Position.opening(words, rules.hard, rules.attempts))
    inoffensive = Vocabulary(lists.answers, set(lists.guesses) - lexicon.offensive(length))
    words = _graded(
        inoffensive, given, lexicon.likelihood(length), lexicon.familiar(length), rules.exact
    )
    position = Position.opening(words, rules.hard, rules.attempts)
    if rules.attempts != CLASSIC_ATTEMPTS or not _same(lists, builtin_words(lexicon, length)):
        return Opening(position)
    openers = [Suggestion(*it) for it in lexicon.openers(length, rules.exact, rules.hard)]
    return Opening(position, openers, lexicon.opener_totals(length))


def _graded(
    lists: Vocabulary,
    given: Collection[str],
    known: Mapping[str, Likelihood],
    familiar: Collection[str],
    exact: bool,
) -> WordPool:
    """Grade a game's words. Only its own answers get the top grade, whatever is `known`."""
    grades = {
        word: max(known.get(word, Likelihood.UNKNOWN), Likelihood.COMMON)
        for word in (*lists.guesses, *given)
    }
    return WordPool(grades | dict.fromkeys(lists.answers, Likelihood.ANSWER), familiar, exact)


def _same(one: Vocabulary, other: Vocabulary) -> bool:
    return set(one.answers) == set(other.answers) and set(one.guesses) == set(other.guesses)
