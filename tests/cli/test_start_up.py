import subprocess
import sys


def test_a_guess_loads_neither_the_solver_nor_the_whole_library():
    program = (
        "import sys; from wordle_cli.cli.main import run; run(['daily', 'crane', '--json']); "
        "print([name for name in sys.modules if name.endswith(('.solver', '.public'))])"
    )
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    reply, loaded = done.stdout.splitlines()
    assert ("CRANE" in reply, loaded) == (True, "[]")
