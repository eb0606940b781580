"""A terminal's screen as an SVG picture."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from pyte import Screen
from pyte.screens import Char

WIDTH, HEIGHT, MARGIN = 10, 20, 16  # Of a cell, and round the picture.


class Theme(NamedTuple):
    paper: str
    ink: str
    named: dict[str, str]

    def colour(self, name: str, default: str) -> str:
        return default if name == "default" else self.named.get(name, f"#{name}")


DARK = Theme(
    "#16181d",
    "#d8dee9",
    {"red": "#f07178", "green": "#7ec77e", "cyan": "#6cc7d9", "magenta": "#d291e4"},
)
LIGHT = Theme(
    "#fdfdfb",
    "#24292f",
    {"red": "#cf222e", "green": "#1a7f37", "cyan": "#1b7c83", "magenta": "#8250df"},
)

# These are drawn as shapes, since fonts leave gaps between them, or lack them.
BLOCKS = {"▀": (0, 4), "▂": (6, 2), "▄": (4, 4), "▆": (2, 6), "▇": (1, 7), "░": (0, 8)}  # Eighths.
BOX_ARMS = dict(
    zip(
        "─│╭╮╰╯├┤┬┴┼",
        ["lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl", "lrd", "lru", "lrud"],
        strict=True,
    )
)
ARM_PATHS = {"l": "h-5", "r": "h5", "u": "v-10", "d": "v10"}
SQUARES = {"🟩": "#5fae4c", "🟨": "#fdcb45", "⬛": "#3a3f47", "🟧": "#f4900c", "🟦": "#55acee"}


def picture(screen: Screen, theme: Theme) -> str:
    lines = len("\n".join(screen.display).rstrip().split("\n"))
    cells = (
        shapes(screen.buffer[line][column], column * WIDTH, line * HEIGHT, theme)
        for line in range(lines)
        for column in range(screen.columns)
    )
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" '
            f'width="{screen.columns * WIDTH + 2 * MARGIN}" '
            f'height="{lines * HEIGHT + 2 * MARGIN}" shape-rendering="crispEdges" '
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">',
            f'<rect width="100%" height="100%" rx="8" fill="{theme.paper}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            *(shape for cell in cells for shape in cell),
            "</g></svg>\n",
        ]
    )


def shapes(cell: Char, x: int, y: int, theme: Theme) -> Iterator[str]:
    ink, paper = theme.colour(cell.fg, theme.ink), theme.colour(cell.bg, theme.paper)
    if cell.reverse:
        ink, paper = paper, ink
    if paper != theme.paper:
        yield rectangle(x, y, WIDTH, HEIGHT, paper)
    if cell.blink or cell.data == "░":  # The screen keeps dim text as blinking.
        ink += "99" if cell.blink else "40"
    if cell.underscore:
        yield rectangle(x, y + HEIGHT - 2, WIDTH, 1, ink)
    if cell.data in BLOCKS:
        top, height = BLOCKS[cell.data]
        yield rectangle(x, y + top * HEIGHT / 8, WIDTH, height * HEIGHT / 8, ink)
    elif cell.data in SQUARES:
        yield rectangle(x + 1, y + 1, 2 * WIDTH - 2, HEIGHT - 2, SQUARES[cell.data])
    elif cell.data in BOX_ARMS:
        path = "".join(f"M{x + 5} {y + 10}{ARM_PATHS[arm]}" for arm in BOX_ARMS[cell.data])
        yield f'<path d="{path}" stroke="{ink}"/>'
    elif cell.data.strip():
        bold = ' font-weight="bold"' if cell.bold else ""
        yield f'<text x="{x}" y="{y + 15}" fill="{ink}"{bold}>{escape(cell.data)}</text>'


def rectangle(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>'
