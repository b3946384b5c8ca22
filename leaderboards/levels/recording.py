"""Keeping players' careers in step with what they have finished."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db import transaction

from accounts.models import User

from ..models import Career
from . import counting, finishes

#: A pass is repeated only for players who finished something during it.
_MOST_PASSES = 5


def count_latest(player_id: int, key: UUID) -> bool:
    """In a transaction. False if it belongs in the middle of a career."""
    _lock([player_id])
    career = Career.objects.filter(player=player_id).first()
    if career is None:
        Career.objects.bulk_create(_wanted([player_id]).values())
    elif finish := finishes.find(player_id=player_id, key=key):
        if (finish.at, finish.id) < (career.latest_at, career.latest_id):
            return False
        if finish.id != career.latest_id:
            counting.add(career, finish)
            career.save(force_update=True)
    return True


def refresh(*, player_ids: Collection[int]) -> None:
    """Work these players' careers out afresh, and change any that is wrong.

    Optimistic concurrency: no history is read under the lock. A row is replaced only if nobody has
    changed it meanwhile, and is then checked again, since a result may have been struck meanwhile.
    """
    for _ in range(_MOST_PASSES):
        stored, wanted = _stored(player_ids), _wanted(player_ids)
        player_ids = [pk for pk in player_ids if stored.get(pk) != _row(wanted.get(pk))]
        if not player_ids:
            return
        with transaction.atomic():
            present, current = _lock(player_ids), _stored(player_ids)
            unchanged = [pk for pk in present if current.get(pk) == stored.get(pk)]
            Career.objects.filter(player__in=unchanged).delete()
            Career.objects.bulk_create(wanted[pk] for pk in unchanged if pk in wanted)


def _wanted(player_ids: Collection[int]) -> dict[int, Career]:
    careers: dict[int, Career] = {}
    for finish in finishes.in_order(player_ids):
        if finish.player_id not in careers:
            careers[finish.player_id] = Career(player_id=finish.player_id)
        counting.add(careers[finish.player_id], finish)
    return careers


def _stored(player_ids: Collection[int]) -> dict[int, Any]:
    return {each.pk: _row(each) for each in Career.objects.filter(player__in=player_ids)}


def _row(career: Career | None) -> list[Any] | None:
    return [getattr(career, field.attname) for field in Career._meta.fields] if career else None


def _lock(player_ids: Collection[int]) -> list[int]:
    players = User.objects.filter(pk__in=player_ids).order_by("pk").select_for_update(no_key=True)
    return list(players.values_list("pk", flat=True))
