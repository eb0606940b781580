"""The diaries' part of a document, to and fro. A game is one line: MARKS ANSWER: GUESSES."""

from collections import Counter
from collections.abc import Iterable

from wordle_cli.domain.board import Board, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.names import name_key
from wordle_cli.domain.ports import BUILTIN_LENGTHS, CLASSIC_LENGTH
from wordle_cli.domain.solo.diaries import FIRST_DAY, DailyEntry, Deal, Diaries, Diary
from wordle_cli.domain.words import is_word
from wordle_cli.storage import checks
from wordle_cli.storage.checks import Damaged, Document, Guard, fields, require
from wordle_cli.storage.packed import Packed, records_of

SOLO_KEYS = {"solo": dict}
_ARCHIVE, _GIVEN_UP = "archive", "given-up"
_RULES = {rule.value: rule for rule in HardRule}


def pack_diaries(diaries: Diaries) -> Document:
    return {"solo": records_of(diaries.by_name, _pack_diary)}


def _pack_diary(diary: Diary) -> Document:
    daily = [
        f"{day} {_line(board, _ARCHIVE if archive else None)}"
        for day, (board, archive) in diary.daily.items()
    ]
    practice = [_line(it, _GIVEN_UP if it.closed else None) for it in diary.practice.values()]
    return {"daily": daily, "practice": practice}


def _line(board: Board, mark: str | None) -> str:
    heading = " ".join(filter(None, (mark, board.puzzle.hard, board.puzzle.answer)))
    return f"{heading}: {' '.join(board.guesses)}"


def unpack_diaries(document: Document, guard: Guard) -> Diaries:
    records = {checks.name(name): games for name, games in document["solo"].items()}
    require(
        len(set(map(name_key, records))) == len(document["solo"]),
        "a player has two sets of solo games",
    )
    return Diaries(Packed(records, _diary, guard))


def _diary(name: str, record: object) -> Diary:
    daily, practice = fields(record, f"the games of {name}", daily=list, practice=list)
    require(checks.only(str, daily + practice), f"a game of {name} is not text")
    diary = Diary(name, {}, dict(_practice(practice, f"a practice game of {name}")))
    where = f"a daily game of {name}"
    for line in daily:
        date, _, rest = line.partition(" ")
        day, (board, archive) = checks.day(date, where), _board(rest, _ARCHIVE, where)
        require(day >= FIRST_DAY, f"{where} is from before the first puzzle")
        require(len(board.puzzle.answer) == CLASSIC_LENGTH, f"{where} has a bad answer")
        require(day not in diary.daily, f"{name} has two daily games on one date")
        diary.daily[day] = DailyEntry(board, archive)
    return diary


def _practice(lines: Iterable[str], where: str) -> Iterable[tuple[Deal, Board]]:
    had: Counter[str] = Counter()
    for line in lines:
        board, given_up = _board(line, _GIVEN_UP, where)
        answer = board.puzzle.answer
        if len(answer) not in BUILTIN_LENGTHS:
            raise Damaged(f"{where} has a bad answer")
        yield Deal(answer, had[answer]), board._replace(closed=True) if given_up else board
        had[answer] += 1


def _board(line: str, mark: str, where: str) -> tuple[Board, bool]:
    """The board, and whether the line starts with `mark`."""
    heading, _, guesses = line.removeprefix(f"{mark} ").partition(": ")
    rule, _, answer = heading.rpartition(" ")
    if not is_word(answer) or (rule and rule not in _RULES):
        raise Damaged(f"{where} has a bad answer or mark")
    board = Puzzle(answer, hard=_RULES.get(rule)).board(guesses.split(" "))
    if not checks.are_boards([board.guesses], board.puzzle):
        raise Damaged(f"{where} has an impossible board")
    return board, line.startswith(f"{mark} ")
