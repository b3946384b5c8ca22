"""The inbox's page, and the list that it shares with the panel."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from ..guests import current_player
from . import kinds, notices


@require_safe
def page(request: HttpRequest, template: str = "inbox/page.html") -> HttpResponse:
    kept = notices.kept(current_player(request))
    context = {
        "entries": [(each, kinds.sentence_of(each), kinds.buttons_of(each)) for each in kept],
        "has_unread": any(each.read_at is None for each in kept),
        "most_kept": notices.MOST_KEPT,
        "read_days": notices.READ_LIFE.days,
    }
    return render(request, template, context)
