"""A table opens the game that was last chosen, and any other that counts is one press away."""

from uuid import uuid4

import pytest

from games import engine
from tests.support.api import DEAL, RESIGN, codes, move

pytestmark = pytest.mark.django_db

DECK = codes(engine.VARIANTS["spider-1"].cards)


def opened(player, path="/"):
    """The game on the table, and those that it leads back to."""
    page = player.client.get(path)
    others = [str(game.pk) for game in page.context["set_aside"]]
    assert all(f'href="/games/{other}/">Go back to it' in page.text for other in others)
    return page.context["start"]["game"]["id"], others


def typed(player):
    return player.deal(deck=DECK)


def offline(player):
    sent = {"id": str(uuid4()), "variant": "spider-1", "deck": DECK, "seq": 0, "actions": [DEAL]}
    return player.post("offline-games/", sent).body


def old_daily_again(player):
    daily = player.play(player.post("daily/spider-1/").body, DEAL)
    return player.post(f"games/{daily['id']}/restart/").body


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("practise", [typed, offline, old_daily_again])
def test_practice_leads_back_to_the_game_that_counts_which_then_stays(player, practise, strict):
    counting = player.deal(strict=True) if strict else player.play(player.deal(), DEAL)
    practice = practise(player)
    assert opened(player) == (practice["id"], [counting["id"]])
    assert opened(player, f"/games/{counting['id']}/") == (counting["id"], [])
    player.post(f"games/{counting['id']}/clock/", {"event": "open"})
    assert opened(player) == opened(player, "/play/spider-1/") == (counting["id"], [])


def test_a_numbered_deal_is_resumed_though_no_card_was_moved(player):
    ranked = player.play(player.deal("freecell"), move("t0", "c0"))
    numbered = player.deal("freecell", number=1)
    assert opened(player, "/play/freecell/") == (numbered["id"], [ranked["id"]])


def test_to_come_back_to_a_board_that_was_left_open_is_to_choose_it(player):
    ranked = player.play(player.deal(), DEAL)
    practice = player.play(typed(player), DEAL)
    for event, expected in [("beat", practice), ("close", practice), ("open", ranked)]:
        player.post(f"games/{ranked['id']}/clock/", {"event": event})
        assert opened(player)[0] == expected["id"]


def test_a_game_that_is_over_blank_or_elsewhere_is_not_offered(player):
    player.play(player.deal(), DEAL, RESIGN)
    player.deal()
    player.play(player.deal("spider-2"), DEAL)
    practice = typed(player)
    assert opened(player) == (practice["id"], [])


def test_a_stranger_with_the_link_chooses_nothing(player, stranger):
    ranked = player.play(player.deal(), DEAL)
    practice = typed(player)
    assert stranger.post(f"games/{ranked['id']}/clock/", {"event": "open"}).status == 404
    assert opened(player)[0] == practice["id"]
