"""What a host can choose and change, and the charts."""

import re

from games.models import PooledDeal
from tests.support.api import DEAL, RESIGN, UNDO
from tests.support.duels import WIN, up_to_run
from tests.support.pool import stock
from tests.support.races import ask, do, game_of, host, look, play, table


def test_only_the_host_changes_the_terms_and_only_before_the_first_round(room, ada, bob):
    assert ask(bob, room, "terms", rounds=5).body["code"] == "not_host"
    assert ask(ada, room, "terms", rounds=21).status == 400
    do(ada, room, "terms", aids=True)
    do(ada, room, "terms", variant="pyramid", rounds=5)
    seen = look(bob, room)
    terms = [seen[name] for name in ("variant", "seconds", "rounds", "aids", "easy")]
    assert (terms, seen["version"] > room["version"]) == (["pyramid", 300, 5, True, False], True)
    assert game_of(bob, do(ada, room, "start"))["variant"] == "pyramid"
    assert ask(ada, room, "terms", aids=False).body["code"] == "started"


def test_a_hint_gives_no_card_away_during_the_countdown(ada, rigged, time):
    race = do(ada, host(ada, aids=True), "start")
    assert ada.post(f"games/{race['game']}/hint/").body["code"] == "too_early"
    time.move_to(race["starts_at"])
    assert ada.post(f"games/{race['game']}/hint/").body["hints"]


def test_a_race_with_undo_and_hint_still_has_no_restart(ada, start):
    game = look(ada, start(ada, host(ada, aids=True)))["game"]
    refused = ada.post(f"games/{game}/restart/").body
    assert refused["code"] == "not_in_a_race"
    assert refused["detail"] == "A game in a duel or a race cannot be restarted."


def test_whoever_takes_every_move_back_has_still_played(room, ada, bob, cat, start):
    race = start(ada, do(ada, room, "terms", aids=True))
    play(ada, race, DEAL, UNDO, RESIGN)
    play(bob, race, *up_to_run(1))
    play(bob, race, UNDO, WIN[len(up_to_run(1)) - 1], RESIGN)
    play(cat, race, RESIGN)
    assert table(look(ada, race), "points") == [("bob", 3), ("ada", 1), ("Cat", 0)]
    assert "<bdi>bob</bdi> <b>13</b>" in ada.client.get(f"/races/{race['code']}/results/").text


def test_easy_deals_are_drawn_while_there_are_any(ada, start):
    stock(6)
    for effort, deal in enumerate(PooledDeal.objects.order_by("-pk")):
        PooledDeal.objects.filter(pk=deal.pk).update(effort=effort)
    race = start(ada, host(ada, easy=True))
    assert play(ada, race, RESIGN)["difficulty"] == "easy"
    PooledDeal.objects.all().delete()
    assert game_of(ada, start(ada, race))["difficulty"] is None


def test_a_racer_has_one_colour_in_both_charts(race, ada, bob, cat, start):
    for scorers in [(ada, cat, bob), (bob, ada)]:
        for runs, each in enumerate(reversed(scorers), 1):
            play(each, race, *up_to_run(runs))
        for each in (ada, bob, cat):
            play(each, race, RESIGN)
        if look(ada, race)["status"] == "between":
            start(ada, race)
    page = ada.client.get(f"/races/{race['code']}/results/").text
    keys = re.findall(r'<li class="(line-\d+)">\s*<bdi>(\w+)', page)
    assert [name for _, name in keys] == ["bob", "ada", "ada", "bob", "Cat"]
    assert len(set(keys)) == len(dict(keys)) == 3
