"""Every game on the site."""

from .cards import packs
from .policies.layout import Layout
from .tableau import Tableau
from .variant import Variant

_SPIDER = Layout.closed([6] * 4 + [5] * 6)

#: Spider itself, from the easiest level to the hardest.
SPIDER_LEVELS = (
    Tableau(slug="spider-1", name="Spider One Suit", cards=packs(8, "S"), layout=_SPIDER),
    Tableau(slug="spider-2", name="Spider Two Suits", cards=packs(4, "SH"), layout=_SPIDER),
    Tableau(slug="spider-4", name="Spider Four Suits", cards=packs(2), layout=_SPIDER),
)

VARIANTS: dict[str, Variant] = {variant.slug: variant for variant in SPIDER_LEVELS}
