from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from core.api.errors import Problem
from games import engine, expert
from games.translating import VARIANT_CHOICES

from . import positions

_AS_TYPED = {"spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}


class PositionForm(forms.Form):
    variant = forms.ChoiceField(
        label=_("Game"), choices=[each for each in VARIANT_CHOICES if each[0] in expert.LEVELS]
    )
    columns = forms.CharField(
        label=_("Cards"),
        max_length=positions.LONGEST_TEXT,
        help_text=_(
            "One line for each of the ten columns, from its buried card. Type # for a face-down "
            "card, and a dash for an empty column. For example: # # # KS 10H 9H"
        ),
        widget=forms.Textarea({"rows": 10, **_AS_TYPED}),
    )
    deals = forms.TypedChoiceField(
        label=_("Deals left"), choices=[(left, left) for left in range(5, -1, -1)], coerce=int
    )
    runs = forms.CharField(
        label=_("Suits of the finished runs, if any"),
        help_text=_(
            "One letter for each run: S for spades, H for hearts, D for diamonds, C for clubs."
        ),
        required=False,
        max_length=positions.LONGEST_TEXT,
        widget=forms.TextInput(_AS_TYPED),
    )

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if not self.errors:
            variant = engine.VARIANTS[typed["variant"]]
            try:
                table = positions.read_text(
                    variant, typed["columns"], typed["deals"], typed["runs"]
                )
            except Problem as problem:
                raise forms.ValidationError({"columns": problem.detail}) from problem
            typed["table"] = table
        return typed
