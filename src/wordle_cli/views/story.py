"""Each report as people want it: the facts, with headings, confirmations and what to type next."""

import shlex
from collections import Counter
from datetime import timedelta
from functools import singledispatch

from wordle_cli.domain import reports
from wordle_cli.domain.board import Status
from wordle_cli.domain.league import CUR_ROUND
from wordle_cli.domain.wording import count
from wordle_cli.solver.reports import AllGames, Review, Solution
from wordle_cli.views.blocks import Bars, Link, Message, SideBySide, Squares, Table, Tiles, Tip
from wordle_cli.views.facts import Blocks, facts, ranking, suggestions, totals
from wordle_cli.views.text import rounded

_ENOUGH_WORDS = 100  # With fewer of the answer's length, nearly every guess is refused.
_CANDIDATES_NAMED = 60
_FEW_LEFT = 8
_FROM_NEXT_ROUND = "from the next round"


@singledispatch
def story(report: object) -> Blocks:
    return facts(report)


@story.register
def _registered(report: reports.Registered) -> Blocks:
    yield Message(f"Registered {', '.join(report.players)}.", "good")
    yield Tip("See the round and its players", "wordle status")


@story.register
def _renamed(report: reports.Renamed) -> Blocks:
    yield Message(f"{report.old} is now {report.new}, with the same scores.", "good")


@story.register
def _word_added(report: reports.WordAdded) -> Blocks:
    attempts = count(report.difficulty, "attempt")
    done = f"{report.word} has" if report.was_known else f"Added {report.word}, with"
    yield Message(f"{done} {attempts}, {_FROM_NEXT_ROUND}.", "good")
    yield Tip("Start a round", "wordle start")


@story.register
def _words_removed(report: reports.WordsRemoved) -> Blocks:
    yield Message(f"Removed {', '.join(report.words)}, {_FROM_NEXT_ROUND}.", "good")


@story.register
def _imported(report: reports.Imported) -> Blocks:
    yield from facts(report)
    yield Tip(f"They count {_FROM_NEXT_ROUND}", "wordle start")


@story.register
def _words(report: reports.WordListing) -> Blocks:
    yield from facts(report)
    if not report.words and not report.builtin:
        yield Message("The dictionary is empty.")
        yield Tip("Fill it", "wordle import-words --builtin")
    elif any(word.waiting for word in report.words):
        yield Message(f"What is waiting counts {_FROM_NEXT_ROUND}.", "quiet")


@story.register
def _started(report: reports.Started) -> Blocks:
    round = report.round
    if report.closed:
        yield Message(f"Round {report.closed.number}'s word was {report.closed.answer}.", "quiet")
    yield Message(f"Round {round.number} has started", "title")
    yield from facts(report)
    if report.guessable_words < _ENOUGH_WORDS and not round.any_word:
        yield Message(
            f"The dictionary has only {count(report.guessable_words, 'word')} of this length, "
            "too few to guess with. A round started with --any-word accepts any letters.",
            "warning",
        )
    if not report.has_players:
        yield Tip("Add the players", "wordle register NAME...")
    yield Tip("Play", "wordle play NAME")


@story.register
def _ended(report: reports.Result) -> Blocks:
    yield Message(f"Round {report.round.number} is over", "title")
    yield from facts(report)
    yield ranking(report.standings) if report.standings else Message("Nobody found it.")
    yield Tip("See the league table", "wordle scorecard all-time")


def heading(board: reports.BoardReport) -> str:
    game = f"Wordle #{board.number}, {board.day}" if board.day else f"Round {board.number}"
    return f"{game}: {board.player}{' (hard mode)' if board.hard else ''}"


def verdict(board: reports.BoardReport) -> Message:
    if board.status is Status.PLAYING:
        return Message(f"{count(board.attempts_left, 'attempt')} left.")
    if board.status is Status.WON:
        score = "" if board.day else f" Score: {rounded(board.score)}."
        return Message(
            f"Congratulations! Found in {len(board.rows)} of {board.attempts}.{score}", "good"
        )
    if board.answer:
        return Message(f"The word was {board.answer}.", "warning")
    return Message("No attempts left. The word is told when the round ends.", "warning")


