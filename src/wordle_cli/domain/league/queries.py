"""Questions about a league: its status, history, tables and words. Nothing here changes it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar, cast, overload

from wordle_cli.domain.alphabet import ENGLISH, LanguageCode
from wordle_cli.domain.board import Status
from wordle_cli.domain.league.edits import BuiltinMarker, WordsOfLength
from wordle_cli.domain.league.reports import RoundReport, RoundStarted
from wordle_cli.domain.league.round import Round
from wordle_cli.domain.league.state import LeagueState
from wordle_cli.domain.names import name_key
from wordle_cli.domain.periods import Period, RoundChoice
from wordle_cli.domain.reports import NO_GLOSS, Gloss
from wordle_cli.domain.secrets import REFEREE, Viewer
from wordle_cli.domain.standings import (
    GroupBy,
    PlayerResult,
    Results,
    ResultsQuery,
    RoundOutcomes,
    Standing,
    games_of,
    results,
    standings,
    winners,
)
from wordle_cli.domain.statistics import Stats, statistics

_Row = TypeVar("_Row")


class ClosedRound(NamedTuple):
    """A round that has ended, with its answer and its winners."""

    round: RoundReport
    answer: str | None  # None while a later round is open that may have the same answer.
    winners: tuple[Standing, ...]  # A cancelled round has none.
    repeat: bool = False  # The round had already been closed, so nothing changed.

    @property
    def names(self) -> tuple[str, ...]:
        """The names of the winners, best first."""
        return tuple(it.player for it in self.winners)


class NewSeason(NamedTuple):
    """The season that the league is in now, after one has begun or been undone."""

    season: int
    closed: ClosedRound | None  # The round that was open until now.
    rows: tuple[PlayerResult, ...]
    season_of_rows: int  # The last season or, after an undo, the joined one.
    repeat: bool = False  # The season had no rounds yet, so nothing changed.


class PlayerStatus(NamedTuple):
    """How far one player is in the current round."""

    player: str
    status: Status | None  # None before their first guess.
    attempts_used: int


class LeagueStatus(NamedTuple):
    """The current round, if there is one, and every player in the league."""

    round: RoundReport | None
    players: tuple[PlayerStatus, ...]
    invited: tuple[str, ...] = ()  # Those who have an SSH key.


class ListedWord(NamedTuple):
    """One word of the dictionary."""

    word: str
    difficulty: int | None  # None for a guess-only word.
    waiting: bool  # A change to this word waits for the next round.
    removed: bool  # That change is its removal.
    meaning: str | None = None
    spelling: str | None = None


class BuiltinWords(NamedTuple):
    """How many built-in words the dictionary has, apart from those that are listed by name."""

    answers: int
    guess_only: int
    waiting: bool


@dataclass(frozen=True)
class _Rows(Sequence[_Row]):
    """A table that is a sequence of its rows, and to which a subclass adds other facts."""

    rows: tuple[_Row, ...]

    @overload
    def __getitem__(self, index: int) -> _Row: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[_Row, ...]: ...
    def __getitem__(self, index: int | slice) -> _Row | tuple[_Row, ...]:
        return self.rows[index]

    def __len__(self) -> int:
        return len(self.rows)


@dataclass(frozen=True)
class WordListing(_Rows[ListedWord]):
    """The words that the host has named, in order, and a count of the built-in words."""

    builtin: BuiltinWords | None
    language: LanguageCode = ENGLISH.code
    meanings_hidden: bool = False  # While a round is open, they could give its answer away.


@dataclass(frozen=True)
class History(_Rows[ClosedRound]):
    """The closed rounds, oldest first, and apart from them the rounds that are cancelled."""

    cancelled: tuple[ClosedRound, ...]


class LeagueQueries:
    """Makes reports about a league, without spoilers."""

    def __init__(self, league: LeagueState, viewer: Viewer = REFEREE) -> None:
        self._report = partial(league.report, viewer=viewer)
        self._roster = league.roster
        self._rounds = league.rounds
        self._dictionary = league.dictionary
        self._seasons = league.seasons

    def status(self) -> LeagueStatus:
        round = self._rounds.current
        outcomes = self._outcomes(round).outcomes if round else {}
        players = tuple(
            PlayerStatus(name, outcomes[name].status, outcomes[name].used)
            if name in outcomes
            else PlayerStatus(name, None, 0)
            for name in sorted(self._roster.members, key=name_key)
        )
        invited = tuple(sorted(self._roster.invited, key=name_key))
        return LeagueStatus(self._report(round) if round else None, players, invited)

    def closed_round(self, round: Round, *, repeat: bool = False) -> ClosedRound:
        ranked = () if round.is_cancelled else winners(self._outcomes(round))
        report = self._report(round)
        return ClosedRound(report, report.answer, ranked, repeat)

    def with_previous(self, started: RoundStarted) -> RoundStarted:
        """Add the word and the winners of the round before, unless they are secret."""
        round = self._rounds.by_number.get(started.round.number - 1)
        if (
            round is None
            or round.is_cancelled
            or (closed := self.closed_round(round)).answer is None
        ):
            return started
        return started._replace(previous=closed.round, previous_winners=closed.names)

    def new_season(self, ended: Round | None, *, repeat: bool, is_undo: bool) -> NewSeason:
        season = self._seasons.current
        shown = season if is_undo else max(season - 1, 1)
        rows = cast("tuple[PlayerResult, ...]", self.results(ResultsQuery(Period(season=shown))))
        return NewSeason(season, self.closed_round(ended) if ended else None, rows, shown, repeat)

    def history(self, period: Period) -> History:
        period = self.numbered(period)
        past = (it for it in self._rounds if not it.is_open and period.includes(it.number, it.day))
        rounds = list(map(self.closed_round, past))
        return History(
            tuple(it for it in rounds if not it.round.cancelled),
            tuple(it for it in rounds if it.round.cancelled),
        )

    def scorecard(self, period: Period | None) -> tuple[Standing, ...]:
        """With no period, this is the scorecard of the current round."""
        if period is not None:
            return standings(
                [self._outcomes(round) for round in self._counted(self.numbered(period))]
            )
        return winners(self._outcomes(self._rounds.current)) if self._rounds.current else ()

    def results(self, query: ResultsQuery) -> Results:
        query = query._replace(period=self.period_of_results(query.period))
        rounds = self._counted(query.period)
        if query.by is GroupBy.PLAYER:
            rounds = self._counted(Period())  # A streak may have begun before the period.
        roster = self._roster
        memberships = {name: roster.memberships[player] for player, name in roster.names.items()}
        members = roster.members
        if (season := query.period.season_rounds) is not None:
            members = [it for it in members if memberships[it].changes[0] <= season.stop]
        return results(list(map(self._outcomes, rounds)), query, members, memberships)

    def stats(self, name: str, last_round: RoundChoice | None = None) -> Stats:
        """With `last_round`, the statistics are as they stood after that round."""
        player = self._roster.id_of(name)
        name, rounds = self._roster.names[player], self._counted(Period())
        if last_round is not None:
            last = self._rounds.get(last_round).number
            rounds = [round for round in rounds if round.number <= last]
        return statistics(name, list(games_of(name, map(self._outcomes, rounds)).values()))

    def words(self) -> WordListing:
        in_force = self._rounds.open or self._rounds.last
        round = in_force.number if in_force else 0  # No word is in force before the first round.
        words: list[ListedWord] = []
        builtin_from: list[int] = []
        answers = guesses = 0
        for length, log in self._dictionary.logs.items():
            named = {
                word for it in log if not isinstance(it.words, BuiltinMarker) for word in it.words
            }
            latest = self._dictionary.latest(length)
            words += _listed(named, self._dictionary.in_round(round, length), latest)
            builtin_from += [edit.round for edit in log if edit.words is BuiltinMarker.WORDS]
            answers += len(latest.answers.keys() - named)
            guesses += len(latest.guesses - named)
        builtin = BuiltinWords(answers, guesses - answers, max(builtin_from, default=0) > round)
        meanings = self._dictionary.meanings
        hidden = bool(meanings and self._rounds.open)
        if meanings and not hidden:
            words = [it._replace(meaning=meanings.get(it.word)) for it in words]
        if spellings := self._dictionary.spellings:  # They tell no more than the list itself.
            words = [it._replace(spelling=spellings.get(it.word)) for it in words]
        language = self._dictionary.alphabet.code
        return WordListing(
            tuple(sorted(words)), builtin if builtin_from else None, language, hidden
        )

    def period_of_results(self, period: Period) -> Period:
        """With no limits, the results are those of the current season."""
        has_seasons = self._seasons.current > 1
        return self.numbered(
            Period(season="this") if has_seasons and not period.has_limits else period
        )

    def numbered(self, period: Period) -> Period:
        """Put numbers in place of "this" and "last". Refuse a round or a season that is unknown."""
        if period.round is not None:
            period = period._replace(round=self._rounds.get(period.round).number)
        if period.season is not None and period.season != "all":
            season = self._seasons.number_of(period.season)
            rounds = self._seasons.rounds_of(season, self._rounds.next_number)
            period = period._replace(season=season, season_rounds=rounds)
        return period

    def _counted(self, period: Period) -> list[Round]:
        """Return the period's rounds, without those that are cancelled."""
        rounds: Iterable[Round] = self._rounds
        if period.round is not None:
            rounds = [self._rounds.get(period.round)]
        return [it for it in rounds if not it.is_cancelled and period.includes(it.number, it.day)]

    def _outcomes(self, round: Round) -> RoundOutcomes:
        names = self._roster.names
        outcomes = {names[player]: outcome for player, outcome in round.outcomes().items()}
        report = self._report(round)
        gloss = Gloss(report.meaning, report.spelling) if report.answer else NO_GLOSS
        return RoundOutcomes(round.number, round.day, report.answer, outcomes, round.is_open, gloss)


def _listed(words: set[str], now: WordsOfLength, latest: WordsOfLength) -> Iterator[ListedWord]:
    for word in words:
        difficulty = latest.answers.get(word)
        if word in latest.guesses:
            waiting = word not in now.guesses or now.answers.get(word) != difficulty
            yield ListedWord(word, difficulty, waiting, removed=False)
        elif word in now.guesses:
            yield ListedWord(word, now.answers.get(word), waiting=True, removed=True)
