from typing import Any

from allauth.core import ratelimit
from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import limits
from core.api.throttling import when_to_retry

from . import codes
from .models import Card

_TYPING = {
    "autocomplete": "off",
    "autocapitalize": "characters",
    "autocorrect": "off",
    "spellcheck": "false",
    "class": "card-code",
}


class CodeForm(forms.Form):
    """Finds a card by its typed code, or by the key that the page's script took from a QR code."""

    code = forms.CharField(
        label=_("The 12 letters on your card"),
        required=False,
        max_length=codes.LONGEST_TYPED,
        widget=forms.TextInput(_TYPING),
    )
    key = forms.CharField(required=False, max_length=codes.LONGEST_TYPED)
    card: Card
    #: In seconds, if a rate limit refused the code.
    wait = 0

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            working = Card.objects.working().select_related("player")
            if not (card := working.filter(**self._lookup()).first()):
                raise forms.ValidationError(self._unknown())
            self.card = card
        return self.cleaned_data

    def _lookup(self) -> dict[str, str]:
        # A key is too long to guess, so it works however many codes have been tried.
        if key := self.cleaned_data["key"]:
            return {"key_digest": codes.key_digest(key)}
        code = codes.as_meant(self.cleaned_data["code"])
        if len(code) != codes.LENGTH:
            raise forms.ValidationError(_("Type all 12 letters, and nothing else."))
        if not ratelimit.consume(self.request, action="card_code", key="the whole site"):
            self.wait = limits.period_of("card_code")
            instead = _("Or point a camera at the square on your card.")
            raise forms.ValidationError([when_to_retry(self.wait), instead])
        return {"code_digest": codes.code_digest(code)}

    def _unknown(self) -> Any:
        if self.cleaned_data["key"]:
            return _("That card does not work any more. Ask your organiser for a new one.")
        return _("That code does not work. Check the letters, or ask for a new card.")
