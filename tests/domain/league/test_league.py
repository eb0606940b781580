from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import LEXICON, day, every_report, histories, league_of, refusal, start, stats_of

from wordle_cli.domain.hard_mode import HardRule
from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.periods import Period
from wordle_cli.domain.reports import share
from wordle_cli.domain.session_state import SessionState
from wordle_cli.errors import Refusal
from wordle_cli.storage.document import to_document

FRUIT = {"APPLE": 6, "GRAPE": 6, "LEMON": 6, "MANGO": 6, "PEACH": 6}


@pytest.fixture
def league():
    """Round 1 is open, with three attempts at APPLE."""
    league = league_of("Ann", "Bob", APPLE=3, guess_only=["MAPLE", "FLOOD", "OX", "CLASS"])
    start(league)
    return league


def play(league, player, words):
    return [league.guess(player, word) for word in words.split()][-1]


def draws(league, rounds, seed):
    answers = []
    for _ in range(rounds):
        league.start(day(1), seed)
        answers.append(league.rounds.end().puzzle.answer)
    return answers


class TestGuessing:
    def test_a_board_holds_all_of_one_players_hints(self, league):
        league.guess("Bob", "CLASS")
        board = play(league, "Ann", "flood Maple")
        assert board.rows == (("FLOOD", "IPIII"), ("MAPLE", "IPCCC"))
        assert (board.status, board.attempts_left, board.score) == ("playing", 1, 0)

    @pytest.mark.parametrize(
        ("words", "status", "score"),
        [
            ("apple", "won", 3),
            ("FLOOD APPLE", "won", Fraction(3, 2)),
            ("FLOOD FLOOD APPLE", "won", 1),
            ("FLOOD FLOOD FLOOD", "lost", 0),
        ],
    )
    def test_the_score_is_difficulty_over_attempts_used(self, league, words, status, score):
        board = play(league, "Ann", words)
        assert (board.status, board.score) == (status, score)

    def test_the_first_refusal_that_applies_decides(self):
        def reason(player, word="?"):
            refused = refusal(league.guess, player, word)
            return refused.message, refused.code

        league = league_of("Won", "Lost", "Busy", APPLE=2, guess_only=["MAPLE", "FLOOD", "BAPLE"])
        assert reason("Nobody") == ("No round in progress", "no_round")
        start(league, hard=HardRule.STRICT)
        play(league, "Won", "MAPLE APPLE")  # Out of attempts as well.
        play(league, "Lost", "MAPLE BAPLE")
        play(league, "Busy", "MAPLE")
        assert reason("Nobody") == ("Unknown player", "unknown_player")
        assert reason("Won") == ("Already played this round.", "already_played")
        assert reason("Lost") == ("Out of chances", "out_of_chances")
        assert reason("Busy", "BLOOD") == ("Incorrect word", "incorrect_word")
        assert reason("Busy", "FLOOD") == ("Hard mode: letter 3 must be P", "hard_mode")
        league.rounds.end()
        assert reason("Won") == ("No round in progress", "no_round")

    @pytest.mark.parametrize(
        ("word", "cause"),
        [
            ("blood", "BLOOD is not in the dictionary."),
            ("OX", "has 2 letters, and the answer has 5"),
            ("APPL3", "only the letters A-Z"),
            ("claß", "only the letters A-Z"),
            ("", "only the letters A-Z"),
        ],
    )
    def test_an_incorrect_word_is_explained_and_free(self, league, word, cause):
        refused = refusal(league.guess, "Ann", word)
        assert refused.code == "incorrect_word"
        assert cause in refused.detail
        assert LeagueQueries(league).status().players[0] == ("Ann", None, 0)

    def test_any_word_takes_any_letters_of_the_right_length(self, league):
        start(league, any_word=True)
        assert league.guess("Ann", "aeiou").rows == (("AEIOU", "CPIII"),)
        assert refusal(league.guess, "Ann", "AEIO").code == "incorrect_word"
        assert refusal(league.guess, "Ann", "AEIO!").code == "incorrect_word"

    def test_a_guess_meant_for_a_closed_round_is_not_spent_on_the_next(self, league):
        start(league)
        assert refusal(league.guess, "Ann", "FLOOD", 1).code == "no_round"
        assert league.guess("Ann", "FLOOD", 2).attempts_left == 2


