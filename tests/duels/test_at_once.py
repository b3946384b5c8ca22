"""Things that happen at the same moment, on a real server."""

from collections import Counter
from functools import partial

import pytest

from games.engine import action_to_json
from tests.support.api import RemotePlayer
from tests.support.at_once import together
from tests.support.duels import WIN, friends, game_of, invite, join, look, sleep_until

pytestmark = pytest.mark.long

MAKE_MEMBERS = """
from django.test import Client
from accounts.models import User
for name in {}:
    client = Client()
    client.force_login(User.objects.create_user(name))
    print(client.session.session_key)
"""
RATED_DUELS = (
    "from duels.models import Rating; print(*Rating.objects.values_list('duels', flat=True))"
)


def shell(site, code):
    return site.manage("shell", "--no-imports", "-c", code).split()


def test_close_finishes_each_give_one_result_and_one_rating_change(site):
    keys = shell(site, MAKE_MEMBERS.format([f"racer{n}" for n in range(2, 10)]))
    players = [RemotePlayer(site.url, {"sessionid": key}) for key in keys]
    pairs = list(zip(players[::2], players[1::2], strict=True))
    duels = [friends(*pair, rated=True) for pair in pairs]
    sleep_until(duels[-1]["starts_at"])
    last = action_to_json(WIN[-1])
    finishes = [
        [
            partial(player.act, player.play(game_of(player, duel), *WIN[:-1]), last)
            for player in pair
        ]
        for pair, duel in zip(pairs, duels, strict=True)
    ]

    # In two duels both players finish together, and in two a finish meets the deadline.
    together(*finishes[0], *finishes[1])
    for index, early in ((2, -0.008), (3, 0)):
        sleep_until(duels[index]["ends_at"], early)
        rival = pairs[index][1]
        reply, _ = together(finishes[index][0], partial(look, rival, duels[index]))
        sleep_until(duels[index]["ends_at"])
        expected = {200: ("lost", "cleared"), 422: ("draw", "time")}[reply.status]
        assert (
            look(rival, duels[index])["result"],
            look(rival, duels[index])["reason"],
        ) == expected

    for pair, duel in zip(pairs[:2], duels, strict=False):
        assert sorted(look(player, duel)["result"] for player in pair) == ["lost", "won"]
    assert shell(site, RATED_DUELS) == ["1"] * 8


def test_both_asking_for_a_rematch_at_once_makes_one_duel(site):
    pair = RemotePlayer(site.url), RemotePlayer(site.url)
    duel = friends(*pair)
    for _ in range(5):
        path = f"duels/{duel['code']}/"
        pair[0].post(f"{path}resign/")
        replies = together(*(partial(player.post, f"{path}rematch/") for player in pair * 2))
        (code,) = {reply.body["code"] for reply in replies} - {duel["code"]}
        assert [look(player, duel)["next"] for player in pair] == [code, code]
        duel = {"code": code}


def test_friends_racing_for_one_seat_have_one_winner(site):
    duel = RemotePlayer(site.url).post("duels/", {"mode": "friend"}).body
    joins = [partial(RemotePlayer(site.url).post, f"duels/{duel['code']}/join/") for _ in range(5)]
    assert sorted(reply.status for reply in together(*joins)) == [200, 422, 422, 422, 422]


def test_requests_at_the_same_moment_put_a_player_in_one_duel(site):
    player, others = RemotePlayer(site.url), [RemotePlayer(site.url) for _ in range(4)]
    own, theirs = [invite(player) for _ in others[:2]], [invite(host) for host in others[2:]]
    replies = together(
        *(partial(join, friend, duel) for friend, duel in zip(others, own, strict=False)),
        *(partial(join, player, duel) for duel in theirs),
        *[partial(player.post, "duels/", {"mode": "computer"})] * 3,
    )
    assert [reply.body.get("status") for reply in replies].count("countdown") == 1


def test_a_crowd_queueing_at_once_is_paired_off(site, deep):
    players = [RemotePlayer(site.url) for _ in range(200 if deep else 50)]
    replies = together(*(partial(player.post, "duels/", {"mode": "online"}) for player in players))
    duels = [look(player, reply.body) for player, reply in zip(players, replies, strict=True)]
    assert list(Counter(duel["code"] for duel in duels).values()) == [2] * (len(players) // 2)
    assert len({duel["game"] for duel in duels}) == len(players)
