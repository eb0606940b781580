"""The lines that let a player in through OpenSSH. We read authorized_keys, but never write it."""

import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from wordle_cli.domain.league.reports import Invitation
from wordle_cli.domain.refusals import KeyInUse
from wordle_cli.domain.wording import has_control, quoted
from wordle_cli.errors import BadInput
from wordle_cli.library.session import FileSession
from wordle_cli.readers.public_keys import KEYS_LIMIT, PublicKey, read_public_keys
from wordle_cli.readers.source import Source

_AUTHORIZED_KEYS = "~/.ssh/authorized_keys"


def invite(session: FileSession, player: str, given: str | os.PathLike[str] | Source) -> Invitation:
    keys = _keys_in(given)
    lines = {key: _line(key, session.path) for key in keys}
    authorized = _authorized_keys()
    with session.transaction() as transaction:
        name = transaction.state.league.roster.invite(player, [key.fingerprint for key in keys])
        for key, line in lines.items():
            _require_no_other_line(authorized, key, line)
        transaction.save()
    unended = authorized[-1:] not in ("", "\n")
    return Invitation(name, tuple(lines.values()), revoked=0, needs_line_break=unended)


def _keys_in(given: str | os.PathLike[str] | Source) -> list[PublicKey]:
    if isinstance(given, str):
        return read_public_keys(given, "the text")
    if isinstance(given, Source):
        return read_public_keys(given.text(KEYS_LIMIT), given.name)
    with (path := Path(given)).open("rb") as file:
        return _keys_in(Source(str(path), file))


def _line(key: PublicKey, session: str) -> str:
    """Links are not resolved, so that a host can point one at a new season's file."""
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


def _require_no_other_line(authorized: str, key: PublicKey, ours: str) -> None:
    """sshd uses the first line that has a key, whatever a later one says."""
    data = str(key).split()[1]
    for number, line in enumerate(map(str.strip, authorized.split("\n")), 1):
        if data in line.split() and not line.startswith("#") and not line.startswith(ours):
            raise KeyInUse(
                f"Line {number} of {_AUTHORIZED_KEYS} already has that key, so the player would "
                "get whatever that line allows. Delete the line, or use another key."
            )