@story.register
def _board(board: reports.BoardReport) -> Blocks:
    yield Message(heading(board), "title")
    yield Tiles(board.rows)
    yield verdict(board)
    if board.status is Status.PLAYING:
        daily = "wordle daily --hard" if board.hard and not board.rows else "wordle daily"
        yield _tip_about(board, "Carry on", daily if board.day else "wordle play")
    elif board.rows:
        yield _tip_about(board, "Share it", "wordle share")


def _tip_about(board: reports.BoardReport, purpose: str, command: str) -> Tip:
    """A command, with the arguments that pick out this board."""
    if board.day:
        return Tip(purpose, command, {"--date": str(board.day), "--player": board.player})
    closed = {"--round": str(board.number)} if board.answer else {}
    return Tip(purpose, f"{command} {shlex.quote(board.player)}", closed)


@story.register
def _daily_result(report: reports.DailyResult) -> Blocks:
    board, stats = report.board, report.stats
    yield Message(heading(board), "title")
    yield SideBySide(
        [[Tiles(board.rows)], [Squares(report.share)], [Bars("Won in", stats.distribution)]]
    )
    yield Message("")
    yield Message(
        f"Played {stats.played}, won {stats.won} ({rounded(100 * stats.win_rate)}%). "
        f"Current streak {stats.current_streak}, longest {stats.max_streak}."
    )
    if report.archive:
        yield Message("This is an archive game, so it does not count.", "quiet")
    yield Link(report.share)
    yield Message("")
    yield verdict(board)  # Near the end, where a small terminal still shows it.
    yield Message(_countdown(report.next_puzzle_in), "title")
    yield _tip_about(board, "Review your game", "wordle analyze")


def _countdown(wait: timedelta) -> str:
    if wait <= timedelta():
        return "The next puzzle is ready."
    hours, minutes = divmod(-(-wait // timedelta(minutes=1)), 60)
    return f"Next puzzle in {hours}h {minutes:02}m."


@story.register
def _scorecard(report: reports.Scorecard) -> Blocks:
    title = "This round" if report.scope == CUR_ROUND else "All time"
    if report.since or report.until:
        title = f"Season from {report.since or 'the start'} to {report.until or 'now'}"
    yield Message(title, "title")
    yield ranking(report.standings) if report.standings else Message("Nobody has scored yet.")


@story.register
def _status(report: reports.LeagueStatus) -> Blocks:
    yield from facts(report)
    if not report.players:
        yield Tip("Add the players", "wordle register NAME...")
    if not report.round or report.round.answer:
        yield Tip("Start a round", "wordle start")
    else:
        yield Tip("Play", "wordle play NAME")


@story.register
def _history(report: reports.History) -> Blocks:
    yield from facts(report) if report.results else [Message("No round has closed yet.")]


@story.register
def _stats(stats: reports.Stats) -> Blocks:
    yield Message(f"Statistics: {stats.player}", "title")
    yield from facts(stats)


@story.register
def _solution(solution: Solution) -> Blocks:
    words = solution.candidates
    yield Message(count(len(words), "possible answer"), "title")
    yield Message(" ".join(words[:_CANDIDATES_NAMED]))
    if len(words) > _CANDIDATES_NAMED:
        yield Message(f"and {len(words) - _CANDIDATES_NAMED:,} more: --json has them all.", "quiet")
    yield suggestions(solution)


@story.register
def _all_games(games: AllGames) -> Blocks:
    yield totals(games)
    yield Bars("Won in", Counter(map(len, games.paths.values())))
    yield Message("--json or --format plain lists every game.", "quiet")


@story.register
def _review(review: Review) -> Blocks:
    rows = [
        (
            step.row,
            f"{step.before:,} > {len(step.left):,}",
            step.skill,
            step.luck,
            "yours" if step.best == step.row.word else step.best,
        )
        for step in review.steps
    ]
    yield Message(f"Review: {review.player}", "title")
    yield Table(("Guess", ">Words left", ">Skill", ">Luck", "Best"), rows, "")
    for step in review.steps:
        if len(step.left) <= min(_FEW_LEFT, step.before - 1) and step.row.word not in step.left:
            yield Message(f"After {step.row.word}, it could be {', '.join(step.left)}.")
    yield Message(f"The solver takes {len(review.solver)}:", "title")
    yield Tiles(review.solver)
    yield Message("Skill and luck run from 0 to 99. Average luck is 50.", "quiet")
