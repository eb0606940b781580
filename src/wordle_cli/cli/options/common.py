"""The options and parameter types that several commands share."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import partial

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import Decorator, NonScriptOption, PlayerArgument, RemoteOption, bundle
from wordle_cli.clock import today
from wordle_cli.domain.alphabet import LANGUAGES
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.periods import RoundChoice
from wordle_cli.domain.vocabulary import DIFFICULTIES
from wordle_cli.errors import WordleError
from wordle_cli.library.arguments import hard_rule_of, is_text_encoding

# Declares an option that works on the command line, but not in a script.
non_script_option: Callable[..., Decorator] = partial(click.option, cls=NonScriptOption)
# Declares an option that remote players may use too.
remote_option: Callable[..., Decorator] = partial(click.option, cls=RemoteOption)


def one_of(choices: Iterable[str]) -> click.Choice[str]:
    """Return the type of an option that takes one of these words, in any letter case."""
    return click.Choice([*map(str, choices)], case_sensitive=False)


def named_day(text: str) -> date:
    """Convert an option's value to a date. It is YYYY-MM-DD, today or yesterday."""
    if (days_ago := {"today": 0, "yesterday": 1}.get(text.lower())) is not None:
        return today() - timedelta(days_ago)
    try:
        return datetime.strptime(text, "%Y-%m-%d").date()
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a date. Write it as YYYY-MM-DD.") from None


def round_choice(text: str) -> RoundChoice:
    try:
        return "last" if text.lower() == "last" else int(text)
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a round's number, or last.") from None


def _known_encoding(_: click.Context, __: click.Parameter, name: str) -> str:
    if not is_text_encoding(name):
        raise click.BadParameter(f"there is no text encoding named {name!r}. Try cp1252 or utf-16.")
    return name


def complete_player(context: click.Context, _: click.Parameter, start: str) -> list[str]:
    """Offer the league's names to the shell, when the user presses Tab."""
    with suppress(WordleError):
        names = context.ensure_object(App).snapshot.state.league.roster.names.values()
        return [name for name in names if name.startswith(start)]
    return []


def _hard(_: App, hard: bool, hard_rule: str | None) -> HardRule | None:
    return hard_rule_of(hard=hard, hard_rule=hard_rule)


def hard_options(help: str) -> Decorator:
    """Declare --hard and --hard-rule. The command receives them as `hard`: a rule, or None."""
    return bundle(
        "hard",
        _hard,
        click.option("--hard", is_flag=True, help=help),
        click.option(
            "--hard-rule",
            type=one_of(HardRule),
            help="Choose a rule for hard mode. times: the New York Times' rule, where green and "
            "yellow letters must be reused. strict: grey letters are banned too, as with --hard.",
        ),
    )


def mode_of(app: App, hard: HardRule | None, no_hard: bool) -> HardModeChoice:
    """A game must fit --hard, but need not fit the saved setting."""
    app.settings.check_file()  # Report damaged settings now, and not after a guess is saved.
    if hard and no_hard:
        raise click.UsageError("Give --hard or --no-hard, not both.")
    if hard:
        return HardModeChoice(hard, required=True)
    return HardModeChoice() if no_hard else HardModeChoice(app.settings.hard)


def mode_options(help: str) -> Decorator:
    """Declare the options for a player's own mode, whose default is their `hard` setting."""
    return bundle("mode", mode_of, hard_options(help), no_hard_option)


no_hard_option = click.option(
    "--no-hard", is_flag=True, help="No hard mode, whatever your setting."
)


# This type only lets the shell complete a path. `opened` reports a file that can't be read.
INPUT_FILE = click.Path(readable=False, allow_dash=True)
BUILTIN_LENGTH = click.IntRange(BUILTIN_LENGTHS[0], BUILTIN_LENGTHS[-1])

encoding_option = non_script_option(
    "--encoding",
    default="utf-8",
    metavar="NAME",
    callback=_known_encoding,
    help="The file's encoding, such as cp1252 or utf-16. Default: UTF-8.",
)
seed_option = click.option(
    "--seed", type=int, metavar="N", help="Random seed, for repeatable answers."
)
key_option = remote_option(
    "--id",
    "key",
    metavar="KEY",
    help="A name for this request, such as a chat message's id. "
    "A repeat with the same KEY changes nothing.",
)
optional_player = click.argument(
    "player", cls=PlayerArgument, required=False, shell_complete=complete_player
)
player_argument = click.argument("player", cls=PlayerArgument, shell_complete=complete_player)
attempts_option = click.option(
    "--attempts",
    type=click.IntRange(DIFFICULTIES[0], DIFFICULTIES[-1]),
    metavar="N",
    help=f"The number of attempts that the game allows. Default: {CLASSIC_ATTEMPTS}.",
)


def language_option(help: str) -> Decorator:
    """Declare --language. The command receives it as `language`: a code, or None."""
    return click.option(
        "--language",
        type=one_of(LANGUAGES),
        metavar="CODE",
        help=f"{help} One of {', '.join(LANGUAGES)}.",
    )
