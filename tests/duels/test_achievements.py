from games.models import Game
from games.services import play
from leaderboards.models import Career, PendingResult
from leaderboards.services.rebuild import rebuild
from tests.support.duels import WIN, game_of, look, up_to_run


def earned(player):
    achievements = player.get("achievements/").body["achievements"]
    return {each["code"] for each in achievements if each["earned_at"]}


def test_a_duel_won_on_time_is_counted_as_a_rebuild_counts_it(duel, ada, bob, time):
    time.shift(60)
    ada.play(game_of(ada, duel), *up_to_run(2))
    bob.play(game_of(bob, duel), *up_to_run(1))
    time.shift(480)
    assert look(ada, duel)["result"] == "won"
    assert (earned(ada), earned(bob)) == ({"duel"}, set())
    assert bob.get("achievements/").body["latest"]["text"] == "+2 XP."
    assert not PendingResult.objects.exists()
    live = list(Career.objects.order_by("pk").values())
    rebuild()
    assert list(Career.objects.order_by("pk").values()) == live


def test_clearing_the_table_is_counted_once(duel, ada, time):
    time.shift(60)
    ada.play(game_of(ada, duel), *WIN)
    assert earned(ada) == {"duel", "first_win", "quick"}
    assert ada.get("achievements/").body["level"]["experience"] == 60 + 20 + 3 * 50


def test_an_opponent_who_resigns_at_once_gives_nothing(duel, ada, bob):
    ada.play(game_of(ada, duel), *WIN[:2])
    bob.post(f"duels/{duel['code']}/resign/")
    assert look(ada, duel)["result"] == "won"
    assert ada.get("achievements/").body["level"]["experience"] == 0


def test_the_result_says_what_it_earned(duel, ada, time):
    time.shift(60)
    ada.play(game_of(ada, duel), *WIN)
    summary = ada.client.get(f"/duels/{duel['code']}/summary/").content.decode()
    assert "+230 XP. You reached level 2." in summary


def test_beating_the_hard_computer_earns_and_the_computer_has_no_career(ada, time, rigged):
    duel = ada.post("duels/", {"mode": "computer", "strength": "hard"}).body
    time.shift(60)
    computer = Game.objects.get(player__username="Computer")
    play.act(player=computer.player, game_id=computer.pk, seq=0, batch=[play.Submitted(WIN[0])])
    ada.play(game_of(ada, duel), *WIN)
    assert {"duel", "computer"} <= earned(ada)
    [career] = Career.objects.all()
    assert "duels_with_people" not in career.figures
