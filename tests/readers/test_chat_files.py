"""Chats inside ZIPs, and the files that can't be used."""

import io
import random
import zipfile

import pytest
from bad_input import bad_input
from benchmarks.chats import WRITERS, Said, zipped
from chat_reading import ADA, APPS, BO, OTHER, SHARE, games, read

from wordle_cli.readers.source import Source

CHAT = f"28/07/2025, 08:01 - Ada: {SHARE}\n"
PHOTO = random.Random(1).randbytes(9000)


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.mark.parametrize("stream", [io.BytesIO, Pipe])
@pytest.mark.parametrize(
    "files",
    [
        {"notes.txt": "Bo: bring cake", "Chat de WhatsApp con Tiles.txt": CHAT, "a.jpg": PHOTO},
        {"_chat.txt": CHAT, "00000012-Another chat.txt": b"caf\xe9"},
        {"Tiles/_chat.txt": CHAT, "__MACOSX/Tiles/._chat.txt": b"\0"},
        {"Export/result.json": WRITERS["telegram"]([Said("Ada", SHARE)])},
    ],
)
def test_the_chat_is_found_in_a_zip(files, stream):
    assert games(read(zipped(files), stream=stream)) == {ADA}


def test_every_chat_in_a_zip_is_read():
    tally = read(zipped({"_chat.txt": CHAT, "_chat 2.txt": f"Bo: {OTHER}", "notes.txt": "cake"}))
    assert (games(tally), tally.files) == ({ADA, BO}, ["_chat.txt in chat", "_chat 2.txt in chat"])


def test_a_zips_limit_is_on_the_unpacked_chat_and_not_on_its_photos():
    large = bytes(65 << 20)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("film.mp4", large)
        archive.writestr("_chat.txt", CHAT)
    assert games(read(data.getvalue())) == {ADA}
    with bad_input(r"When unpacked, chat is over the limit of 64"):
        read(zipped({"_chat.txt": large}))


def with_directory_byte(offset, value):
    """A ZIP with one byte changed in the chat's entry of its directory."""
    data = bytearray(zipped({"_chat.txt": CHAT}))
    data[data.index(b"PK\1\2") + offset] = value
    return bytes(data)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (with_directory_byte(8, 1), "encrypted ZIP"),
        (with_directory_byte(10, zipfile.ZIP_BZIP2), "unusual kind of compression"),
        (with_directory_byte(24, 9), "damaged ZIP"),
        (zipped({"_chat.txt": CHAT})[:-30], "damaged ZIP"),
        (zipped({}), "holds no chat"),
        (zipped({"a.jpg": b"\xff"}), "holds no chat"),
        (zipped({"a/x.txt": CHAT, "b/x.txt": CHAT}), 'several folders.*"a/x.txt", "b/x.txt"'),
        (zipped({"xl/workbook.xml": ""}), "damaged workbook"),
        (f"From: Ada <ada@example.org>\nTo: all\nSubject: hi\n\n{SHARE}", "is email"),
        (f"From ada Mon Jul 28\nReceived: by x\n  with y\nMessage-Id: <1>\n\n{SHARE}", "is email"),
        (zipped({"messages.html": "<html>"}), "choose the format JSON"),
        ("<!DOCTYPE html>\n<title>Exported Data</title>", "is HTML.*JSON in Telegram"),
        (
            "\ufeff<!DOCTYPE html><style>@font-face{font-family:gg sans",
            "is HTML.*DiscordChatExporter",
        ),
        (f"<html><p>Ada: {SHARE}", "is HTML.*Messenger.*txt in imessage-exporter"),
        (f"{'=' * 62}\r\nGuild: Tiles\r\n", "DiscordChatExporter's plain text.*JSON"),
        (f"Ada, [28.07.2025 08:01]\n{SHARE}", "copied from Telegram.*JSON"),
        (b"SQLite format 3\0", "is a database"),
        ((APPS / "groupme-copied.txt").read_bytes(), "misread.*wordle help tally"),
        ("[" * 100_000, "nested too deeply"),
        ('{"messages":' * 100_000, "nested too deeply"),
        ('{"messages": [\n{"from": "Ada"', "cut short at line 2"),
        ('{"id": ' + "9" * 5000 + "}", "a number in it is too long"),
        ({"user": "U1", "text": SHARE}, "is JSON, but it has no messages in a known shape"),
        (f'from,date,text\nAda,,"{SHARE}"', "--column name=COLUMN"),
        ("name,score\nAda,3", "--column puzzle=COLUMN"),
        (f'name,text\nAda,"hi\nBo,{SHARE}', "Line 2 of chat has a double quote"),
        (b"Ada: hi\n\xff" + bytes(range(256)), "Line 2 of chat is not utf-8 text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_reason(file, message):
    with bad_input(message):
        read(file)


def test_live_input_is_refused_at_its_first_bad_byte_without_waiting_for_more():
    class Stalled(io.BytesIO):
        def read1(self, size):
            return super().read1(size) or pytest.fail("It waited for more.")

    with bad_input("Line 2 of stdin is not utf-8 text"):
        list(Source("stdin", Stalled(b"STATUS\nab\xffc")).batches())
