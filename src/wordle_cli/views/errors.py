"""Errors, each with its way out. The domain knows the cause, but not what there is to type."""

from wordle_cli.domain import refusals
from wordle_cli.errors import WordleError
from wordle_cli.views.blocks import Blocks, Message
from wordle_cli.views.text import printable
from wordle_cli.views.view import JsonObject, ViewOf

# A kind that is not here has its parent's. {} is what the error is about.
WAYS_OUT: dict[type, str] = {
    refusals.IgnoredHint: "Try a word that keeps to all of them.",
    refusals.PlayedOtherwise: "Give the game's own rule: --hard-rule strict or times, or none.",
    refusals.GameOver: "Come back for the next word.",
    refusals.NoRound: "The host starts one with `wordle start`.",
    refusals.RoundNotOpen: "See `wordle status` for what is next.",
    refusals.AllCancelled: "`wordle cancel-round {} --undo` brings the last one back.",
    refusals.AnswerStillSecret: "Try again after `wordle end`.",
    refusals.KeyReused: "Give each message an --id of its own.",
    refusals.InvalidName: "Choose another name.",
    refusals.NameTaken: "Choose another name, or make the two one player with --merge.",
    refusals.NotRegistered: "`wordle register` adds a player.",
    refusals.SamePlayer: "To change only its spelling, leave out --merge.",
    refusals.EmptyDictionary: "Add one with `wordle add-word`, "
    "or thousands with `wordle import-words --builtin`.",
    refusals.UnknownWord: "`wordle words` lists it all.",
    refusals.NotAnAnswer: "`wordle add-word {} 6` makes it an answer.",
    refusals.RoundStillOpen: "Close that one first, with `wordle end`.",
    refusals.AlreadyOpen: "To go back to the round before, `wordle cancel-round` comes first.",
    refusals.HardModeAlreadyChosen: "Finish this game without --hard or --hard-rule.",
    refusals.OtherGameInProgress: "Finish it with `wordle practice`, or end it with --give-up.",
    refusals.NotStarted: "Start one with `wordle practice`.",
    refusals.NoGuessYet: "Make a guess first.",
    refusals.WrongLanguage: "For a second league in another language, use --session FILE.",
    refusals.NoWordFits: "Check the hints, or give that game's own words with --answers.",
}


class ErrorView(ViewOf[WordleError]):
    def json(self) -> JsonObject:
        detail = printable(self.detail())  # Strict parsers refuse an argument's stray bytes.
        error = self.report
        return {"error": {"code": error.code, "message": error.message, "detail": detail}}

    def plain(self) -> Blocks:
        """As a script's reply."""
        return [Message(self.report.message, "bad")]

    def in_full(self) -> Blocks:
        return [*self.plain(), Message(self.detail())]

    def detail(self) -> str:
        error = self.report
        way_out = next((WAYS_OUT[kind] for kind in type(error).mro() if kind in WAYS_OUT), "")
        return f"{error.detail} {way_out.format(error.about)}".rstrip()
