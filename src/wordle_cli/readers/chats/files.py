"""Gets the text of a chat out of a file or a ZIP, and explains the files that can't be used."""

import io
import re
import zipfile
import zlib
from dataclasses import replace
from pathlib import PurePosixPath
from typing import cast

from wordle_cli.domain.wording import quoted
from wordle_cli.errors import BadInput
from wordle_cli.readers.chats.whatsapp import starts_with_stamp
from wordle_cli.readers.source import Limit, Source

CHAT_LIMIT = Limit("a chat", 64)
# A ZIP file is read in place, whatever its size. One from a pipe has to be held in memory.
_PIPED_ZIP_LIMIT = Limit("a ZIP on stdin", 512, "Save it as a file, and give the file's name.")

_SAMPLE_SIZE = 4096
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_CHAT_SUFFIXES = (".txt", ".json", ".csv", ".tsv", ".html")
_IPHONE_CHAT = "_chat.txt"
_SPREADSHEET_PARTS = ("xl/workbook.xml", "content.xml", "Index/Document.iwa")
_ENCRYPTED_FLAG = 1
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_MOST_FILES_NAMED = 3

_SAVE_AS_CSV = "is a spreadsheet or document. Save its table as CSV, in UTF-8."
_CHOOSE_DISCORD_JSON = "In DiscordChatExporter, choose the format JSON."
_CHOOSE_TELEGRAM_JSON = "In Telegram Desktop, choose Export chat history, with the format JSON."
_HTML = rb"\s*(?i:<(?:!doctype|html|head|body|meta|div|\?xml)\b)"

# How each kind of unusable file starts, and what to do about it. The first that matches is used.
_UNUSABLE = {
    _HTML + rb"(?s:.*)(?:Exported Data|page_wrap)": f"is Telegram's HTML. {_CHOOSE_TELEGRAM_JSON}",
    _HTML + rb"(?s:.*)(?:chatlog|gg ?sans|Whitney)": f"is Discord's HTML. {_CHOOSE_DISCORD_JSON}",
    _HTML: "is HTML or XML. Export the chat again, and choose the format JSON in Telegram, "
    "Messenger, Instagram or DiscordChatExporter, or txt in imessage-exporter.",
    rb"={20,}\s+Guild: ": f"is DiscordChatExporter's plain text. {_CHOOSE_DISCORD_JSON}",
    rb"\s*[^\n:]{1,99}, \[\d[^\n\]]{5,20}\d:\d\d[^\n\]]{0,9}\]\r?\n": "is text copied from "
    f"Telegram. {_CHOOSE_TELEGRAM_JSON}",
    rb"SQLite format 3\0": "is a database. Export the chat from its app. For iMessage, run "
    "imessage-exporter with --format txt.",
    rb"%PDF-|\{\\rtf": "is a formatted document. Save it as plain text, in UTF-8.",
    rb"\xd0\xcf\x11\xe0": _SAVE_AS_CSV,
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "is an archive, but not a ZIP. Unpack it first.",
}


def chat_text(source: Source) -> str:
    """Return the text of the file, or of the chat inside it if it is a ZIP."""
    start = source.stream.read(_SAMPLE_SIZE)
    if len(start) < _SAMPLE_SIZE:  # That was all. A terminal would wait for a second Ctrl-D.
        source = replace(source, stream=io.BytesIO(start))
        source.stream.seek(len(start))
    if start.startswith(_ZIP_STARTS):
        return _zipped_text(source, start)
    return _plain_text(source, start)


def _plain_text(source: Source, start: bytes) -> str:
    """Return the text of a file whose first bytes, `start`, have been read already."""
    for signature, explanation in _UNUSABLE.items():
        if re.match(signature, start.removeprefix(b"\xef\xbb\xbf")):
            raise BadInput(f"{source.name} {explanation}")
    return source.text(CHAT_LIMIT, start)


def _zipped_text(source: Source, start: bytes) -> str:
    """Unpack the chat alone, in memory. The photos beside it are never read."""
    stream = source.stream
    if not stream.seekable():
        stream = io.BytesIO(source.read(_PIPED_ZIP_LIMIT, start))
    try:
        with zipfile.ZipFile(stream) as archive:
            member = _find_chat(archive, source.name)
            name = f"{member.filename} in {source.name}"
            if member.file_size > CHAT_LIMIT.size:
                raise CHAT_LIMIT.exceeded_by(f"When unpacked, {name}")
            with _open_member(archive, member, source.name) as chat:
                return _plain_text(replace(source, name=name, stream=chat), chat.read(_SAMPLE_SIZE))
    except _ZIP_FAULTS:
        raise BadInput(f"{source.name} is a damaged ZIP. Export the chat again.") from None


def _find_chat(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    """Pick the chat from among the photos and documents that people attached to it."""
    if any(part in archive.namelist() for part in _SPREADSHEET_PARTS):
        raise BadInput(f"{name} {_SAVE_AS_CSV}")
    texts = [member for member in archive.infolist() if _may_be_chat(member)]
    if not texts:
        raise BadInput(f"{name} is a ZIP that holds no chat. It has no text, JSON or CSV file.")
    chats = (
        [it for it in texts if it.filename == _IPHONE_CHAT]
        or [it for it in texts if _is_whatsapp_chat(archive, it, name)]
        or texts
    )
    if len(chats) > 1:
        names = ", ".join(quoted(it.filename) for it in chats[:_MOST_FILES_NAMED])
        raise BadInput(
            f"{name} holds {len(chats):,} files that could be the chat, including {names}. "
            "Unpack it, and give the files that you want."
        )
    return chats[0]


def _may_be_chat(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    # A Mac adds a hidden "._" file beside each real one.
    return path.suffix.lower() in _CHAT_SUFFIXES and not path.name.startswith("._")


def _is_whatsapp_chat(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bool:
    with _open_member(archive, member, name) as file:
        return starts_with_stamp(file.read(_SAMPLE_SIZE).decode("utf-8-sig", "replace"))


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> io.BufferedIOBase:
    if member.flag_bits & _ENCRYPTED_FLAG:
        raise BadInput(f"{name} is an encrypted ZIP. Unpack it with its password first.")
    # With other methods, Python can't stop unpacking when it reaches the limit.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadInput(f"{name} is a ZIP with an unusual kind of compression. Unpack it first.")
    return cast(io.BufferedIOBase, archive.open(member))
