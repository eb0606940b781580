"""A session that a release saved must open whole in every later one.

Never edit or remake a file in sessions/. A new format version adds one beside it.
"""

import json
import shlex
import shutil
from pathlib import Path

import pytest
import time_machine
from processes import finished

from wordle_cli import SoloPlayer
from wordle_cli.errors import SessionError
from wordle_cli.library.session import FileSession
from wordle_cli.storage.document import VERSION

SESSIONS = Path(__file__).parents[1] / "sessions"
VERSION_1 = {
    "history": ["1 - 2026-01-02 - APPLE - Ada", "2 - 2026-01-03 - FLY - Mary Ann"],
    "scorecard all-time": [
        "1 - Zoë - Score = 5",
        "2 - Ada - Score = 2",
        "3 - Mary Ann - Score = 1.5",
    ],
    "status": [
        "Round = 3 (open)",
        "Number of letters = 5",
        "Number of attempts = 5",
        "Hard mode = on",
        "Ada - not started - 0 used",
        "Cy - playing - 1 used",
        "Mary Ann - not started - 0 used",
        "Zoë - won - 1 used",
    ],
    "words": [
        "APPLE - 6 - ready",
        "CAT - 6 - ready",
        "FLOOD - 6 - ready",
        "FLY - 3 - waiting to be removed",
        "MAPLE - 5 - ready",
        "ZEBRA - 2 - waiting",
        "Built-in words: 2,214 answers, 10,721 guess-only",
    ],
    "board Zoë --round 1": ["I P C C C"],
    "share Ada --round 2": ["wordle-cli round 2 X/3", *["⬛⬛⬛"] * 3],
    "guess Cy maple": ["P P C C C", "C C C C C"],
    "guess Ada crane": ["I I P I C"],
    "share --date 2026-01-01": ["wordle-cli #1 1/6", "🟩🟩🟩🟩🟩"],
    "share --date 2026-01-02": ["wordle-cli #2 2/6*", "⬛🟩🟩🟩🟩", "🟩🟩🟩🟩🟩"],
    "daily input --date 2026-01-03": ["I I I P I", "C C C C C"],
    "board Ada --daily --date 2026-01-03": [*["I I I P I"] * 6, "Word of the day = INPUT"],
    "stats": [  # The win on 1 January was an archive game.
        "Played = 2",
        "Won = 1",
        "Win rate = 50%",
        "Current streak = 0",
        "Longest streak = 1",
        "Won in 2 = 1",
    ],
}
VERSION_2 = {
    "status": [
        "Round = 3 (open)",
        "Number of letters = 5",
        "Number of attempts = 6",
        "Hard mode = on",
        "Ada - not started - 0 used",
        "Cy - playing - 1 used",
        "Mary Ann - not started - 0 used",
    ],
    "results --by board": [  # Zoë has left, and rounds 2 and 4 are cancelled.
        "1 - 2026-01-02 - APPLE - Ada - won - 2 used - Score = 3",
        "1 - 2026-01-02 - APPLE - Zoë - won - 1 used - Score = 6",
        "3 - 2026-01-03 - --- - Cy - playing - 1 used - Score = 0",
        "3 - 2026-01-03 - --- - Zoë - won - 1 used - Score = 6",
    ],
    "board 'Mary Ann' --round 2": ["C C C"],
    "words": [
        "APPLE - 4 - waiting",
        "FLY - 3 - ready",
        "Built-in words: 0 answers, 18,576 guess-only",
    ],
    "guess Cy blood": ["I C C C C"] * 2,  # The Times' rule allows it.
    "guess Ada maple --id m1": ["I P C C C", "C C C C C"],
    "guess Zoë apple --id m1": ["C C C C C"],
    "start --id monday": ["Number of letters = 5", "Number of attempts = 6", "Hard mode = on"],
    "history --daily --format csv": [
        "puzzle,date,status,attempts_used,archive",
        "1,2026-01-01,won,1,true",
        "2,2026-01-02,won,2,false",
        "3,2026-01-03,unfinished,1,false",
    ],
    "share --puzzle 2": ["wordle-cli #2 2/6*", "⬛🟩🟩🟩🟩", "🟩🟩🟩🟩🟩"],
    "board Ada --daily --puzzle 3": ["C C C C C"],
    "history --practice": [
        "PJJ3PEAS6J6 - HERMIONE - lost - 1 used",
        "AFXAA3B - MOON - won - 1 used",
        "UE3F3ZU5 - --- - playing - 1 used",
    ],
    "share --challenge AFXAA3B": ["wordle-cli challenge AFXAA3B 1/6*", "🟩🟩🟩🟩"],
    "practice banjo": ["I I P P I", "C C C C C"],
}
VERSION_3 = {
    "status": [
        "Round = 2 (open)",
        "Number of letters = 5",
        "Number of attempts = 5",
        "Ada - not started - 0 used",
        "Zoë - playing - 1 used",
    ],
    "guess Zoë sueño": ["I I I P I", "C C C C C"],
    "history": ["1 - 2026-01-02 - NIÑOS - Ada"],
    "words": ["ARBOL - 6 - waiting to be removed", "NIÑOS - 3 - waiting", "SUEÑO - 5 - ready"],
    "share --puzzle 2": ["wordle-cli #2 2/6 (3 nudges)", "⬛🟨⬛⬛🟨", "🟩🟩🟩🟩🟩"],
    "nudge --puzzle 3": ["The word has the letter I."],
    "nudge --practice": ["The word means: a dream"],
    "practice qqqqq": ["I I I I I"] * 2,
    "history --practice": ["--- - NIÑOS - lost - 1 used", "--- - --- - playing - 1 used"],
    "stats --puzzle 2": [  # Ten of the games were imported.
        "Played = 11",
        "Won = 10",
        "Win rate = 90.91%",
        "Current streak = 6",
        "Longest streak = 6",
        "Won in 2 = 2",
        "Won in 3 = 4",
        "Won in 4 = 3",
        "Won in 5 = 1",
    ],
}
VERSION_4 = {
    "history": VERSION_3["history"],
    "invite Ada --revoke --json": ['{"player": "Ada", "lines": [], "revoked": 2}'],
    "invite Eve --revoke --json": ['{"player": "Eve", "lines": [], "revoked": 1}'],
}
VERSION_5 = {
    "scorecard --season this": ["1 - Cy - Score = 6"],
    "results --season 1 --format csv": [  # Bo left before round 2, and Cy joined.
        "rank,player,played,won,average,score,missed,streak",
        "1,Ada,2,2,1,12,0,2",
        "2,Bo,1,1,2,3,0,0",
        ",Cy,0,0,,0,1,0",
    ],
    "register Bo --json": ['{"registered": ["Bo"], "returned": ["Bo"], "to_invite": ["Bo"]}'],
    "words --format csv": [
        "word,difficulty,waiting,removed,meaning,spelling",
        "ARBOL,6,false,false,tree,el árbol",
        "CALLE,6,true,true,street,",
    ],
    "history --practice --format csv": [
        "challenge,answer,status,attempts_used,meaning,spelling",
        ",ARBOL,won,2,tree,el árbol",
    ],
    "history --times": ["1658 - 2026-01-02 - lost - 6 used", "1659 - 2026-01-03 - won - 2 used"],
    "share --times --puzzle 1659": ["Wordle 1,659 2/6*", "🟩🟩⬛⬛⬛", "🟩🟩🟩🟩🟩"],
    "stats --times": [  # Three of the games were imported.
        "Played = 5",
        "Won = 3",
        "Win rate = 60%",
        "Current streak = 1",
        "Longest streak = 2",
        "Won in 2 = 2",
        "Won in 3 = 1",
    ],
}
REPLIES = {1: VERSION_1, 2: VERSION_2, 3: VERSION_3, 4: VERSION_4, 5: VERSION_5}
every_reply = pytest.mark.parametrize(
    ("version", "line"), [(version, line) for version in REPLIES for line in REPLIES[version]]
)


