from datetime import date

from django import forms
from django.db.models import Q, QuerySet

from .. import engine
from ..models import Game

_VARIANTS = [(slug, variant.name) for slug, variant in engine.VARIANTS.items()]
# Players know a race only as one side of a duel.
_KINDS = (dict(Game.Kind.choices) | {Game.Kind.RACE: "Duel"}).items()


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
