"""The command that shows and saves a user's settings."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.settings import SETTINGS
from wordle_cli.views.config import SettingsView
from wordle_cli.views.view import View


def _complete_value(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    setting = SETTINGS.get(context.params.get("key", ""))
    return [choice for choice in setting.choices if choice.startswith(start)] if setting else []


@command()
@click.argument(
    "key", metavar="[KEY]", required=False, type=click.Choice(list(SETTINGS), case_sensitive=False)
)
@click.argument("value", required=False, shell_complete=_complete_value)
@click.option("--unset", is_flag=True, help="Remove the saved value of KEY.")
def config(app: App, key: str | None, value: str | None, unset: bool) -> View:
    """Show or change your settings.

    Give a KEY and a VALUE to save a setting. An environment variable, such as WORDLE_PLAYER or
    WORDLE_KEYBOARD, overrides the saved setting. An option on the command line overrides both.

    \b
    Keys:
      player         your name in dailies and practice games
      hard           hard mode for new games: off, strict (or on) or times
      format         output on a terminal: rich or spoken
      high-contrast  orange and blue hints: on or off
      motion         animation: on or off
      keyboard       qwerty, azerty, qwertz, dvorak or colemak

    \b
    Examples:
      wordle config
      wordle config hard on
      wordle config keyboard azerty
      wordle config hard --unset
    """
    file = app.settings.file
    if unset and (key is None or value is not None):
        raise click.UsageError("--unset takes a KEY, and no VALUE.")
    if key is not None and value is not None:
        try:
            parsed = SETTINGS[key].parse(value)
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint=key) from None
        with file.change() as saved:
            saved[key] = parsed
    elif key is not None and unset:
        with file.change() as saved:
            saved.pop(key, None)
    else:
        saved = file.read()
    values = {name: saved.get(name) for name in SETTINGS if key in (None, name)}
    return SettingsView(file.path, values, {name: SETTINGS[name].description for name in values})
