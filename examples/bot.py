"""A bot that plays one round through `wordle run - --json`: python examples/bot.py"""

import json
import subprocess
from typing import Any

WORDS = ["CRANE", "CRATE", "GRACE", "REACT", "SLATE", "TRACE", "TRADE"]


def hints(guess: str, answer: str) -> str:
    spare = [letter for letter, tried in zip(answer, guess, strict=True) if letter != tried]
    marks = ""
    for tried, letter in zip(guess, answer, strict=True):
        if tried == letter:
            marks += "C"
        elif tried in spare:
            spare.remove(tried)
            marks += "P"
        else:
            marks += "I"
    return marks


def ask(referee: subprocess.Popen[str], line: str) -> dict[str, Any]:
    """Every command gets exactly one line of JSON, so a bot writes one and reads one."""
    assert referee.stdin
    assert referee.stdout
    print(line, file=referee.stdin, flush=True)
    reply: dict[str, Any] = json.loads(referee.stdout.readline())
    if "error" in reply:
        raise SystemExit(f"{line}: {reply['error']['detail']}")
    return reply


def main() -> None:
    # Without --fresh, the bot would play in the same session as everyone else.
    command = ["wordle", "run", "-", "--json", "--fresh", "--seed", "1"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as referee:
        for word in WORDS:
            ask(referee, f"ADD_WORD_TO_DICTIONARY {word} 6")
        ask(referee, "REGISTER Bot")
        ask(referee, "START_NEW_WORDLE")

        candidates = WORDS
        board = ask(referee, "BOARD Bot")
        while board["status"] == "playing":
            guess = candidates[0]
            board = ask(referee, f"GUESS Bot {guess}")
            seen = board["guesses"][-1]["hints"]
            candidates = [word for word in candidates if hints(guess, word) == seen]
            print(guess, seen)
        print(f"The bot {board['status']}, and scored {board['score']}.")


if __name__ == "__main__":
    main()
