"""The keyword arguments that choose a solo game, and their checks."""

from datetime import date
from typing import TypedDict, TypeVar

from wordle_cli.domain.alphabet import MAX_LETTERS
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.names import name_key
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.domain.solo.dated import DatedGame
from wordle_cli.domain.solo.history import SoloKind
from wordle_cli.domain.solo.practice import PracticeRequest
from wordle_cli.domain.solo.times import TimesGame
from wordle_cli.errors import InvalidOptions
from wordle_cli.library.arguments import (
    HardRuleName,
    hard_rule_of,
    require_optional,
    require_range,
    require_type,
)


class GameOptions(TypedDict, total=False):
    """The keyword arguments that choose one of a player's games. The default is today's daily."""

    daily: bool
    times: bool
    day: date | None
    puzzle: int | None
    practice: bool
    challenge: str | None


class PracticeOptions(TypedDict, total=False):
    """The keyword arguments that say what kind of practice game to play."""

    length: int | None
    own_words: bool
    any_word: bool
    show_meaning: bool
    challenge: str | None
    seed: int | None


_Dated = TypeVar("_Dated", bound=DatedGame)
DATED_GAMES: dict[SoloKind, type[DatedGame]] = {it.kind: it for it in (Daily, TimesGame)}


def kind_of(**flags: bool) -> SoloKind:
    """Return the kind that is chosen by the flag of its name. The default is the daily."""
    require_type(bool, **flags)
    chosen = [name for name, is_given in flags.items() if is_given]
    if len(chosen) > 1:
        raise InvalidOptions("Give {} or {}, not both.", *chosen[:2])
    return SoloKind(chosen[0]) if chosen else SoloKind.DAILY


def dated_game(
    kind: type[_Dated], player: str, today: date, day: date | None = None, puzzle: int | None = None
) -> _Dated:
    require_optional(date, day=day)
    require_optional(int, puzzle=puzzle)
    if day is not None and puzzle is not None:
        raise InvalidOptions("Give {} or {}, not both.", "day", "puzzle")
    return (
        kind(player, day or today, today)
        if puzzle is None
        else kind.numbered(player, puzzle, today)
    )


def required_mode(*, hard: bool, hard_rule: HardRuleName | None) -> HardModeChoice:
    rule = hard_rule_of(hard=hard, hard_rule=hard_rule)
    return HardModeChoice(rule, required=rule is not None)


def check_give_up(word: str | None, *, give_up: bool) -> None:
    require_type(bool, give_up=give_up)
    if give_up and word is not None:
        raise InvalidOptions("Give a word or {}, not both.", "give_up")


def practice_request(
    player: str,
    mode: HardModeChoice,
    default_seed: int,
    *,
    length: int | None = None,
    own_words: bool = False,
    any_word: bool = False,
    show_meaning: bool = False,
    challenge: str | None = None,
    seed: int | None = None,
) -> PracticeRequest:
    require_optional(str, challenge=challenge)
    require_optional(int, seed=seed)
    require_type(bool, own_words=own_words, any_word=any_word, show_meaning=show_meaning)
    if own_words and challenge is not None:
        raise InvalidOptions("Give {} or {}, not both.", "own_words", "challenge")
    if (any_word or show_meaning) and not own_words:
        raise InvalidOptions(
            "{} and {} work only with {}.", "any_word", "show_meaning", "own_words"
        )
    require_range(range(1, MAX_LETTERS + 1) if own_words else BUILTIN_LENGTHS, length=length)
    # Own words differ in length, so a refused first guess must leave the same word next time.
    draw = (name_key(player) if own_words else default_seed) if seed is None else seed
    return PracticeRequest(challenge, length, mode, draw, own_words, any_word, show_meaning)
