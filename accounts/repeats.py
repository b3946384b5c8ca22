"""A form that is sent twice is acted on once, and both copies get the same answer.

A browser drops the reply to the first copy, cookies and all, when it sends the second. If the first
signed the player in, the second names a session that is gone; so it is given those cookies again.
"""

import json
import time
from http.cookies import SimpleCookie
from typing import NamedTuple

from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import redirect, render
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from core.api.throttling import View

from . import origins
from .models import User
from .sessions import SessionStore

#: In seconds: how long a form's outcome is kept, and how long if it changed the session. The second
#: copy of one of those may have queued behind other people's passwords.
KEPT, KEPT_WITH_SESSION = 10, 180
#: A copy waits at most this many seconds for the first, whose server may have been killed.
LONGEST_WAIT = 30

_TOKEN = "csrfmiddlewaretoken"  # noqa: S105
_IDENTITY = (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)
_IN_PROGRESS = "in progress"


class Outcome(NamedTuple):
    location: str
    cookies: SimpleCookie
    #: The `_IDENTITY` cookies as the form came with them, and as its reply left them.
    before: tuple[str, ...]
    after: tuple[str, ...]

    def is_for(self, request: HttpRequest) -> bool:
        """Only the same browser may be given the session, and only while that session lasts."""
        session = self.after[0]
        return _identity(request) in {self.before, self.after} and (
            not session or SessionStore().exists(session)
        )


def answer_repeats(get_response: View) -> View:
    """Middleware. It goes outside the session's, whose cookie it has to see."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method == "POST" and not request.path.startswith("/api/v1/"):
            is_form = settings.CSRF_COOKIE_NAME in request.COOKIES and request.POST.get(_TOKEN)
            return _once(request, get_response) if is_form else get_response(request)
        response = get_response(request)
        # Django deletes the cookie of a session that it cannot find. For a request that was in
        # flight while another tab signed in, that would delete the new session's cookie.
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value:
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response

    return middleware


def _once(request: HttpRequest, get_response: View) -> HttpResponseBase:
    form = json.dumps([request.get_full_path(), sorted(request.POST.lists())])
    key = f"form:{salted_hmac(__name__, form, algorithm='sha256').hexdigest()}"
    while not cache.add(key, _IN_PROGRESS, LONGEST_WAIT):
        if not isinstance(earlier := cache.get(key), Outcome):
            time.sleep(0.05)
        elif earlier.is_for(request):
            repeat = HttpResponseRedirect(earlier.location)
            repeat.cookies = earlier.cookies
            return repeat
        else:
            return get_response(request)

    response = get_response(request)
    before = _identity(request)
    after = tuple(
        response.cookies[name].value if name in response.cookies else value
        for name, value in zip(_IDENTITY, before, strict=True)
    )
    # Each showing of a page masks the token afresh. A script that sends the bare token may mean
    # the same form twice.
    is_from_a_page = len(request.POST[_TOKEN]) == CSRF_TOKEN_LENGTH
    # A form that was acted on redirects. One that was refused can safely be refused again.
    if isinstance(response, HttpResponseRedirect) and (is_from_a_page or after != before):
        outcome = Outcome(response.url, response.cookies, before, after)
        cache.set(key, outcome, KEPT if after == before else KEPT_WITH_SESSION)
    else:
        cache.delete(key)
    return response


def _identity(request: HttpRequest) -> tuple[str, ...]:
    return tuple(request.COOKIES.get(name, "") for name in _IDENTITY)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponseBase:
    """The page for a failed CSRF check. Signing in changes the token, so older forms end here."""
    if fault := origins.explain(reason):
        return render(request, "403_csrf.html", {"fault": fault}, status=403)
    view = request.resolver_match.view_name if request.resolver_match else ""
    if isinstance(request.user, User) and view in {"account_login", "account_signup"}:
        notice = _("You are already signed in as %(name)s.") % {"name": request.user.username}
        messages.info(request, notice)
        return redirect("account")
    return render(request, "403_csrf.html", status=403)
