import re
import unicodedata
from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from .. import engine
from ..api.requests import LONGEST_DECK_TEXT
from ..engine.deal_shape import Shape
from ..translating import VARIANT_CHOICES, translate

_NUMBERED = [(slug, name) for slug, name in VARIANT_CHOICES if engine.VARIANTS[slug].is_numbered]

LONGEST_NUMBER_TEXT = 60
#: Any words or signs, such as "Game #", and then digits, which any country's separators may group.
_DEAL_NUMBER = re.compile(
    r"""(?:[^\W\d][.:]?|[\s#"“°])*(\d+|\d{1,3}(?:[,.'’ ]\d{2,3})*[,.'’ ]\d{3})[\s."”]*"""
)


class DealNumberForm(forms.Form):
    variant = forms.ChoiceField(choices=_NUMBERED, widget=forms.HiddenInput)
    number = forms.CharField(
        label=_("Deal number"),
        max_length=LONGEST_NUMBER_TEXT,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "id": "number"}),
    )

    def clean_variant(self) -> engine.Variant:
        return engine.VARIANTS[self.cleaned_data["variant"]]

    def clean_number(self) -> int:
        text = unicodedata.normalize("NFKC", self.cleaned_data["number"])
        # Copied text may bring invisible marks with it.
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
        found = _DEAL_NUMBER.fullmatch(text)
        number = int(re.sub(r"\D", "", found[1])) if found else 0
        if not 1 <= number <= engine.LAST_DEAL_NUMBER:
            last = number_format(engine.LAST_DEAL_NUMBER, force_grouping=True)
            raise forms.ValidationError(
                _("Type a whole number from 1 to %(last)s."), params={"last": last}
            )
        return number


class OwnDealForm(forms.Form):
    variant = forms.ChoiceField(label=_("Game"), choices=VARIANT_CHOICES)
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
        dealt = Shape.of(asked["variant"]).table + asked["reading"].has_waste
        return deck[:dealt] + deck[dealt:][::-1] if asked["reverse_stock"] else deck

    def possible_decks(self) -> dict[engine.Order, engine.Cards]:
        """One deck, or one for each order where the text does not say which is meant."""
        variant, text, reading = (self.cleaned_data[key] for key in ("variant", "deck", "reading"))
        if not reading.is_ambiguous:
            return {reading.order: reading.deck}
        return {order: engine.read_deck(variant, text, order) for order in reversed(engine.Order)}
