"""A game that stays open while the host changes the names. No guess may reach another player."""

import pytest

from wordle_cli.cli.app import App
from wordle_cli.cli.league.game import LeagueGame
from wordle_cli.cli.solo.games import DailyGame, PracticeGame
from wordle_cli.domain.hard_mode_choice import HardModeChoice
from wordle_cli.errors import Refusal


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        (["rename-player Ada 'Ada L'", "rename-player Bo Ada"], "player_changed"),
        (["remove-player Ada --erase", "register Ada"], "player_changed"),
        (["rename-player Ada Bo --merge", "rename-player Bo Ada"], "player_changed"),
        (["rename-player Ada 'Ada L'"], "unknown_player"),
    ],
)
def test_a_league_game_stops_when_its_name_is_no_longer_its_players(play, session, changes, code):
    play("add-word apple 4", "register Bo Ada", "start --any-word")
    game = LeagueGame(App(), "Ada")
    play(*changes)
    saved = session.read_bytes()
    with pytest.raises(Refusal) as caught:
        game.guess("maple")
    assert (caught.value.code, session.read_bytes()) == (code, saved)


def test_a_league_game_goes_on_when_only_the_spelling_changes(play):
    play("add-word apple 4", "register ada", "start")
    game = LeagueGame(App(), "ada")
    play("rename-player ada Ada")
    assert game.guess("apple").player == "Ada"


@pytest.mark.parametrize("kind", ["daily", "practice --seed 1"])
def test_a_solo_game_stops_when_its_name_passes_to_another_player(play, session, kind):
    play(f"{kind} zonal --player Ada", f"{kind} xylem --player Bo")
    if kind == "daily":
        game = DailyGame(App(), "Ada", HardModeChoice(), day=None)
    else:
        game = PracticeGame(App(), "Ada", HardModeChoice(), {})
    play(f"{kind} jumpy --player Ada")  # The same player, in another window.
    assert len(game.guess("fuzzy").rows) == 3
    play("rename-player Ada 'Ada L' --daily", "rename-player Bo Ada --daily")
    saved = session.read_bytes()
    with pytest.raises(Refusal, match="Player changed"):
        game.guess("crane")
    assert session.read_bytes() == saved


def restore_the_newest_backup(play):
    play(f"backups --yes --restore {play('backups').split()[0]}")


@pytest.mark.parametrize(("word", "guesses"), [("maple", []), ("apple", ["ample"])])
def test_a_league_game_stops_when_a_restore_replaces_its_round(play, session, word, guesses):
    play("import-words --builtin", "register Ada Bo", "remove-player Bo --erase")
    play("start --word apple")
    game = LeagueGame(App(), "Ada")
    for guess in guesses:
        game.guess(guess)
    restore_the_newest_backup(play)
    play(f"start --word {word}")
    saved = session.read_bytes()
    with pytest.raises(Refusal, match="Round 1 has been replaced"):
        game.guess("crane")
    assert session.read_bytes() == saved


@pytest.mark.parametrize(
    ("change", "news"), [("end", "No other round is open."), ("start", "Round 2 is open now.")]
)
def test_a_league_game_says_what_became_of_its_round(play, change, news):
    play("add-word apple 4", "register Ada", "start")
    game = LeagueGame(App(), "Ada")
    play(change)
    with pytest.raises(Refusal, match=f"Round 1 has closed. {news}"):
        game.guess("apple")


def test_a_daily_goes_on_when_a_times_game_is_mended(play):
    play("record crane model")
    game = DailyGame(App(), "Pat", HardModeChoice(), day=None)
    play("record crane motel --replace")
    assert len(game.guess("fuzzy").rows) == 1
