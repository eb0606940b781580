"""The tools for declaring a subcommand. A script verb is made from the same declaration."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.settings import FORMAT
from wordle_cli.errors import InvalidOptions
from wordle_cli.views.view import View

# A command's function. It takes the App first, and returns a view unless it has shown everything.
Action = Callable[..., View | None]
_Action = TypeVar("_Action", bound=Action)
Decorator = Callable[[Any], Any]
Keywords = dict[str, Any]
_RANGE = r" +\[\S*x[<>]=\S*\]$"
TYPED_ARGUMENTS = "typed_arguments"  # In a context's `meta`: the arguments in the order typed.


def _store_in_settings(context: click.Context, option: click.Parameter, value: str | None) -> None:
    """Click passes options in the order typed, so the later of --json and --format wins."""
    if value == "":
        raise click.BadParameter("it is empty.")
    if value:
        key = option.opts[0].removeprefix("--")
        key, value = ("format", key) if key == "json" else (key, str(value))
        context.ensure_object(App).settings.flags[key] = value


class NonScriptOption(click.Option):
    """An option that scripts may not use, because their lines may come from strangers in a chat."""


# A parameter is closed to remote players, unless it is declared with one of these three classes.


class RemoteOption(click.Option):
    """An option that remote players may use too."""


class RemoteArgument(click.Argument):
    """An argument that remote players may give too."""


class PlayerArgument(click.Argument):
    """A name in the league. A remote player can't give it: it is always their own."""


def _shared_option(
    name: str,
    cls: type[click.Option] = RemoteOption,
    **settings: Any,  # noqa: ANN401
) -> click.Option:
    """Make an option that every command takes. Its value goes to the App's settings."""
    return cls([name], expose_value=False, callback=_store_in_settings, **settings)


SHARED_OPTIONS = (
    _shared_option(
        "--session",
        cls=click.Option,
        type=click.Path(readable=False),
        metavar="FILE",
        help="The session file, which holds your games. Default: WORDLE_SESSION, or a file in "
        "your data folder.",
    ),
    _shared_option(
        "--format",
        type=FORMAT,
        metavar="NAME",
        help=f"Output format: {', '.join(FORMAT.choices)}. "
        "Default: WORDLE_FORMAT, or rich on a terminal and plain elsewhere.",
    ),
    _shared_option("--json", is_flag=True, help="Short for --format json."),
    _shared_option(
        "--high-contrast",
        is_flag=True,
        help="Show hints in orange and blue. Default: WORDLE_HIGH_CONTRAST, or your setting.",
    ),
)


class OptionBundle(NamedTuple):
    """A group of parameters, called `parts`, that `build` turns into the one argument `name`."""

    name: str
    build: Callable[..., object]
    parts: list[str]


def bundle(name: str, build: Callable[..., object], *parameters: Decorator) -> Decorator:
    """Declare parameters that the command's function receives as one argument, `name`.

    `build` takes the App and their values, and raises a UsageError if they don't go together. It
    must not use the session, so that a whole script can be checked before any of it runs.
    """

    def declare(action: _Action) -> _Action:
        earlier = _argument_names(action)
        for parameter in reversed(parameters):
            action = parameter(action)
        parts = [it for it in _argument_names(action) if it not in earlier]
        vars(action).setdefault("bundles", []).append(OptionBundle(name, build, parts))
        return action

    return declare


def keywords(*parameters: Decorator, check: Callable[..., object] = dict) -> Decorator:
    """Declare options that the command passes on to the library, which has the same names for them.

    The function receives them as `options`. `check` is the library's own check of them.
    """

    def build(_: App, **options: object) -> Keywords:
        check(**options)
        return options

    return bundle("options", build, *parameters)


def _argument_names(action: Action) -> list[str]:
    """Return the names of the arguments that have been declared for a function so far."""
    names = [parameter.name for parameter in getattr(action, "__click_params__", ())]
    for it in getattr(action, "bundles", ()):
        names = [*(name for name in names if name not in it.parts), it.name]
    return names


class Command(click.Command):
    """A subcommand. It takes the shared options, and shows the view that its function returns."""

    callback: Action
    shared_options: Sequence[click.Option] = SHARED_OPTIONS

    def __init__(self, *args: Any, if_incomplete: str = "", **settings: Any) -> None:  # noqa: ANN401
        super().__init__(*args, **settings)
        self._if_incomplete = if_incomplete

    @property
    def bundles(self) -> list[OptionBundle]:
        """The bundles, innermost first, so that one bundle can be a part of another."""
        return getattr(self.callback, "bundles", [])

    def arguments(self, app: App, parameters: Mapping[str, object]) -> dict[str, object]:
        """Turn the parsed parameters into the arguments that the function takes after the App."""
        values = dict(parameters)
        for it in self.bundles:
            with _in_terms_of_flags():
                values[it.name] = it.build(app, **{part: values.pop(part) for part in it.parts})
        return values

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*super().get_params(ctx), *self.shared_options]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Leave out the ranges that Click adds, such as [1<=x<=64]. Our help has them in words."""
        options = (it for it in self.get_params(ctx) if isinstance(it, click.Option))
        records = filter(None, (option.get_help_record(ctx) for option in options))
        with formatter.section("Options"):
            formatter.write_dl([(name, re.sub(_RANGE, "", text)) for name, text in records])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[TYPED_ARGUMENTS] = list(args)
        try:
            return super().parse_args(ctx, args)
        except click.MissingParameter as error:
            raise click.MissingParameter(self._if_incomplete, ctx, error.param) from None

    def invoke(self, ctx: click.Context) -> None:
        ctx.invoke(self._run, ctx.ensure_object(App), ctx.params)

    def _run(self, app: App, parameters: Mapping[str, object]) -> None:
        app.printer.choose_format()
        app.settings.check()
        # The function saves its change before it returns, so the view never shows unsaved work.
        with _in_terms_of_flags():
            view = self.callback(app, **self.arguments(app, parameters))
        if view:
            self.show(app, view)

    def show(self, app: App, view: View) -> None:
        app.printer.show(view)


def command(
    *, dashes_in_arguments: bool = False, if_incomplete: str = ""
) -> Callable[[Action], Command]:
    """Make a function into a subcommand.

    With `dashes_in_arguments`, -3 is not read as an option. `if_incomplete` is advice that is added
    to the error for a missing argument.
    """
    settings = {"ignore_unknown_options": dashes_in_arguments}
    return click.command(cls=Command, context_settings=settings, if_incomplete=if_incomplete)


@contextmanager
def _in_terms_of_flags() -> Iterator[None]:
    """Report the library's errors about its arguments, with the names of the flags."""
    try:
        yield
    except InvalidOptions as error:
        raise click.UsageError(error.with_flags()) from None


def default_of(parameter: click.Parameter) -> object:
    """Return the value that a parameter has when it is not given."""
    if parameter.multiple or parameter.nargs == -1:
        return ()
    return parameter.to_info_dict()["default"]


def run_by_default(group: click.Group, name: str, context: click.Context) -> None:
    """Run this command of a group, with no arguments, if the user named none."""
    if context.invoked_subcommand is None:
        command = group.commands[name]
        with command.make_context(name, [], parent=context) as its_context:
            command.invoke(its_context)
