"""The error for a file that an option would make clear."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from wordle_cli.errors import BadInput
from wordle_cli.shell import quote


class OptionAdvice(NamedTuple):
    """An option to suggest, which is a flag of the command and an argument of the library."""

    flag: str
    argument: str
    value: str | Sequence[tuple[str, str]]  # Pairs are written as KEY=VALUE, or as a mapping.
    is_repeated: bool = False  # Then the library takes its value in a list.

    def as_flags(self) -> str:
        values = [self.value] if isinstance(self.value, str) else map("=".join, self.value)
        return " ".join(f"{self.flag} {quote(value)}" for value in values)

    def as_argument(self) -> str:
        if isinstance(self.value, str):
            return f"{self.argument}={[self.value] if self.is_repeated else self.value!r}"
        return f"{self.argument}={dict(self.value)!r}"


Advice = str | OptionAdvice


class UnclearFile(BadInput):
    """A file that can be read only with more options. The `detail` advises them as flags."""

    cause: str
    with_arguments: str  # The detail, for a program that calls the library.

    def __str__(self) -> str:
        return self.with_arguments

    @classmethod
    def of(cls, cause: str, *advice: Advice) -> Self:
        """The parts are joined with spaces, unless one starts with a comma or a full stop."""
        flags = (it if isinstance(it, str) else it.as_flags() for it in advice)
        arguments = (it if isinstance(it, str) else it.as_argument() for it in advice)
        error = cls(_joined(cause, flags))
        error.cause, error.with_arguments = cause, _joined(cause, arguments)
        return error

    def __reduce__(self) -> tuple[Any, ...]:
        return *super().__reduce__(), vars(self)


def _joined(cause: str, parts: Iterable[str]) -> str:
    return cause + "".join(it if it.startswith((",", ".")) else f" {it}" for it in parts)
