"""The guided game's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from .. import catalogue, engine
from ..guide import previews
from ..services.lesson import STEPS, VARIANT


@require_safe
@ensure_csrf_cookie
def lesson(request: HttpRequest) -> HttpResponse:
    steps = [
        {
            "title": gettext(step.title),
            "prompt": gettext(step.prompt),
            "play": engine.action_to_json(step.play),
        }
        for step in STEPS
    ]
    context = {
        "variant": VARIANT,
        "start": {"variant": catalogue.with_tables(VARIANT), "steps": steps},
        "preview": previews.of_lesson(len(STEPS)),
    }
    return render(request, "games/lesson.html", context)
