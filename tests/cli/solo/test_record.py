"""Games that were played at the Times. Today is 2026-08-22, which is puzzle 1,890."""

import random
from datetime import date, timedelta

import pytest
import time_machine

from wordle_cli import Refusal, SoloPlayer, TimesPuzzle

TODAY = date(2026, 8, 22)
WIN = "record crane moist model"
SIX_MISSES = "record being drone paver queer ulcer usher"
FIGURES = "--played 9 --wins 0,1,2,3,2,0 --streak 2 --max-streak 5"


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel("2026-08-22 12:00", tick=False) as clock:
        yield clock


@pytest.fixture
def json_of(wordle):
    return lambda line: wordle(*line.split(), "--json").json


@pytest.fixture
def figures(json_of):
    def call(options="--times"):
        stats = json_of(f"stats {options}")
        return stats["played"], stats["current_streak"]

    return call


class TestRecording:
    def test_the_reply_is_the_board(self, json_of):
        board = json_of(WIN)
        assert (board["puzzle"], board["date"], board["game"]) == (1890, "2026-08-22", "times")
        assert (board["status"], board["answer"]) == ("won", "MODEL")
        assert json_of("board --times") == board

    @pytest.mark.parametrize("ending", ["utter", "--answer utter"])
    def test_a_loss_is_six_guesses_and_the_answer(self, json_of, ending):
        board = json_of(f"{SIX_MISSES} {ending}")
        assert (board["status"], board["answer"], len(board["guesses"])) == ("lost", "UTTER", 6)

    def test_six_words_are_a_win_and_the_player_is_told(self, wordle):
        assert "This is a win in 6" in wordle(*SIX_MISSES.split()).err
        assert "win in 6" not in wordle(*SIX_MISSES.split(), "utter", "--replace").err

    def test_a_player_is_told_of_a_game_that_imported_figures_count(self, wordle, play):
        play(f"import-stats --times {FIGURES} --date yesterday")
        assert "imported" not in wordle(*WIN.split()).err
        notice = wordle(*WIN.split(), "--date", "yesterday").err
        assert "until 2026-08-21, so 1 game did not change them" in notice

    @pytest.mark.parametrize(
        ("option", "day"),
        [
            ("--date yesterday", "2026-08-21"),
            ("--puzzle 0", "2021-06-19"),
            ("--puzzle 1,889", "2026-08-21"),
        ],
    )
    def test_an_earlier_puzzle(self, json_of, option, day):
        assert json_of(f"{WIN} {option}")["date"] == day

    def test_a_person_also_gets_the_review_and_the_streak(self, play):
        reply = play(f"{WIN} --date yesterday", f"{WIN} --format spoken")
        assert "Overall: skill" in reply
        assert "Current streak 2" in reply

    def test_a_word_that_we_lack_is_accepted_and_named(self, wordle):
        status, _, err = wordle("record", "crane", "qzzzq")
        assert status == 0
        assert "lack QZZZQ" in err

    @pytest.mark.parametrize(
        ("line", "status", "cause"),
        [
            ("record crane moist --answer model", 1, "Not finished"),
            (f"{WIN} --puzzle 1891", 1, "No such puzzle"),
            (f"{WIN} --date 2021-06-18", 1, "No such puzzle"),
            ("record moist crane model --hard", 1, "Hard mode"),
            ("record --erase", 1, "no Times game"),
            ("record", 2, "Give the words"),
            ("record cranes models", 2, "five letters"),
            ("record crane moist mode", 2, "5 letters"),
            ("record crane m0del", 2, "not a word"),
            ("record model crane model", 2, "no guess can come after it"),
            (f"{SIX_MISSES} crane utter", 2, "8 words"),
            (f"{SIX_MISSES} crane --answer utter", 2, "six guesses"),
            (f"{WIN} --erase", 2, "takes no words"),
            (f"{WIN} --date today --puzzle 3", 2, "not both"),
        ],
    )
    def test_bad_input_saves_nothing(self, wordle, session, line, status, cause):
        outcome = wordle(*line.split())
        assert outcome.status == status
        assert cause in outcome.err
        assert not session.exists()

    def test_hard_mode_is_saved(self, play):
        play("record moist model --hard-rule times")
        assert play("share --times").startswith("Wordle 1,890 2/6*\n")

    def test_a_game_that_breaks_the_hard_setting_is_saved_as_ordinary(self, wordle, play, json_of):
        play("config hard on")
        assert "did not follow your hard mode" in wordle("record", "moist", "crane", "model").err
        assert json_of("board --times")["hard"] is False


