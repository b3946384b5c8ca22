"""Who may see a club, and who may change it. To a non-member, no club or league exists."""

from uuid import UUID

from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem

from ..models import Club, League, Membership


class NotFound(Problem, Http404):
    """The API answers this with its sentence, and a page with the site's own 404."""

    def __init__(self, detail: str = "") -> None:
        super().__init__(404, "not_found", detail or _("None of your clubs has this address."))


def account(player: User | None) -> User:
    if player is None or player.is_guest:
        raise Problem(422, "sign_in", _("Sign up or sign in to be in a club."))
    return player


def membership(*, player: User | None, club_id: UUID) -> Membership:
    memberships = Membership.objects.active().select_related("club", "player")
    if found := player and memberships.filter(club=club_id, player=player).first():
        return found
    raise NotFound


def league_of(*, player: User | None, league_id: UUID) -> tuple[Membership, League]:
    league = League.objects.filter(pk=league_id).first()
    if league is None:
        raise NotFound
    member = membership(player=player, club_id=league.club_id)
    league.club = member.club
    return member, league


def lock(club_id: UUID) -> Club | None:
    return Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()


def locked(member: Membership) -> Membership:
    """The membership as it is now, with its club locked until the transaction ends."""
    lock(member.club_id)
    return membership(player=member.player, club_id=member.club_id)


def organiser(member: Membership) -> Membership:
    return organising(locked(member))


def organising(member: Membership) -> Membership:
    """Takes no lock, so it is for showing a page."""
    if not member.organises:
        raise Problem(422, "not_an_organiser", _("Only the club’s organisers can do that."))
    return member


def owner(member: Membership) -> Membership:
    return owning(locked(member))


def owning(member: Membership) -> Membership:
    if not member.is_owner:
        raise Problem(422, "not_the_owner", _("Only the club’s owner can do that."))
    return member
