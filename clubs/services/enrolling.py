"""An organiser makes accounts for people, who sign in by card, and replaces the cards they lose."""

from collections.abc import Collection
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from accounts import names as naming
from accounts.models import User
from core.api.errors import Problem
from enrolment import cards, codes
from enrolment.models import Card, CardQuerySet

from ..models import Club, Membership, Role
from . import access, members, notices


class Entry(NamedTuple):
    """A name in a list. One with a `fault` must be put right, and one with a `note` is left out."""

    name: str
    fault: str = ""
    note: str = ""


def review(club: Club, names: list[str]) -> list[Entry]:
    entries, seen = [], set[str]()
    for name in map(User.normalize_username, names):
        if seen & naming.keys(name):
            again = _("Listed twice, so gets one card. For two people, add an initial.")
            entries.append(Entry(name, note=again))
        elif club.memberships.filter(player__in=User.objects.named(name)).exists():
            member = _("Already in the club. For somebody else, add an initial.")
            entries.append(Entry(name, note=member))
        else:
            entries.append(Entry(name, fault=_fault_in(name)))
        seen |= naming.keys(name)
    return entries


def _fault_in(name: str) -> str:
    try:
        User().check_new_name(name)
    except ValidationError as error:
        return " ".join(error.messages)
    return ""


def enrol(*, by: Membership, names: list[str]) -> list[cards.Issued]:
    """All of them, or none. The names are ones that `review` has passed."""
    people = {name: codes.new_secrets() for name in names}
    try:
        with transaction.atomic():
            by = access.organiser(by)
            members.check_room_in(by.club, newcomers=len(people))
            issued = cards.enrol(keeper=by.player, people=people)
            joined = [Membership.objects.create(club=by.club, player=new) for new, _ in issued]
            notices.joined(joined[-1])
    except IntegrityError as error:
        # Somebody took one of the names meanwhile.
        raise Problem(422, "taken", str(naming.TAKEN)) from error
    return issued


def kept_by(member: Membership) -> CardQuerySet:
    """An organiser's power is over the accounts that they made, and that are in their club."""
    ordinary = member.club.memberships.filter(role=Role.MEMBER).values("player")
    kept = Card.objects.working().filter(keeper=member.player, player__in=ordinary)
    return kept.select_related("player").order_by(Lower("player__username"))


def replace(*, by: Membership, chosen: Collection[str]) -> list[cards.Issued]:
    secrets = [codes.new_secrets() for _card in _ticked(access.organising(by), chosen)]
    with transaction.atomic():
        old = _ticked(access.organiser(by), chosen)
        return cards.replace(keeper=by.player, cards=dict(zip(old, secrets, strict=True)))


@transaction.atomic
def discard(*, by: Membership, chosen: Collection[str]) -> None:
    """Delete accounts that nobody has signed in to, such as one with a mistake in its name."""
    holders = [card.player_id for card in _ticked(access.organiser(by), chosen)]
    players = list(User.objects.select_for_update().filter(pk__in=holders))
    if any(player.last_login for player in players):
        detail = _("Once somebody has signed in, only they can delete their account.")
        raise Problem(422, "in_use", detail)
    for player in players:
        player.delete()


def _ticked(by: Membership, chosen: Collection[str]) -> list[Card]:
    if not 1 <= len(chosen) <= cards.MOST_AT_ONCE:
        detail = _("Tick at least one name, and no more than %(most)d.")
        raise Problem(422, "none_ticked", detail % {"most": cards.MOST_AT_ONCE})
    found = [card for card in kept_by(by) if str(card.pk) in chosen]
    if len(found) != len(set(chosen)):
        raise cards.out_of_date()
    return found
