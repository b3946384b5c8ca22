import hashlib

import pytest

from games.engine import VARIANTS
from games.models import Game
from tests.support.api import DEAL, RESIGN, codes
from tests.support.decks import seeded


def test_the_variants_are_listed(player):
    listed = player.get("variants/").body
    assert [variant["slug"] for variant in listed] == list(VARIANTS)
    assert listed[0] == {"slug": "spider-1", "name": "Spider One Suit", "cards": 104, "runs": 8}


def test_a_new_game_shows_only_the_last_card_of_each_column(player):
    game = player.deal("spider-4")
    assert (game["seq"], game["status"], game["score"], game["runs"]) == (0, "playing", 500, 0)
    columns = [game["piles"][f"t{n}"] for n in range(10)]
    assert [len(column) for column in columns] == [6] * 4 + [5] * 6
    assert all(column[-1] and not any(column[:-1]) for column in columns)
    assert game["piles"]["stock"] == [None] * 50
    assert (game["deals_left"], game["ranked"]) == (5, True)


def test_each_deal_is_shuffled_afresh(player):
    assert player.deal("spider-4")["piles"] != player.deal("spider-4")["piles"]


def test_a_given_deck_is_dealt_in_order_and_unranked(player):
    deck = codes(seeded("spider-4", 1))
    game = player.play(player.deal("spider-4", deck=deck), DEAL)
    assert game["piles"]["t0"][-2:] == [deck[50], deck[54]]
    assert game["piles"]["t9"][-2:] == [deck[49], deck[63]]
    assert not game["ranked"]


def test_a_wrong_deck_is_refused_by_naming_its_cards(player):
    deck = codes(VARIANTS["spider-4"].cards)
    deck[deck.index("7D")] = "QH"
    status, body, _ = player.post("games/", {"variant": "spider-4", "deck": deck})
    assert (status, body["code"]) == (400, "wrong_deck")
    assert body["detail"].endswith("Missing: 7D. Extra: QH.")
    assert not Game.objects.exists()


@pytest.mark.parametrize("deck", [[], "", None, 7, {}, [1], [None], [["AS"]], "AS " * 2000])
def test_what_is_not_a_deck_is_malformed(player, deck):
    assert player.post("games/", {"variant": "spider-1", "deck": deck}).status == 400


@pytest.mark.parametrize("body", [None, {}, {"variant": "poker"}, {"variant": ["spider-1"]}])
def test_a_new_game_needs_a_variant(player, body):
    status, reply, _ = player.post("games/", body)
    assert status == 400
    assert reply["detail"].startswith("variant: ")


def test_the_hash_shown_at_the_start_is_of_the_salted_deck(player):
    deck = codes(seeded("spider-1", 1))
    first, second = player.deal(deck=deck), player.deal(deck=deck)
    salt = Game.objects.get(pk=first["id"]).deal.salt
    assert first["deck_hash"] == hashlib.sha256(" ".join([salt, *deck]).encode()).hexdigest()
    assert first["deck_hash"] != second["deck_hash"]


def test_a_game_left_for_a_new_deal_is_lost(player):
    left = player.play(player.deal("spider-1"), DEAL)
    other_level = player.play(player.deal("spider-2"), DEAL)
    player.deal("spider-1")
    assert (player.look(left)["status"], player.look(left)["ranked"]) == ("ended", True)
    assert player.look(other_level)["status"] == "playing"


def test_a_new_deal_can_replace_a_game_of_another_level(player):
    left = player.play(player.deal("spider-1"), DEAL)
    player.deal("spider-2", ends=[left["id"]])
    assert player.look(left)["status"] == "ended"


def test_a_deal_that_names_what_it_ends_ends_nothing_else(player):
    under_way = player.play(player.deal(), DEAL)
    status, body, _ = player.post("games/", {"variant": "spider-1", "ends": []})
    assert (status, body["code"], body["game"]) == (422, "game_under_way", under_way["id"])
    assert player.look(under_way) == under_way
    player.deal(ends=[under_way["id"]])
    assert player.look(under_way)["status"] == "ended"


def test_a_new_deal_cannot_replace_a_strangers_game(player, stranger):
    game = player.play(player.deal(), DEAL)
    stranger.deal(ends=[game["id"]])
    assert player.look(game) == game


def test_a_game_given_up_untouched_counts_for_nothing(player):
    assert not player.play(player.deal(), RESIGN)["ranked"]


def test_a_restart_deals_the_same_cards_as_practice(player):
    first = player.deal()
    player.play(first, DEAL)
    again = player.post(f"games/{first['id']}/restart/").body
    assert (again["piles"], again["deck_hash"]) == (first["piles"], first["deck_hash"])
    assert (again["seq"], again["ranked"]) == (0, False)
    assert player.look(first)["status"] == "ended"


def test_restarting_an_untouched_game_costs_nothing(player):
    game = player.deal()
    assert player.post(f"games/{game['id']}/restart/").body == game
