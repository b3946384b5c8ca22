"""The form that reports a result or a name."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from accounts.guests import discard_new_guest, ensure_player
from core.api.errors import Problem
from core.api.throttling import limited_form
from games.services import sharing

from ..models import Report
from ..queries import ReportQuery
from ..services import reporting


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and then sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class ReportForm(forms.Form):
    about = forms.ChoiceField(
        required=False, choices=[("result", _("Result")), ("name", _("Name"))]
    )
    note = NoteField(
        required=False, max_length=Report.LONGEST_NOTE, widget=forms.Textarea({"rows": 4})
    )


@limited_form("report")
def report(request: HttpRequest) -> HttpResponse:
    asked = request.GET.copy()
    if seen := request.POST.get("finished_at"):
        asked["finished_at"] = seen
    query = ReportQuery(data=asked)
    if not query.is_valid():
        raise reporting.NothingToReport
    subject = reporting.find(**query.validated_data)
    player, game = subject
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if form.cleaned_data["about"] == "name" and not player.is_guest:
            subject = reporting.Subject(player)
        try:
            reporter = ensure_player(request)
            reporting.report(reporter=reporter, subject=subject, note=form.cleaned_data["note"])
        except Problem as problem:
            discard_new_guest(request)
            form.add_error(None, problem.detail)
        else:
            messages.success(request, _("Thank you. The moderators have your report."))
            return redirect(_way_back(request))
    context = {
        "form": form,
        "name": sharing.name_on(game) if game else player.username,
        "game": game,
        "is_row": "board" in query.validated_data,
        "wins": reporting.wins_in_form(player, query.validated_data.get("board", "")),
        "has_name": not player.is_guest,
        "way_back": _way_back(request),
    }
    return render(request, "leaderboards/report.html", context)


def _way_back(request: HttpRequest) -> str:
    path = request.GET.get("next", "")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_ours else reverse("leaderboards")
