"""A league table from the shares in a group chat, or from a sheet of scores."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, Unpack, overload

from wordle_cli.clock import today
from wordle_cli.domain.chats.chat_league import Aliases
from wordle_cli.domain.chats.tally_report import PuzzleResult, ShareResult, TallyReport, report_of
from wordle_cli.domain.interfaces import ProgressCallback, silent
from wordle_cli.domain.series import Series
from wordle_cli.domain.standings import PlayerResult
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.library.arguments import (
    TableOptions,
    choice,
    is_text_encoding,
    list_of,
    require_type,
)
from wordle_cli.library.results_query import query_of
from wordle_cli.readers.source import Source
from wordle_cli.readers.unclear import OptionAdvice, UnclearFile

TallySource = str | os.PathLike[str] | Iterable[tuple[str, str]] | Source  # The command's stdin.
ColumnChoices = Mapping[str, str | int | Sequence[str | int]]


class TallyOptions(TableOptions, total=False):
    """The keyword arguments of `tally`, apart from `by`, which decides the type of its rows."""

    game: Literal["times", "daily"] | None
    aliases: Mapping[str, str] | None
    columns: ColumnChoices | None
    sheets: str | Iterable[str] | None
    encoding: str
    on_progress: ProgressCallback


@overload
def tally(
    *sources: TallySource, by: Literal["player"] = "player", **options: Unpack[TallyOptions]
) -> TallyReport[PlayerResult]: ...
@overload
def tally(
    *sources: TallySource, by: Literal["round"], **options: Unpack[TallyOptions]
) -> TallyReport[PuzzleResult]: ...
@overload
def tally(
    *sources: TallySource, by: Literal["board"], **options: Unpack[TallyOptions]
) -> TallyReport[ShareResult]: ...
def tally(
    *sources: TallySource,
    game: str | None = None,
    aliases: Mapping[str, str] | None = None,
    columns: ColumnChoices | None = None,
    sheets: str | Iterable[str] | None = None,
    encoding: str = "utf-8",
    on_progress: ProgressCallback = silent,
    **options: Any,
) -> TallyReport[Any]:
    """Make a league table. Each source is a file's path, or messages as (author, text) pairs.

    Raises OSError for a file that can't be opened, and ValueError for one that can't be used.
    """
    # Compiling the reader's patterns would slow down `wordle --help`, and every other program.
    from wordle_cli.readers.chats.reader import ChatReader

    if not sources:
        raise TypeError("tally needs a path, or some (author, text) pairs")
    query, day = query_of(**options), today()
    series = None if game is None else choice(Series, "game", game)
    titles = [sheets] if isinstance(sheets, str) else list_of(str, "sheets", sheets or ())
    reader = ChatReader(day, series, _aliases(aliases), list(_columns(columns)), titles)
    _check_encoding(encoding)
    for number, source in enumerate(sources, 1):
        if isinstance(source, Source):
            reader.read(source, on_progress)
        elif isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                reader.read(Source(os.fspath(source), file, encoding), on_progress)
        else:
            reader.read_messages(f"source {number}", _messages(source))
    found = reader.tally()
    report = report_of(found, query, day)
    if not report.shares:
        raise _nothing_counted(found.files, report)
    return report


def _nothing_counted(files: Sequence[str], report: TallyReport[Any]) -> BadInput:
    game = Series(report.game)
    subject = f"{files[0]} has" if len(files) == 1 else "These files have"
    cause = f"{subject} no share of {game.description}"
    if report.skipped:
        named = " ".join(f"{it.place}: {it.cause}" for it in report.skipped[:5])
        return BadInput(f"{cause} that counts, and {len(report.skipped):,} skipped. {named}")
    if report.other_daily:
        advice = OptionAdvice("--game", "game", game.other.value)
        return UnclearFile.of(f"{cause}.", "Add", advice, f"to count {game.other.description}.")
    if report.other_game:
        return BadInput(f"{cause}. Practice games, challenges and leagues' rounds do not count.")
    heading = "Wordle 1,234 4/6" if game is Series.TIMES else "wordle-cli #123 4/6"
    return BadInput(
        f"{cause}. A message with one looks like `Ada: {heading}`. "
        "`wordle help tally` lists the kinds of file that can be read."
    )


def _aliases(aliases: Mapping[str, str] | None) -> Aliases:
    if aliases is None:
        return Aliases()
    require_type(Mapping, aliases=aliases)
    list_of(str, "aliases", [*aliases, *aliases.values()])
    return Aliases(aliases.items())


def _columns(columns: ColumnChoices | None) -> Iterator[tuple[str, str]]:
    require_type(Mapping, columns={} if columns is None else columns)
    for role, chosen in (columns or {}).items():
        require_type(str, role=role)
        for column in [chosen] if isinstance(chosen, str | int) else list_of(object, role, chosen):
            require_type(int if isinstance(column, int) else str, column=column)
            yield role, str(column)


def _check_encoding(encoding: str) -> None:
    require_type(str, encoding=encoding)
    if not is_text_encoding(encoding):
        raise InvalidOptions(f"{{}} must be a text encoding, not {encoding!r}.", "encoding")


def _messages(source: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    for message in list_of(object, "each source", source):
        match message:
            case [str(author), str(text)]:
                yield author, text
            case _:
                raise TypeError("each message must be a pair of strings: its author and its text")
