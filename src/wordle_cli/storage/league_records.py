"""Converting the league to and from its part of the session's JSON document."""

import re
from collections.abc import Collection, Iterable, Set
from functools import partial

from wordle_cli.domain.alphabet import ENGLISH, MAX_LETTERS, Alphabet
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.draw import Deck
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, Lexicon
from wordle_cli.domain.league.dictionary import Dictionary
from wordle_cli.domain.league.edits import BuiltinMarker, Edit, EditAction, combined
from wordle_cli.domain.league.idempotency import HOST, IdempotencyKeys, KeyedRequest
from wordle_cli.domain.league.membership import Membership
from wordle_cli.domain.league.roster import Roster
from wordle_cli.domain.league.round import Round, RoundPhase, Rounds
from wordle_cli.domain.league.seasons import Seasons
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.names import caseless
from wordle_cli.domain.vocabulary import DIFFICULTIES
from wordle_cli.storage import checks
from wordle_cli.storage.checks import NULL, Damaged, Document, Guard, OptionalKey, Record, require
from wordle_cli.storage.packed import Packed, records_of

LEAGUE_KEYS: dict[str, checks.KeyType] = {
    "players": list,
    "memberships": list,
    "ssh_keys": OptionalKey(dict, {}),
    "uninvited": OptionalKey(list, []),
    "language": OptionalKey(str, ENGLISH.code),
    "dictionary": dict,
    "meanings": OptionalKey(dict, {}),
    "spellings": OptionalKey(dict, {}),
    "used_answers": list,
    "rounds": list,
    "seasons": OptionalKey(list, []),
    "keys": dict,
}
_ROUND = Record(
    date=str,
    answer=str,
    attempts=int,
    hard=(str, NULL),
    any_word=bool,
    show_meaning=OptionalKey(bool, default=False),
    phase=str,
    boards=str,
)
_EDIT = Record(round=int, action=str, difficulty=(int, NULL), words=str)

_BUILTIN = "*"
_LENGTHS = {str(length): length for length in range(1, MAX_LETTERS + 1)}
_REQUEST = r"(-?[0-9]{1,9}) ([0-9]{1,9}) (\S+)"


def pack_league(league: LeagueState) -> Document:
    logs = records_of(league.dictionary.logs, pack_edits)
    roster, places = league.roster, range(league.roster.next_id)
    return {
        "players": [roster.names.get(player) for player in places],
        "memberships": [list(roster.memberships.get(it, Membership()).changes) for it in places],
        "ssh_keys": dict(sorted(roster.ssh_keys.items())),
        "uninvited": sorted(roster.uninvited),
        "language": league.dictionary.alphabet.code,
        "dictionary": {str(length): logs[length] for length in sorted(logs)},
        "meanings": records_of(league.dictionary.meanings, str),
        "spellings": records_of(league.dictionary.spellings, str),
        "used_answers": sorted(league.deck.used),
        "rounds": list(records_of(league.rounds.by_number, _pack_round).values()),
        "seasons": list(league.seasons.starts),
        "keys": records_of(league.keys.by_key, _pack_requests),
    }


def pack_edits(edits: Iterable[Edit]) -> list[Document]:
    return [
        _EDIT.write(
            round=edit.round,
            action=edit.action.value,
            difficulty=edit.difficulty,
            words=_BUILTIN if edit.words is BuiltinMarker.WORDS else " ".join(edit.words),
        )
        for edit in combined(edits)
    ]


def _pack_round(round: Round) -> Document:
    players = range(max(round.guesses, default=-1) + 1)
    return _ROUND.write(
        date=round.day.isoformat(),
        answer=round.puzzle.answer,
        attempts=round.puzzle.attempts,
        hard=round.puzzle.hard and round.puzzle.hard.value,
        any_word=round.puzzle.any_word,
        show_meaning=round.show_meaning,
        phase=round.phase.value,
        boards=",".join(" ".join(round.guesses.get(player, ())) for player in players),
    )


def _pack_requests(requests: list[KeyedRequest]) -> str:
    return ",".join(f"{it.sender} {it.round} {it.word}" for it in requests)


