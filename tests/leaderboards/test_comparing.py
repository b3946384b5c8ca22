"""The page that a shared link opens."""

import json
import re

import pytest
from django.utils.html import strip_tags

from accounts.models import User
from accounts.signals import guest_adopted
from games.models import Game
from leaderboards.models import Comparison
from leaderboards.services import comparing
from tests.support.api import DEAL, RESIGN, UNDO

from .support import finish, signed_in, user


def link(game):
    return f"/games/{game['id']}/same-deal/"


def press(player, path, **fields):
    token = player.client.cookies["csrftoken"].value
    return player.client.post(path, {"csrfmiddlewaretoken": token, **fields}, follow=True)


def play_daily(player, *actions):
    return player.play(player.post("daily/spider-4/").body, DEAL, *actions, RESIGN)


def names(player, game):
    rows = re.findall(r'<th scope="row">(.*?)</th>', player.client.get(link(game)).text, re.DOTALL)
    return [strip_tags(row).strip().splitlines()[0] for row in rows]


def test_a_link_to_todays_deal_leads_to_the_ranked_try_and_each_sees_the_other():
    ada, bob, cleo = map(signed_in, ["ada", "bob", "cleo"])
    sent = play_daily(ada)
    play_daily(cleo)
    page = bob.client.get(link(sent)).text
    assert "Play today’s deal" in page
    assert "/replay/" not in page
    assert not re.search(r"\b[2-9TJQKA][SHDC]\b", page)

    for _ in range(2):
        assert press(bob, link(sent)).redirect_chain[-1][0] == "/daily/spider-4/"
    assert not Game.objects.filter(kind="practice").exists()
    answer = play_daily(bob, UNDO)
    assert answer["ranked"]
    for game in (sent, answer):
        assert (names(ada, game), names(bob, game)) == (["You", "bob"], ["ada", "You"])
    assert answer["id"] not in ada.client.get(link(sent)).text
    (exported,) = json.loads(bob.client.get("/accounts/data.json").getvalue())["comparisons"]
    assert exported["with"] == "ada"


def test_a_friend_who_has_played_already_chooses_to_add_their_result():
    ada, bob = signed_in("ada"), signed_in("bob")
    sent = play_daily(ada)
    play_daily(bob, UNDO)
    assert (names(ada, sent), names(bob, sent)) == (["You"], ["ada", "You"])
    assert "Add my result" in bob.client.get(link(sent)).text
    assert "Add my result" not in press(bob, link(sent), compare="").text
    assert names(ada, sent) == ["You", "bob"]


def test_a_past_daily_is_compared_too_and_a_guest_who_signs_in_stays(player, time_machine):
    ada = signed_in("ada")
    sent = play_daily(ada)
    time_machine.shift(2 * 24 * 3600)
    practice = press(player, link(sent)).context["start"]["game"]
    player.play(practice, DEAL, UNDO, RESIGN)
    assert names(ada, sent) == ["You", "Guest"]
    guest_adopted.send(User, guest=User.objects.guests().get(), player=user("bob"))
    assert (names(ada, sent), Comparison.objects.get().friend) == (["You", "bob"], user("bob"))


def test_a_hidden_friend_is_listed_without_a_name_and_told_so():
    user("shy", profile_hidden=True)
    ada, shy = signed_in("ada"), signed_in("shy")
    sent = ada.play(ada.deal(), DEAL, RESIGN)
    page = press(shy, link(sent))
    theirs = shy.play(page.context["start"]["game"], DEAL, UNDO, RESIGN)
    assert names(ada, sent) == ["You", "Hidden player"]
    assert theirs["id"] not in ada.client.get(link(sent)).text
    assert "Your profile is hidden" in shy.client.get(link(sent)).text


def test_the_shared_game_and_the_viewers_own_are_never_crowded_out(client, monkeypatch):
    monkeypatch.setattr(comparing, "MOST_COMPARED", 1)
    games = [finish(name, score, seq=2) for name, score in zip("abcd", range(4), strict=True)]
    Game.objects.update(deal=games[0].deal)
    client.force_login(user("b"))
    page = client.get(link({"id": games[0].pk}))
    assert [game.score for game in page.context["games"]] == [3, 1, 0]
    assert "Only the best games are listed." in page.text


@pytest.mark.parametrize("page", ["replay", "same-deal"])
@pytest.mark.parametrize("fate", ["struck", "banned"])
def test_a_result_that_staff_removed_does_not_boast(client, page, fate):
    won = signed_in("arachne").win_practice()
    path, boasts = f"/games/{won['id']}/{page}/", [rf"\b{won['score']}\b", r"\bWon\b"]
    assert all(re.search(boast, client.get(path).text) for boast in boasts)
    if fate == "struck":
        Game.objects.update(struck=True)
    else:
        User.objects.update(is_active=False)
        boasts.append("arachne")
    text = re.sub(r"<(script|svg).*?</\1>", "", client.get(path).text, flags=re.DOTALL)
    assert re.search("(result off|it is not on) the leaderboards", text)
    assert not [boast for boast in boasts if re.search(boast, text)]
