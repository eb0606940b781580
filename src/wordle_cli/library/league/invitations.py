"""The lines that let a player in through OpenSSH. We read authorized_keys, but never write it."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from wordle_cli.domain.league.reports import Invitation
from wordle_cli.domain.refusals import KeyInUse, NotOnWindows
from wordle_cli.domain.wording import has_control, quoted
from wordle_cli.errors import BadInput
from wordle_cli.library.session import FileSession, Session
from wordle_cli.readers.public_keys import KEYS_LIMIT, PublicKey, read_public_keys
from wordle_cli.readers.source import Source

_AUTHORIZED_KEYS = "~/.ssh/authorized_keys"
_COMMAND = re.compile(r'command="((?:\\"|[^"])*)"')

GivenKeys = str | os.PathLike[str] | Source


def invite(session: FileSession, player: str, given: GivenKeys) -> Invitation:
    if os.name == "nt":
        raise NotOnWindows("The line for a key could not run here. Host on Linux or macOS.")
    keys, authorized = _keys_in(given), _authorized_keys()
    with session.transaction() as transaction:
        league = transaction.state.league
        fingerprints = [key.fingerprint for key in keys]
        invited = league.roster.invite(player, fingerprints, league.rounds.next_number)
        lines = [
            _line_in(authorized, it, session.path) or _new_line(it, session.path) for it in keys
        ]
        transaction.save()
    return Invitation(
        league.roster.names[invited],
        tuple(lines),
        revoked=0,
        needs_line_break=authorized[-1:] not in ("", "\n"),
        other_keys=len(league.roster.keys_of(invited)) - len(keys),
    )


def revoke(session: Session, player: str, given: GivenKeys | None) -> Invitation:
    fingerprints = None if given is None else [key.fingerprint for key in _keys_in(given)]
    with session.transaction() as transaction:
        roster = transaction.state.league.roster
        revoked = roster.revoke(known := roster.id_of(player), fingerprints)
        transaction.save()
    return Invitation(roster.names[known], (), len(revoked), other_keys=len(roster.keys_of(known)))


def _keys_in(given: GivenKeys) -> list[PublicKey]:
    if isinstance(given, str):
        return read_public_keys(given, "the text")
    if isinstance(given, Source):
        return read_public_keys(given.text(KEYS_LIMIT), given.name)
    with (path := Path(given)).open("rb") as file:
        return _keys_in(Source(str(path), file))


def _new_line(key: PublicKey, session: str) -> str:
    """Links are not resolved, so the line still works if the host moves what they point to."""
    program, file = (str(Path(path).absolute()) for path in (_program(), session))
    command = shlex.join([program, "--session", file, "remote", key.fingerprint])
    if has_control(command):
        raise BadInput(f"A key's line can't hold the control character in {quoted(file)}.")
    escaped = command.replace('"', '\\"')  # That is the only escape that sshd knows.
    return f'restrict,pty,command="{escaped}" {key}'


def _program() -> str:
    """Find the `wordle` command: the one that is running, or the one beside this library."""
    running = sys.argv[0] if os.path.basename(sys.argv[0]) == "wordle" else ""
    installed = os.path.join(sysconfig.get_path("scripts"), "wordle")
    for path in filter(None, map(shutil.which, (running, installed, "wordle"))):
        return path
    raise BadInput("The wordle command is not installed, so sshd would have nothing to run.")


def _authorized_keys() -> str:
    try:
        return os.fsdecode(Path(_AUTHORIZED_KEYS).expanduser().read_bytes())
    except FileNotFoundError:
        return ""


def _line_in(authorized: str, key: PublicKey, session: str) -> str | None:
    """Return this league's line for a key, with any options that the host has added to it.

    sshd uses the first line that has a key, whatever a later one says. So any other is refused.
    """
    data = str(key).split()[1]
    for number, line in enumerate(map(str.strip, authorized.split("\n")), 1):
        if data not in line.split() or line.startswith("#"):
            continue
        place = f"Line {number} of {_AUTHORIZED_KEYS} already has that key"
        match _command_in(line):
            case [program, "--session", file, "remote", key.fingerprint] if _is_same(file, session):
                if shutil.which(program):
                    return line
                raise KeyInUse(f"{place}, with a wordle that is no longer there. Delete that line.")
        raise KeyInUse(
            f"{place}, for another league or another purpose. Ask the player to make a second key, "
            "with `ssh-keygen -t ed25519 -f ~/.ssh/second`, and to use it with `ssh -i`."
        )
    return None


def _command_in(line: str) -> list[str]:
    with suppress(ValueError):
        if found := _COMMAND.search(line):
            return shlex.split(found[1].replace('\\"', '"'))
    return []


def _is_same(path: str, other: str) -> bool:
    return os.path.realpath(path) == os.path.realpath(other)
