"""One player's board, its share and their statistics, in any kind of game."""

from wordle_cli.domain.board import Status
from wordle_cli.domain.reports import BoardReport, Nudge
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
from wordle_cli.views.columns import ANSWER
from wordle_cli.views.data import JsonObject, key_if
from wordle_cli.views.game_labels import HARD_MODES, hard_keys, label, language_key, title
from wordle_cli.views.text import share_text, share_url
from wordle_cli.views.view import View, ViewOf


def heading(board: BoardReport) -> str:
    mode = f" ({HARD_MODES[board.hard]})" if board.hard else ""
    return title(label(board).title, board.player, board.sole_player) + mode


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
    return Message("No attempts left. The answer is shown when the round ends.", "warning")


def nudge_sentence(nudge: Nudge, is_current: bool = True) -> str:
    """`is_current` is false once the player has guessed again, and a count may be out of date."""
    if nudge.meaning:
        return f"The word means: {nudge.meaning}"
    if nudge.place:
        return f"Letter {nudge.place} is {nudge.letter}."
    if nudge.letter:
        return f"The word has the letter {nudge.letter}."
    answers = count(nudge.words_left, "answer")
    if is_current:
        return f"{answers} still {'fits' if nudge.words_left == 1 else 'fit'}."
    return f"{answers} fitted after guess {nudge.after}."


def clues(board: BoardReport) -> list[Message]:
    """Return what the player knows apart from the tiles: the word's meaning, and their nudges."""
    nudges = " ".join(
        nudge_sentence(it, it.after == len(board.rows)) for it in board.nudges if not it.meaning
    )
    shows_nudges = nudges and not board.is_finished
    return meaning_note(board.meaning) + ([Message(f"Nudges: {nudges}")] if shows_nudges else [])


def meaning_note(meaning: str | None) -> list[Message]:
    return [Message(f"Meaning: {meaning}")] if meaning else []


class BoardView(ViewOf[BoardReport]):
    """A board, after a guess or when it is asked for."""

    def json(self) -> JsonObject:
        board = self.report
        return {
            "player": board.player,
            **label(board).keys,
            "letters": board.letters,
            "attempts": board.attempts,
            "attempts_left": board.attempts_left,
            **hard_keys(board.hard),
            "status": board.status,
            "score": rounded(board.score),
            "answer": board.answer,
            "guesses": [{"word": row.word, "hints": row.hints} for row in board.rows],
            **language_key(board.alphabet.code),
            **key_if("meaning", board.meaning),
            **key_if("nudges", len(board.nudges)),
            **key_if("repeat", board.repeat),
        }

    def plain(self) -> Blocks:
        board = self.report
        if board.status is Status.LOST and label(board).loss_shows_answer:
            return Tiles(board.rows), KeyValues({ANSWER: board.answer})
        return (Tiles(board.rows),)

    def human(self) -> Blocks:
        board, game = self.report, label(self.report)
        yield Message(heading(board), "title")
        yield Tiles(board.rows)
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


class ShareView(View):
    """A finished board as coloured squares."""

    def __init__(self, squares: ShareGrid, with_link: bool) -> None:
        self._squares = squares
        self._with_link = with_link

    def json(self) -> JsonObject:
        return {"text": share_text(self._squares), "url": share_url(self._squares)}

    def plain(self) -> Blocks:
        yield self._squares
        if self._with_link:
            yield ShareLink(self._squares)


class StatsView(ViewOf[Stats]):
    """A player's wins, streaks and wins by attempts."""

    def __init__(self, stats: Stats, sole_player: bool = False) -> None:
        super().__init__(stats)
        self._sole_player = sole_player

    def json(self) -> JsonObject:
        stats = self.report
        return {
            "player": stats.player,
            "played": stats.played,
            "won": stats.won,
            "win_rate": win_rate(stats),
            "average": stats.average and rounded(stats.average),
            "current_streak": stats.current_streak,
            "max_streak": stats.max_streak,
            "distribution": dict(stats.distribution),
            **key_if("imported", stats.imported),
        }

    def plain(self) -> Blocks:
        return KeyValues(self._figures()), BarChart("Won in", self.report.distribution)

    def human(self) -> Blocks:
        average = self.report.average
        yield Message(title("Statistics", self.report.player, self._sole_player), "title")
        yield KeyValues(
            self._figures() | ({"Average attempts": rounded(average)} if average else {})
        )
        yield BarChart("Won in", self.report.distribution)
        if imported := self.report.imported:
            yield Message(
                f"This includes {count(imported, 'game')} imported from another Wordle.", "quiet"
            )

    def _figures(self) -> JsonObject:
        stats = self.report
        return {
            "Played": stats.played,
            "Won": stats.won,
            "Win rate": f"{win_rate(stats)}%",
            "Current streak": stats.current_streak,
            "Longest streak": stats.max_streak,
        }


def win_rate(stats: Stats) -> float:
    return rounded(stats.win_rate)
