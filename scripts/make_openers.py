"""Find the best first guesses for the built-in words, a search too slow to make for each game."""

import argparse
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.lexicon import BuiltinLexicon, openers_heading
from wordle_cli.solver.position import Position, WordPool
from wordle_cli.solver.solver import Solver

PACKAGE = Path(__file__).parent.parent / "src" / "wordle_cli" / "lexicon"


def lines(length: int) -> Iterator[str]:
    for exact, hard in product((True, False), (None, *HardRule)):
        words = WordPool(BuiltinLexicon().familiarity(length), exact)
        solver = Solver(Position.opening(words, hard, CLASSIC_ATTEMPTS))
        for opener in solver.find_openers():
            figures = f"{opener.expected_guesses:.6f} {opener.chance_of_loss:.6f}"
            yield f"{openers_heading(exact, hard)} {opener.word} {figures}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lengths", nargs="*", type=int, default=BUILTIN_LENGTHS)
    for length in parser.parse_args().lengths:
        text = "".join(lines(length))
        (PACKAGE / f"openers-{length}.txt").write_text(text, encoding="ascii", newline="\n")
        print(text, end="")


if __name__ == "__main__":
    main()
