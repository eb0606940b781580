"""Seasons, the rounds that a player misses, and the messages that a host posts."""

import random
import shutil
from pathlib import Path

import pytest

from wordle_cli import League
from wordle_cli.library.session import FileSession


@pytest.fixture(autouse=True)
def league(play):
    """Ada won round 1. Round 2 is open, and Bo has won it."""
    play("add-word apple 4 --meaning fruit", "add-word maple 4", "register Ada Bo")
    play("start --word apple", "guess Ada apple", "start --word maple", "guess Bo apple")
    play("guess Bo maple")


@pytest.fixture
def json_of(wordle):
    return lambda line: wordle(*line.split(), "--json").json


@pytest.fixture
def column(json_of):
    return lambda key, options="": {
        row["player"]: row[key] for row in json_of(f"results {options}")["rows"]
    }


class TestSeasons:
    def test_a_new_season_closes_the_round_and_prints_the_final_table(self, play, json_of):
        reply = json_of("new-season")
        assert reply == {"season": 2, "closed": 2, "rows": json_of("results --season 1")["rows"]}
        assert json_of("status")["open"] is False
        assert json_of("start")["round"] == 3

    def test_its_plain_reply_is_that_of_results(self, play):
        assert play("end", "results") == play("new-season")

    def test_a_season_with_no_rounds_is_a_repeat(self, json_of, session):
        first, saved = json_of("new-season"), session.read_bytes()
        assert json_of("new-season") == {**first, "closed": None, "repeat": True}
        assert session.read_bytes() == saved

    def test_an_undo_joins_the_seasons(self, play, json_of, column):
        play("new-season", "start --word apple", "guess Ada apple")
        assert json_of("new-season --undo")["season"] == 1
        assert column("played") == {"Ada": 2, "Bo": 1}
        assert json_of("new-season --undo")["error"]["code"] == "unknown_season"

    @pytest.mark.parametrize(
        ("options", "played"),
        [
            ("", 1),
            ("--season this", 1),
            ("--season LAST", 1),
            ("--season all", 2),
            ("--week this", 2),
        ],
    )
    def test_results_show_this_season_unless_rounds_are_chosen(self, play, column, options, played):
        play("new-season", "start --word apple", "guess Ada apple")
        assert column("played", options)["Ada"] == played
        assert column("played", options)["Bo"] == (options not in ("", "--season this"))

    def test_the_other_tables_cover_every_season_unless_one_is_chosen(self, play, json_of):
        play("new-season", "start --word apple", "guess Ada apple", "end")
        assert json_of("scorecard all-time")["rows"][0]["score"] == 8
        assert json_of("scorecard --season 2")["rows"] == [{"rank": 1, "player": "Ada", "score": 4}]
        assert len(json_of("history")["rounds"]) == 3
        assert [it["round"] for it in json_of("history --season last")["rounds"]] == [1, 2]
        assert json_of("stats Ada")["played"] == 2

    @pytest.mark.parametrize("command", ["results", "scorecard", "history"])
    @pytest.mark.parametrize("season", ["0", "2", "last"])
    def test_a_season_that_does_not_exist_is_refused(self, json_of, command, season):
        assert json_of(f"{command} --season {season}")["error"]["code"] == "unknown_season"

    def test_a_streak_carries_on_into_a_season_with_no_rounds(self, play, column):
        play("new-season")
        assert column("streak") == {"Ada": 0, "Bo": 1}

    def test_a_past_seasons_table_leaves_out_those_who_came_later(self, play, column):
        play("new-season", "start", "register Cy")
        assert list(column("played", "--season 1")) == ["Ada", "Bo"]
        assert list(column("played")) == ["Ada", "Bo", "Cy"]

    def test_reopening_the_last_seasons_round_says_so(self, wordle, play):
        play("new-season")
        assert "wordle new-season --undo" in wordle("reopen-round").err
        play("start", "end")
        assert "season" not in wordle("reopen-round").err

    def test_a_script_has_the_verb_and_the_option(self, wordle):
        script = "NEW_SEASON\nRESULTS --season 1\nNEW_SEASON --undo\n"
        replies = wordle("run", "-", "--json", stdin=script).objects
        assert [it["season"] for it in replies] == [2, 1, 1]


