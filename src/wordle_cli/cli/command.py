"""Declaring a subcommand. What is declared here serves its script verb too."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from inspect import signature
from typing import Any, NamedTuple, TypeVar

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.settings import FORMAT
from wordle_cli.domain.wording import nearest
from wordle_cli.errors import InvalidOptions
from wordle_cli.views.view import View

Action = Callable[..., View | None]  # Takes the App, and returns what is left to show.
_Action = TypeVar("_Action", bound=Action)
Decorator = Callable[[Any], Any]


def _keep(context: click.Context, option: click.Parameter, value: str | None) -> None:
    """Options come here in the order typed, so the last of two rivals wins."""
    if value == "":
        raise click.BadParameter("it is empty.")
    if value:
        key = option.opts[0].removeprefix("--")
        key, value = ("format", key) if key == "json" else (key, str(value))
        context.ensure_object(App).settings.flags[key] = value


def _shared(name: str, **settings: Any) -> click.Option:  # noqa: ANN401 (passed on to click)
    return click.Option([name], expose_value=False, callback=_keep, **settings)


SHARED_OPTIONS = (
    _shared(
        "--session",
        type=click.Path(readable=False),
        metavar="FILE",
        help="The session file. Default: WORDLE_SESSION, or one in your data folder.",
    ),
    _shared(
        "--format",
        type=FORMAT,
        metavar="NAME",
        help=f"One of {', '.join(FORMAT.choices)}. "
        "Default: WORDLE_FORMAT, or rich on a terminal and plain elsewhere.",
    ),
    _shared("--json", is_flag=True, help="Short for --format json."),
    _shared(
        "--high-contrast",
        is_flag=True,
        help="Orange and blue hints. Default: WORDLE_HIGH_CONTRAST.",
    ),
)


class ShellOption(click.Option):
    """One that a script's verb does not take: a chat may be feeding the script."""


class Bundle(NamedTuple):
    name: str
    build: Callable[..., object]
    parts: list[str]


def bundle(name: str, build: Callable[..., object], *parameters: Decorator) -> Decorator:
    """Declares parameters that reach the command as one value, `name`.

    `build` takes the App and their values, and raises a UsageError if they don't go together. It
    leaves the session alone, so a whole script can be checked before any of it runs.
    """

    def declare(action: _Action) -> _Action:
        for parameter in reversed(parameters):
            action = parameter(action)
        parts = list(signature(build).parameters)[1:]
        vars(action).setdefault("bundles", []).append(Bundle(name, build, parts))
        return action

    return declare


class Command(click.Command):
    callback: Action

    @property
    def bundles(self) -> list[Bundle]:
        """The innermost first, so that one may be a part of another."""
        return getattr(self.callback, "bundles", [])

    def arguments(self, app: App, parameters: Mapping[str, object]) -> dict[str, object]:
        """What its function takes after the App."""
        values = dict(parameters)
        for name, build, parts in self.bundles:
            with _as_usage_error():
                values[name] = build(app, *[values.pop(part) for part in parts])
        return values

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*super().get_params(ctx), *SHARED_OPTIONS]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with near_suggestions_only():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        ctx.invoke(self._run, ctx.ensure_object(App), ctx.params)

    def _run(self, app: App, parameters: Mapping[str, object]) -> None:
        app.printer.choose_format()
        app.settings.check()
        # A change is saved on the way out of the function, so only then is it shown.
        with _as_usage_error():
            view = self.callback(app, **self.arguments(app, parameters))
        if view:
            app.printer.show(view)


def command(dashes_in_arguments: bool = False) -> Callable[[Action], Command]:
    settings = {"ignore_unknown_options": dashes_in_arguments}
    return click.command(cls=Command, context_settings=settings)


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except InvalidOptions as error:
        raise click.UsageError(error.with_flags()) from None


@contextmanager
def near_suggestions_only() -> Iterator[None]:
    """Click counts the dashes as a likeness, which makes --json near to any short option."""
    try:
        yield
    except click.NoSuchOption as error:
        names = tuple(option.lstrip("-") for option in error.possibilities or ())
        near = nearest(error.option_name.lstrip("-"), names, likeness=0.7)
        vars(error)["possibilities"] = [f"--{near}"] if near else None  # Click has it as Final.
        raise
