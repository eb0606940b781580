"""Practice on the session's own dictionary."""

import pytest

ANY = "practice --own-words --any-word"


@pytest.fixture
def give_up(wordle, play):
    """Start a game on words of this length, give it up, and return its board."""

    def call(letters=5):
        play(f"{ANY} {'z' * letters} --length {letters}")
        return wordle("practice", "--give-up", "--json").json

    return call


def test_a_game_has_its_words_difficulty_and_meaning_and_no_code(wordle, play):
    play("add-word niños 3 --language es --meaning children")
    board = wordle("practice", "--own-words", "niños", "--json").json
    keys = ("attempts", "language", "meaning", "challenge", "status")
    assert [board[key] for key in keys] == [3, "es", "children", None, "won"]
    assert play("share --practice").splitlines()[0] == "wordle-cli practice 1/3"
    assert play("history --practice") == "--- - NIÑOS - won - 1 used\n"


def test_each_answer_comes_once_before_any_comes_again(wordle, play, give_up):
    words = {"APPLE", "MAPLE", "AMPLE", "FLOOD"}
    wordle("import-words", "-", stdin="\n".join(words))
    play("add-word ox 6")  # --length leaves it out.
    answers = [give_up()["answer"] for _ in range(8)]
    assert set(answers[:4]) == set(answers[4:]) == words
    assert answers[3] != answers[4]


def test_a_first_guess_of_the_wrong_length_is_refused_and_the_word_stays_next(wordle):
    wordle("import-words", "-", stdin="\n".join("a" * length for length in range(2, 20)))
    refusals = {wordle("practice", "--own-words", "b") for _ in range(5)}
    [(status, _, err)] = refusals
    letters = int(err.rstrip(".\n").split()[-1])
    assert status == 1
    assert wordle("practice", "--own-words", "a" * letters, "--json").json["status"] == "won"


def test_the_guesses_are_the_dictionarys_words(wordle, play):
    play("add-word apple 6")
    wordle("import-words", "-", "--guess-only", stdin="maple")
    assert wordle("practice", "--own-words", "crane").err.startswith("Incorrect word")
    assert play("practice --own-words maple") == "I P C C C\n"


def test_later_edits_do_not_change_a_game_that_has_started(wordle, play):
    play("add-word apple 3 --meaning fruit")
    wordle("import-words", "-", "--guess-only", stdin="maple\nample")
    play("practice --own-words maple", "add-word apple 9 --meaning other", "remove-word ample")
    wordle("import-words", "-", "--language", "de", "--replace", stdin="größe")
    play("practice ample")
    board = wordle("practice", "apple", "--json").json
    assert (board["status"], board["attempts"], board["meaning"]) == ("won", 3, "fruit")
    assert wordle("analyze", "--practice", "--json").json["answer"] == "APPLE"


def test_the_meaning_is_an_extra_nudge_before_the_others(wordle, play):
    play("add-word apple 6 --meaning 'Apples grow on an apple tree'", f"{ANY} zzzzz")
    first, second = (wordle("nudge", "--practice", "--json").json for _ in range(2))
    assert first["meaning"] == "_____ grow on an _____ tree"
    assert second == {"nudges": 2, "words_left": 1, "letter": None, "place": None}


def test_it_affects_neither_the_league_nor_a_challenge(wordle, play, give_up):
    play("add-word banjo 6", "register Ada")
    before = play("status"), play("words")
    assert give_up()["answer"] == "BANJO"
    assert (play("status"), play("words")) == before
    code = play("challenge banjo").strip()
    assert wordle("practice", "--challenge", code, "--json").json["guesses"] == []


def test_a_game_on_the_built_in_words_must_be_finished_first(wordle, play):
    play("add-word apple 6", "practice crane --seed 1")
    assert wordle("practice", "--own-words").err.startswith("Already started")


@pytest.mark.parametrize(
    ("line", "status", "start"),
    [
        ("practice --own-words --length 9", 1, "Empty dictionary"),
        ("practice --any-word", 2, "Usage"),
        ("practice --own-words --challenge UE3F3ZU5", 2, "Usage"),
        ("practice --length 9", 2, "Usage"),
    ],
)
def test_requests_that_cannot_be_played(wordle, play, line, status, start):
    play("add-word apple 6")
    outcome = wordle(*line.split())
    assert (outcome.status, outcome.err.startswith(start)) == (status, True)


@pytest.mark.parametrize("format", ["rich", "spoken"])
def test_a_game_that_was_given_up_is_not_called_lost(play, format):
    assert "You gave up" in play("practice crane --seed 1", f"practice --give-up --format {format}")
    assert "given up" in play(f"history --practice --format {format}")
