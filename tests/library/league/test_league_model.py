"""Random histories of a league, against a model made of plain lists."""

import json
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, time
from operator import methodcaller

import time_machine
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from strategies import LEXICON, day

from wordle_cli import League
from wordle_cli.domain.session_state import SessionState
from wordle_cli.errors import Refusal
from wordle_cli.library.session import MemorySession
from wordle_cli.storage.document import from_document, to_document

ANSWER, ATTEMPTS = "OX", 2
NAMES = st.sampled_from(["Ann", "Bob", "Cy"])
NUMBERS = st.integers(1, 4)
KEYS = st.sampled_from([None, None, "a", "b"])
HOST = None


@dataclass
class Round:
    day: int
    phase: str = "open"
    boards: dict = field(default_factory=dict)


def finished(guesses):
    return ANSWER in guesses or len(guesses) == ATTEMPTS


class Model:
    """Each method returns the code of its refusal, "repeat", or None."""

    def __init__(self):
        self.playing = {}  # Whether each known name is in the league, or has left.
        self.rounds = {}
        self.keys = {}

    def counted(self):
        return {n: round for n, round in self.rounds.items() if round.phase != "cancelled"}

    def open_number(self):
        return next((n for n, round in self.rounds.items() if round.phase == "open"), None)

    def register(self, name):
        if self.playing.get(name):
            return "already_registered"
        self.playing[name] = True
        return None

    def start(self, today, key, once_a_day):
        started_today = any(round.day == today for round in self.counted().values())
        if (HOST, key) in self.keys or (once_a_day and started_today):
            return "repeat"
        self.end()
        self.rounds[len(self.rounds) + 1] = Round(today)
        if key:
            self.keys[HOST, key] = {ANSWER}
        return None

    def end(self, number=None):
        if number is not None and number != self.open_number():
            return "repeat" if number in self.rounds else "unknown_round"
        if not self.open_number():
            return "no_round"
        self.rounds[self.open_number()].phase = "closed"
        return None

    def guess(self, name, word, number, key):
        if (name, key) in self.keys:
            return "repeat" if word in self.keys[name, key] else "key_reused"
        if not self.open_number() or number not in (None, self.open_number()):
            return "no_round"
        if not self.playing.get(name):
            return "unknown_player"
        boards = self.rounds[self.open_number()].boards
        if finished(guesses := boards.get(name, [])):
            return "already_played" if ANSWER in guesses else "out_of_chances"
        boards[name] = [*guesses, word]
        if key:
            self.keys[name, key] = {word}
        return None

    def cancel(self, number):
        round = self.rounds.get(number or len(self.rounds))
        if round is None:
            return "unknown_round"
        was, round.phase = round.phase, "cancelled"
        return "repeat" if was == "cancelled" else None

    def restore(self, number):
        if number not in self.rounds:
            return "unknown_round"
        if number in self.counted():
            return "not_cancelled"
        if (self.open_number() or number) < number:
            return "round_still_open"
        self.rounds[number].phase = "closed"
        return None

    def reopen(self):
        if not self.counted():
            return "no_round"
        if self.open_number():
            return "already_open"
        self.rounds[max(self.counted())].phase = "open"
        return None

    def remove(self, name, erase):
        if name not in self.playing or not (erase or self.playing[name]):
            return "unknown_player"
        self.playing[name] = False
        if erase or not any(name in round.boards for round in self.rounds.values()):
            self._move(name, None)
        return None

    def rename(self, old, new):
        if old not in self.playing:
            return "unknown_player"
        if new != old:
            if new in self.playing:
                return "already_registered"
            self._move(old, new)
        return None

    def merge(self, old, new):
        if old not in self.playing or new not in self.playing:
            return "unknown_player"
        return "same_player" if old == new else self._move(old, new)

    def _move(self, old, new):
        """To nobody, if `new` is None."""
        was_playing = self.playing.pop(old)
        words = {key: self.keys.pop((name, key)) for name, key in list(self.keys) if name == old}
        boards = [
            (it.boards, it.boards.pop(old)) for it in self.rounds.values() if old in it.boards
        ]
        if new is not None:
            self.playing[new] = self.playing.get(new) or was_playing
            for key in words:
                self.keys[new, key] = self.keys.get((new, key), set()) | words[key]
            for others, board in boards:
                if new not in others or (finished(board) and not finished(others[new])):
                    others[new] = board


class JsonSession(MemorySession):
    """Loads and saves JSON for each change, and saves even after a refusal, to expose any edit."""

    def __init__(self):
        super().__init__()
        self._save(SessionState.empty(LEXICON))

    @contextmanager
    def transaction(self):
        try:
            yield self
        finally:
            self._save(self.state)

    def _save(self, state):
        self.saved = json.dumps(to_document(state))
        self.state = from_document(json.loads(self.saved), LEXICON)


