"""A subcommand as a script's verb. Its options, and their checks, are the subcommand's own."""

from collections.abc import Iterator
from inspect import signature
from sys import intern

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.catalog import COMMANDS, load_command
from wordle_cli.cli.command import Command, ShellOption, command
from wordle_cli.domain.wording import count, quoted
from wordle_cli.readers.script import Flag, Malformed
from wordle_cli.views.help import VerbsView
from wordle_cli.views.view import View

Arguments = tuple[object, ...]


class Verb:
    """A subcommand as a script writes it. It has the subcommand's own options and checks."""

    def __init__(self, usage: str, command: Command, writes: bool) -> None:
        """`usage` is the verb's name and then its fields, as in `GUESS player word`."""
        self.name, *self._shown = usage.split()
        self.command = command
        self.writes = writes
        self._least = sum(not shown.startswith("[") for shown in self._shown)
        parameters = {str(parameter.name): parameter for parameter in command.params}
        # Fields fill the command's arguments in order. A field past those is an option's value.
        arguments = (it for it in command.params if isinstance(it, click.Argument))
        self._fields = [next(arguments, None) or parameters[it.strip("[]")] for it in self._shown]
        self._options = {
            option.opts[0]: option
            for option in command.params
            if isinstance(option, click.Option) and not isinstance(option, ShellOption)
        }
        self._defaults = {name: _default(parameter) for name, parameter in parameters.items()}
        self._order = list(signature(command.callback).parameters)[1:]
        self._context = click.Context(command)

        # Most lines are a GUESS with no option, whose fields need no more than passing on.
        fields = [parameter.name for parameter in self._fields]
        as_typed = all(it.type is click.STRING and it.nargs == 1 for it in self._fields)
        self._passes_fields_on = as_typed and self._order[: len(fields)] == fields
        self._passes_fields_on &= not command.bundles
        self._rest = [self._defaults.get(name) for name in self._order[len(fields) :]]

    @property
    def form(self) -> str:
        options = [it for it in self._options.values() if it not in self._fields]
        return " ".join((self.name, *self._shown, *(f"[{_usage(it)}]" for it in options)))

    def parse(self, app: App, words: list[str]) -> Arguments:
        """What its command's function takes after the App. Raises Malformed."""
        if (
            self._passes_fields_on
            and len(words) == len(self._fields)
            and Flag not in map(type, words)
        ):
            # Interned, since a long script repeats them and is held whole.
            return (*map(intern, words), *self._rest)
        values = self._defaults.copy()
        fields = list(self._take_options(iter(words), values))
        if not self._least <= len(fields) <= len(self._fields):
            unquoted = len(fields) > len(self._fields) and "player" in self._shown
            advice = " (a name with spaces goes in double quotes)" if unquoted else ""
            raise Malformed(f"{self.name} has {count(len(fields), 'field')} after it{advice}")
        for parameter, field in zip(self._fields, fields, strict=False):
            self._set(parameter, field, values)
        try:
            return tuple(map(self.command.arguments(app, values).__getitem__, self._order))
        except click.UsageError as error:
            raise Malformed(error.message.removesuffix(".")) from None

    def _take_options(self, words: Iterator[str], values: dict[str, object]) -> Iterator[str]:
        """Yields the words that are left."""
        for word in words:
            if not isinstance(word, Flag):
                yield word
                continue
            name, value = word.parts()
            option = self._options.get(name)
            if option is None or (option.is_flag and value is not None):
                raise Malformed(f"{self.name} has no flag {quoted(word)}")
            if option.is_flag:
                values[str(option.name)] = True
            elif value is None and (value := next(words, None)) is None:
                raise Malformed(f"{name} needs a value after it")
            else:
                self._set(option, str(value), values)

    def _set(self, parameter: click.Parameter, text: str, values: dict[str, object]) -> None:
        name = str(parameter.name)
        try:
            value = parameter.type.convert(text, parameter, self._context)
        except click.BadParameter:
            raise Malformed(f"{self.name} does not take {quoted(text)}") from None
        earlier = values[name]
        values[name] = (*earlier, value) if isinstance(earlier, tuple) else value


def _default(parameter: click.Parameter) -> object:
    if parameter.multiple or parameter.nargs == -1:
        return ()
    return parameter.to_info_dict()["default"]


def _usage(option: click.Option) -> str:
    value = option.metavar or "|".join(getattr(option.type, "choices", ()))
    return f"{option.opts[0]} {value}".rstrip()


@command()
def _help(app: App) -> View:
    return VerbsView([verb.form for verb in VERBS.values()])


def _verbs() -> Iterator[Verb]:
    for entry in COMMANDS:
        if entry.verb:
            yield Verb(entry.verb, load_command(entry), entry.writes)
    yield Verb("HELP", _help, writes=False)


VERBS: dict[str, Verb] = {verb.name: verb for verb in _verbs()}
