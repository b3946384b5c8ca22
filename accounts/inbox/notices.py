"""Keeping notices, and telling a player's open pages when theirs change."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from core import realtime
from core.batches import delete_in_batches

from ..models import Notice, User

MOST_KEPT = 100
READ_LIFE = timedelta(days=30)


def notify(
    players: Iterable[User | int],
    kind: str,
    *,
    key: str,
    url: str,
    params: dict[str, Any],
    expires_at: datetime | None = None,
) -> None:
    """Keep a notice for each of these players who is not banned, and has none with this `key`."""
    ids = [player.pk if isinstance(player, User) else player for player in players]
    is_told = Exists(Notice.objects.filter(player=OuterRef("pk"), key=key))
    new = list(
        User.objects.filter(~is_told, pk__in=ids, is_active=True).values_list("pk", flat=True)
    )
    fields = {"kind": kind, "key": key, "url": url, "params": params, "expires_at": expires_at}
    Notice.objects.bulk_create(
        [Notice(player_id=pk, **fields) for pk in sorted(new)], ignore_conflicts=True
    )
    changed(new)


def withdraw(key: str, *, players: Iterable[User | int] | None = None) -> None:
    """Take a notice back from everybody, or only from these players."""
    _withdraw(Notice.objects.filter(key=key), players)


def withdraw_leading_to(url: str, *, players: Iterable[User | int]) -> None:
    """Take back their notices that lead to a page which they can no longer open."""
    _withdraw(Notice.objects.filter(url=url), players)


def _withdraw(notices: QuerySet[Notice], players: Iterable[User | int] | None) -> None:
    if players is not None:
        notices = notices.filter(player__in=players)
    if holders := list(notices.values_list("player", flat=True)):
        notices.delete()
        changed(holders)


def mark_read(player: User, **which: Any) -> None:
    """Mark the player's notices that match these lookups, such as `key="…"`, or all of them."""
    if player.notices.filter(read_at=None, **which).update(read_at=timezone.now()):
        changed([player.pk])


def group_of(player_id: int) -> str:
    return f"inbox.{player_id}"


def changed(player_ids: Iterable[int]) -> None:
    """From a process that cannot reach the sockets this is lost, and pages learn as they ping."""
    for player_id in player_ids:
        transaction.on_commit(
            partial(realtime.send, group_of(player_id), {"type": "inbox.changed"})
        )


def current(player_id: int) -> QuerySet[Notice]:
    """Unread first, and newest first within that."""
    is_live = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    notices = Notice.objects.filter(is_live, player=player_id)
    return notices.alias(is_unread=Q(read_at__isnull=True)).order_by("-is_unread", "-pk")


def kept(player: User | None) -> list[Notice]:
    """What the inbox shows, newest first. Reading a notice does not move it."""
    return sorted(current(player.pk)[:MOST_KEPT], key=lambda each: -each.pk) if player else []


def count_unread(player_id: int) -> int:
    return min(current(player_id).filter(read_at=None).count(), MOST_KEPT)


def inherit(*, guest: User, player: User) -> None:
    if guest.notices.exclude(key__in=player.notices.values("key")).update(player=player):
        changed([player.pk])


def clear_old() -> None:
    now = timezone.now()
    delete_in_batches(Notice.objects.filter(Q(expires_at__lt=now) | Q(read_at__lt=now - READ_LIFE)))
    counts = Notice.objects.values("player").annotate(count=Count("pk"))
    for player_id in counts.filter(count__gt=MOST_KEPT).values_list("player", flat=True):
        excess = list(current(player_id).values_list("pk", flat=True)[MOST_KEPT:])
        delete_in_batches(Notice.objects.filter(pk__in=excess))
