"""Remote play through a real sshd, which has its own keys and listens on a loopback port."""

import getpass
import json
import os
import shutil
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from processes import GIVE_UP_SECONDS

from wordle_cli import League

Terminal = pytest.importorskip("terminal", reason="needs a POSIX terminal").Terminal
SSHD = shutil.which("sshd", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
pytestmark = pytest.mark.skipif(not (SSHD and shutil.which("ssh")), reason="needs sshd and ssh")

CONFIGURATION = """\
ListenAddress 127.0.0.1:{port}
HostKey {folder}/host
AuthorizedKeysFile {folder}/authorized_keys
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
MaxStartups 50
Subsystem sftp internal-sftp
"""


def wait_until(condition):
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Server:
    def __init__(self, folder):
        self.folder = folder
        # Both sshd and the shell must get the quotes in this name right.
        self.session = folder / """the "big" league's file.json"""
        self.league = League.open(self.session)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        host_key = self.make_key("host").read_text()
        (folder / "known_hosts").write_text(f"[127.0.0.1]:{self.port} {host_key}")
        (folder / "sshd_config").write_text(CONFIGURATION.format(port=self.port, folder=folder))

    def make_key(self, name):
        key = self.folder / name
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        return self.folder / f"{name}.pub"

    def invite(self, name, key=None):
        with (self.folder / "authorized_keys").open("a") as file:
            print(*self.league.invite(name, self.make_key(key or name)).lines, file=file)

    def is_listening(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def client(self, name, program="ssh"):
        options = {
            "Port": self.port,
            "User": getpass.getuser(),
            "IdentityFile": self.folder / name,
            "IdentitiesOnly": "yes",
            "UserKnownHostsFile": self.folder / "known_hosts",
            "BatchMode": "yes",
            "LogLevel": "error",
        }
        return [
            program,
            "-F",
            "none",
            *(f"-o{key}={it}" for key, it in options.items()),
            "127.0.0.1",
        ]

    def run(self, name, *words, stdin="", program="ssh"):
        line = [*self.client(name, program), *words]
        done = subprocess.run(
            line, input=stdin, capture_output=True, text=True, timeout=GIVE_UP_SECONDS
        )
        return done.returncode, done.stdout, done.stderr

    def has_a_game_running(self):
        listed = subprocess.check_output(["ps", "-A", "-ww", "-o", "args="], text=True)
        return str(self.session) in listed


@pytest.fixture
def server(tmp_path):
    """Ada and Bo are invited, and a round is open whose answer is APPLE."""
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)  # As root, sshd refuses to start without it.
    server = Server(tmp_path)
    server.league.add_word("apple", 4)
    server.league.start(any_word=True)
    server.invite("Ada")
    server.invite("Bo")
    with subprocess.Popen([SSHD, "-D", "-e", "-f", tmp_path / "sshd_config"]) as sshd:
        try:
            wait_until(lambda: sshd.poll() is not None or server.is_listening())
            yield server
        finally:
            sshd.terminate()


def test_two_players_finish_a_round_on_screen_and_in_a_pipe(server):
    assert server.run("Bo", stdin="flood\napple\n")[:2] == (0, "I P I I I\nI P I I I\nC C C C C\n")
    with Terminal(program=server.client("Ada")) as screen:
        screen.wait_for("4 attempts left")
        screen.type("maple\rap\x1a")  # Ctrl-Z must not freeze it.
        screen.wait_for("3 attempts left")
        screen.type("\x15ample\rapple\r")
        assert screen.wait_for_exit() == 0
        assert "wordle-cli round 1 3/4" in screen.text
        assert screen.text.index("Bo ") < screen.text.rindex("Ada ")
        assert b"FLOOD" not in screen.raw
    assert server.run("Bo", "scorecard")[1] == "1 - Bo - Score = 2\n2 - Ada - Score = 1.33\n"


def test_a_key_gives_no_shell_and_no_files(server):
    saved = server.session.read_bytes()
    for words in (["cat", "*.json"], ["guess", "Bo", "apple"], ["status", "&&", "id"]):
        assert server.run("Ada", *words)[:2] == (2, "")
    assert server.run("Ada", stdin="ls\n", program="sftp")[0] != 0
    assert server.session.read_bytes() == saved


def test_a_revoked_key_stops_a_game_and_lets_nobody_in(server):
    with Terminal(program=server.client("Ada")) as screen:
        screen.wait_for("4 attempts left")
        server.league.invite("Ada", revoke=True)
        screen.type("apple\r")
        assert (screen.wait_for_exit(), "Unknown key" in screen.text) == (1, True)
    assert server.run("Ada", "status")[:2] == (1, "")
    assert server.league.board("Ada").rows == ()


def test_a_dropped_connection_loses_nothing_and_leaves_no_process(server):
    with Terminal(program=server.client("Ada")) as screen:
        screen.type("maple\r")
        screen.wait_for("3 attempts left")
        assert server.has_a_game_running()
    wait_until(lambda: not server.has_a_game_running())
    assert server.run("Ada", "board")[:2] == (0, "I P C C C\n")


def test_twenty_players_at_once_lose_no_guess(server):
    names = [f"Player{number}" for number in range(20)]
    for name in names:
        server.invite(name)
    with ThreadPoolExecutor(len(names)) as pool:
        played = list(pool.map(lambda name: server.run(name, stdin="maple\napple\n")[0], names))
    assert played == [0] * 20
    assert [row.score for row in server.league.scorecard()] == [2] * 20


def test_two_seasons_with_a_newcomer_a_leaver_and_a_lost_key(server):
    league = server.league

    def play(*keys):
        assert [server.run(key, "guess", "apple")[0] for key in keys] == [0] * len(keys)

    def table(*options):
        rows = json.loads(server.run("Ada", "results", "--json", *options)[1])["rows"]
        return {row["player"]: (row["played"], row["missed"]) for row in rows}

    play("Ada", "Bo")  # Round 1.
    league.remove_player("Bo")
    league.start()
    play("Ada")
    assert server.run("Bo", "status")[0] == 1
    server.invite("Cy")  # Round 2 is open, so Cy does not miss it.
    league.start()
    play("Ada")
    assert league.new_season().season == 2

    assert league.register("Bo").to_invite == ("Bo",)
    league.invite("Bo", server.folder / "Bo.pub")  # Bo's old line works again.
    league.invite("Cy", server.folder / "Cy.pub", revoke=True)  # Cy's laptop is lost.
    server.invite("Cy", key="Cy-new")
    league.start()
    assert server.run("Cy", "guess", "apple")[0] == 1
    play("Bo", "Cy-new")
    league.end()

    assert table() == {"Ada": (0, 1), "Bo": (1, 0), "Cy": (1, 0)}
    assert table("--season", "last") == {"Ada": (3, 0), "Bo": (1, 0), "Cy": (0, 1)}
    assert table("--season", "all") == {"Ada": (3, 1), "Bo": (2, 0), "Cy": (1, 1)}


def test_a_host_whose_session_is_a_link_keeps_every_season_and_every_line(server):
    link, first = server.session, server.folder / "season-1.json"
    link.rename(first)
    link.symlink_to(first)
    assert server.run("Ada", "guess", "apple")[0] == 0
    server.league.new_season()
    assert link.is_symlink()
    assert server.run("Bo", "scorecard", "--season", "1")[1] == "1 - Ada - Score = 4\n"
