"""Turning a club's weekly email on and off."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from core.api.throttling import get_or_post, limited_post

from .. import text
from ..models import Membership
from ..services import weekly_email
from .entering import in_club


@limited_post("social")
@in_club
def choose(request: HttpRequest, member: Membership) -> HttpResponse:
    wanted = "wanted" in request.POST
    weekly_email.choose(member=member, wanted=wanted)
    done = _("The weekly email is on.") if wanted else _("The weekly email is off.")
    messages.success(request, done)
    return redirect(member.club)


# The token is the proof: a mail program sends this with no session (RFC 8058). It has no limit
# of its own, since one provider's servers send it for all their users.
@login_not_required
@csrf_exempt
@get_or_post
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """A GET changes nothing, since mail filters follow links. No answer names the club."""
    is_done = request.method == "POST"
    if is_done:
        weekly_email.unsubscribe(token=text.token_in(token))
    return render(request, "clubs/unsubscribe.html", {"is_done": is_done})
