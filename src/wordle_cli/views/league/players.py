"""The replies to adding, renaming and removing players."""

from wordle_cli.domain.league.reports import Invitation, PlayersRegistered, PlayersRemoved
from wordle_cli.domain.reports import PlayerRenamed
from wordle_cli.domain.wording import count
from wordle_cli.views.blocks import Blocks, Message, Tip
from wordle_cli.views.view import ViewOf


class RegisteredView(ViewOf[PlayersRegistered]):
    """The players who have joined the league."""

    def stderr(self) -> Blocks:
        for name in self.report.returned:
            yield Message(f"{name} is back, with their record.")
        for name in self.report.to_invite:
            yield Message(f"To play over SSH, {name} needs to be invited again.", "warning")

    def human(self) -> Blocks:
        yield Message(f"Registered {', '.join(self.report.registered)}.", "good")
        yield from self.stderr()
        yield Tip("See the round and its players", "wordle status")


class RenamedView(ViewOf[PlayerRenamed]):
    """A player's new name, after a rename or a merge."""

    def stderr(self) -> Blocks:
        report = self.report
        if report.both_played is not None:
            games = count(report.both_played, "game")
            both = f"{report.old} and {report.new} had both played {games}."
            rule = f" A finished board was kept before an unfinished one, or else {report.new}'s."
            yield Message(both + rule if report.both_played else both)

    def human(self) -> Blocks:
        report = self.report
        kept = "the same scores" if report.both_played is None else "the boards of both"
        yield Message(f"{report.old} is now {report.new}, with {kept}.", "good")
        yield from self.stderr()


class RemovedView(ViewOf[PlayersRemoved]):
    """The players who have been taken out of the league."""

    def stderr(self) -> Blocks:
        if names := self.report.with_own_games:
            yield Message(f"The solo games of {', '.join(names)} are still here.")
            yield Tip("To delete those too", "wordle remove-player --daily --erase", names)

    def human(self) -> Blocks:
        report = self.report
        counts = {"board": report.boards_erased, "game": report.games_erased}
        erased = "".join(f", and erased {count(n, noun)}" for noun, n in counts.items() if n)
        yield Message(f"Removed {', '.join(report.removed)}{erased}.", "good")
        if report.on_record:
            yield Message(f"The results of {', '.join(report.on_record)} are kept.")
            yield Tip("To bring them back", "wordle register", report.on_record)
        yield from self.stderr()


class InvitationView(ViewOf[Invitation]):
    """The lines that let a player in over SSH, or the news that their keys are forgotten."""

    is_for_a_file = True
    not_in_json = ("needs_line_break",)

    def plain(self) -> Blocks:
        return map(Message, [""] * self.report.needs_line_break + list(self.report.lines))

    def stderr(self) -> Blocks:
        player, lines, others = self.report.player, self.report.lines, self.report.other_keys
        if not lines:
            left = f"still has {count(others, 'key')}" if others else "can't play over SSH now"
            yield Message(f"Revoked {count(self.report.revoked, 'key')}. {player} {left}.")
            return
        these = "this line" if len(lines) == 1 else "these lines"
        yield Message(f"{player} can play over SSH once ~/.ssh/authorized_keys has {these}.")
        if others:
            yield Message(f"{player} also has {count(others, 'other key')}.", "warning")
            yield Tip("To revoke those in a FILE", "wordle invite --revoke", [player, "FILE"])
            yield Tip(
                "To revoke them all, before you invite again", "wordle invite --revoke", [player]
            )
