"""A chat bot's referee, built on the library. Run it with: python chat_bot.py

A real chat may deliver a message twice. The referee passes each message's id to the league as
`key`, so a repeated guess in the league gets the same reply and costs no attempt. The referee keeps
no state of its own, so it can be restarted at any moment.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from wordle_cli import League, Refusal, SoloPlayer


class Message(NamedTuple):
    id: str
    author: str
    text: str


class Referee:
    """Answers chat messages: !join, !start, !scores, !daily WORD, !review, or a guess."""

    def __init__(self, session: Path) -> None:
        self._session = session
        self._league = League.open(session)

    def reply(self, message: Message) -> str:
        try:
            return self._act(message)
        except Refusal as refusal:
            return refusal.detail

    def _act(self, message: Message) -> str:
        match message.text.split():
            case ["!join"]:
                self._league.register(message.author)
                return f"Welcome, {message.author}."
            case ["!start"]:
                round = self._league.start(any_word=True, key=message.id).round
                return f"Round {round.number}: {round.letters} letters, {round.attempts} attempts."
            case ["!scores"]:
                rows = self._league.scorecard(all_time=True)
                lines = [f"{row.rank}. {row.player} {float(row.score):g}" for row in rows]
                return ", ".join(lines) or "Nobody has scored yet."
            case ["!daily", word]:
                return self._daily(SoloPlayer.open(self._session, message.author), word)
            case ["!review"]:
                review = SoloPlayer.open(self._session, message.author).analyze()
                return f"Skill {review.skill}, luck {review.luck}."  # Its words would spoil it.
            case _:
                return self._guess(message, message.text)

    def _daily(self, player: SoloPlayer, word: str) -> str:
        board = player.daily(word)
        return player.share(day=board.date).text if board.is_finished else board.rows[-1].hints

    def _guess(self, message: Message, word: str) -> str:
        board = self._league.guess(message.author, word, key=message.id)
        if board.status == "playing":
            return f"{board.rows[-1].hints}, with {board.attempts_left} attempts left."
        # A message may come again after its round has ended, so the round is named.
        return self._league.share(message.author, round=board.round).text


def main() -> None:
    chat = [
        Message("m1", "Ada", "!join"),
        Message("m2", "Ada", "!start"),
        Message("m3", "Ada", "maple"),
        Message("m3", "Ada", "maple"),  # The same message, delivered again.
        Message("m4", "Bo", "crane"),
        Message("m5", "Ada", "apple"),
        Message("m6", "Bo", "!scores"),
        Message("m7", "Bo", "!review"),
    ]
    with tempfile.TemporaryDirectory() as folder:
        session = Path(folder, "league.json")
        League.open(session).add_word("apple", 6)
        referee = Referee(session)
        for message in chat:
            print(f"{message.author}: {message.text}\n  bot: {referee.reply(message)}")


if __name__ == "__main__":
    main()
