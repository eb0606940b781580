"""Showing and keeping a user's settings."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.settings import KEYS
from wordle_cli.views.config import SettingsView
from wordle_cli.views.view import View


def _complete_value(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    key = KEYS.get(context.params.get("key", ""))
    return [choice for choice in (key.choices if key else ()) if choice.startswith(start)]


@command()
@click.argument(
    "key", metavar="[KEY]", required=False, type=click.Choice(list(KEYS), case_sensitive=False)
)
@click.argument("value", required=False, shell_complete=_complete_value)
@click.option("--unset", is_flag=True, help="Forget KEY's value.")
def config(app: App, key: str | None, value: str | None, unset: bool) -> View:
    """Show or keep your settings.

    The keys are player, hard, format, high-contrast and motion. A flag beats a variable, which
    beats a setting.

    \b
    Examples:
      wordle config
      wordle config hard times
      wordle config hard --unset
    """
    file = app.settings.file
    if unset and (key is None or value is not None):
        raise click.UsageError("--unset takes a KEY, and no VALUE.")
    if key is not None and value is not None:
        try:
            tidy = KEYS[key](value)
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint=key) from None
        with file.change() as kept:
            kept[key] = tidy
    elif key is not None and unset:
        with file.change() as kept:
            kept.pop(key, None)
    else:
        kept = file.read()
    values = {name: kept.get(name) for name in KEYS if key in (None, name)}
    return SettingsView(file.path, values, {name: str(KEYS[name]) for name in values})
