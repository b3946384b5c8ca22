"""Middleware: a shared device asks who is playing, and a tap on a name cannot take an account."""

import time
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.models import User

from . import cards, devices

PROOF_SECONDS = 10 * 60
_PROVED_AT = "card-proved-at"

#: Every other page under `/accounts/` asks a card's holder for its code first.
_HARMLESS = {
    *("account", "account-data", "account-invitation", "account-privacy"),
    *("account_login", "account_logout", "account_reset_password_from_key", "account_signup"),
}
#: Whoever had seen the card could set one of these up, and it would outlast the card.
_NEED_A_PASSWORD = {"account_email", "account-tokens", "mfa_activate_totp"}


def note_proof(request: HttpRequest) -> None:
    request.session[_PROVED_AT] = time.time()


class CardMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        name = request.resolver_match.view_name if request.resolver_match else ""
        if name in {"home", "account_login"}:
            return _ask_who(request)
        if request.path.startswith("/accounts/") and name not in _HARMLESS:
            return _ask_for_proof(request, name)
        return None


def _ask_who(request: HttpRequest) -> HttpResponse | None:
    is_asked = devices.cookie_of(request) and request.method == "GET" and "by" not in request.GET
    if not is_asked or request.user.is_authenticated:
        return None
    onward = {"next": request.GET["next"]} if "next" in request.GET else {}
    return redirect(reverse("who-is-playing", query=onward))


def _ask_for_proof(request: HttpRequest, name: str) -> HttpResponse | None:
    if not (isinstance(request.user, User) and cards.has_card(request.user)):
        return None
    if name in _NEED_A_PASSWORD:
        messages.info(
            request, _("For that, set a password first. It takes the place of your card.")
        )
        return redirect("account")
    if time.time() - request.session.get(_PROVED_AT, 0) > PROOF_SECONDS:
        return redirect(reverse("card-proof", query={"next": request.get_full_path()}))
    return None
