"""The facts of each report, as blocks. They are all that the plain format prints."""

from collections.abc import Iterator, Sequence
from functools import singledispatch

from wordle_cli.domain import reports
from wordle_cli.domain.board import Status
from wordle_cli.domain.wording import count
from wordle_cli.domain.words import DEFAULT_DIFFICULTY
from wordle_cli.errors import WordleError
from wordle_cli.solver.reports import AllGames, Review, Solution
from wordle_cli.views.blocks import Bars, Block, Facts, Link, Message, Squares, Table, Tiles
from wordle_cli.views.text import rounded

Blocks = Iterator[Block]
_NAMED_IN_SUMMARY = 5


@singledispatch
def facts(report: object) -> Blocks:
    raise NotImplementedError(type(report))


@facts.register(reports.Registered)
@facts.register(reports.Renamed)
@facts.register(reports.WordAdded)
@facts.register(reports.WordsRemoved)
def _edit(report: object) -> Blocks:
    yield from ()


@facts.register(WordleError)
def _error(error: WordleError) -> Blocks:
    yield Message(error.message, "bad")
    yield Message(error.detail)


@facts.register(reports.Imported)
def _imported(report: reports.Imported) -> Blocks:
    added, changed, unchanged = report.changes
    yield Message(
        f"{count(added, 'word')} added, {changed:,} changed, {len(report.skipped):,} skipped, "
        f"{unchanged:,} already known.",
        "good",
    )
    yield from _some("Passed over the title: ", report.title)
    if report.header:
        yield Message(f"Passed over the header: {report.header.expandtabs(1)}", "quiet")
    if report.lacks_difficulties:
        yield Message(f"No column is named difficulty, so new words get {DEFAULT_DIFFICULTY}.")
    yield from _some("Skipped: ", report.skipped)


def _some(label: str, lines: Sequence[str]) -> Blocks:
    for line in lines[:_NAMED_IN_SUMMARY]:
        yield Message(label + line.expandtabs(1), "quiet")
    if len(lines) > _NAMED_IN_SUMMARY:
        yield Message(label + count(len(lines) - _NAMED_IN_SUMMARY, "more line"), "quiet")


@facts.register(reports.WordListing)
def _words(report: reports.WordListing) -> Blocks:
    rows = [
        (
            word.word,
            word.difficulty or "guess-only",
            "waiting to be removed" if word.removed else "waiting" if word.waiting else "ready",
        )
        for word in report.words
    ]
    yield Table(("Word", ">Difficulty", "State"), rows, "{} - {} - {}")
    if builtin := report.builtin:
        yield Message(
            f"Built-in words: {count(builtin.answers, 'answer')}, {builtin.guess_only:,} guess-only"
            f"{' (waiting)' if builtin.waiting else ''}"
        )


def _rules(round: reports.RoundReport) -> dict[str, object]:
    return {
        "Number of letters": round.letters,
        "Number of attempts": round.attempts,
        **({"Hard mode": "on"} if round.hard else {}),
    }


@facts.register(reports.Started)
def _started(report: reports.Started) -> Blocks:
    yield Facts(_rules(report.round))


@facts.register(reports.Result)
def _ended(report: reports.Result) -> Blocks:
    yield Facts({"Word of the day": report.round.answer})


@facts.register(reports.BoardReport)
def _board(board: reports.BoardReport) -> Blocks:
    yield Tiles(board.rows)
    if board.day and board.status is Status.LOST:
        yield Facts({"Word of the day": board.answer})


@facts.register(reports.DailyResult)
def _daily_result(report: reports.DailyResult) -> Blocks:
    return facts(report.board)


def ranking(standings: Sequence[reports.Standing]) -> Table:
    rows = [(row.rank, row.player, rounded(row.score)) for row in standings]
    return Table((">Rank", "Player", ">Score"), rows, "{} - {} - Score = {}")


@facts.register(reports.Scorecard)
def _scorecard(report: reports.Scorecard) -> Blocks:
    yield ranking(report.standings) if report.standings else Message("---")


@facts.register(reports.LeagueStatus)
def _status(report: reports.LeagueStatus) -> Blocks:
    if round := report.round:
        yield Facts(
            {
                "Round": f"{round.number} ({'closed' if round.answer else 'open'})",
                **_rules(round),
                **({"Any word": "on"} if round.any_word else {}),
                **({"Word of the day": round.answer} if round.answer else {}),
            }
        )
    else:
        yield Message("No round in progress")
    rows = [(p.player, p.status or "not started", p.attempts_used) for p in report.players]
    yield Table(("Player", "Status", ">Attempts used"), rows, "{} - {} - {} used")


@facts.register(reports.History)
def _history(report: reports.History) -> Blocks:
    rows = [
        (round.number, round.day, round.answer, ", ".join(s.player for s in winners) or "---")
        for round, winners in report.results
    ]
    yield Table((">Round", "Date", "Answer", "Winners"), rows, "{} - {} - {} - {}")


@facts.register(reports.Stats)
def _stats(stats: reports.Stats) -> Blocks:
    yield Facts(
        {
            "Played": stats.played,
            "Won": stats.won,
            "Win rate": f"{rounded(100 * stats.win_rate)}%",
            "Current streak": stats.current_streak,
            "Longest streak": stats.max_streak,
        }
    )
    yield Bars("Won in", stats.distribution)


@facts.register(reports.Share)
def _share(share: reports.Share) -> Blocks:
    yield Squares(share)
    if share.with_link:
        yield Link(share)


def suggestions(solution: Solution) -> Table:
    rows = [(best.word, f"{best.expected_guesses:.2f}") for best in solution.best]
    return Table(("Best guess", ">Expected guesses"), rows, "{} - Expected guesses = {}")


@facts.register(Solution)
def _solution(solution: Solution) -> Blocks:
    yield Facts({"Candidates": " ".join(solution.candidates)})
    yield suggestions(solution)


def totals(games: AllGames) -> Facts:
    return Facts(
        {
            "Games": len(games.paths),
            "Total guesses": games.total,
            "Average": f"{games.total / len(games.paths):.4f}",
            "Longest game": max(map(len, games.paths.values())),
        }
    )


@facts.register(AllGames)
def _all_games(games: AllGames) -> Blocks:
    rows = [(answer, " ".join(path)) for answer, path in games.paths.items()]
    yield Table(("Answer", "Guesses"), rows, "{} - {}")
    yield totals(games)


@facts.register(Review)
def _review(review: Review) -> Blocks:
    yield Table(
        ("Guess", ">Before", ">After", ">Skill", ">Luck", "Solver's choice"),
        [(s.row, s.before, len(s.left), s.skill, s.luck, s.best) for s in review.steps],
        "{0.word} - {0.hints} - Before = {1} - After = {2} - Skill = {3} - Luck = {4} - Best = {5}",
    )
    yield Facts({"Solver": " ".join(row.word for row in review.solver)})
