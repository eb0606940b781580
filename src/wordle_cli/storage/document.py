"""Converting the state to a JSON document and back, from any released version of the format.

docs/internals/session-format.md describes the format.
"""

import json
from collections import defaultdict
from contextlib import nullcontext

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.names import caseless
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.history import SoloState
from wordle_cli.storage.checks import NULL, Damaged, Document, Guard, Record, only, require
from wordle_cli.storage.league_records import LEAGUE_KEYS, LeagueReader, pack_league
from wordle_cli.storage.solo_records import SOLO_KEYS, pack_histories, unpack_histories

FORMAT = "wordle-cli"
VERSION = 5
_SESSION = Record(format=str, version=int, **LEAGUE_KEYS, **SOLO_KEYS)


class NotASession(Exception):
    """The document is some other program's."""


class TooNew(Exception):
    """The document is from a later release. The argument is its version."""


def to_document(state: SessionState) -> Document:
    league, solo = pack_league(state.league), pack_histories(state.solo)
    return _SESSION.write(format=FORMAT, version=VERSION, **league, **solo)


def to_bytes(document: Document) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode() + b"\n"


def up_to_date(parsed: object) -> Document:
    """Return the document in this release's format. Raises NotASession, TooNew or Damaged."""
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise NotASession
    version = parsed.get("version")
    if type(version) is not int or version < 1:
        raise Damaged("it has no valid version")
    if version > VERSION:
        raise TooNew(version)
    document: Document = parsed
    for old_version in range(version, VERSION):
        document = _UPGRADES[old_version](document)
    return document


def from_document(document: Document, lexicon: Lexicon, guard: Guard = nullcontext) -> SessionState:
    """Load the state. Damage raises Damaged: now, or inside `guard` when that part is first used.

    Changing the state never changes the document.
    """
    document = _SESSION.read(document, "the session")
    league = LeagueReader(document, guard).league(lexicon)
    return SessionState(league, SoloState(unpack_histories(document, guard), lexicon, league))


# Upgrades. Each checks only what it could misread. The rest is checked when its result is loaded.

_SESSION_1 = Record(
    format=str,
    version=int,
    players=list,
    dictionary=list,
    used_answers=list,
    rounds=list,
    daily=list,
)
_EDIT_1 = Record(round=int, action=str, difficulty=(int, NULL), words=str)
_ROUND_1 = Record(
    date=str, answer=str, attempts=int, hard=bool, any_word=bool, open=bool, boards=list
)
_DAILY_1 = Record(player=str, date=str, answer=str, hard=bool, archive=bool, guesses=str)


def _version_1_to_2(document: Document) -> Document:
    old = _SESSION_1.read(document, "the session")
    require(only(str, old["players"]), "a player's name is not text")
    return {
        "format": old["format"],
        "version": 2,
        "players": old["players"],
        "left": [],
        "dictionary": _edits_by_length(old["dictionary"]),
        "used_answers": old["used_answers"],
        "rounds": [_round(record, f"round {n}") for n, record in enumerate(old["rounds"], 1)],
        "keys": {},
        "solo": _games_by_player(old["daily"]),
    }


def _only_optional_keys_added(document: Document) -> Document:
    """The default of each new key means what the earlier version meant."""
    return document | {"version": document["version"] + 1}


_UPGRADES = {1: _version_1_to_2, **dict.fromkeys([2, 3, 4], _only_optional_keys_added)}


def _edits_by_length(edits: list[object]) -> Document:
    logs = defaultdict(list)
    for number, edit in enumerate(edits, 1):
        words = _EDIT_1.read(edit, f"dictionary edit {number}")["words"]
        logs["5" if words == "*" else str(len(words.partition(" ")[0]))].append(edit)
    return dict(logs)


def _round(record: object, where: str) -> Document:
    old = _ROUND_1.read(record, where)
    boards = old["boards"]
    require(only(str, boards) and "," not in "".join(boards), f"{where} has an impossible board")
    return {
        "date": old["date"],
        "answer": old["answer"],
        "attempts": old["attempts"],
        "hard": "strict" if old["hard"] else None,
        "any_word": old["any_word"],
        "phase": "open" if old["open"] else "closed",
        "boards": ",".join(boards),
    }


def _games_by_player(games: list[object]) -> Document:
    names: dict[str, str] = {}
    lines = defaultdict(list)
    for number, game in enumerate(games, 1):
        where = f"daily game {number}"
        old = _DAILY_1.read(game, where)
        require(" " not in old["date"] + old["answer"], f"{where} has a bad date or answer")
        marks = "archive " * old["archive"] + "strict " * old["hard"]
        name = names.setdefault(caseless(old["player"]), old["player"])
        lines[name].append(f"{old['date']} {marks}{old['answer']}: {old['guesses']}")
    return {name: {"daily": daily, "practice": []} for name, daily in lines.items()}
