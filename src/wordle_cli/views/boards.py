"""One player's games, of any kind: a board, its share, and their statistics."""

from datetime import timedelta
from math import ceil

from wordle_cli.domain.board import Status
from wordle_cli.domain.ports import CLASSIC_LENGTH
from wordle_cli.domain.reports import BoardReport
from wordle_cli.domain.share import share
from wordle_cli.domain.statistics import Stats
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import (
    Bars,
    Blocks,
    Facts,
    Link,
    Message,
    Screenful,
    SideBySide,
    Spare,
    Squares,
    Tiles,
    Tip,
)
from wordle_cli.views.labels import HARD_MODES, hard_keys, label, repeat_key
from wordle_cli.views.lines import ANSWER
from wordle_cli.views.text import rounded, share_text, share_url
from wordle_cli.views.view import Object, View, ViewOf


def heading(board: BoardReport) -> str:
    mode = f" ({HARD_MODES[board.hard]})" if board.hard else ""
    return f"{label(board).title}: {board.player}{mode}"


def verdict(board: BoardReport) -> Message:
    if board.status is Status.PLAYING:
        return Message(f"{count(board.attempts_left, 'attempt')} left.")
    if board.status is Status.WON:
        score = f" Score: {rounded(board.score)}." if label(board).is_scored else ""
        return Message(
            f"Congratulations! Found in {len(board.rows)} of {board.attempts}.{score}", "good"
        )
    if board.answer:
        return Message(f"The word was {board.answer}.", "warning")
    return Message("No attempts left. The word is told when the round ends.", "warning")


class BoardView(ViewOf[BoardReport]):
    def data(self) -> Object:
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
            **repeat_key(board.repeat),
        }

    def facts(self) -> Blocks:
        board = self.report
        if board.status is Status.LOST and label(board).loss_tells_answer:
            return Tiles(board.rows), Facts({ANSWER: board.answer})
        return (Tiles(board.rows),)

    def story(self) -> Blocks:
        board, game = self.report, label(self.report)
        yield Message(heading(board), "title")
        yield Tiles(board.rows)
        yield verdict(board)
        if board.repeat:
            yield Message("That guess had been made already, so nothing has changed.", "quiet")
        if game.caveat:
            yield Message(game.caveat, "quiet")
        if not board.is_finished:
            yield game.carry_on
        elif board.rows:
            yield game.tip("Share it", "wordle share")


class LastScreen(BoardView):
    """The end of a solo game. `wait` is the time until the next, if there is any to wait."""

    def __init__(
        self, board: BoardReport, stats: Stats, high_contrast: bool, wait: timedelta | None = None
    ) -> None:
        super().__init__(board)
        self._stats = stats
        self._squares = Squares(share(board), high_contrast)
        self._wait = wait

    def story(self) -> Blocks:
        board, game, stats, gap = self.report, label(self.report), self._stats, Spare(Message(""))
        countdown = [] if self._wait is None else [Message(_countdown(self._wait))]
        # This game's bar stands out, if it has one.
        marked = len(board.rows) if board.status is Status.WON and not game.caveat else 0
        record = Message(
            f"Played {stats.record.played}, won {_win_rate(stats)}%. "
            f"Current streak {stats.current_streak}, longest {stats.max_streak}."
        )
        link = Link(self._squares, instead=game.tip("Post on X", "wordle share --link"))
        yield Screenful(
            [
                SideBySide([verdict(board), *countdown]),
                Spare(Message(heading(board), "quiet")),
                gap,
                SideBySide([Tiles(board.rows), Bars("Won in", stats.distribution, marked)]),
                gap,
                record,
                *([Message(game.caveat, "quiet")] if game.caveat else []),
                gap,
                self._squares,
                gap,
                SideBySide(
                    [
                        game.tip("Copy", "wordle share --copy"),
                        link,
                        game.tip("Review", "wordle analyze"),
                        self._play_on(),
                    ]
                ),
            ]
        )

    def _play_on(self) -> Tip:
        board = self.report
        is_ready = self._wait is not None and self._wait <= timedelta()
        length = {} if board.letters == CLASSIC_LENGTH else {"--length": str(board.letters)}
        command = "wordle daily" if is_ready else "wordle practice"
        return Tip("Play on", command, options={**length, "--player": board.player})


def _countdown(wait: timedelta) -> str:
    if wait <= timedelta():
        return "Today's puzzle is waiting."
    hours, minutes = divmod(ceil(wait / timedelta(minutes=1)), 60)
    return f"Next puzzle in {hours}h {minutes:02}m."


class ShareView(View):
    def __init__(self, squares: Squares, with_link: bool) -> None:
        self._squares = squares
        self._with_link = with_link

    def data(self) -> Object:
        return {"text": share_text(self._squares), "url": share_url(self._squares)}

    def facts(self) -> Blocks:
        yield self._squares
        if self._with_link:
            yield Link(self._squares)


class StatsView(ViewOf[Stats]):
    def data(self) -> Object:
        stats, record = self.report, self.report.record
        return {
            "player": stats.player,
            "played": record.played,
            "won": record.won,
            "win_rate": _win_rate(stats),
            "average": record.average and rounded(record.average),
            "current_streak": stats.current_streak,
            "max_streak": stats.max_streak,
            "distribution": stats.distribution,
        }

    def facts(self) -> Blocks:
        return Facts(self._figures()), Bars("Won in", self.report.distribution)

    def story(self) -> Blocks:
        average = self.report.record.average
        yield Message(f"Statistics: {self.report.player}", "title")
        yield Facts(self._figures() | ({"Average attempts": rounded(average)} if average else {}))
        yield Bars("Won in", self.report.distribution)

    def _figures(self) -> Object:
        stats = self.report
        return {
            "Played": stats.record.played,
            "Won": stats.record.won,
            "Win rate": f"{_win_rate(stats)}%",
            "Current streak": stats.current_streak,
            "Longest streak": stats.max_streak,
        }


def _win_rate(stats: Stats) -> float:
    return rounded(100 * stats.record.win_rate)
