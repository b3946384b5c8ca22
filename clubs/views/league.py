"""A league, its weeks and its standings."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from core import workbooks
from core.api.throttling import limited, limited_form, limited_post

from .. import exports
from ..forms import LeagueForm
from ..models import League, Membership, Week
from ..services import access, leagues, overview, standings
from .entering import form_of, in_club, in_league, show, submit

LEAGUES_A_PAGE = 25


@require_safe
@in_club
def every(request: HttpRequest, member: Membership) -> HttpResponse:
    pages = Paginator(member.club.leagues.order_by("-created_at"), LEAGUES_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    return show(request, member, "clubs/leagues.html", page=page)


@limited_form("social")
@in_club
def new(request: HttpRequest, member: Membership) -> HttpResponse:
    club = access.organising(member).club
    form = form_of(request, LeagueForm, club=club)
    if league := submit(form, leagues.create, by=member):
        if league.is_to_come:
            done = _("The league is set. The members will be told on its first day.")
        else:
            done = _("The league has begun, and the members have been told.")
        messages.success(request, done)
        return redirect(club)
    return show(request, member, "clubs/new_league.html", form=form)


@require_safe
@in_league
def page(request: HttpRequest, member: Membership, league: League) -> HttpResponse:
    weeks = list(league.weeks.order_by("-number"))
    rows, winners = standings.table(league, weeks), standings.winners(weeks)
    return show(
        request,
        member,
        "clubs/league.html",
        league=league,
        rows=rows[: standings.MOST_ROWS],
        champions=standings.leaders(rows) if league.finished_at else [],
        weeks=[(week, winners.get(week.pk)) for week in weeks],
    )


@require_safe
@in_league
def week_page(request: HttpRequest, member: Membership, week: Week) -> HttpResponse:
    rows = standings.table(week.league, [week])
    return show(
        request,
        member,
        "clubs/week.html",
        league=week.league,
        week=week,
        deals=overview.deals_of(week, viewer=member),
        rows=rows[: standings.MOST_ROWS],
        winners=standings.leaders(rows) if week.is_closed else [],
    )


@require_safe
@limited("costly")
@in_league
def as_csv(request: HttpRequest, member: Membership, league: League) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, _file_name(league, "csv"))}
    return HttpResponse(exports.as_csv(league), "text/csv; charset=utf-8", headers=headers)


@require_safe
@limited("export")
@in_league
def as_workbook(request: HttpRequest, member: Membership, league: League) -> FileResponse:
    return workbooks.download(_file_name(league, "xlsx"), *exports.as_cells(league))


def _file_name(league: League, extension: str) -> str:
    return f"standings-{league.variant}-{league.starts_on}.{extension}"


@limited_post("social")
@in_league
def repeat(request: HttpRequest, member: Membership, league: League) -> HttpResponse:
    leagues.set_repeating(by=member, league=league, repeats="repeats" in request.POST)
    return redirect(league)


@limited_form("social")
@in_league
def delete(request: HttpRequest, member: Membership, league: League) -> HttpResponse:
    club = access.organising(member).club
    if request.method == "POST":
        leagues.delete(by=member, league=league)
        messages.success(request, _("The league has been deleted."))
        return redirect(club)
    return show(request, member, "clubs/delete_league.html", league=league)
