"""What races do when the apps beneath them speak."""

from typing import Any

from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts import inbox
from accounts.models import User
from accounts.signals import became_bot, data_requested, guest_adopted, standing_changed
from games.signals import results_changed
from games.terms import Ending

from . import finishes, records
from .models import OPEN_LIFE, Race, Racer
from .services import adoption, rooms, rounds


@inbox.listen_when
def may_be_dealt_in(guest_id: int) -> bool:
    """Even in a finished race, since its host may race again."""
    lately = timezone.now() - OPEN_LIFE
    return Racer.objects.seated().filter(player=guest_id, race__active_at__gt=lately).exists()


@receiver(guest_adopted)
def inherit_seats(guest: User, player: User, **kwargs: Any) -> list[str]:
    return adoption.inherit_seats(guest=guest, player=player)


@receiver([standing_changed, results_changed])
def show_moderation(player_id: int, **kwargs: Any) -> None:
    finishes.note_moderation(player_id)
    rooms.mark_changed(Race.objects.filter(racers__player=player_id))


@receiver(became_bot)
def show_bot(player_id: int, **kwargs: Any) -> None:
    rooms.mark_changed(Race.objects.filter(racers__player=player_id))


@receiver(pre_delete, sender=User)
def forget_names(instance: User, **kwargs: Any) -> None:
    """A deleted account's results stay, since the others' points rest on them."""
    instance.finishes.update(nickname="")


@receiver(post_delete, sender=Racer)
def show_deletion(instance: Racer, origin: object, **kwargs: Any) -> None:
    if getattr(origin, "model", type(origin)) is not Race:
        rooms.mark_changed(Race.objects.filter(pk=instance.race_id))


@receiver(pre_delete, sender=Race)
def end_running_games(instance: Race, **kwargs: Any) -> None:
    for running in instance.all_rounds.filter(finished_at=None):
        rounds.close(running, early=Ending.CALLED_OFF)


@receiver(data_requested)
def export_races(player: User, **kwargs: Any) -> dict[str, Any]:
    return {"races": records.as_json(player)}
