"""The solver's commands."""

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.coach import Words, coach, words_from
from wordle_cli.cli.command import command
from wordle_cli.cli.game_options import game_options, read_about
from wordle_cli.cli.options import INPUT_FILE, encoding_option
from wordle_cli.domain.game import Game
from wordle_cli.domain.hints import HINTS, Row
from wordle_cli.domain.share import answer_for_review
from wordle_cli.domain.words import is_letters
from wordle_cli.views.coaching import AllGamesView, ReviewView, SolutionView
from wordle_cli.views.view import View


@command()
@game_options
def analyze(app: App, game: Game) -> View:
    """Review a finished game: skill, luck and better guesses.

    \b
    Examples:
      wordle analyze
      wordle analyze Ada --round 3
    """
    state = read_about(app, game)
    board = game.board(state)
    answer = answer_for_review(board)
    answers, guesses = game.words(state)
    words = Words(sorted({answer, *answers}), guesses)
    with coach(app.lexicon, words, board.hard is not None) as reviewer:
        return ReviewView(reviewer.review(board.player, board.rows, answer))


def _clues(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> list[Row]:
    clues = []
    for text in texts:
        word, _equals, hints = text.partition("=")
        if not is_letters(word + hints) or len(word) != len(hints) or {*hints.upper()} - {*HINTS}:
            raise click.BadParameter(
                f"{text!r} must be a word, =, and C, P or I for each letter, as in CRANE=IPIIC."
            )
        clues.append(Row(word.upper(), hints.upper()))
    return clues


@command()
@click.argument("clues", metavar="[GUESS=HINTS]...", nargs=-1, callback=_clues)
@click.option("--answers", type=INPUT_FILE, metavar="FILE", help="The possible answers.")
@click.option("--guesses", type=INPUT_FILE, metavar="FILE", help="The other words to guess with.")
@click.option("--hard", is_flag=True, help="Suggest only guesses that hard mode accepts.")
@click.option("--all", "play_all", is_flag=True, help="Play every answer to its end.")
@click.option("--first", metavar="WORD", help="With --all, open with this word.")
@encoding_option
def solve(
    app: App,
    clues: list[Row],
    answers: str | None,
    guesses: str | None,
    hard: bool,
    play_all: bool,
    first: str | None,
    encoding: str,
) -> View:
    """List the words that fit, and the best next guesses.

    It helps with any Wordle. A hint is C for the right place, P for another place and I for an
    incorrect letter.

    \b
    Examples:
      wordle solve CRANE=IPIII SKIRT=CPCCI
      wordle solve --all --first SALET
    """
    if play_all and clues:
        raise click.UsageError("--all plays from the start, so it takes no GUESS=HINTS.")
    if first is not None and not play_all:
        raise click.UsageError("--first goes with --all.")
    words = words_from(app.lexicon, answers, guesses, encoding)
    letters = len(words.answers[0])
    for clue in clues:
        if len(clue.word) != letters:
            raise click.UsageError(f"{clue.word} does not have the answers' {letters} letters.")
    with coach(app.lexicon, words, hard) as solver:
        if play_all:
            return AllGamesView(solver.play_all(first))
        return SolutionView(solver.solve(clues))
