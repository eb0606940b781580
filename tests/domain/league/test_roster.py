import pytest
from strategies import league_of, refusal, start, stats_of

from wordle_cli.domain.league.queries import LeagueQueries
from wordle_cli.domain.periods import Period
from wordle_cli.views.errors import ErrorView


@pytest.mark.parametrize(
    "name", ["A", "x" * 64, "e\u0301" * 64, "O'Brien", "Mary Jane", "李雷", "مريم", "🦊", "[bold]"]
)
def test_names_may_be_in_any_script(name):
    assert league_of().register(name).registered == (name,)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "nothing visible"),
        (" \u00a0", "nothing visible"),
        ("\u200b", "nothing visible"),
        ("\u0301", "nothing visible"),
        ("\u3164", "nothing visible"),
        ("x" * 65, "longer than 64"),
        ('The "Boss"', "double quote"),
        ("“Boss”", "double quote"),
        ("A\nB", "control"),
        ("\x1b[31mAnn", "control"),
        ("A\u2028B", "line-separator"),
        ("A\u202eB", "direction-override"),
    ],
)
def test_invalid_names(name, cause):
    refused = refusal(league_of().register, name)
    assert (refused.message, refused.code) == ("Invalid name", "invalid_name")
    assert cause in refused.detail


@pytest.mark.parametrize(
    ("registered", "typed"),
    [
        ("Hermione", "HERMIONE"),
        ("Hermione", "  hermione "),
        ("Zo\u00eb", "ZOE\u0308"),
        ("Strauß", "STRAUSS"),
        ("O'Brien", "O’Brien"),
    ],
)
def test_other_spellings_are_the_same_player_shown_as_registered(registered, typed):
    league = league_of(registered, APPLE=6)
    start(league)
    assert league.guess(typed, "APPLE").player == registered
    assert refusal(league.register, typed).code == "already_registered"


def test_an_accent_makes_another_name():
    assert league_of("Zoe").register(" Zoë ").registered == ("Zoë",)


@pytest.mark.parametrize(
    ("second", "code"),
    [("ann", "already_registered"), ("BOB", "already_registered"), ("", "invalid_name")],
)
def test_registering_takes_all_or_none(second, code):
    league = league_of("Ann")
    assert refusal(league.register, "Bob", second).code == code
    assert league.register("Bob").registered == ("Bob",)


def test_a_latecomer_plays_the_open_round():
    league = league_of(APPLE=6)
    start(league)
    league.register("Ann", "Bob")
    assert league.guess("Bob", "APPLE").status == "won"
    assert league.board("Ann").rows == ()


@pytest.mark.parametrize(
    ("typed", "way_out"), [("Hermoine", "Did you mean Hermione?"), ("Zed", "wordle register")]
)
def test_an_unknown_player_is_told_what_to_do(typed, way_out):
    assert way_out in ErrorView(refusal(stats_of, league_of("Hermione", "Ron"), typed)).detail()


def test_renaming_keeps_scores_and_frees_the_old_name():
    league = league_of("Ann", APPLE=4)
    start(league)
    league.guess("Ann", "APPLE")
    assert league.rename_player("ann", "Anna") == ("Ann", "Anna", None)
    league.register("Ann")
    assert LeagueQueries(league).scorecard(Period()) == ((1, "Anna", 4),)
    assert league.board("Ann").rows == ()


def test_a_player_may_change_only_the_case_of_their_name():
    assert league_of("ann").rename_player("ann", "Ann") == ("ann", "Ann", None)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Ann", "bob", "already_registered"),
        ("Ann", " ", "invalid_name"),
        ("Cy", "Di", "unknown_player"),
    ],
)
def test_refused_renames(old, new, code):
    league = league_of("Ann", "Bob")
    assert refusal(league.rename_player, old, new).code == code
    assert stats_of(league, "ann").player == "Ann"
