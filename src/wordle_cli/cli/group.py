"""The `wordle` command itself, and the list of its subcommands."""

from collections.abc import Iterator

import click

from wordle_cli import __version__
from wordle_cli.cli.catalog import COMMANDS, SECTIONS, LazyCommands, load_command
from wordle_cli.cli.command import SHARED_OPTIONS, run_by_default
from wordle_cli.domain.wording import nearest
from wordle_cli.library.words import builtin_words
from wordle_cli.shell import quote

_DEFAULT = "daily"
# The help is taller than most windows, so its last lines are the ones that a newcomer sees.
_FIRST_STEPS = """\b
New here? Type one of these:
  wordle                 play today's puzzle
  wordle practice        play a random word
  wordle demo            watch a short league game
  wordle help COMMAND    see a command's options and examples
"""
# Names that people try, each with the command that they want.
_OTHER_NAMES = {
    **dict.fromkeys(["leaderboard", "table", "ranks"], "results"),
    **dict.fromkeys(["score", "scores"], "scorecard"),
    **dict.fromkeys(["random", "new", "again", "reset", "restart"], "practice"),
    **dict.fromkeys(["settings", "setup"], "config"),
    **dict.fromkeys(["whatsapp", "chat"], "tally FILE"),
    **dict.fromkeys(["add-player", "join"], "register NAME"),
    **dict.fromkeys(["players", "round"], "status"),
    **dict.fromkeys(["review", "coach"], "analyze"),
    **dict.fromkeys(["hint", "hints"], "nudge"),
    **dict.fromkeys(["times", "nyt", "log"], "record WORD..."),
    "today": "daily",
    "undo": "backups",
    "streak": "stats",
    "calendar": "history --daily",
    "archive": "daily --date yesterday",
    "hard": "daily --hard",
    "rules": "help daily",
    "ssh": "help invite",
}


class _Group(click.Group):
    """The list of subcommands. It helps a user who types something close to a valid command."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, list(args))
        except click.NoSuchOption as error:
            reordered = self._with_command_first(ctx, args, error.option_name)
            if reordered is None:
                raise
        return super().parse_args(ctx, reordered)

    def _with_command_first(
        self, ctx: click.Context, args: list[str], option: str
    ) -> list[str] | None:
        """Read both `wordle --hard daily` and `wordle --hard` as `wordle daily --hard`."""
        for place, name in enumerate(args[1:], 1):
            if name in self.commands:
                options = _options(self.commands[name], ctx)
                before = options.get(args[place - 1])
                if option in options and (before is None or before.is_flag):
                    return [name, *args[:place], *args[place + 1 :]]
        daily = self.commands[_DEFAULT]
        if option not in _options(daily, ctx):
            return None
        trial = daily.make_context(_DEFAULT, list(args), ctx, resilient_parsing=True)
        if isinstance(trial.params.get("word"), str):
            # The word may be a mistyped command, which must not cost an attempt.
            line = " ".join(["wordle", _DEFAULT, *map(quote, args)])
            ctx.fail(f"{option} goes after a command. For today's puzzle, type: {line}")
        return [_DEFAULT, *args]

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] == "remote":  # Only sshd runs it, so it is not listed among the commands.
            from wordle_cli.cli.league.remote import remote

            return "remote", remote, args[1:]
        if args[0] in self.commands or args[0].startswith("-") or ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        sentences = [f"No such command {args[0]!r}.", *self._advice(args[0].lower())]
        raise click.UsageError(" ".join(sentences), ctx)

    def _advice(self, typed: str) -> Iterator[str]:
        is_word = typed.upper() in builtin_words().guesses
        names = (*self.commands, *_OTHER_NAMES)
        if near := nearest(typed, names, likeness=0.8 if is_word else 0.6):
            yield f"Did you mean `wordle {_OTHER_NAMES.get(near, near)}`?"
        else:
            yield "`wordle --help` lists the commands."
        if is_word and typed not in names:
            yield f"If it is your guess at today's puzzle, type `wordle daily {typed}`."

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title in SECTIONS:
            names = [entry.name for entry in COMMANDS if entry.section == title]
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{name:13}", self.commands[name].get_short_help_str(80)) for name in names]
                )


def _options(command: click.Command, ctx: click.Context) -> dict[str, click.Option]:
    options = (it for it in command.get_params(ctx) if isinstance(it, click.Option))
    return {name: option for option in options for name in option.opts}


@click.group(
    cls=_Group,
    commands=LazyCommands(COMMANDS, load_command),
    params=list(SHARED_OPTIONS),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=_FIRST_STEPS,
)
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def wordle(context: click.Context) -> None:
    """Play Wordle, learn from a coach, or run a league.

    \b
    To play alone:
      wordle                           play today's puzzle
      wordle analyze                   review it when you have finished
      wordle record crane moist model  save your game at the New York Times
      wordle solve crane:bybbg         get help with any Wordle

    \b
    To run a league:
      wordle import-words --builtin    add the words
      wordle register Ada Bo           add the players
      wordle start                     start a round
      wordle play Ada                  play the round as Ada
      wordle invite Bo bo.pub          let Bo play over SSH
      wordle results                   see who leads
    """
    run_by_default(wordle, _DEFAULT, context)
