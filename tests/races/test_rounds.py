"""A race from its first countdown to its podium."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engine
from games.models import Game
from races import tasks
from races.models import Race, Round
from tests.games.engine.wins import winning_game
from tests.support.api import DEAL, RESIGN, UNDO, Player
from tests.support.duels import WIN, friends, up_to_run
from tests.support.races import ask, do, game_of, host, look, play, table


def test_a_round_is_one_deal_that_nobody_sees_before_the_countdown_ends(room, ada, bob, time):
    assert (room["status"], room["round"], room["game"]) == ("waiting", 0, None)
    race = do(ada, room, "start")
    assert (race["status"], race["round"]) == ("countdown", 1)
    covered = game_of(bob, race)
    assert not any(card for pile in covered["piles"].values() for card in pile)
    assert bob.act(covered, DEAL).body["code"] == "too_early"

    time.move_to(race["starts_at"])
    assert look(bob, race)["status"] == "playing"
    hers, his = game_of(ada, race), game_of(bob, race)
    assert hers["id"] != his["id"]
    assert hers["piles"] == his["piles"] != covered["piles"]
    assert ada.act(ada.play(hers, DEAL), UNDO).status == 422
    assert ada.post(f"games/{hers['id']}/hint/").status == 422


def test_a_second_click_on_start_deals_nothing_more(room, ada, time):
    first = do(ada, room, "start")
    assert do(ada, room, "start")["game"] == first["game"]
    time.move_to(first["starts_at"])
    assert ask(ada, room, "start").body["code"] == "under_way"
    assert Round.objects.count() == 1


def test_two_rounds_add_up_and_the_room_can_race_again(race, ada, bob, cat, time, start):
    play(cat, race, *WIN)
    time.shift(20)
    play(ada, race, *up_to_run(2))
    play(bob, race, *WIN)
    live = look(ada, race)
    assert live["status"] == "playing"
    assert table(live, "rank", "progress", "state") == [
        ("Cat", 1, 104, "won"),
        ("bob", 2, 104, "won"),
        ("ada", 3, 26, "playing"),
    ]

    play(ada, race, RESIGN)
    assert table(look(ada, race), "points") == [("Cat", 5), ("bob", 3), ("ada", 1)]
    assert look(ada, race)["status"] == "between"
    assert ask(ada, race, "again").body["code"] == "not_finished"

    start(ada, race)
    play(ada, race, *up_to_run(1))
    play(bob, race, DEAL)
    time.shift(300)
    over = look(cat, race)
    assert over["status"] == "finished"
    assert table(over, "rank", "points", "earned") == [
        ("Cat", 1, 5, None),
        ("ada", 2, 4, 3),
        ("bob", 2, 4, 1),
    ]
    assert ask(ada, race, "start").body["code"] == "finished"

    again = do(ada, race, "again")
    assert (again["status"], again["round"], again["series"]) == ("waiting", 0, 2)
    assert table(again, "points") == [("ada", 0), ("bob", 0), ("Cat", 0)]


def test_a_win_too_fast_for_a_person_comes_last(race, ada, bob, cat, time, settings):
    settings.CHECK_PACE = True
    time.shift(5)
    play(bob, race, *WIN)
    play(ada, race, DEAL)
    live = [("ada", 1, None), ("bob", 2, True), ("Cat", 3, None)]
    assert table(look(ada, race), "rank", "too_fast") == live
    time.shift(295)
    assert table(look(ada, race), "points") == [("ada", 3), ("bob", 1), ("Cat", 0)]


def test_cards_turned_up_part_those_with_equal_progress(race, ada, bob, cat, time):
    for player, plays in ((ada, 5), (bob, 16), (cat, 5)):
        play(player, race, *WIN[:plays])
    time.shift(300)
    assert table(look(ada, race), "progress", "points") == [
        ("bob", 0, 5),
        ("ada", 0, 2),
        ("Cat", 0, 2),
    ]


@pytest.mark.parametrize("slug", ["klondike-1", "scorpion", "pyramid"])
def test_a_win_at_another_game_is_full_progress(ada, rigged, start, slug):
    race = start(ada, host(ada, variant=slug, rounds=1))
    play(ada, race, *winning_game(slug)[1])
    over = look(ada, race)
    assert table(over, "progress", "state") == [
        ("ada", engine.VARIANTS[slug].progress_to_win, "won")
    ]
    assert "Cards cleared in round 1" in ada.client.get(f"/races/{race['code']}/results/").text


def test_the_job_ends_a_round_that_nobody_is_looking_at(race, ada, time):
    game = play(ada, race, DEAL)
    time.shift(299)
    tasks.close_rounds()
    assert Race.objects.get().state == "running"
    time.shift(30)
    tasks.close_rounds()
    assert Race.objects.get().state == "between"
    assert {(each.status, each.seconds) for each in Game.objects.all()} == {("ended", 300)}
    assert ada.act(game, DEAL).status == 422


def test_a_round_waits_a_minute_for_a_racer_who_never_came(race, ada, bob, time):
    for player in (ada, bob):
        play(player, race, DEAL, RESIGN)
    time.shift(59)
    assert look(ada, race)["status"] == "playing"
    time.shift(2)
    assert look(ada, race)["status"] == "between"


def test_a_round_waits_for_a_racer_who_played_and_went_offline(race, ada, bob, cat, time):
    play(cat, race, DEAL)
    for player in (ada, bob):
        play(player, race, RESIGN)
    time.shift(299)
    assert look(ada, race)["status"] == "playing"
    assert play(cat, race, DEAL)["seq"] == 2


def test_a_finished_game_stays_secret_until_the_round_is_over(race, ada, stranger, time):
    game = play(ada, race, *WIN)
    page = f"/races/{race['code']}/results/"
    assert stranger.get(f"games/{game['id']}/log/").status == 404
    assert ada.get(f"games/{game['id']}/log/").body["deck"] is None
    assert game["id"] not in stranger.client.get(page).text
    time.shift(61)
    assert look(stranger, race)["status"] == "between"
    assert stranger.get(f"games/{game['id']}/log/").body["deck"]
    assert game["id"] in stranger.client.get(page).text


def test_a_move_never_writes_to_the_room(race, ada):
    game = game_of(ada, race)
    with CaptureQueriesContext(connection) as queries:
        ada.play(game, *WIN)
    assert queries.captured_queries
    assert not [each for each in queries if "races_" in each["sql"]]


def test_looking_takes_as_many_queries_for_a_crowd(room, ada, start):
    def queries():
        look(ada, room)
        with CaptureQueriesContext(connection) as made:
            look(ada, room)
        return len(made)

    crowded = host(ada)
    for number in range(12):
        do(Player(), crowded, "join", name=f"Guest {number + 20}")
    start(ada, room)
    few, room = queries(), start(ada, crowded)
    assert queries() == few


def test_a_latecomer_joins_the_next_round(race, ada, stranger, time, start):
    late = do(stranger, race, "join", name="Dan")
    assert (late["game"], late["you"]["sitting_out"]) == (None, "late")
    time.shift(300)
    start(ada, race)
    assert game_of(stranger, race)["status"] == "playing"


def test_one_who_is_watching_or_in_a_duel_sits_the_round_out(room, ada, bob, cat, stranger, time):
    do(ada, room, "watch", watching=True)
    friends(bob, stranger)
    time.shift(1)
    do(ada, room, "start")
    reasons = [look(player, room)["you"]["sitting_out"] for player in (ada, bob, cat)]
    assert reasons == ["watching", "busy", None]


@pytest.mark.parametrize(
    "terms",
    [{"seconds": 4}, {"seconds": 3601}, {"rounds": 0}, {"rounds": 21}, {"variant": "snap"}],
    ids=str,
)
def test_terms_out_of_range_are_refused(player, terms):
    reply = player.post("races/", {"variant": "pyramid", "seconds": 5, "rounds": 1} | terms)
    assert reply.status == 400
    assert reply.body["detail"].startswith(*terms)


def test_old_rooms_are_cleared_and_their_games_kept(race, ada, time):
    game, unused = play(ada, race, DEAL), host(ada)
    time.shift(8 * 86_400)
    tasks.close_rounds()
    tasks.clear_old_rooms()
    assert look(ada, unused)["code"] == "not_found"
    assert look(ada, race)["status"] == "between"
    time.shift(91 * 86_400)
    tasks.clear_old_rooms()
    assert not Race.objects.exists()
    assert ada.look(game)["status"] == "ended"
