"""A club's own page, and its settings."""

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.adapters import sends_mail
from accounts.outbox import confirmed_address
from core.api.throttling import limited_form, limited_post
from core.qr import qr_code
from games.guide import previews

from ..forms import ClubForm, NoticeForm, RaceForm
from ..models import Membership
from ..services import access, calls, members, overview, results, schedule
from .entering import form_of, in_club, show


@require_safe
@in_club
def page(request: HttpRequest, member: Membership) -> HttpResponse:
    club = member.club
    schedule.catch_up(club.pk)
    link = previews.absolute(request, club.invitation_path) if member.organises else None
    return show(
        request,
        member,
        "clubs/club.html",
        link=link,
        size=club.memberships.active().count(),
        race=calls.open_race(club),
        scheduled=club.scheduled_races.all(),
        results=results.with_winners(results.of_club(club)[: results.LATEST]),
        coming=club.leagues.unopened().order_by("starts_on"),
        running=overview.running(member),
        dailies=overview.dailies_of(club),
        past_weeks=overview.past_weeks(club),
        champions=overview.champions(club),
        has_leagues=club.leagues.exists(),
        race_form=RaceForm(),
        sends_mail=sends_mail(),
        address=confirmed_address(member.player),
    )


@limited_form("social")
@in_club
def settings(request: HttpRequest, member: Membership) -> HttpResponse:
    club = access.organising(member).club
    form = form_of(request, ClubForm, initial=model_to_dict(club, ClubForm.base_fields))
    if form.is_valid():
        members.describe(by=member, **form.cleaned_data)
        messages.success(request, _("The changes are saved."))
        return redirect(club)
    return show(request, member, "clubs/settings.html", form=form)


@limited_form("social")
@in_club
def notice(request: HttpRequest, member: Membership) -> HttpResponse:
    club = access.organising(member).club
    form = form_of(request, NoticeForm, initial={"notice": club.notice})
    if "take_down" in request.POST:
        members.pin(by=member, notice="")
    elif form.is_valid():
        members.pin(by=member, **form.cleaned_data)
    else:
        return show(request, member, "clubs/notice.html", form=form)
    return redirect(club)


@require_safe
@in_club
def invite(request: HttpRequest, member: Membership) -> HttpResponse:
    """The link to send, and the poster, which is all that prints."""
    club = access.organising(member).club
    link = previews.absolute(request, club.invitation_path)
    return show(request, member, "clubs/invite.html", link=link, qr=qr_code(link))


@limited_post("social")
@in_club
def replace_invitation(request: HttpRequest, member: Membership) -> HttpResponse:
    members.replace_invitation(by=member)
    messages.success(request, _("The club has a new link. The old one no longer works."))
    return redirect(member.club)


@limited_post("social")
@in_club
def admit_newcomers(request: HttpRequest, member: Membership) -> HttpResponse:
    """The club's link as an invitation to a site that asks for one."""
    members.admit_newcomers(by=member, wanted="wanted" in request.POST)
    messages.success(request, _("The changes are saved."))
    return redirect("club-settings", member.club_id)


@limited_form("social")
@in_club
def leave(request: HttpRequest, member: Membership) -> HttpResponse:
    club = member.club
    if request.method == "POST":
        members.leave(member=member)
        messages.success(request, _("You have left %(club)s.") % {"club": club.name})
        return redirect("clubs")
    return show(
        request,
        member,
        "clubs/leave.html",
        heir=members.heir_to(club) if member.is_owner else None,
        is_last=club.memberships.count() == 1,
    )


@limited_form("social")
@in_club
def delete(request: HttpRequest, member: Membership) -> HttpResponse:
    club = access.organising(member).club
    if request.method == "POST":
        members.delete(by=member)
        messages.success(request, _("%(club)s has been deleted.") % {"club": club.name})
        return redirect("clubs")
    return show(request, member, "clubs/delete.html")
