"""Times the commands against baselines on this machine: python scripts/benchmark.py [NAME...]

Each figure is the median ratio of interleaved pairs, so a machine that drifts moves both sides.
"""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks import chats, coach, league
from benchmarks.timing import compare

SUBJECTS = (league, chats, coach)


def main() -> None:
    known = [name for subject in SUBJECTS for name in subject.COMPARISONS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    wanted = parser.parse_args().names or known
    if unknown := set(wanted) - set(known):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("empty.json").touch()
        Path("wordle-cli").symlink_to(".")  # The default place of a session is in this folder.
        for subject in SUBJECTS:
            if names := [name for name in wanted if name in subject.COMPARISONS]:
                subject.prepare()
                os.sync()  # Otherwise the first saves would wait for all that was just written.
                for name in names:
                    print(compare(name, subject.COMPARISONS[name]), flush=True)


if __name__ == "__main__":
    main()
