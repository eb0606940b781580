"""The architecture page's example of a new chat app, added to a copy of the package."""

import json
import re
import shutil
import textwrap
from pathlib import Path

from processes import finished

import wordle_cli

PAGE = Path(__file__).parents[2] / "docs" / "internals" / "architecture.md"


def test_the_steps_add_an_app(wordle, tmp_path, monkeypatch):
    sent = "Monday, July 28, 2025 at 8:01:00 AM UTC"
    said = [
        ("Adeline", "ada@example.org", "phew\nWordle 1,500 3/6"),
        ("Bo", "bo@example.org", "> Wordle 1,500 3/6\nwell done"),
        ("Ada", "ada@example.org", "Wordle 12 2/6"),
    ]
    messages = [
        {"creator": {"name": name, "email": email}, "created_date": sent, "text": text}
        for name, email, text in said
    ]
    export = tmp_path / "messages.json"
    export.write_text(json.dumps({"messages": messages}))
    assert "no messages in a known shape" in wordle("tally", export).err

    section = PAGE.read_text(encoding="utf-8").partition("## Add a chat app")[2]
    example = textwrap.dedent(re.search(r"```python\n(.*?) *```", section, re.DOTALL)[1])
    new_file, registry = re.findall(r"`(readers/\S+\.py)`", section)[:2]
    kind = re.search(r"class (\w+)", example)[1]
    copy = shutil.copytree(Path(wordle_cli.__file__).parent, tmp_path / "copy" / "wordle_cli")
    (copy / new_file).write_text(example)
    imported = f"from wordle_cli.{new_file.removesuffix('.py').replace('/', '.')} import {kind}"
    listed = re.sub(
        r"(?m)^APPS\b.*\($", rf"{imported}\n\g<0>{kind},", (copy / registry).read_text("utf-8")
    )
    (copy / registry).write_text(listed, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))

    status, out, err = finished("tally", export)
    assert (status, out) == (0, "1 - Ada - Played = 1 - Won = 1 - Average = 3 - Score = 2\n")
    assert "Skipped: Message 2: It is quoted" in err
    assert "Skipped: Message 3: Its puzzle is over a week" in err
