"""The hidden `remote` command, which sshd runs for an invited key.

It gives the player a smaller `wordle`, made from the commands and parameters whose declarations
open them. sshd passes what the player typed in a variable, and no shell ever sees it.
"""

import os
import re
import shlex
import signal
import sys
from collections.abc import Mapping
from copy import copy
from itertools import pairwise

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.catalog import COMMANDS, LazyCommands, Subcommand, load_command
from wordle_cli.cli.command import (
    SHARED_OPTIONS,
    Command,
    PlayerArgument,
    RemoteArgument,
    RemoteOption,
    default_of,
    run_by_default,
)
from wordle_cli.cli.exit_status import status_of
from wordle_cli.cli.io.output import OutputClosed, is_terminal
from wordle_cli.cli.printer import Printer
from wordle_cli.cli.settings import COMMAND_IN_TEXT, Settings
from wordle_cli.domain.backups import Backup
from wordle_cli.domain.secrets import Role, Viewer
from wordle_cli.errors import BadInput, BadSession, Refusal
from wordle_cli.library.league.seats import sign_in
from wordle_cli.library.session import BackupListener, FileSession
from wordle_cli.shell import shell_line
from wordle_cli.views.blocks import Tip
from wordle_cli.views.boards import BoardView
from wordle_cli.views.league import notices
from wordle_cli.views.view import View

_SSH = "ssh HOST"  # The name that the player has for this machine is not known here.
_OPEN = {entry.name: entry for entry in COMMANDS if entry.remote}
_FAILED = "The league can't be used just now, so please tell its host."


class _RemoteSettings(Settings):
    """A remote player's choices are only those that they type. Advice has only their commands."""

    chosen_player: str | None = None

    def __init__(self) -> None:
        super().__init__()
        self._variables, self._file_values = {}, {}

    def command_line(self, tip: Tip) -> str | None:
        _, name, *words = tip.command.split()
        options = {*tip.options, *(word for word in words if word.startswith("-"))}
        if name not in _OPEN or options - {"--round"}:
            return None
        return _SSH if name == "play" else shell_line(f"{_SSH} {name}", (), tip.options)

    def advice(self, text: str) -> str:
        def can_follow(sentence: str) -> bool:
            return all(
                self.command_line(Tip("", it)) for it, _ in COMMAND_IN_TEXT.findall(sentence)
            )

        return super().advice(" ".join(filter(can_follow, re.split(r"(?<=\.) ", text))))


class _Discretion(BackupListener):
    """Backups are the host's business, and a warning would name their paths."""

    def __init__(self, printer: Printer) -> None:
        self._printer = printer

    def games_missing(self, file: str, latest: Backup) -> None:
        """This is said only once, so the host would never hear of it otherwise."""
        self._printer.warn_once("Some earlier games are missing. Please tell the league's host.")

    def warn(self, warning: str) -> None:
        pass


def _opened(parameter: RemoteOption) -> RemoteOption:
    """Return the option without the part of its help that is about the host's variables."""
    option = copy(parameter)
    option.help = re.sub(r" Default: WORDLE_.*", "", option.help or "")
    return option


_SHARED = [_opened(it) for it in SHARED_OPTIONS if isinstance(it, RemoteOption)]


class _RemoteCommand(Command):
    """A subcommand with only its open parameters. The closed ones keep their defaults."""

    shared_options = _SHARED

    def __init__(self, entry: Subcommand) -> None:
        whole = load_command(entry)
        opened = [it for it in whole.params if isinstance(it, RemoteOption | RemoteArgument)]
        action = _play if entry.name == "play" else whole.callback
        super().__init__(entry.name, callback=action, params=opened, help=entry.remote)
        self._closed = [it for it in whole.params if it not in opened]

    def arguments(self, app: App, parameters: Mapping[str, object]) -> dict[str, object]:
        values, name = dict(parameters), app.settings.player
        for it in self._closed:
            own = (name,) if it.nargs == -1 else name
            values[str(it.name)] = own if isinstance(it, PlayerArgument) else default_of(it)
        return super().arguments(app, values)

    def show(self, app: App, view: View) -> None:
        """`ssh HOST guess WORD` has no terminal, and plain hints alone tell a person little."""
        super().show(app, view)
        if isinstance(view, BoardView) and not app.printer.format.is_for_people:
            app.printer.add_advice(notices.board_in_words(view.report))


def _play(app: App, player: str) -> None:
    """Play the open round or, if there is nothing to play, show how it went."""
    from wordle_cli.views.league.scorecard import ScorecardView

    league = app.league_to_read()
    board = league.board(player) if league.status().round else None
    if board and not board.is_finished:
        if not is_terminal(sys.stdin):
            app.printer.show_on_stderr(notices.no_terminal())
        load_command(_OPEN["play"]).callback(app, player)
        return
    if board and board.rows:
        app.printer.show(BoardView(board))
    app.printer.show(ScorecardView(league.scorecard(), None))
    app.printer.add_advice(notices.nothing_to_play())


class _RemoteGroup(click.Group):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List no options, because ssh takes those that come before a command for itself."""
        self.format_commands(ctx, formatter)


@click.group(
    cls=_RemoteGroup,
    options_metavar="",
    subcommand_metavar="[COMMAND [OPTIONS]]",
    commands=LazyCommands(_OPEN.values(), _RemoteCommand),
    params=list(_SHARED),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.pass_context
def _league(context: click.Context) -> None:
    """Play in this Wordle league.

    HOST stands for what you typed after ssh. With no command, you play the open round. With a
    command, put -t before HOST to get tiles, tables and the whole screen. `help COMMAND` lists the
    options of a command.
    """
    run_by_default(_league, "play", context)


def _serve(app: App, settings: _RemoteSettings, session: str, fingerprint: str) -> None:
    typed = os.environ.get("SSH_ORIGINAL_COMMAND", "")
    try:
        if {"--json", ("--format", "json")} & {*typed.split(), *pairwise(typed.split())}:
            settings.flags["format"] = "json"  # A program gets even a failure to sign in as JSON.
            app.printer.choose_format()
        file = FileSession(session, _Discretion(app.printer))
        app.file_session, settings.chosen_player = sign_in(file, fingerprint)
        app.viewer = app.person = Viewer(Role.REMOTE, settings.chosen_player)
        with _league.make_context(_SSH, _words(typed), obj=app) as context:
            _league.invoke(context)
    except click.UsageError as error:  # Click would advise --help, which ssh takes for itself.
        raise click.UsageError(f"{error.format_message()} (See `wordle help`.)") from None
    except (Refusal, BadInput, OutputClosed, click.exceptions.Exit):
        raise
    except Exception:  # Its text could have a path of the host's, or an answer.
        raise BadSession(_FAILED) from None


def _words(typed: str) -> list[str]:
    try:
        return shlex.split(typed)
    except ValueError:
        raise click.UsageError("A quotation mark is left open.") from None


@click.command(hidden=True)
@click.argument("fingerprint")
@click.pass_context
def remote(context: click.Context, fingerprint: str) -> None:
    """Serve the player who has this key. The line that `wordle invite` prints runs this."""
    if sys.platform != "win32":
        signal.signal(signal.SIGTSTP, signal.SIG_IGN)  # There is no shell to resume from Ctrl-Z.
    session = context.ensure_object(App).settings.session_path
    app = App(settings := _RemoteSettings())
    context.exit(status_of(app, lambda: _serve(app, settings, session, fingerprint)))
