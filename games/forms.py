from datetime import date
from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from . import engine
from .api.requests import LONGEST_DECK_TEXT
from .models import Game

_VARIANTS = [(slug, variant.name) for slug, variant in engine.VARIANTS.items()]
# Players know a race only as one side of a duel.
_KINDS = (dict(Game.Kind.choices) | {Game.Kind.RACE: "Duel"}).items()


class OwnDealForm(forms.Form):
    variant = forms.ChoiceField(label="Game", choices=_VARIANTS)
    deck = forms.CharField(
        label="Cards",
        max_length=LONGEST_DECK_TEXT,
        widget=forms.Textarea(
            {"rows": 8, "spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}
        ),
    )

    def clean(self) -> dict[str, Any]:
        asked = self.cleaned_data
        if not self.errors:
            asked["variant"] = engine.VARIANTS[asked["variant"]]
            try:
                asked["deck"] = engine.read_deck(asked["variant"], asked["deck"])
            except engine.WrongDeck as error:
                self.add_error("deck", str(error))
        return asked


class HistoryFilter(forms.Form):
    variant = forms.ChoiceField(label="Game", choices=[("", "All"), *_VARIANTS], required=False)
    kind = forms.ChoiceField(choices=[("", "All"), *_KINDS], required=False)
    status = forms.ChoiceField(
        label="Result",
        choices=[("", "All"), ("won", "Won"), ("ended", "Lost"), ("playing", "Under way")],
        required=False,
    )
    since = forms.DateField(label="From", required=False, widget=forms.DateInput({"type": "date"}))
    until = forms.DateField(label="To", required=False, widget=forms.DateInput({"type": "date"}))

    def narrow(self, games: QuerySet[Game]) -> QuerySet[Game]:
        """The games that pass each filter that was given and makes sense."""
        self.is_valid()
        lookups = {"since": "created_at__date__gte", "until": "created_at__date__lte"}
        given: dict[str, str | date] = {k: v for k, v in self.cleaned_data.items() if v}
        return games.filter(Q(**{lookups.get(name, name): value for name, value in given.items()}))
