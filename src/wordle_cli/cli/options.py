"""The options and parameter types that several commands share."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from typing import Any

import click

from wordle_cli.cli.app import FORMATS, App
from wordle_cli.errors import WordleError


def _keep(context: click.Context, option: click.Parameter, value: object) -> None:
    """Options come here in the order typed, so the last of two rivals wins."""
    if value == "":
        raise click.BadParameter("it is empty.")
    if value:
        name, value = ("format", "json") if option.name == "json" else (option.name, value)
        context.ensure_object(App).flags[name] = value


def _shared(*names: str, **settings: Any) -> click.Option:  # noqa: ANN401 (passed on to click)
    return click.Option(names, expose_value=False, callback=_keep, **settings)


SHARED_OPTIONS = (
    _shared(
        "--session",
        type=click.Path(readable=False),
        metavar="FILE",
        help="The session file. Default: WORDLE_SESSION, or one in your data folder.",
    ),
    _shared(
        "--format",
        type=FORMATS,
        help="Default: WORDLE_FORMAT, or rich on a terminal and plain elsewhere.",
    ),
    _shared("--json", is_flag=True, help="Short for --format json."),
    _shared(
        "--high-contrast",
        is_flag=True,
        help="Orange and blue hints. Default: WORDLE_HIGH_CONTRAST.",
    ),
)


class Command(click.Command):
    """Takes the shared options, and passes the App to its function."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*super().get_params(ctx), *SHARED_OPTIONS]

    def invoke(self, ctx: click.Context) -> object:
        ctx.ensure_object(App).configure()
        return super().invoke(ctx)


def command(dashes_in_arguments: bool = False) -> Callable[[Callable[..., object]], click.Command]:
    settings = {"ignore_unknown_options": dashes_in_arguments}
    declare = click.command(cls=Command, context_settings=settings)
    return lambda function: declare(click.pass_obj(function))


def date_option(*names: str, help: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def as_date(_: click.Context, __: click.Parameter, value: datetime | None) -> date | None:
        return value.date() if value else None

    kind = click.DateTime(["%Y-%m-%d"])
    return click.option(*names, type=kind, metavar="YYYY-MM-DD", callback=as_date, help=help)


def _known_encoding(_: click.Context, __: click.Parameter, name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"{name!r} is no text encoding. Try cp1252 or utf-16.") from None
    return name


def _given_or_random(_: click.Context, __: click.Parameter, seed: int | None) -> int:
    return int.from_bytes(os.urandom(16)) if seed is None else seed


def complete_player(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    with suppress(WordleError):
        names = context.ensure_object(App).read().league.roster.names
        return [name for name in names if name.startswith(start)]
    return []


# For completion only: `files.opened` reports a file that can't be read, in the chosen format.
INPUT_FILE = click.Path(readable=False, allow_dash=True)

encoding_option = click.option(
    "--encoding",
    default="utf-8",
    metavar="NAME",
    callback=_known_encoding,
    help="The file's encoding, if it is not UTF-8.",
)
seed_option = click.option(
    "--seed",
    type=int,
    metavar="N",
    callback=_given_or_random,
    help="Draw the same answers from the same history.",
)
daily_date_option = date_option("--date", "day", help="An earlier day's puzzle.")
daily_player_option = click.option(
    "--player",
    "daily_player",
    metavar="NAME",
    help="The daily's player. Default: WORDLE_PLAYER, or your login name.",
)
player_argument = click.argument("player", shell_complete=complete_player)
