"""A league's rounds: starting, ending, cancelling and reopening them, and their status."""

import sys
from collections.abc import Sequence

from wordle_cli.domain.alphabet import ENGLISH, LANGUAGES
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.league.queries import ClosedRound, History, LeagueStatus
from wordle_cli.domain.league.reports import RoundCancellation, RoundReport, RoundStarted
from wordle_cli.domain.periods import Period
from wordle_cli.domain.refusals import NoRound
from wordle_cli.domain.wording import count, first_few
from wordle_cli.views import columns
from wordle_cli.views.blocks import (
    NOTHING,
    Audience,
    Blocks,
    Column,
    KeyValues,
    Message,
    Table,
    Tip,
)
from wordle_cli.views.boards import gloss_notes
from wordle_cli.views.data import JsonObject, as_data, key_if, picked
from wordle_cli.views.game_labels import HARD_MODES, hard_keys, language_key
from wordle_cli.views.results import period_title, standings_table
from wordle_cli.views.view import ViewOf

_ENOUGH_WORDS = 100  # With fewer of the answer's length, nearly every guess is refused.
_WINNERS_NAMED = 8
ANSWER_SEEN = "The answer may have been seen while the round was closed."
_PLAY = Tip("Play", "wordle play NAME")
_ADD_PLAYERS = Tip("Add the players", "wordle register NAME...")
_START = Tip("Start a round", "wordle start")


def _round_keys(round: RoundReport) -> JsonObject:
    return {
        "round": round.number,
        **picked(round, ["letters", "attempts"]),
        **hard_keys(round.hard),
        **picked(round, ["any_word", "date"]),
        **language_key(round.language),
        **key_if("meaning", round.meaning),
        **key_if("spelling", round.spelling),
        **key_if("cancelled", round.cancelled),
    }


def _settings(round: RoundReport) -> JsonObject:
    hard = {columns.HARD_MODE: "on"} if round.hard else {}
    return {columns.LETTERS: round.letters, columns.ATTEMPTS: round.attempts, **hard}


def _state(round: RoundReport) -> JsonObject:
    return {
        columns.ROUND: f"{round.number} ({'open' if round.open else 'closed'})",
        **_settings(round),
        **({columns.ANY_WORD: "on"} if round.any_word else {}),
        **({} if round.open else {columns.ANSWER: round.answer or NOTHING}),
    }


def _which_hard_mode(round: RoundReport | None) -> Blocks:
    if round and round.hard is HardRule.TIMES:
        yield Message("By the Times' rule, a letter that is ruled out may be used again.", "quiet")


def _rules_in_words(round: RoundReport) -> Message:
    rules = [count(round.letters, "letter"), count(round.attempts, "attempt")]
    rules += [HARD_MODES[round.hard]] if round.hard else []
    rules += ["any letters accepted"] * round.any_word
    rules += [f"in {LANGUAGES[round.language].name}"] * (round.language != ENGLISH.code)
    return Message(f"{', '.join(rules)}.")


def word_and_winners(round: RoundReport, winners: Sequence[str]) -> Blocks:
    word = f"was {round.answer}" if round.answer else "is hidden for now"
    yield Message(f"Round {round.number}'s word {word}.")
    yield from gloss_notes(round.meaning, round.spelling)
    names = first_few(winners, _WINNERS_NAMED)
    yield Message(f"Found by {names}." if winners else "Nobody found it.")


