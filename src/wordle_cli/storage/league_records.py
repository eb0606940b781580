"""Converting the league to and from its part of the session's JSON document."""

import re
from collections.abc import Mapping
from itertools import groupby

from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.draw import Deck
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Lexicon
from wordle_cli.domain.league.dictionary import Dictionary
from wordle_cli.domain.league.edits import Builtin, Edit, EditAction
from wordle_cli.domain.league.idempotency import HOST, IdempotencyKeys, KeyedRequest
from wordle_cli.domain.league.roster import PlayerId, Roster
from wordle_cli.domain.league.round import Round, RoundPhase, Rounds
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.names import name_key
from wordle_cli.domain.vocabulary import DIFFICULTIES
from wordle_cli.storage import checks
from wordle_cli.storage.checks import Damaged, Document, Guard, fields, require
from wordle_cli.storage.packed import Packed, records_of

LEAGUE_KEYS = {
    "players": list,
    "left": list,
    "dictionary": dict,
    "used_answers": list,
    "rounds": list,
    "keys": dict,
}
_BUILTIN = "*"
_LENGTHS = {str(length): length for length in range(1, MAX_LETTERS + 1)}
_REQUEST = r"(-?[0-9]{1,9}) ([0-9]{1,9}) (\S+)"


def pack_league(league: LeagueState) -> Document:
    logs = records_of(league.dictionary.logs, _pack_log)
    return {
        "players": _by_player_id(league.roster.names),
        "left": sorted(league.roster.left),
        "dictionary": {str(length): logs[length] for length in sorted(logs)},
        "used_answers": sorted(league.deck.used),
        "rounds": list(records_of(league.rounds.by_number, _pack_round).values()),
        "keys": records_of(league.keys.by_key, _pack_requests),
    }


def _by_player_id(values: Mapping[PlayerId, str]) -> list[str | None]:
    return [values.get(player) for player in range(max(values, default=-1) + 1)]


def _pack_log(log: list[Edit]) -> list[Document]:
    """Neighbouring edits that do the same thing become one record, which loads faster."""
    records: list[Document] = []
    for _, alike in groupby(log, _what_it_does):
        edits = list(alike)
        words = (_BUILTIN if it.words is Builtin.WORDS else " ".join(it.words) for it in edits)
        first = edits[0]
        records.append(
            {
                "round": first.round,
                "action": first.action.value,
                "difficulty": first.difficulty,
                "words": " ".join(words),
            }
        )
    return records


def _what_it_does(edit: Edit) -> object:
    """Return a value that is equal for two edits only if their words can be joined."""
    if edit.words is Builtin.WORDS or edit.action is EditAction.KEEP_ONLY:
        return object()
    return edit.round, edit.action, edit.difficulty


def _pack_round(round: Round) -> Document:
    boards = _by_player_id({player: " ".join(guesses) for player, guesses in round.guesses.items()})
    return {
        "date": round.day.isoformat(),
        "answer": round.puzzle.answer,
        "attempts": round.puzzle.attempts,
        "hard": round.puzzle.hard and round.puzzle.hard.value,
        "any_word": round.puzzle.any_word,
        "phase": round.phase.value,
        "boards": ",".join(board or "" for board in boards),
    }


def _pack_requests(requests: list[KeyedRequest]) -> str:
    return ",".join(f"{it.sender} {it.round} {it.word}" for it in requests)


