"""The forms on a club's pages."""

from datetime import time
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from core.templatetags.pages import duration
from enrolment import cards, name_lists
from games.translating import VARIANT_CHOICES

from . import text, zones
from .models import Club
from .services import days, leagues

_RACE_MINUTES = (1, 2, 3, 5, 8, 10, 15, 20, 30)
_MOST_ROUNDS = 10


class Form(forms.Form):
    def __init__(self, *args: Any, club: Club | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for field in self.fields.values():
            if club and isinstance(field, DayField):
                field.offer_days_of(club)


class VariantField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(label=_("Game"), initial="spider-1", choices=VARIANT_CHOICES)


class Switch(forms.BooleanField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, widget=forms.CheckboxInput({"role": "switch"}), **kwargs)


class DayField(forms.DateField):
    """The browser's own picker, which sends the same form of date in every language."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **kwargs)

    def offer_days_of(self, club: Club) -> None:
        self.initial, last = days.first_and_last(club)
        self.widget.attrs |= {"min": self.initial.isoformat(), "max": last.isoformat()}


class ZoneSelect(forms.Select):
    """Each option carries all of its zone's names, since browsers differ in which they give."""

    def format_value(self, value: Any) -> list[str]:
        return [zones.usual(zone) for zone in super().format_value(value)]

    def create_option(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(*args, **kwargs)
        option["attrs"]["data-names"] = " ".join(zones.names()[option["value"]])
        return option


class ClubForm(Form):
    name = forms.CharField(
        label=pgettext_lazy("of a club", "Name"), widget=forms.TextInput({"autocomplete": "off"})
    )
    description = forms.CharField(
        label=_("Description"),
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Members see it, and so does anybody who has the link to join."),
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        widget=ZoneSelect({"translate": "no"}),
        initial="UTC",
        choices=zones.choices,
        help_text=_("Races are set by the clock here, and a league’s weeks close at its midnight."),
    )

    def clean_name(self) -> str:
        return text.clean_name(self.cleaned_data["name"])

    def clean_description(self) -> str:
        return text.clean_description(self.cleaned_data["description"])


class NoticeForm(Form):
    notice = forms.CharField(
        label=pgettext_lazy("pinned on a club’s page", "Notice"),
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text=_("It stays at the top of the club’s page, and the members are told."),
    )

    def clean_notice(self) -> str:
        return text.clean_description(self.cleaned_data["notice"])


class PasteForm(Form):
    invitation = forms.CharField(
        label=_("The link that you were sent"),
        max_length=text.LONGEST_PASTE,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )


class LeagueForm(Form):
    variant = VariantField()
    deals = forms.IntegerField(
        label=_("Deals a week"),
        min_value=1,
        max_value=leagues.MOST_DEALS,
        initial=leagues.USUAL_DEALS,
    )
    weeks = forms.IntegerField(
        label=_("Weeks"), min_value=1, max_value=leagues.MOST_WEEKS, initial=leagues.USUAL_WEEKS
    )
    starts_on = DayField(label=_("First day"), required=False)
    aids = Switch(label=_("Allow Undo and Hint"), initial=True)
    repeats = Switch(label=_("Start a new season when it ends"), initial=True)


class RaceForm(Form):
    variant = VariantField()
    seconds = forms.TypedChoiceField(
        label=_("Length of a round"),
        coerce=int,
        initial=300,
        choices=lambda: [(60 * minutes, duration(60 * minutes)) for minutes in _RACE_MINUTES],
    )
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=_MOST_ROUNDS, initial=2)
    aids = Switch(label=_("Allow Undo and Hint"))
    easy = Switch(label=_("Easy deals"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.SOLVER:
            del self.fields["easy"]


class ScheduledRaceForm(RaceForm):
    day = DayField(label=pgettext_lazy("of a race", "Day"))
    time = forms.TimeField(
        label=pgettext_lazy("of day", "Time"),
        initial=time(19),
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        input_formats=["%H:%M"],
    )
    weekly = Switch(label=_("Repeat every week"))

    field_order = ["day", "time", "weekly"]


class NamesForm(Form):
    names = forms.CharField(
        label=_("Names, one on each line"),
        help_text=_(
            "You can paste them from a message or a spreadsheet. Other players will see them."
        ),
        max_length=name_lists.LONGEST,
        # A spreadsheet's first cell may be empty.
        strip=False,
        widget=forms.Textarea({"rows": 8, "autocapitalize": "words", "spellcheck": "false"}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A browser would cut a longer paste short, without a word.
        del self.fields["names"].widget.attrs["maxlength"]

    def clean_names(self) -> list[str]:
        names = name_lists.names_in(self.cleaned_data["names"])
        if not 1 <= len(names) <= cards.MOST_AT_ONCE:
            message = _("Give at least one name, and no more than %(most)d at a time.")
            raise forms.ValidationError(message % {"most": cards.MOST_AT_ONCE})
        return names
