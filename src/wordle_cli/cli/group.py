"""The `wordle` command itself, and the list of its subcommands."""

import click

from wordle_cli import __version__
from wordle_cli.cli.commands import coaching, daily, host, league, looking_back, scripts, words
from wordle_cli.cli.options import SHARED_OPTIONS

SECTIONS = {
    "Everyone": (
        daily.daily,
        looking_back.board,
        looking_back.share,
        looking_back.stats,
        coaching.analyze,
        coaching.solve,
        scripts.demo,
    ),
    "League players": (league.play, league.guess, league.status, league.scorecard, league.history),
    "League hosts": (
        host.register,
        host.rename_player,
        words.add_word,
        words.remove_word,
        words.import_words,
        words.words,
        host.start,
        host.end,
    ),
    "Scripts and bots": (scripts.run,),
}


class _Group(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Lets `wordle --hard` mean `wordle daily --hard`."""
        daily_options = {name for param in daily.daily.params for name in param.opts}
        given = {arg.partition("=")[0] for arg in args if arg.startswith("-")}
        if given & daily_options and self.commands.keys().isdisjoint(args):
            # A word here may be a mistyped subcommand, which must not cost an attempt.
            trial = daily.daily.make_context("daily", list(args), ctx, resilient_parsing=True)
            if not isinstance(trial.params.get("word"), str):
                args = ["daily", *args]
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl(
                    [(f"{command.name:13}", command.get_short_help_str(80)) for command in commands]
                )


@click.group(
    cls=_Group,
    commands=[command for commands in SECTIONS.values() for command in commands],
    params=list(SHARED_OPTIONS),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="`wordle COMMAND --help` has each command's options and examples.",
)
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def wordle(context: click.Context) -> None:
    """Play the daily Wordle, or referee a league.

    \b
    Examples:
      wordle                            play today's puzzle
      wordle import-words --builtin     give a league its words,
      wordle register Ada Bo            its players
      wordle start                      and a round
      wordle play Ada                   play that round
      wordle scorecard all-time         see who leads
    """
    if context.invoked_subcommand is None:
        with daily.daily.make_context("daily", [], parent=context) as default:
            daily.daily.invoke(default)
