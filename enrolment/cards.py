"""Making, replacing and ending cards. The caller decides whose cards a keeper may touch."""

from collections.abc import Iterable
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils.translation import gettext as _

from accounts import invitations, site
from accounts.models import User
from core.api.errors import Problem

from .codes import Secrets
from .models import Card

MOST_AT_ONCE, MOST_KEPT = 50, 500


class Issued(NamedTuple):
    """A card as it is printed. Its secrets cannot be read again."""

    player: User
    secrets: Secrets


def has_card(player: User) -> bool:
    return Card.objects.filter(player=player).exists()


def why_not_enrol(player: User) -> str:
    """Empty if they may. Anybody can make a club, so organising one is not always enough."""
    if has_card(player):
        return _("Set a password for your own account before you make cards for others.")
    if site.current().sign_up == "closed" and not player.is_superuser:
        return _("This site is not taking new members.")
    if invitations.are_needed() and not invitations.may_invite(player):
        return _("Only whoever runs this site can let you invite.")
    return ""


@transaction.atomic
def enrol(*, keeper: User, people: dict[str, Secrets]) -> list[Issued]:
    """Make an account and a card for each name, which the caller has checked."""
    keeper.lock()
    if reason := why_not_enrol(keeper):
        raise Problem(422, "may_not_enrol", reason)
    if keeper.cards_kept.count() + len(people) > MOST_KEPT:
        raise Problem(422, "too_many", _("That is more cards than one organiser may look after."))
    return [
        _issue(User.objects.create(username=name, password=make_password(None)), keeper, secrets)
        for name, secrets in people.items()
    ]


@transaction.atomic
def replace(*, keeper: User, cards: dict[Card, Secrets]) -> list[Issued]:
    """A form that is sent again names cards that are gone, and so cannot end the new ones."""
    issued = []
    for card, secrets in cards.items():
        player = User.objects.select_for_update(no_key=True).get(pk=card.player_id)
        if player.has_usable_password() or not Card.objects.filter(pk=card.pk).exists():
            raise out_of_date()
        end([player])
        issued.append(_issue(player, keeper, secrets))
    return issued


def out_of_date() -> Problem:
    detail = _("One of those cards has already been replaced or ended, so nothing was changed.")
    return Problem(422, "out_of_date", detail)


def _issue(player: User, keeper: User, secrets: Secrets) -> Issued:
    digests = {"code_digest": secrets.code_digest, "key_digest": secrets.key_digest}
    Card.objects.create(player=player, keeper=keeper, **digests)
    return Issued(player, secrets)


@transaction.atomic
def end(players: Iterable[User]) -> None:
    """End their cards, with every session, socket and shared device that those have opened."""
    for player in players:
        if Card.objects.filter(player=player).delete()[0]:
            sign_out_everywhere(player)


def sign_out_everywhere(player: User) -> None:
    # A session is tied to the password's field, and each unusable password is different.
    # A real one has already ended the sessions from before it.
    if not player.has_usable_password():
        player.set_unusable_password()
        player.save(update_fields=["password"])
