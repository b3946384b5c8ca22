"""One of a league's deals: playing it, its results, and two replays side by side."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from core.api.throttling import limited, limited_form, limited_post
from games import catalogue, replays
from games.views.table import render_table

from ..models import LeagueDeal, Membership
from ..services import overview, tries
from .entering import in_league


def _context(member: Membership, slot: LeagueDeal) -> dict[str, object]:
    week = slot.week
    return {
        "member": member,
        "club": member.club,
        "league": week.league,
        "week": week,
        "slot": slot,
    }


@require_safe
@in_league
def results(request: HttpRequest, member: Membership, slot: LeagueDeal) -> HttpResponse:
    own = tries.try_of(member.player, slot)
    shown = {"own": own, "results": overview.results_of(slot, viewer=member, own=own)}
    return render(request, "clubs/deal.html", _context(member, slot) | shown)


@limited_form("new-game")
@in_league
def table(request: HttpRequest, member: Membership, slot: LeagueDeal) -> HttpResponse:
    """Only a POST deals, so that no link or prefetch can use up the one try."""
    if request.method == "POST":
        tries.start(member=member, slot=slot)
        return redirect(slot.table_path)
    game = tries.try_of(member.player, slot)
    if game is None or not game.is_playing:
        return redirect(slot)
    return render_table(
        request, game.rules, game, template="clubs/table.html", extra_context=_context(member, slot)
    )


@limited_post("new-game")
@in_league
def practise(request: HttpRequest, member: Membership, slot: LeagueDeal) -> HttpResponse:
    return redirect(tries.practise(member=member, slot=slot))


@require_safe
@limited("costly")
@in_league
def beside(request: HttpRequest, member: Membership, slot: LeagueDeal, name: str) -> HttpResponse:
    theirs = overview.replay_of(slot, viewer=member, name=name)
    own = tries.try_of(member.player, slot)
    if own is None or own == theirs or not own.is_played:
        return redirect("replay", theirs.pk)
    start = {
        "variant": catalogue.with_tables(own.rules),
        "logs": [replays.log(own), replays.log(theirs)],
    }
    shown = {"variant": own.rules, "start": start, "games": [own, theirs], "theirs": theirs}
    return render(request, "clubs/beside.html", _context(member, slot) | shown)
