"""Shell completion for bash, which needs us to quote each word. zsh and fish do that themselves."""

import os
import re
from typing import Any

from click.shell_completion import BashComplete, CompletionItem, add_completion_class


@add_completion_class
class QuotingBashComplete(BashComplete):
    """Replaces Click's bash completion, so that a name such as Mary Ann stays one argument."""

    def format_completion(self, item: "CompletionItem[Any]") -> str:
        # Click's bash script sends the typed words one to a line.
        words = os.environ["COMP_WORDS"].split("\n")
        typed = "".join(words[int(os.environ["COMP_CWORD"]) :][:1])
        # That script gets our reply with `read`, which removes one layer of backslashes.
        value = _escape(item.value, typed[:1]).replace("\\", "\\\\")
        return f"{item.type},{value}"


def _escape(text: str, first_typed: str) -> str:
    """Escape the text to suit the quote, if any, that the user began with. bash will close it."""
    if first_typed == "'":
        return text.replace("'", r"'\''")
    return re.sub(r'["$`\\]' if first_typed == '"' else r"[^\w@%+=:,./-]", r"\\\g<0>", text)
