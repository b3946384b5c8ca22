"""What a player sees when one of allauth's rate limits refuses a form."""

from typing import Any

from allauth.core.internal.ratelimit import parse_rates
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from core.api import throttling

#: The limit in `ACCOUNT_RATE_LIMITS` that allauth applies to each view.
_ACTIONS = {
    "account_signup": "signup",
    "account_login": "login",
    "account_reset_password": "reset_password",
    "account_reset_password_from_key": "reset_password_from_key",
    "account_change_password": "change_password",
    "account_set_password": "change_password",
    "account_reauthenticate": "reauthenticate",
    "mfa_reauthenticate": "reauthenticate",
    "mfa_reauthenticate_webauthn": "reauthenticate",
    # Its own limit has the same period.
    "mfa_login_webauthn": "login",
    "account_email": "manage_email",
}


def period_of(action: str) -> int:
    """In seconds. A limit's window slides, so waiting this long always makes room."""
    limits: Any = settings.ACCOUNT_RATE_LIMITS
    return int(max(rate.duration for rate in parse_rates(limits[action])))


def refusal(request: HttpRequest, action: str = "") -> HttpResponse:
    """The form as it was filled in, and how long to wait. This is allauth's `handler429`."""
    match: Any = request.resolver_match
    wait = period_of(action or _ACTIONS[match.view_name])
    # These have only a password or a code to keep, so there is no form to fill in again.
    if match.view_name.startswith(("account-delete", "account_reset_password_from_key", "mfa_")):
        return throttling.refusal(request, wait)

    view = match.func.view_class()
    view.setup(request)
    return refuse_form(view, wait)


def refuse_form(view: Any, wait: int) -> HttpResponse:
    # Unbound, because checking a bound form would try its password.
    as_filled = {"data": None, "files": None, "initial": view.request.POST.dict()}
    form = view.get_form_class()(**view.get_form_kwargs() | as_filled)
    context = view.get_context_data(form=form) | {"refusal": throttling.when_to_retry(wait)}
    response: HttpResponse = view.render_to_response(context, status=429).render()
    response["Retry-After"] = wait
    return response
