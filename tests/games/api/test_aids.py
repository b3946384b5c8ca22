from datetime import timedelta

from django.utils import timezone

from games.models import Deal, Game
from tests.support.api import DEAL


def test_a_game_without_aids_refuses_undo_and_hint(player):
    game = player.deal("spider-2")
    Game.objects.update(kind=Game.Kind.UNAIDED_LEAGUE)
    game = player.play(game, DEAL)
    assert (game["aids"], game["can_undo"]) == (False, False)
    undo = {"seq": 1, "actions": [{"type": "undo"}]}
    for route, body in (("actions", undo), ("hint", None)):
        reply = player.post(f"games/{game['id']}/{route}/", body)
        assert (reply.status, reply.body["code"]) == (422, "aids_off")


def test_a_league_game_is_not_restarted_while_its_deal_is_sealed(player):
    game = player.play(player.deal("spider-2"), DEAL)
    Game.objects.update(kind=Game.Kind.LEAGUE)
    Deal.objects.update(sealed_until=timezone.now() + timedelta(days=1))
    assert player.post(f"games/{game['id']}/restart/").body["code"] == "one_try"
    assert player.look(game)["status"] == "playing"