class TestRounds:
    def test_start_tells_the_rules_and_how_many_words_can_be_guessed(self):
        started = start(league_of(OX=2, guess_only=["AX", "APPLE"]), hard=HardRule.STRICT)
        round = started.round
        assert (round.number, round.date, round.letters, round.attempts) == (1, day(1), 2, 2)
        assert (round.hard, round.any_word, started.guessable_words) == ("strict", False, 2)

    @pytest.mark.parametrize("guess_only", [[], ["APPLE"]])
    def test_a_round_needs_a_possible_answer(self, guess_only):
        assert refusal(start, league_of(guess_only=guess_only)).code == "empty_dictionary"

    @pytest.mark.parametrize(
        ("word", "code"),
        [("BLOOD", "unknown_word"), ("FLOOD", "unknown_word"), ("", "invalid_word")],
    )
    def test_a_refused_start_leaves_the_round_open(self, league, word, code):
        assert refusal(start, league, word).code == code
        assert league.guess("Ann", "APPLE").game.number == 1

    def test_the_next_start_closes_the_round_and_loses_unfinished_boards(self, league):
        league.guess("Ann", "FLOOD")
        league.guess("Bob", "APPLE")
        assert start(league).closed.answer == "APPLE"
        old = league.board("Ann", 1)
        assert (old.status, old.answer) == ("lost", "APPLE")
        assert league.board("Ann").rows == ()

    def test_a_round_ends_once(self, league):
        league.guess("Bob", "APPLE")
        result = LeagueQueries(league).closed_round(league.rounds.end())
        assert (result.round.answer, result.winners) == ("APPLE", ((1, "Bob", 3),))
        assert LeagueQueries(league).history(Period()).rows == (result,)
        assert refusal(league.rounds.end).code == "no_round"

    @pytest.mark.parametrize("number", [-1, 0, 2])
    def test_unknown_rounds(self, league, number):
        assert refusal(league.board, "Ann", number).code == "unknown_round"

    def test_status_shows_how_far_everyone_is(self, league):
        league.register("al")
        play(league, "Ann", "FLOOD APPLE")
        play(league, "Bob", "FLOOD")
        assert LeagueQueries(league).status().players == (
            ("al", None, 0),
            ("Ann", "won", 2),
            ("Bob", "playing", 1),
        )

    def test_an_open_round_gives_away_no_letters(self, league):
        play(league, "Ann", "MAPLE APPLE")
        loser = play(league, "Bob", "FLOOD FLOOD FLOOD")
        assert loser.answer is None
        public = [
            LeagueQueries(league).status(),
            LeagueQueries(league).history(Period()),
            LeagueQueries(league).scorecard(None),
        ]
        public += [stats_of(league, "Ann"), share(league.board("Ann")), share(loser)]
        assert [word for word in ("APPLE", "MAPLE", "FLOOD") if word in repr(public)] == []

    def test_only_a_finished_board_is_shared(self, league):
        assert refusal(share, league.board("Ann")).code == "not_finished"
        assert refusal(share, league.guess("Ann", "FLOOD")).code == "not_finished"
        assert share(play(league, "Bob", "MAPLE APPLE")).heading == "wordle-cli round 1 2/3"
        league.rounds.end()
        assert share(league.board("Ann")).heading == "wordle-cli round 1 X/3"


class TestKeys:
    def test_the_oldest_key_is_forgotten_first(self, league, monkeypatch):
        monkeypatch.setattr("wordle_cli.domain.league.idempotency.KEYS_REMEMBERED", 2)
        for key in ("oldest", "middle", "newest"):
            start(league, key=key)
        assert start(league, key="newest").repeat
        assert start(league, key="middle").repeat
        assert not start(league, key="oldest").repeat


class TestDraws:
    @pytest.mark.parametrize(
        ("seed", "answers"),
        [
            (0, "APPLE PEACH GRAPE MANGO LEMON PEACH APPLE"),
            (7, "GRAPE MANGO APPLE PEACH LEMON PEACH GRAPE"),
            (-1, "LEMON APPLE GRAPE MANGO PEACH APPLE MANGO"),
        ],
    )
    def test_a_seed_draws_the_same_words_everywhere(self, seed, answers):
        assert draws(league_of(**FRUIT), 7, seed) == answers.split()

    def test_the_order_in_which_words_were_added_is_no_matter(self):
        backwards = dict(reversed(FRUIT.items()))
        assert draws(league_of(**backwards), 7, 0) == draws(league_of(**FRUIT), 7, 0)

    def test_any_answer_can_come_first(self):
        assert {draws(league_of(**FRUIT), 1, seed)[0] for seed in range(50)} == set(FRUIT)

    @given(st.integers(), st.integers(2, 5))
    def test_no_answer_repeats_within_a_pass_or_twice_running(self, seed, size):
        words = list(FRUIT)[:size]
        answers = draws(league_of(**dict.fromkeys(words, 6)), 3 * size, seed)
        assert [sorted(answers[n * size : (n + 1) * size]) for n in range(3)] == [words] * 3
        assert all(first != second for first, second in pairwise(answers))

    def test_the_only_answer_comes_again(self):
        assert draws(league_of(APPLE=6), 2, 0) == ["APPLE", "APPLE"]

    @given(st.integers())
    def test_a_chosen_word_may_repeat_and_counts_as_a_use(self, seed):
        league = league_of(**FRUIT)
        for word in ("apple", "APPLE", "LEMON"):
            start(league, word)
        assert sorted(draws(league, 3, seed)) == ["GRAPE", "MANGO", "PEACH"]

    @given(st.integers())
    def test_a_word_added_late_comes_before_any_repeat(self, seed):
        league = league_of(**FRUIT)
        draws(league, 5, seed)
        league.add_word("MELON", 6)
        assert draws(league, 1, seed) == ["MELON"]


