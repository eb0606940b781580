"""A document of format version 1, as one of version 2.

It checks what would change its meaning in the repacking. The rest is checked as in any version 2.
"""

from collections import defaultdict

from wordle_cli.domain.names import name_key
from wordle_cli.storage.checks import Document, fields, only, require


def upgrade(document: Document) -> Document:
    format, _, players, edits, used, rounds, games = fields(
        document,
        "the session",
        format=str,
        version=int,
        players=list,
        dictionary=list,
        used_answers=list,
        rounds=list,
        daily=list,
    )
    require(only(str, players), "a player's name is not text")
    return {
        "format": format,
        "version": 2,
        "players": players,
        "left": [],
        "dictionary": _by_length(edits),
        "used_answers": used,
        "rounds": [_round(record, f"round {n}") for n, record in enumerate(rounds, 1)],
        "keys": {},
        "solo": _by_player(games),
    }


def _by_length(edits: list[object]) -> Document:
    logs = defaultdict(list)
    for number, edit in enumerate(edits, 1):
        where = f"dictionary edit {number}"
        *_, words = fields(
            edit, where, round=int, action=str, difficulty=(int, type(None)), words=str
        )
        logs["5" if words == "*" else str(len(words.partition(" ")[0]))].append(edit)
    return dict(logs)


def _round(record: object, where: str) -> Document:
    day, answer, attempts, hard, any_word, is_open, boards = fields(
        record,
        where,
        date=str,
        answer=str,
        attempts=int,
        hard=bool,
        any_word=bool,
        open=bool,
        boards=list,
    )
    require(only(str, boards) and "," not in "".join(boards), f"{where} has an impossible board")
    return {
        "date": day,
        "answer": answer,
        "attempts": attempts,
        "hard": "strict" if hard else None,
        "any_word": any_word,
        "phase": "open" if is_open else "closed",
        "boards": ",".join(boards),
    }


def _by_player(games: list[object]) -> Document:
    names: dict[str, str] = {}
    lines = defaultdict(list)
    for number, game in enumerate(games, 1):
        where = f"daily game {number}"
        player, day, answer, hard, archive, guesses = fields(
            game, where, player=str, date=str, answer=str, hard=bool, archive=bool, guesses=str
        )
        require(" " not in day + answer, f"{where} has a bad date or answer")
        marks = "archive " * archive + "strict " * hard
        lines[names.setdefault(name_key(player), player)].append(
            f"{day} {marks}{answer}: {guesses}"
        )
    return {name: {"daily": daily, "practice": []} for name, daily in lines.items()}
