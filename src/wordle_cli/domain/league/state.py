"""All that changes a league. Methods take users' raw text, and check it all before any change."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date

from wordle_cli.domain import refusals
from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.draw import Deck
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league import reports
from wordle_cli.domain.league.dictionary import Changes, Dictionary
from wordle_cli.domain.league.edits import Action, Builtin
from wordle_cli.domain.league.idempotency import HOST, IdempotencyKeys, KeyUse
from wordle_cli.domain.league.roster import Roster
from wordle_cli.domain.league.round import Round, Rounds
from wordle_cli.domain.reports import BoardReport, Renamed
from wordle_cli.domain.vocabulary import Vocabulary, parse_difficulty, parse_word


class LeagueState:
    def __init__(
        self,
        roster: Roster,
        dictionary: Dictionary,
        deck: Deck,
        rounds: Rounds,
        receipts: IdempotencyKeys,
    ) -> None:
        self.roster = roster
        self.dictionary = dictionary
        self.deck = deck
        self.rounds = rounds
        self.receipts = receipts

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "LeagueState":
        return cls(Roster({}), Dictionary(lexicon, {}), Deck(), Rounds({}), IdempotencyKeys({}))

    # Players

    def register(self, *names: str) -> reports.Registered:
        return reports.Registered(*self.roster.register(names))

    def rename_player(self, old: str, new: str) -> Renamed:
        seat = self.roster.seat_of(old)
        was = self.roster.names[seat]
        self.roster.rename(seat, new)
        return Renamed(was, self.roster.names[seat])

    def merge_players(self, old: str, new: str) -> Renamed:
        giver, taker = self.roster.seat_of(old), self.roster.seat_of(new)
        names = self.roster.names[giver], self.roster.names[taker]
        if giver == taker:
            raise refusals.SamePlayer(f"Both names are {names[0]}, and a merge takes two players.")
        clashes = sum(round.hand_over(giver, taker) for round in self.rounds)
        self.receipts.hand_over(giver, taker)
        if giver not in self.roster.left:  # They were still playing, under the other name.
            self.roster.left.discard(taker)
        self.roster.forget(giver)
        return Renamed(*names, clashes)

    def remove_players(self, *texts: str, erase: bool = False) -> reports.Removed:
        seats = map(self.roster.seat_of if erase else self.roster.member_seat_of, texts)
        names = {seat: self.roster.names[seat] for seat in seats}
        on_record, erased = [], 0
        for seat, name in names.items():
            played = [round for round in self.rounds if seat in round.guesses]
            if played and not erase:
                self.roster.left.add(seat)
                on_record.append(name)
                continue
            for round in played:
                del round.guesses[seat]
            erased += len(played)
            self.receipts.forget(seat)
            self.roster.forget(seat)
        return reports.Removed(list(names.values()), on_record, erased)

    # Words. Every change waits for the next round.

    def add_word(self, text: str, difficulty: str) -> reports.WordAdded:
        word, attempts = parse_word(text), parse_difficulty(difficulty)
        changes = self.import_words({word: attempts})
        return reports.WordAdded(word, attempts, was_known=not changes.added)

    def remove_words(self, *texts: str) -> Sequence[str]:
        words = dict.fromkeys(map(parse_word, texts))
        for word in words:
            self.dictionary.require_known(word)
        self.dictionary.edit(self.rounds.next_number, Action.REMOVE, words)
        return list(words)

    def import_words(self, words: Mapping[str, int | None], guess_only: bool = False) -> Changes:
        """Takes words that a reader has already parsed, each with its difficulty if it has one."""
        if guess_only:
            return self.dictionary.edit(self.rounds.next_number, Action.GUESS, dict.fromkeys(words))
        return self.dictionary.edit(self.rounds.next_number, Action.ANSWER, words)

    def import_builtin(
        self, lengths: Collection[int], difficulty: int | None = None, guess_only: bool = False
    ) -> Changes:
        return self.dictionary.add_builtin(self.rounds.next_number, lengths, difficulty, guess_only)

    def keep_only(self, words: Collection[str] = (), builtin: Collection[int] = ()) -> int:
        """Leaves no answers but `words`, and the built-in ones of some lengths.

        The rest become guess-only, and it returns how many they are.
        """

        def kept(length: int) -> list[str] | Builtin:
            return Builtin.WORDS if length in builtin else [w for w in words if len(w) == length]

        return self.dictionary.keep_only(self.rounds.next_number, kept)

    def words_of(self, round: Round) -> Vocabulary:
        return self.dictionary.in_round(round.number, len(round.puzzle.answer))

    # Rounds

    def start(
        self,
        today: date,
        seed: int,
        word: str | None = None,
        hard: HardRule | None = None,
        any_word: bool = False,
        key: str | None = None,
        once_a_day: bool = False,
    ) -> reports.Started:
        if key is not None and (number := self.receipts.round_of(key, HOST, word)):
            return self._started(self.rounds.get(number))._replace(repeat=True)
        if once_a_day and (todays := self.rounds.started_on(today)):
            return self._started(todays)._replace(repeat=True)

        answer, attempts = self._deal(word, seed)
        round, ended = self.rounds.begin(today, Puzzle(answer, attempts, hard, any_word))
        if key is not None:
            self.receipts.keep(key, KeyUse(HOST, round.number, answer))
        started = self._started(round)
        if ended is None:
            return started
        return started._replace(closed=ended.summary(), cut_short=ended.unfinished())

    def cancel_round(self, number: int | None = None) -> reports.RoundCancellation:
        """Without a number, the last round, so that saying it twice cancels no other."""
        round = self.rounds.last if number is None else self.rounds.get(number)
        if round is None:
            raise refusals.UnknownRound("The league has no round to cancel.")
        repeat = not round.counts
        self.rounds.cancel(round)
        return self._mended(round)._replace(repeat=repeat)

    def restore_round(self, number: int) -> reports.RoundCancellation:
        return self._mended(self.rounds.restore(number))

    # Boards

    def guess(
        self, player: str, word: str, number: int | None = None, key: str | None = None
    ) -> BoardReport:
        """With `number`, the guess is for that round alone."""
        if key is not None and (
            earlier := self.receipts.round_of(key, self.roster.find(player), word)
        ):
            return self.board(player, earlier)._replace(repeat=True)
        round = self.rounds.require_open(number)
        seat = self.roster.member_seat_of(player)
        board = round.play(seat, word, self.words_of(round).guesses)
        if key is not None:
            self.receipts.keep(key, KeyUse(seat, round.number, board.guesses[-1]))
        return round.report(self.roster.names[seat], board)

    def board(self, player: str, number: int | None = None) -> BoardReport:
        round = self.rounds.get(number)
        seat = self.roster.seat_of(player)
        return round.report(self.roster.names[seat], round.board(seat))

    def _deal(self, word: str | None, seed: int) -> tuple[str, int]:
        """The next round's answer and its difficulty."""
        answers = self.dictionary.answers()
        if not answers:
            raise refusals.EmptyDictionary("There is no possible answer.")
        chosen = None if word is None else self.dictionary.require_answer(word)
        previous = self.rounds.last.puzzle.answer if self.rounds.last else None
        answer = self.deck.deal(answers, chosen, previous, f"{seed}:{self.rounds.next_number}")
        return answer, answers[answer]

    def _started(self, round: Round) -> reports.Started:
        guessable = len(self.words_of(round).guesses)
        return reports.Started(round.summary(), guessable, has_players=bool(self.roster.members))

    def _mended(self, round: Round) -> reports.RoundCancellation:
        current = self.rounds.current.summary() if self.rounds.current else None
        return reports.RoundCancellation(round.summary(), current)
