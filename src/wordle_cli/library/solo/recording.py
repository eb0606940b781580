"""Saving games that were played at the Times, for both `SoloPlayer` and the command."""

from collections.abc import Sequence
from datetime import date

from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.refusals import NoSuchPuzzle
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.history import SoloState
from wordle_cli.domain.solo.times import GamesRecorded, Recording, Skip, TimesGame, record
from wordle_cli.errors import BadInput, InvalidOptions
from wordle_cli.library.arguments import require_type
from wordle_cli.library.session import Session
from wordle_cli.library.solo.options import dated_game
from wordle_cli.readers.typed_game import TypedGame, listed_game, typed_game


def recording_of(
    game: TimesGame, words: Sequence[str], answer: str | None, mode: HardModeChoice
) -> Recording:
    """The last word is the answer, unless `answer` is given for a game that was lost."""

    if not words:
        raise InvalidOptions("Give the words that you guessed.")
    typed = listed_game(words, "") if answer is None else typed_game(words, answer)
    return Recording.of(game, typed.guesses, typed.answer, mode, place="")


def recording_from(typed: TypedGame, player: str, today: date, mode: HardModeChoice) -> Recording:
    """For a game of a file, which has a date, a puzzle number or both."""
    try:
        day = typed.day if typed.puzzle is None else None
        game = dated_game(TimesGame, player, today, day, typed.puzzle)
        game.require_puzzle()
    except NoSuchPuzzle as refusal:
        raise NoSuchPuzzle(typed.place + refusal.detail) from None
    if typed.day not in (None, game.day):
        raise BadInput(
            f"{typed.place}Puzzle {game.number:,} was on {game.day}, and not on {typed.day}. "
            "Correct one of them, or leave one out."
        )
    return Recording.of(game, typed.guesses, typed.answer, mode, typed.place)


def save_recordings(
    session: Session,
    recordings: Sequence[Recording],
    mode: HardModeChoice,
    *,
    replace: bool,
    skip: Skip | None = None,
) -> tuple[GamesRecorded, SoloState]:
    """Returns the state too, as it was saved."""
    require_type(bool, replace=replace)
    with session.transaction() as transaction:
        state = transaction.state.solo
        recorded = record(state, recordings, replace=replace, same_mode=mode.required, skip=skip)
        transaction.save(backup="replace" if recorded.replaced else None)
    return recorded, state


def record_one(
    session: Session, recording: Recording, mode: HardModeChoice, *, replace: bool
) -> BoardReport:
    recorded, state = save_recordings(session, [recording], mode, replace=replace)
    return recording.game.board(state)._replace(repeat=bool(recorded.unchanged))
