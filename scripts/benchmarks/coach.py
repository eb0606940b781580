"""The solver's advice and reviews, and nudges."""

from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from random import Random
from string import ascii_uppercase

from benchmarks.timing import CLICK, PYTHON, WORDLE, Comparison, Work, save_session
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hints import mark
from wordle_cli.domain.interfaces import CLASSIC_LENGTH, Likelihood
from wordle_cli.lexicon import BuiltinLexicon

POOR_GUESSES = ("XYLYL", "JINNI", "IMMIX", "FUZZY", "PZAZZ", "BUBBY")
POPULAR_OPENERS = ("ADIEU", "AUDIO", "STARE", "CRANE", "HOUSE")
FIRST_DAY = "--date 2026-01-01 --player Timer"
LONG_HARD = "solve --all --hard-rule times --answers long.txt --guesses guesses.txt"
REPEATED = (
    "from wordle_cli import solve",
    "for _ in range(100): solve({'crane': 'bybbb', 'skirt': 'gyggb'})",
)


def against_click(arguments: str, target: float, pairs: int, session: str = "empty") -> Comparison:
    return Comparison(Work(f"{WORDLE} {arguments}", session), Work(CLICK), target, pairs)


COMPARISONS = {
    "nudge": against_click(f"nudge {FIRST_DAY}", 3, 21, "started"),
    "analyze": against_click(f"analyze {FIRST_DAY}", 25, 7, "daily"),
    "analyze-words": against_click(f"analyze {' '.join(POOR_GUESSES)} --answer STERN", 25, 7),
    "progress-30": against_click("progress games.txt", 50, 5),
    "progress-350": against_click("progress games.txt --last 350", 110, 3),
    "solve-usual": against_click("solve CRANE=IPIII", 10, 11),
    "solve-blank": against_click("solve CRANE=IIIII", 10, 11),
    "solve-worst": against_click("solve FUZZY=IIIII", 50, 5),
    "solve-opening": against_click("solve", 10, 11),
    "solve-opening-hard": against_click("solve --hard", 10, 11),
    "solve-try": against_click("solve CRANE=IPIII --try MOIST", 10, 11),
    "solve-try-opening": against_click("solve --try ADIEU", 30, 5),
    "solve-trap-26": against_click("solve --hard --answers atch.txt", 30, 5),
    "solve-trap-676": against_click("solve --hard-rule times --answers tch.txt", 150, 3),
    "solve-all": against_click("solve --all --first SALET", 300, 3),
    "solve-against": against_click("solve --all --against unseen.txt", 60, 3),
    "solve-all-long": against_click(LONG_HARD, 1_000, 3),
    "solve-repeated": Comparison(Work(f"{PYTHON} repeated.py"), Work(CLICK), 15, 5),
}


def prepare() -> None:
    save_session("started", f"daily {POOR_GUESSES[0]} {FIRST_DAY}")
    save_session("daily", *(f"daily {word} {FIRST_DAY}" for word in POOR_GUESSES))
    write("repeated.py", REPEATED)
    write("atch.txt", (f"{letter}ATCH" for letter in ascii_uppercase))
    write("tch.txt", (f"{one}{other}TCH" for one, other in product(ascii_uppercase, repeat=2)))
    write("games.txt", map(" ".join, casual_games(350)))
    write_word_lists()


def write_word_lists() -> None:
    grades = BuiltinLexicon().likelihood(CLASSIC_LENGTH)
    write("guesses.txt", grades)
    write("unseen.txt", unseen_answers())
    write("long.txt", sorted(sorted(grades), key=grades.__getitem__)[:3158])


def write(name: str, lines: Iterable[str]) -> None:
    Path(name).write_text("\n".join(lines), encoding="ascii")


def unseen_answers() -> Iterator[str]:
    """Choose answers as another Wordle might: most of ours, and some less likely words."""
    chances = {Likelihood.ANSWER: 0.9, Likelihood.COMMON: 0.35, Likelihood.UNCOMMON: 0.1}
    lexicon, random = BuiltinLexicon(), Random(0)
    for word, grade in lexicon.likelihood(CLASSIC_LENGTH).items():
        if random.random() < chances.get(grade, 0.002):
            yield word


def casual_games(how_many: int) -> Iterator[list[str]]:
    """Open with a popular word or a random one, and then play any familiar word that fits."""
    lexicon, random = BuiltinLexicon(), Random(0)
    familiar = sorted(lexicon.familiar(CLASSIC_LENGTH))
    for answer in lexicon.answers(CLASSIC_LENGTH)[:how_many]:
        game, fitting = [random.choice([*POPULAR_OPENERS, random.choice(familiar)])], familiar
        while game[-1] != answer:
            row = mark(game[-1], answer)
            fitting = [word for word in fitting if mark(row.word, word) == row]
            game.append(random.choice(fitting) if len(game) < CLASSIC_ATTEMPTS else answer)
        yield game
