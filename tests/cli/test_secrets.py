"""Two sessions that differ only in a secret give the same replies to someone who may not see it.

The command lines are made from the catalogue, so a new command or option is tried too.
"""

import random
import re
import shlex
import shutil
import signal
import sys

import click
import pytest
import time_machine
from ssh_keys import fingerprint_in, public_key

from wordle_cli import League, SoloPlayer, challenge
from wordle_cli.cli.catalog import COMMANDS, load_command

# For each session: the answer, and a guess that is all grey for it and for the daily, QUOTE.
SECRETS = [("apple", "disks"), ("maple", "finds")]
VALUES = {
    "named": ["Pat"],  # With --player, you are that player.
    "round": ["1", "2", "3", "last"],
    "day": ["yesterday"],
    "challenge": ["CODE"],
}
# --all is slow, and --copy would change the real clipboard. A draw for --own-words is the start of
# a game, and it has to know the open round's answer to leave it out.
LEFT_OUT = ["--all", "--copy", "--own-words"]


def prepare(session, answer, miss, *, letters_differ, last_round):
    """Pat has played the cancelled round 1. Ada has played everything, and won what she could."""
    league, ada = League.open(session), SoloPlayer.open(session, "Ada")
    for word in ("apple", "maple"):
        league.add_word(word, 4, meaning=f"about {word[::-1]}")
    league.register("Ada")
    key = fingerprint_in(league.invite("Pat", public_key("Pat")).lines[0])
    guesses = [miss, answer] if letters_differ else ["fuzzy"]
    for ending in (league.cancel_round, league.cancel_round, last_round(league)):
        league.start(word=answer, any_word=True)
        league.guess("Pat", "fuzzy")
        for word in guesses:
            league.guess("Ada", word)
        ending()
    if letters_differ:
        for word in guesses:
            ada.practice(word, challenge=challenge(answer))
        ada.record(guesses)
        ada.daily(miss)
        ada.nudge()
        ada.daily("quote")
    return key


def lines_for(name):
    """Yield the command with each of its options, and with some pairs of them."""
    command = load_command(next(it for it in COMMANDS if it.name == name))
    options = [
        [it.opts[0]] if it.is_flag else [it.opts[0], value]
        for it in command.params
        if isinstance(it, click.Option) and it.opts[0] not in LEFT_OUT
        for value in getattr(it.type, "choices", None) or VALUES.get(it.name, ["1"])
    ][:24]
    chance = random.Random(name)
    pairs = [chance.choice(options) + chance.choice(options) for _ in options[:5]]
    for words in ([], *options, *pairs):
        yield [name, *words]


@pytest.fixture
def compare(wordle, session, tmp_path, monkeypatch):
    """Runs each line in both sessions. Those that change neither must give the same reply."""

    def reply(start, answer, key, run, line):
        shutil.rmtree(session.parent)
        shutil.copytree(start, session.parent)
        before, code = session.read_bytes(), challenge(answer)
        outcome = run(key, [code if word == "CODE" else word for word in line])
        # A challenge's code is made to be shown.
        return session.read_bytes() == before and re.sub(code, "CODE", repr(outcome))

    def call(run, lines, **kind):
        sessions = []
        for answer, miss in SECRETS:
            key = prepare(session, answer, miss, **kind)
            sessions.append((shutil.move(session.parent, tmp_path / answer), answer, key))
            session.parent.mkdir()
        for line in lines:
            first, second = (reply(*it, run, line) for it in sessions)
            assert first == second or not (first and second), line

    monkeypatch.setattr("os.urandom", bytes)  # The same random words are drawn in both.
    handler = signal.getsignal(signal.SIGTSTP)
    with time_machine.travel("2026-03-01 12:00", tick=False):
        yield call
    signal.signal(signal.SIGTSTP, handler)


def left_open(league):
    return league.status


def cancelled(league):
    return league.cancel_round


pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the host is not Windows")


@pytest.mark.parametrize("name", [it.name for it in COMMANDS])
def test_a_person_learns_nothing_of_a_puzzle_that_they_can_still_play(wordle, compare, name):
    you = "Pat" if name in ("guess", "play") else "Ada"  # In these two, you are the named player.
    lines = [[*line, *player] for line in lines_for(name) for player in ([], [you])]
    compare(
        lambda _, line: wordle(*line, "--format", "rich" if len(line) == 2 else "spoken"),
        lines,
        letters_differ=True,
        last_round=left_open,
    )


@pytest.mark.parametrize("name", [it.name for it in COMMANDS if it.remote or it.verb])
def test_a_referee_learns_nothing_of_an_answer_in_play(wordle, compare, name):
    lines = [[*line, *player] for line in lines_for(name) for player in ([], ["Ada"])]
    compare(
        lambda _, line: wordle(*line, "--json"), lines, letters_differ=False, last_round=left_open
    )


@pytest.mark.parametrize("last_round", [left_open, cancelled])
@pytest.mark.parametrize("name", [it.name for it in COMMANDS if it.remote])
def test_a_remote_player_learns_no_letters_and_no_cancelled_answer(
    wordle, compare, session, monkeypatch, name, last_round
):
    def ssh(key, line):
        monkeypatch.setenv("SSH_ORIGINAL_COMMAND", shlex.join(line))
        return wordle("--session", session, "remote", key)

    lines = [[*line, "--format", it] for line in lines_for(name) for it in ("json", "spoken")]
    compare(ssh, lines, letters_differ=True, last_round=last_round)
