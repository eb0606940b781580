"""Reading a list or a table of games that were played elsewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.lists import ListFile
from wordle_cli.domain.wording import count
from wordle_cli.errors import BadInput
from wordle_cli.readers import lists
from wordle_cli.readers.games import tables, timeline
from wordle_cli.readers.games.typed_lines import WrittenGame, game_on, games_on_lines, is_title
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import Choices, FoundTable, HeaderRule
from wordle_cli.readers.tables.sheet_choice import SheetChoice
from wordle_cli.readers.typed_game import TypedGame, fault_in, listed_game, typed_game

GAME_LIST_LIMIT = Limit("a list of games", 1)

_MANY_SINGLE_WORDS = 3
_HOW = "Write all the guesses of one game on each line."


class GameList(list[TypedGame]):
    """The games of a file, oldest first."""

    def __init__(self, notes: ListFile) -> None:
        self.notes = notes  # What was left out.

    def check_dates(self) -> None:
        """Refuse the file, unless each game has a date or a puzzle number."""
        for game in self:
            if game.why_undated:
                raise BadInput(game.place + game.why_undated)


def read_games(
    source: Source, columns: Choices = (), sheets: Sequence[str] = (), *, keep_going: bool = False
) -> GameList:
    """Read typed lines or tables. A bad line refuses the whole file, unless `keep_going`."""
    rule, choice = HeaderRule(tables.HEADINGS, columns), SheetChoice(sheets)
    chosen, hidden = lists.list_sheets(source, GAME_LIST_LIMIT, choice, rule)
    choice.check_all_found()
    found, unused = lists.tables_of(chosen, rule, lambda sheet: tables.with_header(sheet, rule))
    games = GameList(ListFile(unused_sheets=unused, hidden_sheets=list(hidden)))
    for table in found:
        if not rule.chosen_headings:
            _check_title(table)
        games += _games_in(table, games.notes, keep_going=keep_going)
    if not games:
        raise BadInput(" ".join([f"{source.name} has no games.", *games.notes.skipped[:1], _HOW]))
    single = sum(len(game.guesses) == 1 for game in games)
    if single >= _MANY_SINGLE_WORDS and 2 * single > len(games):
        fault = f"{single:,} lines of {source.name} have only one word"
        raise BadInput(f"{fault}, so each would be a win at the first guess. {_HOW}")
    if all(game.day for game in games):
        games.sort(key=lambda game: game.day or date.min)
    elif all(game.puzzle is not None for game in games) and any(it.positions for it in found):
        # A table may be sorted by any column. Typed lines are in the order of play.
        games.sort(key=lambda game: game.puzzle or 0)
    return games


def _check_title(table: FoundTable) -> None:
    """Rows above the header are left out, so refuse one that may be a game."""
    for row in table.title:
        game = game_on(row.line, row.text) if table.sheet.is_text or row.filled[1:] else None
        words = [ENGLISH.normalize(word) for word in game.words] if game else []
        if words[1:] and not is_title(row.text) and not fault_in(words, words[-1]):
            raise BadInput(
                f"{table.sheet.place(row.line)} may be a game, but it is above the header. Move it "
                "down, or put # before it if it is a title."
            )


def _games_in(table: FoundTable, notes: ListFile, *, keep_going: bool) -> Iterator[TypedGame]:
    """Yield the games of one sheet with their dates, from the bottom if those run backwards."""
    sheet, is_typed = table.sheet, not (table.positions or table.sheet.header)
    games: list[tuple[WrittenGame, TypedGame]] = []
    for written in games_on_lines(sheet) if is_typed else tables.games_in(table):
        try:
            games.append((written, _checked(written)))
        except BadInput as error:
            if is_typed and written.line == table.first_row.line and table.first_row.filled[1:]:
                raise tables.question(table, f"That row is no game: {error.detail}") from None
            lists.skip_or_refuse(notes, sheet, written.line, error.detail, keep_going=keep_going)
    lines = [written for written, _ in games]
    dated = [
        replace(game, place=f"{sheet.place(written.line)}: ", **when._asdict())
        for (written, game), when in zip(games, timeline.dates_of(lines), strict=True)
    ]
    return reversed(dated) if timeline.is_newest_first(lines, sheet.name) else iter(dated)


def _checked(written: WrittenGame) -> TypedGame:
    if written.fault:
        raise BadInput(written.fault)
    if not written.answer:
        return listed_game(written.words, "")
    game = typed_game(written.words, written.answer)
    used = len(game.guesses)
    if used > CLASSIC_ATTEMPTS:
        raise BadInput(f"It has {used} guesses, and a game ends after {CLASSIC_ATTEMPTS}.")
    if used < CLASSIC_ATTEMPTS and game.guesses[-1] != game.answer:
        raise BadInput(
            f"It has {count(used, 'attempt')} at {game.answer}, and ends with {game.guesses[-1]}. "
            "Add the missing guesses. In a win, the last one is the answer."
        )
    return game
