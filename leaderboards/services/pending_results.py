"""Making sure that every result reaches the boards, though a process dies before counting it.

A `PendingResult` is written in the transaction that changes a player's results, and deleted once
they have been counted.
"""

from collections.abc import Collection
from uuid import UUID

from games.models import Game

from ..levels import recording as careers
from ..models import PendingResult
from ..rated import ratings
from . import rebuild, recording_results


def note(*, player_id: int, key: UUID | None = None) -> None:
    PendingResult.objects.create(player_id=player_id, game_id=key)


def count_game(game: Game) -> None:
    if game.terms.ranks:
        recording_results.count_game(player_id=game.player_id, game_id=game.pk)
    if game.terms.strict:
        ratings.count(game_id=game.pk)
    count_in_career(player_id=game.player_id, key=game.pk)


def count_in_career(*, player_id: int, key: UUID) -> None:
    careers.count(player_id=player_id, key=key)
    PendingResult.objects.filter(player=player_id, game=key).delete()


def refresh(*, player_ids: Collection[int]) -> None:
    # Read first: one that is noted later may be for a game that this does not see.
    noted = list(PendingResult.objects.filter(player__in=player_ids).values_list("pk", flat=True))
    rebuild.refresh(player_ids=player_ids)
    PendingResult.objects.filter(pk__in=noted).delete()


def catch_up() -> None:
    """In batches, since an upgrade may leave one for every player."""
    for player_ids in rebuild.batches(PendingResult.objects.all(), "player_id"):
        refresh(player_ids=player_ids)