class TestMending:
    @pytest.fixture(autouse=True)
    def recorded(self, clock, play):
        play("record moist model")

    def test_the_same_game_is_a_repeat_whatever_the_setting(self, play, json_of, session):
        saved = session.read_bytes()
        play("config hard on")
        assert json_of("record MOIST MODEL")["repeat"] is True
        assert session.read_bytes() == saved

    @pytest.mark.parametrize("other", ["record moist motel", "record moist model --hard"])
    def test_another_game_needs_replace(self, json_of, other):
        assert json_of(other)["error"]["code"] == "already_played"
        assert json_of(f"{other} --replace") == json_of("board --times")
        assert json_of("backups")["backups"][0]["reason"] == "replace"

    def test_an_erased_game_can_be_restored(self, wordle, play, json_of, figures):
        assert json_of("record --erase")["erased"] is True
        assert figures() == (0, 0)
        play(f"backups --restore {json_of('backups')['backups'][0]['id']}")
        assert figures() == (1, 1)

    @pytest.mark.parametrize(("format", "stream"), [("plain", "err"), ("spoken", "out")])
    def test_an_erase_names_the_puzzle(self, wordle, format, stream):
        reply = getattr(wordle("record", "--erase", "--format", format), stream)
        assert reply.startswith("Erased the game of Times puzzle 1,890, 2026-08-22.\n")

    def test_a_restore_counts_them(self, play, json_of):
        play(f"{WIN} --puzzle 7", f"{WIN} --puzzle 8")
        id = json_of("backups")["backups"][0]["id"]
        assert json_of(f"backups --restore {id} --yes")["lost"] == {"boards": 0, "games": 2}

    def test_they_follow_a_rename_and_a_merge_and_go_with_an_erase(self, play, json_of, figures):
        play("rename-player Pat Sam --daily", f"{WIN} --date yesterday", WIN)
        assert json_of("rename-player Sam Pat --daily --merge")["both_played"] == 1
        assert figures() == (2, 2)
        assert json_of("remove-player Pat --daily --erase")["games_erased"] == 2

    def test_they_are_secret_from_someone_who_has_not_recorded_that_puzzle(
        self, wordle, play, monkeypatch
    ):
        monkeypatch.setenv("WORDLE_PLAYER", "Sam")
        assert "M correct" not in play("board Pat --times --format spoken")
        assert wordle("analyze", "Pat", "--times").status == 1
        assert "M correct" in play(WIN, "board Pat --times --format spoken")


class TestLooking:
    def test_they_have_their_own_statistics_and_the_daily_points_to_them(
        self, wordle, play, figures
    ):
        play(WIN)
        assert figures("") == (0, 0)
        assert "For your Times games, add --times." in wordle("stats").err

    def test_only_today_may_be_missing_from_a_streak(self, play, figures, clock):
        play(f"{WIN} --puzzle 1886", f"{WIN} --puzzle 1888", f"{WIN} --puzzle 1889")
        assert figures() == (3, 2)
        assert figures("--times --puzzle 1886") == (1, 1)
        clock.shift(timedelta(1))
        assert figures() == (3, 0)

    def test_the_calendar(self, play):
        play(f"{WIN} --puzzle 1888", f"{SIX_MISSES} utter")
        assert play("history --times").splitlines() == [
            "1888 - 2026-08-20 - won - 3 used",
            "1889 - 2026-08-21 - missed - 0 used",
            "1890 - 2026-08-22 - lost - 6 used",
        ]

    def test_a_share_counts_in_a_tally(self, wordle, play):
        share = play(WIN, "share --times")
        assert wordle("tally", "-", "--json", stdin=f"Pat: {share}").json["game"] == "times"

    @pytest.mark.parametrize("command", ["board", "share", "analyze"])
    def test_a_day_with_no_game_names_the_last_one(self, wordle, play, command):
        play(f"{WIN} --puzzle 1888")
        assert "add --date 2026-08-20" in wordle(command, "--times").err

    def test_they_are_reviewed_as_typed_words_are(self, play, json_of):
        play(WIN)
        assert json_of("analyze --times")["steps"] == json_of("analyze crane moist model")["steps"]
        assert json_of("progress --times")["games"] == 1

    @pytest.mark.parametrize("line", ["stats --times --practice", "history --times --daily"])
    def test_only_one_kind_can_be_chosen(self, wordle, line):
        assert wordle(*line.split()).status == 2