class LeagueMachine(RuleBasedStateMachine):
    """Drives the library's League, which the commands use too."""

    def __init__(self):
        super().__init__()
        self.session = JsonSession()
        self.league = League.in_session(self.session)
        self.league.add_word(ANSWER, ATTEMPTS)
        self.model = Model()
        self.today = 1

    def do(self, expected, action, may_drop_boards=False):
        before, boards = self.session.saved, self.count_boards()
        try:
            reply = "repeat" if getattr(action(self.league), "repeat", False) else None
        except Refusal as refusal:
            reply = refusal.code
        assert reply == expected
        assert reply is None or self.session.saved == before
        assert may_drop_boards or self.count_boards() >= boards

    def count_boards(self):
        return sum(len(round.guesses) for round in self.session.read().league.rounds)

    @initialize(kick_off=st.booleans())
    def begin(self, kick_off):
        if kick_off:  # Or most histories would be refusals alone.
            self.register("Ann")
            self.register("Bob")
            self.start(0, None, False)

    @rule(name=NAMES)
    def register(self, name):
        self.do(self.model.register(name), lambda it: it.register(name))

    @rule(days_later=st.integers(-1, 1), key=KEYS, once=st.booleans())
    def start(self, days_later, key, once):
        self.today += days_later  # A clock can be set back.
        with time_machine.travel(datetime.combine(day(self.today), time(12)).timestamp()):
            self.do(
                self.model.start(self.today, key, once),
                lambda it: it.start(any_word=True, key=key, once_a_day=once),
            )

    @rule(number=st.none() | NUMBERS)
    def end(self, number):
        self.do(self.model.end(number), lambda it: it.end(round=number))

    @rule(
        guesses=st.lists(st.tuples(NAMES, st.sampled_from(["AX", ANSWER]), KEYS), max_size=4),
        number=st.none() | NUMBERS,
    )
    def guess(self, guesses, number):
        for name, word, key in guesses:
            guess = methodcaller("guess", name, word, round=number, key=key)
            self.do(self.model.guess(name, word, number, key), guess)

    @rule(number=st.none() | NUMBERS)
    def cancel(self, number):
        self.do(self.model.cancel(number), lambda it: it.cancel_round(number))

    @rule(number=NUMBERS)
    def restore(self, number):
        self.do(self.model.restore(number), lambda it: it.cancel_round(number, undo=True))

    @rule()
    def reopen(self):
        self.do(self.model.reopen(), lambda it: it.reopen_round())

    @rule(name=NAMES, erase=st.booleans())
    def remove(self, name, erase):
        self.do(
            self.model.remove(name, erase), lambda it: it.remove_player(name, erase=erase), erase
        )

    @rule(old=NAMES, new=NAMES)
    def rename(self, old, new):
        self.do(self.model.rename(old, new), lambda it: it.rename_player(old, new))

    @rule(old=NAMES, new=NAMES)
    def merge(self, old, new):
        self.do(self.model.merge(old, new), lambda it: it.rename_player(old, new, merge=True), True)

    @invariant()
    def the_league_is_as_the_model(self):
        league, model, counted = self.league, self.model, self.model.counted()
        status = league.status()
        assert (status.round and status.round.number) == max(counted, default=None)
        assert [row.player for row in status.players] == sorted(
            filter(model.playing.get, model.playing)
        )
        closed = [number for number in counted if number != model.open_number()]
        history = league.history()
        assert [result.round.number for result in history] == closed
        assert {it.round.number for it in history.cancelled} == model.rounds.keys() - counted

        scores = {row.player: row.score for row in league.scorecard(all_time=True)}
        for name in ("Ann", "Bob", "Cy"):
            assert (name in self.session.saved) == (name in model.playing)
        for name in model.playing:
            for number, round in model.rounds.items():
                rows = league.board(name, round=number).rows
                assert [row.word for row in rows] == round.boards.get(name, [])
            boards = {n: it.boards[name] for n, it in counted.items() if name in it.boards}
            wins = [board for board in boards.values() if ANSWER in board]
            assert scores.get(name, 0) == sum(ATTEMPTS / len(board) for board in wins)
            played = sum(finished(board) or n in closed for n, board in boards.items())
            stats = league.stats(name)
            assert (stats.played, stats.won) == (played, len(wins))


TestLeague = LeagueMachine.TestCase
TestLeague.settings = settings(max_examples=150, stateful_step_count=25)
