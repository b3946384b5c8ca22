"""A game's log and its frames."""

import json
import re

import pytest

from games.engine import VARIANTS
from games.models import Game
from tests.support.api import DEAL, RESIGN, UNDO, codes
from tests.support.decks import seeded

from .logs import seen, wandering


@pytest.mark.parametrize("slug", ["spider-2", "klondike-3", "pyramid", "brown-recluse"])
def test_the_frames_are_the_engines_positions_and_the_log_names_no_unseen_card(player, slug):
    variant, deck = VARIANTS[slug], seeded(slug, 1)
    actions = wandering(variant, deck, 100)
    game = player.play(player.deal(slug, deck=codes(deck)), *actions)
    positions, piles = seen(variant, deck, actions), {}
    frames = player.get(f"games/{game['id']}/replay/").body["frames"]
    for frame, position in zip(frames, positions, strict=True):
        assert all(pile != piles.get(name) for name, pile in frame["piles"].items())
        piles = piles | frame["piles"]
        assert (frame | {"piles": piles}).items() >= position.items()

    log = player.get(f"games/{game['id']}/log/").body
    assert (log["deck"], log["salt"], log["opening"]["piles"]) == (None, None, frames[0]["piles"])
    for action, position in zip(log["actions"], positions[1:], strict=True):
        in_sight = {card for pile in position["piles"].values() for card in pile}
        assert in_sight.issuperset(action.get("faces", []))


def test_the_page_of_a_finished_game_gets_the_deck_and_the_log(player, stranger):
    game = player.play(player.deal(), DEAL, UNDO, RESIGN)
    log = stranger.get(f"games/{game['id']}/log/").body
    assert log["deck"] == Game.objects.get().deal.deck.split()
    assert [set(action) for action in log["actions"]] == [{"type", "seconds"}] * 3
    start = stranger.client.get(f"/games/{game['id']}/replay/").context["start"]
    assert start.keys() - {"id", "variant"} == log.keys()


def test_the_page_of_a_sealed_game_gets_only_the_cards_that_were_seen(player):
    game = player.play(player.post("daily/spider-4/").body, DEAL, RESIGN)
    start = player.client.get(f"/games/{game['id']}/replay/").context["start"]
    sent = json.dumps({name: start[name] for name in start.keys() - {"id", "variant"}})
    in_sight = [card for pile in game["piles"].values() for card in pile if card]
    assert sorted(re.findall(r'"([2-9TJQKA][SHDC])"', sent)) == sorted(in_sight)
