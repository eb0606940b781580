"""The command that saves the games that a player has finished at the New York Times."""

import dataclasses
from collections.abc import Sequence
from functools import partial

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.command import command
from wordle_cli.cli.io.output import progress_bar
from wordle_cli.cli.options.common import INPUT_FILE, mode_options
from wordle_cli.cli.options.game_file import GameFile, game_file_options
from wordle_cli.cli.options.periods import DayChoice, day_options
from wordle_cli.cli.options.solo_player import own_games, solo_player_option
from wordle_cli.domain.board import CLASSIC_ATTEMPTS
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.solo.times import Recording, TimesGame
from wordle_cli.errors import BadInput, Refusal
from wordle_cli.library.solo.options import dated_game
from wordle_cli.library.solo.player import SoloPlayer
from wordle_cli.library.solo.recording import (
    record_one,
    recording_from,
    recording_of,
    save_recordings,
)
from wordle_cli.library.words import builtin_words
from wordle_cli.views.boards import BoardView
from wordle_cli.views.solo import notices
from wordle_cli.views.solo.times import ErasedGameView, GamesRecordedView, RecordedView
from wordle_cli.views.view import View


@command()
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--answer", metavar="WORD", help="The answer, after six wrong guesses.")
@day_options
@mode_options("The game was in hard mode. Default: your hard setting.")
@click.option(
    "--replace", is_flag=True, help="Replace a game that is saved. A backup is made first."
)
@click.option("--erase", is_flag=True, help="Delete the puzzle's game. A backup is made first.")
@click.option(
    "--from",
    "file",
    type=INPUT_FILE,
    metavar="FILE",
    help="Save all the games of a list or a spreadsheet.",
)
@game_file_options
@solo_player_option
def record(
    app: App,
    *,
    words: Sequence[str],
    answer: str | None,
    when: DayChoice,
    mode: HardModeChoice,
    replace: bool,
    erase: bool,
    file: str | None,
    game_file: GameFile,
    named: str | None,
) -> View:
    """Save a game that you played at the New York Times.

    Give your guesses in order. If you lost, give all six and then the answer. It is today's puzzle,
    unless you give --date or --puzzle. To see these games later, add --times to `stats`, `history`,
    `board`, `share`, `analyze` or `progress`.

    With --from, each line of FILE has a date or a puzzle number, and then the words. FILE can also
    be a table, with columns named Guess 1 to Guess 6, Answer, and Date or Puzzle.

    \b
    Examples:
      wordle record crane moist model
      wordle record being drone paver ruler ulcer usher utter --date yesterday
      wordle record crane moist motel --replace
      wordle record --from examples/times-games.csv
    """
    player = own_games(app, named)
    if file is not None:
        if words or answer is not None or erase or when != DayChoice():
            raise click.UsageError("--from takes no WORD, --answer, --date, --puzzle or --erase.")
        skip = partial(_notice_skipped, app) if game_file.keep_going else None
        recordings = _recordings_in(app, file, game_file, player.name, mode)
        recorded, _ = save_recordings(app.session, recordings, mode, replace=replace, skip=skip)
        _notice_doubts(app, player, recordings, mode)
        return GamesRecordedView(recorded, player.name)
    if game_file.has_options:
        raise click.UsageError("--column, --sheet and --keep-going work only with --from.")
    if erase:
        board = player.record(
            words, answer=answer, day=when.day, puzzle=when.puzzle, replace=replace, erase=True
        )
        return ErasedGameView(board)
    game = dated_game(TimesGame, player.name, app.today, *when)
    recording = recording_of(game, words, answer, mode)
    board = record_one(app.session, recording, mode, replace=replace)
    _notice_doubts(app, player, [recording], mode)
    if answer is None and len(words) == CLASSIC_ATTEMPTS:
        app.printer.add_advice(notices.saved_as_win_in_six())
    if not app.printer.format.is_for_people:
        return BoardView(board)
    from wordle_cli.views.coach.review import ReviewView  # The solver is slow to import.

    with progress_bar("Reviewing") as bar:
        review = player.analyze(times=True, day=game.day, on_progress=bar)
    # The notices already name the unknown words.
    review_view = ReviewView(dataclasses.replace(review, unknown=()), board)
    return RecordedView(board, player.stats(times=True), review_view)


def _recordings_in(
    app: App, path: str, game_file: GameFile, player: str, mode: HardModeChoice
) -> list[Recording]:
    recordings = []
    for typed in game_file.read(path):
        try:
            if typed.why_undated:
                raise BadInput(typed.place + typed.why_undated)
            recordings.append(recording_from(typed, player, app.today, mode))
        except (BadInput, Refusal) as error:
            if not game_file.keep_going:
                raise
            _notice_skipped(app, error.detail)
    if not recordings:
        raise BadInput(f"{path} has no game that can be saved.")
    return recordings


def _notice_skipped(app: App, cause: str) -> None:
    app.printer.add_notice(notices.skipped(cause))


def _notice_doubts(
    app: App, player: SoloPlayer, recordings: Sequence[Recording], mode: HardModeChoice
) -> None:
    boards, known = [it.board for it in recordings], set(builtin_words().guesses)
    words = dict.fromkeys(word for it in boards for word in (*it.guesses, it.puzzle.answer))
    app.printer.add_notice(notices.unknown_words([it for it in words if it not in known]))
    app.printer.add_notice(
        notices.saved_as_ordinary(sum(it.puzzle.hard != mode.rule for it in boards))
    )
    if until := player.stats(times=True).imported_until:
        covered = sum(it.game.day <= until for it in recordings)
        app.printer.add_advice(notices.counted_already(covered, until))
