import subprocess
import sys

import pytest


@pytest.mark.parametrize("line", ["daily crane", "guess Ada crane"])
def test_a_guess_loads_neither_the_solver_nor_the_tables_nor_the_whole_library(play, line):
    play("add-word crane 4", "register Ada", "start")
    slow = ".solver", ".public", ".queries", ".upgrades"
    program = (
        f"import sys; from wordle_cli.cli.main import run; run({[*line.split(), '--json']}); "
        f"print([name for name in sys.modules if name.endswith({slow})])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    reply, loaded = done.stdout.splitlines()
    assert ("CRANE" in reply, loaded) == (True, "[]")
