"""Draws the README's pictures from what the real command puts on a terminal."""

import os
import tempfile
from collections.abc import Iterator
from html import escape
from pathlib import Path

from pyte import Screen
from terminal import Terminal

DOCS = Path(__file__).parent.parent / "docs"
CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 16
PAPER, INK = "#16181d", "#d8dee9"
NAMED_COLOURS = {"red": "#f07178", "green": "#7ec77e", "cyan": "#6cc7d9", "magenta": "#d291e4"}

# Block and box characters are drawn as shapes, since fonts leave gaps between them.
BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 0.5), "▇": (0.15, 0.8)}
BOX_ARMS = dict(
    zip(
        "─│╭╮╰╯├┤┬┴┼",
        ["lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl", "lrd", "lru", "lrud"],
        strict=True,
    )
)
ARM_PATHS = {"l": "h-5", "r": "h5", "u": "v-10", "d": "v10"}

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


def colour(name: str, default: str) -> str:
    return default if name == "default" else NAMED_COLOURS.get(name, f"#{name}")


def shapes(screen: Screen, lines: int) -> Iterator[str]:
    for line in range(lines):
        for column in range(screen.columns):
            cell = screen.buffer[line][column]
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + line * CELL_HEIGHT
            ink = colour(cell.fg, INK)
            if cell.bg != "default":
                yield rectangle(x, y, CELL_HEIGHT, colour(cell.bg, PAPER))
            if cell.data in BLOCKS:
                top, height = BLOCKS[cell.data]
                yield rectangle(x, y + top * CELL_HEIGHT, height * CELL_HEIGHT, ink)
            elif cell.data in BOX_ARMS:
                path = "".join(f"M{x + 5} {y + 10}{ARM_PATHS[arm]}" for arm in BOX_ARMS[cell.data])
                yield f'<path d="{path}" stroke="{INK if cell.bold else "#5c6370"}"/>'
            elif cell.data.strip():
                bold = ' font-weight="bold"' if cell.bold else ""
                yield f'<text x="{x}" y="{y + 15}" fill="{ink}"{bold}>{escape(cell.data)}</text>'


def rectangle(x: float, y: float, height: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{CELL_WIDTH}" height="{height}" fill="{fill}"/>'


def picture(terminal: Terminal) -> str:
    lines = len(terminal.text.rstrip().split("\n"))
    width = terminal.screen.columns * CELL_WIDTH + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
            f'height="{lines * CELL_HEIGHT + 2 * MARGIN}" shape-rendering="crispEdges" '
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">',
            f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>',
            *shapes(terminal.screen, lines),
            "</svg>\n",
        ]
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDLE_SESSION"] = f"{folder}/session.json"
        with Terminal("daily", "--date", "2026-01-01", "--player", "Ada", columns=68) as game:
            game.wait_for("6 attempts left")
            game.type("crane\rcount\runfit\runc")
            game.wait_for("3 attempts left")
            (DOCS / "game.svg").write_text(picture(game), encoding="utf-8")

        script = Path(folder, "league.txt")
        script.write_text(LEAGUE, encoding="utf-8")
        with Terminal("run", str(script)) as league:
            league.wait_for_exit()
        with Terminal("scorecard", "all-time", columns=29) as scorecard:
            scorecard.wait_for_exit()
            (DOCS / "scorecard.svg").write_text(picture(scorecard), encoding="utf-8")


if __name__ == "__main__":
    main()
