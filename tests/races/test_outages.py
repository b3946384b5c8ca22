"""A round that the site's own outage cut short."""

from races import tasks
from tests.support.api import DEAL, RESIGN
from tests.support.duels import WIN
from tests.support.races import do, look, play, table
from tests.support.uptime import stay_up


def test_it_counts_for_nothing_and_is_dealt_again(race, ada, bob, cat, time, start):
    play(ada, race, DEAL)
    stay_up(time, 300)
    assert table(look(ada, race), "points")[0] == ("ada", 1)

    start(ada, race)
    spoiled = play(bob, race, *WIN)
    play(cat, race, DEAL)
    stay_up(time, 100)
    time.shift(201)
    tasks.close_rounds()
    after = look(ada, race)
    assert (after["status"], after["round"], after["cut_short"]) == ("between", 1, True)
    assert table(after, "points") == [("ada", 1), ("bob", 0), ("Cat", 0)]

    again = look(bob, start(ada, race))
    assert (again["round"], again["cut_short"]) == (2, False)
    assert play(bob, race, DEAL)["deck_hash"] != spoiled["deck_hash"]
    play(ada, race, *WIN)
    stay_up(time, 300)
    over = look(ada, race)
    assert over["status"] == "finished"
    assert table(over, "points") == [("ada", 4), ("bob", 1), ("Cat", 0)]


def test_a_first_round_that_nobody_could_play_leaves_the_room_waiting(race, ada, time):
    stay_up(time, 0)
    time.shift(301)
    after = look(ada, race)
    assert (after["status"], after["round"], after["cut_short"]) == ("waiting", 0, True)
    assert do(ada, race, "start")["round"] == 1


def test_a_round_stands_if_all_who_played_had_finished(race, ada, bob, time):
    stay_up(time, 0)
    play(ada, race, *WIN)
    play(bob, race, DEAL, RESIGN)
    time.shift(301)
    assert table(look(ada, race), "points") == [("ada", 3), ("bob", 1), ("Cat", 0)]
