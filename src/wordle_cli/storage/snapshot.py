"""State to plain data and back. docs/session-file.md describes the format."""

from contextlib import nullcontext

from wordle_cli.domain.ports import Lexicon
from wordle_cli.domain.state import State
from wordle_cli.storage import upgrade_1
from wordle_cli.storage.checks import Damaged, Document, Guard, fields
from wordle_cli.storage.league_records import LEAGUE_KEYS, LeagueReader, pack_league
from wordle_cli.storage.solo_records import SOLO_KEYS, pack_diaries, unpack_diaries

FORMAT = "wordle-cli"

# Each takes a document to the next version, starting from version 1.
_UPGRADES = (upgrade_1.upgrade,)
VERSION = len(_UPGRADES) + 1


class Foreign(Exception):
    """The document is some other program's."""


class TooNew(Exception):
    """The document is from a later release. The argument is its version."""


def to_document(state: State) -> Document:
    header = {"format": FORMAT, "version": VERSION}
    return header | pack_league(state.league) | pack_diaries(state.diaries)


def up_to_date(parsed: object) -> Document:
    """The document in this release's format. Raises Foreign, TooNew or Damaged."""
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise Foreign
    version = parsed.get("version")
    if type(version) is not int or version < 1:
        raise Damaged("it has no valid version")
    if version > VERSION:
        raise TooNew(version)
    document: Document = parsed
    for upgrade in _UPGRADES[version - 1 :]:
        document = upgrade(document)
    return document


def from_document(document: Document, lexicon: Lexicon, guard: Guard = nullcontext) -> State:
    """Raises Damaged: now, or inside `guard` when the damaged part is first looked at.

    Changing the state never changes the document.
    """
    fields(document, "the session", format=str, version=int, **LEAGUE_KEYS, **SOLO_KEYS)
    league = LeagueReader(document, guard).league(lexicon)
    return State(league, unpack_diaries(document, guard), lexicon)
