"""Reading games that were played elsewhere: one that was typed, or a list with one on each line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.wording import different_lengths, quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.source import Limit, Source

GAME_LIST_LIMIT = Limit("a list of games", 1)

_WORD = re.compile(r"""[^\s,;|"'“”‘’]+""")
# A file may start with a title such as "Guesses", or with a spreadsheet's "sep=;".
_TITLE = re.compile(r"sep=.|\W*(games|guesses|words)\W*", re.IGNORECASE)
_NUMBERED_HEADING = re.compile(r"\b(?:guess|word|attempt|try)[ _]?(\d)\b", re.IGNORECASE)


@dataclass(frozen=True)
class TypedGame:
    """The guesses of a finished game. In a game that was won, the last guess is the answer."""

    guesses: tuple[str, ...]
    answer: str
    place: str  # The start of a message about it, such as "Line 3 of games.txt: ".

    def __iter__(self) -> Iterator[str]:
        """Yield its words as a list of games has them."""
        yield from self.guesses
        if self.answer not in self.guesses:
            yield self.answer


def typed_game(texts: Sequence[str], answer: str | None = None, place: str = "") -> TypedGame:
    """Check that these guesses could have been one game. By default, the last is the answer."""
    guesses = tuple(map(ENGLISH.normalize, texts))
    answer = guesses[-1] if answer is None else ENGLISH.normalize(answer)
    if fault := _fault(guesses, answer):
        raise BadInput(place + fault)
    return TypedGame(guesses, answer, place)


def listed_game(texts: Sequence[str], place: str) -> TypedGame:
    """Check one game of a list: its guesses, and then the answer if all six guesses missed."""
    if not 0 < len(texts) <= CLASSIC_ATTEMPTS + 1:
        raise BadInput(
            f"{place}It has {len(texts)} words. A game has 1 to {CLASSIC_ATTEMPTS} guesses, "
            "followed by the answer if it was lost."
        )
    game = typed_game(texts, place=place)
    return replace(game, guesses=game.guesses[:CLASSIC_ATTEMPTS])


def read_games(source: Source) -> list[TypedGame]:
    """Read the games in order. The first bad line refuses the whole file."""
    games: list[TypedGame] = []
    for number, line in source.lines(GAME_LIST_LIMIT):
        text, place = line.partition("#")[0].strip(), f"Line {number} of {source.name}: "
        words = _WORD.findall(text)
        if not words or (not games and _TITLE.fullmatch(text)):
            continue
        if games or not _NUMBERED_HEADING.search(text):
            games.append(listed_game(words, place))
        elif fault := _header_fault(text):
            raise BadInput(place + fault)
    if not games:
        raise BadInput(f"{source.name} has no games. Write the guesses of one game on each line.")
    return games


def _header_fault(text: str) -> str | None:
    """Say what is wrong with a spreadsheet's headings, unless they are in the order of a game."""
    columns = " ".join(_WORD.findall(_NUMBERED_HEADING.sub(r"\1", text))).lower()
    if "1 2 3 4 5 6".startswith(columns) or columns == "1 2 3 4 5 6 answer":
        return None
    return "The columns must be Guess 1 to Guess 6 in order, then Answer for lost games only."


def _fault(guesses: Sequence[str], answer: str) -> str | None:
    """Say what stops these words from being one game, if anything does."""
    for word in (*guesses, answer):
        if not ENGLISH.is_word(word):
            return f"{quoted(word)} is not a word of the letters {ENGLISH.summary}."
    for word in guesses:
        if len(word) != len(answer):
            return different_lengths(word, answer)
    if len(answer) not in BUILTIN_LENGTHS:
        return (
            f"The built-in words have {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters, "
            f"so a game on {answer} can't be reviewed."
        )
    if answer in guesses[:-1]:
        return f"{answer} is the answer, so no guess can come after it."
    return None
