from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from .. import engine
from ..api.requests import LONGEST_DECK_TEXT
from ..engine.deal_shape import Shape
from ..translating import translate

_VARIANTS = [(slug, _(variant.name)) for slug, variant in engine.VARIANTS.items()]


class OwnDealForm(forms.Form):
    variant = forms.ChoiceField(label=_("Game"), choices=_VARIANTS)
    deck = forms.CharField(
        label=_("Cards"),
        max_length=LONGEST_DECK_TEXT,
        widget=forms.Textarea(
            {"rows": 12, "spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}
        ),
    )
    # These two are asked beside the preview.
    order = forms.TypedChoiceField(
        choices=[(order.value, order.value) for order in engine.Order],
        coerce=engine.Order,
        empty_value=None,
        required=False,
    )
    reverse_stock = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any]:
        asked = self.cleaned_data
        if not self.errors:
            asked["variant"] = engine.VARIANTS[asked["variant"]]
            try:
                asked["reading"] = engine.read_deal(asked["variant"], asked["deck"], asked["order"])
            except engine.WrongDeck as error:
                self.add_error("deck", translate(error.message))
        return asked

    def typed_fields(self) -> list[forms.BoundField]:
        return [self["variant"], self["deck"]]

    def chosen_deck(self) -> engine.Cards:
        asked = self.cleaned_data
        deck: engine.Cards = asked["reading"].deck
        table = Shape.of(asked["variant"]).table
        return deck[:table] + deck[table:][::-1] if asked["reverse_stock"] else deck

    def possible_decks(self) -> dict[engine.Order, engine.Cards]:
        """One deck, or one for each order where the text does not say which is meant."""
        variant, text, reading = (self.cleaned_data[key] for key in ("variant", "deck", "reading"))
        if not reading.is_ambiguous:
            return {reading.order: reading.deck}
        return {order: engine.read_deck(variant, text, order) for order in reversed(engine.Order)}
