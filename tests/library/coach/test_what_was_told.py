"""A review of a saved game knows about its nudges, its meaning and its answer's spelling."""

import pytest
from solving import PROBE, RHYMES

from wordle_cli.domain.board import Puzzle
from wordle_cli.domain.reports import NO_GLOSS, BoardReport, Nudge, PracticePuzzle
from wordle_cli.domain.secrets import Visible
from wordle_cli.domain.vocabulary import Vocabulary
from wordle_cli.library.coach.reviews import progress_of_saved, review_saved
from wordle_cli.views.blocks import KeyValues, Message, Table, flattened
from wordle_cli.views.coach.progress import ProgressView
from wordle_cli.views.coach.review import ReviewView

WORDS = Vocabulary(RHYMES, [*RHYMES, PROBE])


def saved(guesses, **fields):
    """Return a game whose last guess was the answer."""
    words = guesses.split()
    board = Puzzle(words[-1]).board()
    for word in words:
        board = board.with_guess(word)
    everything = Visible(letters=True, answer=True)
    return BoardReport.of("Ada", PracticePuzzle(None), board, everything, NO_GLOSS)._replace(
        **fields
    )


def review(guesses, **fields):
    return review_saved(saved(guesses, **fields), WORDS)


def progress(*boards):
    return progress_of_saved([(board, lambda: WORDS) for board in boards])


def said(view):
    blocks = list(flattened(view.human()))
    notes = [note for it in blocks if isinstance(it, Table) for note in it.notes]
    return "\n".join([*(it.text for it in blocks if isinstance(it, Message)), *notes])


@pytest.mark.parametrize(
    ("nudge", "before"),
    [
        (Nudge(1, 5), [5, 5, 4]),
        (Nudge(1, 5, "H"), [5, 5, 4]),  # Every rhyme has an H,
        (Nudge(1, 5, "H", place=1), [5, 1, 1]),  # but only one starts with it.
        (Nudge(2, 4, "H", place=1), [5, 5, 1]),
        (Nudge(1, 5, meaning="a small door"), [5, 1, 1]),
    ],
)
def test_a_nudge_narrows_the_words_from_its_turn_on(nudge, before):
    assert [it.before for it in review("ZZZZZ BATCH HATCH", nudges=(nudge,)).steps] == before


def test_a_guess_that_follows_a_nudge_is_not_marked_down():
    assert review("ZZZZZ MATCH").steps[1].skill == 40
    assert review("ZZZZZ MATCH", nudges=(Nudge(1, 5, "M"),)).steps[1].skill == 99


@pytest.mark.parametrize(
    ("nudge", "cause"),
    [
        (Nudge(1, 5, "M"), "it has no M"),
        (Nudge(1, 5, "M", place=1), "letter 1 had to be M"),
        (Nudge(1, 5, meaning="a game"), "the meaning that was shown belongs to another word"),
    ],
)
def test_a_guess_that_ignores_a_nudge_is_told_so(nudge, cause):
    step = review("ZZZZZ YYYYY BATCH MATCH", nudges=(nudge,)).steps[2]
    assert f"BATCH could not be the answer, because {cause}." in step.reason


@pytest.mark.parametrize(("shown_after", "before"), [(0, [1, 1]), (1, [5, 1]), (2, [5, 4])])
def test_a_meaning_that_was_shown_leaves_only_the_answer(shown_after, before):
    steps = review("BATCH MATCH", meaning_shown_after=shown_after).steps
    assert [it.before for it in steps] == before


def test_a_meaning_leaves_an_answer_that_the_words_lack():
    assert review("WATCH", meaning_shown_after=0).skill == 99


def test_people_are_reminded_of_what_they_were_told():
    nudges = (Nudge(1, 5), Nudge(1, 5, "M"), Nudge(1, 5, "M", place=1))
    text = said(ReviewView(review("ZZZZZ MATCH", nudges=nudges)))
    assert "you were told that the word has the letter M and that letter 1 is M." in text
    assert "The solver takes 2 attempts with no help:" in text


def test_a_first_guess_after_the_meaning_is_a_habit_and_not_an_opener():
    report = progress(*[saved("BATCH MATCH", meaning_shown_after=0)] * 3)
    assert report.openers == ()
    assert "when the answer was MATCH, you played BATCH first." in said(ProgressView(report))


def test_the_command_reviews_a_game_with_its_nudges(wordle):
    code = wordle("challenge", "quote", "--json").json["challenge"]
    wordle("practice", "--challenge", code, "crane")
    for _ in range(4):
        wordle("nudge", "--practice")
    wordle("practice", "quote")
    assert wordle("analyze", "--practice", "--json").json["steps"][1]["skill"] == 99


class TestSpelling:
    GAME = saved("BLIMP BATCH MATCH", spelling="el match")

    def test_json_has_it_only_if_there_is_one(self):
        assert ReviewView(review_saved(self.GAME, WORDS)).json()["spelling"] == "el match"
        assert "spelling" not in ReviewView(review("MATCH")).json()

    def test_a_review_shows_it(self):
        view = ReviewView(review_saved(self.GAME, WORDS))
        assert "Spelling: el match" in said(view)
        assert KeyValues({"Spelling": "el match"}) in view.plain()

    @pytest.mark.parametrize("text", ["MATCH (el match): won in 3", "was MATCH (el match), you"])
    def test_progress_shows_it_with_the_answer(self, text):
        assert text in said(ProgressView(progress(self.GAME, self.GAME)))
