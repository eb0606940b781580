"""The error for a file that an option would make clear."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from wordle_cli.errors import BadInput
from wordle_cli.shell import quote


class OptionAdvice(NamedTuple):
    """An option to suggest, which is a flag of the command and an argument of the library."""

    flag: str
    argument: str
    value: str | Sequence[tuple[str, str]]  # Pairs are written as KEY=VALUE, or as a mapping.

    def as_flags(self) -> str:
        values = [self.value] if isinstance(self.value, str) else map("=".join, self.value)
        return " ".join(f"{self.flag} {quote(value)}" for value in values)

    def as_argument(self) -> str:
        if isinstance(self.value, str):
            return f"{self.argument}={self.value!r}"
        lists = {key: [it for its_key, it in self.value if its_key == key] for key, _ in self.value}
        mapping = {key: values if values[1:] else values[0] for key, values in lists.items()}
        return f"{self.argument}={mapping!r}"


class UnclearFile(BadInput):
    """A file that can be read only with more options. The `detail` advises them as flags."""

    cause: str
    with_arguments: str  # The detail, for a program that calls the library.

    def __str__(self) -> str:
        return self.with_arguments

    @classmethod
    def of(cls, cause: str, *advice: str | OptionAdvice) -> Self:
        """The parts are joined with spaces."""
        flags = (it if isinstance(it, str) else it.as_flags() for it in advice)
        arguments = (it if isinstance(it, str) else it.as_argument() for it in advice)
        error = cls(" ".join([cause, *flags]))
        error.cause, error.with_arguments = cause, " ".join([cause, *arguments])
        return error

    def __reduce__(self) -> tuple[Any, ...]:
        return *super().__reduce__(), vars(self)
