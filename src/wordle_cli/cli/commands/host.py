"""The host's commands for players and rounds."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.options import command, complete_player, seed_option


@command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
def register(app: App, names: tuple[str, ...]) -> None:
    """Add players to the league: all of them or none.

    \b
    Example:
      wordle register Ada "Mary Ann"
    """
    with app.change() as state:
        report = state.league.register(*names)
    app.show(report)


@command()
@click.argument("old", shell_complete=complete_player)
@click.argument("new")
def rename_player(app: App, old: str, new: str) -> None:
    """Rename a player, who keeps their scores.

    \b
    Example:
      wordle rename-player Ada "Ada L"
    """
    with app.change() as state:
        report = state.league.rename_player(old, new)
    app.show(report)


@command()
@click.option("--hard", is_flag=True, help="Every guess must keep to the earlier hints.")
@click.option("--any-word", is_flag=True, help="Accept any letters of the right length.")
@seed_option
@click.option("--word", metavar="WORD", help="Choose the answer instead of drawing it.")
def start(app: App, hard: bool, any_word: bool, seed: int, word: str | None) -> None:
    """Start a round, closing the one before.

    \b
    Examples:
      wordle start
      wordle start --hard --word apple
    """
    with app.change() as state:
        report = state.league.start(app.today, seed, word, hard, any_word)
    app.show(report)


@command()
def end(app: App) -> None:
    """Close the round and tell its answer.

    \b
    Example:
      wordle end && wordle scorecard
    """
    with app.change() as state:
        report = state.league.end()
    app.show(report)
