"""The house's players as people meet them. Wherever one is named, it is marked as a computer."""

from typing import NamedTuple

from django.templatetags.static import static
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from .house import Strength


class HousePlayer(NamedTuple):
    #: For programs, in every language.
    name: str
    #: For people.
    title: str | Promise
    #: How well it plays, in a word.
    level: str | Promise

    @property
    def face(self) -> str:
        return static(f"img/house/{self.name.lower()}.svg")


PLAYERS = {
    Strength.BEGINNER: HousePlayer(
        "Pip", _("Pip (computer)"), pgettext_lazy("computer player", "Beginner")
    ),
    Strength.MIDDLING: HousePlayer(
        "Bobbin", _("Bobbin (computer)"), pgettext_lazy("computer player", "Casual")
    ),
    Strength.HINT: HousePlayer(
        "Tess", _("Tess (computer)"), pgettext_lazy("computer player", "Careful")
    ),
    Strength.EXPERT: HousePlayer(
        "Ariadne", _("Ariadne (computer)"), pgettext_lazy("computer player", "Expert")
    ),
}
