"""A duel with its seats, and what each player is told of it. No card is ever part of that."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core import realtime
from core.ratings import SETTLED_DEVIATION

from . import presence, recording
from .models import Duel, Seat

#: All that players can say to one another.
PHRASES = {
    "hello": _("Hello!"),
    "luck": _("Good luck!"),
    "nice": _("Nicely done!"),
    "oops": _("Oops!"),
    "stuck": _("I’m stuck…"),
    "good-game": _("Good game!"),
}


@dataclass
class Room:
    duel: Duel
    seats: list[Seat]

    @classmethod
    def of(cls, duel: Duel) -> "Room":
        return cls(duel, list(duel.seats.select_related("player", "game")))

    @property
    def group(self) -> str:
        return f"duel.{self.duel.pk}"

    def seat_of(self, player: User | None) -> Seat | None:
        return next((seat for seat in self.seats if player and seat.player_id == player.pk), None)

    def across_from(self, seat: Seat) -> Seat | None:
        return next((other for other in self.seats if other.number != seat.number), None)

    def is_computer(self, seat: Seat) -> bool:
        return self.duel.mode == Duel.Mode.COMPUTER and seat.number == 1

    def is_recording(self, seat: Seat) -> bool:
        """Whether this seat's game is over, and is being played back to the other."""
        return self.duel.is_second_half and seat.number == 0

    def changed(self) -> None:
        """Save the duel, which the caller has locked, and tell its sockets after commit."""
        self.duel.version += 1
        self.duel.save()
        transaction.on_commit(partial(realtime.send, self.group, self.news()))

    def news(self) -> dict[str, Any]:
        """Untranslated, since each socket has its own language. It calls `translated`."""
        with translation.override(None):
            return {"type": "duel.changed", "views": [self.view(seat) for seat in self.seats]}

    def view(self, seat: Seat) -> dict[str, Any]:
        """The duel, as the API and the socket give it to the player in `seat`."""
        duel, other = self.duel, self.across_from(seat)
        present = presence.presumed(each.pk for each in self.seats)
        following = duel.successor
        # To see a recorded rematch both begin and be offered would be to learn how long it took.
        if following and (following.state == Duel.State.CANCELLED or following.is_first_half):
            following = None
        nobody = Seat(player=duel.invited)
        return {
            "code": duel.code,
            "mode": duel.mode,
            "recorded": duel.recorded,
            "plays_first": duel.recorded and seat.number == 0,
            "status": duel.status,
            "version": duel.version,
            "variant": duel.variant,
            "seconds": duel.length,
            "cards_to_win": duel.rules.progress_to_win,
            "rated": duel.rated,
            "unrated_because": duel.unrated_because or None,
            "accepted": other is not None,
            "game": seat.game_id and str(seat.game_id),
            "you": self._side(seat, present),
            "opponent": self._side(other or nobody, present) | self._played_back(other),
            "result": seat.result or None,
            "reason": duel.reason or None,
            "next": following and following.code,
            "expires_at": realtime.stamp(duel.expires_at),
            "starts_at": realtime.stamp(duel.starts_at),
            "ends_at": realtime.stamp(duel.ends_at),
            "now": realtime.stamp(timezone.now()),
        }

    def _played_back(self, seat: Seat | None) -> dict[str, int]:
        """A recording's counts so far, which stand in for those that it ended with."""
        if not (seat and self.is_recording(seat)):
            return {}
        step = recording.reached(seat.game_id, self.duel.starts_at)
        return {"cleared": step.cleared, "turned_up": step.turned_up}

    def _side(self, seat: Seat, present: set[int]) -> dict[str, Any]:
        is_computer = self.is_computer(seat)
        name = self.duel.computer_name if is_computer else seat.name
        return {
            "name": name if seat.pk or seat.player else None,
            "member": bool(seat.player and not (is_computer or seat.player.is_guest)),
            "computer": is_computer,
            "connected": is_computer or seat.pk in present,
            "cleared": seat.cleared,
            "turned_up": seat.turned_up,
            "rating": seat.rating and round(seat.rating),
            "provisional": (seat.deviation or 0) > SETTLED_DEVIATION,
            "rating_change": seat.rating_change,
            "wants_rematch": seat.wants_rematch,
            "said": str(PHRASES[seat.said]) if seat.said else None,
            "times_said": seat.times_said,
        }


def translated(view: dict[str, Any]) -> dict[str, Any]:
    """A view from `Room.news`, in the active language. A member's name is their own."""

    def side(words: dict[str, Any]) -> dict[str, Any]:
        keys = ["said"] if words["member"] else ["said", "name"]
        return words | {key: translation.gettext(words[key]) for key in keys if words[key]}

    return view | {key: side(view[key]) for key in ("you", "opponent")}
