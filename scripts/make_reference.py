"""Writes docs/commands.md from the commands' help. A test fails when the page is stale."""

import inspect
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from wordle_cli.cli.catalog import COMMANDS, SECTIONS
from wordle_cli.cli.command import SHARED_OPTIONS
from wordle_cli.cli.group import wordle

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"

INTRODUCTION = """\
# Commands

<!-- Made by scripts/make_reference.py. Edit the commands' help, and run it again. -->

This page has the same text as `wordle help COMMAND`. The [glossary](glossary.md) has its terms.

- `wordle` with no command is `wordle daily`, and `wordle --version` prints the version.
- `board`, `share`, `stats` and `analyze` are about your daily. Give them a PLAYER for the league,
  or `--practice` for your practice games.
- If a name starts with a dash, put `--` before it.
- [Scripting](scripting.md) has the exit statuses and the output formats.

## Options for every command

You can write these before or after the command. An option overrides its environment variable, and
the variable overrides a saved [setting](terminal.md#settings).
"""


def option_table(params: Iterable[click.Parameter]) -> Iterator[str]:
    options = [param for param in params if isinstance(param, click.Option)]
    if options:
        yield "| Option | Meaning |\n|---|---|"
        for option in options:
            value = option.metavar or r"\|".join(getattr(option.type, "choices", ()))
            forms = (f"`{name} {value}`" if value else f"`{name}`" for name in option.opts)
            yield f"| {', '.join(forms)} | {option.help} |"
        yield ""


def argument_form(argument: click.Argument) -> str:
    name = "|".join(getattr(argument.type, "choices", ())) or str(argument.name).upper()
    return argument.metavar or (name if argument.required else f"[{name}]")


def entry(command: click.Command) -> Iterator[str]:
    """Describe one command. In its help, each list starts with \\b, and the last has examples."""
    arguments = [argument_form(p) for p in command.params if isinstance(p, click.Argument)]
    description, *lists, examples = inspect.cleandoc(command.help or "").split("\b\n")
    yield f"### `{' '.join(['wordle', str(command.name), *arguments])}`\n"
    yield description.strip() + "\n"
    yield from (f"```text\n{text.strip()}\n```\n" for text in lists)
    yield from option_table(command.params)
    yield "```sh\n" + textwrap.dedent(examples.partition("\n")[2]) + "\n```\n"


def reference() -> str:
    parts = [INTRODUCTION, *option_table(SHARED_OPTIONS)]
    for title in SECTIONS:
        names = [entry.name for entry in COMMANDS if entry.section == title]
        parts.append(f"## {title}\n")
        parts += [part for name in names for part in entry(wordle.commands[name])]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
