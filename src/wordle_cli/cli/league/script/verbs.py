"""The verbs of the script language. Each is made from a subcommand, and shares its options."""

from collections.abc import Iterator
from inspect import signature
from sys import intern

import click

from wordle_cli.cli.app import App
from wordle_cli.cli.catalog import COMMANDS, load_command
from wordle_cli.cli.command import Command, NonScriptOption, command, default_of
from wordle_cli.domain.wording import count, quoted
from wordle_cli.errors import Refusal
from wordle_cli.readers.script import Flag, Malformed
from wordle_cli.views.errors import ErrorView
from wordle_cli.views.help import VerbsView
from wordle_cli.views.view import View

Arguments = tuple[object, ...]  # What a command's function takes after the App.


class Verb:
    """A subcommand as it is written in a script.

    Click's own parser is too slow for a long script. So a verb reads the subcommand's parameters
    once, and then parses each line itself, with the same types and checks.
    """

    def __init__(self, usage: str, command: Command, *, writes: bool) -> None:
        """`usage` is the verb's name and then its fields, as in `GUESS player word`."""
        self.name, *self._field_names = usage.split()
        self.command = command
        self.writes = writes
        self._min_fields = sum(not name.startswith("[") for name in self._field_names)
        parameters = {str(parameter.name): parameter for parameter in command.params}
        # Fields fill the command's arguments in order. A field after those sets an option.
        arguments = (it for it in command.params if isinstance(it, click.Argument))
        self._fields = [
            next(arguments, None) or parameters[name.strip("[]")] for name in self._field_names
        ]
        self._options = {
            option.opts[0]: option
            for option in command.params
            if isinstance(option, click.Option) and not isinstance(option, NonScriptOption)
        }
        self._defaults = {name: default_of(parameter) for name, parameter in parameters.items()}
        self._argument_names = list(signature(command.callback).parameters)[1:]
        self._context = click.Context(command)
        self._shortcut_defaults = self._defaults_after_fields()

    @property
    def form(self) -> str:
        """The verb with its fields and options, as HELP shows it."""
        options = [it for it in self._options.values() if it not in self._fields]
        return " ".join((self.name, *self._field_names, *(f"[{_usage(it)}]" for it in options)))

    def parse(self, app: App, words: list[str]) -> Arguments:
        """Turn the words after the verb into the command's arguments, or raise Malformed."""
        if (
            self._shortcut_defaults is not None
            and len(words) == len(self._fields)
            and Flag not in map(type, words)
        ):
            # A long script repeats its names and words, so interning them saves much memory.
            return (*map(intern, words), *self._shortcut_defaults)
        values = self._defaults.copy()
        fields = list(self._take_options(iter(words), values))
        if not self._min_fields <= len(fields) <= len(self._fields):
            unquoted = len(fields) > len(self._fields) and "player" in self._field_names
            advice = " (a name with spaces goes in double quotes)" if unquoted else ""
            raise Malformed(f"{self.name} has {count(len(fields), 'field')} after it{advice}")
        for parameter, field in zip(self._fields, fields, strict=False):
            self._set(parameter, field, values)
        try:
            arguments = self.command.arguments(app, values)
        except click.UsageError as error:
            raise Malformed(error.message.removesuffix(".")) from None
        return tuple(map(arguments.__getitem__, self._argument_names))

    def run(self, app: App, arguments: Arguments) -> View:
        """Call the subcommand. A refusal does not stop a script, so it is returned as the reply."""
        try:
            view = self.command.callback(app, *arguments)
        except Refusal as refusal:
            return ErrorView(refusal, app.settings.advice)
        assert view is not None, "only a command that returns its view can be a verb"
        return view

    def _defaults_after_fields(self) -> Arguments | None:
        """Prepare the shortcut for the usual line, such as a GUESS with no options.

        If the fields are the function's first arguments and need no conversion, return the
        defaults of its other arguments. Otherwise return None.
        """
        names = [parameter.name for parameter in self._fields]
        are_text = all(it.type is click.STRING and it.nargs == 1 for it in self._fields)
        if not are_text or self._argument_names[: len(names)] != names or self.command.bundles:
            return None
        return tuple(self._defaults[name] for name in self._argument_names[len(names) :])

    def _take_options(self, words: Iterator[str], values: dict[str, object]) -> Iterator[str]:
        """Put the options into `values`, and yield the words that are left."""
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
        """Convert the text and store it. A parameter that can be repeated collects a tuple."""
        name = str(parameter.name)
        try:
            value = parameter.type.convert(text, parameter, self._context)
        except click.BadParameter:
            raise Malformed(f"{self.name} does not take {quoted(text)}") from None
        earlier = values[name]
        values[name] = (*earlier, value) if isinstance(earlier, tuple) else value


def _usage(option: click.Option) -> str:
    """Return an option as HELP shows it, such as `--round N` or `--by player|round|board`."""
    value = option.metavar or "|".join(getattr(option.type, "choices", ()))
    return f"{option.opts[0]} {value}".rstrip()


@command()
def _help(app: App) -> View:
    """List the verbs. This is the only verb that is not also a subcommand."""
    return VerbsView([verb.form for verb in VERBS.values()])


def _verbs() -> Iterator[Verb]:
    for entry in COMMANDS:
        if entry.verb:
            yield Verb(entry.verb, load_command(entry), writes=entry.writes)
    yield Verb("HELP", _help, writes=False)


VERBS: dict[str, Verb] = {verb.name: verb for verb in _verbs()}
