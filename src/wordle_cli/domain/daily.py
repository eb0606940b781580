"""One puzzle a day, the same for everyone."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from wordle_cli.domain.board import Board, Puzzle, Status
from wordle_cli.domain.players import name_key, parse_name
from wordle_cli.domain.ports import Lexicon
from wordle_cli.domain.reports import BoardReport, DailyResult, Stats
from wordle_cli.domain.share import share
from wordle_cli.domain.statistics import statistics
from wordle_cli.errors import Refusal

FIRST_DAY = date(2026, 1, 1)
LETTERS = 5
ATTEMPTS = 6


class DailyGame(NamedTuple):
    """A started game. It keeps its word, its mode, and whether it was begun after its day."""

    player: str
    day: date
    answer: str
    hard: bool
    archive: bool
    guesses: str

    @property
    def board(self) -> Board:
        return Puzzle(self.answer, ATTEMPTS, self.hard).board(self.guesses.split())


class Visit(NamedTuple):
    """Who wants which day's puzzle. `today` is fixed when their command starts."""

    player: str
    day: date
    today: date
    hard: bool = False


class Daily:
    def __init__(self, lexicon: Lexicon, games: Iterable[DailyGame] = ()) -> None:
        self._lexicon = lexicon
        self._players: dict[str, dict[date, DailyGame]] = {}
        for game in games:
            self._keep(game)

    @property
    def games(self) -> list[DailyGame]:
        return [game for games in self._players.values() for game in games.values()]

    def board(self, visit: Visit) -> BoardReport:
        return _report(self._game(visit))

    def guess(self, visit: Visit, word: str) -> BoardReport:
        game = self._game(visit)
        board = game.board.play(word, self._lexicon.guesses(LETTERS))
        game = game._replace(guesses=" ".join(row.word for row in board.rows))
        self._keep(game)
        return _report(game)

    def stats(self, visit: Visit) -> Stats:
        """The player's record up to the day visited."""
        player = self._game(visit).player
        games = self._players.get(name_key(player), {})
        counted = {day: game.board for day, game in games.items() if not game.archive}
        first = min(counted, default=visit.day)
        days = (first + timedelta(n) for n in range((visit.day - first).days + 1))
        return statistics(player, map(counted.get, days), last_is_open=visit.day == visit.today)

    def result(self, visit: Visit, next_puzzle_in: timedelta) -> DailyResult:
        game = self._game(visit)
        board = _report(game)
        stats = self.stats(Visit(visit.player, visit.today, visit.today))
        return DailyResult(board, share(board), stats, game.archive, next_puzzle_in)

    def _game(self, visit: Visit) -> DailyGame:
        """The game under way, or the one that a first guess would start."""
        name = parse_name(visit.player)
        if not FIRST_DAY <= visit.day <= visit.today:
            raise Refusal(
                "No such puzzle",
                f"{visit.day} has none: they run from {FIRST_DAY} to today, {visit.today}.",
            )
        games = self._players.get(name_key(name), {})
        if game := games.get(visit.day):
            if visit.hard and not game.hard and game.board.status is Status.PLAYING:
                raise Refusal(
                    "Already started",
                    "Hard mode is chosen with the first guess. Finish this game without --hard.",
                )
            return game
        answers = self._lexicon.answers(LETTERS)
        answer = answers[(visit.day - FIRST_DAY).days % len(answers)]
        first_spelling = next((game.player for game in games.values()), name)
        return DailyGame(first_spelling, visit.day, answer, visit.hard, visit.day < visit.today, "")

    def _keep(self, game: DailyGame) -> None:
        self._players.setdefault(name_key(game.player), {})[game.day] = game


def _report(game: DailyGame) -> BoardReport:
    board = game.board
    return BoardReport(
        player=game.player,
        number=(game.day - FIRST_DAY).days + 1,
        day=game.day,
        letters=LETTERS,
        attempts=ATTEMPTS,
        hard=game.hard,
        rows=board.rows,
        status=board.status,
        answer=None if board.status is Status.PLAYING else game.answer,
    )
