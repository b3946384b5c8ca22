"""An email when it is a member's turn in a recorded duel, if they have asked for one."""

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import languages, outbox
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
    if not (asked and Duel.objects.turns_of(asked.player).filter(pk=duel.pk).exists()):
        return
    stop = settings.PUBLIC_URL + reverse("duel-unsubscribe", args=[asked.token])
    with translation.override(languages.for_mail(asked.player)):
        subject = _("Your turn against %(name)s") % {"name": room.seats[0].name}
        context = {
            "user": asked.player,
            "duel_url": settings.PUBLIC_URL + duel.get_absolute_url(),
            "unsubscribe_url": stop,
        }
        body = render_to_string("duels/turn_email.txt", context)
    if address := outbox.confirmed_address(asked.player):
        outbox.queue(outbox.mailing(subject, body, to=address, stop=stop), player=asked.player)
