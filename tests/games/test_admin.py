import pytest

from accounts.models import User
from games.models import Game
from tests.support.api import DEAL, RESIGN, Player

LIST = "/admin/games/game/"


@pytest.fixture
def ada(transactional_db):
    player = Player()
    player.client.force_login(User.objects.create_user("ada"))
    return player


def board(player):
    return [
        row["player"]
        for row in player.get("leaderboards/spider-1/?period=all-time").body["results"]
    ]


def test_staff_find_a_game_by_its_player_or_its_address(ada, admin_client):
    game = ada.play(ada.deal(), DEAL)
    Player().deal()
    for query in ("ADA", game["id"], f"https://example.org/games/{game['id']}/replay/"):
        found = admin_client.get(LIST, {"q": query}).context["cl"].result_list
        assert [str(each.pk) for each in found] == [game["id"]]


def test_staff_see_no_card_and_delete_no_game(ada, admin_client):
    game = Game.objects.get(pk=ada.deal()["id"])
    page = admin_client.get(f"{LIST}{game.pk}/change/").text
    assert game.deal.deck[:20] not in page
    assert game.stored_position[:20] not in page
    assert admin_client.post(f"{LIST}{game.pk}/delete/", {"post": "yes"}).status_code == 403


def test_a_struck_result_leaves_the_boards_and_can_be_restored(ada, admin_client):
    game = ada.play(ada.deal(), DEAL, RESIGN)
    assert board(ada) == ["ada"]
    admin_client.post(LIST, {"action": "strike", "_selected_action": game["id"]})
    assert (board(ada), ada.look(game)["ranked"]) == ([], False)
    admin_client.post(LIST, {"action": "restore", "_selected_action": game["id"]})
    assert board(ada) == ["ada"]
