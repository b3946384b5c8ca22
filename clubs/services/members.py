"""Making a club, and who is in it."""

from uuid import UUID

from django.db import transaction
from django.db.models import Case, Exists, OuterRef, When
from django.db.models.functions import Lower
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import invitations
from accounts.models import User
from core.api.errors import Problem
from duels.models import Block
from enrolment import cards
from enrolment.models import Card
from games.terms import Ending

from .. import text, zones
from ..models import Club, Membership, MembershipQuerySet, Removal, Role
from . import access, notices, schedule, tries

MOST_MEMBERS = 500
#: For one player: the clubs that they are in, and how many they may own and still make another.
MOST_JOINED, MOST_OWNED = 30, 10
#: Beyond this many, a club forgets its oldest removal.
MOST_REMOVALS = 500
#: How long a club's link is an invitation to the site, once it has been made one.
NEWCOMERS_DAYS = 30

_BY_ROLE = Case(*(When(role=role, then=rank) for rank, role in enumerate(Role.values)))


def of_club(club: Club) -> MembershipQuerySet:
    members = club.memberships.active().select_related("player")
    return members.order_by(_BY_ROLE, Lower("player__username"))


def of_player(player: User | None) -> MembershipQuerySet:
    if player is None:
        return Membership.objects.none()
    return Membership.objects.filter(player=player).select_related("club").order_by("joined_at")


def removed_from(club: Club) -> list[str]:
    removals = club.removals.filter(player__is_active=True).order_by(Lower("player__username"))
    return list(removals.values_list("player__username", flat=True))


def named(club: Club, name: str) -> Membership:
    if found := of_club(club).filter(player__in=User.objects.named(name)).first():
        return found
    raise access.NotFound(_("Nobody of that name is in the club."))


@transaction.atomic
def create(
    *, player: User | None, name: str, description: str = "", time_zone: str = "UTC"
) -> Membership:
    player = access.account(player)
    _check_room_for_another(player)
    if player.memberships.filter(role=Role.OWNER).count() >= MOST_OWNED:
        detail = ngettext(
            "You can own up to %(most)d club. Hand one over or delete it first.",
            "You can own up to %(most)d clubs. Hand one over or delete it first.",
            MOST_OWNED,
        )
        raise Problem(422, "too_many", detail % {"most": MOST_OWNED})
    club = Club.objects.create(name=name, description=description, time_zone=time_zone)
    return Membership.objects.create(club=club, player=player, role=Role.OWNER)


def _check_room_for_another(player: User) -> None:
    player.lock()  # So that two requests at once cannot pass the limit together.
    if player.memberships.count() >= MOST_JOINED:
        detail = ngettext(
            "You can be in up to %(most)d club. Leave one first.",
            "You can be in up to %(most)d clubs. Leave one first.",
            MOST_JOINED,
        )
        raise Problem(422, "too_many", detail % {"most": MOST_JOINED})


def invited_to(invitation: str) -> Club:
    """A club whose members are all banned takes nobody in."""
    clubs = Club.objects.filter(Exists(Membership.objects.active().filter(club=OuterRef("pk"))))
    if club := clubs.filter(invitation=text.token_in(invitation)).first():
        return club
    raise access.NotFound(_("That invitation does not work. Ask the club for its latest link."))


@transaction.atomic
def join(*, player: User | None, invitation: str) -> Membership:
    """Joining twice is joining once."""
    player = access.account(player)
    access.lock(invited_to(invitation).pk)
    # Again, under the lock: the link may have been replaced meanwhile.
    club = invited_to(invitation)
    if already := club.memberships.filter(player=player).first():
        return already
    if is_kept_out(club, player):
        raise Problem(422, "kept_out", _("You cannot join this club."))
    check_room_in(club, newcomers=1)
    _check_room_for_another(player)
    member = Membership.objects.create(club=club, player=player)
    notices.joined(member)
    return member


def check_room_in(club: Club, *, newcomers: int) -> None:
    if club.memberships.active().count() + newcomers > MOST_MEMBERS:
        detail = ngettext(
            "This club is full. A club has up to %(most)d member.",
            "This club is full. A club has up to %(most)d members.",
            MOST_MEMBERS,
        )
        raise Problem(422, "full", detail % {"most": MOST_MEMBERS})


def is_kept_out(club: Club, player: User) -> bool:
    """Whether they were removed, or the owner has blocked them."""
    owner = club.memberships.filter(role=Role.OWNER).values("player")
    is_blocked = Block.objects.filter(player__in=owner, blocked=player).exists()
    return is_blocked or club.removals.filter(player=player).exists()