class StartedView(ViewOf[RoundStarted]):
    """A round that has been started."""

    def json(self) -> JsonObject:
        started = self.report
        closed = started.closed and started.closed.number
        return {**_round_keys(started.round), "closed": closed, **key_if("repeat", started.repeat)}

    def plain(self) -> Blocks:
        round = self.report.round
        meaning = key_if(columns.MEANING, round.show_meaning and round.meaning)
        yield KeyValues(_settings(round) | meaning)

    def stderr(self) -> Blocks:
        if self.report.round.show_meaning and not self.report.round.meaning:
            yield Message("This round's answer has no meaning to show.", "warning")

    def post(self) -> Blocks:
        """A repeat has nothing to post, so that cron can't announce a round twice."""
        started, round = self.report, self.report.round
        if not started.repeat:
            yield Message(f"Wordle: Round {round.number} has started")
            yield _rules_in_words(round)
            yield from gloss_notes(round.meaning, round.spelling)
            if started.previous:
                yield from word_and_winners(started.previous, started.previous_winners)

    def human(self) -> Blocks:
        started, round = self.report, self.report.round
        if closed := started.closed:
            word = f"word was {closed.answer}" if closed.answer else "word is hidden for now"
            yield Message(f"Round {closed.number}'s {word}.", "quiet")
            yield from gloss_notes(closed.meaning, closed.spelling)
        has = "had already" if started.repeat else "has"
        yield Message(f"Round {round.number} {has} started", "title")
        yield from self.plain()
        yield from self.stderr()
        yield from _which_hard_mode(round)
        if started.guessable_words < _ENOUGH_WORDS and not round.any_word:
            yield Message(
                f"The dictionary has only {count(started.guessable_words, 'word')} of this length, "
                "too few to guess with. A round started with --any-word accepts any letters.",
                "warning",
            )
        if not started.has_players:
            yield _ADD_PLAYERS
        if not round.open:
            yield Message(f"It has {'been cancelled' if round.cancelled else 'closed'} since.")
        else:
            yield _PLAY


class EndedView(ViewOf[ClosedRound]):
    """A round that has been closed, with its answer and winners."""

    def json(self) -> JsonObject:
        ended = self.report
        return {
            **_round_keys(ended.round),
            "answer": ended.answer,
            "winners": as_data(ended.winners),
            **key_if("repeat", ended.repeat),
        }

    def plain(self) -> Blocks:
        yield KeyValues({columns.ANSWER: self.report.answer or NOTHING})

    def post(self) -> Blocks:
        round = self.report.round
        yield Message(
            f"Wordle: Round {round.number} is {'cancelled' if round.cancelled else 'over'}"
        )
        if not round.cancelled:  # Its word may be used again.
            yield from word_and_winners(round, self.report.names)

    def human(self) -> Blocks:
        round, winners = self.report.round, self.report.winners
        is_ = "was already" if self.report.repeat else "is"
        yield Message(f"Round {round.number} {is_} over", "title")
        yield from self.plain()
        yield from gloss_notes(round.meaning, round.spelling)
        if round.cancelled:
            yield Message("It is cancelled, so it does not count.")
        else:
            yield standings_table(winners) if winners else Message("Nobody found it.")
        yield Tip("See the league table", "wordle results")


class CancellationView(ViewOf[RoundCancellation]):
    """A round that has been cancelled, or that counts again."""

    def json(self) -> JsonObject:
        round, current, repeat = self.report.round, self.report.current, self.report.repeat
        now = {"cancelled": round.cancelled, "current": current and current.number}
        return {**_round_keys(round), **now, **key_if("repeat", repeat)}

    def plain(self) -> Blocks:
        phase = "cancelled" if self.report.round.cancelled else "closed"
        yield KeyValues({columns.ROUND: f"{self.report.round.number} ({phase})"})

    def human(self) -> Blocks:
        round, current, repeat = self.report.round, self.report.current, self.report.repeat
        if not round.cancelled:
            yield Message(f"Round {round.number} counts again, and is closed.", "good")
            return
        is_ = "was already" if repeat else "is"
        yield Message(f"Round {round.number} {is_} cancelled, so it does not count.", "good")
        yield Tip("Undo it", f"wordle cancel-round {round.number} --undo")
        if current is None:
            yield _START
        elif not current.open and current.number < round.number:
            yield Tip(f"Go on with round {current.number}", "wordle reopen-round")


