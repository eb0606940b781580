"""What a remote player can do and see. These tests run the command as sshd would."""

import json
import re
import signal
import sys
from pathlib import Path
from tempfile import mkdtemp

import click
import pytest
import time_machine
from hypothesis import given, settings
from hypothesis import strategies as st
from processes import outcome, started
from ssh_keys import fingerprint_in, public_key

from wordle_cli import League
from wordle_cli.cli.command import SHARED_OPTIONS
from wordle_cli.cli.group import wordle as group
from wordle_cli.views.formats import FORMATS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the host is not Windows")

FORMAT = {"--format", "--json", "--high-contrast"}
DATES = {"--since", "--until", "--month", "--week"}
# All that a remote player may use. A command or an option that is not listed must be closed.
ALLOWED = {
    "play": set(),
    "guess": {"--id", "--round"},
    "board": {"--round"},
    "share": {"--round", "--link"},
    "stats": {"--round"},
    "analyze": {"--round"},
    "status": set(),
    "scorecard": {"--round", "--season", *DATES},
    "results": {"--round", "--season", "--by", "--rank-by", "--min-played", "--missed", *DATES},
    "history": {"--season", *DATES},
    "help": set(),
}


def key_of(league, name):
    return fingerprint_in(league.invite(name, public_key(name)).lines[0])


@pytest.fixture(autouse=True)
def keep_ctrl_z():
    handler = signal.getsignal(signal.SIGTSTP)
    yield
    signal.signal(signal.SIGTSTP, handler)


@pytest.fixture
def league(session):
    """Round 1 is closed. Bo has won round 2, whose answer is MAPLE, and Ada has not started."""
    league = League.open(session)
    league.import_words(dict.fromkeys(["apple", "maple", "ample", "flood"], 4))
    league.register("Ada", "Bo")
    league.start(word="apple")
    league.guess("Ada", "apple")
    league.start(word="maple")
    for word in ("flood", "maple"):
        league.guess("Bo", word)
    return league


@pytest.fixture
def ssh(wordle, league, session, monkeypatch):
    ada = key_of(league, "Ada")

    def call(typed="", stdin="", key=ada, file=session):
        monkeypatch.setenv("SSH_ORIGINAL_COMMAND", typed)
        return wordle("--session", file, "remote", key, stdin=stdin)

    return call


@pytest.mark.parametrize("name", [*group.commands, "remote"])
def test_every_command_and_option_is_closed_unless_it_is_listed(ssh, session, name):
    saved = session.read_bytes()
    if name not in ALLOWED:
        status, _, err = ssh(name)
        assert (status, "No such command" in err) == (2, True)
    else:
        options = (
            it
            for it in (*group.commands[name].params, *SHARED_OPTIONS)
            if isinstance(it, click.Option)
        )
        for flag in (flag for option in options for flag in option.opts):
            status, _, err = ssh(f"{name} {flag} --help --help")
            closed = (status, "No such option" in err) == (2, True)
            assert closed == (flag not in ALLOWED[name] | FORMAT), flag
        assert set(re.findall(r"--[a-z-]+", ssh(f"help {name}").out)) == {
            "--help",
            *ALLOWED[name],
            *FORMAT,
        }
    assert session.read_bytes() == saved


@pytest.mark.parametrize(
    "typed",
    [
        *(f"{name} Bo" for name in ("play", "board", "share", "stats", "analyze", "history")),
        "guess Bo flood",
        "analyze flood maple",
        "--session other.json status",
        "--version",
        "help start",
        "status; id",
        "guess 'flood",
        "scp -t .",
        "/usr/lib/openssh/sftp-server",
    ],
)
def test_anything_else_is_a_usage_error(ssh, session, typed):
    saved = session.read_bytes()
    status, out, err = ssh(typed)
    assert (status, out, session.read_bytes()) == (2, "", saved)
    assert "`ssh HOST help`" in err


