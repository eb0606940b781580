"""The `help` command, which prints the same text as the --help option."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import RemoteArgument, command
from wordle_cli.views.help import Help, HelpView
from wordle_cli.views.view import View


def _group(context: click.Context) -> click.Group:
    group = context.find_root().command
    assert isinstance(group, click.Group)
    return group


def _complete_command(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    return [name for name in _group(context).commands if name.startswith(start)]


@command()
@click.argument(
    "name",
    cls=RemoteArgument,
    metavar="[COMMAND]",
    required=False,
    shell_complete=_complete_command,
)
def help(app: App, name: str | None) -> View:
    """List the commands, or explain one.

    \b
    Examples:
      wordle help
      wordle help practice
    """
    context = click.get_current_context().find_root()
    if name is not None:
        _, subject, _ = _group(context).resolve_command(context, [name])
        assert subject is not None  # An unknown name has already been refused.
        context = click.Context(subject, context, name)
    return HelpView(Help(name, context.get_help()))
