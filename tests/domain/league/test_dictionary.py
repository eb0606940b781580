from copy import deepcopy

import pytest
from strategies import league_of, refusal, start

from wordle_cli.domain.interfaces import BUILTIN_LENGTHS
from wordle_cli.domain.league.queries import LeagueQueries, ListedWord, WordListing
from wordle_cli.domain.league.reports import WordsImported
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.vocabulary import parse_difficulty
from wordle_cli.lexicon import BuiltinLexicon


def entries(league, round):
    """A round's words with their difficulties, 0 being guess-only."""
    by_length = [league.dictionary.in_round(round, length) for length in league.dictionary.logs]
    return {word: it.answers.get(word, 0) for it in by_length for word in it.guesses}


def next_entries(league):
    return entries(league, league.rounds.next_number)


@pytest.mark.parametrize(("typed", "word"), [("a", "A"), ("ApPle", "APPLE"), ("z" * 64, "Z" * 64)])
def test_words_are_typed_in_any_case(typed, word):
    assert league_of().add_word(typed, 6).word == word


@pytest.mark.parametrize(
    "word", ["", "A" * 65, "R2D2", "ICE CREAM", "DON'T", "café", "ß", "ſ", "*"]
)
def test_invalid_words(word):
    refused = refusal(league_of().add_word, word, 6)
    assert (refused.message, refused.code) == ("Invalid word", "invalid_word")


@pytest.mark.parametrize(("typed", "attempts"), [("1", 1), ("100", 100), ("007", 7)])
def test_the_difficulty_is_the_number_of_attempts(typed, attempts):
    league = league_of()
    league.add_word("APPLE", parse_difficulty(typed))
    assert start(league).round.attempts == attempts


@pytest.mark.parametrize(
    "typed", ["", "0", "101", "-3", "2.5", "six", "1_0", "²", pytest.param("9" * 5000, id="huge")]
)
def test_invalid_difficulties(typed):
    refused = refusal(parse_difficulty, typed)
    assert (refused.message, refused.code) == ("Invalid difficulty", "invalid_difficulty")


def test_a_new_word_waits_for_the_next_round():
    league = league_of("Ann", APPLE=6)
    start(league)
    league.add_word("MAPLE", 3)
    assert refusal(league.guess, "Ann", "MAPLE").code == "incorrect_word"
    start(league, "APPLE")
    assert league.guess("Ann", "MAPLE").attempts_left == 5


def test_a_new_difficulty_waits_for_the_next_round():
    league = league_of("Ann", APPLE=6)
    start(league)
    assert not league.add_word("apple", 2).new
    assert league.guess("Ann", "APPLE").score == 6
    assert start(league).round.attempts == 2
    assert league.board("Ann", 1).score == 6


def test_a_removal_waits_for_the_next_round():
    league = league_of("Ann", APPLE=6, MAPLE=6)
    start(league, "APPLE")
    league.remove_words("apple")
    assert league.guess("Ann", "APPLE").status == "won"
    start(league)
    assert refusal(league.guess, "Ann", "APPLE").code == "incorrect_word"


def test_removing_takes_all_or_none():
    league = league_of(APPLE=6)
    assert refusal(league.remove_words, "APPLE", "MAPLE").code == "unknown_word"
    assert next_entries(league) == {"APPLE": 6}


def test_a_removed_word_comes_back_as_a_new_one():
    league = league_of(APPLE=3)
    league.remove_words("APPLE")
    assert league.import_words({"APPLE": None}).added == 1
    assert next_entries(league) == {"APPLE": 6}


def test_an_import_changes_a_difficulty_only_if_it_gives_one():
    league = league_of(APPLE=3, MAPLE=3, guess_only=["FLOOD"])
    changes = league.import_words({"APPLE": None, "MAPLE": 4, "FLOOD": None, "OX": None})
    assert (changes.added, changes.changed, changes.unchanged) == (1, 2, 1)
    assert next_entries(league) == {"APPLE": 3, "MAPLE": 4, "FLOOD": 6, "OX": 6}


def test_an_answer_imported_as_guess_only_stays_an_answer():
    league = league_of(APPLE=3)
    league.import_words({"APPLE": 9, "MAPLE": 9}, guess_only=True)
    assert next_entries(league) == {"APPLE": 3, "MAPLE": 0}


def test_guess_only_words_are_accepted_and_never_drawn():
    league = league_of("Ann", APPLE=6, guess_only=["MAPLE", "FLOOD"])
    for _ in range(5):
        start(league)
        assert league.guess("Ann", "MAPLE").rows == (("MAPLE", "IPCCC"),)


