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
@click.option("--yes", is_flag=True, help="Restore it even if that takes away some guesses.")
@click.option("--clear", is_flag=True, help="Delete all the backups. This can't be undone.")
def backups(app: App, restore: str | None, yes: bool, clear: bool) -> View:
    """List the backups of the session file, or restore one.

    The session file is copied before the first change of each day, and the latest seven of these
    backups are kept. It is also copied before a change that deletes or replaces something, and the
    latest ten of those are kept. A backup that may be the only copy of some games is always kept.

    A restore works even if the session file is damaged or missing. It affects the whole session:
    the league, and everyone's daily and practice games.

    \b
    Examples:
      wordle backups
      wordle backups --restore 20260301-120000-1
      wordle backups --restore 20260301-120000-1 --yes
      wordle backups --clear
    """
    if restore is not None and clear:
        raise click.UsageError("Give --restore or --clear, but not both.")
    if yes and restore is None:
        raise click.UsageError("--yes works only with --restore.")
    backups = SessionBackups(app.file_session)
    if clear:
        return BackupsClearedView(backups.clear())
    if restore is None:
        return BackupsView(backups.contents(), app.settings.session_path)
    try:
        return RestoredView(backups.restore(restore, lose_games=yes))
    except WouldLoseGames as refusal:
        if not (app.can_ask and confirm(f"{refusal.detail} Restore it anyway?")):
            raise
    return RestoredView(backups.restore(restore, lose_games=True))
