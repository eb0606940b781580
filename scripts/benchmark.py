"""Times the commands against baselines on this machine: python scripts/benchmark.py [NAME...]

Each figure is the median ratio of interleaved pairs, so a machine that drifts moves both sides.
"""

import argparse
import itertools
import os
import random
import shlex
import shutil
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from wordle_cli.domain.game import Game
from wordle_cli.domain.solo.daily import DailyGame
from wordle_cli.domain.solo.diaries import FIRST_DAY
from wordle_cli.domain.solo.practice import PracticeGame
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.storage.session import Session

PYTHON = shlex.quote(sys.executable)
WORDLE = shlex.quote(str(Path(sys.executable).with_name("wordle")))
CLICK = f"{PYTHON} -c 'import click'"
PRINT_LOOP = f"{PYTHON} -c 'import sys\nfor line in open(sys.argv[1]): print(*line.split())'"
PLAYERS = 300
POOR_GUESSES = ("XYLYL", "JINNI", "IMMIX", "FUZZY", "PZAZZ", "BUBBY")

# Unbuffered output would slow the baseline, and missing bytecode the product.
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "WORDLE_"))}


class Work(NamedTuple):
    command: str
    session: str = "empty"  # The prepared session that each run starts from.


class Comparison(NamedTuple):
    work: Work
    baseline: Work
    target: float
    pairs: int


GUESS = f"{WORDLE} guess Timer crane"
PRACTICE = f"{WORDLE} practice crane --player Timer"
DEFAULT_PLACE = 'WORDLE_SESSION= HOME="$PWD" XDG_DATA_HOME="$PWD"'  # It costs an import.
RUN = f"{WORDLE} run 100000.txt"
TALLY = f"{WORDLE} tally chat-3000.txt"
COMPARISONS = {
    "guess": Comparison(Work(GUESS, "new"), Work(CLICK), 1.4, 41),
    "guess-default": Comparison(Work(f"{DEFAULT_PLACE} {GUESS}", "new"), Work(CLICK), 1.6, 41),
    "run": Comparison(Work(RUN), Work(f"{PRINT_LOOP} 100000.txt"), 10, 15),
    "run-piped": Comparison(Work(f"cat 100000.txt | {WORDLE} run -"), Work(RUN), 2, 7),
    "run-million": Comparison(Work(f"{WORDLE} run 1000000.txt"), Work(RUN), 12, 3),
    "run-million-json": Comparison(
        Work(f"{WORDLE} run 1000000.txt --json"), Work(f"{RUN} --json"), 12, 3
    ),
    "guess-year": Comparison(Work(GUESS, "year"), Work(GUESS, "new"), 1.5, 21),
    "guess-dailies": Comparison(Work(GUESS, "dailies"), Work(GUESS, "new"), 2, 21),
    "guess-keys": Comparison(
        Work(f"{GUESS} --id new", "keys"), Work(f"{GUESS} --id new", "no-keys"), 1.2, 41
    ),
    "practice": Comparison(Work(PRACTICE, "practice"), Work(PRACTICE), 2, 21),
    "results-csv": Comparison(
        Work(f"{WORDLE} results --by board --format csv", "year"), Work(CLICK), 25, 7
    ),
    "scorecard-year": Comparison(
        Work(f"{WORDLE} scorecard all-time", "year"), Work(GUESS, "new"), 3.5, 21
    ),
    "guess-dictionary": Comparison(Work(GUESS, "dictionary"), Work(GUESS, "new"), 2, 21),
    "analyze": Comparison(
        Work(f"{WORDLE} analyze --date 2026-01-01 --player Timer", "daily"), Work(CLICK), 25, 7
    ),
    "tally": Comparison(Work(TALLY), Work(CLICK), 10, 15),
    "tally-tenfold": Comparison(Work(f"{WORDLE} tally chat-30000.txt"), Work(TALLY), 10, 7),
    "analyze-words": Comparison(
        Work(f"{WORDLE} analyze {' '.join(POOR_GUESSES)} --answer STERN"), Work(CLICK), 25, 7
    ),
    "solve-usual": Comparison(Work(f"{WORDLE} solve CRANE=IPIII"), Work(CLICK), 10, 11),
    "solve-blank": Comparison(Work(f"{WORDLE} solve CRANE=IIIII"), Work(CLICK), 10, 11),
    "solve-worst": Comparison(Work(f"{WORDLE} solve FUZZY=IIIII"), Work(CLICK), 50, 5),
    "solve-opening": Comparison(Work(f"{WORDLE} solve"), Work(CLICK), 10, 11),
    "solve-opening-hard": Comparison(Work(f"{WORDLE} solve --hard"), Work(CLICK), 10, 11),
    "solve-all": Comparison(Work(f"{WORDLE} solve --all --first SALET"), Work(CLICK), 300, 3),
}


def league_script(guesses: int) -> Iterator[str]:
    """Every player wins every round at the fourth attempt, after three random words."""
    chance = random.Random(1)
    words = BuiltinLexicon().answers(5)
    yield from (f"ADD_WORD_TO_DICTIONARY {word} 6" for word in words)
    yield from (f"REGISTER player{seat}" for seat in range(PLAYERS))
    while guesses > 0:
        answer = chance.choice(words)
        yield f"START_NEW_WORDLE {answer}"
        for turn, seat in itertools.islice(itertools.product(range(4), range(PLAYERS)), guesses):
            yield f"GUESS player{seat} {answer if turn == 3 else chance.choice(words)}"
        guesses -= 4 * PLAYERS