class LeagueReader:
    """Makes a league from a document. Each part is unpacked and checked when it is first used."""

    def __init__(self, document: Document, guard: Guard) -> None:
        self._document = document
        self._guard = guard
        self._rounds = document["rounds"]
        self._alphabet = checks.language(document["language"], "the league")
        players = enumerate(document["players"])
        self._names = {player: checks.name(name) for player, name in players if name is not None}

    def league(self, lexicon: Lexicon) -> LeagueState:
        used = self._document["used_answers"]
        are_words = checks.only(str, used) and all(map(self._alphabet.is_word, used))
        require(are_words, "a used answer is not a word")
        return LeagueState(
            self._roster(),
            self._dictionary(lexicon),
            Deck(used),
            Rounds(Packed(dict(enumerate(self._rounds, 1)), self._round, self._guard)),
            IdempotencyKeys(Packed(self._document["keys"], self._requests, self._guard)),
            self._seasons(),
        )

    def _roster(self) -> Roster:
        names, places = self._names, len(self._document["players"])
        require(
            len(set(map(caseless, names.values()))) == len(names), "a player is registered twice"
        )
        # A newcomer gets the next id, so this can't wait until those rounds are unpacked.
        for number, record in enumerate(self._rounds, 1):
            if _places_used(record) > places:
                raise Damaged(f"round {number} has a board with no player")
        changes = self._document["memberships"]
        are_valid = len(changes) == places and all(map(self._are_rounds_in_order, changes))
        require(are_valid, "a player's time in the league is impossible")
        memberships = {player: Membership(changes[player]) for player in names}
        members = {player for player, it in memberships.items() if it.is_current}
        ssh_keys, uninvited = self._document["ssh_keys"], self._document["uninvited"]
        require(_are_among(members, ssh_keys.values()), "an SSH key has no player")
        require(_are_among(names.keys(), uninvited), "an uninvited player has no name")
        return Roster(names, memberships, places, ssh_keys, uninvited)

    def _seasons(self) -> Seasons:
        starts = self._document["seasons"]
        are_valid = self._are_rounds_in_order(starts) and len({1, *starts}) > len(starts)
        require(are_valid, "a season starts at an impossible round")
        return Seasons(starts)

    def _are_rounds_in_order(self, numbers: object) -> bool:
        """The last may be the number of the next round."""
        if not (isinstance(numbers, list) and checks.only(int, numbers)):
            return False
        bounded = [1, *numbers, len(self._rounds) + 1]
        return bounded == sorted(bounded)

    def _dictionary(self, lexicon: Lexicon) -> Dictionary:
        logs = self._document["dictionary"]
        require(logs.keys() <= _LENGTHS.keys(), "the dictionary has a bad length of word")
        by_length = {_LENGTHS[length]: log for length, log in logs.items()}
        return Dictionary(
            lexicon,
            Packed(by_length, self._log, self._guard),
            Packed(self._document["meanings"], partial(_note, "meaning"), self._guard),
            Packed(self._document["spellings"], partial(_note, "spelling"), self._guard),
            self._alphabet,
        )

    def _log(self, length: int, records: object) -> list[Edit]:
        where = f"the dictionary of {length}-letter words"
        log = unpack_edits(records, length, self._alphabet, where)
        require(
            self._are_rounds_in_order([it.round for it in log]), f"{where} has edits out of order"
        )
        return log

    def _round(self, number: int, record: object) -> Round:
        where = f"round {number}"
        values = _ROUND.read(record, where)
        phase = checks.choice(RoundPhase, values["phase"], f"{where} has an unknown phase")
        if phase is RoundPhase.OPEN:
            is_current = all(map(_is_cancelled, self._rounds[number:]))
            require(is_current, f"the old {where} is still open")
        puzzle = self._puzzle(values, where)
        boards = enumerate(values["boards"].split(","))
        guesses = {player: tuple(board.split(" ")) for player, board in boards if board}
        require(guesses.keys() <= self._names.keys(), f"{where} has a board with no player")
        require(checks.are_boards(guesses.values(), puzzle), f"{where} has an impossible board")
        day = checks.day(values["date"], where)
        return Round(number, day, puzzle, phase, guesses, show_meaning=values["show_meaning"])

    def _puzzle(self, values: Document, where: str) -> Puzzle:
        require(self._alphabet.is_word(values["answer"]), f"{where} has a bad answer")
        require(values["attempts"] in DIFFICULTIES, f"{where} has a bad number of attempts")
        hard = values["hard"]
        if hard is not None:
            hard = checks.choice(HardRule, hard, f"{where} has an unknown hard mode")
        return Puzzle(
            values["answer"], values["attempts"], hard, values["any_word"], self._alphabet
        )

    def _requests(self, key: str, record: object) -> list[KeyedRequest]:
        problem = f"the key {key!r} has a bad entry"
        requests = []
        for text in str(record).split(","):
            if not (match := re.fullmatch(_REQUEST, text)):
                raise Damaged(problem)
            request = KeyedRequest(int(match[1]), int(match[2]), match[3])
            require(request.sender == HOST or request.sender in self._names, problem)
            require(1 <= request.round <= len(self._rounds), problem)
            require(self._alphabet.is_word(request.word), problem)
            requests.append(request)
        return requests


def unpack_edits(records: object, length: int, alphabet: Alphabet, where: str) -> list[Edit]:
    if not isinstance(records, list):
        raise Damaged(f"{where} has the wrong type")
    return [_edit(it, length, alphabet, f"edit {n} in {where}") for n, it in enumerate(records, 1)]


def _edit(record: object, length: int, alphabet: Alphabet, where: str) -> Edit:
    values = _EDIT.read(record, where)
    action = checks.choice(EditAction, values["action"], f"{where} has an unknown action")
    difficulty = values["difficulty"]
    require(difficulty is None or difficulty in DIFFICULTIES, f"{where} has a bad difficulty")
    if values["words"] == _BUILTIN and length in BUILTIN_LENGTHS and alphabet is ENGLISH:
        return Edit(values["round"], action, BuiltinMarker.WORDS, difficulty)
    words = tuple(values["words"].split())
    require(checks.are_words(words, length, alphabet), f"{where} has a bad word")
    return Edit(values["round"], action, words, difficulty)


def _note(kind: str, word: str, record: object) -> str:
    return checks.note(record, f"the word {word!r}", kind)


def _are_among(players: Set[int], ids: Collection[object]) -> bool:
    return checks.only(int, ids) and players >= set(ids)


def _places_used(record: object) -> int:
    """Count a round's boards, empty ones included, without unpacking them."""
    boards = record.get("boards") if isinstance(record, dict) else None
    text = boards.rstrip(",") if isinstance(boards, str) else ""
    return text.count(",") + 1 if text else 0


def _is_cancelled(record: object) -> bool:
    return isinstance(record, dict) and record.get("phase") == RoundPhase.CANCELLED
