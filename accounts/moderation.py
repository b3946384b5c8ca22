"""Who may moderate, and what they can do to an account."""

import secrets
from functools import partial
from typing import Any

from django.contrib.auth.models import Group, Permission
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from core.admin import RecordAdmin

from . import inbox
from .models import User
from .signals import player_renamed, standing_changed

GROUP = "Moderators"


def is_moderator(request: HttpRequest) -> bool:
    """Whoever may ban a player may also do all that is less: strike, rename and dismiss."""
    return request.user.has_perm("accounts.change_user")


class ModeratedAdmin(RecordAdmin):
    """A moderator may see and change these rows, as may whoever has the model's own permissions."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return is_moderator(request) or super().has_module_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_moderator(request) or super().has_view_permission(request, obj)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_moderator(request) or super().has_change_permission(request, obj)


class ForModerators:
    """For an admin or inline whose rows moderators alone may see and delete, and nobody edit."""

    def has_module_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_moderator(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_view_permission = has_delete_permission = has_module_permission
    has_change_permission = has_add_permission


def is_superuser(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_superuser


def outranks(request: HttpRequest, player: User | None) -> bool:
    """Only a superuser may touch a member of staff."""
    return is_superuser(request) or not (player and (player.is_staff or player.is_superuser))


def group() -> Group:
    """One that the site already has is left as its owner set it."""
    moderators, is_new = Group.objects.get_or_create(name=GROUP)
    if is_new:
        moderators.permissions.add(
            Permission.objects.get(content_type__app_label="accounts", codename="change_user")
        )
    return moderators


def appoint(player: User) -> None:
    player.is_staff = True
    player.save(update_fields=["is_staff"])
    player.groups.add(group())


def set_standing(player: User, *, active: bool) -> None:
    """Ban a player, or let them back in."""
    player.is_active = active
    player.save(update_fields=["is_active"])
    announce_standing(player)


def announce_standing(player: User) -> None:
    transaction.on_commit(partial(standing_changed.send, User, player_id=player.pk))


def give_plain_name(player: User) -> None:
    while User.objects.named(name := f"player-{secrets.randbelow(10**6):06}").exists():
        continue
    player.username = name
    player.save(update_fields=["username"])
    announce_name(player)


def announce_name(player: User) -> None:
    key, params = f"renamed:{player.pk}", {"name": player.username}
    inbox.withdraw(key)
    inbox.notify([player], "renamed", key=key, url=reverse("account"), params=params)
    player_renamed.send(User, player=player)


@inbox.wording("renamed")
def _renamed(params: dict[str, Any]) -> str:
    return (
        _("A moderator has changed your name to %(name)s. Sign in with that, or with your email.")
        % params
    )
