"""The format for programs. Each key is spelt out here, since it is a promise to them."""

import json
from collections.abc import Sequence
from functools import singledispatch

from wordle_cli.domain import reports
from wordle_cli.errors import WordleError
from wordle_cli.solver.reports import AllGames, Review, Solution
from wordle_cli.views.text import printable, rounded, share_text, share_url

Object = dict[str, object]


class JsonView:
    def __init__(self, high_contrast: bool) -> None:
        self._high_contrast = high_contrast

    def render(self, report: object) -> str:
        if isinstance(report, reports.Share):  # The one object that a display setting changes.
            text = share_text(report, self._high_contrast)
            return _line({"text": text, "url": share_url(report, self._high_contrast)})
        return _line(to_object(report))

    def reply(self, report: object, line: int) -> str:
        return _line({"line": line, **to_object(report)})

    def is_aside(self, report: object) -> bool:
        return False


def _line(value: Object) -> str:
    return json.dumps(value) + "\n"


@singledispatch
def to_object(report: object) -> Object:
    raise NotImplementedError(type(report))


@to_object.register
def _error(error: WordleError) -> Object:
    detail = printable(error.detail)  # Strict parsers refuse an argument's stray bytes.
    return {"error": {"code": error.code, "message": error.message, "detail": detail}}


@to_object.register
def _registered(report: reports.Registered) -> Object:
    return {"registered": report.players}


@to_object.register
def _renamed(report: reports.Renamed) -> Object:
    return {"old": report.old, "new": report.new}


@to_object.register
def _word_added(report: reports.WordAdded) -> Object:
    return {"word": report.word, "difficulty": report.difficulty, "new": not report.was_known}


@to_object.register
def _words_removed(report: reports.WordsRemoved) -> Object:
    return {"removed": report.words}


@to_object.register
def _imported(report: reports.Imported) -> Object:
    return {
        "added": report.changes.added,
        "changed": report.changes.changed,
        "unchanged": report.changes.unchanged,
        "skipped": len(report.skipped),
        "problems": report.skipped,
        "header": report.header,
        "title": report.title,
    }


@to_object.register
def _words(report: reports.WordListing) -> Object:
    builtin = report.builtin
    return {
        "words": [
            {"word": w.word, "difficulty": w.difficulty, "waiting": w.waiting, "removed": w.removed}
            for w in report.words
        ],
        "builtin": builtin
        and {
            "answers": builtin.answers,
            "guess_only": builtin.guess_only,
            "waiting": builtin.waiting,
        },
    }


def _round(round: reports.RoundReport) -> Object:
    return {
        "round": round.number,
        "letters": round.letters,
        "attempts": round.attempts,
        "hard": round.hard,
        "any_word": round.any_word,
        "date": round.day.isoformat(),
    }


def _standings(standings: Sequence[reports.Standing]) -> list[Object]:
    return [{"rank": s.rank, "player": s.player, "score": rounded(s.score)} for s in standings]


@to_object.register
def _started(report: reports.Started) -> Object:
    return _round(report.round)


@to_object.register
def _result(report: reports.Result) -> Object:
    round = report.round
    return {**_round(round), "answer": round.answer, "winners": _standings(report.standings)}


@to_object.register
def _history(report: reports.History) -> Object:
    return {"rounds": [to_object(result) for result in report.results]}


@to_object.register
def _board(board: reports.BoardReport) -> Object:
    day = board.day
    return {
        "player": board.player,
        **({"puzzle": board.number, "date": day.isoformat()} if day else {"round": board.number}),
        "letters": board.letters,
        "attempts": board.attempts,
        "attempts_left": board.attempts_left,
        "hard": board.hard,
        "status": board.status,
        "score": rounded(board.score),
        "answer": board.answer,
        "guesses": [{"word": row.word, "hints": row.hints} for row in board.rows],
    }


@to_object.register
def _daily_result(report: reports.DailyResult) -> Object:
    return to_object(report.board)


@to_object.register
def _status(report: reports.LeagueStatus) -> Object:
    round = report.round
    return {
        **(_round(round) if round else {"round": None}),
        "open": round is not None and round.answer is None,
        "answer": round and round.answer,
        "players": [
            {"player": p.player, "status": p.status, "attempts_used": p.attempts_used}
            for p in report.players
        ],
    }


@to_object.register
def _scorecard(report: reports.Scorecard) -> Object:
    season = {"since": report.since, "until": report.until}
    return {
        "scope": report.scope,
        **{name: day.isoformat() for name, day in season.items() if day},
        "rows": _standings(report.standings),
    }


@to_object.register
def _stats(stats: reports.Stats) -> Object:
    return {
        "player": stats.player,
        "played": stats.played,
        "won": stats.won,
        "win_rate": rounded(100 * stats.win_rate),
        "current_streak": stats.current_streak,
        "max_streak": stats.max_streak,
        "distribution": stats.distribution,
    }


@to_object.register
def _solution(solution: Solution) -> Object:
    return {
        "candidates": solution.candidates,
        "best": [
            {"word": best.word, "expected_guesses": round(best.expected_guesses, 4)}
            for best in solution.best
        ],
    }


@to_object.register
def _all_games(games: AllGames) -> Object:
    return {"games": len(games.paths), "total": games.total, "paths": games.paths}


@to_object.register
def _review(review: Review) -> Object:
    return {
        "player": review.player,
        "steps": [
            {
                "word": step.row.word,
                "hints": step.row.hints,
                "before": step.before,
                "after": len(step.left),
                "best": step.best,
                "skill": step.skill,
                "luck": step.luck,
            }
            for step in review.steps
        ],
        "solver": [row.word for row in review.solver],
    }
