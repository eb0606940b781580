"""Notices for a player who may have meant another game, or another name."""

from collections.abc import Sequence
from datetime import date

from wordle_cli.domain.solo.overview import Overview
from wordle_cli.domain.wording import count, first_few
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.game_labels import label

_OTHERS_NAMED = 3
_WORDS_NAMED = 20


def left_unfinished(overview: Overview) -> Blocks:
    """Say how to finish yesterday's daily."""
    if board := overview.unfinished_yesterday:
        yield label(board).resume._replace(
            purpose=f"Yesterday's game, of {board.date}, is unfinished"
        )


def no_daily(overview: Overview, command: str) -> Blocks:
    """For a player who asks about the daily, but has only played other kinds of game."""
    name = overview.player
    for kind in overview.kinds:
        yield Message(f"This is the daily. For your {kind.noun}s, add --{kind}.", "quiet")
    if overview.is_in_league:
        yield Tip(f"{name} has played no daily. For the league", f"wordle {command}", [name])


def only_solo_games() -> Blocks:
    """For `history`, in a session that has solo games and no league."""
    yield Tip("This lists a league's rounds. For your dailies", "wordle history --daily")
    yield Tip("For your Times games", "wordle history --times")
    yield Tip("For your practice games", "wordle history --practice")


def is_a_code(code: str) -> Blocks:
    """For a challenge code that was typed where a word belongs."""
    yield Tip("To play that code", "wordle practice", options={"--challenge": code})


def is_a_day() -> Blocks:
    """For `daily yesterday`, where the day is read as a guess."""
    yield Tip("To play yesterday's puzzle", "wordle daily --date yesterday")


def newcomer(overview: Overview, *, offer_merge: bool) -> Blocks:
    """For a new player, who may be an earlier player with a changed login name."""
    name, others = overview.player, overview.others
    names = first_few(others, _OTHERS_NAMED)
    yield Message(f"{name} is new here, and the session has the games of {names}.", "quiet")
    if offer_merge and len(others) == 1:
        yield Tip("If that is you", "wordle rename-player --daily --merge", [others[0], name])


def unknown_words(words: Sequence[str]) -> Blocks:
    """For a recorded game. The Times has words that we lack, but these may be typing slips."""
    if words:
        lacking = f"The built-in words lack {first_few(words, _WORDS_NAMED)}."
        yield Message(f"{lacking} To mend a slip, record the game again with --replace.", "warning")


def saved_as_win_in_six() -> Blocks:
    """For a player who may have left out the answer of a lost game."""
    yield Message("This is a win in 6. If you lost, add the answer and --replace.", "quiet")


def counted_already(games: int, until: date) -> Blocks:
    if games:
        figures = f"Your imported figures stand for all games until {until}"
        yield Message(f"{figures}, so {count(games, 'game')} did not change them.", "quiet")
        yield Message("If they end earlier, import them again with --date.", "quiet")


def saved_as_ordinary(games: int) -> Blocks:
    if games:
        fault = f"{count(games, 'game')} did not follow your hard mode setting"
        yield Message(f"{fault}, so that mode was not saved.", "warning")


def skipped(cause: str) -> Blocks:
    yield Message(f"Skipped: {cause}", "warning")
