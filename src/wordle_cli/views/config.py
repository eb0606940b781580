"""The reply to `wordle config`."""

from collections.abc import Mapping

from wordle_cli.views.blocks import Blocks, Column, KeyValues, Message, Table, Tip
from wordle_cli.views.data import JsonObject
from wordle_cli.views.view import View

_UNSET = "unset"


class SettingsView(View):
    """The saved value of one setting, or of all of them."""

    def __init__(
        self, file: str, values: Mapping[str, str | None], choices: Mapping[str, str]
    ) -> None:
        """`values` has the keys to show. `choices` describes the values that each key allows."""
        self._file = file
        self._values = values
        self._choices = choices

    def json(self) -> JsonObject:
        return {"file": self._file, "settings": self._values}

    def plain(self) -> Blocks:
        yield KeyValues({key: value or _UNSET for key, value in self._values.items()})

    def human(self) -> Blocks:
        columns = (
            Column("key", "Key"),
            Column("value", "Value", blank=_UNSET),
            Column("may", "May be"),
        )
        yield Table(columns, [(key, it, self._choices[key]) for key, it in self._values.items()])
        yield Message(f"Saved in {self._file}", "quiet")
        if len(self._values) > 1:
            yield Tip("To change a setting", "wordle config KEY VALUE")
