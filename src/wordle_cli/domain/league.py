"""The multi-player game. Methods take users' raw text, and check it all before any change."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from wordle_cli.domain import reports
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.deck import Deck
from wordle_cli.domain.dictionary import Action, Changes, Dictionary, Entries
from wordle_cli.domain.listing import list_words
from wordle_cli.domain.players import Roster, name_key
from wordle_cli.domain.round import Round
from wordle_cli.domain.scores import standings
from wordle_cli.domain.statistics import statistics
from wordle_cli.domain.wording import count
from wordle_cli.domain.words import parse_difficulty, parse_word
from wordle_cli.errors import Refusal

CUR_ROUND, ALL_TIME = "cur-round", "all-time"


class League:
    def __init__(
        self, roster: Roster, dictionary: Dictionary, deck: Deck, rounds: Iterable[Round] = ()
    ) -> None:
        self.roster = roster
        self.dictionary = dictionary
        self.deck = deck
        self.rounds = list(rounds)

    # Players

    def register(self, *names: str) -> reports.Registered:
        return reports.Registered(self.roster.register(names))

    def rename_player(self, old: str, new: str) -> reports.Renamed:
        seat = self.roster.seat_of(old)
        was = self.roster.names[seat]
        self.roster.rename(seat, new)
        return reports.Renamed(was, self.roster.names[seat])

    # Words. Every change waits for the next round.

    def add_word(self, text: str, difficulty: str) -> reports.WordAdded:
        word, attempts = parse_word(text), parse_difficulty(difficulty)
        changes = self.dictionary.edit(self._next_round, Action.ANSWER, {word: attempts})
        return reports.WordAdded(word, attempts, was_known=not changes.added)

    def remove_words(self, *texts: str) -> reports.WordsRemoved:
        words = dict.fromkeys(map(parse_word, texts))
        for word in words:
            if word not in self.dictionary.in_round(self._next_round):
                raise Refusal(
                    "Unknown word", f"{word} is not in the dictionary. `wordle words` lists it all."
                )
        self.dictionary.edit(self._next_round, Action.REMOVE, words)
        return reports.WordsRemoved(list(words))

    def import_words(self, words: Mapping[str, int | None], guess_only: bool = False) -> Changes:
        """Takes words that a reader has already parsed, each with its difficulty if it has one."""
        if guess_only:
            return self.dictionary.edit(self._next_round, Action.GUESS, dict.fromkeys(words))
        return self.dictionary.edit(self._next_round, Action.ANSWER, words)

    def import_builtin(self, difficulty: int | None = None, guess_only: bool = False) -> Changes:
        return self.dictionary.add_builtin(self._next_round, difficulty, guess_only)

    def words(self) -> reports.WordListing:
        return list_words(self.dictionary, self._next_round)

    # Rounds

    def start(
        self,
        today: date,
        seed: int,
        word: str | None = None,
        hard: bool = False,
        any_word: bool = False,
    ) -> reports.Started:
        number = self._next_round
        entries = self.dictionary.in_round(number)
        answer = _check_start(entries, word)
        previous = self.rounds[-1] if self.rounds else None

        self.deck.begin_pass_if_spent(entries)
        if answer is None:
            answer = self.deck.draw(
                entries, previous.puzzle.answer if previous else None, seed, number
            )
        self.deck.used.add(answer)

        closed = previous.close() if previous and previous.is_open else None
        round = Round(number, today, Puzzle(answer, entries[answer], hard, any_word), [])
        self.rounds.append(round)
        guessable = len(self.entries_of(round))
        return reports.Started(round.summary(), guessable, bool(self.roster.names), closed)

    def end(self) -> reports.Result:
        round = self.open_round()
        round.close()
        return self._result(round)

    def guess(self, player: str, word: str, number: int | None = None) -> reports.BoardReport:
        """With `number`, the guess is for that round alone."""
        round = self.open_round(number)
        seat = self.roster.seat_of(player)
        board = round.play(seat, word, self.entries_of(round))
        return round.report(self.roster.names[seat], board)

    def open_round(self, number: int | None = None) -> Round:
        if number is not None and not self.round(number).is_open:
            raise _no_round(f"Round {number} has closed. See `wordle status` for what is next.")
        if not self.rounds or not self.rounds[-1].is_open:
            raise _no_round("The host starts one with `wordle start`.")
        return self.rounds[-1]

    def round(self, number: int | None = None) -> Round:
        """The round of that number, or else the latest, open or closed."""
        if number is None:
            return self.rounds[-1] if self.rounds else self.open_round()
        if not 1 <= number <= len(self.rounds):
            raise Refusal(
                "Unknown round",
                f"There is no round {number}: the league has {count(len(self.rounds), 'round')}.",
            )
        return self.rounds[number - 1]

    def entries_of(self, round: Round) -> Entries:
        """The words that could be played in a round."""
        return self.dictionary.in_round(round.number, len(round.puzzle.answer))

    # Reports

    def board(self, player: str, number: int | None = None) -> reports.BoardReport:
        round = self.round(number)
        seat = self.roster.seat_of(player)
        return round.report(self.roster.names[seat], round.board(seat))

    def scorecard(
        self, scope: str, since: date | None = None, until: date | None = None
    ) -> reports.Scorecard:
        rounds = self.rounds[-1:] if scope == CUR_ROUND else self.rounds
        season = [r for r in rounds if (since or date.min) <= r.day <= (until or date.max)]
        return reports.Scorecard(scope, standings(season, self.roster.names), since, until)

    def status(self) -> reports.LeagueStatus:
        names = sorted(self.roster.names, key=name_key)
        if not self.rounds:
            return reports.LeagueStatus(
                None, [reports.PlayerStatus(name, None, 0) for name in names]
            )
        players = [
            reports.PlayerStatus(
                board.player, board.status if board.rows else None, len(board.rows)
            )
            for board in map(self.board, names)
        ]
        return reports.LeagueStatus(self.rounds[-1].summary(), players)

    def history(self) -> reports.History:
        return reports.History([self._result(round) for round in self.rounds if not round.is_open])

    def stats(self, player: str, up_to: int | None = None) -> reports.Stats:
        seat = self.roster.seat_of(player)
        rounds: Sequence[Round] = self.rounds
        if up_to is not None:
            rounds = rounds[: self.round(up_to).number]
        boards = (round.board(seat) for round in rounds)
        return statistics(
            self.roster.names[seat],
            (board if board.rows else None for board in boards),
            last_is_open=bool(rounds) and rounds[-1].is_open,
        )

    @property
    def _next_round(self) -> int:
        return len(self.rounds) + 1

    def _result(self, round: Round) -> reports.Result:
        return reports.Result(round.summary(), standings([round], self.roster.names))


def _check_start(entries: Entries, text: str | None) -> str | None:
    """The answer that the host chose, if they chose one."""
    if not any(entries.values()):
        raise Refusal(
            "Empty dictionary",
            "There is no possible answer. Add one with `wordle add-word`, "
            "or thousands with `wordle import-words --builtin`.",
        )
    if text is None:
        return None
    word = parse_word(text)
    if not entries.get(word):
        cause = "is guess-only" if word in entries else "is not in the dictionary"
        raise Refusal(
            "Unknown word", f"{word} {cause}. Make it an answer with `wordle add-word {word} 6`."
        )
    return word


def _no_round(detail: str) -> Refusal:
    return Refusal("No round in progress", detail, "no_round")
