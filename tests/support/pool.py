"""Proven deals for the pool, without the solver."""

from games.engine import notation
from games.models import PooledDeal
from tests.games.engine.wins import winning_game


def stock(count, slug="spider-1"):
    deck, plays = winning_game(slug)
    fields = {"deck": notation.write_cards(deck), "par": 1_000, "effort": 1}
    fields["solution"] = " ".join(map(notation.write_action, plays))
    PooledDeal.objects.bulk_create(PooledDeal(variant=slug, **fields) for _ in range(count))
