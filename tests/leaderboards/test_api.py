from datetime import timedelta

import pytest

from accounts.models import User
from accounts.signals import data_requested, guest_adopted
from games import days
from leaderboards.services import follows

from .support import NOON, finish, signed_in, user

BOARD = "leaderboards/spider-1/"


def ranks(rows):
    return [(row["rank"], row["player"], row["score"]) for row in rows]


def follow(player, name, method="PUT"):
    return player.post(f"following/{name}/", method=method)


def test_the_daily_board_is_of_todays_deal_or_a_past_days(player):
    finish("ada", 700, day=days.today())
    finish("bob", 800, day=days.today() - timedelta(2), at=NOON - timedelta(2))
    finish("cy", 900)
    for query, rows in {
        "period=daily": [(1, "ada", 700)],
        "period=daily&day=2026-03-02": [(1, "bob", 800)],
        "period=today": [(1, "cy", 900), (2, "ada", 700)],
        "period=all-time": [(1, "cy", 900), (2, "bob", 800), (3, "ada", 700)],
        "page=2": [],
        "following=true": [],
    }.items():
        assert ranks(player.get(f"{BOARD}?{query}").body["results"]) == rows
    assert User.objects.count() == 3


def test_your_own_rank_comes_with_any_page():
    for number in range(30):
        finish(f"p{number}", 1000 - number)
    body = signed_in("p28").get(BOARD).body
    assert (len(body["results"]), body["players"], body["pages"]) == (25, 30, 2)
    assert ranks([body["you"]]) == [(29, "p28", 972)]
    assert [row["rank"] for row in body["around_you"]] == [27, 28, 29, 30]


def test_a_game_is_not_named_until_its_deal_is_unsealed(player, time_machine):
    game = finish("ada", day=days.today())
    for hours, named in ((0, None), (12.5, None), (13.1, str(game.pk))):
        time_machine.move_to(NOON + timedelta(hours=hours))
        assert player.get(BOARD).body["results"][0]["game"] == named


def test_a_hidden_player_is_listed_by_name_alone(player):
    user("ada", profile_hidden=True)
    finish("ada")
    [row] = player.get(BOARD).body["results"]
    assert (row["player"], row["has_profile"], row["game"]) == ("ada", False, None)
    assert player.get("players/ada/").status == follow(player, "ada").status == 404
    assert signed_in("ada").get("players/ada/").body["statistics"][0]["overall"]["played"] == 1


@pytest.mark.parametrize(
    "query",
    [
        *["period=ever", "period=%00", "unaided=perhaps", "day=2026-03-01"],
        *["page=0", "page=x", f"page={10**30}"],
        *[f"period=daily&day={day}" for day in ("2026-03-05", "0001-01-01", "2026-02-30", "%00")],
    ],
)
def test_a_bad_query_is_explained(player, client, query):
    field = query.rpartition("&")[2].partition("=")[0]
    reply = player.get(f"{BOARD}?{query}")
    assert (reply.status, reply.body["detail"].partition(":")[0]) == (400, field)
    page = client.get(f"/{BOARD}?{query}")
    assert page.status_code == 400
    assert f"<code>{field}</code>" in page.text


def test_followed_players_are_ranked_among_themselves():
    for name, score in {"top": 990, "bob": 900, "other": 850, "ada": 800, "cy": 700}.items():
        finish(name, score)
    ada = signed_in("ada")
    assert [follow(ada, name).status for name in ("bob", "cy", "cy")] == [204] * 3
    body = ada.get(f"{BOARD}?following=true").body
    assert ranks(body["results"]) == [(1, "bob", 900), (2, "ada", 800), (3, "cy", 700)]
    assert body["you"]["rank"] == 2


def test_a_player_who_has_since_hidden_can_be_unfollowed(player):
    user("bob")
    follow(player, "bob")
    User.objects.filter(username="bob").update(profile_hidden=True)
    assert player.get("following/").body == {"following": ["bob"]}
    assert follow(player, "bob", "DELETE").status == 204
    assert player.get("following/").body == {"following": []}


@pytest.mark.parametrize("name", ["nobody", "a%00b", "x" * 5000, "visitor", "banned"], ids=len)
def test_only_a_public_player_can_be_followed(player, name):
    user("visitor", is_guest=True)
    user("banned", is_active=False)
    assert follow(player, name).status == 404
    assert follow(player, name, "DELETE").status == 204
    assert User.objects.count() == 2


def test_following_has_limits(monkeypatch, settings):
    monkeypatch.setattr(follows, "MOST_FOLLOWED", 1)
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"social": (4, 100)}
    ada = signed_in("ada")
    replies = [follow(ada, user(name).username) for name in ("ada", "bob", "bob", "cy", "cy")]
    codes = [reply.body and reply.body["code"] for reply in replies]
    assert codes == ["yourself", None, None, "too_many", "too_fast"]


def test_a_guest_who_signs_in_keeps_whom_they_followed():
    guest, ada = user("visitor", is_guest=True), user("ada")
    for name in ("ada", "bob", "cy"):
        follows.follow(follower=guest, followed=user(name))
    follows.follow(follower=ada, followed=user("bob"))
    guest_adopted.send(User, guest=guest, player=ada)
    assert [each.username for each in follows.followed_by(ada)] == ["bob", "cy"]


def test_a_players_data_has_their_statistics_and_follows():
    ada = finish("ada", 900).player
    follows.follow(follower=ada, followed=user("bob"))
    answers = data_requested.send(User, player=ada)
    sections = {name: section for _, answer in answers for name, section in answer.items()}
    assert sections["following"] == ["bob"]
    assert sections["statistics"][0]["overall"]["best_score"] == 900
