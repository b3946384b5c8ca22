"""What a player can choose. The API and the settings panel are both made from this table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import transaction

from .models import User

Value = str | bool


@dataclass(frozen=True)
class Preference:
    label: str
    default: Value
    #: Each value with its label. A preference with none is a switch.
    choices: Mapping[str, str] = field(default_factory=dict)


def _named(*values: str) -> dict[str, str]:
    return {value: value.capitalize() for value in values}


PREFERENCES = {
    "level": Preference(
        "Level",
        "spider-1",
        {"spider-1": "One suit", "spider-2": "Two suits", "spider-4": "Four suits"},
    ),
    "theme": Preference("Theme", "auto", _named("auto", "light", "dark")),
    "table": Preference("Table", "green", _named("green", "blue", "wine", "charcoal")),
    "back": Preference("Card back", "indigo", _named("indigo", "claret", "forest", "slate")),
    "speed": Preference("Animation", "normal", _named("slow", "normal", "fast", "off")),
    "winnable": Preference("Winnable deals only", False),
    "dim": Preference("Dim the cards that cannot be lifted", True),
    "one_tap": Preference("One tap moves a run to its best place", False),
    "four_colour": Preference("Four-colour suits", False),
    "large_print": Preference("Large-print cards", False),
    "left_handed": Preference("Left-handed layout", False),
    "sound": Preference("Sound", False),
    "clock": Preference("Show the clock", True),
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
