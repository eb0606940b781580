"""The `analyze` command: a review of a saved game, or of one that was played anywhere."""

from collections.abc import Sequence

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import attempts_option, complete_player, hard_options
from wordle_cli.cli.options.game_choice import GameFlags, game_flags, game_of
from wordle_cli.cli.play.games import Game
from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.refusals import IgnoredHint, PlayedOtherwise
from wordle_cli.domain.reports import answer_for_review
from wordle_cli.domain.rules import play
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.domain.wording import quoted
from wordle_cli.library.solving import Rules, builtin_words, opening, require_same_length
from wordle_cli.solver.review import Reviewer
from wordle_cli.views import notices
from wordle_cli.views.review import ReviewView
from wordle_cli.views.view import View


@command()
@click.argument(
    "words", metavar="[PLAYER | WORD WORD...]", nargs=-1, shell_complete=complete_player
)
@click.option("--answer", metavar="WORD", help="The answer that the WORDs missed.")
@hard_options("The WORDs were played in hard mode.")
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

    For a game that was played anywhere else, give its guesses. The last is the answer, unless
    --answer names it.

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
                "A saved game has its own rules: leave out --hard and --attempts."
            )
        return _review_saved(app, game_of(app, words[0] if words else None, flags))
    if not words:
        raise click.UsageError("--answer goes with the words that were guessed.")
    if flags != GameFlags():
        raise click.UsageError("Give a game's words, or the options for a saved game, not both.")
    rules = Rules(hard, attempts or CLASSIC_ATTEMPTS, exact=False)
    return _review_typed(app, words, words[-1] if answer is None else answer, rules)


def _review_saved(app: App, game: Game) -> View:
    if not game.knows_player():
        app.printer.add_notice(notices.taken_for_a_player())
    board = game.board()
    answer, guesses = answer_for_review(board), [row.word for row in board.rows]
    rules = Rules(board.hard, board.attempts, exact=True)
    return _review(app, game.vocabulary(), rules, guesses, answer, board.player)


def _review_typed(app: App, texts: Sequence[str], answer_text: str, rules: Rules) -> View:
    *guesses, answer = words = [ENGLISH.normalize(text) for text in (*texts, answer_text)]
    for word in reversed(words):
        if not ENGLISH.is_word(word):
            raise click.UsageError(
                f"{quoted(word)} is not a word. Give the guesses alone, or put a name in quotes."
            )
        require_same_length(word, answer)
    if answer in guesses[:-1]:
        raise click.UsageError(f"{answer} is the answer, so no guess can come after it.")
    board = Puzzle(answer, len(guesses), rules.hard, any_word=True).board()
    try:
        for guess in guesses:
            board = play(board, guess, ())
    except IgnoredHint as refusal:
        raise PlayedOtherwise(refusal.detail, refusal.about) from None
    return _review(app, builtin_words(app.lexicon, len(answer)), rules, guesses, answer, None)


def _review(
    app: App,
    lists: Vocabulary,
    rules: Rules,
    guesses: Sequence[str],
    answer: str,
    player: str | None,
) -> View:
    with progress_bar("Searching") as progress:
        start = opening(app.lexicon, lists, rules, answer)
        reviewer = Reviewer(start.position, start.openers, progress)
        return ReviewView(reviewer.review(guesses, answer, player))
