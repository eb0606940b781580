"""A league, and every way in which it can change."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date

from wordle_cli.domain import refusals
from wordle_cli.domain.alphabet import ENGLISH, Alphabet
from wordle_cli.domain.board import Board, Puzzle
from wordle_cli.domain.draw import Deck
from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.league.dictionary import Dictionary
from wordle_cli.domain.league.edits import EditAction
from wordle_cli.domain.league.idempotency import HOST, IdempotencyKeys, KeyedRequest
from wordle_cli.domain.league.reports import (
    PlayersRegistered,
    PlayersRemoved,
    RoundCancellation,
    RoundReport,
    RoundStarted,
    WordAdded,
    WordsImported,
)
from wordle_cli.domain.league.roster import PlayerId, Roster
from wordle_cli.domain.league.round import Round, RoundPhase, Rounds
from wordle_cli.domain.league.seasons import Seasons
from wordle_cli.domain.periods import RoundChoice
from wordle_cli.domain.reports import BoardReport, LeagueRound, PlayerRenamed
from wordle_cli.domain.secrets import REFEREE, Viewer, Visible, visible
from wordle_cli.domain.vocabulary import Vocabulary, check_difficulty, parse_entry, parse_word
from wordle_cli.errors import SessionError


class LeagueState:
    """The players, dictionary and rounds of one league.

    The methods take text as the user typed it. They check all of it before they change anything,
    so a refusal leaves nothing to undo.
    """

    def __init__(
        self,
        roster: Roster,
        dictionary: Dictionary,
        deck: Deck,
        rounds: Rounds,
        keys: IdempotencyKeys,
        seasons: Seasons,
    ) -> None:
        self.roster = roster
        self.dictionary = dictionary
        self.deck = deck
        self.rounds = rounds
        self.keys = keys
        self.seasons = seasons

    @classmethod
    def empty(cls, lexicon: Lexicon) -> "LeagueState":
        return cls(
            Roster({}),
            Dictionary(lexicon, {}, {}, {}),
            Deck(),
            Rounds({}),
            IdempotencyKeys({}),
            Seasons(),
        )

    # Players

    def register(self, *names: str) -> PlayersRegistered:
        return self.roster.register(names, self.rounds.next_number)

    def rename_player(self, old: str, new: str) -> PlayerRenamed:
        player = self.roster.id_of(old)
        old_name = self.roster.names[player]
        self.roster.rename(player, new)
        return PlayerRenamed(old_name, self.roster.names[player])

    def merge_players(self, old: str, new: str) -> PlayerRenamed:
        old_id, new_id = self.roster.id_of(old), self.roster.id_of(new)
        old_name, new_name = self.roster.names[old_id], self.roster.names[new_id]
        if old_id == new_id:
            raise refusals.SamePlayer(f"Both names are {old_name}, and a merge needs two players.")
        both_played = sum(round.merge(old_id, new_id) for round in self.rounds)
        self.keys.transfer(old_id, new_id)
        self.roster.merge(old_id, new_id)
        return PlayerRenamed(old_name, new_name, both_played)

    def remove_players(self, *texts: str, erase: bool = False) -> PlayersRemoved:
        players = map(self.roster.id_of if erase else self.roster.id_of_member, texts)
        names = {player: self.roster.names[player] for player in players}
        on_record, erased = [], 0
        for player, name in names.items():
            played = [round for round in self.rounds if player in round.guesses]
            if played and not erase:
                self.roster.leave(player, self.rounds.next_number)
                on_record.append(name)
                continue
            for round in played:
                del round.guesses[player]
            erased += len(played)
            self.keys.forget(player)
            self.roster.forget(player)
        return PlayersRemoved(tuple(names.values()), tuple(on_record), erased)

    # Words. A change to them waits for the next round, but a new meaning applies at once.

    def add_word(
        self,
        text: str,
        difficulty: int,
        meaning: str | None = None,
        language: Alphabet | None = None,
    ) -> WordAdded:
        """A word that is typed without its spelling keeps the one that it has."""
        dictionary = self._dictionary_for(language, replace=False)
        word, spelling = parse_entry(text, dictionary.alphabet)
        imported = self.import_words(
            {word: difficulty},
            meanings={word: meaning},
            spellings={word: spelling or dictionary.spellings.get(word)},
            language=language,
        )
        gloss = self.dictionary.gloss(word)
        saved = gloss.meaning if imported.meanings else None
        return WordAdded(
            word,
            difficulty,
            bool(imported.added),
            saved,
            bool(imported.meanings_cut),
            gloss.spelling,
        )

    def remove_words(self, *texts: str) -> tuple[str, ...]:
        words = dict.fromkeys(parse_word(text, self.dictionary.alphabet) for text in texts)
        for word in words:
            self.dictionary.require_known(word)
        self.dictionary.edit(self.rounds.next_number, EditAction.REMOVE, words)
        return tuple(words)

    def import_words(
        self,
        texts: Mapping[str, int | None],
        *,
        guess_only: bool = False,
        replace: bool = False,
        meanings: Mapping[str, str | None] = {},
        spellings: Mapping[str, str | None] = {},
        language: Alphabet | None = None,
    ) -> WordsImported:
        """Add words, each with its difficulty if it has one.

        With `replace`, every other answer becomes guess-only.
        """
        dictionary, round = self._dictionary_for(language, replace=replace), self.rounds.next_number
        words: dict[str, int | None] = {}
        written: dict[str, str] = {}
        for text, difficulty in texts.items():
            word, spelling = parse_entry(text, dictionary.alphabet)
            words[word] = None if guess_only else difficulty
            check_difficulty(difficulty)
            if spelling:
                written[word] = f"{written[word]}; {spelling}" if word in written else spelling
        checked = dictionary.check_notes(meanings, words)
        written |= dictionary.check_notes(spellings, words)
        if not guess_only:  # Only an answer is ever shown with its spelling.
            dictionary.set_spellings(written, {it: checked[it] for it in checked.keys() & words})
        retired = dictionary.keep_only(round, words, builtin=()) if replace else 0
        imported = dictionary.edit(
            round, EditAction.GUESS if guess_only else EditAction.ANSWER, words
        )
        return self._finish_import(dictionary, imported._replace(retired=retired), checked)

    def import_builtin(
        self,
        lengths: Collection[int],
        difficulty: int | None = None,
        *,
        guess_only: bool = False,
        replace: bool = False,
        meanings: Mapping[str, str | None] = {},
        language: Alphabet | None = None,
    ) -> WordsImported:
        dictionary, round = self._dictionary_for(language, replace=replace), self.rounds.next_number
        if dictionary.alphabet != ENGLISH:
            raise refusals.WrongLanguage(
                f"The built-in words are English, so they don't suit {dictionary.alphabet.name}."
            )
        check_difficulty(difficulty)
        checked = dictionary.check_notes(meanings, dictionary.builtin_words(lengths))
        retired = dictionary.keep_only(round, (), builtin=lengths) if replace else 0
        imported = dictionary.add_builtin(round, lengths, difficulty, guess_only=guess_only)
        return self._finish_import(dictionary, imported._replace(retired=retired), checked)

    def _dictionary_for(self, language: Alphabet | None, *, replace: bool) -> Dictionary:
        """Return the league's dictionary or, for a change of language, a new and empty one."""
        current = self.dictionary.alphabet
        if language is None or language == current:
            return self.dictionary
        problem = f"This league is in {current.name}, not {language.name}"
        if self.rounds.last:
            raise refusals.WrongLanguage(f"{problem}, and its first round has started.")
        if not replace and self.dictionary.count_words():
            raise refusals.WordsInOtherLanguage(f"{problem}, and it already has words.")
        return self.dictionary.empty_in(language)

    def _finish_import(
        self, dictionary: Dictionary, imported: WordsImported, meanings: Mapping[str, str]
    ) -> WordsImported:
        dropped = 0 if dictionary is self.dictionary else self.dictionary.count_words()
        self.dictionary = dictionary
        cut = dictionary.set_meanings(meanings)
        return imported._replace(dropped=dropped, meanings=len(meanings), meanings_cut=cut)

    def vocabulary(self, round: Round) -> Vocabulary:
        return self.dictionary.vocabulary(round.number, len(round.puzzle.answer))

    # Rounds

    def start(
        self,
        today: date,
        seed: int,
        word: str | None = None,
        *,
        hard: HardRule | None = None,
        any_word: bool = False,
        key: str | None = None,
        once_a_day: bool = False,
        show_meaning: bool = False,
    ) -> RoundStarted:
        if number := self._earlier_round(key, HOST, word):
            return self._started(self.rounds.get(number))._replace(repeat=True)
        if once_a_day and (todays := self.rounds.started_on(today)):
            return self._started(todays)._replace(repeat=True)
        answer, attempts = self._deal(word, seed)
        puzzle = Puzzle(answer, attempts, hard, any_word, self.dictionary.alphabet)
        round, ended = self.rounds.start(today, puzzle, show_meaning=show_meaning)
        if key is not None:
            self.keys.remember(key, KeyedRequest(HOST, round.number, answer))
        started = self._started(round)
        if ended is None:
            return started
        return started._replace(
            closed=self.report(ended), unfinished_boards=ended.count_unfinished()
        )

    def end(self, number: int | None = None) -> tuple[Round, bool]:
        """Close the open round, or the given one. Returns it, and whether it was closed before."""
        if number is not None and not (round := self.rounds.get(number)).is_open:
            return round, True
        return self.rounds.end(), False

    def cancel_round(self, number: int | None = None) -> RoundCancellation:
        """With no number, this cancels the last round, so that a repeat cancels no other."""
        round = self.rounds.last if number is None else self.rounds.get(number)
        if round is None:
            raise refusals.UnknownRound("The league has no round to cancel.")
        repeat = round.is_cancelled
        round.phase = RoundPhase.CANCELLED
        return self._cancellation(round, repeat=repeat)

    def undo_cancel(self, number: int) -> RoundCancellation:
        return self._cancellation(self.rounds.undo_cancel(number), repeat=False)

    def new_season(self, *, undo: bool = False) -> tuple[Round | None, bool]:
        """Returns the round that it closed, if any, and whether it was a repeat."""
        if undo:
            self.seasons.undo()
            return None, False
        if not self.seasons.begin(self.rounds.next_number):
            return None, True
        return self.rounds.end() if self.rounds.open else None, False

    def report(self, round: Round, viewer: Viewer = REFEREE) -> RoundReport:
        return round.report(
            self.dictionary.gloss(round.puzzle.answer), self._visible(round, viewer)
        )

    # Boards

    def guess(
        self,
        name: str,
        word: str,
        number: int | None = None,
        key: str | None = None,
        viewer: Viewer = REFEREE,
    ) -> BoardReport:
        """With `number`, the guess is refused unless that round is open."""
        if key is not None and (earlier := self._earlier_round(key, self.roster.find(name), word)):
            return self.board(name, earlier, viewer._replace(name=name))._replace(repeat=True)
        round = self.rounds.require_open(number)
        player = self.roster.id_of_member(name)
        board = round.play(player, word, self.vocabulary(round).guesses)
        if key is not None:
            self.keys.remember(key, KeyedRequest(player, round.number, board.guesses[-1]))
        report = self._board_report(round, player, board, self._visible(round, viewer))
        if len(board.guesses) == 1 and (left := self._round_left_unfinished(player, round)):
            return report._replace(unfinished_round=left)
        return report

    def board(
        self, name: str, number: RoundChoice | None = None, viewer: Viewer = REFEREE
    ) -> BoardReport:
        round, player = self.rounds.get(number), self.roster.id_of(name)
        may_see = self._visible(round, viewer, owner=player)
        return self._board_report(round, player, round.board(player), may_see)

    def started_board(
        self, name: str, number: RoundChoice | None = None, viewer: Viewer = REFEREE
    ) -> BoardReport:
        """Return the board. If it has no guess, refuse and name the player's last round."""
        board = self.board(name, number, viewer)
        if not board.rows and (last := self.rounds.last_played_by(self.roster.id_of(name))):
            raise refusals.RoundNotPlayed(
                f"{board.player} has not made a guess in round {board.round}. "
                f"The last round that they played was round {last.number}.",
                about=last.number,
            )
        return board

    def _round_left_unfinished(self, player: PlayerId, round: Round) -> int | None:
        """Look at the round before and, if this one has been reopened, at the cancelled ones."""
        nearby = range(self.rounds.next_number - 1, max(round.number - 2, 0), -1)
        with suppress(SessionError):  # Damage in an old round must not stop a guess.
            for other in map(self.rounds.get, nearby):
                if other is not round and other.was_left_unfinished_by(player):
                    return other.number
        return None

    def _visible(self, round: Round, viewer: Viewer, owner: PlayerId | None = None) -> Visible:
        """With no `owner`, this is about the round itself, or about the viewer's own board."""
        you = None if viewer.name is None else self.roster.find(viewer.name)
        is_anothers = owner in round.guesses and owner != you
        return visible(
            viewer.role,
            answer_in_play=self.rounds.answer_in_play(round),
            is_cancelled=round.is_cancelled,
            is_anothers=is_anothers,
            can_still_play=is_anothers and self.rounds.can_still_play(you, round),
        )

    def _board_report(
        self, round: Round, player: PlayerId, board: Board, may_see: Visible
    ) -> BoardReport:
        gloss = self.dictionary.gloss(round.puzzle.answer)
        return BoardReport.of(
            self.roster.names[player],
            LeagueRound(round.number, round.is_open),
            board,
            may_see,
            gloss,
            clue=round.clue(gloss),
            cancelled=round.is_cancelled,
            meaning_shown_after=0 if round.show_meaning and gloss.meaning else None,
        )

    def _earlier_round(
        self, key: str | None, sender: PlayerId | None, text: str | None
    ) -> int | None:
        if key is None:
            return None
        word = text and self.dictionary.alphabet.normalize(text)
        return self.keys.earlier_round(key, sender, word)

    def _deal(self, word: str | None, seed: int) -> tuple[str, int]:
        """Choose the next round's answer. Returns it with its difficulty."""
        answers = self.dictionary.answers()
        if not answers:
            raise refusals.EmptyDictionary("The dictionary has no word that can be an answer.")
        chosen = None if word is None else self.dictionary.require_answer(word)
        previous = self.rounds.last.puzzle.answer if self.rounds.last else None
        answer = self.deck.deal(answers, chosen, previous, f"{seed}:{self.rounds.next_number}")
        return answer, answers[answer]

    def _started(self, round: Round) -> RoundStarted:
        guessable = len(self.vocabulary(round).guesses)
        return RoundStarted(self.report(round), guessable, has_players=bool(self.roster.members))

    def _cancellation(self, round: Round, *, repeat: bool) -> RoundCancellation:
        current = self.rounds.current
        return RoundCancellation(
            self.report(round), self.report(current) if current else None, repeat
        )
