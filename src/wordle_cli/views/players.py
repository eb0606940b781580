"""The replies to adding, renaming and removing players."""

from wordle_cli.domain.league.reports import PlayersRegistered, PlayersRemoved
from wordle_cli.domain.reports import PlayerRenamed
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.data import JsonObject
from wordle_cli.views.view import ViewOf


class RegisteredView(ViewOf[PlayersRegistered]):
    """The players who have joined the league."""

    def json(self) -> JsonObject:
        return {"registered": self.report.registered, "returned": self.report.returned}

    def stderr(self) -> Blocks:
        return [Message(f"{name} is back, with their record.") for name in self.report.returned]

    def human(self) -> Blocks:
        yield Message(f"Registered {', '.join(self.report.registered)}.", "good")
        yield from self.stderr()
        yield Tip("See the round and its players", "wordle status")


class RenamedView(ViewOf[PlayerRenamed]):
    """A player's new name, after a rename or a merge."""

    def json(self) -> JsonObject:
        report = self.report
        merge = {} if report.both_played is None else {"both_played": report.both_played}
        return {"old": report.old, "new": report.new, **merge}

    def stderr(self) -> Blocks:
        report = self.report
        if report.both_played is not None:
            games = count(report.both_played, "game")
            both = f"{report.old} and {report.new} had both played {games}."
            rule = f" In each, {report.new}'s board was kept, unless only the other was finished."
            yield Message(both + rule if report.both_played else both)

    def human(self) -> Blocks:
        report = self.report
        kept = "the same scores" if report.both_played is None else "the boards of both"
        yield Message(f"{report.old} is now {report.new}, with {kept}.", "good")
        yield from self.stderr()


class RemovedView(ViewOf[PlayersRemoved]):
    """The players who have been taken out of the league."""

    def json(self) -> JsonObject:
        report = self.report
        return {
            "removed": report.removed,
            "on_record": report.on_record,
            "boards_erased": report.boards_erased,
        }

    def human(self) -> Blocks:
        report = self.report
        boards = (
            f", and erased {count(report.boards_erased, 'board')}" if report.boards_erased else ""
        )
        yield Message(f"Removed {', '.join(report.removed)}{boards}.", "good")
        if report.on_record:
            yield Message(f"The results of {', '.join(report.on_record)} are kept.")
            yield Tip("To bring them back", "wordle register", report.on_record)
