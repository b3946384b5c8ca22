"""What `duels` does when the apps beneath it speak."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested, guest_adopted, player_renamed, standing_changed
from games.models import Game
from games.signals import game_finished, game_progressed

from . import records
from .services import results, turn_email, upkeep


@receiver([game_progressed, game_finished])
def follow_game(game: Game, **kwargs: Any) -> None:
    if game.terms.timed:
        results.game_changed(game)


@receiver(guest_adopted)
def inherit_seats(guest: User, player: User, **kwargs: Any) -> list[str]:
    return upkeep.inherit_seats(guest=guest, player=player)


@receiver(pre_delete, sender=User)
def withdraw_player(instance: User, **kwargs: Any) -> None:
    upkeep.withdraw_player(instance)


@receiver(standing_changed)
def withdraw_invitations(player_id: int, **kwargs: Any) -> None:
    if banned := User.objects.filter(pk=player_id, is_active=False).first():
        upkeep.withdraw_invitations(banned)


@receiver(player_renamed)
def reword_notices(player: User, **kwargs: Any) -> None:
    upkeep.reword_notices(player)


@receiver(data_requested)
def export_duels(player: User, **kwargs: Any) -> dict[str, Any]:
    blocked = player.blocks.values_list("blocked__username", flat=True)
    return {
        "duels": records.as_json(player),
        "recordings": records.waiting_as_json(player),
        "turn_email": turn_email.is_wanted(player),
        "blocked": list(blocked),
    }
