"""The five parts of the site, as the masthead shows them."""

from typing import NamedTuple

from django import template
from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy, pgettext_lazy

from ..languages import split_prefix

register = template.Library()


class Section(NamedTuple):
    route: str
    label: str | Promise
    #: The first words of its pages' paths.
    folders: str


SECTIONS = (
    Section("gallery", pgettext_lazy("start a game", "Play"), "rules own-deal"),
    Section("today", gettext_lazy("Today"), "today daily quests"),
    Section("together", pgettext_lazy("masthead", "Together"), "duels races clubs leagues"),
    Section("learn", pgettext_lazy("masthead", "Learn"), "learn how-to-play puzzles position"),
    Section("leaderboards", pgettext_lazy("masthead", "Boards"), "leaderboards"),
)


@register.simple_tag
def site_sections(path: str) -> list[tuple[str, str | Promise, str]]:
    """Each one's address, its label, and its `aria-current` at this path."""
    path = split_prefix(path)[1]
    folder = path.lstrip("/").partition("/")[0]
    found = []
    for route, label, folders in SECTIONS:
        address = reverse(route)
        current = "page" if path == address else "true" if folder in folders.split() else ""
        found.append((address, label, current))
    return found
