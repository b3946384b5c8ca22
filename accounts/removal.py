"""Deleting players and sessions, a little at a time, so that no move waits long for the lock."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import CASCADE, Exists, ForeignObjectRel, OuterRef, QuerySet
from django.utils import timezone

from core.batches import batches, delete_in_batches

from .models import User
from .signals import deletion_begun

#: For a guest with nothing to come back to. Counted in dates, so it is 24 to 48 hours.
EMPTY_GUEST_AGE = timedelta(days=2)


def delete_player(*, player: User) -> None:
    """The account goes last, so that a deletion which is cut short can be asked for again."""
    deletion_begun.send(User, instance=player)
    for rows in _belongings(player):
        delete_in_batches(rows)
    player.delete()


def clear_expired_sessions() -> None:
    delete_in_batches(Session.objects.filter(expire_date__lt=timezone.now()))


def clear_stale_guests() -> None:
    today, guests = timezone.localdate(), User.objects.guests()

    # A session starts its year afresh only on a day when its guest is seen.
    session_age = timedelta(seconds=settings.SESSION_COOKIE_AGE)
    locked_out = guests.filter(last_seen__lt=today - session_age)
    for batch in batches(locked_out):
        for guest in batch:
            delete_player(player=guest)

    has_nothing = [~Exists(rows) for rows in _belongings(OuterRef("pk"))]
    for batch in batches(guests.filter(*has_nothing, last_seen__lte=today - EMPTY_GUEST_AGE)):
        with transaction.atomic():
            # A guest who has come back since the batch was chosen no longer matches it.
            sessions = dict(batch.select_for_update().values_list("pk", "guest_session"))
            Session.objects.filter(pk__in=sessions.values()).delete()
            User.objects.filter(pk__in=sessions).delete()


def _belongings(player: User | OuterRef) -> Iterator[QuerySet[Any]]:
    """The rows of each table that would go with this player, whichever app has the table."""
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.on_delete is CASCADE:
            model: Any = relation.related_model
            yield model._base_manager.filter(**{relation.field.name: player})
