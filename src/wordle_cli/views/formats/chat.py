"""The format for pasting into a group chat, which can't draw tables: a short line for each row."""

import re
from collections.abc import Mapping

from wordle_cli.domain.wording import ordinal, printable
from wordle_cli.views.blocks import Audience, Block, Message, Table, Tip, flattened
from wordle_cli.views.formats.plain import PlainFormat, table_lines
from wordle_cli.views.view import View

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

# How the value of each column is written. A line starts with these,
_SUBJECT = {
    "round": "Round {}",
    "puzzle": "#{}",
    "date": "{}",
    "challenge": "{}",
    "word": "{}",
    "answer": "{}",
    "spelling": "= {}",
    "player": "{}",
    "score": "{}",
    "leading_average": "avg {}",
}
# then has these in brackets,
_DETAILS = {
    "average": "avg {}",
    "points": "score {}",
    "played": "{} played",
    "won": "{} won",
    "status": "{}",
    "attempts_used": "{} used",
    "winners": "won by {}",
    "difficulty": "difficulty {}",
    "state": "{}",
}
# and ends with these, unless they are zero.
_REMARKS = {"streak": "streak {}", "missed": "{} missed"}


_MENTION = re.compile("[@＠]|<(?=!)")  # As in @everyone, and Slack's <!channel>.
_LIST_ITEM = re.compile(r"^(?=\s*(\d+[.)]|[-*+])\s)")  # Discord would renumber or restyle it.
_NO_WIDTH = "\N{ZERO WIDTH SPACE}"


class PostedFormat(PlainFormat):
    """A format whose text is posted to a group. No name or meaning in it can notify anyone."""

    def _lines(self, block: Block) -> list[str]:
        if not isinstance(block, Tip):
            return list(map(self._harmless, super()._lines(block)))
        # A name still works with an invisible mark in it, but the session's path would not.
        purpose, *names = map(self._harmless, (block.purpose, *block.arguments))
        return super()._lines(block._replace(purpose=purpose, arguments=names))

    def _harmless(self, line: str) -> str:
        return _MENTION.sub(rf"\g<0>{_NO_WIDTH}", line)


class ChatFormat(PostedFormat):
    """Writes a view's post, or else a title and its main table. Other replies are as in plain."""

    def result(self, view: View) -> str:
        if (post := view.post()) is not None:
            return self.render(post)
        if (main_table := view.table()) is None:
            return super().result(view)
        blocks = list(flattened(view.human()))
        titles = [it.text for it in blocks if isinstance(it, Message) and it.tone == "title"]
        table = next((it for it in blocks if isinstance(it, Table)), main_table)
        return self.render([Message(": ".join(["Wordle", *titles[:1]])), table])

    def _lines(self, block: Block) -> list[str]:
        if not isinstance(block, Table):
            return super()._lines(block)
        can_show_medals = bool(_MEDALS[1].encode(self._preferences.encoding, "ignore"))
        medals = _MEDALS if can_show_medals else {}
        lines = [_line(row, block.ranked_by, medals) for row in block.records(Audience.PEOPLE)]
        if not all(lines):  # This table is not about games, so it has no short wording.
            lines = table_lines(block.shown_to(Audience.PEOPLE))
        return [self._harmless(printable(line)) for line in lines or ["Nothing to show yet."]]

    def _harmless(self, line: str) -> str:
        return _LIST_ITEM.sub(_NO_WIDTH, super()._harmless(line))


def _line(row: dict[str, object], ranked_by: str, medals: Mapping[int, str]) -> str:
    """Write one row, as in: 🥇 Kate 48.2 (avg 3.9, 28 played), streak 4, 2 missed."""
    if "rank" in row:
        row.pop("won", None)  # The score sums up a player's wins.
    if ranked_by == "average":  # The figure that the ranks follow comes first.
        row["leading_average"], row["points"] = row.pop("average"), row.pop("score")
    rank = row.get("rank")
    place = [medals.get(rank) or ordinal(rank)] if isinstance(rank, int) else []
    subject = " ".join([*place, *_phrases(_SUBJECT, row)])
    details = ", ".join(_phrases(_DETAILS, row))
    remarks = _phrases(_REMARKS, {key: value for key, value in row.items() if value})
    return ", ".join([f"{subject} ({details})" if details else subject, *remarks])


def _phrases(wordings: Mapping[str, str], row: Mapping[str, object]) -> list[str]:
    return [text.format(row[key]) for key, text in wordings.items() if row.get(key) is not None]
