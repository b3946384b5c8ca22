from typing import Any

from django import forms

from .. import engine
from ..api.requests import LONGEST_DECK_TEXT

_VARIANTS = [(slug, variant.name) for slug, variant in engine.VARIANTS.items()]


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
