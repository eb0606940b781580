"""Every way in which the game says no. A refusal gives its cause, and a view adds the way out."""

from wordle_cli.errors import Refusal

# Guesses


class BadGuess(Refusal):
    """The word won't do, but another might."""

    @property
    def in_brief(self) -> str:
        """The reason on one line."""
        return str(self)


class IncorrectWord(BadGuess):
    message = "Incorrect word"


class IgnoredHint(BadGuess):
    message = "Hard mode"
    code = "hard_mode"

    def __init__(self, detail: str, about: object) -> None:
        super().__init__(detail, about)
        self.message += f": {about}"

    @property
    def in_brief(self) -> str:
        return self.message


class PlayedOtherwise(IgnoredHint):
    """A finished game did not keep to the rule that was given for its review."""


class GameOver(Refusal):
    """The board takes no more guesses."""


class AlreadyWon(GameOver):
    message = "Already played this round."
    code = "already_played"


class OutOfChances(GameOver):
    message = "Out of chances"


class NoRound(GameOver):
    message = "No round in progress"
    code = "no_round"


class RoundNotOpen(NoRound):
    """The round that was asked for by number is not the open one."""


class AllCancelled(NoRound):
    """There have been rounds, but none of them counts."""


class NotFinished(Refusal):
    message = "Not finished"


class AnswerStillSecret(NotFinished):
    """The board is finished, but its round is not."""


class InvalidKey(Refusal):
    message = "Invalid key"


class KeyReused(Refusal):
    message = "Key reused"


# Players


class InvalidName(Refusal):
    message = "Invalid name"


class AlreadyRegistered(Refusal):
    message = "Already registered"


class NameTaken(AlreadyRegistered):
    """A rename would put two records under one name."""


class UnknownPlayer(Refusal):
    message = "Unknown player"


class NotRegistered(UnknownPlayer):
    """The league has no such player, or they have left it."""


class SamePlayer(Refusal):
    message = "Same player"


# Words


class InvalidWord(Refusal):
    message = "Invalid word"


class InvalidDifficulty(Refusal):
    message = "Invalid difficulty"


class EmptyDictionary(Refusal):
    message = "Empty dictionary"


class UnknownWord(Refusal):
    message = "Unknown word"


class NotAnAnswer(UnknownWord):
    """The word can't be the answer of a round."""


# Rounds


class UnknownRound(Refusal):
    message = "Unknown round"


class RoundStillOpen(Refusal):
    message = "Round still open"


class AlreadyOpen(Refusal):
    message = "Already open"


class NotCancelled(Refusal):
    message = "Not cancelled"


# The daily and practice


class NoSuchPuzzle(Refusal):
    message = "No such puzzle"


class AlreadyStarted(Refusal):
    message = "Already started"


class HardModeSettled(AlreadyStarted):
    """The game under way has another rule for hard mode, or none."""


class OtherGameUnderWay(AlreadyStarted):
    """A practice game has to end before the next begins."""


class NotStarted(Refusal):
    message = "Not started"


class InvalidCode(Refusal):
    message = "Invalid code"


# The solver


class NoWordFits(Refusal):
    message = "No word fits"
