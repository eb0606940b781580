import pytest
from hypothesis import given
from strategies import answer_and_guesses

from wordle_cli.domain.hints import best_hints, mark


@pytest.mark.parametrize(
    ("answer", "guess", "hints"),
    [
        ("APPLE", "APPLE", "CCCCC"),
        ("APPLE", "CRUMB", "IIIII"),
        ("APPLE", "MAPLE", "IPCCC"),
        ("APPLE", "PUPPY", "PICII"),  # One P is in place, so only one is left to claim.
        ("APPLE", "EERIE", "IIIIC"),  # A later C comes before an earlier P.
        ("ABBEY", "KEEPS", "IPIII"),  # The leftmost copy takes the only P.
        ("ERASE", "SPEED", "PIPPI"),
        ("ROBOT", "FLOOR", "IIPCP"),
        ("LEAST", "STALE", "PPCPP"),
        ("A", "B", "I"),
        ("AB" * 32, "BA" * 32, "P" * 64),
    ],
)
def test_hints(answer, guess, hints):
    assert mark(guess, answer) == (guess, hints)


def hint_by_counting(guess, answer, place):
    """The nth misplaced copy of a letter is P if the answer has n copies unaccounted for."""
    letter = guess[place]
    if letter == answer[place]:
        return "C"
    wrong = [i for i in range(len(answer)) if guess[i] != answer[i]]
    nth = sum(guess[i] == letter for i in wrong if i <= place)
    return "P" if nth <= sum(answer[i] == letter for i in wrong) else "I"


@given(answer_and_guesses())
def test_hints_agree_with_a_scorer_that_counts(game):
    answer, guesses = game
    for guess in guesses:
        expected = "".join(hint_by_counting(guess, answer, i) for i in range(len(answer)))
        assert mark(guess, answer).hints == expected


def test_a_spare_copy_does_not_grey_out_its_key():
    assert best_hints([mark("KEEPS", "ABBEY")]) == {"K": "I", "E": "P", "P": "I", "S": "I"}


def test_a_key_keeps_its_best_hint():
    rows = [mark(guess, "APPLE") for guess in ("MAPLE", "ALLOW", "LATER")]
    best = best_hints(rows)
    assert [best[letter] for letter in "ALEM"] == ["C", "C", "C", "I"]
