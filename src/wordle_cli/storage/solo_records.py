"""Converting solo games to and from their part of the session's JSON document.

Most games are one line of text, `MARKS ANSWER: GUESSES`, which loads quickly. A game with anything
more, such as nudges, is an object that has that line under "game".
"""

from collections import Counter
from collections.abc import Iterable, MutableMapping, Sequence
from datetime import date
from typing import Any

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Board, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS, CLASSIC_LENGTH
from wordle_cli.domain.league.edits import Edit
from wordle_cli.domain.names import caseless
from wordle_cli.domain.reports import Gloss, Nudge
from wordle_cli.domain.series import Series
from wordle_cli.domain.solo.history import PracticeId, SavedGame, SoloHistory, SoloKind, SoloState
from wordle_cli.domain.statistics import ImportedStats, contradiction_in
from wordle_cli.domain.vocabulary import DIFFICULTIES
from wordle_cli.storage import checks
from wordle_cli.storage.checks import Damaged, Document, Guard, OptionalKey, Record, require
from wordle_cli.storage.league_records import pack_edits, unpack_edits
from wordle_cli.storage.packed import Packed, records_of

SOLO_KEYS = {"solo": dict}

_HISTORY = Record(
    daily=list,
    practice=list,
    times=OptionalKey(list, []),
    word_lists=OptionalKey(list, []),  # Games that were played with the same words share one.
    imported=OptionalKey(dict),
    imported_times=OptionalKey(dict),
)
_GAME = Record(
    game=str,
    nudges=OptionalKey(list, []),
    word_list=OptionalKey(int),
    language=OptionalKey(str, ENGLISH.code),
    attempts=OptionalKey(int, CLASSIC_ATTEMPTS),
    any_word=OptionalKey(bool, default=False),
    meaning=OptionalKey(str),
    spelling=OptionalKey(str),
    meaning_shown_after=OptionalKey(int),
)
_NUDGE = Record(
    after=int,
    words_left=int,
    letter=OptionalKey(str),
    place=OptionalKey(int),
    meaning=OptionalKey(str),
)
_IMPORTED = Record(played=int, wins=list, streak=int, max_streak=int, before=str)

_IMPORTED_KEYS = {SoloKind.DAILY: "imported", SoloKind.TIMES: "imported_times"}
_ARCHIVE, _GIVEN_UP = "archive", "given-up"
_RULES = {rule.value: rule for rule in HardRule}


def pack_histories(histories: SoloState) -> Document:
    return {"solo": records_of(histories.by_name, _pack_history)}


def _pack_history(history: SoloHistory) -> Document:
    word_lists: list[tuple[Edit, ...]] = []
    return _HISTORY.write(
        **{
            kind.value: [_pack_game(game, key, word_lists) for key, game in games.items()]
            for kind, games in history.by_kind.items()
        },
        word_lists=[pack_edits(edits) for edits in word_lists],
        **{_IMPORTED_KEYS[kind]: _pack_imported(it) for kind, it in history.imported.items()},
    )


def _pack_imported(imported: ImportedStats) -> Document:
    converted = {"wins": list(imported.wins), "before": imported.before.isoformat()}
    return _IMPORTED.write(**(imported._asdict() | converted))


def _pack_game(
    game: SavedGame, key: date | PracticeId, word_lists: list[tuple[Edit, ...]]
) -> Document | str:
    """The game's own words are added to `word_lists`, unless they are there already."""
    board, puzzle = game.board, game.board.puzzle
    day = key if isinstance(key, date) else None
    mark = _ARCHIVE if game.archive else _GIVEN_UP if board.closed else None
    heading = " ".join(str(part) for part in (day, mark, puzzle.hard, puzzle.answer) if part)
    line = f"{heading}: {' '.join(board.guesses)}"
    if not game.nudges and game.own_words is None:
        return line
    if game.own_words is not None and game.own_words not in word_lists:
        word_lists.append(game.own_words)
    return _GAME.write(
        game=line,
        nudges=[_NUDGE.write(**nudge._asdict()) for nudge in game.nudges],
        word_list=None if game.own_words is None else word_lists.index(game.own_words),
        language=puzzle.alphabet.code,
        attempts=puzzle.attempts,
        any_word=puzzle.any_word,
        **game.gloss._asdict(),
        meaning_shown_after=game.meaning_shown_after,
    )


def unpack_histories(document: Document, guard: Guard) -> MutableMapping[str, SoloHistory]:
    records = {checks.name(name): games for name, games in document["solo"].items()}
    names = set(map(caseless, records))
    require(len(names) == len(document["solo"]), "a player has two sets of solo games")
    return Packed(records, _history, guard)


def _history(name: str, record: object) -> SoloHistory:
    values = _HISTORY.read(record, f"the games of {name}")
    history = SoloHistory(name, {kind: _games(name, kind, values) for kind in SoloKind})
    for kind, key in _IMPORTED_KEYS.items():
        if values[key] is not None:
            history.imported[kind] = _imported(values[key], f"the imported statistics of {name}")
    return history


def _games(name: str, kind: SoloKind, values: Document) -> dict[Any, SavedGame]:
    where, items = f"a {kind} game of {name}", values[kind]
    match kind:
        case SoloKind.DAILY:
            return _GameReader(where, _ARCHIVE).read_by_day(items, Series.DAILY)
        case SoloKind.TIMES:
            games = _GameReader(where).read_by_day(items, Series.TIMES)
            require(all(it.board.is_finished for it in games.values()), f"{where} is unfinished")
            return games
        case SoloKind.PRACTICE:
            return _by_id(map(_GameReader(where, _GIVEN_UP, values["word_lists"]).read, items))


