"""Every command line in the manual and the help runs, in a session that has what they mention."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import time_machine

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCKS = [
    block
    for page in PAGES
    for block in re.findall(r"^```sh\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
]
LINES = sorted(
    {
        line.partition(" #")[0].partition(" > ")[0].strip().replace("/usr/share/dict/", "")
        for block in BLOCKS
        for line in block.splitlines()
        if line.startswith("wordle")
    }
)
PLAYERS = ("Ada", "Adda", "Ron", "Hermione")
FILES = {
    "class.txt": "Di\nEd\n",
    "spelling.csv": "word,difficulty\napple,4\n",
    **dict.fromkeys(["mine.txt", "all.txt", "past.txt", "words"], "apple\nmaple\nguano\n"),
    "chat.txt": "Ada: Wordle 1,950 4/6\nBo: wordle-cli #300 3/6\n",
}
# What has to be so first, for the few lines that can't share a session with the rest.
AFRESH = "start from no session"
FIRST = {
    "wordle register": [AFRESH],
    "wordle daily crane": [AFRESH],
    "wordle guess Ada slate": [AFRESH, "import-words --builtin", "register Ada", "start"],
    "wordle cancel-round 3 --undo": ["cancel-round 3"],
    "wordle share Ada": ["guess Ada apple"],
}


@pytest.fixture(autouse=True)
def stage(wordle, tmp_path, monkeypatch):
    """Seven closed rounds and an open one, and a finished game of every other kind."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pyperclip.copy", print)  # The real clipboard is the developer's.
    monkeypatch.setattr("pyperclip.paste", str)
    shutil.copytree(ROOT / "examples", "examples")
    for name, text in FILES.items():
        Path(name).write_text(text)
    with time_machine.travel("2026-12-01 12:00"):
        script = [f"ADD_WORD_TO_DICTIONARY {word} 6" for word in ("apple", "maple")]
        script += [f"REGISTER {name}" for name in PLAYERS]
        start = ["START_NEW_WORDLE apple --any-word"]
        script += (start + [f"GUESS {name} apple" for name in PLAYERS]) * 7 + start
        wordle("run", "-", stdin="\n".join(script))
        for command in ("daily", "daily --date 2026-03-01", "daily --player old-login", "practice"):
            wordle(*command.split(), stdin="crane\n" * 6)
        yield


@pytest.mark.parametrize("line", LINES)
def test_an_example_runs(wordle, play, session, line):
    for step in next((FIRST[start] for start in FIRST if line.startswith(start)), []):
        session.unlink() if step is AFRESH else play(step)
    for command in line.split(" && "):
        status, _, err = wordle(*shlex.split(command)[1:])
        assert status == 0, err
