"""Who is at their seat, and how many are online. It is cached and renewed, so it heals itself."""

import time
from collections.abc import Iterable
from datetime import datetime

from django.core.cache import cache

from core.cache import using_local_fallback

#: An open socket renews its seat this often, in seconds. A request for the duel does so too.
BEAT = 5
_LIFE = 3 * BEAT
#: Players online are counted afresh in each window of this many seconds.
_WINDOW = 60


def arrive(seat_id: int) -> None:
    cache.set(_key(seat_id), True, _LIFE)


def leave(seat_id: int) -> None:
    cache.delete(_key(seat_id))


def present(seat_ids: Iterable[int]) -> set[int]:
    seats = {_key(seat_id): seat_id for seat_id in seat_ids}
    return {seats[key] for key in cache.get_many(seats)}


def presumed(seat_ids: Iterable[int]) -> set[int]:
    """Who to show as present. Nobody is said to have left while that cannot be known."""
    everyone = set(seat_ids)
    here = present(everyone)
    return here if is_known() else everyone


def is_recent(moment: datetime) -> bool:
    """Whether a request made at this moment would still count as being there."""
    return time.time() - moment.timestamp() < _LIFE


def is_known() -> bool:
    """Without Redis, a process sees only the players who come to it."""
    return not using_local_fallback()


def keep_watch() -> bool:
    """Say whether absence can be believed. The caller calls this every second or so.

    An outage empties the seats, and breaks the watch too. Players then get time to come back.
    """
    since: float = cache.get("watched-since", time.time())
    cache.set("watched-since", since, BEAT)
    return is_known() and time.time() - since >= _LIFE


def note_online(player_id: int) -> None:
    count = f"online:{int(time.time()) // _WINDOW}"
    if cache.add(f"{count}:{player_id}", True, _WINDOW):
        try:
            cache.incr(count)
        except ValueError:
            if not cache.add(count, 1, 2 * _WINDOW):
                cache.incr(count)


def count_online() -> int:
    """This window's count is still filling, so the last one's stands until it is passed."""
    window = int(time.time()) // _WINDOW
    counts = cache.get_many([f"online:{window}", f"online:{window - 1}"])
    return int(max(counts.values(), default=0))


def _key(seat_id: int) -> str:
    return f"seated:{seat_id}"