def test_the_help_lists_only_what_a_remote_player_can_do(ssh, wordle):
    text = ssh("help").out
    assert set(re.findall(r"(?m)^  ([a-z]+) ", text.partition("Commands:")[2])) == set(ALLOWED)
    assert (text, "WORDLE_" in text) == (ssh("--help").out, False)
    assert "remote" not in wordle("help").out


def test_with_no_command_they_play(ssh, league):
    status, out, err = ssh(stdin="ample\nmaple\n")
    assert (status, out) == (0, "P P C C C\nP P C C C\nC C C C C\n")
    assert err == "Type one guess on each line. To play on the whole screen, use ssh -t.\n"
    assert league.board("Ada").status == "won"


def test_with_nothing_to_play_they_see_their_board_and_the_scorecard(ssh, league, tmp_path):
    ssh("guess maple")
    assert ssh()[:2] == (0, "C C C C C\n1 - Ada - Score = 4\n2 - Bo - Score = 2\n")
    league.start()
    league.end()
    assert ssh()[:2] == (0, "---\n")
    new = tmp_path / "new.json"
    assert ssh(key=key_of(League.open(new), "Ada"), file=new)[:2] == (0, "---\n")


def test_a_name_that_looks_like_an_option_is_only_a_name(ssh, league):
    key = key_of(league, "--json")
    assert ssh("guess maple", key=key)[:2] == (0, "C C C C C\n")
    assert ssh("analyze --json", key=key).json["player"] == "--json"


def test_a_review_waits_for_a_win(ssh):
    assert "add --round 1" in ssh("analyze").err
    assert ssh(stdin="flood\n" * 4).status == 0
    assert (ssh("analyze").status, ssh("analyze --round last").status) == (1, 0)


@pytest.mark.parametrize("typed", ["", "status", "help", "start"])
def test_an_unknown_key_gets_nothing(ssh, typed):
    assert ssh(typed, key="SHA256:x")[:2] == (1, "")
    assert ssh(f"{typed} --json", key="SHA256:x").json["error"]["code"] == "unknown_key"


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        (["invite Ada --revoke"], "unknown_key"),
        (["rename-player Ada Di", "rename-player Bo Ada"], "player_changed"),
    ],
)
def test_a_game_in_progress_stops_when_its_key_does(
    league, session, play, monkeypatch, changes, code
):
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", "--json")
    with started("--session", session, "remote", key_of(league, "Ada")) as game:
        print("flood", file=game.stdin, flush=True)
        assert "FLOOD" in game.stdout.readline()
        play(*changes)
        saved = session.read_bytes()
        status, out, _ = outcome(game, "ample\nmaple\n")
    assert (status, json.loads(out)["error"]["code"], session.read_bytes()) == (1, code, saved)


def test_a_failure_gives_one_fixed_sentence(ssh, session, monkeypatch):
    failed = 3, "", "Bad session\nThe league can't be used just now, so please tell its host.\n"
    monkeypatch.setattr(League, "status", lambda _: {}["MAPLE"])
    assert ssh("status") == failed
    session.write_text("{")
    assert ssh("board") == failed


def test_the_hosts_settings_games_and_backups_stay_out(ssh, play, session, monkeypatch):
    play("daily crane --player Ada", "config high-contrast on", "config format spoken")
    monkeypatch.setenv("WORDLE_FORMAT", "nonsense")
    monkeypatch.setenv("WORDLE_HIGH_CONTRAST", "1")
    session.with_name("session.json.backups").rename(session.with_name("moved"))
    session.with_name("session.json.backups").write_text("This is in the way.")
    status, out, err = ssh("guess maple")
    assert (status, out, "backup" in err) == (0, "C C C C C\n", False)
    assert ssh("share").out.endswith("🟩🟩🟩🟩🟩\n")


