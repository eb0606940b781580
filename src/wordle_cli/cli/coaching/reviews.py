"""The commands that review finished games: `analyze` for one, and `progress` for many."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.input import opened
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import (
    INPUT_FILE,
    attempts_option,
    complete_player,
    encoding_option,
    hard_options,
)
from wordle_cli.cli.options.game_choice import (
    GameFlags,
    game_flags,
    game_of,
    solo_player,
    solo_player_option,
)
from wordle_cli.domain.alphabet import ENGLISH
from wordle_cli.domain.board import CLASSIC_ATTEMPTS, Puzzle
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.refusals import IgnoredHint, NotFinished, NotPlayedInHardMode
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.rules import play
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.practice import Practice, practice_vocabulary
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.domain.wording import quoted
from wordle_cli.library.solving import Coach, FinishedGame, require_same_length
from wordle_cli.readers.game_list import read_games
from wordle_cli.solver.habits import ReviewedGames
from wordle_cli.solver.review import Review
from wordle_cli.views import notices
from wordle_cli.views.progress import ProgressView
from wordle_cli.views.review import ReviewView
from wordle_cli.views.view import View

_DEFAULT_GAMES = 30

_BoardAndWords = tuple[BoardReport, Vocabulary]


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
    _notice_unknown_words(app, [game])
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
        raise NotPlayedInHardMode(refusal.detail, refusal.about) from None
    return FinishedGame.typed(app.lexicon, guesses, answer, hard, attempts or CLASSIC_ATTEMPTS)


def _notice_unknown_words(app: App, games: Iterable[FinishedGame]) -> None:
    unknown = dict.fromkeys(word for game in games for word in game.unknown_words())
    if unknown:
        app.printer.add_notice(notices.not_builtin(list(unknown)))


def _review(app: App, game: FinishedGame) -> Review:
    with progress_bar("Reviewing") as progress:
        return Coach(app.lexicon).review(game, progress)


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
        _notice_unknown_words(app, games)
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
