"""The output formats: a class for each, and its line here."""

from importlib import import_module

from wordle_cli.views.formats.base import Format, Preferences

# Each is in the module of its name. Only the one in use is imported: rich alone would double a
# piped command's time.
FORMATS = {
    "plain": "PlainFormat",
    "rich": "RichFormat",
    "spoken": "SpokenFormat",
    "json": "JsonFormat",
    "csv": "CsvFormat",
    "markdown": "MarkdownFormat",
}
FOR_PEOPLE = ("rich", "spoken")  # Those that a setting may choose for a terminal.


def format_named(name: str, preferences: Preferences) -> Format:
    kind: type[Format] = getattr(import_module(f"{__name__}.{name}"), FORMATS[name])
    return kind(preferences)