class ReopenedView(ViewOf[RoundReport]):
    """A round that is open again."""

    def json(self) -> JsonObject:
        return {**_round_keys(self.report), "open": True, "warning": ANSWER_SEEN}

    def plain(self) -> Blocks:
        yield KeyValues(_state(self.report))

    def stderr(self) -> Blocks:
        yield Message(ANSWER_SEEN, "warning")

    def human(self) -> Blocks:
        yield Message(f"Round {self.report.number} is open again, with its boards.", "good")
        yield from self.stderr()
        yield _PLAY


class StatusView(ViewOf[LeagueStatus]):
    """The current round, and how far each player is."""

    def json(self) -> JsonObject:
        round = self.report.round
        return {
            **(_round_keys(round) if round else {"round": None}),
            "open": round is not None and round.open,
            "answer": round and round.answer,
            "players": self.table().records(),
            "invited": self.report.invited,
        }

    def table(self) -> Table:
        return Table.of(columns.PLAYER_STATUS, self.report.players)

    def plain(self) -> Blocks:
        round = self.report.round
        yield KeyValues(_state(round)) if round else Message(NoRound.message)
        yield self.table()

    def post(self) -> Blocks:
        round, players = self.report.round, self.report.players
        if round is None:
            yield Message(f"Wordle: {NoRound.message}")
            return
        yield Message(f"Wordle: Round {round.number} is {'open' if round.open else 'closed'}")
        groups = {
            "Finished" if round.open else "Played": ("won", "lost"),
            "Still playing": ("playing",),
            "Yet to play" if round.open else "Did not play": (None,),
        }
        for heading, statuses in groups.items():
            if names := [it.player for it in players if it.status in statuses]:
                yield Message(f"{heading}: {', '.join(names)}.")

    def human(self) -> Blocks:
        round, players = self.report.round, self.report.players
        yield from self.plain()
        if round:
            yield from gloss_notes(round.meaning, round.spelling)
        yield from _which_hard_mode(round)
        if invited := self.report.invited:
            yield Message(f"Invited to play over SSH: {', '.join(invited)}.", "quiet")
        if not players:
            yield _ADD_PLAYERS
        if round is None or not round.open:
            yield _START
        elif not any(player.status for player in players):
            yield _PLAY


class HistoryView(ViewOf[History]):
    """The league's past rounds. The formats for people, and JSON, add the cancelled rounds."""

    def __init__(self, report: History, period: Period) -> None:
        super().__init__(report)
        self._period = period

    def json(self) -> JsonObject:
        return {
            "rounds": [EndedView(result).json() for result in self.report],
            "cancelled": [EndedView(result).json() for result in self.report.cancelled],
        }

    def table(self, most_names: int = sys.maxsize) -> Table:
        rules = ("letters", "attempts", "hard", "hard_rule", "any_word")
        shown = (
            columns.NUMBER,
            *(Column(key, key, audience=Audience.PROGRAMS) for key in rules),
            columns.DATE,
            columns.ITS_ANSWER,
        )
        rounds = [_round_keys(it.round) | {"answer": it.answer} for it in self.report]
        table = Table(shown, [[round[column.key] for column in shown] for round in rounds])
        winners = (first_few(it.names, most_names) for it in self.report)
        table = table.with_column(Column("winners", "Winners"), (it or None for it in winners))
        return columns.with_meanings(table, (it.round for it in self.report))

    def human(self) -> Blocks:
        yield Message(f"{period_title(self._period)}, past rounds", "title")
        if self.report:
            yield self.table(_WINNERS_NAMED)
        elif not self.report.cancelled:
            yield Message("No round has closed yet.")
        for result in self.report.cancelled:
            round = result.round
            facts = ", ".join(filter(None, (str(round.date), result.answer)))
            yield Message(f"Round {round.number} ({facts}) is cancelled.")
            yield from gloss_notes(round.meaning, round.spelling)
        if self.report.cancelled:
            latest = self.report.cancelled[-1].round.number
            yield Tip("To make a round count again", f"wordle cancel-round {latest} --undo")
