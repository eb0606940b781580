"""Completion for bash, which inserts a word just as it is given. zsh and fish quote it."""

import os
import re
from typing import Any

from click.shell_completion import BashComplete, CompletionItem, add_completion_class


@add_completion_class
class QuotingBashComplete(BashComplete):
    def format_completion(self, item: "CompletionItem[Any]") -> str:
        # Click's script sends a word a line, and its `read` takes off one layer of backslashes.
        words = os.environ["COMP_WORDS"].split("\n")
        typed = "".join(words[int(os.environ["COMP_CWORD"]) :][:1])
        value = _quoted(item.value, typed[:1]).replace("\\", "\\\\")
        return f"{item.type},{value}"


def _quoted(text: str, opening: str) -> str:
    """To follow the quote, if any, that the word was begun with. bash closes it."""
    if opening == "'":
        return text.replace("'", r"'\''")
    return re.sub(r'["$`\\]' if opening == '"' else r"[^\w@%+=:,./-]", r"\\\g<0>", text)
