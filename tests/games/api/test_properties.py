"""Random play through the API, checked against the engine."""

import random
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from games import engine
from games.engine import notation
from games.models import Game
from tests.support.api import Player, codes
from tests.support.decks import seeded

seeds = st.integers(0, 2**32)


def random_line(slug, deck, rng, length):
    """Legal actions, with undos among them."""
    position, standing, line = engine.opening(engine.VARIANTS[slug], deck), [], []
    while len(line) < length and (plays := engine.legal_plays(position)):
        if standing and rng.random() < 0.3:
            line.append(engine.Undo())
            position = engine.undo(position, standing.pop())
        else:
            line.append(rng.choice(plays))
            position, change = engine.apply(position, line[-1])
            standing.append(change)
    return line


@settings(max_examples=30)
@given(st.sampled_from(list(engine.VARIANTS)), seeds)
def test_replaying_the_log_gives_the_stored_position(db, slug, seed):
    rng, deck, player = random.Random(seed), seeded(slug, seed), Player()
    line = random_line(slug, deck, rng, 40)
    game, rest = player.deal(slug, deck=codes(deck)), line
    while rest:
        size = rng.randint(1, 12)
        game, rest = player.play(game, *rest[:size]), rest[size:]

    stored = Game.objects.get(pk=game["id"])
    log = [notation.read_action(entry.action) for entry in stored.log.order_by("seq")]
    *_, replayed = engine.replay(stored.rules, stored.deal.cards, log)
    assert log == line
    assert replayed == stored.position
    assert (game["piles"], game["score"]) == (engine.visible_piles(replayed), replayed.score)
    on_table = Counter(card.code for pile in replayed.piles.values() for card in pile)
    assert on_table == Counter(codes(deck))


def unseen_places(slug, deck, line):
    """The places in the deck of the cards that this line never turns up."""
    variant = engine.VARIANTS[slug]
    places = tuple(engine.Card(place, "") for place in range(len(deck)))
    start = engine.opening(variant, places).piles
    # In Spider a face-down card never moves, so a pile's unseen cards are those at its bottom.
    positions = list(engine.replay(variant, deck, line))
    return [
        card.rank
        for name, pile in start.items()
        for card in pile[: min(sum(not c.face_up for c in p.piles[name]) for p in positions)]
    ]


@settings(max_examples=15)
@given(st.sampled_from([level.slug for level in engine.SPIDER_LEVELS]), seeds)
def test_rearranging_the_unseen_cards_changes_no_reply(db, slug, seed):
    rng, deck = random.Random(seed), seeded(slug, seed)
    line = random_line(slug, deck, rng, 6)
    places, other = unseen_places(slug, deck, line), list(deck)
    for place, source in zip(places, rng.sample(places, len(places)), strict=True):
        other[place] = deck[source]
    assert other != list(deck)

    def replies(cards):
        player = Player()
        game, heard = player.deal(slug, deck=codes(cards)), []
        for index, action in enumerate(line):
            game = player.play(game, action)
            too_many = {"type": "move", "from": f"t{index}", "to": "t9", "count": 4}
            heard += [
                {key: game[key] for key in game.keys() - {"id", "deck_hash", "seconds"}},
                player.post(f"games/{game['id']}/hint/").body,
                player.act(game, too_many, too_many, too_many).body,
            ]
        return heard

    assert replies(deck) == replies(other)