@pytest.mark.parametrize(
    "host", [[], ["end"], ["cancel-round 2", "cancel-round 1"], ["cancel-round"]]
)
def test_replies_name_no_path_and_no_command_of_the_hosts(ssh, play, session, host):
    ssh("guess ample")
    play("status", *host)
    for typed in [*ALLOWED.keys() - {"guess", "help"}, "guess x", "guess x --round 1"]:
        text = "".join(ssh(f"{typed} --format spoken")[1:])
        assert not re.search(rf"wordle [a-z]|{re.escape(session.name)}|F absent", text), text


REQUESTS = st.builds(
    "{} --format {}".format,
    st.sampled_from(
        [
            *sorted(ALLOWED.keys() - {"guess", "help"}),
            *(f"{name} --round {n}" for name in ("board", "analyze", "results") for n in (1, 2)),
            "results --by board",
            "results --by round",
            "guess zzzzz",
        ]
    ),
    st.sampled_from(list(FORMATS)),
)
EARLIER = st.lists(
    st.tuples(st.booleans(), st.sampled_from(["cancel", "end", "leave"])), max_size=2
)


@settings(max_examples=40)
@given(EARLIER, st.booleans(), st.booleans(), st.lists(REQUESTS, min_size=5, max_size=10))
@time_machine.travel("2026-03-01 12:00", tick=False)
def test_no_reply_depends_on_the_open_rounds_answer(
    ssh, tmp_path, earlier, hard, bo_wins, requests
):
    """The host may even have started with the same word before, in rounds that came to nothing."""

    def replies(answer):
        league = League.open(file := Path(mkdtemp(dir=tmp_path), "league.json"))
        words = dict.fromkeys(["apple", "maple", "flood"], 4)
        league.import_words(words, meanings={word: f"all about {word[::-1]}" for word in words})
        key = key_of(league, "Ada")
        league.register("Bo")
        for bo_tries, ending in earlier:
            league.start(word=answer)
            if bo_tries:
                league.guess("Bo", answer if ending == "cancel" else "flood")
            {"cancel": league.cancel_round, "end": league.end, "leave": league.status}[ending]()
        league.start(word=answer, hard=hard)
        league.guess("Bo", answer if bo_wins else "flood")
        return [ssh(request, key=key, file=file) for request in requests]

    assert replies("apple") == replies("maple")


@pytest.mark.parametrize("typed", ["guess ample", "board"])
def test_a_reply_without_a_terminal_is_explained_on_stderr(ssh, typed):
    ssh("guess ample" if typed == "board" else "status")
    _, out, err = ssh(typed)
    assert out == "P P C C C\n"
    assert err.startswith("Round 2. ")
    assert err.splitlines()[1:] == ["AMPLE  P P C C C", "3 attempts left."]
    assert ssh("board --json").err == ""


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_text("")])
def test_a_missing_session_is_not_blamed_on_the_key(ssh, session, lose):
    lose(session)
    assert ssh("status") == (
        3,
        "",
        "Bad session\nThe league can't be used just now, so please tell its host.\n",
    )


def test_the_usage_line_shows_only_what_ssh_passes_on(ssh):
    text = ssh("help").out
    assert " ".join(text.splitlines()[0].split()) == "Usage: ssh HOST [COMMAND [OPTIONS]]"
    assert "Options:" not in text


def test_a_cancelled_rounds_answer_is_null_even_for_its_winner(ssh, league):
    league.cancel_round(1)
    league.end()
    assert ssh("history --json").json["cancelled"][0]["answer"] is None
    assert ssh("board --round 1 --json").json["answer"] is None
    assert ssh("analyze --round 1").status == 1


def test_a_player_whose_guess_finds_games_missing_is_asked_to_tell_the_host(ssh, league, session):
    older = session.read_bytes()
    ssh("guess flood")
    session.write_bytes(older)
    status, _, err = ssh("guess ample")
    assert status == 0
    assert err.endswith("Some earlier games are missing. Please tell the league's host.\n")
