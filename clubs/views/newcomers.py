"""A club's link as an invitation to a site that asks for one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from core.api.throttling import limited_post

from ..models import Membership
from ..services import members
from .entering import in_club


@limited_post("social")
@in_club
def choose(request: HttpRequest, member: Membership) -> HttpResponse:
    members.admit_newcomers(by=member, wanted="wanted" in request.POST)
    messages.success(request, _("The changes are saved."))
    return redirect("club-settings", member.club.pk)