@pytest.fixture
def open_version(session):
    with time_machine.travel("2026-01-04 12:00"):
        yield lambda version: shutil.copyfile(SESSIONS / f"version-{version}.json", session)


def test_every_format_version_has_a_saved_session():
    versions = {json.loads(path.read_bytes())["version"] for path in SESSIONS.glob("*.json")}
    assert versions == REPLIES.keys() == set(range(1, VERSION + 1))


@every_reply
def test_a_session_opens_and_plays_on(wordle, open_version, version, line):
    open_version(version)
    status, out, _ = wordle(*shlex.split(line))
    assert (status, out.splitlines()) == (0, REPLIES[version][line])


@every_reply
def test_nothing_is_lost_when_a_change_saves_it_again(play, open_version, session, version, line):
    open_version(version)
    play("register Di", "remove-player Di")
    assert json.loads(session.read_bytes())["version"] == VERSION
    assert play(line).splitlines() == REPLIES[version][line]


def test_version_1_keeps_each_rounds_rules_and_words(wordle, open_version):
    open_version(1)
    history = wordle("history", "--json")
    assert ([it["any_word"] for it in history.json["rounds"]], history.err) == ([False, True], "")
    assert wordle("guess", "Cy", "crane").err.startswith("Hard mode: letter 3 must be P\n")
    assert wordle("analyze", "Ada", "--round", 1, "--json").json["steps"][0]["before"] == 2


