"""Reading a list of games that were played elsewhere: the words of one game on each line."""

import re
from typing import NamedTuple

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


class PlayedGame(NamedTuple):
    """The guesses of a finished game. In a game that was won, the last guess is the answer."""

    guesses: tuple[str, ...]
    answer: str


def read_games(source: Source) -> list[PlayedGame]:
    """Read the games in order. The first bad line refuses the whole file."""
    games: list[PlayedGame] = []
    for number, line in source.lines(GAME_LIST_LIMIT):
        text = line.partition("#")[0].strip()
        words = [ENGLISH.normalize(word) for word in _WORD.findall(text)]
        if not words or (not games and _TITLE.fullmatch(text)):
            continue
        is_header = not games and _NUMBERED_HEADING.search(text)
        if fault := _header_fault(text) if is_header else _fault(words):
            raise BadInput(f"Line {number} of {source.name}: {fault}")
        if not is_header:
            games.append(PlayedGame(tuple(words[:CLASSIC_ATTEMPTS]), words[-1]))
    if not games:
        raise BadInput(f"{source.name} has no games. Write the guesses of one game on each line.")
    return games


def _header_fault(text: str) -> str | None:
    """Say what is wrong with a spreadsheet's headings, unless they are in the order of a game."""
    columns = " ".join(_WORD.findall(_NUMBERED_HEADING.sub(r"\1", text))).lower()
    if "1 2 3 4 5 6".startswith(columns) or columns == "1 2 3 4 5 6 answer":
        return None
    return "the columns must be Guess 1 to Guess 6 in order, then Answer for lost games only."


def _fault(words: list[str]) -> str | None:
    """Say what stops these words from being one game, if anything does."""
    answer = words[-1]
    for word in words:
        if not ENGLISH.is_word(word):
            return f"{quoted(word)} is not a word. Give only the guesses of one game on each line."
    if len(words) > CLASSIC_ATTEMPTS + 1:
        return (
            f"it has {len(words)} words. A game has up to {CLASSIC_ATTEMPTS} guesses, "
            "followed by the answer if it was lost."
        )
    for word in words:
        if len(word) != len(answer):
            return different_lengths(word, answer)
    if len(answer) not in BUILTIN_LENGTHS:
        return (
            f"only words of {BUILTIN_LENGTHS[0]} to {BUILTIN_LENGTHS[-1]} letters can be reviewed."
        )
    if answer in words[:-1]:
        return f"{answer} is the answer, so no word can come after it."
    return None