@pytest.mark.parametrize(
    ("options", "apple", "others"),
    [({}, 3, 6), ({"difficulty": 4}, 4, 4), ({"guess_only": True}, 3, 0)],
)
def test_importing_the_builtin_words(options, apple, others):
    league = league_of(APPLE=3)
    assert league.import_builtin([5], **options).added == 5
    answers = {"APPLE": apple, "CRANE": others, "ABBEY": others}
    assert next_entries(league) == answers | {"MAPLE": 0, "PUPPY": 0, "FLOOD": 0}


def test_repeating_an_import_does_not_grow_the_log():
    league = league_of(OX=3)
    league.import_builtin([5])
    edits = deepcopy(league.dictionary.logs)
    assert league.import_builtin([5]) == WordsImported(0, 0, unchanged=6)
    assert league.import_words({"OX": 3}) == WordsImported(0, 0, unchanged=1)
    assert league.dictionary.logs == edits


def test_any_rounds_words_can_be_recovered_in_any_order():
    league = league_of(APPLE=6, OX=2)
    start(league, "APPLE")
    league.add_word("MAPLE", 4)
    start(league, "MAPLE")
    league.remove_words("APPLE")
    start(league, "MAPLE")
    words = [league.vocabulary(league.rounds.get(number)) for number in (3, 1, 2)]
    assert [it.guesses for it in words] == [{"MAPLE"}, {"APPLE"}, {"APPLE", "MAPLE"}]


def test_replacing_leaves_the_earlier_answers_as_guesses_from_the_next_round():
    league = league_of(APPLE=3, MAPLE=4, OX=2)
    start(league, "OX")
    assert league.import_words({"MAPLE": None, "FLOOD": 5}, replace=True).retired == 2
    assert next_entries(league) == {"APPLE": 0, "OX": 0, "MAPLE": 4, "FLOOD": 5}
    assert entries(league, 1) == {"APPLE": 3, "MAPLE": 4, "OX": 2}
    assert league.import_words({"FLOOD": None}, replace=True).retired == 1
    assert league.dictionary.answers() == {"FLOOD": 5}


def test_the_builtin_answers_can_replace_the_hosts_without_being_listed():
    league = league_of(OX=2)
    league.import_builtin([4, 5])
    assert league.import_builtin([4], replace=True).retired == 4
    assert league.dictionary.answers() == {"MOON": 6, "STAR": 6}
    assert [listed.word for listed in LeagueQueries(league).words()] == ["OX"]


def test_an_unknown_word_suggests_the_nearest_known_one():
    league = league_of(APPLE=6, guess_only=["FLOOD"])
    assert refusal(start, league, "aple").detail.endswith("Did you mean APPLE?")
    assert refusal(league.remove_words, "floos").detail.endswith("Did you mean FLOOD?")
    assert "Did you" not in refusal(start, league, "floos").detail


def test_the_listing_marks_what_is_waiting():
    league = league_of(APPLE=6, CRANE=6, OX=2, guess_only=["FLOOD"])
    start(league)
    league.add_word("MAPLE", 4)
    league.add_word("CRANE", 5)
    league.remove_words("OX")
    assert LeagueQueries(league).words().rows == (
        ListedWord("APPLE", 6, waiting=False, removed=False),
        ListedWord("CRANE", 5, waiting=True, removed=False),
        ListedWord("FLOOD", None, waiting=False, removed=False),
        ListedWord("MAPLE", 4, waiting=True, removed=False),
        ListedWord("OX", 2, waiting=True, removed=True),
    )


def test_the_listing_counts_the_builtin_words_without_naming_them():
    league = league_of()
    league.import_builtin([5])
    assert LeagueQueries(league).words() == WordListing((), (3, 3, True))
    league.remove_words("CRANE")
    start(league)
    assert LeagueQueries(league).words() == WordListing((), (2, 3, False))


@pytest.mark.parametrize("length", BUILTIN_LENGTHS)
def test_did_you_mean_never_brings_up_an_offensive_word(length):
    lexicon = BuiltinLexicon()
    league = SessionState.empty(lexicon).league
    offensive = sorted(lexicon.offensive(length))[::20]
    league.import_words(dict.fromkeys([*offensive, "ZZZZZZZZZ"]))
    assert {"Did you" in refusal(league.remove_words, f"{it}Q").detail for it in offensive} == {
        False
    }
    assert "Did you" in refusal(league.remove_words, "ZZZZZZZZQ").detail
