"""How a page introduces itself to search engines and chat apps."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from ..engine import Variant
from ..models import Game
from ..services import sharing
from .words import WORDS

IMAGE_SIZE = {"width": 1200, "height": 630}


class Preview(NamedTuple):
    title: str
    description: str
    #: The page's one true address.
    path: str


def of_home() -> Preview:
    return Preview(
        "Spider Solitaire",
        "Play Spider Solitaire in one, two or four suits. Free, with no adverts and no sign-up.",
        reverse("home"),
    )


def of_table(variant: Variant) -> Preview:
    pitch = WORDS[variant.slug].pitch
    return Preview(
        variant.name,
        f"Play {variant.name} free, with no adverts and no sign-up. {pitch}",
        reverse("play", args=[variant]),
    )


def of_rules(variant: Variant) -> Preview:
    return Preview(
        f"How to play {variant.name}",
        f"The rules of {variant.name}, with its layout, scoring and tips. "
        f"{WORDS[variant.slug].pitch}",
        reverse("rules", args=[variant]),
    )


def of_replay(game: Game) -> Preview:
    variant, path = game.rules.name, reverse("replay", args=[game.pk])
    if sharing.is_removed(game) or game.too_fast:
        return Preview(f"Replay: a game of {variant}", "This result is not ranked.", path)
    return Preview(
        f"Replay: {game.player.display_name} plays {variant}",
        f"Watch this game of {variant} move by move, then play the same cards.",
        path,
    )


def of_same_deal(game: Game) -> Preview:
    variant, path = game.rules.name, reverse("same-deal", args=[game.pk])
    if sharing.is_removed(game) or game.too_fast or not game.is_played:
        return Preview(f"A deal of {variant}", "Play these cards, and compare with friends.", path)
    return Preview(
        f"Can you beat {game.score} at {variant}?",
        f"Play the very cards that {game.player.display_name} was dealt, and compare.",
        path,
    )


def image_path(variant: Variant | None) -> str:
    """Among the static files: a game's preview image, or the site's own."""
    return f"img/previews/{variant.slug}.png" if variant else "img/preview.png"


def absolute(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
