"""Drawing a terminal's screen as an SVG picture, or several screens as an animation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import accumulate, groupby
from typing import NamedTuple

from pyte import Screen
from pyte.screens import Char

WIDTH, HEIGHT = 10, 20  # The size of one character cell.
MARGIN = 16


class Theme(NamedTuple):
    """A terminal's colours: its background, its text, and the basic colours by pyte's names."""

    background: str
    text: str
    named: dict[str, str]


DARK = Theme("#16181d", "#d8dee9", {"red": "#f07178", "green": "#7ec77e", "cyan": "#6cc7d9"})
LIGHT = Theme("#fdfdfb", "#24292f", {"red": "#cf222e", "green": "#1a7f37", "cyan": "#1b7c83"})

# These characters are drawn as shapes, because fonts lack them or leave gaps between them.
# A block has its top edge and its height, in eighths of a cell.
BLOCKS = {"▀": (0, 4), "▂": (6, 2), "▄": (4, 4), "▆": (2, 6), "▇": (1, 7), "░": (0, 8)}
# A piece of a box has arms that go left, right, up or down from the middle of its cell.
BOX_ARMS = dict(
    zip(
        "─│╭╮╰╯├┤┬┴┼",
        ["lr", "ud", "rd", "ld", "ru", "lu", "udr", "udl", "lrd", "lru", "lrud"],
        strict=True,
    )
)
ARM_PATHS = {"l": "h-5", "r": "h5", "u": "v-10", "d": "v10"}
SQUARES = {"🟩": "#5fae4c", "🟨": "#fdcb45", "⬛": "#3a3f47", "🟧": "#f4900c", "🟦": "#55acee"}


class Frame(NamedTuple):
    """The shapes on one screen of an animation, and how long they are shown."""

    shapes: Sequence[str]
    seconds: float


def picture(screen: Screen, theme: Theme) -> str:
    """Return the screen as an SVG document, without the empty lines at its end."""
    lines = len("\n".join(screen.display).rstrip().split("\n"))
    return _document(screen.columns, lines, theme, shapes_on(screen, theme))


def animation(frames: Sequence[Frame], columns: int, lines: int, theme: Theme) -> str:
    """Return an SVG document that plays the frames in a loop.

    Each shape is written once, in a group with the others that come and go at the same times.
    A viewer that does not animate shows the last frame.
    """
    shown_in: dict[str, list[int]] = defaultdict(list)
    for number, frame in enumerate(frames):
        for shape in frame.shapes:
            shown_in[shape].append(number)
    groups: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for shape, numbers in shown_in.items():
        groups[tuple(numbers)].append(shape)

    *starts, total = accumulate((frame.seconds for frame in frames), initial=0.0)
    backgrounds, foregrounds = [], []
    for shown, shapes in groups.items():
        visibility = ["visible" if number in shown else "hidden" for number in range(len(frames))]
        changes = [n for n, value in enumerate(visibility) if n == 0 or value != visibility[n - 1]]
        start = (
            f'<g visibility="{visibility[-1]}"><animate attributeName="visibility" '
            f'values="{";".join(visibility[n] for n in changes)}" '
            f'keyTimes="{";".join(f"{starts[n] / total:.4f}" for n in changes)}" '
            f'dur="{total:.1f}s" calcMode="discrete" repeatCount="indefinite"/>'
        )
        # Every rectangle goes before all text, so that no tile can cover its own letter.
        if rectangles := [shape for shape in shapes if shape.startswith("<rect")]:
            backgrounds.append(f"{start}{''.join(rectangles)}</g>")
        if others := [shape for shape in shapes if not shape.startswith("<rect")]:
            foregrounds.append(f"{start}{''.join(others)}</g>")
    return _document(columns, lines, theme, backgrounds + foregrounds)


def shapes_on(screen: Screen, theme: Theme) -> list[str]:
    """Return the SVG elements that draw the screen."""
    shapes: list[str] = []
    for line in range(screen.lines):
        x = 0
        cells = (screen.buffer[line][column] for column in range(screen.columns))
        for _, alike in groupby(cells, _look):
            run = list(alike)
            shapes += _shapes(run, x, line * HEIGHT, theme)
            x += len(run) * WIDTH
    return shapes


def _look(cell: Char) -> Char:
    """Return a value that is equal for neighbouring cells that can be drawn as one shape."""
    if cell.data in BOX_ARMS:
        return cell._replace(data="─")
    return cell if cell.data in BLOCKS or cell.data in SQUARES else cell._replace(data="")


def _shapes(run: Sequence[Char], x: int, y: int, theme: Theme) -> Iterator[str]:
    """Yield the shapes for a run of cells that look alike."""
    first, width = run[0], len(run) * WIDTH
    ink, paper = _colour(first.fg, theme.text, theme), _colour(first.bg, theme.background, theme)
    if first.reverse:
        ink, paper = paper, ink
    if paper != theme.background:
        yield _rectangle(x, y, width, HEIGHT, paper)
    if first.blink or first.data == "░":  # The emulated screen stores dim text as blinking.
        ink += "99" if first.blink else "40"
    if first.underscore:
        yield _rectangle(x, y + HEIGHT - 2, width, 1, ink)
    if first.data in BLOCKS:
        top, height = BLOCKS[first.data]
        yield _rectangle(x, y + top * HEIGHT / 8, width, height * HEIGHT / 8, ink)
    elif first.data in SQUARES:
        yield _rectangle(x + 1, y + 1, 2 * WIDTH - 2, HEIGHT - 2, SQUARES[first.data])
    elif first.data in BOX_ARMS:
        arms = (
            f"M{x + n * WIDTH + 5} {y + 10}{ARM_PATHS[arm]}"
            for n, cell in enumerate(run)
            for arm in BOX_ARMS[cell.data]
        )
        yield f'<path d="{"".join(arms)}" stroke="{ink}"/>'
    else:
        bold = ' font-weight="bold"' if first.bold else ""
        # Each word is stretched to its cells, because the reader's font may have another width.
        for word in re.finditer(r"\S+", "".join(cell.data or " " for cell in run)):
            place = f'x="{x + word.start() * WIDTH}" y="{y + 15}"'
            length = f' textLength="{len(word[0]) * WIDTH}"' if len(word[0]) > 1 else ""
            yield f'<text {place} fill="{ink}"{bold}{length}>{escape(word[0])}</text>'


def _colour(name: str, default: str, theme: Theme) -> str:
    return default if name == "default" else theme.named.get(name, f"#{name}")


def _rectangle(x: float, y: float, width: float, height: float, fill: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}"/>'


def _document(columns: int, lines: int, theme: Theme, shapes: Iterable[str]) -> str:
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" '
            f'width="{columns * WIDTH + 2 * MARGIN}" '
            f'height="{lines * HEIGHT + 2 * MARGIN}" shape-rendering="crispEdges" '
            'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">',
            f'<rect width="100%" height="100%" rx="8" fill="{theme.background}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            *shapes,
            "</g></svg>\n",
        ]
    )
