"""The output formats. Each is a class in a module of its own, and is listed in FORMATS."""

from importlib import import_module

from wordle_cli.views.formats.base import Format, Preferences

# A format's name is also the name of its module. Only the format in use is imported, because
# importing rich would double the time of a piped command.
FORMATS = {
    "plain": "PlainFormat",
    "rich": "RichFormat",
    "spoken": "SpokenFormat",
    "json": "JsonFormat",
    "csv": "CsvFormat",
    "markdown": "MarkdownFormat",
    "chat": "ChatFormat",
}
FOR_PEOPLE = ("rich", "spoken")  # The formats that can be saved as the default for a terminal.


def format_named(name: str, preferences: Preferences) -> Format:
    kind: type[Format] = getattr(import_module(f"{__name__}.{name}"), FORMATS[name])
    return kind(preferences)