class TestMissedRounds:
    def test_starting_late_gains_nothing(self, column):
        assert column("missed") == {"Ada": 0, "Bo": 1}
        assert column("average", "--missed 8")["Bo"] == 5

    def test_a_merge_joins_the_two_players_times(self, play, column):
        play("register Cy", "start --word apple", "guess Cy apple", "rename-player Ada Cy --merge")
        assert column("missed") == {"Bo": 1, "Cy": 1}

    def test_in_an_older_file_the_first_and_last_games_stand_for_joining_and_leaving(
        self, session, wordle
    ):
        shutil.copy(Path(__file__).parents[2] / "sessions" / "version-2.json", session)
        league = FileSession(session).read().league
        for player, membership in league.roster.memberships.items():
            played = [
                it.number for it in league.rounds if player in it.guesses and not it.is_cancelled
            ]
            joined, *left = membership.changes
            assert joined == (played[0] if played else league.rounds.next_number)
            assert left in ([], [played[-1] + 1] if played else [joined])
        assert {len(it.changes) for it in league.roster.memberships.values()} == {1, 2}

    @pytest.mark.parametrize("seed", range(20))
    def test_a_player_misses_just_the_rounds_that_started_while_they_were_in(self, seed):
        chance, league = random.Random(seed), League()
        league.add_word("apple", 4)
        league.register("Ada", "Bo", "Cy")
        members, missed = {"Ada", "Bo", "Cy"}, dict.fromkeys(["Ada", "Bo", "Cy"], 0)
        for number in range(15):
            league.start()
            due = set(members)
            for name in chance.sample(sorted(missed), chance.randint(0, 2) if number else 0):
                (league.remove_player if name in members else league.register)(name)
                members ^= {name}
            players = {name for name in sorted(members) if not number or chance.random() < 0.5}
            for name in players:
                league.guess(name, "apple")
            if number and chance.random() < 0.2:
                league.cancel_round()
            elif players:
                missed |= {name: missed[name] + 1 for name in due - players}
        league.start()
        assert {it.player: it.missed for it in league.results()} == missed


class TestMessagesToPost:
    def test_start_announces_the_round_and_the_last_word(self, play):
        assert play("start --hard --word apple --show-meaning --format chat").splitlines() == [
            "Wordle: Round 3 has started",
            "5 letters, 4 attempts, hard mode.",
            "Meaning: fruit",
            "Round 2's word was MAPLE.",
            "Found by Bo.",
        ]

    @pytest.mark.parametrize("before", ["cancel-round", "start"])
    def test_start_says_nothing_of_a_word_that_is_still_secret(self, play, before):
        assert len(play(before, "start --format chat").splitlines()) == 2

    @pytest.mark.parametrize("line", ["start --once-a-day", "new-season"])
    def test_a_repeat_has_nothing_to_post(self, play, line):
        assert play(line, f"{line} --format chat") == ""

    def test_end_gives_the_word_and_the_winners(self, play):
        assert play("end --format chat").splitlines() == [
            "Wordle: Round 2 is over",
            "Round 2's word was MAPLE.",
            "Found by Bo.",
        ]

    def test_end_keeps_a_cancelled_rounds_word_to_itself(self, play):
        assert (
            play("cancel-round", "end --round 2 --format chat") == "Wordle: Round 2 is cancelled\n"
        )

    def test_status_names_who_has_yet_to_play_and_notifies_nobody(self, play):
        assert play(
            "register @everyone", "guess Ada apple", "status --format chat"
        ).splitlines() == [
            "Wordle: Round 2 is open",
            "Finished: Bo.",
            "Still playing: Ada.",
            "Yet to play: @\N{ZERO WIDTH SPACE}everyone.",
        ]

    def test_a_table_leads_with_the_figure_that_it_is_ranked_by(self, play):
        line = play("results --rank-by average --format chat").splitlines()[1]
        assert line == "🥇 Ada avg 1 (score 4, 1 played), streak 1"

    def test_a_new_season_posts_the_last_word_and_the_final_table(self, play):
        assert play("new-season --format chat").splitlines()[:4] == [
            "Wordle: Season 1 is over",
            "Round 2's word was MAPLE.",
            "Found by Bo.",
            "🥇 Ada 4 (avg 1, 1 played), 1 missed",
        ]
