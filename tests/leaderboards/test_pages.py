from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags

from accounts.models import User
from games import days
from leaderboards.models import Follow
from tests.support.api import DEAL, RESIGN

from .support import NOON, finish, user


def test_the_leaderboards_open_at_the_players_level(client):
    client.force_login(user("ada", preferences={"level": "spider-4"}))
    assert "<title>Spider Four Suits leaderboard" in client.get(reverse("leaderboards")).text


def test_rows_link_to_profiles_and_replays_where_they_may(client):
    user("shy", profile_hidden=True)
    shown, hidden, sealed = finish("ada"), finish("shy"), finish("bob", day=days.today())
    text = client.get("/leaderboards/spider-1/").text
    assert reverse("replay", args=[shown.pk]) in text
    assert "/players/ada/" in text
    assert "shy" in text
    assert not any(secret in text for secret in ("/players/shy/", str(hidden.pk), str(sealed.pk)))


def test_a_page_past_the_end_leads_to_the_last(client):
    reply = client.get("/leaderboards/spider-1/?period=week&page=9")
    assert reply.url == "/leaderboards/spider-1/?period=week&page=1"


def test_a_guest_sees_their_record_and_the_rank_it_would_have(
    player, django_capture_on_commit_callbacks
):
    finish("ada", 2000)
    finish("bob", 1)
    with django_capture_on_commit_callbacks(execute=True):
        player.play(player.deal(), DEAL, RESIGN)
    assert "would be <strong>2nd</strong>" in player.client.get("/leaderboards/").text
    profile = player.client.get(reverse("my-profile")).text
    assert "<dt>Played</dt><dd>1</dd>" in profile
    assert reverse("account_signup") in profile
    assert "guest:" not in profile


def test_looking_leaves_no_rows(client):
    finish("ada")
    for path in ("/profile/", "/players/ada/", "/leaderboards/?period=daily&following=1"):
        assert client.get(path).status_code == 200
    assert (User.objects.count(), Session.objects.count()) == (1, 0)


@pytest.mark.parametrize(
    ("viewer", "status"), [(None, 404), ("bob", 404), ("shy", 200), ("staff", 200)]
)
def test_a_hidden_profile_is_for_its_player_and_staff(client, viewer, status):
    user("shy", profile_hidden=True)
    if viewer:
        client.force_login(user(viewer, is_staff=viewer == "staff"))
    assert client.get("/players/shy/").status_code == status


def test_a_profile_opens_at_the_game_last_played_or_the_one_asked_for(client):
    finish("ada")
    finish("ada", variant="pyramid")
    for query, name in {"": "Pyramid", "spider-1": "Spider One Suit", "beetle": "Pyramid"}.items():
        assert f'"record-name">{name}</h2>' in client.get(f"/players/ada/?game={query}").text


def test_the_calendar_goes_back_by_months(client):
    then = NOON - timedelta(days=10)
    finish("ada", 1100, won=True, day=then.date(), at=then)
    won = "22 February: Won with a score of 1,100"
    assert won not in strip_tags(client.get("/players/ada/").text)
    assert won in strip_tags(client.get("/players/ada/?month=2026-02").text)


@pytest.mark.parametrize("query", ["month=2026-13", "month=9999-12", "month=0001-01", "game=%00"])
def test_a_profile_refuses_a_bad_query(client, query):
    assert client.get(f"/profile/?{query}").status_code == 400


def test_the_follow_button_says_why_it_refuses(client, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"social": (2, 100)}
    client.force_login(user("ada"))
    user("bob")
    assert client.post("/players/nobody/follow/").status_code == 404
    assert "cannot follow yourself" in client.post("/players/ada/follow/", follow=True).text
    assert client.post("/players/bob/follow/").status_code == 429
    assert not Follow.objects.exists()


@pytest.mark.parametrize("path", ["/leaderboards/", "/leaderboards/?following=1", "/profile/"])
def test_a_page_takes_as_many_queries_however_much_it_shows(client, path):
    ada = finish("ada", 0).player
    client.force_login(ada)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    # The first request also reads the site's settings, which are then cached.
    queries()
    few = queries()
    for number in range(1, 31):
        then = NOON - timedelta(days=number)
        Follow.objects.create(follower=ada, followed=finish(f"p{number}", number).player)
        finish("ada", 0, day=then.date(), at=then, tell=False)
    assert queries() == few


def test_only_a_win_wears_a_medal(client):
    finish("ada", 900, hints=68)
    finish("bob", 800, won=True, coached=True)
    _, _, lost, won = client.get("/leaderboards/spider-1/").text.split("<tr")
    assert ("medal" in lost, "Lost" in lost, "68 hints" in lost) == (False, True, True)
    assert ("medal-2" in won, "Won" in won, "Coached" in won) == (True, True, True)
