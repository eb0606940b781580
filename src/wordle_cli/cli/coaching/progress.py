"""The `progress` command: a review of many games together."""

from collections.abc import Iterator
from datetime import date

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import INPUT_FILE, encoding_option
from wordle_cli.cli.options.game_choice import solo_player, solo_player_option
from wordle_cli.domain.refusals import NotFinished
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import Practice, practice_vocabulary
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.library.solving import Coach, FinishedGame
from wordle_cli.readers.game_list import read_games
from wordle_cli.solver.habits import ReviewedGames
from wordle_cli.views.progress import ProgressView
from wordle_cli.views.view import View

_DEFAULT_GAMES = 30

_BoardAndWords = tuple[BoardReport, Vocabulary]


@command()
@click.argument("file", type=INPUT_FILE, required=False)
@click.option("--practice", is_flag=True, help="Review practice games instead of dailies.")
@click.option(
    "--last",
    type=click.IntRange(min=1),
    default=_DEFAULT_GAMES,
    metavar="N",
    help=f"How many of the latest games to review. Default: {_DEFAULT_GAMES}.",
)
@solo_player_option
@encoding_option
def progress(
    app: App, file: str | None, practice: bool, last: int, named: str | None, encoding: str
) -> View:
    """Review your recent games, and see what to work on.

    It reviews your finished dailies, or the games in FILE that you played elsewhere. FILE has one
    game on each line, oldest first: the guesses, and then the answer if all six guesses missed.

    \b
    Examples:
      wordle progress
      wordle progress --practice --last 100
      wordle progress games.txt
    """
    if file is None:
        games = _saved_games(app, solo_player(app, named), practice, last)
    elif practice or named is not None:
        raise click.UsageError("--practice and --player are for saved games, not for a FILE.")
    else:
        with opened(file, encoding) as source:
            played = read_games(source)[-last:]
        games = [FinishedGame.typed(app.lexicon, it.guesses, it.answer) for it in played]
    coach, reviews = Coach(app.lexicon), []
    with progress_bar("Reviewing games") as advance:
        for game in games:
            reviews.append(coach.review(game))
            advance(len(reviews), len(games))
    return ProgressView(ReviewedGames(tuple(reviews)))


def _saved_games(app: App, player: str, practice: bool, last: int) -> list[FinishedGame]:
    """Return the player's latest finished games, oldest first."""
    state = app.read()
    history = state.histories.of(player)
    games = _practice_games(state, player) if practice else _dailies(state, player, app.today)
    finished = [(board, words) for board, words in games if board.is_finished and board.rows]
    if not finished:
        if practice:
            detail = "practice game to review. Play one with `wordle practice`."
        elif history.practice:
            detail = "daily to review. To review practice games, add --practice."
        else:
            detail = "daily to review. Play one with `wordle daily`."
        raise NotFinished(f"{history.name} has no finished {detail}")
    return [FinishedGame.saved(board, words) for board, words in finished[-last:]]


def _dailies(state: SessionState, player: str, today: date) -> Iterator[_BoardAndWords]:
    for day in sorted(state.histories.of(player).daily):
        if day <= today:
            daily = Daily(player, day, today)
            yield daily.board(state), daily.vocabulary(state)


def _practice_games(state: SessionState, player: str) -> Iterator[_BoardAndWords]:
    _, boards = Practice(player).history(state)
    for board, game in zip(boards, state.histories.of(player).practice.values(), strict=True):
        yield board, practice_vocabulary(game, state.lexicon)
