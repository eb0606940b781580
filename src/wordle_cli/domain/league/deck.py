"""Dealing answers so that none comes again until all have been used."""

from collections.abc import Collection, Iterable

from wordle_cli.domain.chance import pick


class Deck:
    """The answers used in this pass through the dictionary."""

    def __init__(self, used: Iterable[str] = ()) -> None:
        self.used = set(used)

    def deal(
        self, answers: Collection[str], chosen: str | None, previous: str | None, luck: str
    ) -> str:
        """The host's `chosen` word, or else one that `luck` picks."""
        if self.used.issuperset(answers):
            self.used.clear()
        if chosen is None:
            unused = [word for word in answers if word not in self.used]
            chosen = pick([word for word in unused if word != previous] or unused, luck)
        self.used.add(chosen)
        return chosen
