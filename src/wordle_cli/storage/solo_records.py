"""Converting daily and practice games to and from their part of the session's JSON document.

Each game is one line of text: `MARKS ANSWER: GUESSES`.
"""

from collections import Counter
from collections.abc import Iterable

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import Board, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, CLASSIC_LENGTH
from wordle_cli.domain.names import name_key
from wordle_cli.domain.solo.history import (
    FIRST_DAY,
    PracticeId,
    SavedGame,
    SoloHistories,
    SoloHistory,
)
from wordle_cli.storage import checks
from wordle_cli.storage.checks import Damaged, Document, Guard, fields, require
from wordle_cli.storage.packed import Packed, records_of

SOLO_KEYS = {"solo": dict}
_ARCHIVE, _GIVEN_UP = "archive", "given-up"
_RULES = {rule.value: rule for rule in HardRule}


def pack_histories(histories: SoloHistories) -> Document:
    return {"solo": records_of(histories.by_name, _pack_history)}


def _pack_history(history: SoloHistory) -> Document:
    daily = [
        f"{day} {_line(game.board, _ARCHIVE if game.archive else None)}"
        for day, game in history.daily.items()
    ]
    practice = [
        _line(game.board, _GIVEN_UP if game.board.closed else None)
        for game in history.practice.values()
    ]
    return {"daily": daily, "practice": practice}


def _line(board: Board, mark: str | None) -> str:
    heading = " ".join(filter(None, (mark, board.puzzle.hard, board.puzzle.answer)))
    return f"{heading}: {' '.join(board.guesses)}"


def unpack_histories(document: Document, guard: Guard) -> SoloHistories:
    records = {checks.name(name): games for name, games in document["solo"].items()}
    require(
        len(set(map(name_key, records))) == len(document["solo"]),
        "a player has two sets of solo games",
    )
    return SoloHistories(Packed(records, _history, guard))


def _history(name: str, record: object) -> SoloHistory:
    daily, practice = fields(record, f"the games of {name}", daily=list, practice=list)
    require(checks.only(str, daily + practice), f"a game of {name} is not text")
    history = SoloHistory(name, {}, dict(_practice(practice, f"a practice game of {name}")))
    where = f"a daily game of {name}"
    for line in daily:
        date, _, rest = line.partition(" ")
        day, (board, archive) = checks.day(date, where), _board(rest, _ARCHIVE, where)
        require(day >= FIRST_DAY, f"{where} is from before the first puzzle")
        require(len(board.puzzle.answer) == CLASSIC_LENGTH, f"{where} has a bad answer")
        require(day not in history.daily, f"{name} has two daily games on one date")
        history.daily[day] = SavedGame(board, archive)
    return history


def _practice(lines: Iterable[str], where: str) -> Iterable[tuple[PracticeId, SavedGame]]:
    had: Counter[str] = Counter()
    for line in lines:
        board, given_up = _board(line, _GIVEN_UP, where)
        answer = board.puzzle.answer
        if len(answer) not in BUILTIN_LENGTHS:
            raise Damaged(f"{where} has a bad answer")
        yield PracticeId(answer, had[answer]), SavedGame(board.close() if given_up else board)
        had[answer] += 1


def _board(line: str, mark: str, where: str) -> tuple[Board, bool]:
    """The board, and whether the line starts with `mark`."""
    heading, _, guesses = line.removeprefix(f"{mark} ").partition(": ")
    rule, _, answer = heading.rpartition(" ")
    if not ENGLISH.is_word(answer) or (rule and rule not in _RULES):
        raise Damaged(f"{where} has a bad answer or mark")
    board = Puzzle(answer, hard=_RULES.get(rule)).board(tuple(guesses.split(" ")))
    if not checks.are_boards([board.guesses], board.puzzle):
        raise Damaged(f"{where} has an impossible board")
    return board, line.startswith(f"{mark} ")
