from games.models import Game
from games.services.lesson import STEPS
from tests.support.api import DEAL


def is_offered(player):
    return '<a href="/learn/first-game/"><b>New to Spider?' in player.client.get("/").text


def test_each_step_does_what_its_prompt_says(player):
    game, seen = player.post("lesson/").body, []
    for step in STEPS:
        game = player.play(game, step.play)
        seen.append(game)
    moved, suited, run, space, dealt, finished = (game["piles"] for game in seen)
    assert moved["t6"][-2:] == ["QS", "JH"]
    assert (suited["t4"], suited["t5"][-1]) == (["5S", "4S", "3S"], "4H")
    assert (run["t1"][-4:], run["t4"]) == (["6S", "5S", "4S", "3S"], [])
    assert space["t4"] == ["KH"]
    assert (dealt["t1"][-1], dealt["t2"][-1]) == ("2S", "AS")
    assert len(finished["done"]) == 13


def test_it_counts_for_nothing_and_leaves_a_saved_game_alone(player):
    saved = player.play(player.deal("spider-2"), DEAL)
    player.post("lesson/")
    lesson = player.play(player.post("lesson/").body, *(step.play for step in STEPS))
    assert not lesson["ranked"]
    resumed = player.client.get("/play/spider-2/").context["start"]["game"]
    assert (resumed["id"], resumed["piles"]) == (saved["id"], saved["piles"])
    assert Game.objects.count() == 2
    assert player.client.get(f"/games/{lesson['id']}/").url == "/learn/first-game/"


def test_it_is_offered_until_the_player_has_played(player):
    assert is_offered(player)
    game = player.deal()
    assert is_offered(player)
    player.play(game, DEAL)
    assert not is_offered(player)
