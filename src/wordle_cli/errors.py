"""Everything that can go wrong and be explained to the user."""


class WordleError(Exception):
    """A short, stable `message`, a `detail` with the cause and the way out, and a `code`."""

    def __init__(self, message: str, detail: str, code: str | None = None) -> None:
        self.message = message
        self.detail = detail
        self.code = code or message.lower().replace(" ", "_")

    def __str__(self) -> str:
        return f"{self.message}: {self.detail}"


class Refusal(WordleError):
    """The rules say no. Whatever raises one has changed nothing."""


class BadInput(WordleError):
    """A script or a word list can't be used."""

    def __init__(self, detail: str) -> None:
        super().__init__("Bad input", detail)


class MalformedLine(WordleError):
    """One line of a script is not a command."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__("Malformed line", f"Line {line}: {cause}")


class MalformedScript(Exception):
    """A script had malformed lines, and each has been reported already."""


class SessionError(WordleError):
    """The session file can't be used, and has been left as it was."""


class BadSession(SessionError):
    def __init__(self, detail: str) -> None:
        super().__init__("Bad session", detail)


class SessionBusy(SessionError):
    def __init__(self, detail: str) -> None:
        super().__init__("Session busy", detail)
