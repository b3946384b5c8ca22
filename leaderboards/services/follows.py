"""Finding players by name, and following them."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from core.api.errors import Problem

from ..models import Follow

MOST_FOLLOWED = 500


class NoSuchPlayer(Problem, Http404):
    def __init__(self) -> None:
        super().__init__(404, "not_found", _("No player of that name has a public profile."))


def visible_player(*, viewer: User | None, name: str) -> User:
    """The player of this name, if the viewer may see their profile."""
    player = User.objects.named(name).first()
    if player and (player.has_profile or (viewer and (viewer == player or viewer.is_staff))):
        return player
    raise NoSuchPlayer


def followed_by(player: User | None) -> QuerySet[User]:
    if player is None:
        return User.objects.none()
    return User.objects.filter(followers__follower=player, is_active=True).order_by("username")


@transaction.atomic
def follow(*, follower: User, followed: User) -> None:
    if followed == follower:
        raise Problem(422, "yourself", _("You cannot follow yourself."))
    follower.lock()  # So that two requests at once cannot pass the limit together.
    if followed_by(follower).exclude(pk=followed.pk).count() >= MOST_FOLLOWED:
        detail = ngettext(
            "You can follow up to %(most)s player. Unfollow someone first.",
            "You can follow up to %(most)s players. Unfollow someone first.",
            MOST_FOLLOWED,
        ) % {"most": MOST_FOLLOWED}
        raise Problem(422, "too_many", detail)
    Follow.objects.get_or_create(follower=follower, followed=followed)


def unfollow(*, follower: User | None, name: str) -> None:
    """By name, since the player may have hidden their profile since they were followed."""
    Follow.objects.filter(follower=follower, followed__in=User.objects.named(name)).delete()


def inherit(*, guest: User, player: User) -> None:
    """Have a player follow those whom they followed as a guest, as far as the limit allows."""
    already = followed_by(player)
    room = max(MOST_FOLLOWED - already.count(), 0)
    new = followed_by(guest).exclude(pk=player.pk).exclude(pk__in=already)[:room]
    follows = [Follow(follower=player, followed=followed) for followed in new]
    Follow.objects.bulk_create(follows, ignore_conflicts=True)
