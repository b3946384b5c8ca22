"""Making sure that every result reaches the boards, though a process dies before counting it.

A `PendingResult` is written in the transaction that changes a player's results, and deleted once
they have been counted.
"""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction

from games.models import Game

from ..levels import recording as careers
from ..models import PendingResult
from ..rated import ratings
from . import rebuild, recording_results


def note(*, player_id: int, key: UUID | None = None) -> None:
    PendingResult.objects.create(player_id=player_id, game_id=key)


def count_game(game: Game) -> None:
    if game.terms.strict:
        ratings.count(game_id=game.pk)
    count(player_id=game.player_id, key=game.pk, ranks=game.terms.ranks)


def count(*, player_id: int, key: UUID, ranks: bool = False) -> None:
    """Count a game or an attempt at a puzzle. It does no harm to be told twice, or late."""
    pending = PendingResult.objects.filter(player=player_id, game=key)
    with transaction.atomic():
        is_on_boards = not ranks or recording_results.count_latest(player_id, key)
        is_in_career = careers.count_latest(player_id, key)
        if is_on_boards and is_in_career:
            pending.delete()
            return
    if not is_on_boards:
        recording_results.refresh(player_ids=[player_id])
    if not is_in_career:
        careers.refresh(player_ids=[player_id])
    pending.delete()


def refresh(*, player_ids: Collection[int]) -> None:
    # Read first: one that is noted later may be for a game that this does not see.
    noted = list(PendingResult.objects.filter(player__in=player_ids).values_list("pk", flat=True))
    rebuild.refresh(player_ids=player_ids)
    PendingResult.objects.filter(pk__in=noted).delete()


def catch_up() -> None:
    """In batches, since an upgrade may leave one for every player."""
    for player_ids in rebuild.batches(PendingResult.objects.all(), "player_id"):
        refresh(player_ids=player_ids)
