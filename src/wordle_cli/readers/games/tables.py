"""Reads a table that has one game in each row, with a column for each guess."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.wording import quoted
from wordle_cli.readers.dates import readings
from wordle_cli.readers.games.typed_lines import LABEL_HEADINGS, WrittenGame, game_on, words_in
from wordle_cli.readers.tables.headers import FoundTable, HeaderRule, heading_key
from wordle_cli.readers.tables.questions import ask_about_columns, column_advice
from wordle_cli.readers.tables.sheets import Sheet, TableRow
from wordle_cli.readers.unclear import Advice, UnclearFile

_NUMBERED = [f"{name}{gap}1" for name in ("guess", "word", "attempt", "try") for gap in ("_", "")]
HEADINGS = {
    "guess": (*_NUMBERED, "first_guess", "1st_guess", "1", "guesses"),
    "answer": ("answer", "solution"),
    "date": ("date",),
    "puzzle": ("puzzle", "puzzle_number", "wordle"),
}
_COMMENT = re.compile(r"\s*(#(?![\d,;\t])|//)")  # A puzzle's number may start with # too.
_DIGITS = re.compile(r"\d+")
_MAYBE_ANSWER = re.compile(r"word|target|correct|answer|solution", re.IGNORECASE)
_LOSS = re.compile(r"lost|loss|lose|fail(ed)?|unsolved|[x7]/6", re.IGNORECASE)
# These cells mean a loss only under such a heading. Under "Hard mode", "no" does not.
_OUTCOME_HEADING = re.compile(r"result|outcome|score|attempts|tries|won|win|solved", re.IGNORECASE)
_BAD_OUTCOME = re.compile(r"[x7ln0❌]|no|false", re.IGNORECASE)


def with_header(sheet: Sheet, rule: HeaderRule) -> FoundTable | None:
    """Return the table under the first row that names the column of the first guess."""
    for table in rule.tables(sheet):
        if not _has_guesses(table):
            table = replace(table, usual={k: at for k, at in table.usual.items() if k != "guess"})
        if rule.chosen_headings or sheet.header:
            return table
        # One heading alone may be a guess, as in a typed game whose first word is "answer".
        is_header = "guess" in table.usual or len(table.usual) > (0 if rule.choices else 1)
        if is_header and table.first_row.filled[1:] and table.may_be_header(table.first_row):
            return table
    return None


def _has_guesses(table: FoundTable) -> bool:
    """A cell that says 1 or Guesses may be the number of a row, or stand above counts."""
    at = table.usual.get("guess")
    heading, cells = heading_key(table.first_row.cell(at)), [row.cell(at) for row in table.sample]
    if heading == "guesses":
        return any(words_in(cell)[1:] for cell in cells)
    return heading != "1" or (
        at is not None and table.first_row.cell(at + 1) == "2" and any(map(str.isalpha, cells))
    )


def question(table: FoundTable, problem: str) -> UnclearFile:
    advice: list[Advice] = ["Add", column_advice("guess"), "for the column of the first guess."]
    if others := [role for role in HEADINGS if role != "guess" and role not in table.positions]:
        advice += ["If the table has them, also add", column_advice(*others), "."]
    return ask_about_columns(table, problem, *advice)


def games_in(table: FoundTable) -> Iterator[WrittenGame]:
    """Yield the game in each row. A row with no guesses is a day that was not played."""
    if "guess" not in table.positions:
        raise question(table, "No column is named Guess 1.")
    columns = _guess_columns(table)
    used = {*columns, *table.positions.values()}
    others = {at: it for at, it in enumerate(table.headings) if at not in used}
    # A date or a number under another heading can still show which game is the oldest.
    first = (table.sample or [table.first_row])[0]
    labels = [
        at for at, it in others.items() if LABEL_HEADINGS.fullmatch(it) or readings(first.cell(at))
    ]
    rows = (row for row in table.rows() if not (table.sheet.is_text and _COMMENT.match(row.text)))
    games = [(row, game) for row in rows if (game := _game_in(row, table, columns))]
    # A table may give the answer of every game, or only of those that were lost.
    answers_wins = table.positions.get("answer") not in columns and any(
        game.answer and len(game.words) < CLASSIC_ATTEMPTS for _, game in games
    )
    may_hide_loss = "answer" not in table.positions and _has_more(table, {*used, *labels})
    maybe_answers = [at for at, it in others.items() if _MAYBE_ANSWER.search(it)]
    for row, game in games:
        if "answer" not in table.positions:
            _check_last_guess(table, row, game.words, maybe_answers)
        if len(game.words) == CLASSIC_ATTEMPTS and not (game.answer or game.fault):
            if may_hide_loss:
                raise _ask_about_loss(table, row)
            if answers_wins or any(_says_lost(row.cell(at), it) for at, it in others.items()):
                game = game._replace(fault="It has six guesses and no answer, so it may be a loss.")
        yield game._replace(label=game.label or next(filter(None, map(row.cell, labels)), ""))


def _guess_columns(table: FoundTable) -> list[int]:
    """Return the column of the first guess, and those of up to five more.

    They are the next ones, unless headings such as Guess 2 say where they are.
    """
    first, header = table.positions["guess"], table.header or TableRow(0, "", [])
    columns = [first]
    if any(words_in(row.cell(first))[1:] for row in table.sample[:1]):
        return columns  # This cell holds the whole game.
    keys = [heading_key(it) for it in header.cells]
    is_numbered = _DIGITS.findall(header.cell(first)) == ["1"]
    for number in map(str, range(2, CLASSIC_ATTEMPTS + 1)):
        at = columns[-1] + 1
        if is_numbered and number not in header.cell(at):
            if (key := keys[first].replace("1", number)) in keys:
                at = keys.index(key)
            elif header.cell(at):
                break
        is_sixth = len(columns) == CLASSIC_ATTEMPTS - 1  # A win in six has its answer there.
        if at in table.positions.values() and not (is_sixth and ("answer", at) in table.chosen):
            break
        columns.append(at)
    return columns


def _game_in(row: TableRow, table: FoundTable, columns: list[int]) -> WrittenGame | None:
    if table.sheet.is_text and len(row.cells) == 1:  # A line that was typed under the header.
        return game_on(row.line, row.text)
    cells = [words_in(row.cell(at)) for at in columns]
    if not any(cells):
        return None
    answer = " ".join(words_in(table.cell(row, "answer")))
    words, fault = [word for cell in cells for word in cell], ""
    if table.header and "answer" not in table.positions and columns[-1] + 1 >= table.width:
        words += words_in(" ".join(row.cells[columns[-1] + 1 :]))  # As on a typed line.
    if not all(cells[: sum(map(bool, cells))]):
        fault = f"A guess is missing before {quoted(words[-1])}."
    date, puzzle = table.cell(row, "date"), table.cell(row, "puzzle")
    return WrittenGame(row.line, words, answer, date, puzzle, fault=fault)


def _check_last_guess(
    table: FoundTable, row: TableRow, words: Sequence[str], columns: list[int]
) -> None:
    """The last guess is taken as the answer, so ask if one of these columns has another word."""
    last = words[-1].casefold() if words else ""
    for at in columns:
        cell = row.cell(at).casefold()
        if cell.isalpha() and len(cell) == len(last) and cell not in map(str.casefold, words):
            raise ask_about_columns(
                table,
                f"No column is named answer, but {quoted(table.headings[at])} may be one.",
                *("If it is, add", column_advice("answer"), "."),
                "If it is not, give it another heading.",
            )


def _says_lost(cell: str, heading: str) -> bool:
    is_outcome = _OUTCOME_HEADING.match(heading)
    return bool(_LOSS.fullmatch(cell) or (is_outcome and _BAD_OUTCOME.fullmatch(cell)))


def _has_more(table: FoundTable, known: set[int]) -> bool:
    """Tell whether the table has a column that may give the answer, or say that a game was lost."""
    rows = [table.first_row] if table.header and table.sheet.is_text else table.top
    width = max(len(row.cells) for row in rows)
    cells = (
        row.cell(at)
        for row in (table.first_row, *table.sample)
        for at in range(width)
        if at not in known
    )
    return any(cells)


def _ask_about_loss(table: FoundTable, row: TableRow) -> UnclearFile:
    return ask_about_columns(
        table,
        f"{table.sheet.unit.capitalize()} {row.line} has six guesses, so it may be a loss, and a "
        "loss needs its answer. No column is named answer.",
        *("Add", column_advice("answer"), "."),
        "If the table has no answers and no lost games, use the sixth guess's column there.",
    )
