"""`run`: replaying a file, and refereeing live from stdin."""

import json
from pathlib import Path
from tempfile import mkdtemp

import pytest
import time_machine
from hypothesis import given, settings
from hypothesis import strategies as st
from processes import ask, outcome, started

from wordle_cli.cli.league.script.verbs import VERBS
from wordle_cli.storage.session_file import SessionFile

OPENING = "ADD_WORD_TO_DICTIONARY APPLE 4\nREGISTER Ada\nSTART_NEW_WORDLE --any-word\n"
RULES = "Number of letters = 5\nNumber of attempts = 4\n"
FLAWED = OPENING + "GUES Ada maple\nGUESS Ada apple\n"
GUESS_FORM = "GUESS player word [--id KEY] [--round N]"
COMPLAINT = f'Line 4: "GUES" is not a command. The nearest form is: {GUESS_FORM}\n'


@pytest.fixture
def run(wordle, tmp_path):
    def call(text, *options):
        script = tmp_path / "script.txt"
        script.write_text(text, encoding="utf-8")
        return wordle("run", script, *options)

    return call


@pytest.fixture
def saves(monkeypatch):
    """Gains an item each time that the session file is written."""
    writes, write = [], SessionFile.write
    monkeypatch.setattr(SessionFile, "write", lambda *it, **more: writes.append(write(*it, **more)))
    return writes


# Replaying a file


def test_a_refusal_is_its_message_alone_and_the_script_goes_on(run):
    script = OPENING + "GUESS Bo apple\nGUESS Ada apple\n"
    assert run(script) == (0, RULES + "Unknown player\nC C C C C\n", "")


def test_a_script_carries_on_from_the_session_and_saves_once(wordle, run, saves):
    run(OPENING + "GUESS Ada maple\n" * 2)
    assert len(saves) == 1
    assert run("guess ADA apple\n").out == "I P C C C\nI P C C C\nC C C C C\n"
    assert wordle("scorecard").out == "1 - Ada - Score = 1.33\n"


@pytest.mark.parametrize("script", ["", "# Nothing\n", "STATUS\n", "GUESS Ada apple\n"])
def test_a_script_that_changes_nothing_creates_no_session(run, session, script):
    assert run(script).status == 0
    assert not session.exists()


def test_reports_on_a_missing_session_say_so_once(run):
    assert run("RESULTS\nSTATUS\n").err.count("There is no session file") == 1


def test_fresh_neither_reads_nor_writes_the_session(run, session):
    session.write_text("not a session")
    assert run(OPENING, "--fresh") == (0, RULES, "")
    assert session.read_text() == "not a session"


def test_names_comments_and_letter_case(run):
    script = """\
        register "Mary Ann"  // a comment
        REGISTER “Jean Luc”  # another
        Register O'Brien
        REGISTER C#
        status
    """
    assert run(script).out.splitlines()[1:] == [
        "C# - not started - 0 used",
        "Jean Luc - not started - 0 used",
        "Mary Ann - not started - 0 used",
        "O'Brien - not started - 0 used",
    ]


@pytest.mark.parametrize(
    ("line", "cause", "form"),
    [
        ("REGISTR Bo", "not a command", "REGISTER player"),
        ("REGISTER Mary Ann", "goes in double quotes", "REGISTER player"),
        ('REGISTER "Mary Ann', "left open", "REGISTER player"),
        ("GUESS Ada", "1 field", GUESS_FORM),
        ("END_ROUND now", "1 field", "END_ROUND"),
        ("SCORECARD WEEKLY", "WEEKLY", "SCORECARD [CUR_ROUND|ALL_TIME]"),
        ("START_NEW_WORDLE --easy", "--easy", "START_NEW_WORDLE [word] [--hard]"),
        ("GUESS Ada apple --id", "--id needs a value", GUESS_FORM),
        ("GUESS Ada apple --round one", '"one"', GUESS_FORM),
        ("SHARE Ada --copy", "--copy", "SHARE player [--round N] [--link]"),
        ("REMOVE_PLAYER Ada --erase", "--erase", "REMOVE_PLAYER player"),
        ("REGISTER Bo --from names.txt", "--from", "REGISTER player"),
        ("STATS Ada --daily", "--daily", "STATS player"),
        ("STATUS --json", "--json", "STATUS"),
        ("IMPORT_WORDS words.txt", "1 field", "IMPORT_WORDS"),
        ("IMPORT_WORDS", "--builtin", "IMPORT_WORDS"),
        ("CANCEL_ROUND --undo", "needs the round's number", "CANCEL_ROUND [n] [--undo]"),
        ("RESULTS --since 2026-02-01 --until 2026-01-01", "later than", "RESULTS"),
        ("REOPEN", "not a command", "REOPEN_ROUND"),
        ("START", "not a command", "START_NEW_WORDLE"),
    ],
)
def test_a_malformed_line_stops_a_file_before_anything_runs(run, session, line, cause, form):
    status, out, err = run(f"{OPENING}\n{line}\n")
    complaint, way_out = err.splitlines()
    assert (status, out) == (2, "")
    assert complaint.startswith("Line 5: ")
    assert cause in complaint
    assert f"The nearest form is: {form}" in complaint
    assert "--keep-going" in way_out
    assert not session.exists()


