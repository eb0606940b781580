"""The dictionary as the host sees it: what is in force, and what waits for the next round."""

from wordle_cli.domain.dictionary import BUILTIN, Dictionary
from wordle_cli.domain.reports import BuiltinWords, ListedWord, WordListing


def list_words(dictionary: Dictionary, next_round: int) -> WordListing:
    now = dict(dictionary.in_round(next_round - 1))
    coming = dictionary.in_round(next_round)
    own = dictionary.own_words()
    words = [
        ListedWord(
            word,
            difficulty=coming.get(word, now.get(word)) or None,
            waiting=coming.get(word) != now.get(word),
            removed=word not in coming,
        )
        for word in sorted(own)
        if word in coming or word in now
    ]

    imports = [edit.round for edit in dictionary.edits if edit.words == BUILTIN]
    if not imports:
        return WordListing(words, None)
    rest = [difficulty for word, difficulty in coming.items() if word not in own]
    answers = sum(map(bool, rest))
    return WordListing(words, BuiltinWords(answers, len(rest) - answers, next_round in imports))
