"""The duel pages."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts import outbox
from accounts.adapters import sends_mail
from accounts.guests import current_player, ensure_player
from accounts.models import User
from core.api.errors import Problem
from core.api.throttling import get_or_post, limited
from core.qr import qr_code
from games import catalogue, replays
from games.guide import previews
from games.snapshots import snapshot

from . import inbox, records
from .chart import progress_chart
from .models import Duel, Rating, Seat
from .room import PHRASES, Room
from .services import blocks, finding, invitations, lobby, results, rooms, turn_email

RECENT, MOST_RIVALS = 8, 20


@ensure_csrf_cookie
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context: dict[str, object] = {
        "strengths": Duel.Strength,
        "seconds": settings.DUEL_SECONDS,
        "headcount": finding.headcount(player),
    }
    if player:
        context |= {
            "contest": inbox.contest_of(player),
            "pending": lobby.pending(player),
            "turns": lobby.turns(player),
            "scores": records.running_scores(player, most=MOST_RIVALS),
            "sends_mail": sends_mail(),
            "address": outbox.confirmed_address(player),
            "wants_email": turn_email.is_wanted(player),
            "rating": Rating.objects.filter(player=player).first(),
            "recent": [records.past(seat) for seat in records.latest(player)[:RECENT]],
            "blocked": player.blocks.select_related("blocked").order_by("blocked__username"),
        }
    return render(request, "duels/home.html", context)


@ensure_csrf_cookie
@require_safe
def duel(request: HttpRequest, code: str) -> HttpResponse:
    """One address for a duel's whole life, and for whoever opens it."""
    player, room = current_player(request), rooms.find(code)
    if room.seat_of(player) is None:
        return _invitation(request, room, player)
    room, seat = results.look(player=player, code=code)
    if room.duel.code != code:
        return redirect(room.duel)
    if room.duel.state in {Duel.State.WAITING, Duel.State.CANCELLED} or room.is_recording(seat):
        return _waiting(request, room, seat)
    if seat.game is None:
        return render(request, "duels/over.html", _summary(room, seat))

    variant = room.duel.rules
    start = {
        "variant": catalogue.with_tables(variant),
        "game": snapshot(seat.game),
        "duel": room.view(seat),
    }
    context = {"variant": variant, "start": start, "phrases": PHRASES, "house": room.duel.computer}
    return render(request, "duels/room.html", context)


@require_safe
def summary(request: HttpRequest, code: str) -> HttpResponse:
    """The result, for the room to show."""
    room, seat = results.look(player=current_player(request), code=code)
    if room.duel.state != Duel.State.FINISHED:
        raise Http404
    return render(request, "duels/parts/summary.html", _summary(room, seat))


@require_safe
@limited("costly")
def side_by_side(request: HttpRequest, code: str) -> HttpResponse:
    """Both replays, on one clock."""
    room, seat = results.look(player=current_player(request), code=code)
    games = [each.game for each in (seat, room.across_from(seat)) if each and each.game]
    if room.duel.state != Duel.State.FINISHED or len(games) < 2:
        raise Http404
    variant, name = room.duel.rules, room.view(seat)["opponent"]["name"]
    start = {"variant": catalogue.with_tables(variant), "logs": [*map(replays.log, games)]}
    context = {"duel": room.duel, "variant": variant, "start": start, "name": name}
    return render(request, "duels/replays.html", context)


@require_POST
@login_required
@limited("social", methods=["POST"])
def choose_email(request: HttpRequest) -> HttpResponse:
    turn_email.choose(player=ensure_player(request), wanted="wanted" in request.POST)
    return redirect(f"{reverse('duels')}#turn-email")


# The token is the proof: a mail program sends this with no session (RFC 8058).
@login_not_required
@csrf_exempt
@get_or_post
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET changes nothing, since mail filters follow links."""
    if is_done := request.method == "POST":
        turn_email.unsubscribe(token=token)
    return render(request, "duels/unsubscribe.html", {"is_done": is_done})


@require_safe
@limited("social")
def find_players(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[: finding.LONGEST_QUERY]
    found = finding.find_players(query=query, seeker=current_player(request))
    context = {"query": query, "found": found, "most": finding.MOST_FOUND}
    return render(request, "duels/find.html", context)


@require_POST
@login_required
@limited("social", methods=["POST"])
def block(request: HttpRequest, name: str) -> HttpResponse:
    player, other = ensure_player(request), get_object_or_404(User.objects.named(name))
    try:
        if "unblock" in request.POST:
            blocks.unblock(player=player, other=other)
            news = _("%(name)s is no longer blocked.")
        else:
            blocks.block(player=player, other=other)
            news = _("%(name)s can no longer challenge or meet you.")
        messages.success(request, news % {"name": other.username})
    except Problem as problem:
        messages.error(request, problem.detail)
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "duels")


def _invitation(request: HttpRequest, room: Room, player: User | None) -> HttpResponse:
    """Looking takes no seat, so a chat app's preview cannot use the invitation up."""
    reason = invitations.why_not(room, player)
    context = {"duel": room.duel, "host": room.seats[0], "reason": reason}
    return render(request, "duels/invitation.html", context)


def _waiting(request: HttpRequest, room: Room, seat: Seat) -> HttpResponse:
    link = previews.absolute(request, room.duel.get_absolute_url())
    context = {
        "duel": room.duel,
        "seat": seat,
        "opponent": room.across_from(seat),
        "view": room.view(seat),
        "link": link,
        "strengths": Duel.Strength,
    }
    if room.duel.mode == Duel.Mode.FRIEND:
        context["qr"] = qr_code(link)
    is_offered = room.duel.recorded and room.duel.state != Duel.State.CANCELLED
    return render(request, "duels/recorded.html" if is_offered else "duels/waiting.html", context)


def _summary(room: Room, seat: Seat) -> dict[str, object]:
    opponent = room.seats[1 - seat.number]
    return {
        "duel": room.duel,
        "view": room.view(seat),
        "seat": seat,
        "opponent": opponent,
        "chart": progress_chart(room.duel, seat, opponent),
        "score": records.head_to_head(room, seat),
    }
