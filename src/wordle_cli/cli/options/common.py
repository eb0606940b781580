"""The options and parameter types that several commands share."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Decorator, ShellOption, bundle
from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.vocabulary import DIFFICULTIES
from wordle_cli.errors import WordleError

shell_option: Callable[..., Decorator] = partial(click.option, cls=ShellOption)


def iso_date(text: str) -> date:
    try:
        return datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise click.BadParameter(f"{text!r} is no date. Write one as YYYY-MM-DD.") from None


def _known_encoding(_: click.Context, __: click.Parameter, name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is no text encoding. Try cp1252 or utf-16.") from None
    return name


def complete_player(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    with suppress(WordleError):
        names = context.ensure_object(App).read().league.roster.names.values()
        return [name for name in names if name.startswith(start)]
    return []


def _hard(_: App, hard: bool, hard_rule: str | None) -> HardRule | None:
    return HardRule(hard_rule) if hard_rule else HardRule.STRICT if hard else None


def hard_options(help: str) -> Decorator:
    """They reach the command as `hard`: a rule, or None."""
    return bundle(
        "hard",
        _hard,
        click.option("--hard", is_flag=True, help=help),
        click.option(
            "--hard-rule",
            type=click.Choice([*map(str, HardRule)], case_sensitive=False),
            help="Hard mode: strict is --hard, and times lets a grey letter come again.",
        ),
    )


# For completion only: `files.opened` reports a file that can't be read, in the chosen format.
INPUT_FILE = click.Path(readable=False, allow_dash=True)
BUILTIN_LENGTH = click.IntRange(BUILTIN_LENGTHS[0], BUILTIN_LENGTHS[-1])

encoding_option = shell_option(
    "--encoding",
    default="utf-8",
    metavar="NAME",
    callback=_known_encoding,
    help="The file's encoding, if it is not UTF-8.",
)
seed_option = click.option(
    "--seed", type=int, metavar="N", help="Draw the same answers from the same history."
)
key_option = click.option(
    "--id", "key", metavar="KEY", help="Make it safe to repeat: the same KEY acts only once."
)
player_argument = click.argument("player", shell_complete=complete_player)
attempts_option = click.option(
    "--attempts",
    type=click.IntRange(DIFFICULTIES[0], DIFFICULTIES[-1]),
    metavar="N",
    help=f"The attempts that the game allows. Default: {CLASSIC_ATTEMPTS}.",
)


def language_option(help: str) -> Decorator:
    """It reaches the command as `language`: a code, or None."""
    codes = click.Choice(list(LANGUAGES), case_sensitive=False)
    return click.option(
        "--language", type=codes, metavar="CODE", help=f"{help} One of {', '.join(LANGUAGES)}."
    )
