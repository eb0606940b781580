"""What counts as a word and as a difficulty."""

from wordle_cli.domain.wording import quoted
from wordle_cli.errors import Refusal

MAX_LETTERS = 64
DIFFICULTIES = range(1, 101)
DEFAULT_DIFFICULTY = 6


def is_letters(text: str) -> bool:
    """Ask this before `upper()`, which turns ß into SS."""
    return text.isascii() and text.isalpha()


def parse_word(text: str) -> str:
    word = text.strip()
    if not is_letters(word) or len(word) > MAX_LETTERS:
        raise Refusal(
            "Invalid word", f"{quoted(text)} is not a word: use 1 to {MAX_LETTERS} letters A-Z."
        )
    return word.upper()


def parse_difficulty(text: str) -> int:
    digits = text.strip().lstrip("0")
    if digits.isascii() and digits.isdigit() and len(digits) <= 3 and int(digits) in DIFFICULTIES:
        return int(digits)
    raise Refusal(
        "Invalid difficulty",
        f"{quoted(text)} is not a difficulty: give the number of attempts, "
        f"a whole number from 1 to {DIFFICULTIES[-1]}.",
    )