class LeagueReader:
    """Makes a league from a document. Each part is unpacked and checked when it is first used."""

    def __init__(self, document: Document, guard: Guard) -> None:
        self._document = document
        self._guard = guard
        self._rounds = document["rounds"]
        players = enumerate(document["players"])
        self._names = {player: checks.name(name) for player, name in players if name is not None}

    def league(self, lexicon: Lexicon) -> LeagueState:
        left, logs, used = (self._document[key] for key in ("left", "dictionary", "used_answers"))
        keys = set(map(name_key, self._names.values()))
        require(len(keys) == len(self._names), "a player is registered twice")
        require(
            checks.only(int, left) and self._names.keys() >= {*left},
            "a player who left has no name",
        )
        require(logs.keys() <= _LENGTHS.keys(), "the dictionary has a bad length of word")
        require(
            checks.only(str, used) and all(map(ENGLISH.is_word, used)),
            "a used answer is not a word",
        )
        by_length = {_LENGTHS[length]: log for length, log in logs.items()}
        return LeagueState(
            Roster(self._names, left),
            Dictionary(lexicon, Packed(by_length, self._log, self._guard)),
            Deck(used),
            Rounds(Packed(dict(enumerate(self._rounds, 1)), self._round, self._guard)),
            IdempotencyKeys(Packed(self._document["keys"], self._requests, self._guard)),
        )

    def _log(self, length: int, records: object) -> list[Edit]:
        where = f"the dictionary of {length}-letter words"
        if not isinstance(records, list):
            raise Damaged(f"{where} has the wrong type")
        log = [_edit(it, length, f"edit {n} in {where}") for n, it in enumerate(records, 1)]
        stamps = [1, *(edit.round for edit in log), len(self._rounds) + 1]
        require(stamps == sorted(stamps), f"{where} has edits out of order")
        return log

    def _round(self, number: int, record: object) -> Round:
        where = f"round {number}"
        day, answer, attempts, hard, any_word, phase, boards = fields(
            record,
            where,
            date=str,
            answer=str,
            attempts=int,
            hard=(str, type(None)),
            any_word=bool,
            phase=str,
            boards=str,
        )
        require(ENGLISH.is_word(answer), f"{where} has a bad answer")
        require(attempts in DIFFICULTIES, f"{where} has a bad number of attempts")
        if hard is not None:
            hard = checks.choice(HardRule, hard, f"{where} has an unknown hard mode")
        phase = checks.choice(RoundPhase, phase, f"{where} has an unknown phase")
        if phase is RoundPhase.OPEN:
            require(
                all(map(_is_cancelled, self._rounds[number:])), f"the old {where} is still open"
            )

        puzzle = Puzzle(answer, attempts, hard, any_word)
        guesses = {
            player: tuple(it.split(" ")) for player, it in enumerate(boards.split(",")) if it
        }
        require(guesses.keys() <= self._names.keys(), f"{where} has a board with no player")
        require(checks.are_boards(guesses.values(), puzzle), f"{where} has an impossible board")
        return Round(number, checks.day(day, where), puzzle, phase, guesses)

    def _requests(self, key: str, record: object) -> list[KeyedRequest]:
        cause = f"the key {key!r} has a bad entry"
        requests = []
        for text in str(record).split(","):
            if not (match := re.fullmatch(_REQUEST, text)):
                raise Damaged(cause)
            request = KeyedRequest(int(match[1]), int(match[2]), match[3])
            require(request.sender == HOST or request.sender in self._names, cause)
            require(
                1 <= request.round <= len(self._rounds) and ENGLISH.is_word(request.word), cause
            )
            requests.append(request)
        return requests


def _edit(record: object, length: int, where: str) -> Edit:
    round, action, difficulty, text = fields(
        record, where, round=int, action=str, difficulty=(int, type(None)), words=str
    )
    action = checks.choice(EditAction, action, f"{where} has an unknown action")
    require(difficulty is None or difficulty in DIFFICULTIES, f"{where} has a bad difficulty")
    if text == _BUILTIN and length in BUILTIN_LENGTHS:
        return Edit(round, action, Builtin.WORDS, difficulty)
    require(checks.are_words(words := tuple(text.split()), length), f"{where} has a bad word")
    return Edit(round, action, words, difficulty)


def _is_cancelled(record: object) -> bool:
    return isinstance(record, dict) and record.get("phase") == RoundPhase.CANCELLED
