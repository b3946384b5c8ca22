from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from core.zones import known_zones

from ..models import Game
from ..terms import TERMS, Kind, kinds
from ..translating import VARIANT_CHOICES

_KINDS = [
    (kind, terms.label)
    for kind, terms in TERMS.items()
    if kind not in {Kind.LAPSED_DAILY, Kind.UNAIDED_LEAGUE, Kind.LESSON}
]
# No game lies outside these days, and at the calendar's very ends a change of zone overflows.
_EARLIEST, _LATEST = date(1970, 1, 1), date(9000, 1, 1)


class HistoryFilter(forms.Form):
    variant = forms.ChoiceField(
        label=_("Game"), choices=[("", _("All")), *VARIANT_CHOICES], required=False
    )
    kind = forms.ChoiceField(label=_("Kind"), choices=[("", _("All")), *_KINDS], required=False)
    status = forms.ChoiceField(
        label=_("Result"),
        choices=[
            ("", _("All")),
            ("won", _("Won")),
            ("ended", _("Lost")),
            ("playing", _("Under way")),
        ],
        required=False,
    )
    since = forms.DateField(
        label=pgettext_lazy("date", "From"),
        required=False,
        widget=forms.DateInput({"type": "date"}),
    )
    until = forms.DateField(
        label=pgettext_lazy("date", "To"), required=False, widget=forms.DateInput({"type": "date"})
    )
    #: Filled in by the script that shows the times in that zone. Without it, both are in UTC.
    zone = forms.CharField(label=_("Time zone"), required=False, widget=forms.HiddenInput)

    def clean_zone(self) -> tzinfo | None:
        name = self.cleaned_data["zone"]
        if name and name not in known_zones():
            raise forms.ValidationError(_("There is no such time zone."))
        return ZoneInfo(name) if name else None

    @property
    def is_narrowing(self) -> bool:
        return any(name != "zone" for name in self.changed_data)

    def narrow(self, games: QuerySet[Game]) -> QuerySet[Game]:
        """The games that pass each filter that was given and makes sense."""
        self.is_valid()
        given = {name: value for name, value in self.cleaned_data.items() if value}
        zone = given.pop("zone", UTC)
        if since := given.pop("since", None):
            games = games.filter(created_at__gte=_midnight(since, zone))
        if until := given.pop("until", None):
            games = games.filter(created_at__lt=_midnight(until, zone) + timedelta(days=1))
        if kind := given.pop("kind", None):
            games = games.filter(kind__in=kinds(label=TERMS[kind].label))
        return games.filter(**given)


def _midnight(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(min(max(day, _EARLIEST), _LATEST), time(), zone)
