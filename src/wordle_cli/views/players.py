"""Changes to who plays."""

from wordle_cli.domain.league.reports import Registered, Removed
from wordle_cli.domain.reports import Renamed
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.view import JsonObject, ViewOf


class RegisteredView(ViewOf[Registered]):
    def json(self) -> JsonObject:
        return {"registered": self.report.players, "returned": self.report.returned}

    def stderr(self) -> Blocks:
        return [Message(f"{name} is back, with their record.") for name in self.report.returned]

    def human(self) -> Blocks:
        yield Message(f"Registered {', '.join(self.report.players)}.", "good")
        yield from self.stderr()
        yield Tip("See the round and its players", "wordle status")


class RenamedView(ViewOf[Renamed]):
    def json(self) -> JsonObject:
        old, new, clashes = self.report
        return {"old": old, "new": new, **({} if clashes is None else {"both_played": clashes})}

    def stderr(self) -> Blocks:
        old, new, clashes = self.report
        if clashes is not None:
            rule = f" There a finished board beat an unfinished one, and otherwise {new}'s stands."
            both = f"{old} and {new} had both played {count(clashes, 'game')}."
            yield Message(both + rule if clashes else both)

    def human(self) -> Blocks:
        old, new, clashes = self.report
        kept = "the same scores" if clashes is None else "the boards of both"
        yield Message(f"{old} is now {new}, with {kept}.", "good")
        yield from self.stderr()


class RemovedView(ViewOf[Removed]):
    def json(self) -> JsonObject:
        players, on_record, erased = self.report
        return {"removed": players, "on_record": on_record, "boards_erased": erased}

    def human(self) -> Blocks:
        players, on_record, erased = self.report
        boards = f", and erased {count(erased, 'board')}" if erased else ""
        yield Message(f"Removed {', '.join(players)}{boards}.", "good")
        if on_record:
            yield Message(f"The results of {', '.join(on_record)} stay.")
            yield Tip("Undo it", "wordle register", on_record)
