"""Finding somebody to play."""

import pytest
from django.core.cache import cache
from django.utils.http import urlencode

from accounts.models import User
from duels.services import blocks, finding
from tests.support.duels import friends


def found(player, query):
    reply = player.get(f"players/?{urlencode({'q': query})}")
    return [each["name"] for each in reply.body["results"]]


def test_a_name_is_found_however_it_is_typed(ada):
    User.objects.create_user("Zoë_Smith")
    typed = [
        "zoe",
        " ZOË ",
        "zoe\u0308",
        "zoe smith",
        "@Zoë_Smith",
        "zoe\u00a0smith\u200b",
        "smith",
    ]
    typed.append("\uff5a\uff4f\uff45")
    assert {query: found(ada, query) for query in typed} == {q: ["Zoë_Smith"] for q in typed}
    assert [found(ada, query) for query in ("", "z", "%%", "__", "зоя")] == [[]] * 5


def test_the_closest_names_come_first_and_the_list_has_an_end(ada):
    for name in [
        "Hannah",
        "Annabel",
        "Ann",
        *(f"joanne{letter}" for letter in "abcdefghjkpqrstuxy"),
    ]:
        User.objects.create_user(name)
    names = found(ada, "ann")
    assert (names[:3], len(names)) == (["Ann", "Annabel", "Hannah"], finding.MOST_FOUND)
    assert "Only the first 20 are shown" in ada.client.get("/players/?q=ann").text


def test_the_hidden_the_banned_the_blocked_and_guests_are_not_found(ada, bob, stranger):
    User.objects.create_user("pat-hidden", profile_hidden=True)
    User.objects.create_user("pat-banned", is_active=False)
    blocks.block(player=ada.user, other=User.objects.create_user("pat-blocked"))
    blocks.block(player=User.objects.create_user("pat-blocker"), other=ada.user)
    stranger.deal()
    assert found(ada, "pat") == found(ada, User.objects.guests().get().username[:8]) == []
    assert found(bob, "pat") == ["pat-blocked", "pat-blocker"]


def test_a_query_stays_text_on_the_page(ada):
    assert "<b>bob" not in ada.client.get("/players/", {"q": '"><b>bob'}).text


@pytest.mark.usefixtures("rigged")
def test_players_are_counted_once_each_until_they_go(ada, bob, member, time):
    cache.clear()
    cyd, dee = member("cyd"), member("dee")
    friends(ada, bob)
    cyd.post("duels/", {"mode": "online"})
    for player in (ada, bob, cyd, dee, dee):
        count = player.get("lobby/").body
    assert count == {"online": 4, "searching": 1, "playing": 2, "recordings": 0}
    time.shift(600)
    assert dee.get("lobby/").body == {"online": 1, "searching": 0, "playing": 0, "recordings": 0}
