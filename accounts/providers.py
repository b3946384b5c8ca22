"""Signing in with another site's account."""

import logging
import time
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account import app_settings
from allauth.account.authentication import get_authentication_records
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers import registry
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from requests import RequestException

from .models import User

logger = logging.getLogger(__name__)

View = Callable[..., HttpResponse]


def offered() -> dict[str, str]:
    """The name of each provider that has keys, by the id under which its accounts are stored."""
    configured: dict[str, Any] = settings.SOCIALACCOUNT_PROVIDERS
    return {
        app.get("provider_id", kind): app.get("name") or str(registry.get_class(kind).name)
        for kind, options in sorted(configured.items())
        for app in options["APPS"]
    }


def name_of(provider: str) -> str:
    """Known even if the provider's keys have since been taken away."""
    kind = registry.get_class(provider) or registry.get_class("openid_connect")
    return offered().get(provider) or str(kind.name)


def accounts_of(player: User) -> list[SocialAccount]:
    """Those that can sign in."""
    return list(SocialAccount.objects.filter(user=player, provider__in=offered()).order_by("pk"))


def has_just_vouched(request: HttpRequest) -> bool:
    since = time.time() - app_settings.REAUTHENTICATION_TIMEOUT
    records = get_authentication_records(request, request.user)
    return any(each["method"] == "socialaccount" and each["at"] > since for each in records)


def explaining_outages(view: View) -> View:
    """allauth asks an OpenID provider for its addresses at each step, and catches no failure."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except RequestException as error:
            logger.error("The provider at SPINNERET_OIDC_URL did not answer properly: %s", error)
            return render(request, "socialaccount/authentication_error.html", status=503)

    return guarded
