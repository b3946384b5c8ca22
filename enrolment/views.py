"""Signing in with a card, and choosing a name on a shared device."""

from typing import Any

from allauth.account.utils import get_next_redirect_url, perform_login
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_not_required, login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.languages import of_browser
from accounts.models import User
from core import languages
from core.api.errors import Problem
from core.api.throttling import get_or_post

from . import cards, devices, guard
from .forms import CodeForm
from .models import Card


@login_not_required
@get_or_post
def sign_in(request: HttpRequest) -> HttpResponse:
    """A QR code's key is in the address's fragment, so only pressing the button sends it."""
    form, cookie = CodeForm(request), devices.cookie_of(request)
    is_shared = "shared" in request.POST if form.is_bound else bool(cookie)
    if form.is_valid():
        try:
            renewed = devices.add(card=form.card, cookie=cookie) if is_shared else ""
        except Problem as problem:
            form.add_error(None, problem.detail)
        else:
            response = _become(request, form.card.player)
            if renewed:
                devices.keep_cookie(response, renewed)
            return response
    return _ask(request, "enrolment/sign_in.html", form, is_shared=is_shared)


@login_required
@get_or_post
def prove(request: HttpRequest) -> HttpResponse:
    form, onward = CodeForm(request), get_next_redirect_url(request) or reverse("account")
    if not (isinstance(request.user, User) and cards.has_card(request.user)):
        return redirect(onward)
    if form.is_valid():
        if form.card.player == request.user:
            guard.note_proof(request)
            return redirect(onward)
        form.add_error(None, _("That is somebody else’s card."))
    return _ask(request, "enrolment/prove.html", form)


def _ask(request: HttpRequest, template: str, form: CodeForm, **context: Any) -> HttpResponse:
    response = render(request, template, {"form": form, **context})
    if form.wait:
        response.status_code, response["Retry-After"] = 429, form.wait
    return response


@login_not_required
@get_or_post
def who(request: HttpRequest) -> HttpResponse:
    cookie = devices.cookie_of(request)
    listed = list(devices.cards_on(cookie))
    if card := _chosen(request, listed):
        response = _become(request, card.player)
        devices.keep_cookie(response, cookie)
        return response
    context = {"cards": listed, "accounts": [card.player_id for card in listed]}
    response = render(request, "enrolment/who.html", context)
    if cookie and not listed:
        response.delete_cookie(settings.DEVICE_COOKIE_NAME, samesite="Lax")
    return response


@login_not_required
@get_or_post
def take_off(request: HttpRequest) -> HttpResponse:
    cookie = devices.cookie_of(request)
    listed = list(devices.cards_on(cookie))
    if card := _chosen(request, listed):
        devices.take_off(card=card, cookie=cookie)
        if card.player == request.user:
            logout(request)
        done = _("%(name)s has been taken off this device.")
        messages.success(request, done % {"name": card.player.username})
    elif listed:
        return render(request, "enrolment/take_off.html", {"cards": listed})
    return redirect("who-is-playing")


def _chosen(request: HttpRequest, listed: list[Card]) -> Card | None:
    card = next((each for each in listed if str(each.pk) == request.POST.get("card")), None)
    if request.method == "POST" and not card:
        messages.error(request, _("That name is not on this device any more."))
    return card


def _become(request: HttpRequest, player: User) -> HttpResponse:
    onward = get_next_redirect_url(request)
    if request.user == player:
        return redirect(onward or "own-club")
    if isinstance(request.user, User):
        # Neither the last person's language nor the page that they were on is this one's.
        if request.user.language:
            languages.activate(request, of_browser(request))
        onward = None
        logout(request)
    if onward in {None, reverse("home")}:
        onward = reverse("own-club")
    response: HttpResponse = perform_login(request, player, redirect_url=onward)
    return response
