"""Gets the chats and sheets out of a file or a ZIP, and explains the files that can't be used."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from zipfile import ZipFile

from wordle_cli.domain.wording import first_few, quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.archives import check_members, opened_zip
from wordle_cli.readers.source import Limit, Source
from wordle_cli.readers.tables.headers import HeaderRule
from wordle_cli.readers.tables.sheet_choice import FileSheets, SheetChoice
from wordle_cli.readers.tables.sheets import Sheet

CHAT_LIMIT = Limit("a chat", 64)

_CHAT_SUFFIXES = (".txt", ".json", ".csv", ".tsv", ".html")
_RESULT = re.compile(rb"[1-6X]\\?/6")

_HTML = rb"\s*(?i:<(?:!doctype|html|head|body|meta|div|\?xml)\b)"
_EMAIL = rb"(From .*\n)?([A-Z][\w-]++:.*+\n([ \t].*+\n)*+)+?(?i:Subject|Message-ID|MIME-Version):"

# How each kind of unusable file starts, and what to do about it. The first that matches is used.
_UNUSABLE = {
    _HTML: "is HTML or XML. Export the chat again, and choose the format JSON in Telegram, "
    "Messenger, Instagram or DiscordChatExporter, or txt in imessage-exporter.",
    rb"={20,}\s+Guild: ": "is DiscordChatExporter's plain text. Choose the format JSON.",
    rb"\s*[^\n:]{1,99}, \[\d[^\n\]]{5,20}\d:\d\d[^\n\]]{0,9}\]\r?\n": "is text copied from "
    "Telegram. In Telegram Desktop, choose Export chat history, with the format JSON.",
    rb"SQLite format 3\0": "is a database. Export the chat from its app. For iMessage, run "
    "imessage-exporter with --format txt.",
    rb"%PDF-|\{\\rtf": "is a formatted document. Save it as plain text, in UTF-8.",
    _EMAIL: (
        "is email, in which a share can't be told from a quotation of it. Copy the results into "
        "a sheet with the columns name, puzzle and attempts."
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "is an archive, but not a ZIP. Unpack it first.",
}


def chat_sheets(source: Source, choice: SheetChoice, rule: HeaderRule) -> FileSheets:
    """Return the text of the file, or each sheet of a workbook, or each chat in a ZIP."""
    if not source.is_zip():
        return FileSheets([_plain_text(source)])
    with opened_zip(source) as archive:
        workbook = choice.sheets_in(source.name, archive, rule)
        return workbook or FileSheets(list(_zipped_chats(source, archive)))


def _plain_text(source: Source) -> Sheet:
    for signature, explanation in _UNUSABLE.items():
        if re.match(signature, source.start.removeprefix(b"\xef\xbb\xbf")):
            raise BadInput(f"{source.name} {explanation}")
    return Sheet(source.name, source.text(CHAT_LIMIT))


def _zipped_chats(source: Source, archive: ZipFile) -> Iterator[Sheet]:
    """Pick the chats from among the documents that people attached. Photos are never read."""
    texts = [it for it in archive.infolist() if _may_be_chat(PurePosixPath(it.filename))]
    if not texts:
        raise BadInput(
            f"{source.name} is a ZIP that holds no chat. It has no text, JSON or CSV file."
        )
    check_members(source.name, texts, CHAT_LIMIT)
    files = {it.filename: archive.read(it) for it in texts}
    chats = [
        name for name, data in files.items() if b"ordle" in data and _RESULT.search(data)
    ] or list(files)
    if len({PurePosixPath(name).parent for name in chats}) > 1:
        raise BadInput(
            f"{source.name} holds chats in several folders, which may be of different groups: "
            f"{first_few(list(map(quoted, chats)), 3)}. Unpack it, and give the files of one group."
        )
    for name in chats:
        called = f"{name} in {source.name}" if len(chats) > 1 else source.name
        yield _plain_text(replace(source, name=called, stream=io.BytesIO(files[name])))


def _may_be_chat(path: PurePosixPath) -> bool:
    # A Mac adds a hidden "._" file beside each real one.
    return path.suffix.lower() in _CHAT_SUFFIXES and not path.name.startswith("._")
