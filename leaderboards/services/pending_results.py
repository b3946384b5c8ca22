"""Making sure that every result reaches the boards, though a process dies before counting it.

A `PendingResult` is written in the transaction that changes a player's results, and deleted once
they have been counted.
"""

from uuid import UUID

from ..models import PendingResult
from . import recording_results


def note(*, player_id: int, game_id: UUID | None = None) -> None:
    PendingResult.objects.create(player_id=player_id, game_id=game_id)


def count_game(*, player_id: int, game_id: UUID) -> None:
    recording_results.count_game(player_id=player_id, game_id=game_id)
    PendingResult.objects.filter(player=player_id, game=game_id).delete()


def refresh(*, player_id: int) -> None:
    # Read first: one that is noted later may be for a game that this does not see.
    noted = list(PendingResult.objects.filter(player=player_id).values_list("pk", flat=True))
    recording_results.refresh(player_ids=[player_id])
    PendingResult.objects.filter(pk__in=noted).delete()


def catch_up() -> None:
    for player_id in set(PendingResult.objects.values_list("player", flat=True)):
        refresh(player_id=player_id)
