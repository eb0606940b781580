"""What a newcomer types first, before reading anything. Each mistake must lead somewhere."""

import pytest


@pytest.mark.parametrize(
    ("line", "status", "advice"),
    [
        ("play", 2, "`wordle daily`"),
        ("play Ada", 1, "`wordle daily`"),
        ("guess crane", 2, "`wordle daily WORD`"),
        ("guess Ada crane", 1, "`wordle daily`"),
        ("crane", 2, "`wordle daily crane`"),
        ("--hard crane", 2, "wordle daily --hard crane"),
        ("leaderboard", 2, "`wordle results`"),
        ("hint", 2, "`wordle nudge`"),
        ("settings", 2, "`wordle config`"),
        ("undo", 2, "`wordle backups`"),
        ("random", 2, "`wordle practice`"),
        ("add-player", 2, "`wordle register NAME`"),
        ("players", 2, "`wordle status`"),
        ("score", 2, "`wordle scorecard`"),
        ("table", 2, "`wordle results`"),
        ("whatsapp", 2, "`wordle tally FILE`"),
        ("frobnicate", 2, "`wordle --help`"),
        ("dayly", 2, "`wordle daily`"),
    ],
)
def test_a_near_miss_plays_nothing_and_says_what_to_type(
    wordle, session, monkeypatch, line, status, advice
):
    monkeypatch.delenv("WORDLE_PLAYER")
    outcome = wordle(*line.split())
    assert (outcome.status, advice in outcome.err, session.exists()) == (status, True, False)


@pytest.mark.parametrize("line", ["--hard daily crane", "--hard-rule strict daily crane"])
def test_an_option_may_come_before_its_command(wordle, line):
    assert wordle(*line.split(), "--json").json["hard_rule"] == "strict"


def test_a_players_name_is_not_taken_for_a_command(wordle):
    assert wordle("--player", "help", "--json").json["player"] == "help"


@pytest.mark.parametrize("format", ["plain", "json", "csv", "markdown", "chat", "rich", "spoken"])
def test_history_points_someone_who_plays_alone_to_their_dailies(wordle, play, format):
    play("daily crane")
    assert "wordle history --daily" in wordle("history", "--format", format).err
    play("add-word apple 4", "start")
    assert wordle("history", "--format", format).err == ""


@pytest.mark.parametrize("name", ["today", "reset", "score", "table"])
def test_a_word_that_is_meant_as_a_command_is_not_offered_as_a_guess(wordle, name):
    assert f"daily {name}" not in wordle(name).err


def test_stats_for_a_league_player_with_no_daily_points_to_the_league(wordle, play):
    play("daily crane", "register Ron")
    advice = "Ron has played no daily. For the league: wordle stats Ron\n"
    assert wordle("stats", "--player", "Ron").err == advice


@pytest.mark.parametrize("command", ["daily", "practice"])
@pytest.mark.parametrize("rule", ["times", "STRICT"])
def test_a_rule_after_hard_spends_no_attempt(wordle, session, command, rule):
    status, _, err = wordle(command, "--hard", rule)
    assert (status, f"--hard-rule {rule.lower()}" in err, session.exists()) == (2, True, False)


def test_times_is_a_guess_when_it_comes_first(wordle):
    assert wordle("daily", "times", "--hard", "--json").json["guesses"][0]["word"] == "TIMES"


def test_a_day_that_is_typed_as_a_guess_gets_the_option(wordle):
    assert "wordle daily --date yesterday" in wordle("daily", "yesterday").err


@pytest.mark.parametrize(("typed", "command"), [("review", "analyze"), ("rules", "help daily")])
def test_a_word_from_the_screen_leads_to_its_command(wordle, typed, command):
    assert f"Did you mean `wordle {command}`?" in wordle(typed).err
