"""Decorators that let only members into a club's pages, and what those pages share.

Whoever is signed out is sent to sign in, whether or not the club exists.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render

from accounts.guests import current_player
from core.api.errors import Problem

from ..models import Membership
from ..services import leagues, tries

View = Callable[..., HttpResponseBase]
_Form = TypeVar("_Form", bound=Form)
_Saved = TypeVar("_Saved")


def form_of(request: HttpRequest, form: type[_Form], **options: Any) -> _Form:
    return form(request.POST if request.method == "POST" else None, **options)


def show(request: HttpRequest, member: Membership, template: str, **context: Any) -> HttpResponse:
    return render(request, template, {"member": member, "club": member.club, **context})


def submit(form: Form, save: Callable[..., _Saved], **arguments: Any) -> _Saved | None:
    """Give a valid form's data to a service. A refusal is shown on the form, so nothing is lost."""
    try:
        return save(**arguments, **form.cleaned_data) if form.is_valid() else None
    except Http404:
        raise
    except Problem as problem:
        form.add_error(None, problem.detail)
        return None


def _answer(view: View, request: HttpRequest, member: Membership, *args: Any, **kwargs: Any) -> Any:
    """A refusal is shown on the club's page."""
    try:
        return view(request, member, *args, **kwargs)
    except Http404:
        raise
    except Problem as problem:
        messages.error(request, problem.detail)
        return redirect(member.club)


def in_club(view: View) -> View:
    """Gives the view the caller's membership, in place of `club_id`."""

    @wraps(view)
    def entered(request: HttpRequest, club_id: UUID, **kwargs: Any) -> Any:
        member = leagues.open_club(player=current_player(request), club_id=club_id)
        return _answer(view, request, member, **kwargs)

    return login_required(entered)


def in_league(view: View) -> View:
    """Gives the view the caller's membership, and the league, week or deal that the URL names."""

    @wraps(view)
    def entered(
        request: HttpRequest,
        league_id: UUID,
        week: int | None = None,
        deal: int | None = None,
        **kwargs: Any,
    ) -> Any:
        member, league = leagues.open_league(player=current_player(request), league_id=league_id)
        if week is None:
            return _answer(view, request, member, league, **kwargs)
        found = get_object_or_404(league.weeks, number=week)
        named = found if deal is None else tries.deal_in(found, deal)
        return _answer(view, request, member, named, **kwargs)

    return login_required(entered)
