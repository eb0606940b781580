"""Draws the manual's pictures from what the real command puts on a terminal."""

import os
import random
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from svg import DARK, LIGHT, Frame, Theme, animation, picture, shapes_on
from terminal import Terminal

from wordle_cli.domain.series import Series
from wordle_cli.domain.solo.daily import Daily
from wordle_cli.lexicon import BuiltinLexicon
from wordle_cli.library.session import FileSession

DOCS = Path(__file__).parent.parent / "docs"
PLAYER = "Ada"
FRAME_SECONDS = 0.05

LEAGUE = """
ADD_WORD_TO_DICTIONARY APPLE 4
ADD_WORD_TO_DICTIONARY ROGUE 6
REGISTER Hermione
REGISTER Ron
REGISTER "Mary Ann"
REGISTER Zoë
START_NEW_WORDLE APPLE --any-word
GUESS Hermione MAPLE
GUESS Hermione APPLE
GUESS Zoë CRANE
GUESS Zoë AMPLE
GUESS Zoë APPLE
START_NEW_WORDLE ROGUE --any-word
GUESS Hermione VOGUE
GUESS Hermione ROGUE
GUESS Ron ROUGE
GUESS Ron ROGUE
GUESS "Mary Ann" ROUTE
GUESS "Mary Ann" ROGUE
"""


def play_dailies(session: str, until: date) -> None:
    """Make up a daily for each day. Most are won, and a few are lost, unfinished or missed."""
    chance, lexicon = random.Random(4), BuiltinLexicon()
    answers = lexicon.answers(5)
    with FileSession(session).transaction() as transaction:
        state = transaction.state.solo
        for number in range((until - Series.DAILY.first_day).days + 1):
            day = Series.DAILY.first_day + timedelta(number)
            misses = chance.choices(range(7), weights=(0, 2, 8, 11, 6, 3, 2))[0]
            words = [*chance.sample(answers[-500:], misses), answers[number]]
            for word in words[: chance.choices((6, 1, 0), weights=(30, 1, 3))[0]]:
                Daily(PLAYER, day, today=day).guess(state, word)
        transaction.save()


def save(name: str, terminal: Terminal, theme: Theme = DARK) -> None:
    (DOCS / f"{name}.svg").write_text(picture(terminal.screen, theme), encoding="utf-8")


def draw_game() -> None:
    """Record a game, key by key, as an animation that ends on the winning board."""
    frames: list[Frame] = []
    with Terminal("daily", "--date", str(Series.DAILY.first_day), columns=72, lines=24) as game:

        def record(keys: str, seconds: float) -> None:
            game.type(keys)
            for _ in range(round(seconds / FRAME_SECONDS)):
                until = time.monotonic() + FRAME_SECONDS
                while game.read(max(0, until - time.monotonic())):
                    game.read(0.005)  # The rest of that frame may be on its way.
                frames.append(Frame(shapes_on(game.screen, DARK), FRAME_SECONDS))

        game.wait_for("6 attempts left")
        record("", 0.6)
        for word in ("crane", "tonic", "count", "uncut"):
            for letter in word:
                record(letter, 0.15)
            record("\r", 1.2)
        record("", 3)
    svg = animation(frames, game.screen.columns, game.screen.lines, DARK)
    (DOCS / "game.svg").write_text(svg, encoding="utf-8")


def draw_half_a_year() -> None:
    """Draw the last screen and the calendar of a player who has played for six months."""
    last_day = date(2026, 6, 30)
    play_dailies(os.environ["WORDLE_SESSION"], last_day - timedelta(1))
    on_that_day = (
        f"import time_machine; time_machine.travel('{last_day} 08:15').start()\n"
        "from wordle_cli.__main__ import main; main()"
    )
    program = (sys.executable, "-c", on_that_day)
    answer = BuiltinLexicon().answers(5)[(last_day - Series.DAILY.first_day).days]
    with Terminal(program=program, columns=68, lines=30) as game:
        game.wait_for("6 attempts left")
        game.type(f"crane\rmoist\rbuild\r{answer}\r\x04")
        game.wait_for_exit()
        save("last-screen", game)
    with Terminal("history", "--daily", program=program, lines=30) as calendar:
        calendar.wait_for_exit()
        save("calendar", calendar, LIGHT)


def draw_league() -> None:
    Path("league.txt").write_text(LEAGUE, encoding="utf-8")
    with Terminal("run", "league.txt") as league:
        league.wait_for_exit()
    with Terminal("scorecard", "all-time", columns=68) as scorecard:
        scorecard.wait_for_exit()
        save("scorecard", scorecard)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(HOME=folder, XDG_CONFIG_HOME=folder, WORDLE_PLAYER=PLAYER)
        for draw in (draw_game, draw_half_a_year, draw_league):
            os.environ["WORDLE_SESSION"] = f"{draw.__name__}.json"
            draw()


if __name__ == "__main__":
    main()
