"""Every game, with what one player has made of it."""

import re
import unicodedata
from dataclasses import dataclass

from django.db.models import Count, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User

from ..engine import VARIANTS, Variant
from ..guide import rulebook
from ..guide.words import WORDS, Words
from ..models import Game
from ..translating import cache_per_language, variant_name
from . import favourites

#: The five that come with a computer, each at its easiest.
FAMILIAR = ("spider-1", "klondike-1", "freecell", "pyramid", "tripeaks")
_SHELVES = (gettext_lazy("Your games"), gettext_lazy("The best known"), gettext_lazy("More games"))


@dataclass(frozen=True)
class Entry:
    variant: Variant
    is_favourite: bool
    is_under_way: bool
    played: int = 0
    won: int = 0

    @property
    def words(self) -> Words:
        return WORDS[self.variant.slug]

    @property
    def is_theirs(self) -> bool:
        return self.is_favourite or self.is_under_way or self.played > 0

    @property
    def shelf(self) -> str:
        return str(_SHELVES[_place(self)[0]])

    @property
    def keywords(self) -> str:
        return _keywords(self.variant)

    def matches(self, query: str) -> bool:
        """Whether each word of `query` starts a keyword. The page's script does the same."""
        return all(f" {term}" in f" {self.keywords}" for term in _terms(query))


def entries(player: User | None) -> list[Entry]:
    """In the order of their shelves: the player's own, the familiar five, and the rest."""
    starred = favourites.of(player)
    games = player.games.all() if player else Game.objects.none()
    saved = games.played().with_terms(at_table=True).filter(finished_at=None)
    under_way = set(saved.values_list("variant", flat=True))
    counted = games.results().values_list("variant")
    counts = counted.annotate(played=Count("pk"), won=Count("pk", filter=Q(status=Game.Status.WON)))
    records = {slug: record for slug, *record in counts}
    found = [
        Entry(variant, slug in starred, slug in under_way, *records.get(slug, ()))
        for slug, variant in VARIANTS.items()
    ]
    return sorted(found, key=_place)


def _place(entry: Entry) -> tuple[int, ...]:
    """Its shelf, and then its place there."""
    if entry.is_theirs:
        return 0, not entry.is_favourite, not entry.is_under_way, -entry.played
    if entry.variant.slug in FAMILIAR:
        return 1, FAMILIAR.index(entry.variant.slug)
    return (2,)


@cache_per_language
def _keywords(variant: Variant) -> str:
    words = WORDS[variant.slug]
    # The other rules use the same few words in every game, so they would match everything.
    briefs = [
        rule.brief for rule in rulebook.rules_of(variant) if rule.topic is rulebook.Topic.CARDS
    ]
    # Translators: words by which a search of the games finds every one of them.
    general = _("solitaire patience")
    texts = [variant_name(variant), variant.slug, words.pitch, words.difficulty_name]
    texts += [words.length_name, *briefs, general]
    return " ".join(dict.fromkeys(_terms(" ".join(map(str, texts)))))


def _terms(text: str) -> list[str]:
    """Without accents, which many people do not type."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower()))
    return re.findall(r"[^\W_]+", plain)
