"""Signal receivers: what ends a card, or a keeper's hold on it."""

from typing import Any

from allauth.core import context
from allauth.mfa.signals import authenticator_added
from allauth.socialaccount.signals import social_account_added
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.db.models.signals import m2m_changed, post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import User
from accounts.signals import data_requested

from . import cards
from .models import Card


def _holders_for(keeper: User) -> list[User]:
    return list(User.objects.filter(sign_in_card__keeper=keeper))


@receiver(post_save, sender=User)
def follow_account(
    instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any
) -> None:
    """The keeper may have a copy of the card, so a password or a place on the staff ends it."""
    watched = {"password", "is_staff", "is_superuser", "is_active"}
    if created or not (update_fields is None or update_fields & watched):
        return
    if instance.has_usable_password():
        cards.end([instance])
    elif instance.is_staff or instance.is_superuser:
        _end_for_powers(instance)
    if not instance.is_active:
        for holder in _holders_for(instance):
            cards.sign_out_everywhere(holder)


@receiver(m2m_changed, sender=User.groups.through)
@receiver(m2m_changed, sender=User.user_permissions.through)
def end_at_new_powers(instance: Any, action: str, reverse: bool, pk_set: Any, **_: Any) -> None:
    if action == "post_add" and pk_set:
        for player in User.objects.filter(pk__in=pk_set) if reverse else [instance]:
            _end_for_powers(player)


def _end_for_powers(player: User) -> None:
    if cards.has_card(player):
        cards.end([player])
        # Powers are given in the admin, which is in English.
        if context.request:
            news = f"That has ended the sign-in card of {player}. Give them a reset link."
            messages.warning(context.request, news)


@receiver(social_account_added)
def end_at_a_provider(request: HttpRequest, sociallogin: Any, **_: Any) -> None:
    _end_but_for(request, sociallogin.user)


@receiver(authenticator_added)
def end_at_a_passkey(request: HttpRequest, user: User, authenticator: Any, **_: Any) -> None:
    if authenticator.type == authenticator.Type.WEBAUTHN:
        _end_but_for(request, user)


def _end_but_for(request: HttpRequest, player: User) -> None:
    """The session in which they added the other way in goes on."""
    if cards.has_card(player):
        cards.end([player])
        update_session_auth_hash(request, player)


@receiver(pre_delete, sender=User)
def end_a_banned_keepers_cards(instance: User, **_: Any) -> None:
    """With no keeper, they would work again."""
    if not instance.is_active:
        cards.end(_holders_for(instance))


@receiver(data_requested)
def export_cards(player: User, **_: Any) -> dict[str, Any]:
    card = Card.objects.filter(player=player).first()
    return {
        "sign_in_card": card
        and {
            "made_at": card.made_at,
            "kept_by": card.keeper and card.keeper.username,
            "added_to_devices_at": list(card.places.values_list("added_at", flat=True)),
        },
        "sign_in_cards_kept": [holder.username for holder in _holders_for(player)],
    }
