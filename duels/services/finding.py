"""Finding somebody to play: how many are here, and who goes by a name."""

import unicodedata
from typing import NamedTuple

from django.db.models import CharField, Q, Value
from django.db.models.functions import Length, Replace

from accounts import names
from accounts.models import User
from games.services import timed

from .. import presence
from ..models import Block, Duel, Seat
from . import recorded

MOST_FOUND = 20
LONGEST_QUERY = 100


class Headcount(NamedTuple):
    online: int
    searching: int
    playing: int
    recordings: int


def headcount(viewer: User | None) -> Headcount:
    """A viewer who is not yet a player is counted too, but only for themselves."""
    if viewer:
        presence.note_online(viewer.pk)
    seats = Seat.objects.filter(player__is_active=True)
    searches = seats.filter(duel__in=Duel.objects.searches()).values_list("pk", flat=True)
    searching = len(presence.presumed(searches))
    playing = seats.filter(game__in=timed.under_way()).count()
    online = max(presence.count_online(), searching + playing) + (viewer is None)
    return Headcount(online, searching, playing, recorded.open_to(viewer).count())


def _search_key(query: str) -> str:
    """Folded as names are, and with only its letters and digits."""
    plain = unicodedata.normalize("NFKC", query)
    return names.name_key("".join(c for c in plain if unicodedata.category(c)[0] in "LMN"))


def find_players(*, query: str, seeker: User | None) -> list[User]:
    """Names that start with the query, shortest first, and then those that contain it."""
    key = _search_key(query)
    if sum(map(str.isalnum, query)) < names.SHORTEST or not key:
        return []
    players = User.objects.with_profile()
    if seeker:
        players = players.exclude(pk__in=seeker.blocks.values("blocked"))
        players = players.exclude(pk__in=Block.objects.filter(blocked=seeker).values("player"))
    found = (
        players.alias(key=Replace("name_key", Value("-"), output_field=CharField()))
        .filter(key__contains=key)
        .alias(is_start=Q(key__startswith=key))
        .order_by("-is_start", Length("key"), "name_key")
    )
    return list(found.select_related("duel_rating")[:MOST_FOUND])
