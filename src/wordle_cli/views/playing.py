"""What a player is told during a game: how to play, and what the hints have shown."""

from collections.abc import Iterable, Sequence

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.hard_mode import AtLeast, AtMost, HardRule, InPlace, constraints
from wordle_cli.domain.hints import CORRECT, INCORRECT, PRESENT, Row, best_hints
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Message, Tiles
from wordle_cli.views.boards import clues, heading

HELP_KEY, NUDGE_KEY = "?", "!"  # On screen, the key for a nudge is Tab.

HINTS = {
    CORRECT: "is in the word, in this place.",
    PRESENT: "is in the word, but in another place.",
    INCORRECT: "is not in the word, or not a second time.",
}
NO_MORE_NUDGES = Message("There are no more nudges for now.", "warning")
_HARD_RULES = {
    HardRule.STRICT: "Hard mode: use every letter found, and no letter ruled out.",
    HardRule.TIMES: "Hard mode: use every letter found.",
}


def keys(*, has_nudges: bool) -> dict[str, str]:
    """Return what each key does during a game on screen."""
    return {
        "Enter": "makes the guess",
        "Backspace": "erases a letter. Ctrl-U erases the row.",
        **({"Tab": "gives a nudge, which your share will mention"} if has_nudges else {}),
        "Ctrl-D": "leaves. Your game is saved.",
    }


def choices(*, enter_plays_on: bool) -> dict[str, str]:
    """Return what each key does after a daily or a practice game has ended on screen."""
    leaving = {"Enter": "next word", "Ctrl-D": "finish"} if enter_plays_on else {"Enter": "finish"}
    return {"c": "copy share", "r": "review", "p": "practice", **leaving}


def goal(board: BoardReport) -> Iterable[Message]:
    """Say what the player has to do to win."""
    attempts = count(board.attempts, "attempt")
    yield Message(f"Find the word of {count(board.letters, 'letter')} in {attempts}.")
    if board.alphabet != ENGLISH:
        yield Message(f"The word is in {board.alphabet.name}.")
    if board.hard:
        yield Message(_HARD_RULES[board.hard])


def welcome(board: BoardReport, *, has_nudges: bool) -> Blocks:
    """Introduce a game that is played by prompts, with any guesses that it already has."""
    nudge = " An exclamation mark gives a nudge." if has_nudges else ""
    yield Message(heading(board), "title")
    yield from goal(board)
    yield Message(
        f"Type a guess, or a question mark to hear what is known.{nudge} Control C leaves."
    )
    yield Tiles(board.rows)
    yield from clues(board)


def prompt(board: BoardReport) -> str:
    return f"Guess {len(board.rows) + 1} of {board.attempts}:"


def recap(board: BoardReport) -> Blocks:
    """Say in words what a player on screen can see from the board and the keyboard."""
    if not board.rows:
        yield from goal(board)
        yield Message("Each letter that you guess is correct, elsewhere in the word, or absent.")
        yield Message("There is no guess yet, so every letter is unused.")
        yield from clues(board)
        return
    yield Tiles(board.rows)
    yield from map(Message, _letters_found(board.rows))
    hints = best_hints(board.rows)
    absent = [letter for letter in board.alphabet.letters if hints.get(letter) == INCORRECT]
    unused = [letter for letter in board.alphabet.letters if letter not in hints]
    yield Message(f"Absent: {', '.join(absent) or 'none'}.")
    yield Message(f"Unused: {', '.join(unused) or 'none'}.")
    yield from clues(board)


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
