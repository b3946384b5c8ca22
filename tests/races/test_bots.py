"""A bot races beside people, and takes no point or place from any of them."""

import pytest

from accounts import tokens
from tests.support.api import DEAL, RESIGN
from tests.support.duels import WIN, up_to_run
from tests.support.races import do, host, look, play, table


@pytest.fixture
def hal(member):
    return member("hal")


@pytest.fixture
def last_round(ada, bob, hal, rigged, start):
    race = host(ada, rounds=1)
    do(bob, race, "join")
    do(hal, race, "join")
    return start(ada, race)


def test_it_comes_after_the_people_and_is_marked(last_round, ada, bob, hal):
    race = last_round
    play(hal, race, *WIN)
    version = look(ada, race)["version"]
    tokens.note_play(hal.user)
    assert look(ada, race)["version"] > version
    assert table(look(ada, race), "rank")[-1] == ("hal", 3)

    play(bob, race, *up_to_run(1), RESIGN)
    play(ada, race, DEAL, RESIGN)
    assert table(look(ada, race), "rank", "place", "points", "bot") == [
        ("bob", 1, 1, 3, None),
        ("ada", 2, 2, 1, None),
        ("hal", 3, 3, 1, True),
    ]
    podium = ada.client.get(f"/races/{race['code']}/results/").text.partition("</ol>")[0]
    assert ("ada" in podium, "hal" in podium) == (True, False)
    before = do(ada, race, "again")["previous"]
    assert before[-1] == {"rank": 3, "name": "hal", "points": 1, "bot": True}


def test_bots_race_each_other_while_a_person_watches(ada, bob, hal, rigged, start):
    race = do(ada, host(ada, rounds=1), "watch", watching=True)
    for bot in (bob, hal):
        tokens.note_play(bot.user)
        do(bot, race, "join")
    start(ada, race)
    play(bob, race, DEAL, RESIGN)
    play(hal, race, *WIN)
    assert table(look(ada, race), "rank", "points") == [("hal", 1, 3), ("bob", 2, 1), ("ada", 3, 0)]


def test_becoming_one_afterwards_changes_no_finished_race(last_round, ada, bob, hal):
    play(hal, last_round, *WIN)
    for person in (ada, bob):
        play(person, last_round, DEAL, RESIGN)
    final = look(ada, last_round)["standings"]
    tokens.note_play(hal.user)
    assert look(ada, last_round)["standings"] == final