class TestImportedFigures:
    def test_they_stand_for_every_game_so_far(self, wordle, play, figures, clock):
        play(WIN)
        assert "including 2026-08-22" in wordle("import-stats", "--times", *FIGURES.split()).err
        assert figures() == (9, 2)
        clock.shift(timedelta(1))
        play(WIN)
        assert figures() == (10, 3)
        assert figures("") == (0, 0)

    def test_they_may_end_on_an_earlier_day(self, play, figures):
        play(WIN, f"{WIN} --puzzle 7", f"import-stats --times --date yesterday {FIGURES}")
        assert figures() == (10, 3)
        assert figures("--times --date yesterday") == (9, 2)
        assert figures("--times --puzzle 7") == (1, 1)

    def test_removing_them_counts_the_recorded_games_again(self, play, figures):
        play(WIN, f"import-stats --times {FIGURES}", "import-stats --times --played 0")
        assert figures() == (1, 1)

    def test_a_merge_of_two_imports_says_which_to_remove(self, wordle, play):
        play(f"import-stats --times {FIGURES}", f"import-stats --times {FIGURES} --player Sam")
        refused = wordle("rename-player", "Sam", "Pat", "--daily", "--merge")
        assert "import-stats --times --played 0" in refused.err

    @pytest.mark.parametrize(("days", "streak"), [(0, 3), (1, 3), (2, 1)])
    def test_the_dailys_streak_lasts_into_the_day_after_an_import(
        self, play, figures, clock, days, streak
    ):
        play(f"import-stats {FIGURES}")
        clock.shift(timedelta(days))
        answer = SoloPlayer("Spy")
        board = [answer.daily("fuzzy") for _ in range(6)][-1]
        play(f"daily {board.answer}")
        assert figures("") == (10, streak)


def test_the_library_records_too():
    ada = SoloPlayer("Ada")
    assert ada.record(["crane", "model"]).game == TimesPuzzle(1890, TODAY)
    assert ada.share(times=True).heading == "Wordle 1,890 2/6"
    with pytest.raises(Refusal, match="No nudges"):
        ada.nudge(times=True)
    with pytest.raises(ValueError, match="five letters"):
        ada.record(["cranes"])


@pytest.mark.parametrize("seed", range(10))
def test_the_statistics_do_not_depend_on_the_order_of_recording(seed):
    chance, ada = random.Random(seed), SoloPlayer("Ada")
    results = chance.choices("WWWWL-", k=20)  # A win, a loss or no game, from today backwards.
    for ago, result in chance.sample(list(enumerate(results)), k=len(results)):
        if result != "-":
            words = (WIN if result == "W" else f"{SIX_MISSES} utter").split()[1:]
            ada.record(words, day=TODAY - timedelta(ago))
    runs = "".join(results).removeprefix("-").replace("L", "-").split("-")
    stats = ada.stats(times=True)
    assert stats.played == 20 - results.count("-")
    assert (stats.current_streak, stats.max_streak) == (len(runs[0]), max(map(len, runs)))


