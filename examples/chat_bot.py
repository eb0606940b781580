"""A chat bot's referee, built on the library. Run it with: python chat_bot.py

A real chat may deliver a message twice. The referee passes each message's id to the league as
`key`, so a repeated message gets the same reply and costs no attempt. The referee keeps no state of
its own, so it can be restarted at any moment.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from wordle_cli import League, Refusal


class Message(NamedTuple):
    id: str
    author: str
    text: str


class Referee:
    """Answers chat messages: !join, !start, !scores, or a guess."""

    def __init__(self, league: League) -> None:
        self._league = league

    def reply(self, message: Message) -> str:
        try:
            return self._act(message)
        except Refusal as refusal:
            return refusal.detail

    def _act(self, message: Message) -> str:
        match message.text:
            case "!join":
                self._league.register(message.author)
                return f"Welcome, {message.author}."
            case "!start":
                round = self._league.start(any_word=True, key=message.id).round
                return f"Round {round.number}: {round.letters} letters, {round.attempts} attempts."
            case "!scores":
                rows = self._league.scorecard(all_time=True)
                lines = [f"{row.rank}. {row.player} {float(row.score):g}" for row in rows]
                return ", ".join(lines) or "Nobody has scored yet."
            case word:
                return self._guess(message, word)

    def _guess(self, message: Message, word: str) -> str:
        board = self._league.guess(message.author, word, key=message.id)
        if board.status == "playing":
            return f"{board.rows[-1].hints}, with {board.attempts_left} attempts left."
        return self._league.share(message.author).text


def main() -> None:
    chat = [
        Message("m1", "Ada", "!join"),
        Message("m2", "Ada", "!start"),
        Message("m3", "Ada", "maple"),
        Message("m3", "Ada", "maple"),  # The same message, delivered again.
        Message("m4", "Bo", "crane"),
        Message("m5", "Ada", "apple"),
        Message("m6", "Bo", "!scores"),
    ]
    with tempfile.TemporaryDirectory() as folder:
        league = League.open(Path(folder, "league.json"))
        league.add_word("apple", 6)
        referee = Referee(league)
        for message in chat:
            print(f"{message.author}: {message.text}\n  bot: {referee.reply(message)}")


if __name__ == "__main__":
    main()
