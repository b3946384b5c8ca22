"""Who is at their seat. It is cached and renewed every few seconds, so it heals itself."""

from collections.abc import Iterable

from django.core.cache import cache

#: An open socket renews its seat this often, in seconds. A request for the duel does so too.
BEAT = 5
_LIFE = 3 * BEAT


def arrive(seat_id: int) -> None:
    cache.set(_key(seat_id), True, _LIFE)


def leave(seat_id: int) -> None:
    cache.delete(_key(seat_id))


def present(seat_ids: Iterable[int]) -> set[int]:
    seats = {_key(seat_id): seat_id for seat_id in seat_ids}
    return {seats[key] for key in cache.get_many(seats)}


def _key(seat_id: int) -> str:
    return f"seated:{seat_id}"
