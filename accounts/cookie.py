"""A cookie that tells the site's scripts which account is signed in, with no connection needed.

It is a label for the games that are played offline, and grants nothing.
"""

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, HttpResponseBase

from core.api.throttling import View

NAME = settings.ACCOUNT_COOKIE_NAME


def keep(response: HttpResponseBase, name: str, value: str, *, httponly: bool = False) -> None:
    """Set any of the site's own cookies, for as long as a session lasts."""
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=httponly,
        samesite="Lax",
    )


def label_account(get_response: View) -> View:
    """Middleware. The reply that signs a player in or out also sets or deletes the cookie."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # A reply that did not need the session must not come to depend on it, or on its database.
        if not request.session.accessed or response.status_code >= 500:
            return response
        account, labelled = request.session.get(SESSION_KEY), request.COOKIES.get(NAME)
        # A changed session starts its year afresh, and the label must last as long.
        if account and (account != labelled or request.session.modified):
            keep(response, NAME, account)
        elif labelled and not account:
            response.delete_cookie(NAME, samesite="Lax")
        return response

    return middleware
