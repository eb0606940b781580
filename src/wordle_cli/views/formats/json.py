"""The format for programs: one JSON object on a line."""

import json

from wordle_cli.views.formats.plain import PlainFormat
from wordle_cli.views.view import View


class JsonFormat(PlainFormat):
    """Shows the `json` part of each view. Notices on stderr stay plain text."""

    errors_are_results = True

    def result(self, view: View) -> str:
        return json.dumps(view.json()) + "\n"

    def stderr(self, view: View) -> str:
        return super().stderr(view) if view.stderr_beside_json else ""

    def reply(self, view: View, line: int) -> str:
        return json.dumps({"line": line, **view.json()}) + "\n"

    def echo(self, command: str) -> str:
        return ""
