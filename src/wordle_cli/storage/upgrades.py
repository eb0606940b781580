"""The steps from each released version of the format to the next.

Each checks only what it could misread. The rest is checked when its result is loaded.
"""

from collections import defaultdict
from itertools import compress

from wordle_cli.domain.names import caseless
from wordle_cli.storage.checks import NULL, Damaged, Document, Record, only, require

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


def _version_4_to_5(document: Document) -> Document:
    """It did not say when a player joined or left, so their first and last games stand for that."""
    old = dict(document)
    left, players, rounds = old.pop("left", None), old.get("players"), old.get("rounds")
    if not (isinstance(left, list) and isinstance(players, list) and isinstance(rounds, list)):
        raise Damaged("the session must have the lists players, left and rounds")
    named = {player for player, name in enumerate(players) if name is not None}
    require(only(int, left) and named >= set(left), "a player who left has no name")
    played: list[list[int]] = [[] for _ in players]
    for number, round in enumerate(rounds, 1):
        if isinstance(round, dict) and round.get("phase") != "cancelled":
            for numbers in compress(played, str(round.get("boards", "")).split(",")):
                numbers.append(number)
    memberships: list[list[int]] = [[] for _ in players]
    for player in named:
        numbers = played[player]
        memberships[player] = numbers[:1] or [len(rounds) + 1]
        if player in left:
            memberships[player].append(numbers[-1] + 1 if numbers else len(rounds) + 1)
    # If the league is played over SSH, anyone who left may have lost a key.
    uninvited = {"uninvited": sorted(set(left))} if left and old.get("ssh_keys") else {}
    return old | uninvited | {"version": 5, "memberships": memberships}


UPGRADES = {
    1: _version_1_to_2,
    2: _only_optional_keys_added,
    3: _only_optional_keys_added,
    4: _version_4_to_5,
}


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
