"""The replies to requests that change a league. The library returns them, and views show them."""

from datetime import date
from typing import NamedTuple

from wordle_cli.domain.alphabet import LanguageCode
from wordle_cli.domain.hard_mode import HardRule


class PlayersRegistered(NamedTuple):
    """The players who have just joined."""

    registered: tuple[str, ...]
    returned: tuple[str, ...]  # Those of them who had left, and now have their results back.
    to_invite: tuple[str, ...] = ()  # Those of them who had an SSH key, and now have none.


class PlayersRemoved(NamedTuple):
    """The players who have just been taken out of the league."""

    removed: tuple[str, ...]
    on_record: tuple[str, ...]  # Those of them whose results stay.
    boards_erased: int
    games_erased: int = 0  # Solo games.
    with_own_games: tuple[str, ...] = ()  # Those of the erased who still have such games.


class Invitation(NamedTuple):
    """A player's SSH keys, which have just been remembered or revoked."""

    player: str
    lines: tuple[str, ...]  # For the host's authorized_keys file: one for each key.
    revoked: int  # How many keys were forgotten.
    needs_line_break: bool = False  # That file's last line has no end, so one must come first.
    other_keys: int = 0  # How many keys the player has apart from these.


class WordAdded(NamedTuple):
    """An answer that has just been added, or given a new difficulty."""

    word: str
    difficulty: int
    new: bool
    meaning: str | None = None  # The meaning that was given with it, as it was saved.
    meaning_cut: bool = False
    spelling: str | None = None


class WordsImported(NamedTuple):
    """How many words an import added, changed and left as they were."""

    added: int
    changed: int
    unchanged: int
    retired: int = 0  # Earlier answers that the import made guess-only.
    dropped: int = 0  # Words of an earlier language that the import deleted.
    meanings: int = 0  # How many meanings it gave.
    meanings_cut: int = 0  # How many of those were too long, and were cut.


class RoundReport(NamedTuple):
    """A round's rules, and its answer once it has closed."""

    number: int
    date: date
    letters: int
    attempts: int
    hard: HardRule | None
    any_word: bool
    answer: str | None  # None while it is secret.
    cancelled: bool
    language: LanguageCode
    show_meaning: bool
    meaning: str | None  # None if the answer has none, or while it is secret.
    open: bool
    spelling: str | None = None  # As secret as the answer.


class RoundStarted(NamedTuple):
    """A round that has just been started."""

    round: RoundReport
    guessable_words: int
    has_players: bool
    closed: RoundReport | None = None  # The round that was open until now.
    unfinished_boards: int = 0  # How many players were still playing that round.
    repeat: bool = False  # The round had already been started, so nothing changed.
    previous: RoundReport | None = None  # The round before, unless its answer is secret.
    previous_winners: tuple[str, ...] = ()  # Best first.


class RoundCancellation(NamedTuple):
    """A round that has just been cancelled, or whose cancellation has just been undone."""

    round: RoundReport
    current: RoundReport | None
    repeat: bool = False  # The round was already cancelled, so nothing changed.
