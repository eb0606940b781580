"""Saving games that were played at the Times, for both `SoloPlayer` and the command."""

from collections.abc import Sequence

from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.solo.history import SoloState
from wordle_cli.domain.solo.times import GamesRecorded, Recording, TimesGame, record
from wordle_cli.errors import InvalidOptions
from wordle_cli.library.arguments import require_type
from wordle_cli.library.session import Session


def recording_of(
    game: TimesGame, words: Sequence[str], answer: str | None, mode: HardModeChoice
) -> Recording:
    """The last word is the answer, unless `answer` is given for a game that was lost."""
    from wordle_cli.readers.game_list import listed_game, typed_game  # Slow to import.

    if not words:
        raise InvalidOptions("Give the words that you guessed.")
    typed = listed_game(words, "") if answer is None else typed_game(words, answer)
    return Recording.of(game, typed.guesses, typed.answer, mode, place="")


def save_recordings(
    session: Session, recordings: Sequence[Recording], mode: HardModeChoice, *, replace: bool
) -> tuple[GamesRecorded, SoloState]:
    """Returns the state too, as it was saved."""
    require_type(bool, replace=replace)
    with session.transaction() as transaction:
        state = transaction.state.solo
        recorded = record(state, recordings, replace=replace, same_mode=mode.required)
        transaction.save(backup="replace" if recorded.replaced else None)
    return recorded, state


def record_one(
    session: Session, recording: Recording, mode: HardModeChoice, *, replace: bool
) -> BoardReport:
    recorded, state = save_recordings(session, [recording], mode, replace=replace)
    return recording.game.board(state)._replace(repeat=bool(recorded.unchanged))
