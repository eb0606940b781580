import compileall
import io
import json
import os
import shlex
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

import wordle_cli
from wordle_cli.cli.main import run
from wordle_cli.cli.settings import Settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# PYTHONUNBUFFERED would hide a missing flush.
_OUTSIDE_INFLUENCES = ("WORDLE_", "PYTHONUNBUFFERED", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
_HOMES = [
    "HOME",
    "USERPROFILE",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA",
]


def pytest_configure():
    """Hundreds of tests start a process. Compile once, even if PYTHONDONTWRITEBYTECODE is set."""
    compileall.compile_dir(os.path.dirname(wordle_cli.__file__), quiet=1)


@pytest.fixture(autouse=True)
def session(tmp_path, monkeypatch):
    """Every test, and every process that it starts, gets a session and settings of its own."""
    for name in [name for name in os.environ if name.startswith(_OUTSIDE_INFLUENCES)]:
        monkeypatch.delenv(name)
    path = tmp_path / "league" / "session.json"
    path.parent.mkdir()
    monkeypatch.setenv("WORDLE_SESSION", str(path))
    monkeypatch.setenv("WORDLE_PLAYER", "Pat")
    for variable in _HOMES:
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    # Before 4.8, platformdirs takes no notice of its variable for Windows.
    assert Settings().file.path.startswith(str(tmp_path)), "these are somebody's real settings"
    return path


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def wordle(capsys, monkeypatch):
    """Runs a command line in this process: wordle("guess", "Ada", "apple")."""

    def call(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = run([str(arg) for arg in args])
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture
def play(wordle):
    """Runs command lines that must succeed, and returns what the last one printed."""

    def call(*lines):
        for line in lines:
            status, out, err = wordle(*shlex.split(line))
            assert status == 0, err
        return out

    return call
