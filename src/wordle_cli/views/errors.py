"""Errors, each with advice. The domain knows the cause, but not which command would help."""

from collections.abc import Callable

from wordle_cli.domain import refusals
from wordle_cli.domain.wording import printable
from wordle_cli.errors import WordleError
from wordle_cli.views.blocks import Blocks, Message
from wordle_cli.views.data import JsonObject
from wordle_cli.views.view import ViewOf

# What to do about each kind of error. A kind that is not listed has its parent's advice.
# {} stands for the name, word or number that the error is about.
_ADVICE: dict[type, str] = {
    refusals.IgnoredHint: "Try a word that follows all the hints.",
    refusals.NotPlayedInHardMode: "To treat it as an ordinary game, use --no-hard.",
    refusals.FollowsTimesRule: "The game follows the Times' rule, so try --hard-rule times.",
    refusals.GameOver: "Come back for the next word.",
    refusals.NoRound: "The host starts one with `wordle start`.",
    refusals.NoLeagueYet: "A host starts one with `wordle start`. "
    "To play alone, type `wordle daily`.",
    refusals.NameChangedOwner: "Nothing was played. Start again with your new name.",
    refusals.RoundNotOpen: "`wordle status` shows the current round.",
    refusals.AllCancelled: "`wordle cancel-round {} --undo` makes the last one count again.",
    refusals.RoundNotPlayed: "To choose that round, add --round {}.",
    refusals.DailyNotPlayed: "To choose that one, add --date {}.",
    refusals.NotRecorded: "`wordle record WORD...` saves one.",
    refusals.AlreadyRecorded: "To save this one in its place, add --replace.",
    refusals.GameNotOver: "Give all six guesses of a loss, and then its answer.",
    refusals.NothingToReview: "Play one with `wordle daily` or `wordle practice`, or save one with "
    "`wordle record`. --practice and --times choose the kind to review.",
    refusals.AnswerStillSecret: "Try again when the round has ended.",
    refusals.WouldSpoil: "If the game is your own, give your name with --player, "
    "or for a league set WORDLE_PLAYER.",
    refusals.KeyReused: "Give each message a different --id.",
    refusals.InvalidName: "Choose another name.",
    refusals.NameTaken: "Choose another name, or add --merge to join the two players.",
    refusals.NotRegistered: "`wordle register` adds a player.",
    refusals.SamePlayer: "To change only the spelling, leave out --merge.",
    refusals.UnknownKey: "Ask its host for an invitation.",
    refusals.BothImported: "Remove one import with "
    "`wordle import-stats{} --played 0 --player NAME`, and then merge.",
    refusals.EmptyDictionary: "Add one with `wordle add-word`, "
    "or a whole list with `wordle import-words FILE` or `wordle import-words --builtin`.",
    refusals.UnknownWord: "`wordle words` lists the words that were added by name.",
    refusals.NotAnAnswer: "`wordle add-word {} 6` makes it an answer.",
    refusals.UnknownSeason: "The host begins a season with `wordle new-season`.",
    refusals.RoundStillOpen: "Close the open round first, with `wordle end`.",
    refusals.AlreadyOpen: "To reopen the previous round, first use `wordle cancel-round`.",
    refusals.HardModeAlreadyChosen: "Finish this game without --hard or --hard-rule.",
    refusals.OtherGameInProgress: "Finish it with `wordle practice`, "
    "or end it with `wordle practice --give-up`.",
    refusals.NotStarted: "Start one with `wordle practice`.",
    refusals.NoGuessYet: "Make a guess first.",
    refusals.WrongLanguage: "For a second league in another language, use --session FILE.",
    refusals.WordsInOtherLanguage: "An import with --replace deletes them and changes the "
    "language. For a second league, use --session FILE.",
    refusals.UnknownBackup: "`wordle backups` shows the list.",
    refusals.WouldLoseGames: "To go ahead anyway, type `wordle backups {} --yes`.",
    refusals.NoWordFits: "Check the hints, or give that game's own words with --answers.",
}


class ErrorView(ViewOf[WordleError]):
    """An error: its fixed message, and a detail that gives the cause and what to do."""

    def __init__(self, error: WordleError, adapt: Callable[[str], str] = str) -> None:
        """`adapt` rewrites the commands in the advice, so that this user can paste them."""
        super().__init__(error)
        self._adapt = adapt

    def json(self) -> JsonObject:
        detail = printable(self.detail())  # Strict JSON parsers refuse an undecodable byte.
        error = self.report
        return {"error": {"code": error.code, "message": error.message, "detail": detail}}

    def plain(self) -> Blocks:
        """A script's reply is the message alone."""
        return [Message(self.report.message, "bad")]

    def in_full(self) -> Blocks:
        return [*self.plain(), Message(self.detail())]

    def __reduce__(self) -> tuple[type["ErrorView"], tuple[WordleError]]:
        """A script stores this to draw later. Its reply has no advice, so it needs no `adapt`."""
        return ErrorView, (self.report,)

    def detail(self) -> str:
        error = self.report
        advice = next((_ADVICE[kind] for kind in type(error).mro() if kind in _ADVICE), "")
        return self._adapt(f"{error.detail} {advice.format(error.about)}".rstrip())
