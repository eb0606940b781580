"""Upgrades from each released version of the session format to the next.

An upgrade checks only what it could misread. The rest is checked when the result is loaded.
"""

from collections import defaultdict

from wordle_cli.domain.names import name_key
from wordle_cli.storage.checks import NULL, Document, Record, only, require

# The records of version 1.
_SESSION = Record(
    format=str,
    version=int,
    players=list,
    dictionary=list,
    used_answers=list,
    rounds=list,
    daily=list,
)
_EDIT = Record(round=int, action=str, difficulty=(int, NULL), words=str)
_ROUND = Record(
    date=str, answer=str, attempts=int, hard=bool, any_word=bool, open=bool, boards=list
)
_DAILY = Record(player=str, date=str, answer=str, hard=bool, archive=bool, guesses=str)


def version_1_to_2(document: Document) -> Document:
    old = _SESSION.read(document, "the session")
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


def version_2_to_3(document: Document) -> Document:
    """Every key that version 3 adds is optional, and its default means what version 2 meant."""
    return document | {"version": 3}


def _edits_by_length(edits: list[object]) -> Document:
    logs = defaultdict(list)
    for number, edit in enumerate(edits, 1):
        words = _EDIT.read(edit, f"dictionary edit {number}")["words"]
        logs["5" if words == "*" else str(len(words.partition(" ")[0]))].append(edit)
    return dict(logs)


def _round(record: object, where: str) -> Document:
    old = _ROUND.read(record, where)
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
        old = _DAILY.read(game, where)
        require(" " not in old["date"] + old["answer"], f"{where} has a bad date or answer")
        marks = "archive " * old["archive"] + "strict " * old["hard"]
        name = names.setdefault(name_key(old["player"]), old["player"])
        lines[name].append(f"{old['date']} {marks}{old['answer']}: {old['guesses']}")
    return {name: {"daily": daily, "practice": []} for name, daily in lines.items()}
