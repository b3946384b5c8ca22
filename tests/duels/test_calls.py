"""A duel starts only when both players are there, and neither is in another."""

import pytest

from duels import inbox, tasks
from duels.models import Duel
from games.engine import notation
from games.models import Game, PooledDeal
from games.services import pool
from tests.accounts.people import make_account, sign_in
from tests.games.engine.wins import winning_game
from tests.support.api import Player
from tests.support.duels import friends, invite, join, look

pytestmark = pytest.mark.usefixtures("time")

#: Long enough for a player who asks for nothing to count as away.
AWAY = 16


def calls(player):
    return [call["code"] for call in inbox.view(player.user)["calls"]]


def post(player, duel, route):
    return player.post(f"duels/{duel['code']}/{route}/").body


@pytest.fixture(params=["link", "challenge", "rematch", "online rematch"])
def accepted(request, ada, bob, time):
    """A duel that Bob has accepted while Ada is away."""
    if "rematch" not in request.param:
        duel = invite(ada, **{"opponent": "bob"} if request.param == "challenge" else {})
        time.shift(AWAY)
        return join(bob, duel).body
    if "online" in request.param:
        over = [each.post("duels/", {"mode": "online"}).body for each in (bob, ada)][-1]
    else:
        over = friends(ada, bob)
    post(ada, over, "resign")
    post(ada, over, "rematch")
    time.shift(AWAY)
    return post(bob, over, "rematch")


def test_an_absent_host_is_called_and_the_duel_starts_when_they_come(ada, bob, accepted, player):
    assert (accepted["status"], accepted["accepted"], accepted["game"]) == ("waiting", True, None)
    assert (calls(ada), calls(bob)) == ([accepted["code"]], [])
    assert not bob.user.notices.exists()
    assert "Calling ada" in bob.client.get(f"/duels/{accepted['code']}/").text
    assert "Your duel with bob starts when" in ada.client.get("/duels/").text
    assert player.post("duels/", {"mode": "online"}).body["status"] == "waiting"
    assert look(bob, accepted)["status"] == "waiting"

    assert look(ada, accepted)["status"] == "countdown"
    assert (calls(ada), inbox.view(bob.user)["under_way"]) == ([], accepted["code"])


def test_a_friend_who_has_gone_meanwhile_is_called_in_turn(ada, bob, accepted, time):
    time.shift(AWAY)
    assert look(ada, accepted)["status"] == "waiting"
    assert (calls(ada), calls(bob)) == ([], [accepted["code"]])
    assert look(bob, accepted)["status"] == "countdown"


@pytest.mark.parametrize("job_runs", [True, False])
def test_a_host_who_never_comes_loses_nothing(ada, bob, accepted, time, job_runs):
    results = list(ada.user.seats.exclude(result=""))
    time.shift(601)
    if job_runs:
        tasks.expire_invitations()
        assert calls(ada) == []
    assert (look(bob, accepted)["status"], look(ada, accepted)["reason"]) == ("cancelled", "missed")
    assert list(ada.user.seats.exclude(result="")) == results
    assert "You missed this duel" in ada.client.get(f"/duels/{accepted['code']}/").text
    assert "did not come" in bob.client.get(f"/duels/{accepted['code']}/").text


def test_a_link_accepted_in_its_last_second_still_gives_the_host_time(ada, bob, time):
    duel = invite(ada)
    time.shift(3_599)
    join(bob, duel)
    time.shift(590)
    tasks.expire_invitations()
    look(bob, duel)
    assert look(ada, duel)["status"] == "countdown"


def test_a_rematch_that_was_called_off_can_be_asked_for_again(ada, bob, time):
    over = friends(ada, bob)
    post(ada, over, "resign")
    post(ada, over, "rematch")
    time.shift(AWAY)
    assert post(bob, post(bob, over, "rematch"), "cancel")["status"] == "cancelled"
    assert look(ada, over)["next"] is None
    assert post(ada, over, "rematch")["code"] == over["code"]
    assert post(bob, over, "rematch")["status"] == "countdown"


def test_cancel_pressed_as_the_friend_accepts_is_not_a_loss(ada, bob):
    duel = friends(ada, bob)
    assert post(ada, duel, "cancel")["status"] == "cancelled"
    assert (look(bob, duel)["result"], Game.objects.count()) == (None, 0)
    assert "This duel was called off" in bob.client.get(f"/duels/{duel['code']}/").text


def test_cancel_changes_nothing_once_the_cards_are_shown(ada, duel):
    assert post(ada, duel, "cancel")["status"] == "playing"


def test_a_player_in_a_duel_starts_no_other(ada, bob, member, time):
    over, cyd = friends(ada, bob), member("cyd")
    post(ada, over, "resign")
    duel = ada.post("duels/", {"mode": "computer"}).body
    refusals = [ada.post("duels/", {"mode": mode}).body for mode in ("computer", "online")]
    refusals += [join(ada, invite(cyd, opponent="ada")).body, post(ada, over, "rematch")]
    assert {(each["code"], each["duel"]) for each in refusals} == {("busy", duel["code"])}

    link = friends(ada, bob)
    assert look(ada, link)["status"] == "waiting"
    # Her time runs out, and no job has yet noticed.
    time.move_to(duel["ends_at"])
    look(bob, link)
    assert look(ada, link)["status"] == "countdown"


def test_duels_with_the_computer_leave_proven_deals_for_others(ada):
    deck = notation.write_cards(winning_game("spider-1")[0])
    for _ in range(pool.RESERVE + 1):
        PooledDeal.objects.create(variant="spider-1", deck=deck, solution="", par=1, effort=1)
    for _ in range(3):
        post(ada, ada.post("duels/", {"mode": "computer"}).body, "resign")
    assert PooledDeal.objects.count() == pool.RESERVE


@pytest.mark.parametrize(("seconds", "result"), [(0, None), (10, "won")])
def test_signing_in_to_an_account_in_another_duel_ends_the_guests(
    player, bob, time, seconds, result
):
    account, elsewhere = make_account("cyd"), Player()
    sign_in(elsewhere.client, "cyd")
    own, guests = elsewhere.post("duels/", {"mode": "computer"}).body, friends(bob, player)
    time.shift(seconds)
    sign_in(player.client, "cyd")
    assert "as a guest has ended" in player.client.get("/duels/").text
    assert (look(bob, guests)["reason"], look(bob, guests)["result"]) == ("displaced", result)
    started = Duel.objects.filter(state="started", seats__player=account)
    assert [duel.code for duel in started] == [own["code"]]


def test_a_guest_who_signs_in_as_the_host_they_await_calls_it_off(player, stranger, time):
    make_account("cyd")
    sign_in(stranger.client, "cyd")
    duel = invite(stranger)
    time.shift(AWAY)
    join(player, duel)
    sign_in(player.client, "cyd")
    assert look(stranger, duel)["status"] == "cancelled"


def test_a_guests_pages_listen_only_while_a_duel_may_call_them(player, stranger, time):
    def listens():
        return "data-listening" in player.client.get("/how-to-play/").text

    assert not listens()
    player.deal()
    assert not listens()
    duel = invite(player)
    assert listens()
    join(stranger, duel)
    post(player, duel, "resign")
    assert listens()
    time.shift(3_601)
    assert not listens()
    post(player, duel, "rematch")
    assert listens()
