"""The ways into a club: making one, and following its link."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import invitations, private
from accounts.guests import current_player
from core.api.errors import Problem
from core.api.throttling import get_or_post, limited, limited_form

from ..forms import ClubForm, PasteForm
from ..models import Club
from ..services import access, members, overview
from .entering import form_of, submit

#: In the session of somebody who has chosen to join, and has gone to sign up or in first.
_ACCEPTED = "club-invitation"


@limited_form("social")
def home(request: HttpRequest) -> HttpResponse:
    form = form_of(request, PasteForm)
    if form.is_valid():
        try:
            return redirect(members.invited_to(form.cleaned_data["invitation"]).invitation_path)
        except Problem as problem:
            form.add_error("invitation", problem.detail)
    context = {"form": form, "clubs": overview.clubs_of(current_player(request))}
    return render(request, "clubs/home.html", context)


@require_safe
@login_required
def own(request: HttpRequest) -> HttpResponse:
    """Where a card leads: to the player's club, or their list if they have several."""
    joined = [member.club for member in members.of_player(current_player(request))]
    if len(joined) == 1:
        return redirect(joined[0])
    return redirect("clubs" if joined else "home")


@get_or_post
@login_required
@limited("social", methods=["POST"])
def new(request: HttpRequest) -> HttpResponse:
    form = form_of(request, ClubForm)
    if owner := submit(form, members.create, player=current_player(request)):
        return redirect(owner.club)
    return render(request, "clubs/new.html", {"form": form})


@login_not_required
@limited_form("social")
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Looking joins nobody, so a link alone cannot put a player in a club."""
    try:
        club = members.invited_to(token)
    except access.NotFound as problem:
        return render(request, "clubs/no_entry.html", {"reason": problem.detail}, status=404)
    is_post = request.method == "POST"
    may_sign_up = invitations.is_open() or bool(invitations.find(club.invitation))
    if private.is_outside(request) and not may_sign_up:
        return redirect_to_login(club.invitation_path)
    if request.user.is_authenticated:
        if request.session.pop(_ACCEPTED, None) == club.invitation or is_post:
            return _join(request, club)
        if club.memberships.filter(player=request.user).exists():
            return redirect(club)
    elif is_post:
        request.session[_ACCEPTED] = club.invitation
        invitations.accept(request, club.invitation)
        page = "account_login" if "sign_in" in request.POST else "account_signup"
        return redirect(reverse(page, query={"next": club.invitation_path}))
    context = {"club": club, "size": club.memberships.active().count(), "may_sign_up": may_sign_up}
    return render(request, "clubs/invitation.html", context)


def _join(request: HttpRequest, club: Club) -> HttpResponse:
    try:
        members.join(player=current_player(request), invitation=club.invitation)
    except Problem as problem:
        context = {"reason": problem.detail}
        return render(request, "clubs/no_entry.html", context, status=problem.status)
    messages.success(request, _("Welcome to %(club)s.") % {"club": club.name})
    return redirect(club)
