"""The options that say how to read a table: which column is which, and which sheets to use."""

import click

from wordle_cli.cli.command import Decorator
from wordle_cli.cli.options.common import non_script_option
from wordle_cli.domain.wording import quoted

ColumnPairs = list[tuple[str, str]]

sheet_option = non_script_option(
    "--sheet",
    "sheets",
    metavar="NAME",
    multiple=True,
    help="Read only this sheet of a workbook. Repeat it for more sheets. "
    "Default: every sheet that is not hidden.",
)
all_words_option = non_script_option(
    "--all-words",
    is_flag=True,
    help="The file has nothing but words, in any layout. A line with anything else is a bad line.",
)


def column_option(*roles: str) -> Decorator:
    """Declare --column. The command receives it as `columns`: pairs of a role and a column."""

    def split(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> ColumnPairs:
        for text in values:
            if text.partition("=")[0].strip().lower() not in roles or "=" not in text:
                raise click.BadParameter(
                    f"write ROLE=COLUMN, not {quoted(text)}. The roles are: {', '.join(roles)}."
                )
        return [(role, column) for role, _, column in (it.partition("=") for it in values)]

    def complete(_: click.Context, __: click.Parameter, start: str) -> list[str]:
        return [f"{role}=" for role in roles if role.startswith(start)]

    return non_script_option(
        "--column",
        "columns",
        metavar="ROLE=COLUMN",
        multiple=True,
        callback=split,
        shell_complete=complete,
        help=f"Say which column of a table has a role: {', '.join(roles)}. COLUMN is its heading, "
        "or its number from 1. Repeat it for more columns.",
    )