@pytest.mark.parametrize("line", ["HARD_MODE ON", "HELLO", "Dear diary"])
def test_a_verb_that_is_near_to_none_is_pointed_to_help(run, line):
    assert "is not a command. HELP lists the verbs.\n" in run(line).err


def test_help_lists_every_verb(run):
    assert [line.split()[0] for line in run("help").out.splitlines()] == list(VERBS)


def test_an_options_value_is_the_next_field_as_it_is_written(run, session):
    run(OPENING + 'GUESS --ID "Msg 1" Ada maple --round=1\nGUESS Ada maple --id --x\n')
    assert list(json.loads(session.read_bytes())["keys"]) == ["Msg 1", "--x"]


@pytest.mark.parametrize("verb", VERBS)
def test_a_verb_alone_in_a_script_saves_what_it_changes(run, session, verb):
    lines = {
        "REGISTER": "Bo",
        "RENAME_PLAYER": "Ada Bo",
        "REMOVE_PLAYER": "Ada",
        "ADD_WORD_TO_DICTIONARY": "fly 3",
        "REMOVE_WORD": "apple",
        "IMPORT_WORDS": "--builtin",
        "START_NEW_WORDLE": "",
        "GUESS": "Ada apple",
        "END_ROUND": "",
        "CANCEL_ROUND": "",
        "REOPEN_ROUND": "",
        "NEW_SEASON": "",
    }
    run(OPENING + "END_ROUND" * (verb == "REOPEN_ROUND"))
    before = session.read_bytes()
    fields = lines.get(verb, "Ada" if "player" in VERBS[verb].form.split() else "")
    assert run(f"{verb} {fields}").status == 0
    assert (session.read_bytes() != before) == (verb in lines)


def test_a_file_full_of_mistakes_shows_the_first_and_counts_the_rest(run):
    *complaints, summary = run("Dear diary\n" * 500).err.splitlines()
    assert len(complaints) == 20
    assert "500 malformed lines" in summary


def test_keep_going_skips_malformed_lines(run):
    assert run(FLAWED, "--keep-going") == (0, RULES + "C C C C C\n", COMPLAINT)


def test_json_answers_every_command_with_its_line(run):
    ran = run(FLAWED + "\n// A comment\nGUESS Ada apple\n", "--keep-going", "--json")
    codes = {reply["line"]: reply.get("error", {}).get("code") for reply in ran.objects}
    assert codes == {1: None, 2: None, 3: None, 4: "malformed_line", 5: None, 8: "already_played"}
    assert (ran.status, len(ran.objects)) == (0, 6)


def test_json_reports_the_line_that_stopped_a_file(run):
    ran = run(FLAWED, "--json")
    error = {"code": "malformed_line", "message": "Malformed line", "detail": COMPLAINT.strip()}
    assert (ran.status, ran.objects) == (2, [{"line": 4, "error": error}])


def test_a_transcript_replays_as_it_is(wordle, run):
    transcript = wordle("demo").out
    replies = wordle("run", Path(__file__).parents[4] / "examples/sample.txt", "--fresh").out
    assert "\n---\n" in transcript
    assert run(transcript, "--fresh") == (0, replies, "")
    assert run(transcript.replace("---", "—--"), "--fresh") == (0, replies, "")


# Refereeing live


def test_live_a_malformed_line_is_reported_and_the_rest_runs(wordle):
    assert wordle("run", "-", stdin=FLAWED) == (2, RULES + "C C C C C\n", COMPLAINT)
    assert wordle("scorecard").out == "1 - Ada - Score = 4\n"


def test_live_keep_going_forgives_a_malformed_line(wordle):
    assert wordle("run", "-", "--keep-going", stdin=FLAWED).status == 0


def test_live_lines_that_are_already_waiting_share_a_save(wordle, saves):
    assert wordle("run", "-", stdin=OPENING).out == RULES
    assert len(saves) == 1


def test_live_each_line_is_saved_and_answered_before_the_next(session):
    with started("run", "-", "--json") as referee:
        assert ask(referee, "REGISTER Ada") == {"line": 1, "registered": ["Ada"], "returned": []}
        assert json.loads(session.read_bytes())["players"] == ["Ada"]
        assert ask(referee, "HELLO")["error"]["code"] == "malformed_line"
        assert ask(referee, "\nREGISTER Bo") == {"line": 4, "registered": ["Bo"], "returned": []}
        assert outcome(referee) == (2, "", "")


