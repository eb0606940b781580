import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_cli.errors import BadInput
from wordle_cli.readers.game_list import read_games
from wordle_cli.readers.source import Source


def read(text):
    games = read_games(Source("games.txt", io.BytesIO(text.encode())))
    return [" ".join(game.guesses).lower() for game in games]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffARISE, Route, rebus\r\n\r\n",
        "Guesses:\narise route rebus",
        "Wordle scores\narise route rebus",
        "# My games\narise\troute\trebus\t\t  # a good one",
        "#2025 games\n#1 tip: relax\narise route rebus #3 lucky guess",
        'sep=;\nGuess 1;Guess 2;Guess 3;Guess 4\n"arise";"route";"rebus";\n;;;',
        "Date,Puzzle #,Guess 1,Guess 2,Guess 3\n2026-02-01,1688,arise,route,rebus\n2026-02-02,,,,",
    ],
)
def test_a_file_is_read_as_people_save_it(text):
    assert read(text) == ["arise route rebus"]


@pytest.mark.parametrize("game", ["slate plume", "march plume", "sunday monkey"])
@pytest.mark.parametrize("separator", [" ", ",", ": ", "\t", " - "])
@pytest.mark.parametrize(
    "label",
    [
        "2026-02-01",
        "2026-02-01T08:15:00Z",
        "13/02/2026",
        "2/13/26 8:15 PM",
        "1.2.2026",
        "1 March 2026",
        '"March 1st, 2026"',
        "Sun 1 Mar",
        "1-Mar-26",
        "1 February",
        "1688",
        "1,688",
        "#1688",
        "Wordle 1,688 2/6",
        "Wordle #1688",
    ],
)
def test_a_line_may_start_with_a_date_or_a_puzzle_number(label, separator, game):
    assert read(f"{label}{separator}{game}") == [game]


@pytest.mark.parametrize(("single", "others"), [(2, 0), (3, 3)])
def test_a_few_wins_at_the_first_guess_are_believed(single, others):
    assert len(read("plume\n" * single + "slate plume\n" * others)) == single + others


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no games"),
        ("slate\nflume\nplume", "3 lines of games.txt have only one word"),
        ("1 slate\n2 flume\n3 plume\nslate plume\nslate flume", "3 lines of games.txt have only"),
        ("crane\ncr4ne slate", 'Line 2 of games.txt: "CR4NE" is not a word'),
        ("5late plume", '"5LATE" is not a word'),
        ("slate plume 2026-02-01", '"2026-02-01" is not a word'),
        ("1 March slate plume", "MARCH may be a month or a guess"),
        ("crane salt", "CRANE has 5 letters, but the answer SALT has 4"),
        ("Guess 2,Guess 1\ncrane,slate", "Line 1 of games.txt: The columns must be Guess 1 to"),
        ("Answer,Guess 1\ncrane,slate", "The columns must be"),
        ("Winter record\nGuess 1,Guess 2\ncrane,slate", "Line 2 of games.txt: A header must come"),
        ("bat cat", "4 to 8 letters"),
        ("crane slate crane", "no guess can come after it"),
        ("crane " * 7 + "slate", "It has 8 words"),
        ("may " * 1000, "It has 1000 words"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput) as refusal:
        read(text)
    assert cause in refusal.value.detail


@given(
    st.dates(),
    st.sampled_from(["%Y-%m-%d", "%d/%m/%y", "%d %B %Y", "%A, %b %d"]),
    st.lists(
        st.sampled_from(["march", "april", "maybe", "games", "slate"]), min_size=2, unique=True
    ),
)
def test_a_date_never_takes_a_guess_with_it(day, form, guesses):
    assert read(f"{day:{form}} {' '.join(guesses)}") == [" ".join(guesses)]


GAMES = ["slate plume", "crane plume", "audio plume"]


def labelled(labels, games, separator=" "):
    return "\n".join(map(separator.join, zip(labels, games, strict=True)))


@pytest.mark.parametrize("separator", [" ", ",", ": ", "\t", " - "])
@pytest.mark.parametrize(
    "labels",
    [
        ("2025-12-31", "2026-01-01", "2026-01-01"),
        ("28/01/2026", "14/02/2026", "03/03/2026"),
        ("1/28/26", "2/14/26", "3/3/26"),
        ("28 January", "14 February", "3 September"),
        ("Wed 28 Jan", "Sat 14 Feb", "Tue 3 Mar"),
        ("28/1", "14/2", "3/3"),
        ("999", "1,000", "1001"),
        ("Wordle 1,688 6/6", "Wordle 1,689 4/6", "Wordle #1690 2/6"),
    ],
)
def test_labelled_games_come_oldest_first_whichever_way_they_are_listed(labels, separator):
    assert read(labelled(labels, GAMES, separator)) == GAMES
    assert read(labelled(labels[::-1], GAMES[::-1], separator)) == GAMES


@pytest.mark.parametrize(
    "labels",
    [
        ("30 Dec", "2 Jan"),
        ("30 Dec", "31 Dec", "2 Jan"),
        ("01/05/2026", "02/04/2026", "03/03/2026"),
        ("1690", "12", "1691"),
        ("1690", "1689", ""),
    ],
)
def test_games_stay_in_their_order_unless_every_label_goes_back(labels):
    games = GAMES[: len(labels)]
    assert read(labelled(labels, games)) == games
