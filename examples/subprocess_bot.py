"""A chat bot that talks to `wordle run - --json`, as a bot in any other language would.

Run it with: python subprocess_bot.py. A bot in Python can use the library, as chat_bot.py does.

A real chat delivers a message again until the bot has acknowledged it. This bot keeps no state of
its own. It passes each message's id to wordle, which acts on an id only once, so the bot survives
repeated messages and a restart.
"""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple


class Message(NamedTuple):
    id: str
    author: str
    round: int  # That of the thread in which it was posted.
    text: str


class Crash(Exception):
    pass


class MockChat:
    def __init__(self, messages: list[Message], crash_at: str) -> None:
        self.unacknowledged = messages
        self._crash_at: str | None = crash_at

    def deliveries(self) -> Iterator[Message]:
        while self.unacknowledged:
            yield self.unacknowledged[0]

    def reply(self, message: Message, text: str) -> None:
        if message.id == self._crash_at:  # The worst moment: it is saved, and nobody has heard.
            self._crash_at = None
            raise Crash
        print(f"{message.author}: {message.text}\n  bot: {text}")
        self.unacknowledged.pop(0)


def field(text: str) -> str:
    """Anyone's text as one field of a script, so that it can't add an option or a line."""
    return '"' + re.sub(r'["“”„\x00-\x1f]', " ", text)[:128] + '"'


def script_line(message: Message) -> str:
    if message.text == "!join":
        return f"REGISTER {field(message.author)}"
    if message.text == "!start":
        return f"START_NEW_WORDLE --any-word --id {field(message.id)}"
    guess = f"{field(message.author)} {field(message.text)}"
    return f"GUESS {guess} --id {field(message.id)} --round {message.round}"


def in_words(reply: dict[str, Any]) -> str:
    if "registered" in reply or reply.get("error", {}).get("code") == "already_registered":
        return "You are in."
    if "error" in reply:
        return str(reply["error"]["message"])
    if "guesses" in reply:
        return f"{reply['guesses'][-1]['hints']}, with {reply['attempts_left']} left."
    return f"Round {reply['round']} is on."


def serve(chat: MockChat, session: str) -> None:
    command = ["wordle", "run", "-", "--json", "--session", session]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as referee:
        assert referee.stdin is not None
        assert referee.stdout is not None
        for message in chat.deliveries():
            print(script_line(message), file=referee.stdin, flush=True)
            chat.reply(message, in_words(json.loads(referee.stdout.readline())))


def main() -> None:
    chat = MockChat(
        [
            Message("m1", "Ada", 0, "!join"),
            Message("m2", "Ada", 0, "!start"),
            Message("m2", "Ada", 0, "!start"),  # Delivered twice, and starts one round.
            Message("m3", "Ada", 1, "maple"),  # The bot dies over this, and it costs one attempt.
            Message("m4", "Ada", 1, 'crane" --round "9'),
            Message("m5", "Ada", 1, "!start"),
            Message("m6", "Ada", 1, "apple"),  # Too late for its round, and kept out of the next.
        ],
        crash_at="m3",
    )
    with tempfile.TemporaryDirectory() as folder:
        session = os.path.join(folder, "league.json")
        subprocess.run(["wordle", "add-word", "apple", "6", "--session", session], check=True)
        with suppress(Crash):
            serve(chat, session)
        print("(The bot crashes, and restarts.)")
        serve(chat, session)


if __name__ == "__main__":
    main()
