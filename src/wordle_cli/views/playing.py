"""What a player is told during a game: how to play, and what the hints have shown."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from wordle_cli.domain.hard_mode import AtLeast, AtMost, HardRule, InPlace, constraints
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row, best_hints
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Message, Tiles
from wordle_cli.views.boards import heading

HELP_KEY = "?"

EXAMPLES = {
    CORRECT: "is in the word, in this place.",
    PRESENT: "is in the word, but elsewhere.",
    INCORRECT: "is not in the word, or not again.",
}
KEYS = {
    "Enter": "makes the guess",
    "Backspace": "erases a letter, and Ctrl-U the row",
    "Ctrl-D": "leaves, and the game keeps",
}
_HARD_RULES = {
    HardRule.STRICT: "Hard mode: use every letter found, and none ruled out.",
    HardRule.TIMES: "Hard mode: use every letter found.",
}


def goal(board: BoardReport) -> Iterable[Message]:
    """Say what the player has to do to win."""
    attempts = count(board.attempts, "attempt")
    yield Message(f"Find the word of {count(board.letters, 'letter')} in {attempts}.")
    if board.hard:
        yield Message(_HARD_RULES[board.hard])


def welcome(board: BoardReport) -> Blocks:
    """Introduce a game that is played by prompts, with any guesses that it already has."""
    yield Message(heading(board), "title")
    yield from goal(board)
    yield Message("Type a guess, or a question mark to hear what is known. Control C leaves.")
    yield Tiles(board.rows)


def prompt(board: BoardReport) -> str:
    return f"Guess {len(board.rows) + 1} of {board.attempts}:"


def recap(board: BoardReport) -> Blocks:
    """Say in words what a player on screen can see from the board and the keyboard."""
    if not board.rows:
        yield from goal(board)
        yield Message("Each letter that you guess is correct, elsewhere in the word, or absent.")
        yield Message("There is no guess yet, so every letter is unused.")
        return
    yield Tiles(board.rows)
    yield from map(Message, _letters_found(board.rows))
    hints = best_hints(board.rows)
    absent = [letter for letter in ascii_uppercase if hints.get(letter) == INCORRECT]
    unused = [letter for letter in ascii_uppercase if letter not in hints]
    yield Message(f"Absent: {', '.join(absent) or 'none'}.")
    yield Message(f"Unused: {', '.join(unused) or 'none'}.")


def _letters_found(rows: Sequence[Row]) -> Iterable[str]:
    """Yield a sentence for each known place, and for each letter whose place is not known."""
    known = constraints(rows, HardRule.STRICT)
    placed = {it.place: it.letter for it in known if isinstance(it, InPlace)}
    most = {it.letter: it.times for it in known if isinstance(it, AtMost)}
    for place in sorted(placed):
        yield f"Letter {place + 1} is {placed[place]}."
    for letter in sorted({it.letter for it in known if isinstance(it, AtLeast)}):
        times = max(it.times for it in known if isinstance(it, AtLeast) and it.letter == letter)
        if times > (settled := list(placed.values()).count(letter)):
            tried = {n for row in rows for n, it in enumerate(row.word) if it == letter}
            places = " or ".join(str(n + 1) for n in sorted(tried) if placed.get(n) != letter)
            which = f"Another {letter}" if settled else letter
            yield f"{which} is in the word, but not as letter {places}."
        if most.get(letter) == times:
            yield f"{letter} comes exactly {count(times, 'time')}."
        elif times > 1:
            yield f"{letter} comes at least {times} times."
