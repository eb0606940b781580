"""Build the built-in word files from SCOWL and word-list. See docs/words.md."""

import argparse
import gzip
import hashlib
import re
import textwrap
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Familiarity

LABELS = Path(__file__).parent / "lexicon"
PACKAGE = Path(__file__).parent.parent / "src" / "wordle_cli" / "lexicon"

# SCOWL grades words by "size": the larger, the rarer. Above 80 most are not words at all.
GUESS_SIZE = 80
# Longer words are so many that only the commonest are taken whole. The labels add to them.
ANSWER_SIZES = {4: 40, 5: 40, 6: 20, 7: 20, 8: 20}
ANSWER_SPELLINGS = ("english", "american")
GRADES = {50: Familiarity.EVERYDAY, 60: Familiarity.UNCOMMON, 70: Familiarity.RARE}

# Spares CLASS, FOCUS, SPEED and THING. The labels settle what an ending can't: ATLAS, MENUS, FREED.
LOOKS_INFLECTED = re.compile(r"[^SU]S$|[^E]ED$|...ING$")
# The ways back to a stem, as an ending and what replaces it.
STEMS = [
    (re.compile(ending), stem)
    for ending, stem in [
        ("(?<!S)S$", ""),  # CATS
        ("(?<=[SXZHO])ES$", ""),  # BOXES
        ("IE[SD]$", "Y"),  # CRIES, CRIED
        ("VES$", "F"),  # ELVES
        ("VES$", "FE"),  # WIVES
        ("ED$", "E"),  # BAKED
        ("ED$", ""),  # ASKED
        (r"(.)\1E[SD]$", r"\1"),  # FEZZES, BATTED
    ]
]
SHUFFLE_SALT = "wordle-cli daily order:"


def words_in(path: Path) -> set[str]:
    """The words of a source, without accents. A capital marks a name: left out."""
    decomposed = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
    text = re.sub(r"[\u0300-\u036f]", "", decomposed)
    return {word.upper() for word in re.findall(r"^[a-z]+$", text, re.MULTILINE)}


def scowl_sizes(scowl: Path, spellings: Iterable[str]) -> dict[str, int]:
    """Each word's smallest size, from files such as `english-words.35`. `*` is every spelling."""
    folder = scowl / "usr/share/dict/scowl"
    lists = [(int(p.suffix[1:]), p) for name in spellings for p in folder.glob(f"{name}-words.*")]
    rarest_first = sorted((item for item in lists if item[0] <= GUESS_SIZE), reverse=True)
    return {word: size for size, path in rarest_first for word in words_in(path)}


@cache
def labelled(name: str) -> set[str]:
    """The words in one of the label files, less its comments."""
    return set(re.sub("#.*", "", (LABELS / name).read_text(encoding="utf-8")).split())


def all_guesses(scowl: Path, word_list: Path) -> dict[str, int]:
    """The guesses of every length, with their sizes. One that SCOWL lacks is of the rarest."""
    others = words_in(word_list / "words.txt") | labelled("added_guesses.txt")
    return dict.fromkeys(others, GUESS_SIZE) | scowl_sizes(scowl, ["*"])


def all_answers(scowl: Path) -> set[str]:
    sizes = scowl_sizes(scowl, ANSWER_SPELLINGS)
    common = {word for word, size in sizes.items() if size <= ANSWER_SIZES.get(len(word), 0)}
    uninflected = {word for word in common if not LOOKS_INFLECTED.search(word)}
    struck = labelled("excluded_answers.txt") | labelled("offensive.txt")
    return (uninflected - struck) | labelled("added_answers.txt")


def familiarity(word: str, answers: set[str], sizes: Mapping[str, int]) -> Familiarity:
    if word in answers:
        return Familiarity.ANSWER
    if word in labelled("offensive.txt"):
        return Familiarity.OBSCURE  # So that it is never offered as the everyday choice.
    size = sizes[word]
    stems = (ending.sub(stem, word) for ending, stem in STEMS if ending.search(word))
    # A stem that is rarer than the word is chance: HERPES is not many a HERPE.
    if any(stem in sizes and sizes[stem] <= size for stem in stems):
        return Familiarity.INFLECTED
    return next((grade for limit, grade in GRADES.items() if size <= limit), Familiarity.OBSCURE)


def daily_order(answers: Iterable[str]) -> list[str]:
    """A shuffle that, unlike `random.shuffle`, is the same under every Python."""
    return sorted(answers, key=lambda word: hashlib.sha256((SHUFFLE_SALT + word).encode()).digest())


def licences(scowl: Path, word_list: Path) -> list[str]:
    # Debian's `copyright` file holds an older notice than SCOWL's own README does.
    readme = gzip.decompress((scowl / "usr/share/doc/scowl/README.gz").read_bytes()).decode()
    return [
        "The lists of words in this folder are derived from these two works.",
        "\n===== SCOWL 2020.12.07 =====\n",
        readme[readme.index("The collective work is") : readme.index("\nFUTURE PLANS:")],
        "===== word-list 4.1.0 =====\n",
        (word_list / "license").read_text(encoding="utf-8").rstrip(),
    ]


def write(name: str, lines: Iterable[str]) -> None:
    (PACKAGE / name).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def of_length(length: int, words: Iterable[str]) -> set[str]:
    return {word for word in words if len(word) == length}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="the folder that Debian's scowl is unpacked in")
    parser.add_argument("word_list", type=Path, help="the folder that npm's word-list is in")
    sources = parser.parse_args()

    # First, so that a wrong folder stops the script before it has written any words.
    write("LICENSES.txt", licences(sources.scowl, sources.word_list))
    every_answer = all_answers(sources.scowl)
    sizes = all_guesses(sources.scowl, sources.word_list)
    for length in BUILTIN_LENGTHS:
        answers = of_length(length, every_answer)
        guesses = of_length(length, sizes) | answers
        grades = "".join(str(familiarity(word, answers, sizes).value) for word in sorted(guesses))
        write(f"answers-{length}.txt", daily_order(answers))
        write(f"guesses-{length}.txt", sorted(guesses))
        write(f"familiarity-{length}.txt", textwrap.wrap(grades, 100))
        print(f"{length} letters: {len(answers):,} answers, {len(guesses):,} guesses")


if __name__ == "__main__":
    main()
