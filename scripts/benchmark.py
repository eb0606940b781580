"""Times the commands against baselines on this machine: python scripts/benchmark.py [NAME...]

Each figure is the median ratio of interleaved pairs, so a change in the machine's speed affects
both the work and its baseline.
"""

import argparse
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks import chats, coach, league, tables
from benchmarks.timing import compare

SUBJECTS = (league, chats, tables, coach)


def main() -> None:
    known = [name for subject in SUBJECTS for name in subject.COMPARISONS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    arguments = parser.parse_args()
    wanted = arguments.names or known
    if unknown := set(wanted) - set(known):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("empty.json").touch()
        Path("wordle-cli").symlink_to(".")  # The default place of a session is in this folder.
        for subject in SUBJECTS:
            if names := [name for name in wanted if name in subject.COMPARISONS]:
                prepare_apart(subject.prepare)
                for name in names:
                    print(compare(name, subject.COMPARISONS[name]), flush=True)


def prepare_apart(prepare: Callable[[], None]) -> None:
    """On Linux, a command's peak memory starts at its parent's, so this process must stay small."""
    with ProcessPoolExecutor(1) as other_process:
        other_process.submit(prepare).result()
    os.sync()  # Otherwise the first saves would wait for all that was just written.


if __name__ == "__main__":
    main()
