"""A set race's reminder by email, for members who have asked for the club's or their duels'."""

from functools import partial

from django.urls import reverse

from accounts import outbox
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
        if paths:
            subject = partial(race_notices.reminder_sentence, race)
            outbox.queue_mailing(
                member.player, subject, "clubs/race_email.txt", stops=paths, club=race.club
            )
