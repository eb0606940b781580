"""The manual's line for each shell, tried in that shell."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from terminal import Terminal

MANUAL = Path(__file__).parents[2] / "docs" / "terminal.md"
SHELLS = {"bash": ["--norc"], "zsh": ["-f"], "fish": ["--no-config"]}
NAMES = {"Ma": "Mary Ann", "O": "O'Neil $x", "Z": "Zoë (*)"}
AFTER_A_QUOTE = {"'Ma": "Mary Ann", '"O': "O'Neil $x"}  # Only in bash is this our own work.


@pytest.mark.parametrize("name", SHELLS)
def test_a_completed_name_is_one_argument(wordle, name):
    if not shutil.which(name):
        pytest.skip(f"{name} is not installed")
    wordle("register", *NAMES.values())
    line = re.search(rf"\| {name} \| `(.*)` \|", MANUAL.read_text(encoding="utf-8"))[1]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with Terminal(program=[name, *SHELLS[name]], PATH=path, LC_ALL="C.UTF-8", TERM="dumb") as shell:
        shell.type(line.replace("\\|", "|") + "; expr 4000 + 321\r")
        shell.wait_for("4321")
        for typed, player in (NAMES | AFTER_A_QUOTE if name == "bash" else NAMES).items():
            shell.screen.reset()
            shell.type(f"wordle stats --json {typed}\t\r")
            shell.wait_for('"played": 0')
            assert f'"player": "{player}"'.replace("ë", "\\u00eb") in shell.text
