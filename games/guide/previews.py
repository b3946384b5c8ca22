"""How a page introduces itself to search engines and chat apps."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ..engine import VARIANTS, Variant
from ..models import Game
from ..translating import variant_name
from .words import WORDS

IMAGE_SIZE = {"width": 1200, "height": 630}


class Preview(NamedTuple):
    title: str
    description: str
    #: The page's one true address.
    path: str


def of_home() -> Preview:
    return Preview(
        _("Spider Solitaire"),
        _("Play Spider Solitaire in one, two or four suits. Free, with no adverts and no sign-up."),
        reverse("home"),
    )


def of_gallery() -> Preview:
    description = ngettext(
        "%(count)s game of patience: Spider and its relatives, Klondike, FreeCell, Pyramid and "
        "TriPeaks. Free, with no adverts and no sign-up.",
        "%(count)s games of patience: Spider and its relatives, Klondike, FreeCell, Pyramid and "
        "TriPeaks. Free, with no adverts and no sign-up.",
        len(VARIANTS),
    )
    return Preview(_("All games"), description % {"count": len(VARIANTS)}, reverse("gallery"))


def of_lesson(plays: int) -> Preview:
    description = ngettext(
        "A guided game of Spider Solitaire: %(count)s play that shows you all of it.",
        "A guided game of Spider Solitaire: %(count)s plays that show you all of it.",
        plays,
    )
    return Preview(_("Learn Spider in a minute"), description % {"count": plays}, reverse("lesson"))


def of_table(variant: Variant) -> Preview:
    name = variant_name(variant)
    offer = _("Play %(game)s free, with no adverts and no sign-up.") % {"game": name}
    return Preview(name, f"{offer} {WORDS[variant.slug].pitch}", reverse("play", args=[variant]))


def of_rules(variant: Variant) -> Preview:
    names = {"game": variant_name(variant)}
    summary = _("The rules of %(game)s, with its layout, scoring and tips.") % names
    return Preview(
        _("How to play %(game)s") % names,
        f"{summary} {WORDS[variant.slug].pitch}",
        reverse("rules", args=[variant]),
    )


def of_replay(game: Game) -> Preview:
    names = {"game": variant_name(game.rules), "player": game.player.display_name}
    path = reverse("replay", args=[game.pk])
    if game.is_discredited:
        return Preview(
            _("Replay: a game of %(game)s") % names, _("This result is not ranked."), path
        )
    return Preview(
        _("Replay: %(player)s plays %(game)s") % names,
        _("Watch this game of %(game)s move by move, then play the same cards.") % names,
        path,
    )


def of_same_deal(game: Game) -> Preview:
    names = {"game": variant_name(game.rules), "player": game.player.display_name}
    path = reverse("same-deal", args=[game.pk])
    if game.is_discredited or not game.is_played:
        return Preview(
            _("A deal of %(game)s") % names, _("Play these cards, and compare with friends."), path
        )
    return Preview(
        _("Can you beat %(score)s at %(game)s?") % {**names, "score": game.score},
        _("Play the very cards that %(player)s was dealt, and compare.") % names,
        path,
    )


def image_path(variant: Variant | None) -> str:
    """Among the static files: a game's preview image, or the site's own."""
    return f"img/previews/{variant.slug}.png" if variant else "img/preview.png"


def absolute(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