def play_round(league, difficulty, **attempts_to_win):
    league.add_word("APPLE", difficulty)
    start(league, "APPLE", any_word=True)
    for player, attempts in attempts_to_win.items():
        play(league, player, "FLOOD " * (attempts - 1) + "APPLE")


class TestScorecards:
    def test_ties_share_a_rank_in_name_order_and_zeros_are_left_out(self):
        league = league_of("Eve", "Di", "Cy", "bob", "Ann")
        play_round(league, 4, Di=1, Cy=2, bob=2, Ann=3)
        league.guess("Eve", "FLOOD")
        assert LeagueQueries(league).scorecard(None) == (
            (1, "Di", 4),
            (2, "bob", 2),
            (2, "Cy", 2),
            (4, "Ann", Fraction(4, 3)),
        )

    def test_scores_that_would_round_alike_do_not_tie(self):
        league = league_of("Ann", "Bob")
        play_round(league, 100, Ann=99)
        play_round(league, 99, Bob=98)
        standings = LeagueQueries(league).scorecard(Period())
        assert standings == ((1, "Bob", Fraction(99, 98)), (2, "Ann", Fraction(100, 99)))

    def test_sums_that_floats_would_tell_apart_tie(self):
        league = league_of("Ann", "Bob")
        play_round(league, 11, Ann=10)
        play_round(league, 22, Ann=10)
        play_round(league, 33, Bob=10)
        assert [row.rank for row in LeagueQueries(league).scorecard(Period())] == [1, 1]

    def test_the_current_round_is_the_latest_and_all_time_includes_it(self):
        league = league_of("Ann", "Bob")
        assert LeagueQueries(league).scorecard(None) == ()
        play_round(league, 6, Ann=2, Bob=6)
        play_round(league, 5, Bob=2)
        assert LeagueQueries(league).scorecard(Period()) == ((1, "Bob", 3.5), (2, "Ann", 3))
        league.rounds.end()
        assert LeagueQueries(league).scorecard(None) == ((1, "Bob", 2.5),)

    @pytest.mark.parametrize(
        ("since", "until", "scores"),
        [(day(2), None, [6]), (None, day(2), [3]), (day(2), day(2), [2]), (day(4), None, [])],
    )
    def test_a_season_includes_both_of_its_dates(self, since, until, scores):
        league = league_of("Ann")
        for difficulty in (1, 2, 4):
            play_round(league, difficulty, Ann=1)
        assert [
            row.score for row in LeagueQueries(league).scorecard(Period(since, until))
        ] == scores


class TestStatistics:
    @pytest.mark.parametrize(
        ("rounds", "played", "won", "streak", "longest"),
        [
            # The last round is still open.
            ("win win win", 3, 3, 3, 3),
            ("win win loss", 3, 2, 0, 2),
            ("win win loss win", 4, 3, 1, 2),
            ("win win missed win", 3, 3, 1, 2),
            ("win win unfinished win", 4, 3, 1, 2),
            ("win win holiday win", 3, 3, 3, 3),
            ("win win missed", 2, 2, 2, 2),
            ("win win unfinished", 2, 2, 2, 2),
            ("win missed missed", 1, 1, 0, 1),
            ("", 0, 0, 0, 0),
        ],
    )
    def test_streaks(self, rounds, played, won, streak, longest):
        guesses = {"win": ["OX"], "loss": ["AX", "AX"], "unfinished": ["AX"]}
        league = league_of("Ann", "Bob", OX=2, guess_only=["AX"])
        for round in rounds.split():
            start(league)
            if round != "holiday":
                league.guess("Bob", "OX")
            for word in guesses.get(round, ()):
                league.guess("Ann", word)
        stats = stats_of(league, "Ann")
        assert (stats.played, stats.won) == (played, won)
        assert (stats.current_streak, stats.max_streak) == (streak, longest)

    def test_ending_the_round_makes_an_unfinished_board_count(self, league):
        league.guess("Ann", "FLOOD")
        league.rounds.end()
        assert (stats_of(league, "Ann").played, stats_of(league, "Bob").played) == (
            1,
            0,
        )

    def test_wins_are_counted_by_attempts_used(self):
        league = league_of("Ann")
        for attempts in (3, 1, 3):
            play_round(league, 6, Ann=attempts)
        assert stats_of(league, "Ann").distribution == {1: 1, 3: 2}
        assert stats_of(league, "Ann", round=1).distribution == {3: 1}


@given(histories)
def test_a_refusal_changes_nothing(history):
    state = SessionState.empty(LEXICON)
    for move in history:
        before = to_document(state), every_report(state)
        try:
            move.play(state)
        except Refusal:
            assert (to_document(state), every_report(state)) == before