class TestAFile:
    GAMES = (
        "2026-08-20 crane model\nWordle 1,889: " + SIX_MISSES.removeprefix("record ") + " utter\n"
    )

    @pytest.fixture
    def record(self, wordle):
        return lambda text, *options: wordle(
            "record", "--from", "-", "--json", *options, stdin=text
        )

    def test_it_can_be_given_again_when_it_has_grown(self, record, figures):
        assert record(self.GAMES).json == {"added": 2, "unchanged": 0, "replaced": 0}
        grown = self.GAMES + "2026-08-22 moist model\n"
        assert record(grown).json == {"added": 1, "unchanged": 2, "replaced": 0}
        assert figures() == (3, 1)

    def test_a_changed_game_needs_replace(self, record, figures):
        record(self.GAMES)
        changed = self.GAMES.replace("model", "motel") + "2026-08-22 moist model\n"
        assert record(changed).json["error"]["code"] == "already_played"
        assert figures() == (2, 0)
        assert record(changed, "--replace").json == {"added": 1, "unchanged": 1, "replaced": 1}

    def test_keep_going_leaves_a_mended_game_as_it_is(self, record, play, json_of):
        record(self.GAMES)
        play("record crane motel --date 2026-08-20 --replace")
        outcome = record(self.GAMES + "2026-08-22 moist model\n", "--keep-going")
        assert outcome.json == {"added": 1, "unchanged": 1, "replaced": 0}
        assert "Skipped: Line 1" in outcome.err
        assert json_of("board --times --date 2026-08-20")["answer"] == "MOTEL"

    @pytest.mark.parametrize(
        ("line", "cause"),
        [
            ("crane moist", "date"),
            ("2026-08-23 crane moist", "no puzzle for 2026-08-23"),
            ("Wordle 9,999: crane moist", "no puzzle 9999"),
            ("2026-08-22 cranes moists", "five letters"),
            ("2026-08-22 crane m0ist", "not a word"),
        ],
    )
    def test_a_bad_line_is_named_and_saves_nothing_unless_it_is_skipped(
        self, record, session, line, cause
    ):
        detail = record(f"{self.GAMES}{line}\n").json["error"]["detail"]
        assert "Line 3" in detail
        assert cause in detail
        assert not session.exists()
        kept_going = record(f"{self.GAMES}{line}\n", "--keep-going")
        assert kept_going.json["added"] == 2
        assert "Skipped: Line 3" in kept_going.err

    def test_two_games_for_one_puzzle_are_refused_unless_they_are_the_same(self, record):
        assert "second game" in record(self.GAMES + "2026-08-20 crane motel\n").out
        assert record(self.GAMES + "2026-08-20 crane model\n").json["unchanged"] == 1

    def test_a_date_must_agree_with_its_puzzle(self, record):
        table = "Date,Puzzle,Guess 1,Guess 2\n2026-08-20,1889,crane,model\n"
        assert "Puzzle 1,889 was on 2026-08-21" in record(table).json["error"]["detail"]
        assert record(table.replace("1889", "1888")).json["added"] == 1

    def test_progress_reads_the_same_table_with_the_same_options(self, wordle, record):
        table = "Day,1,2,3,4,5,6,Correct\n2026-08-20,crane,model,,,,,model\n"
        options = "--column", "answer=Correct", "--column", "date=Day"
        assert record(table, *options).json["added"] == 1
        typed = wordle("progress", "-", "--month", "this", "--json", *options, stdin=table).json
        assert typed["skill"] == wordle("progress", "--times", "--json").json["skill"]

    @pytest.mark.parametrize("line", ["record --from - crane", "record crane --keep-going"])
    def test_options_that_do_not_go_together(self, wordle, line):
        assert wordle(*line.split(), stdin=self.GAMES).status == 2


def test_a_person_is_told_what_a_file_added_and_where_to_see_it(wordle, play):
    play(WIN)
    games = "2026-08-21 crane flood\n2026-08-22 crane moist model"
    lines = wordle("record", "--from", "-", "--format", "spoken", stdin=games).out.splitlines()
    assert lines[:2] == [
        "1 game added, 1 saved already.",
        "See your statistics: wordle stats --times",
    ]
