"""The command that lists, restores and deletes the backups of the session file."""

from contextlib import suppress

import click
from click.shell_completion import CompletionItem

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import confirm
from wordle_cli.domain.refusals import WouldLoseGames
from wordle_cli.errors import WordleError
from wordle_cli.library.backups import SessionBackups
from wordle_cli.views.backups import BackupsClearedView, BackupsView, RestoredView
from wordle_cli.views.view import View


def _complete_id(context: click.Context, _: click.Parameter, start: str) -> list[object]:
    """Offer the backups' ids. zsh and fish also show each one's reason."""
    with suppress(WordleError):
        backups = SessionBackups(context.ensure_object(App).file_session).newest_first()
        return [CompletionItem(it.id, help=it.reason) for it in backups if it.id.startswith(start)]
    return []


@command()
@click.option(
    "--restore",
    metavar="ID",
    shell_complete=_complete_id,
    help="Restore this backup. That undoes every change since it was made.",
)
@click.option("--clear", is_flag=True, help="Delete all the backups. This can't be undone.")
@click.option("--yes", is_flag=True, help="Restore or clear even if some games would be lost.")
def backups(app: App, restore: str | None, clear: bool, yes: bool) -> View:
    """List the backups of the session file, or restore one.

    The session file is copied before the first change of each day, and before a change that
    destroys data, such as one with --erase. If the file is deleted, damaged or replaced by an older
    one, the list starts with a copy of what was saved last, so no game is lost.

    A restore affects the whole session: the league, and everyone's solo games.

    \b
    Examples:
      wordle backups
      wordle backups --restore 20260301-120000-1
      wordle backups --restore 20260301-120000-1 --yes
      wordle backups --clear
    """
    if restore is not None and clear:
        raise click.UsageError("Give --restore or --clear, but not both.")
    backups = SessionBackups(app.file_session)
    if restore is None and not clear:
        if yes:
            raise click.UsageError("--yes works only with --restore or --clear.")
        return BackupsView(backups.contents(), app.settings.session_path)

    def act(*, lose_games: bool) -> View:
        if restore is None:
            return BackupsClearedView(backups.clear(lose_games=lose_games))
        return RestoredView(backups.restore(restore, lose_games=lose_games))

    try:
        return act(lose_games=yes)
    except WouldLoseGames as refusal:
        question = "Delete the backups anyway?" if clear else "Restore it anyway?"
        if not (app.can_ask and confirm(f"{refusal.detail} {question}")):
            raise
    return act(lose_games=True)
