"""An organiser's pages for the people who sign in by card."""

from allauth.core import ratelimit
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import limits
from core.api.errors import Problem
from core.api.throttling import limited_form, when_to_retry
from enrolment import cards, sheets

from ..forms import NamesForm
from ..models import Club, Membership
from ..services import access, enrolling
from .entering import form_of, in_club, show


@limited_form("social")
@in_club
def enrol(request: HttpRequest, member: Membership) -> HttpResponse:
    """The list is shown as it was read, and is acted on when it comes back the same."""
    club, form = access.organising(member).club, form_of(request, NamesForm)
    refusal = cards.why_not_enrol(member.player)
    entries = enrolling.review(club, form.cleaned_data["names"]) if form.is_valid() else []
    has_fault = any(entry.fault for entry in entries)
    ready = [] if has_fault or refusal else [entry.name for entry in entries if not entry.note]
    if ready and request.POST.getlist("agreed") == ready:
        try:
            _count_new_accounts(request, ready)
            return _sheet(request, club, enrolling.enrol(by=member, names=ready))
        except Problem as problem:
            form.add_error(None, problem.detail)
    return show(
        request,
        member,
        "clubs/enrol.html",
        form=form,
        refusal=refusal,
        entries=entries,
        has_fault=has_fault,
        ready=ready,
        keeps_cards=enrolling.kept_by(member).exists(),
    )


def _count_new_accounts(request: HttpRequest, names: list[str]) -> None:
    if not all(ratelimit.consume(request, action="new_account") for _name in names):
        raise Problem(429, "too_fast", when_to_retry(limits.period_of("new_account")))


@limited_form("social")
@in_club
def kept(request: HttpRequest, member: Membership) -> HttpResponse:
    club, chosen = access.organising(member).club, request.POST.getlist("card")
    if request.method != "POST":
        held = enrolling.kept_by(member)
        has_unused = any(not card.player.last_login for card in held)
        return show(request, member, "clubs/cards.html", cards=held, has_unused=has_unused)
    try:
        if "discard" not in request.POST:
            return _sheet(request, club, enrolling.replace(by=member, chosen=chosen))
        enrolling.discard(by=member, chosen=chosen)
        messages.success(request, _("The changes are saved."))
    except Problem as problem:
        messages.error(request, problem.detail)
    return redirect("club-cards", club.pk)


def _sheet(request: HttpRequest, club: Club, issued: list[cards.Issued]) -> HttpResponse:
    return sheets.sheet(request, issued, title=club.name, back=club.get_absolute_url())
