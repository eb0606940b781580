"""Weeks of play, with the mistakes that people make. No game from before today may be lost."""

import json
import random
from contextlib import suppress
from datetime import datetime, timedelta

import pytest
import time_machine

from wordle_cli import League, Refusal, SessionError
from wordle_cli.library.backups import SessionBackups
from wordle_cli.library.session import FileSession

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

WORDS = ["apple", "maple", "ample"]


def games_in(path):
    """Return the wins in a file, whatever else in it is damaged."""
    document = json.loads(path.read_bytes())
    return {
        (round["date"], player, board)
        for round in document["rounds"]
        for player, board in zip(document["players"], round["boards"].split(","), strict=False)
        if board.endswith(round["answer"])
    }


class Host:
    def __init__(self, session, seed):
        self.session, self.chance = session, random.Random(seed)
        self.league, self.backups = League.open(session), SessionBackups(FileSession(session))
        self.erased = set()

    def play_a_round(self):
        self.league.import_words(WORDS)
        for name in ("Ada", "Bo"):
            with suppress(Refusal):
                self.league.register(name)
        self.league.start(word=(answer := self.chance.choice(WORDS)))
        for name in ("Ada", "Bo"):
            self.league.guess(name, answer)

    def delete_the_file(self):
        self.session.unlink(missing_ok=True)

    def damage_an_old_round(self):
        self.league.results(by="board")  # This raises if the file is damaged already.
        if len(self.league.history()) > 1:
            document = json.loads(self.session.read_bytes())
            document["rounds"][0]["boards"] = "?"
            self.session.write_text(json.dumps(document))

    def erase_a_player(self):
        self.league.remove_player("Bo", erase=True)
        self.erased.add("Bo")

    def make_many_backups(self):
        for _ in range(6):
            self.league.register("Visitor")
            self.league.remove_player("Visitor", erase=True)

    def restore_some_backups(self):
        for _ in range(self.chance.randint(1, 4)):
            if listed := self.backups.newest_first():
                self.backups.restore(self.chance.choice(listed).id, lose_games=True)

    def slip(self):
        slips = [
            self.delete_the_file,
            self.damage_an_old_round,
            self.erase_a_player,
            self.make_many_backups,
            self.restore_some_backups,
        ]
        self.chance.choices(slips, weights=[2, 2, 0.2, 3, 3])[0]()


@pytest.mark.parametrize("seed", range(12))
def test_every_game_from_before_today_survives_somewhere(session, seed):
    host, earlier = Host(session, seed), set()
    for day in range(28):
        with time_machine.travel(datetime(2026, 3, 1, 12) + timedelta(day), tick=False):
            host.league.register(f"Newcomer {day}")  # The day's first change makes its backup.
            for act in [host.play_a_round, *[host.slip] * host.chance.choice([0, 0, 1, 2])]:
                with suppress(Refusal, SessionError):
                    act()
        surviving = {game for path in session.parent.rglob("*.json") for game in games_in(path)}
        assert {game for game in earlier - surviving if game[1] not in host.erased} == set()
        earlier |= games_in(session) if session.exists() else set()
    assert len(earlier) > 10
