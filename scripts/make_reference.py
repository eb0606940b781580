"""Writes docs/commands.md from the commands themselves. A test fails when it is stale."""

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

`wordle` alone is `wordle daily`. `wordle --version` prints the version.

`board`, `share`, `stats` and `analyze` are about the league when they are given a PLAYER, about
practice with `--practice`, and about the daily otherwise.
Put `--` before a name that starts with a dash.
[Scripting](scripting.md) has the exit statuses and the output formats.

## Options for every command

These go before or after the subcommand. A flag beats its variable, which beats a
[setting](#wordle-config-key-value).
"""


def option_table(params: Iterable[click.Parameter]) -> Iterator[str]:
    options = [param for param in params if isinstance(param, click.Option)]
    if options:
        yield "| Option | Meaning |\n|---|---|"
        for option in options:
            value = option.metavar or r"\|".join(getattr(option.type, "choices", ()))
            yield f"| `{f'{option.opts[0]} {value}'.strip()}` | {option.help} |"
        yield ""


def argument_form(argument: click.Argument) -> str:
    name = "|".join(getattr(argument.type, "choices", ())) or str(argument.name).upper()
    return argument.metavar or (name if argument.required else f"[{name}]")


def entry(command: click.Command) -> Iterator[str]:
    arguments = [argument_form(p) for p in command.params if isinstance(p, click.Argument)]
    description, _, examples = inspect.cleandoc(command.help or "").partition("\b\n")
    yield f"### `{' '.join(['wordle', str(command.name), *arguments])}`\n"
    yield description.strip() + "\n"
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