def test_live_other_commands_run_while_it_waits_and_it_sees_what_they_did(wordle):
    wordle("run", "-", stdin=OPENING)
    with started("run", "-", "--json") as referee:
        assert ask(referee, "GUESS Bo maple")["error"]["code"] == "unknown_player"
        assert wordle("register", "Bo").status == 0
        assert ask(referee, "GUESS Bo maple")["attempts_left"] == 3
        assert wordle("guess", "Bo", "apple").out == "I P C C C\nC C C C C\n"
        assert ask(referee, "BOARD Bo")["status"] == "won"
        assert outcome(referee) == (0, "", "")


def test_live_half_a_line_waits_for_its_end():
    with started("run", "-", "--json") as referee:
        print("REGISTER Ada\nREGISTER Mar", end="", file=referee.stdin, flush=True)
        assert json.loads(referee.stdout.readline())["registered"] == ["Ada"]
        assert ask(referee, "ia")["registered"] == ["Maria"]


# A script and its subcommands

NAMES = st.sampled_from(["Ada", "ADA", "Mary Ann", "O'Brien", " "])
WORDS = st.sampled_from(["cat", "CAT", "act", "bat", "fly", "apple", "café"])


def verb(name, subcommand, *fields, options=("",)):
    """Steps that are each a script line and the arguments that should do the same."""
    return st.builds(
        lambda values, flags: (
            " ".join([name, *(f'"{value}"' for value in values), flags]),
            [subcommand, *values, *flags.split()],
        ),
        st.tuples(*fields),
        st.sampled_from(options),
    )


@st.composite
def starts(draw):
    word = draw(st.lists(WORDS, max_size=1))
    flags = draw(
        st.lists(
            st.sampled_from(["--hard", "--hard-rule=times", "--any-word", "--id=a"]), unique=True
        )
    )
    args = ["start", "--seed", "5", *flags, *(f"--word={text}" for text in word)]
    return " ".join(["START_NEW_WORDLE", *word, *flags]), args


REGISTER = verb("REGISTER", "register", NAMES)
ADD = verb("ADD_WORD_TO_DICTIONARY", "add-word", WORDS, st.sampled_from(["3", "1", "-1"]))
GUESSES = st.lists(
    verb("GUESS", "guess", NAMES, WORDS, options=("", "--id a", "--round 2")),
    min_size=2,
    max_size=6,
)
ANY_STEP = st.one_of(
    REGISTER,
    ADD,
    starts(),
    verb("SCORECARD", "scorecard", st.sampled_from(["CUR_ROUND", "ALL_TIME"])),
    verb("BOARD", "board", NAMES),
    verb("STATUS", "status"),
    verb("END_ROUND", "end"),
    verb("CANCEL_ROUND", "cancel-round"),
    verb("CANCEL_ROUND", "cancel-round", st.just("1"), options=("", "--undo")),
    verb("REOPEN_ROUND", "reopen-round"),
    verb("RENAME_PLAYER", "rename-player", NAMES, NAMES, options=("", "--merge")),
    verb("REMOVE_PLAYER", "remove-player", NAMES),
    verb("REMOVE_WORD", "remove-word", WORDS),
    verb("RESULTS", "results", options=("", "--by board", "--rank-by average --min-played 2")),
    verb("HISTORY", "history", options=("", "--since 2026-03-02")),
    verb("STATS", "stats", NAMES, options=("", "--round 1")),
    verb("SHARE", "share", NAMES, options=("", "--link")),
)


@st.composite
def games(draw):
    """Steps in no order at all would seldom get as far as a guess."""
    steps = [("REGISTER Ada", ["register", "Ada"])]
    steps += draw(st.lists(REGISTER | ADD, min_size=4, max_size=8))
    for _ in range(2):
        steps += [draw(starts()), *draw(GUESSES), *draw(st.lists(ANY_STEP, max_size=4))]
    return steps


@settings(max_examples=60)
@given(games())
def test_a_script_and_its_subcommands_agree(wordle, run, tmp_path, steps):
    folder = Path(mkdtemp(dir=tmp_path))
    scripted, typed = folder / "scripted.json", folder / "typed.json"
    script = "\n".join(line for line, _ in steps)
    with time_machine.travel("2026-03-01 12:00"):
        replies = run(script, "--json", "--seed", 5, "--session", scripted).objects
        objects = [wordle(*args, "--json", "--session", typed).json for _, args in steps]
    expected = [{"line": line, **reply} for line, reply in enumerate(objects, 1)]
    assert repr(replies).replace("scripted.json", "typed.json") == repr(expected)
    assert scripted.read_bytes() == typed.read_bytes()


def test_live_the_lines_before_one_that_is_not_text_are_answered(wordle):
    ran = wordle("run", "-", "--json", stdin=b"REGISTER Di\nREGISTER Zo\xeb\n")
    assert ran.status == 2
    assert ran.objects[0] == {"line": 1, "registered": ["Di"], "returned": []}
    assert ran.objects[1]["error"]["detail"].startswith("Line 2 of stdin is not utf-8 text.")
