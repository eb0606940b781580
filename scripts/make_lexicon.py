"""Build the built-in word files from SCOWL and word-list. See docs/words.md."""

import argparse
import hashlib
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from wordle_cli.solver.coach import Coach

LABELS = Path(__file__).parent / "lexicon"
PACKAGE = Path(__file__).parent.parent / "src" / "wordle_cli" / "lexicon"

# SCOWL grades words by "size": the larger, the rarer. Above 80 most are not words at all.
GUESS_SIZE = 80
ANSWER_SIZE = 40
ANSWER_SPELLINGS = ("english", "american")

# Spares CLASS, FOCUS and SPEED. The labels settle what an ending can't: ATLAS, MENUS, FREED.
INFLECTED = re.compile(r"[^SU]S$|[^E]ED$")
SHUFFLE_SALT = "wordle-cli daily order:"


def five_letter_words(path: Path) -> set[str]:
    """The five-letter words of a source, without accents. A capital marks a name: left out."""
    decomposed = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    text = re.sub(r"[\u0300-\u036f]", "", decomposed)
    return {word.upper() for word in re.findall(r"^[a-z]{5}$", text, re.MULTILINE)}


def scowl_words(scowl: Path, spelling: str, max_size: int) -> set[str]:
    """The words of one spelling, or of all with `*`, from files such as `english-words.35`."""
    lists = (scowl / "usr/share/dict/scowl").glob(f"{spelling}-words.*")
    common = [path for path in lists if int(path.suffix[1:]) <= max_size]
    return {word for path in common for word in five_letter_words(path)}


def labelled(name: str) -> set[str]:
    """The words in one of the label files, less its comments."""
    return set(re.sub("#.*", "", (LABELS / name).read_text(encoding="utf-8")).split())


def all_guesses(scowl: Path, word_list: Path) -> set[str]:
    sourced = scowl_words(scowl, "*", GUESS_SIZE) | five_letter_words(word_list / "words.txt")
    return sourced | labelled("added_guesses.txt")


def all_answers(scowl: Path) -> set[str]:
    common = {word for name in ANSWER_SPELLINGS for word in scowl_words(scowl, name, ANSWER_SIZE)}
    uninflected = {word for word in common if not INFLECTED.search(word)}
    return (uninflected - labelled("excluded_answers.txt")) | labelled("added_answers.txt")


def daily_order(answers: Iterable[str]) -> list[str]:
    """A shuffle that, unlike `random.shuffle`, is the same under every Python."""
    return sorted(answers, key=lambda word: hashlib.sha256((SHUFFLE_SALT + word).encode()).digest())


def openers(answers: set[str], guesses: set[str]) -> list[str]:
    """The best first guesses, with their totals. Finding them is too slow to do for each review."""
    best = Coach(sorted(answers), guesses).solve([]).best
    return [f"{word} {round(expected * len(answers))}" for word, expected in best]


def licences(scowl: Path, word_list: Path) -> list[str]:
    return [
        "answers-5.txt and guesses-5.txt are derived from these two works.",
        "\n===== SCOWL 2020.12.07, as packaged by Debian =====\n",
        (scowl / "usr/share/doc/scowl/copyright").read_text(encoding="utf-8"),
        "===== word-list 4.1.0 =====\n",
        (word_list / "license").read_text(encoding="utf-8").rstrip(),
    ]


def write(name: str, lines: Iterable[str]) -> None:
    (PACKAGE / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="the folder that Debian's scowl is unpacked in")
    parser.add_argument("word_list", type=Path, help="the folder that npm's word-list is in")
    sources = parser.parse_args()

    # First, so that a wrong folder stops the script before it has written any words.
    write("LICENSES.txt", licences(sources.scowl, sources.word_list))
    answers = all_answers(sources.scowl)
    guesses = all_guesses(sources.scowl, sources.word_list) | answers
    write("answers-5.txt", daily_order(answers))
    write("guesses-5.txt", sorted(guesses))
    write("openers.txt", openers(answers, guesses))
    print(f"{len(answers):,} answers, {len(guesses):,} guesses")


if __name__ == "__main__":
    main()
