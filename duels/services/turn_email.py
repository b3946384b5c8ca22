"""An email when it is a member's turn in a recorded duel, if they have asked for one."""

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import outbox
from accounts.models import User

from ..models import Duel, TurnEmail
from ..room import Room


def choose(*, player: User, wanted: bool) -> None:
    if wanted:
        TurnEmail.objects.get_or_create(player=player)
    else:
        TurnEmail.objects.filter(player=player).delete()


def is_wanted(player: User) -> bool:
    return TurnEmail.objects.filter(player=player).exists()


def unsubscribe(*, token: str) -> None:
    TurnEmail.objects.filter(token=token).delete()


def send(room: Room) -> None:
    """Queue it in the transaction that offers the duel, so that it goes just once."""
    duel = room.duel
    asked = TurnEmail.objects.filter(player=duel.invited_id, player__is_active=True).first()
    if asked and Duel.objects.turns_of(asked.player).filter(pk=duel.pk).exists():
        outbox.queue_mailing(
            asked.player,
            lambda: _("Your turn against %(name)s") % {"name": room.seats[0].name},
            "duels/turn_email.txt",
            stops=[reverse("duel-unsubscribe", args=[asked.token])],
            duel=duel,
        )
