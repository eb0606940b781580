"""Every reason to refuse a request. A refusal gives the cause, and a view adds what to do next."""

from wordle_cli.errors import Refusal

# Guesses


class BadGuess(Refusal):
    """This word is not accepted, but the player may try another."""

    @property
    def one_line(self) -> str:
        """The reason on one line."""
        return str(self)


class IncorrectWord(BadGuess):
    """The guess is not letters, has the wrong length or is not in the dictionary."""

    message = "Incorrect word"


class IgnoredHint(BadGuess):
    """In hard mode, the guess breaks the constraint that is given as `about`."""

    message = "Hard mode"
    code = "hard_mode"

    def __init__(self, detail: str, about: object) -> None:
        super().__init__(detail, about)
        self.message += f": {about}"

    @property
    def one_line(self) -> str:
        return self.message


class NotPlayedInHardMode(IgnoredHint):
    """A game that is being reviewed did not follow the hard mode that was given for it."""


class FollowsTimesRule(NotPlayedInHardMode):
    """The game breaks the strict rule, but not the Times' rule."""


class GameOver(Refusal):
    """The board takes no more guesses."""


class AlreadyWon(GameOver):
    """The player has already found the answer."""

    message = "Already played this round."
    code = "already_played"


class OutOfChances(GameOver):
    """The player has used all their attempts."""

    message = "Out of chances"


class NoRound(GameOver):
    """The league has no open round."""

    message = "No round in progress"
    code = "no_round"


class NoLeagueYet(NoRound):
    """No round has ever been started, so the player may have wanted the daily."""


class RoundNotOpen(NoRound):
    """The round that was asked for by number is not the open one."""


class AllCancelled(NoRound):
    """There have been rounds, but none of them counts."""


class NotFinished(Refusal):
    """A share or a review needs a finished game."""

    message = "Not finished"


class RoundNotPlayed(NotFinished):
    """The player has no board in this round. `about` is the last round that they played."""


class DailyNotPlayed(NotFinished):
    """The player has no game at this day's puzzle. `about` is the day of their last one."""


class NotRecorded(NotFinished):
    """The player has recorded no Times game for this day, or for an earlier one."""

    message = "Not recorded"


class NothingToReview(NotFinished):
    """The player has not finished any game of the kind that was asked for."""


class NothingInPeriod(NotFinished):
    """There are games to review, but none on the days that were asked for."""


class AnswerStillSecret(NotFinished):
    """The board is finished, but its answer may be that of the open round."""


class WouldSpoil(NotFinished):
    """The review is of someone else's game, and the user has yet to finish the same puzzle."""


class InvalidKey(Refusal):
    """The idempotency key is empty, too long or not text."""

    message = "Invalid key"


class KeyReused(Refusal):
    """The idempotency key was used before, with another word."""

    message = "Key reused"


# Players


class InvalidName(Refusal):
    """The text can't be a player's name."""

    message = "Invalid name"


class AlreadyRegistered(Refusal):
    """The league already has a player with this name."""

    message = "Already registered"


class NameTaken(AlreadyRegistered):
    """A rename would give two players the same name."""


class UnknownPlayer(Refusal):
    """No player has this name."""

    message = "Unknown player"


class NotRegistered(UnknownPlayer):
    """The league has no such player, or they have left it."""


class NameChangedOwner(Refusal):
    """The name that a game was started under now belongs to another player."""

    message = "Player changed"


class SamePlayer(Refusal):
    """A merge was asked for between a player and themselves."""

    message = "Same player"


class KeyInUse(Refusal):
    """The SSH key already lets someone in, as another player or in another way."""

    message = "Key in use"


class UnknownKey(Refusal):
    """No player has this SSH key. It was never invited, or it was revoked."""

    message = "Unknown key"


class NotOnWindows(Refusal):
    """A line for authorized_keys needs a POSIX shell."""

    message = "Not on Windows"


class BothImported(Refusal):
    """The players in a merge both have imported statistics, which may or may not be the same."""

    message = "Both imported"


# Words


class InvalidWord(Refusal):
    """The text can't be a word in a dictionary."""

    message = "Invalid word"


class InvalidDifficulty(Refusal):
    """The difficulty is not a whole number in the allowed range."""

    message = "Invalid difficulty"


class EmptyDictionary(Refusal):
    """There is no answer to draw."""

    message = "Empty dictionary"


class UnknownWord(Refusal):
    """The word is not in the dictionary."""

    message = "Unknown word"


class WrongLanguage(Refusal):
    """The words are in another language than the league, whose language can't change now."""

    message = "Wrong language"


class WordsInOtherLanguage(WrongLanguage):
    """The league's language can still change, but only if its words are replaced."""


class NotAnAnswer(UnknownWord):
    """The word can't be the answer of a round."""


# Rounds


class UnknownRound(Refusal):
    """No round has this number."""

    message = "Unknown round"


class UnknownSeason(Refusal):
    """No season has this number."""

    message = "Unknown season"


class RoundStillOpen(Refusal):
    """An earlier round is open, so this one can't count again yet."""

    message = "Round still open"


class AlreadyOpen(Refusal):
    """The round to reopen is open already."""

    message = "Already open"


class NotCancelled(Refusal):
    """There is no cancellation to undo."""

    message = "Not cancelled"


# Solo games


class NoSuchPuzzle(Refusal):
    """There is no puzzle for this date or number."""

    message = "No such puzzle"


class AlreadyStarted(Refusal):
    """The request does not fit the game that is in progress."""

    message = "Already started"


class HardModeAlreadyChosen(AlreadyStarted):
    """The game in progress was started in another mode."""


class OtherGameInProgress(AlreadyStarted):
    """A practice game has to end before the next begins."""


class NotStarted(Refusal):
    """There is no game to show or to continue."""

    message = "Not started"


class NoGuessYet(NotStarted):
    """A nudge was asked for before the first guess."""


class NoNudges(Refusal):
    """A nudge was asked for in a league round."""

    message = "No nudges"


class InvalidChallengeCode(Refusal):
    """The text is not a challenge code."""

    message = "Invalid code"


class AlreadyRecorded(Refusal):
    """The player has recorded another game for this puzzle of the Times."""

    message = "Already recorded"
    code = "already_played"


class GameNotOver(NotFinished):
    """The game to record has neither found its answer nor used all its attempts."""


# The solver


class NoWordFits(Refusal):
    """No known word gives all these hints."""

    message = "No word fits"


# Backups


class UnknownBackup(Refusal):
    """No backup has the id that was asked for."""

    message = "Unknown backup"


class WouldLoseGames(Refusal):
    """A restore or a clearing would take away guesses. `about` has the command's options."""

    message = "Would lose games"
