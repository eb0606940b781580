"""Who is in the league, and who has been."""

from collections.abc import Iterable, Mapping
from itertools import count

from wordle_cli.domain import refusals
from wordle_cli.domain.names import name_key, parse_name
from wordle_cli.domain.wording import did_you_mean, quoted

PlayerId = int  # Stands for a player through any rename.


class Roster:
    def __init__(self, names: Mapping[PlayerId, str], left: Iterable[PlayerId] = ()) -> None:
        self.names = dict(names)
        self.left = set(left)  # They have a record, and may not guess.
        self._seats = {name_key(name): seat for seat, name in names.items()}
        self._first_vacancy = 0  # Spares a long script a search from the start for each name.

    @property
    def members(self) -> dict[PlayerId, str]:
        """Those who have not left."""
        return {seat: name for seat, name in self.names.items() if seat not in self.left}

    def seat_of(self, text: str) -> PlayerId:
        """Of anyone who has a record here."""
        seat = self._seats.get(name_key(text))
        if seat is None:
            known = {key: self.names[seat] for key, seat in self._seats.items()}
            raise refusals.NotRegistered(
                f"{quoted(text)} is not registered.{did_you_mean(name_key(text), known)}"
            )
        return seat

    def member_seat_of(self, text: str) -> PlayerId:
        seat = self.seat_of(text)
        if seat in self.left:
            raise refusals.NotRegistered(f"{self.names[seat]} has left the league.")
        return seat

    def find(self, text: str) -> PlayerId | None:
        return self._seats.get(name_key(text))

    def register(self, texts: Iterable[str]) -> tuple[list[str], list[str]]:
        """Takes all of them or none. Returns their names, and those of any who have come back."""
        names: dict[str, str] = {}
        for name in map(parse_name, texts):
            seat = self.find(name)
            if seat is not None and seat not in self.left:
                raise refusals.AlreadyRegistered(f"{self.names[seat]} is already in the league.")
            if name_key(name) in names:
                raise refusals.AlreadyRegistered(f"{name} is named twice.")
            names[name_key(name)] = name

        returning = [name for key, name in names.items() if key in self._seats]
        for key, name in names.items():
            seat = self._seats[key] if key in self._seats else self._vacancy()
            self._seats[key], self.names[seat] = seat, name
            self.left.discard(seat)
        return list(names.values()), returning

    def rename(self, seat: PlayerId, text: str) -> None:
        name = parse_name(text)
        holder = self.find(name)
        if holder is not None and holder != seat:
            raise refusals.NameTaken(f"{self.names[holder]} is already in the league, or has been.")
        del self._seats[name_key(self.names[seat])]
        self._seats[name_key(name)], self.names[seat] = seat, name

    def forget(self, seat: PlayerId) -> None:
        del self._seats[name_key(self.names.pop(seat))]
        self.left.discard(seat)
        self._first_vacancy = 0

    def _vacancy(self) -> PlayerId:
        self._first_vacancy = next(n for n in count(self._first_vacancy) if n not in self.names)
        return self._first_vacancy