def _by_id(games: Iterable[SavedGame]) -> dict[PracticeId, SavedGame]:
    by_id, had = {}, Counter[tuple[str, bool]]()
    for game in games:
        answer, own_words = game.board.puzzle.answer, game.own_words is not None
        by_id[PracticeId(answer, had[answer, own_words], own_words)] = game
        had[answer, own_words] += 1
    return by_id


def _imported(record: object, where: str) -> ImportedStats:
    values = _IMPORTED.read(record, where)
    require(checks.only(int, values["wins"]), f"{where} have a bad number of wins")
    values.update(wins=tuple(values["wins"]), before=checks.day(values["before"], where))
    imported = ImportedStats(**values)
    require(contradiction_in(imported) is None, f"{where} contradict each other")
    return imported


class _GameReader:
    """Reads and checks one player's games of one kind, which may start with the given mark."""

    def __init__(
        self, where: str, mark: str | None = None, word_lists: Sequence[object] = ()
    ) -> None:
        self._where = where
        self._mark = mark
        self._word_lists = word_lists
        self._unpacked: dict[tuple[int, int, str], tuple[Edit, ...]] = {}

    def read(self, item: object) -> SavedGame:
        return self._game(*self._line_and_values(item))

    def read_by_day(self, items: Iterable[object], series: Series) -> dict[date, SavedGame]:
        games = {}
        for item in items:
            text, values = self._line_and_values(item)
            day_text, _, line = text.partition(" ")
            day, game = checks.day(day_text, self._where), self._game(line, values)
            self._require(day >= series.first_day, "is from before the first puzzle")
            self._require(day not in games, "has the same date as another")
            self._require(len(game.board.puzzle.answer) == CLASSIC_LENGTH, "has a bad answer")
            games[day] = game
        return games

    def _line_and_values(self, item: object) -> tuple[str, Document]:
        if isinstance(item, str):
            return item, _GAME.defaults
        values = _GAME.read(item, self._where)
        return values["game"], values

    def _game(self, line: str, values: Document) -> SavedGame:
        first, _, rest = line.partition(" ")
        is_marked = first == self._mark
        heading, _, guesses = (rest if is_marked else line).partition(": ")
        puzzle = self._puzzle(heading, values)
        board = Board(puzzle, tuple(guesses.split(" ")), is_marked and self._mark == _GIVEN_UP)
        self._require(checks.are_boards([board.guesses], puzzle), "has an impossible board")
        is_archive = is_marked and self._mark == _ARCHIVE
        if values is _GAME.defaults:  # Nearly every game is only a line, so this saves much time.
            self._require(len(puzzle.answer) in BUILTIN_LENGTHS, "has a bad answer")
            return SavedGame(board, is_archive)
        if (shown := values["meaning_shown_after"]) is not None:
            is_possible = values["meaning"] and 0 <= shown <= len(board.guesses)
            self._require(is_possible, "can't have shown its meaning then")
        return SavedGame(
            board,
            is_archive,
            nudges=tuple(self._nudge(record, board) for record in values["nudges"]),
            own_words=self._own_words(values, puzzle),
            gloss=self._gloss(values),
            meaning_shown_after=shown,
        )

    def _gloss(self, values: Document) -> Gloss:
        return Gloss(
            *(values[it] and checks.note(values[it], self._where, it) for it in Gloss._fields)
        )

    def _puzzle(self, heading: str, values: Document) -> Puzzle:
        rule, _, answer = heading.rpartition(" ")
        alphabet = checks.language(values["language"], self._where)
        is_valid = alphabet.is_word(answer) and (not rule or rule in _RULES)
        self._require(is_valid, "has a bad answer or mark")
        self._require(values["attempts"] in DIFFICULTIES, "has a bad number of attempts")
        return Puzzle(answer, values["attempts"], _RULES.get(rule), values["any_word"], alphabet)

    def _own_words(self, values: Document, puzzle: Puzzle) -> tuple[Edit, ...] | None:
        index, length = values["word_list"], len(puzzle.answer)
        if index is None:
            self._require(length in BUILTIN_LENGTHS, "has a bad answer")
            own_rules = ("language", "attempts", "any_word", *Gloss._fields)
            is_usual = all(values[key] == _GAME.defaults[key] for key in own_rules)
            self._require(is_usual, "has rules of its own, but no word list")
            return None
        self._require(0 <= index < len(self._word_lists), "has no word list")
        key = index, length, puzzle.alphabet.code
        if key not in self._unpacked:
            where = f"the word list of {self._where}"
            edits = unpack_edits(self._word_lists[index], length, puzzle.alphabet, where)
            self._unpacked[key] = tuple(edits)
        return self._unpacked[key]

    def _nudge(self, record: object, board: Board) -> Nudge:
        nudge = Nudge(**_NUDGE.read(record, f"a nudge in {self._where}"))
        answer = board.puzzle.answer
        true = [(None, None), *((None, letter) for letter in answer), *enumerate(answer, 1)]
        is_possible = 1 <= nudge.after <= len(board.guesses) and nudge.words_left >= 1
        self._require(is_possible and (nudge.place, nudge.letter) in true, "has a false nudge")
        if nudge.meaning is not None:
            checks.note(nudge.meaning, self._where)
        return nudge

    def _require(self, condition: object, problem: str) -> None:
        if not condition:
            raise Damaged(f"{self._where} {problem}")