def keyed_script(keys: bool) -> Iterator[str]:
    """The same 10,000 guesses, each with a key as long as a chat's message id, or with none."""
    for number, line in enumerate(league_script(10_000)):
        yield f"{line} --id {number:032x}" if keys and line.startswith("GUESS") else line


def add_solo_games(daily: int, practice: int) -> None:
    """Each has up to six random guesses. Commands would take an hour to play so many."""
    lexicon, chance = BuiltinLexicon(), random.Random(1)
    with Session("session.json", lexicon).change() as state:
        games: list[Game] = [PracticeGame("Timer")] * practice
        for number in range(daily):
            day = FIRST_DAY + timedelta(number % 250)
            games.append(DailyGame(f"player{number // 250}", day, day))
        for game in games:
            seated = game.sit_down(state)
            for word in chance.sample(lexicon.answers(5), 6):
                if seated.guess(state, word).is_finished:
                    break


def big_word_list() -> set[str]:
    """Random words, with lengths spread about as in English."""
    chance = random.Random(1)
    words: set[str] = set()
    while len(words) < 370_000:
        length = round(chance.triangular(2, 18, 9))
        words.add("".join(chance.choices(string.ascii_uppercase, k=length)))
    return words


def group_chat(shares: int) -> Iterator[str]:
    """A WhatsApp export of 1,000 puzzles, with three messages of talk after each share."""
    chance = random.Random(1)
    words = [word.lower() for word in BuiltinLexicon().answers(5)]
    for puzzle, seat in itertools.product(range(500, 1500), range(shares // 1000)):
        start = f"03/04/2025, 08:{seat:02} - player{seat}:"
        attempts = chance.randint(2, 6)
        yield f"{start} Wordle {puzzle:,} {attempts}/6\n"
        yield from ("⬛" + "".join(chance.choices("⬛🟨🟩", k=4)) for _ in range(attempts - 1))
        yield "🟩" * 5
        yield from (f"{start} {' '.join(chance.choices(words, k=8))}" for _ in range(3))


def prepare() -> None:
    for shares in (3000, 30_000):
        Path(f"chat-{shares}.txt").write_text("\n".join(group_chat(shares)), encoding="utf-8")
    for guesses in (100_000, 1_000_000, 4 * PLAYERS * 365):
        Path(f"{guesses}.txt").write_text("\n".join(league_script(guesses)))
    Path("words.txt").write_text("\n".join(sorted(big_word_list())))
    for name, keys in (("keys", True), ("no-keys", False)):
        Path(f"{name}.txt").write_text("\n".join(keyed_script(keys)))
    opening = ["add-word apple 6", "add-word crane 6", "register Timer", "start --word apple"]
    sessions = {
        "new": opening,
        "year": [f"run {4 * PLAYERS * 365}.txt", *opening],
        "keys": ["run keys.txt", *opening],
        "no-keys": ["run no-keys.txt", *opening],
        "dictionary": ["import-words words.txt", *opening],
        "daily": [f"daily {word} --date 2026-01-01 --player Timer" for word in POOR_GUESSES],
    }
    Path("empty.json").touch()
    Path("wordle-cli").symlink_to(".")
    for name, commands in sessions.items():
        measure(Work(" && ".join(f"{WORDLE} {command} --json" for command in commands)))
        shutil.copy("session.json", f"{name}.json")
    for name, daily, practice in (("dailies", 5000, 0), ("practice", 0, 5000)):
        shutil.copy("new.json", "session.json")
        add_solo_games(daily, practice)
        shutil.copy("session.json", f"{name}.json")


def measure(work: Work) -> tuple[float, float]:
    """The seconds that it takes, and its peak memory in MiB."""
    shutil.copy(f"{work.session}.json", "session.json")
    start = time.perf_counter()
    process = subprocess.Popen(
        work.command,
        shell=True,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**ENVIRONMENT, "WORDLE_SESSION": "session.json", "XDG_CONFIG_HOME": os.getcwd()},
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {work.command}")
    return seconds, usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


def compare(name: str, comparison: Comparison) -> str:
    pairs = [
        (*measure(comparison.work), measure(comparison.baseline)[0])
        for _ in range(comparison.pairs)
    ]
    ratio = statistics.median(work / baseline for work, _, baseline in pairs)
    work, memory, baseline = map(statistics.median, zip(*pairs, strict=True))
    return (
        f"{name:19}{work * 1000:7.0f} ms /{baseline * 1000:6.0f} ms = {ratio:6.2f}x, "
        f"target {comparison.target}x {'met' if ratio <= comparison.target else 'MISSED'}"
        + (f", {memory:.0f} MiB" if name.startswith("run-million") else "")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(COMPARISONS))
    names = parser.parse_args().names or list(COMPARISONS)
    if unknown := set(names) - COMPARISONS.keys():
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        prepare()
        os.sync()  # Or the first saves would wait for all that was just written.
        for name in names:
            print(compare(name, COMPARISONS[name]), flush=True)


if __name__ == "__main__":
    main()