def test_version_1_stays_as_it_is_until_its_first_change(wordle, play, open_version, session):
    open_version(1)
    play("results", "words", "add-word zebra 2", "history --daily")
    assert wordle("guess", "Zoë", "maple").status == 1
    assert session.read_bytes() == (SESSIONS / "version-1.json").read_bytes()


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_session_is_english_with_no_meanings(wordle, play, open_version, version):
    open_version(version)
    assert not any(key in play("words --json") for key in ("language", "meaning"))
    assert wordle("add-word", "niños", 4).err.startswith("Invalid word")


def test_version_3_keeps_its_language_and_meanings(wordle, open_version):
    open_version(3)
    board = wordle("board", "Ada", "--json").json
    assert (board["language"], board["meaning"]) == ("es", "a dream")
    assert wordle("history", "--json").json["rounds"][0]["meaning"] == "kids"
    assert wordle("history", "--practice", "--json").json["games"][0]["meaning"] == "children"


def test_a_line_that_was_printed_for_version_4_lets_its_player_in(
    open_version, session, monkeypatch
):
    open_version(4)
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", "board --json")
    key = "SHA256:yv8wHMftxIRqyXbLB/nMvzk8/PtfCINpQE4arb5WyLc"
    assert json.loads(finished("--session", session, "remote", key)[1])["player"] == "Eve"


def test_version_5_keeps_when_a_meaning_was_shown(open_version, session):
    open_version(5)
    assert SoloPlayer.open(session, "Pat").board(practice=True).meaning_shown_after == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[[1],[1,2],[2]]", "[[1],[2,1],[2]]", "time in the league"),
        ("[[1],[1,2],[2]]", "[[1],[1,2]]", "time in the league"),
        ("[[1],[1,2],[2]]", "[[1],[1,2],[5]]", "time in the league"),
        ('"uninvited":[1]', '"uninvited":[3]', "has no name"),
        ('"seasons":[3]', '"seasons":[1]', "a season starts"),
        ('"seasons":[3]', '"seasons":[3,3]', "a season starts"),
        ('"seasons":[3]', '"seasons":["3"]', "a season starts"),
        ('"spellings":{"ARBOL":"', '"spellings":{"ARBOL":"\\n', "bad spelling"),
        ('"meaning_shown_after":1', '"meaning_shown_after":3', "shown its meaning"),
        ("MOIST MODEL", "MOIST", "is unfinished"),
        ("2026-01-02 UTTER", "2021-06-18 UTTER", "before the first puzzle"),
    ],
)
def test_damage_to_what_version_5_added_is_named(open_version, session, old, new, cause):
    data = open_version(5).read_text().replace(old, new).encode()
    with pytest.raises(SessionError, match=cause):
        FileSession(session).file().load_whole(data)
