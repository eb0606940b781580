"""The command that lists, restores and deletes the backups of the session file."""

from contextlib import suppress

import click
from click.shell_completion import CompletionItem

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.errors import WordleError
from wordle_cli.views.backups import BackupsClearedView, BackupsView, RestoredView
from wordle_cli.views.view import View


def _complete_number(context: click.Context, _: click.Parameter, start: str) -> list[object]:
    """Offer the backups' numbers. zsh and fish also show each one's time and reason."""
    with suppress(WordleError):
        return [
            CompletionItem(str(number), help=f"{backup.time}, {backup.reason}")
            for number, backup in enumerate(context.ensure_object(App).file.backups(), 1)
            if str(number).startswith(start)
        ]
    return []


@command()
@click.option(
    "--restore",
    type=click.IntRange(min=1),
    metavar="N",
    shell_complete=_complete_number,
    help="Restore backup N. This undoes every change since it was made.",
)
@click.option("--clear", is_flag=True, help="Delete all the backups. This can't be undone.")
def backups(app: App, restore: int | None, clear: bool) -> View:
    """List the backups of the session file, or restore one.

    The session file is copied before the first change of each day, and the latest seven of these
    backups are kept. It is also copied before --erase, --merge, --replace, a format upgrade and a
    restore, and the latest ten of those are kept. The newest backup is number 1.

    A restore works even if the session file is damaged or missing. It affects the whole session:
    the league, and everyone's daily and practice games.

    \b
    Examples:
      wordle backups
      wordle backups --restore 1
      wordle backups --clear
    """
    if restore is not None and clear:
        raise click.UsageError("Give --restore or --clear, but not both.")
    if restore is not None:
        return RestoredView(restore, app.file.restore(restore))
    if clear:
        return BackupsClearedView(app.file.clear_backups())
    return BackupsView(app.file.name, app.file.backups())
