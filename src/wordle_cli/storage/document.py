"""Converting the state to a JSON document and back, from any released version of the format.

docs/internals/session-format.md describes the format.
"""

import json
from contextlib import nullcontext

from wordle_cli.domain.interfaces import Lexicon
from wordle_cli.domain.session_state import SessionState
from wordle_cli.domain.solo.history import SoloState
from wordle_cli.storage.checks import Damaged, Document, Guard, Record
from wordle_cli.storage.league_records import LEAGUE_KEYS, LeagueReader, pack_league
from wordle_cli.storage.solo_records import SOLO_KEYS, pack_histories, unpack_histories

FORMAT = "wordle-cli"
VERSION = 5
_SESSION = Record(format=str, version=int, **LEAGUE_KEYS, **SOLO_KEYS)


class NotASession(Exception):
    """The document is some other program's."""


class TooNew(Exception):
    """The document is from a later release. The argument is its version."""


def to_document(state: SessionState) -> Document:
    league, solo = pack_league(state.league), pack_histories(state.solo)
    return _SESSION.write(format=FORMAT, version=VERSION, **league, **solo)


def to_bytes(document: Document) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode() + b"\n"


def up_to_date(parsed: object) -> Document:
    """Return the document in this release's format. Raises NotASession, TooNew or Damaged."""
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise NotASession
    version = parsed.get("version")
    if type(version) is not int or version < 1:
        raise Damaged("it has no valid version")
    if version > VERSION:
        raise TooNew(version)
    document: Document = parsed
    for old_version in range(version, VERSION):
        from wordle_cli.storage.upgrades import UPGRADES  # Most files need none.

        document = UPGRADES[old_version](document)
    return document


def from_document(document: Document, lexicon: Lexicon, guard: Guard = nullcontext) -> SessionState:
    """Load the state. Damage raises Damaged: now, or inside `guard` when that part is first used.

    Changing the state never changes the document.
    """
    document = _SESSION.read(document, "the session")
    league = LeagueReader(document, guard).league(lexicon)
    return SessionState(league, SoloState(unpack_histories(document, guard), lexicon, league))
