"""The `analyze` command: a review of a saved game, or of one that was played anywhere."""

from collections.abc import Sequence

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import attempts_option, complete_player, hard_options
from wordle_cli.cli.options.game_choice import GameFlags, game_flags, game_of
from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.refusals import IgnoredHint, PlayedOtherwise
from wordle_cli.domain.rules import play
from wordle_cli.domain.wording import quoted
from wordle_cli.library.solving import Coach, FinishedGame, require_same_length
from wordle_cli.solver.review import Review
from wordle_cli.views import notices
from wordle_cli.views.review import ReviewView
from wordle_cli.views.view import View


@command()
@click.argument(
    "words", metavar="[PLAYER | WORD WORD...]", nargs=-1, shell_complete=complete_player
)
@click.option("--answer", metavar="WORD", help="The answer, if none of the WORDs was correct.")
@hard_options("Review the WORDs as a game in hard mode.")
@attempts_option
@game_flags
def analyze(
    app: App,
    words: Sequence[str],
    answer: str | None,
    hard: HardRule | None,
    attempts: int | None,
    flags: GameFlags,
) -> View:
    """Review a finished game: skill, luck and better guesses.

    With no arguments, it reviews today's daily. To review a game that you played somewhere else,
    give its guesses in order. If you lost that game, give the answer with --answer.

    \b
    Examples:
      wordle analyze
      wordle analyze Ada --round 3
      wordle analyze crane slung guano
      wordle analyze adieu story crony wrong frown drown --answer brown
    """
    if len(words) <= 1 and answer is None:
        if hard or attempts:
            raise click.UsageError(
                "A saved game is reviewed by its own rules, so leave out --hard and --attempts."
            )
        saved = game_of(app, words[0] if words else None, flags)
        if not saved.knows_player():
            app.printer.add_notice(notices.taken_for_a_player())
        board = saved.board()
        return ReviewView(_review(app, FinishedGame.saved(board, saved.vocabulary())), board)
    if not words:
        raise click.UsageError("With --answer, also give the words that you guessed.")
    if flags != GameFlags():
        raise click.UsageError("Give a game's words, or the options for a saved game, not both.")
    game = _typed_game(app, words, words[-1] if answer is None else answer, hard, attempts)
    return ReviewView(_review(app, game))


def _typed_game(
    app: App, texts: Sequence[str], answer_text: str, hard: HardRule | None, attempts: int | None
) -> FinishedGame:
    """Check that the typed words could have been one game."""
    *guesses, answer = words = [ENGLISH.normalize(text) for text in (*texts, answer_text)]
    for word in reversed(words):
        if not ENGLISH.is_word(word):
            raise click.UsageError(
                f"{quoted(word)} is not a word of the letters {ENGLISH.summary}. Give only the "
                "guesses. If you mean a player whose name has a space, put the name in quotes."
            )
        require_same_length(word, answer)
    if answer in guesses[:-1]:
        raise click.UsageError(f"{answer} is the answer, so no guess can come after it.")
    board = Puzzle(answer, len(guesses), hard, any_word=True).board()
    try:
        for guess in guesses:
            board = play(board, guess, ())
    except IgnoredHint as refusal:
        raise PlayedOtherwise(refusal.detail, refusal.about) from None
    return FinishedGame.typed(app.lexicon, guesses, answer, hard, attempts or CLASSIC_ATTEMPTS)


def _review(app: App, game: FinishedGame) -> Review:
    with progress_bar("Reviewing") as progress:
        return Coach(app.lexicon).review(game, progress)
