"""The `wordle` command itself, and the list of its subcommands."""

from collections import UserDict
from typing import Any

import click

from wordle_cli import __version__
from wordle_cli.cli.catalog import COMMANDS, SECTIONS, load_command
from wordle_cli.cli.command import SHARED_OPTIONS, near_suggestions_only

_DEFAULT = "daily"


class _Commands(UserDict[str, Any]):
    """Imports a command when it is asked for, so that no command is slowed by the rest."""

    def __getitem__(self, name: str) -> object:
        return load_command(self.data[name])


class _Group(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Lets `wordle --hard` mean `wordle daily --hard`."""
        given = {arg.partition("=")[0] for arg in args if arg.startswith("-")}
        if given and self.commands.keys().isdisjoint(args):
            default = self.commands[_DEFAULT]
            if given & {name for param in default.params for name in param.opts}:
                # A word here may be a mistyped subcommand, which must not cost an attempt.
                trial = default.make_context(_DEFAULT, list(args), ctx, resilient_parsing=True)
                if not isinstance(trial.params.get("word"), str):
                    args = [_DEFAULT, *args]
        with near_suggestions_only():
            return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title in SECTIONS:
            names = [entry.name for entry in COMMANDS if entry.section == title]
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{name:13}", self.commands[name].get_short_help_str(80)) for name in names]
                )


@click.group(
    cls=_Group,
    commands=_Commands((entry.name, entry) for entry in COMMANDS),
    params=list(SHARED_OPTIONS),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="New here? `wordle` alone plays today's puzzle, and `wordle demo` shows a league. "
    "`wordle help COMMAND` has each command's options and examples.",
)
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def wordle(context: click.Context) -> None:
    """Play Wordle, get coached at it, or referee a league.

    \b
    Examples:
      wordle                            play today's puzzle
      wordle practice                   and as many more as you like
      wordle solve crane:bybbg          get help with any Wordle
      wordle import-words --builtin     give a league its words,
      wordle register Ada Bo            its players
      wordle start                      and a round
      wordle play Ada                   play that round
      wordle results                    see who leads
    """
    if context.invoked_subcommand is None:
        default = wordle.commands[_DEFAULT]
        with default.make_context(_DEFAULT, [], parent=context) as its_context:
            default.invoke(its_context)
