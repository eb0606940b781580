"""The words of a game: which may be played, which may be the answer, and how likely each is."""

from collections.abc import Collection, Mapping, Sequence

from wordle_cli.domain.interfaces import Familiarity
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.solver.word_index import WordIndex

# How likely a word is to be the answer. Powers of two, which the search adds most quickly.
WEIGHTS = {
    Familiarity.ANSWER: 1024,
    Familiarity.EVERYDAY: 256,
    Familiarity.UNCOMMON: 128,
    Familiarity.RARE: 16,
    Familiarity.OBSCURE: 4,
    Familiarity.INFLECTED: 1,
}


class GradedWords:
    """Words in capitals and of one length, each with its familiarity.

    The listed answers are those graded ANSWER. If the list is `exact`, they are equally likely and
    no other word can be the answer. Otherwise any word can, and its familiarity is its weight.
    """

    def __init__(self, familiarity: Mapping[str, Familiarity], exact: bool) -> None:
        self.familiarity = familiarity
        self.exact = exact
        words = tuple(sorted(sorted(familiarity), key=familiarity.__getitem__))
        self.length = len(words[0])
        self.index = WordIndex(words)  # Its order is what sends ties to the familiar word.
        self.everyday = self.index.first(sum(map(self.is_everyday, words)))
        self.weights = (  # Of the possible answers, likeliest first.
            dict.fromkeys(filter(self.is_listed, words), 1)
            if exact
            else {word: WEIGHTS[familiarity[word]] for word in words}
        )

    @classmethod
    def of(cls, lists: Vocabulary, known: Mapping[str, Familiarity], exact: bool) -> "GradedWords":
        """From a game's own lists. A guess is as familiar as `known` says, or else obscure."""
        others = {
            word: max(known.get(word, Familiarity.OBSCURE), Familiarity.EVERYDAY)
            for word in lists.guesses
        }
        return cls(others | dict.fromkeys(lists.answers, Familiarity.ANSWER), exact)

    def is_listed(self, word: str) -> bool:
        return self.familiarity[word] is Familiarity.ANSWER

    def is_everyday(self, word: str) -> bool:
        return self.familiarity[word] <= Familiarity.EVERYDAY

    def weight_of(self, words: Collection[str]) -> int:
        return sum(map(self.weights.__getitem__, words))

    def everyday_instead(self, best_first: Sequence[str]) -> str | None:
        """The best everyday word of some guesses, unless that is the best of them anyway."""
        everyday = next(filter(self.is_everyday, best_first), None)
        return None if everyday == best_first[0] else everyday
