"""Reads the summaries that Discord's own Wordle app posts.

Each day it lists yesterday's results, in lines such as "👑 3/6: @Ada @Bo". People who play in that
app post no shares.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wordle_cli.domain.series import Series
from wordle_cli.readers.chats.chat_app import ChatMessage, ClaimedResult, Doubt, FoundShare
from wordle_cli.readers.chats.shares import OUTCOMES
from wordle_cli.readers.dates import day_of

RESULT_LINE = re.compile(
    r"^(?::crown:|[^\w\n>]){0,9}(?P<attempts>[1-6X])/6\W{0,3}:[\s*]{0,3}(?P<mentions><?@.*)",
    re.MULTILINE,
)
_MENTION = re.compile(r"<@!?(?P<id>\d+)>|(?<!\S)@(?P<name>.{1,100}?)(?=,? {1,9}<?@\S|\s*+$)")
_MARKDOWN_ESCAPE = re.compile(r"\\([\W_])")
_WORDLE_APP = re.compile(r"wordle ?(?:#\d+|app|bot)?", re.IGNORECASE)
_STREAK = re.compile(r"\d{1,3}(?:[,.]?\d{3})?")
_MOST_DRIFT = 2  # Days. After a greater jump, a higher number belongs to a new streak.


def author_named(name: str) -> str | None:
    """Return the name, or None if it is the one that every deleted account gets."""
    return None if name.partition("#")[0] == "Deleted User" else name or None


class _Summary(NamedTuple):
    message: ChatMessage
    mentioned: Mapping[str, str]  # The name for each id that the export says it mentions.
    puzzle: int  # That of the day before the post.
    streak: int | None


class Summaries:
    """Collects the summaries of one export. They are read last, when every account is known."""

    def __init__(self) -> None:
        self._summaries: list[_Summary] = []
        self._skipped: list[FoundShare] = []
        self._names: dict[str, str] = {}
        self._accounts: dict[str, set[str]] = defaultdict(set)  # Of each name.

    def add(self, message: ChatMessage, mentioned: Mapping[str, str]) -> None:
        """Take note of any message."""
        for account, name in ((message.account, message.author), *mentioned.items()):
            if account and name:
                self._names[account] = name
                self._accounts[name].add(account)
        if "@" not in message.text or not (results := RESULT_LINE.search(message.text)):
            return
        has_apps_name = _WORDLE_APP.fullmatch(message.author or "")
        if message.doubt is Doubt.FORWARDED or not (
            has_apps_name or "yesterday" in message.text.lower()
        ):
            return
        if not (posted := day_of(message.sent)):
            cause = (
                "It is a summary from Discord's Wordle app, and its date is not certain. "
                "Export the channel as JSON with DiscordChatExporter."
            )
            self._skipped.append(_skipped(message, cause))
        elif not has_apps_name and message.doubt is not Doubt.BY_A_BOT:
            cause = "It is a summary, but Discord's Wordle app did not post it."
            self._skipped.append(_skipped(message, cause))
        else:
            number = _STREAK.search(message.text, 0, results.start())
            streak = int(re.sub("[,.]", "", number[0])) if number else None
            puzzle = Series.TIMES.puzzle_on(posted) - 1
            self._summaries.append(_Summary(message, mentioned, puzzle, streak))

    def shares(self) -> Iterator[FoundShare]:
        yield from self._skipped
        for run in self._runs():
            # The time of posting drifts, even past midnight. The streak rises by one each day.
            [(gap, _)] = Counter(it.puzzle - (it.streak or 0) for it in run).most_common(1)
            for summary in run:
                yield from self._results(summary, gap + (summary.streak or 0))

    def _runs(self) -> list[list[_Summary]]:
        runs: list[list[_Summary]] = []
        for summary in sorted(self._summaries, key=lambda it: it.puzzle):
            if runs and _continues(runs[-1][-1], summary):
                runs[-1].append(summary)
            else:
                runs.append([summary])
        return runs

    def _results(self, summary: _Summary, puzzle: int) -> Iterator[FoundShare]:
        message = summary.message
        results: dict[tuple[str, str], list[str]] = defaultdict(list)
        for result in RESULT_LINE.finditer(message.text):
            for person in self._mentions(result["mentions"]):
                results[person].append(result["attempts"])
        for (account, name), attempts in results.items():
            named = [it for it, its_name in summary.mentioned.items() if its_name == name]
            accounts = [account] if account else named or sorted(self._accounts.get(name, [""]))
            if not author_named(name):
                yield _skipped(message, "It mentions someone whose name is not in the export.")
            elif len(accounts) != len(attempts) or len(set(attempts)) > 1:
                yield _skipped(message, "It mentions a name that several people have.")
            else:
                claim = ClaimedResult(puzzle, OUTCOMES[attempts[0]], is_mention=True)
                for it in accounts:
                    yield FoundShare(message.line, name, Series.TIMES, claim, it, message.sent)

    def _mentions(self, text: str) -> Iterator[tuple[str, str]]:
        """Yield the id and the name in each mention. Either may be unknown, and so empty."""
        for account, name in self._names.items():
            if " @" in name:  # This name would otherwise be read as two mentions.
                text = text.replace(f"@{name}", f"<@{account}>")
        for mention in _MENTION.finditer(text):
            name = self._names.get(mention["id"], "") if mention["id"] else mention["name"].strip()
            if name not in self._accounts:
                # DiscordChatExporter writes @Unknown for an id that it can't look up.
                name = "" if name == "Unknown" else _MARKDOWN_ESCAPE.sub(r"\1", name)
            yield mention["id"] or "", name


def _continues(before: _Summary, after: _Summary) -> bool:
    if before.streak is None or after.streak is None or after.streak < before.streak:
        return False
    drift = (after.puzzle - before.puzzle) - (after.streak - before.streak)
    return abs(drift) <= (_MOST_DRIFT if after.streak > before.streak else 1)


def _skipped(message: ChatMessage, cause: str) -> FoundShare:
    return FoundShare(message.line, message.author, Series.TIMES, cause)
