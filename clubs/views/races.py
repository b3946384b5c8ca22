"""A club's races: calling one, setting one for a time, and their results."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from core.api.throttling import limited, limited_form
from games.guide import previews

from .. import calendar_files
from ..forms import RaceForm, ScheduledRaceForm
from ..models import Membership
from ..services import access, calls, results, schedule
from .entering import form_of, in_club, show, submit

RESULTS_A_PAGE = 15


@limited_form("duel")
@in_club
def call(request: HttpRequest, member: Membership) -> HttpResponse:
    form = form_of(request, RaceForm)
    seen = request.POST.get("instead_of", "")
    if form.is_valid() and (called := calls.call(by=member, instead_of=seen, **form.cleaned_data)):
        return redirect(called)
    return show(
        request, member, "clubs/race.html", race=calls.open_race(member.club), race_form=form
    )


@limited_form("social")
@in_club
def plan(request: HttpRequest, member: Membership, key: UUID | None = None) -> HttpResponse:
    """Set a race for a time, or change one."""
    club = access.organising(member).club
    race = schedule.find(club, key) if key else None
    form = form_of(request, ScheduledRaceForm, club=club, initial=race and model_to_dict(race))
    if submit(form, schedule.save, by=member, key=key):
        messages.success(request, _("The race is set, and the members have been told."))
        return redirect(club)
    return show(request, member, "clubs/plan_race.html", form=form, planned=race)


@limited_form("social")
@in_club
def cancel(request: HttpRequest, member: Membership, key: UUID) -> HttpResponse:
    club = access.organising(member).club
    if request.method == "POST":
        schedule.cancel(by=member, key=key, only_on=request.POST.get("only_on", ""))
        messages.success(request, _("The race is cancelled, and the members have been told."))
        return redirect(club)
    return show(request, member, "clubs/cancel_race.html", planned=schedule.find(club, key))


@require_safe
@limited("costly")
@in_club
def calendar(request: HttpRequest, member: Membership, key: UUID) -> HttpResponse:
    race = schedule.find(member.club, key)
    link = previews.absolute(request, member.club.get_absolute_url())
    headers = {"Content-Disposition": content_disposition_header(True, f"race-{race.day}.ics")}
    content = calendar_files.as_ics(race, link=link)
    return HttpResponse(content, "text/calendar; charset=utf-8", headers=headers)


@require_safe
@in_club
def every(request: HttpRequest, member: Membership) -> HttpResponse:
    page = Paginator(results.of_club(member.club), RESULTS_A_PAGE).get_page(request.GET.get("page"))
    return show(request, member, "clubs/races.html", page=page, results=results.with_winners(page))


@require_safe
@in_club
def result(request: HttpRequest, member: Membership, code: str, series: int) -> HttpResponse:
    found = get_object_or_404(results.of_club(member.club), race__code=code, series=series)
    return show(
        request,
        member,
        "clubs/race_result.html",
        result=found,
        rows=results.table(found),
        is_complete=results.is_complete(found),
    )
