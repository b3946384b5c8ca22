"""Where a browser finds each deck, back and table."""

from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language

from . import decks

#: The four colours of baize share one texture.
_SURFACES = {"wood": "wood.webp", "linen": "linen.webp", "night": "night.svg"}
_BAIZE = "baize.png"


def address(preference: str, value: str) -> str:
    """Of the file that draws a value of `deck`, `back` or `table`. It changes with the file."""
    if preference == "deck":
        return f"{reverse('deck', args=[get_language(), value])}?v={decks.version(value)}"
    name = f"{value}.svg" if preference == "back" else _SURFACES.get(value, _BAIZE)
    return static(f"img/looks/{name}")
