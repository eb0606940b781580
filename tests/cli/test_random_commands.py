"""Any command, with any of its options, gets a reply in every format, directly or in a script.

The command lines are made from the catalogue, so a new command or option is tried too.
"""

import random

import click
import pytest

from wordle_cli.cli.catalog import COMMANDS, load_command
from wordle_cli.cli.league.script.verbs import VERBS
from wordle_cli.views.formats import FORMATS

NAMES = ["Ada", "Bo", "Pat", "Nobody", "[b]{0}"]
WORDS = ["apple", "maple", "crane", "cat", "señor"]
DAYS = ["today", "yesterday", "0001-01-01", "9999-12-31"]
VALUES = {
    **dict.fromkeys(["player", "named", "names", "old", "new"], NAMES),
    **dict.fromkeys(["word", "words", "answer", "first", "meaning"], WORDS),
    **dict.fromkeys(["since", "until", "day"], DAYS),
    "round": ["1", "2", "last"],
    "month": ["this", "0001-01"],
    "texts": ["crane=bybbg", "apple=ggggg"],
    "encoding": ["utf-8", "utf-16"],
}
NUMBERS = ["0", "1", "2", "5", "99999999999999999999"]
LEFT_OUT = ["--all", "--copy"]  # One is slow, and the other would change the real clipboard.


def value_for(parameter, chance):
    if isinstance(parameter.type, click.Path):
        return chance.choice(["-", "words.csv", "missing.txt"])
    return chance.choice(
        getattr(parameter.type, "choices", None) or VALUES.get(parameter.name, NUMBERS)
    )


def arguments_for(command, chance):
    for it in command.params:
        if isinstance(it, click.Argument):
            if it.required or chance.random() < 0.8:
                yield value_for(it, chance)
        elif it.opts[0] not in LEFT_OUT and chance.random() < 0.1:
            yield from [it.opts[0]] if it.is_flag else [it.opts[0], value_for(it, chance)]


@pytest.fixture
def league(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words.csv").write_text("word,meaning\napple,a [b]fruit\nmaple,\n")
    play("import-words words.csv", "register Ada Bo Pat [b]{0}", "start --any-word")


@pytest.mark.parametrize("format", FORMATS)
def test_every_command_ends_with_a_reply_or_an_explained_error(wordle, league, format):
    chance, statuses = random.Random(format), set()
    for entry in chance.choices(COMMANDS, k=150):
        line = [entry.name, *arguments_for(load_command(entry), chance), "--format", format]
        status, out, err = wordle(*line, stdin="maple\napple\n")
        assert status == 0 or out or err, line
        statuses.add(status)
    assert statuses == {0, 1, 2}


@pytest.mark.parametrize("format", FORMATS)
def test_a_script_of_any_verbs_runs_to_its_end(wordle, league, format):
    chance = random.Random(format)
    verbs = chance.choices(list(VERBS.values()), k=150)
    lines = [" ".join([it.name, *arguments_for(it.command, chance)]) for it in verbs]
    script = "\n".join([*lines, "REGISTER Last"])
    assert wordle("run", "-", "--keep-going", "--format", format, stdin=script).status == 0
    assert "Last" in wordle("status").out
