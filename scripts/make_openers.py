"""Work out the first guesses for the built-in words, which is too slow to do for each game."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, CLASSIC_LENGTH
from wordle_cli.lexicon import openers_heading
from wordle_cli.library.coach.solver_setup import Variant, builtin
from wordle_cli.solver.planner import Opening, opener_total
from wordle_cli.solver.position import FirstPosition, Position
from wordle_cli.solver.solver import Solver

PACKAGE = Path(__file__).parent.parent / "src" / "wordle_cli" / "lexicon"
# Most people ask about five letters. With less work, only a few finalists get a wide search, so a
# word that is given to `solve --try` could seem better than those that are listed.
USUAL_GAME_EFFORT = 4


def first_position(length: int, hard: HardRule | None, *, exact: bool) -> Position:
    words = Variant(builtin(length), hard, CLASSIC_ATTEMPTS, exact).opening().position.words
    return FirstPosition.opening(words, hard, CLASSIC_ATTEMPTS)


def best_openers(length: int) -> Iterator[str]:
    for exact, hard in product((True, False), (None, *HardRule)):
        effort = USUAL_GAME_EFFORT if length == CLASSIC_LENGTH and not exact else 1
        solver = Solver(Opening(first_position(length, hard, exact=exact)))
        for opener in solver.find_openers(effort):
            figures = f"{opener.expected_guesses:.6f} {opener.chance_of_loss:.6f}"
            yield f"{openers_heading(hard, exact=exact)} {opener.word} {figures}"


def opener_totals(length: int) -> Iterator[str]:
    words = first_position(length, exact=True, hard=None).words
    return (f"{word} {opener_total(words, word)}" for word in sorted(words.familiar))


def write(name: str, lines: Iterable[str]) -> None:
    (PACKAGE / name).write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")
    print(f"Wrote {name}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lengths", nargs="*", type=int, default=BUILTIN_LENGTHS)
    for length in parser.parse_args().lengths:
        write(f"openers-{length}.txt", best_openers(length))
        if length == CLASSIC_LENGTH:
            write(f"opener-totals-{length}.txt", opener_totals(length))


if __name__ == "__main__":
    main()
