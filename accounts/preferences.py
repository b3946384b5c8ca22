"""What a player can choose. The API and the settings panel are both made from this table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from .models import User

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Value = str | bool


@dataclass(frozen=True)
class Preference:
    label: "StrOrPromise"
    default: Value
    #: Each value with its label. A preference with none is a switch.
    choices: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    #: Whether Settings previews it. Each of its choices is then drawn by a file of its own.
    is_look: bool = False
    #: Whether it is a choice of deal, which the table offers under New, and Settings leaves out.
    is_deal: bool = False


PREFERENCES = {
    "level": Preference(
        _("Level"),
        "spider-1",
        {"spider-1": _("One suit"), "spider-2": _("Two suits"), "spider-4": _("Four suits")},
        is_deal=True,
    ),
    "theme": Preference(
        _("Theme"), "auto", {"auto": _("Auto"), "light": _("Light"), "dark": _("Dark")}
    ),
    "deck": Preference(
        _("Card faces"),
        "portraits",
        {"portraits": _("Portraits"), "traditional": _("Traditional"), "bold": _("Big and bold")},
        is_look=True,
    ),
    "back": Preference(
        _("Card back"),
        "indigo",
        {
            "indigo": _("Indigo"),
            "claret": _("Claret"),
            "forest": _("Forest"),
            "slate": _("Slate"),
            "lattice": _("Lattice"),
            "waves": _("Waves"),
            "moth": _("Moth"),
        },
        is_look=True,
    ),
    "table": Preference(
        _("Table"),
        "green",
        {
            "green": _("Green"),
            "blue": _("Blue"),
            "wine": _("Wine"),
            "charcoal": _("Charcoal"),
            "wood": _("Wood"),
            "linen": _("Linen"),
            "night": _("Night"),
        },
        is_look=True,
    ),
    "celebration": Preference(
        _("When you win"),
        "any",
        {
            "any": _("Surprise me"),
            "bounce": _("Bouncing cards"),
            "fireworks": _("Fireworks"),
            "leaves": _("Falling leaves"),
            "web": _("Spider’s web"),
        },
    ),
    "speed": Preference(
        _("Animation"),
        "normal",
        {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "off": _("Off")},
    ),
    "winnable": Preference(_("Winnable deals only"), False, is_deal=True),
    "difficulty": Preference(
        _("Difficulty of winnable deals"),
        "any",
        {"any": _("Any"), "easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")},
        is_deal=True,
    ),
    "strict": Preference(_("New deals are rated"), False, is_deal=True),
    "dim": Preference(_("Dim the cards that cannot be lifted"), True),
    "fits": Preference(_("Light up the cards that a card fits"), False),
    "one_tap": Preference(_("One tap moves a run to its best place"), False),
    "four_colour": Preference(_("Four-colour suits"), False, is_look=True),
    "large_print": Preference(_("Large-print cards"), False, is_look=True),
    "local_letters": Preference(_("Court cards have this language’s letters"), False, is_look=True),
    "left_handed": Preference(_("Left-handed layout"), False),
    "sound": Preference(_("Sound"), False),
    "clock": Preference(_("Show the clock"), True),
    "collect": Preference(_("Show badges and other things to collect"), True),
}


def preferences_of(player: User | None) -> dict[str, Value]:
    chosen = player.preferences if player else {}
    return {name: chosen.get(name, option.default) for name, option in PREFERENCES.items()}


@transaction.atomic
def choose(*, player: User, choices: Mapping[str, Value]) -> None:
    # Read again under the lock, or two quick changes could each drop the other.
    stored = User.objects.select_for_update().get(pk=player.pk)
    player.preferences = {**stored.preferences, **choices}
    player.save(update_fields=["preferences"])
