"""Everything that can go wrong and be explained to the user."""


class WordleError(Exception):
    """Each kind has a short `message` that never changes, and each instance a `detail`."""

    message: str

    def __init__(self, detail: str, about: object = None) -> None:
        """`about` is the name, word or number at fault, for a view that says what to do next."""
        super().__init__(detail, about)
        self.detail = detail
        self.about = about

    @property
    def code(self) -> str:
        return self.message.lower().replace(" ", "_")

    def __str__(self) -> str:
        return f"{self.message}: {self.detail}"


class Refusal(WordleError):
    """The rules say no. Whatever raises one has changed nothing."""


class BadInput(WordleError):
    """A file that the user brought can't be used."""

    message = "Bad input"


class BadSettings(WordleError):
    """The settings file can't be used, and has been left as it was."""

    message = "Bad settings"


class MalformedLine(WordleError):
    """One line of a script is not a command."""

    message = "Malformed line"


class MalformedScript(Exception):
    """A script had malformed lines, and each has been reported already."""


class SessionError(WordleError):
    """The session file can't be used, and has been left as it was."""


class BadSession(SessionError):
    message = "Bad session"


class SessionBusy(SessionError):
    message = "Session busy"
