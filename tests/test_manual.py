"""The examples in the manual and the help are true.

A `console` block shows commands with their output, and that output must be the real one. An `sh`
block shows only commands, and each must succeed in a session that has what the examples mention.
"""

import re
import shlex
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
import time_machine
from replay_manual import PAGES, ROOT, replayed
from ssh_keys import public_key


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_a_page_shows_the_real_output(path):
    page = path.read_text(encoding="utf-8")
    assert page == replayed(page), "run scripts/replay_manual.py, and read what it changes"


def test_a_replay_replaces_wrong_output_and_leaves_the_rest():
    page = """\
$ wordle status
```console
$ echo apple 4 | wordle import-words - > out.txt  # The summary is on stderr.
{}$ cat out.txt
```
```console
$ wordle start
{}$ wordle words --session examples
{}$ echo $?
{}```
"""
    outputs = (
        "1 word added.\nThe list has APPLE.\n",
        "Number of letters = 5\nNumber of attempts = 4\n",
        "Bad session\nexamples is not a regular file. Choose another session file.\n",
        "3\n",
    )
    assert replayed(page.format("", "wrong\n", "", "0\n")) == page.format(*outputs)


SH_LINES = sorted(
    {
        re.split(" #| >", line)[0].strip().replace("/usr/share/dict/", "")
        for page in PAGES
        for block in re.findall(r"(?ms)^```sh\n(.*?)^```", page.read_text(encoding="utf-8"))
        for line in block.splitlines()
        if line.startswith("wordle")
    }
)
PLAYERS = ("Ada", "Adda", "Ron", "Hermione")
CHAT = "Ada: Wordle 1,950 4/6\nBo: wordle-cli #300 3/6\n"
FILES = {
    "class.txt": "Di\nEd\n",
    "spelling.csv": "word,difficulty\napple,4\n",
    **dict.fromkeys(["mine.txt", "all.txt", "past.txt", "words"], "apple\nmaple\nguano\n"),
    "palabras.txt": "señor\nqueso\nárbol\nnoche\nmujer\n",
    "games.txt": "2026-03-01 crane plank guano\n",
    "animals.txt": "cat dog horse\nox zebra lion\n",
    "unit3.csv": "Deutsch;Englisch\nder Nebel;fog\n",
    "4b.csv": "Nr;Vorname;First;Last\n1;Di;Di;Lee\n",
    "scores.csv": "Date,Ada,Bo,Best\n2026-11-30,3,4,3\n",
    "chat.txt": CHAT,
    "ada.pub": public_key("ada"),
}
SCORES = [["Date", "Ada", "Bo"], ["2026-04-30", 3, 4]]
WORKBOOKS = {
    "school.xlsx": {"4B": [["Name"], ["Di"]]},
    "term.xlsx": {"Week 2": [["Word"], ["misty"]]},
    "scores.xlsx": {"April": SCORES, "May": SCORES},
}
ZIPS = ("chat.zip", "old.zip", "new.zip")
TODAY = "2026-12-01 12:00"

# The steps to take first, for the lines that need a different session from the rest.
AFRESH = "start from no session"
FIRST = {
    "wordle register": [AFRESH],
    "wordle daily crane": [AFRESH],
    "wordle record": [AFRESH],
    "wordle nudge": [AFRESH, "daily crane", "practice crane --seed 1"],
    "wordle guess Ada slate": [AFRESH, "import-words --builtin", "register Ada", "start"],
    "wordle import-words palabras.txt": [AFRESH],
    "wordle import-words unit3.csv": [AFRESH],
    "wordle cancel-round 3 --undo": ["cancel-round 3"],
    "wordle remove-player Ada --daily": ["daily crane --player Ada"],
    "wordle practice --own-words": [AFRESH, "add-word apple 4"],
    "wordle share Ada": ["guess Ada apple"],
}


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """The place of a folder that the first example fills, and that the others copy."""
    return tmp_path_factory.mktemp("examples") / "prepared"


@pytest.fixture
def stage(wordle, session, prepared, monkeypatch):
    monkeypatch.chdir(session.parent)
    # The real clipboard is the developer's.
    monkeypatch.setattr("wordle_cli.cli.io.clipboard._copy_to_system", bool)
    with time_machine.travel(TODAY):
        if prepared.exists():
            shutil.copytree(prepared, ".", dirs_exist_ok=True)
        else:
            write_files()
            play_games(wordle)
            shutil.copytree(".", prepared)
        yield


def write_files():
    shutil.copytree(ROOT / "examples", "examples")
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    for name, sheets in WORKBOOKS.items():
        book = openpyxl.Workbook(write_only=True)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(name)
    for name in ZIPS:
        with zipfile.ZipFile(name, "w") as archive:
            archive.write(ROOT / "examples" / "chats" / "whatsapp.txt", "_chat.txt")


def play_games(wordle):
    """Play seven rounds, open an eighth, and finish a game of every other kind."""
    script = [f"ADD_WORD_TO_DICTIONARY {word} 6" for word in ("apple", "maple")]
    script += [f"REGISTER {name}" for name in PLAYERS]
    start = ["START_NEW_WORDLE apple --any-word"]
    script += (start + [f"GUESS {name} apple" for name in PLAYERS]) * 7 + start
    wordle("run", "-", stdin="\n".join(script))
    for command in (
        "daily",
        "daily --date 2026-03-01",
        "daily --date yesterday",
        "daily --player old-login",
    ):
        wordle(*command.split(), stdin="crane\n" * 6)
    wordle("record", "crane", "model")
    wordle("practice", "--seed", "1", stdin="crane\n" * 6)


@pytest.mark.parametrize("line", SH_LINES)
def test_an_example_runs(wordle, play, session, stage, line):
    for step in next((FIRST[start] for start in FIRST if line.startswith(start)), []):
        session.unlink() if step is AFRESH else play(step)
    if "--restore" in line:
        line = re.sub(
            r"\d{8}-\d+-\d+", play("remove-player Ron --erase", "backups").split()[0], line
        )
    for command in line.split(" && "):
        status, _, err = wordle(*shlex.split(command)[1:])
        assert status == 0, err
