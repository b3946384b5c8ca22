"""Decks and lines of play that lead to a known position."""

import random
from collections import Counter
from functools import cache
from itertools import count
from typing import cast

from games import engine
from games.engine import VARIANTS, Card, Cards, Play
from games.engine.notation import read_action, read_cards

from .lines import FOUR_SUIT_DEAD_END, ONE_SUIT_WIN


def seeded(slug: str, seed: int) -> Cards:
    deck = list(VARIANTS[slug].cards)
    random.Random(seed).shuffle(deck)
    return tuple(deck)


def stacked(slug: str = "spider-2", stock: str = "", **tops: str) -> Cards:
    """A deck that deals the given cards to the ends of these columns, and first from the stock.

    `stacked(t0="4H 9S")` puts the 9 face up on the 4. Every other face-up card is a King or an
    Ace, for as long as they last, so that it offers few moves.
    """
    variant = VARIANTS[slug]
    places = tuple(engine.Card(place, "") for place in range(len(variant.cards)))
    piles = engine.opening(variant, places).piles
    wanted = {name: read_cards(text) for name, text in tops.items()}
    wanted["stock"] = read_cards(stock)[::-1]
    chosen = {
        place.rank: card
        for name, cards in wanted.items()
        for place, card in zip(reversed(piles[name]), reversed(cards), strict=False)
    }
    spare = list((Counter(variant.cards) - Counter(chosen.values())).elements())
    random.Random(0).shuffle(spare)
    spare.sort(key=lambda card: (card.rank == 13, card.rank == 1))
    for place in (card for pile in piles.values() for card in pile if card.face_up):
        if place.rank not in chosen:
            chosen[place.rank] = spare.pop()
    return tuple(chosen.get(place.rank) or spare.pop() for place in places)


def face_down_places(slug: str) -> set[int]:
    variant = VARIANTS[slug]
    piles = variant.lay_out(tuple(engine.Card(place, "") for place in range(len(variant.cards))))
    return {card.rank for pile in piles.values() for card in pile if not card.face_up}


def rearranged(deck: Cards, places: set[int], chance: random.Random) -> Cards:
    """The deck with the cards in these places shuffled among them."""
    moved = dict(zip(sorted(places), chance.sample(sorted(places), len(places)), strict=True))
    return tuple(deck[moved.get(place, place)] for place in range(len(deck)))


def follow_hints(slug: str, deck: Cards) -> tuple[engine.Position, list[Play]]:
    position, plays = engine.opening(VARIANTS[slug], deck), []
    while hints := engine.suggest(position):
        plays.append(hints[0])
        position = engine.apply(position, hints[0]).position
    return position, plays


@cache
def shuffled_win(slug: str = "spider-1") -> tuple[Cards, list[Play]]:
    """A truly shuffled deal, and the plays of a real game that wins it."""
    if slug == "spider-1":
        return _stored(slug, *ONE_SUIT_WIN)
    decks = (seeded(slug, seed) for seed in count())
    games = ((deck, *follow_hints(slug, deck)) for deck in decks)
    return next((deck, plays) for deck, position, plays in games if position.is_won)


def dead_end() -> tuple[Cards, list[Play]]:
    """A shuffled four-suit deal, and plays that leave nothing useful to do."""
    return _stored("spider-4", *FOUR_SUIT_DEAD_END)


def _stored(slug: str, seed: int, plays: str) -> tuple[Cards, list[Play]]:
    return seeded(slug, seed), [cast(Play, read_action(word)) for word in plays.split()]


def swap_suits(deck):
    return [Card(card.rank, dict(zip("SHDC", "HSCD", strict=True))[card.suit]) for card in deck]


def mirror_columns(deck):
    rows = [deck[at : at + 10] for at in (0, 10, 20, 30, 40)] + [deck[50:54]]
    rows += [deck[at : at + 10] for at in range(54, 104, 10)]
    return [card for row in rows for card in (*row[:4][::-1], *row[4:][::-1])]
