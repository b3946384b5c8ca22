"""Working every ranking, rating, statistic, level and achievement out again from the games.

It goes a few players at a time and changes only the rows that are wrong, so there is never an
empty or half-built board to see, and a game that ends meanwhile is counted as usual.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from django.db.models import Count, QuerySet

from accounts.models import User
from games.models import Game

from ..levels import recording as careers
from ..models import Entry, Tally
from ..rated import ratings
from . import recording_results, tallies

#: Bounds the memory used, and the time for which a transaction can keep a move waiting.
GAMES_AT_ONCE = 300
_PLAYERS_AT_ONCE = 500


def rebuild(*, progress: Callable[[int], object] = lambda players: None) -> None:
    """`progress` is told how many more players have been done."""
    for player_ids in batches(User.objects.all(), "pk"):
        refresh(player_ids=player_ids)
        progress(len(player_ids))
    boards = Entry.objects.values_list("board", flat=True).distinct()
    for board in {*boards, *Tally.objects.values_list("board", flat=True).distinct()}:
        tallies.recount(board=board)


def refresh(*, player_ids: Collection[int]) -> None:
    recording_results.refresh(player_ids=player_ids)
    ratings.refresh(player_ids=player_ids)
    careers.refresh(player_ids=player_ids)


def batches(rows: QuerySet[Any], field: str) -> Iterator[list[int]]:
    """The players that `field` names, in groups with about `GAMES_AT_ONCE` games between them."""
    players, last = rows.order_by(field).values_list(field, flat=True).distinct(), 0
    while player_ids := list(players.filter(**{f"{field}__gt": last})[:_PLAYERS_AT_ONCE]):
        games = Game.objects.filter(player__in=player_ids)
        played = dict(games.values_list("player").annotate(games=Count("*")))
        batch: list[int] = []
        size = 0
        for player_id in player_ids:
            size += played.get(player_id, 0)
            if batch and size > GAMES_AT_ONCE:
                yield batch
                batch, size = [], played.get(player_id, 0)
            batch.append(player_id)
        yield batch
        last = player_ids[-1]
