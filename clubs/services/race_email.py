"""A set race's reminder by email, for members who have asked for the club's or their duels'."""

from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts import languages, outbox
from duels.models import TurnEmail

from ..models import ScheduledRace
from . import race_notices


def send(race: ScheduledRace) -> None:
    """Queue the emails in the transaction that marks the race reminded, so that they go once."""
    members = race.club.memberships.active().select_related("player")
    for_turns = TurnEmail.objects.filter(player__in=members.values("player"))
    turn_tokens = dict(for_turns.values_list("player", "token"))
    for member in members:
        paths = []
        if member.wants_email:
            paths.append(reverse("club-unsubscribe", args=[member.unsubscribe_token]))
        if token := turn_tokens.get(member.player_id):
            paths.append(reverse("duel-unsubscribe", args=[token]))
        if not (paths and (address := outbox.confirmed_address(member.player))):
            continue
        stops = [settings.PUBLIC_URL + path for path in paths]
        with translation.override(languages.for_mail(member.player)):
            subject = race_notices.reminder_sentence(race)
            context = {
                "user": member.player,
                "reminder": subject,
                "club_url": settings.PUBLIC_URL + race.club.get_absolute_url(),
                "stops": stops,
            }
            body = render_to_string("clubs/race_email.txt", context)
        outbox.queue(outbox.mailing(subject, body, to=address, stop=stops[0]), player=member.player)