@transaction.atomic
def describe(*, by: Membership, name: str, description: str, time_zone: str) -> None:
    club = access.organiser(by).club
    has_moved = zones.usual(club.time_zone) != zones.usual(time_zone)
    club.name, club.description, club.time_zone = name, description, time_zone
    club.save(update_fields=["name", "description", "time_zone"])
    if has_moved:
        schedule.follow_zone(club)


@transaction.atomic
def pin(*, by: Membership, notice: str) -> None:
    """An empty notice takes the last one down."""
    club = access.organiser(by).club
    if club.notice != notice:
        club.notice = notice
        club.save(update_fields=["notice"])
        notices.pinned(club, except_for=by)


@transaction.atomic
def admit_newcomers(*, by: Membership, wanted: bool) -> None:
    """Make the club's link an invitation to the site too, or stop it being one.

    Anybody can make a club, so that takes an organiser whom the site also lets invite.
    """
    club = access.organiser(by).club
    if wanted:
        invitations.create(
            by=by.player,
            note=club.name,
            code=club.invitation,
            uses=MOST_MEMBERS,
            days=NEWCOMERS_DAYS,
        )
    else:
        invitations.revoke(code=club.invitation)


@transaction.atomic
def replace_invitation(*, by: Membership) -> None:
    club = access.organiser(by).club
    invitations.revoke(code=club.invitation)
    club.invitation = text.new_token()
    club.save(update_fields=["invitation"])


@transaction.atomic
def leave(*, member: Membership) -> None:
    _part(access.locked(member), Ending.LEFT_CLUB)


@transaction.atomic
def remove(*, by: Membership, name: str) -> None:
    by = access.organiser(by)
    member = named(by.club, name)
    if not by.outranks(member):
        raise Problem(422, "outranked", _("You can remove only those whose role is below yours."))
    Removal.objects.create(club=by.club, player=member.player)
    forgotten = by.club.removals.order_by("-pk").values_list("pk", flat=True)[MOST_REMOVALS:]
    Removal.objects.filter(pk__in=list(forgotten)).delete()
    _part(member, Ending.REMOVED)


def _part(member: Membership, because: Ending) -> None:
    tries.cut_loose(tries.games_of(member.club.leagues.all()).filter(player=member.player), because)
    notices.withdraw_from(member)
    member.delete()


@transaction.atomic
def let_back(*, by: Membership, name: str) -> None:
    access.organiser(by).club.removals.filter(player__in=User.objects.named(name)).delete()


@transaction.atomic
def give_role(*, by: Membership, name: str, role: Role) -> None:
    """Making another member the owner hands the club over, and leaves the giver an organiser."""
    by = access.owner(by)
    member = named(by.club, name)
    if member == by:
        raise Problem(422, "yourself", _("Choose another member to hand the club over to."))
    # Whoever made the card could sign in with it, and so have the role too.
    if role != Role.MEMBER and cards.has_card(member.player):
        detail = _("%(name)s signs in with a card, and must set a password to have that role.")
        raise Problem(422, "has_card", detail % {"name": member.player.username})
    _set_role(member, role)


def _set_role(member: Membership, role: Role) -> None:
    if role == Role.OWNER:
        member.club.memberships.filter(role=Role.OWNER).update(role=Role.ORGANISER)
    member.role = role
    member.save(update_fields=["role"])


@transaction.atomic
def delete(*, by: Membership) -> None:
    access.owner(by).club.delete()


def heir_to(club: Club) -> Membership | None:
    """The organiser of longest standing, or else the member. Those with cards come last."""
    others = club.memberships.active().exclude(role=Role.OWNER).select_related("player")
    has_card = Exists(Card.objects.filter(player=OuterRef("player")))
    return others.order_by(_BY_ROLE, has_card, "joined_at", "pk").first()


@transaction.atomic
def ensure_owner(club_id: UUID) -> None:
    """Pass a club on if its owner has gone or is banned, and delete one that has nobody left."""
    club = access.lock(club_id)
    if club is None or club.memberships.active().filter(role=Role.OWNER).exists():
        return
    if heir := heir_to(club):
        _set_role(heir, Role.OWNER)
    elif not club.memberships.exists():
        club.delete()


def ownerless() -> list[UUID]:
    """Clubs that have a member to pass to."""
    members = Membership.objects.active().filter(club=OuterRef("pk"))
    clubs = Club.objects.filter(~Exists(members.filter(role=Role.OWNER)), Exists(members))
    return list(clubs.values_list("pk", flat=True))
