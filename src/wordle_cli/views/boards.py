"""One player's board, its share and their statistics, in any kind of game."""

from typing import TypeVar

from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport, LeagueRound, Nudge
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.wording import count, rounded
from wordle_cli.views.blocks import (
    BarChart,
    Blocks,
    KeyValues,
    Message,
    ShareGrid,
    ShareLink,
    Tiles,
)
from wordle_cli.views.columns import ANSWER, MEANING
from wordle_cli.views.data import JsonObject, as_data, key_if, picked
from wordle_cli.views.game_labels import HARD_MODES, hard_keys, label, language_key, title
from wordle_cli.views.text import share_text, share_url
from wordle_cli.views.view import View, ViewOf

_Report = TypeVar("_Report")


def heading(board: BoardReport) -> str:
    mode = f" ({HARD_MODES[board.hard]})" if board.hard else ""
    return title(label(board).title, board.player, sole_player=board.sole_player) + mode


def verdict(board: BoardReport) -> Message:
    if board.status is Status.PLAYING:
        return Message(f"{count(board.attempts_left, 'attempt')} left.")
    if board.status is Status.WON:
        score = f" Score: {rounded(board.score)}." if label(board).is_scored else ""
        return Message(
            f"Congratulations! Found in {len(board.rows)} of {board.attempts}.{score}", "good"
        )
    if board.answer:
        gave_up = "You gave up. " if board.given_up else ""
        return Message(f"{gave_up}The word was {board.answer}.", "highlight")
    if board.cancelled:
        return Message("Not found. The answer is hidden.", "warning")
    if isinstance(board.game, LeagueRound) and not board.game.is_open:
        return Message("Not found. The answer is hidden until the open round ends.", "warning")
    return Message("No attempts left. The answer is shown when the round ends.", "warning")


def nudge_sentence(nudge: Nudge, board: BoardReport) -> str:
    if nudge.meaning:
        return f"The word means: {nudge.meaning}"
    if nudge.place:
        return f"Letter {nudge.place} is {nudge.letter}."
    if nudge.letter:
        return f"The word has the letter {nudge.letter}."
    answers = count(nudge.words_left, "answer")
    if nudge.after == len(board.rows):  # After another guess, the count is out of date.
        return f"{answers} still {'fits' if nudge.words_left == 1 else 'fit'}."
    return f"{answers} fitted after guess {nudge.after}."


def clues(board: BoardReport) -> list[Message]:
    """Return what the player knows apart from the tiles: the word's meaning, and their nudges."""
    nudges = " ".join(nudge_sentence(it, board) for it in board.nudges if not it.meaning)
    shows_nudges = nudges and not board.is_finished
    notes = gloss_notes(board.meaning, board.spelling)
    return [*notes, Message(f"Nudges: {nudges}")] if shows_nudges else notes


def gloss_notes(meaning: str | None, spelling: str | None) -> list[Message]:
    """Return the lines that go with an answer."""
    notes = {"Spelling": spelling, "Meaning": meaning}
    return [Message(f"{name}: {text}") for name, text in notes.items() if text]


class BoardView(ViewOf[BoardReport]):
    """A board, after a guess or when it is asked for."""

    def json(self) -> JsonObject:
        board = self.report
        return {
            "player": board.player,
            **label(board).keys,
            **picked(board, ["letters", "attempts", "attempts_left"]),
            **hard_keys(board.hard),
            **picked(board, ["status", "score", "answer"]),
            "guesses": [row._asdict() for row in board.rows],
            **language_key(board.alphabet.code),
            **key_if("meaning", board.meaning),
            **key_if("spelling", board.spelling),
            **key_if("nudges", len(board.nudges)),
            **key_if("repeat", board.repeat),
        }

    def plain(self) -> Blocks:
        board = self.report
        if board.meaning and label(board).meaning_is_clue:
            yield KeyValues({MEANING: board.meaning})
        yield Tiles(board.rows)
        if board.status is Status.LOST and label(board).loss_shows_answer:
            yield KeyValues({ANSWER: board.answer})

    def human(self) -> Blocks:
        board, game = self.report, label(self.report)
        yield Message(heading(board), "title")
        yield Tiles(board.rows)
        if board.letters_hidden:
            yield from _why_hidden(board)
            return
        yield verdict(board)
        yield from clues(board)
        if board.repeat:
            yield Message("That guess had been made already, so nothing has changed.", "quiet")
        if game.caveat:
            yield Message(game.caveat, "quiet")
        if not board.is_finished and len(board.rows) <= 1:  # Later, the player knows how.
            yield game.resume
        elif board.is_finished and board.rows:
            yield game.tip("Share it", "wordle share")


def _why_hidden(board: BoardReport) -> Blocks:
    yield Message("The letters are hidden, because they could spoil your own game.", "quiet")
    game, purpose = label(board), f"{board.player} can see them with"
    if not isinstance(board.game, LeagueRound):
        yield game.tip(purpose, "wordle board")
    elif board.game.is_open:
        yield game.resume._replace(purpose=purpose)


class ShareView(View):
    """A finished board as coloured squares."""

    def __init__(self, squares: ShareGrid, *, with_link: bool) -> None:
        self._squares = squares
        self._with_link = with_link

    def json(self) -> JsonObject:
        return {"text": share_text(self._squares), "url": share_url(self._squares)}

    def plain(self) -> Blocks:
        yield self._squares
        if self._with_link:
            yield ShareLink(self._squares)


class PlayerView(ViewOf[_Report]):
    """A report about one player, whose name is in the title unless nobody else plays."""

    def __init__(self, report: _Report, *, sole_player: bool = False) -> None:
        super().__init__(report)
        self._sole_player = sole_player

    def _title(self, subject: str, player: str) -> Message:
        return Message(title(subject, player, sole_player=self._sole_player), "title")


class StatsView(PlayerView[Stats]):
    """A player's wins, streaks and wins by attempts."""

    def json(self) -> JsonObject:
        keys = "player played won win_rate average current_streak max_streak distribution"
        return {
            **picked(self.report, keys.split()),
            **key_if("imported", self.report.imported),
            **key_if("imported_until", as_data(self.report.imported_until)),
        }

    def plain(self) -> Blocks:
        return KeyValues(self._figures()), BarChart("Won in", self.report.distribution)

    def human(self) -> Blocks:
        average = self.report.average
        yield self._title("Statistics", self.report.player)
        yield KeyValues(
            self._figures() | ({"Average attempts": rounded(average)} if average else {})
        )
        yield BarChart("Won in", self.report.distribution)
        if imported := self.report.imported:
            until = self.report.imported_until
            source = f"for the time up to {until}" if until else "from another Wordle"
            yield Message(f"This includes {count(imported, 'game')} imported {source}.", "quiet")

    def _figures(self) -> JsonObject:
        stats = self.report
        return {
            "Played": stats.played,
            "Won": stats.won,
            "Win rate": f"{rounded(stats.win_rate)}%",
            "Current streak": stats.current_streak,
            "Longest streak": stats.max_streak,
        }


def record_in_words(stats: Stats) -> list[str]:
    """Return the player's figures as sentences. An archive game may come before any that count."""
    if not stats.played:
        return ["Your statistics start with today's puzzle."]
    return [
        f"Played {stats.played:,}, won {rounded(stats.win_rate)}%.",
        f"Current streak {stats.current_streak}, longest {stats.max_streak}.",
    ]
