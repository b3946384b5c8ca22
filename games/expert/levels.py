"""What the expert plays, and how hard it tries."""

from games.engine import SPIDER_LEVELS

#: The slugs of the games that it plays.
LEVELS = tuple(variant.slug for variant in SPIDER_LEVELS)

#: Effort is the number of positions in a search, so an answer does not depend on the clock.
FULL_EFFORT = 18_000
QUICK_EFFORT = 1_000
