"""Runs the manual's `console` examples, and writes their real output into the pages.

    python scripts/replay_manual.py [PAGE...]

A test fails when an output is stale. Each page starts with no session and no settings, in a folder
that has a copy of examples/. The time is always noon on 1 March 2026, and the player is Ada. Output
is what a pipe would get, with stdout and stderr together.

A line that starts with `$ ` is a command. It may be `wordle`, `cat`, `echo` or `export`, and may
use `|`, `> FILE`, `$?` and a `# comment`. The commands run in this process, which is much quicker
than a shell.
"""

import io
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from datetime import datetime
from itertools import groupby
from pathlib import Path
from unittest import mock

import time_machine

from wordle_cli.cli.main import run

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
NOW = datetime(2026, 3, 1, 12)
PLAYER = "Ada"

_PROMPT = "$ "
_CONSOLE_BLOCK = re.compile(r"(?<=^```console\n).*?(?=^```$)", re.DOTALL | re.MULTILINE)
_KEPT_VARIABLES = ("TZ", "SYSTEMROOT")  # The system's own libraries read these.
_HOMES = (
    "HOME",
    "USERPROFILE",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
)


class Shell:
    """The small part of a shell that the manual uses."""

    def __init__(self) -> None:
        self._status = 0

    def replay(self, block: str) -> str:
        """Return the block's commands, each followed by its output."""
        lines = []
        for line in block.splitlines():
            if line.startswith(_PROMPT):
                lines += [line, *self._output_of(line.removeprefix(_PROMPT)).splitlines()]
        return "".join(f"{line.rstrip()}\n" for line in lines)

    def _output_of(self, line: str) -> str:
        words = shlex.split(line.replace("$?", str(self._status)), comments=True)
        words, file = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
        commands = [list(it) for is_pipe, it in groupby(words, "|".__eq__) if not is_pipe]
        screen, piped = _stream(), ""
        for command in commands:
            stdout = screen if command is commands[-1] and file is None else _stream()
            with mock.patch.multiple(sys, stdin=_stream(piped), stdout=stdout, stderr=screen):
                self._status = _run(command)
            piped = _text_in(stdout)
        if file is not None:
            Path(file).write_text(piped, encoding="utf-8")
        return _text_in(screen)


def _run(command: list[str]) -> int:
    match command:
        case ["wordle", *arguments]:
            return run(arguments)
        case ["cat", file]:
            print(Path(file).read_text(encoding="utf-8"), end="")
        case ["echo", *words]:
            print(*words)
        case ["export", assignment]:
            name, value = assignment.split("=", 1)
            os.environ[name] = value
        case _:
            raise ValueError(f"A console block can't run this: {shlex.join(command)}")
    return 0


def _stream(text: str = "") -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")


def _text_in(stream: io.TextIOWrapper) -> str:
    """Return all that was written, and leave the stream at its end, ready for more."""
    stream.seek(0)
    return stream.read()


@contextmanager
def _new_user() -> Iterator[None]:
    """Hide the real user's games, settings and terminal, and stop the clock."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(ROOT / "examples", "examples")
        kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        variables = (
            kept
            | dict.fromkeys(_HOMES, folder)
            | {
                "WORDLE_SESSION": "session.json",
                "WORDLE_PLAYER": PLAYER,
                "COLUMNS": "80",
                "LINES": "24",
            }
        )
        with (
            mock.patch.dict(os.environ, variables, clear=True),
            time_machine.travel(NOW.timestamp(), tick=False),
        ):
            yield


def replayed(page: str) -> str:
    """Return the text of a page, with the real output in each of its console blocks."""
    shell = Shell()
    with _new_user():
        return _CONSOLE_BLOCK.sub(lambda block: shell.replay(block[0]), page)


def main(names: list[str]) -> None:
    for path in [Path(name).resolve() for name in names] or PAGES:
        old = path.read_text(encoding="utf-8")
        if (new := replayed(old)) != old:
            path.write_text(new, encoding="utf-8")
            print(f"Rewrote {path.name}")


if __name__ == "__main__":
    main(sys.argv[1:])
