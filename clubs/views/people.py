"""Who is in a club, and what its organisers can do about each."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from core.api.throttling import limited_form

from ..models import Membership, Role
from ..services import access, members
from .entering import in_club, show


@limited_form("social")
@in_club
def everyone(request: HttpRequest, member: Membership) -> HttpResponse:
    if request.method == "POST":
        members.let_back(by=member, name=request.POST.get("let_back", ""))
        messages.success(request, _("They can now join again by the club’s link."))
        return redirect("club-members", member.club_id)
    return show(
        request,
        member,
        "clubs/members.html",
        people=[(each, member.outranks(each)) for each in members.of_club(member.club)],
        removed=members.removed_from(member.club) if member.organises else [],
    )


@limited_form("social")
@in_club
def one(request: HttpRequest, member: Membership, name: str) -> HttpResponse:
    other = members.named(access.organising(member).club, name)
    if request.method != "POST":
        if not member.outranks(other):
            return redirect("club-members", member.club_id)
        return show(request, member, "clubs/member.html", other=other)
    if "remove" in request.POST:
        members.remove(by=member, name=name)
        done = _("%(name)s has been removed.")
    elif (role := request.POST.get("role")) == Role.OWNER:
        return redirect("club-hand-over", member.club_id, name)
    elif role in Role.values:
        members.give_role(by=member, name=name, role=Role(role))
        done = {
            Role.ORGANISER: _("%(name)s is now an organiser."),
            Role.MEMBER: _("%(name)s is no longer an organiser."),
        }[Role(role)]
    else:
        raise BadRequest("Name a role, or remove the member.")
    messages.success(request, done % {"name": other.player.username})
    return redirect("club-members", member.club_id)


@limited_form("social")
@in_club
def hand_over(request: HttpRequest, member: Membership, name: str) -> HttpResponse:
    other = members.named(access.owning(member).club, name)
    if request.method != "POST":
        return show(request, member, "clubs/hand_over.html", other=other)
    members.give_role(by=member, name=name, role=Role.OWNER)
    done = _("%(name)s now owns the club, and you are an organiser.")
    messages.success(request, done % {"name": other.player.username})
    return redirect("club-members", member.club_id)
