import pytest

from accounts.models import User
from accounts.removal import delete_player
from duels import tasks
from duels.models import Duel
from tests.accounts.people import make_account, sign_in, submit
from tests.support.api import Player
from tests.support.duels import friends, game_of, invite, join, look

pytestmark = pytest.mark.usefixtures("time")


def challenges(player):
    return [notice.params for notice in player.user.notices.filter(kind="challenge")]


def test_a_friend_with_no_account_takes_the_second_seat(player, stranger):
    waiting = invite(player)
    assert (waiting["status"], waiting["game"], waiting["starts_at"]) == ("waiting", None, None)
    assert len(waiting["code"]) == 16
    joined = join(stranger, waiting).body
    assert (joined["status"], joined["opponent"]["cleared"]) == ("countdown", 0)
    assert look(player, waiting)["game"] not in {None, joined["game"]}


def test_opening_the_link_takes_no_seat(player, stranger):
    duel = invite(player)
    page = stranger.client.get(f"/duels/{duel['code']}/")
    assert "invites you to a duel" in page.text
    assert "sessionid" not in page.cookies
    assert look(player, duel)["status"] == "waiting"


@pytest.mark.parametrize(
    ("seconds", "words"), [(480, "8 minutes"), (60, "1 minute"), (90, "90 seconds")]
)
def test_the_time_limit_is_given_in_words(player, settings, seconds, words):
    settings.DUEL_SECONDS = seconds
    assert f"You have {words} at" in player.client.get("/duels/").text


def test_the_host_cannot_take_both_seats(player):
    assert join(player, invite(player)).body["status"] == "waiting"


def test_a_third_visitor_is_told_that_it_is_taken(player, stranger):
    duel, third = friends(player, stranger), Player()
    assert join(third, duel).body["code"] == "taken"
    assert "This duel is taken" in third.client.get(f"/duels/{duel['code']}/").text
    path = f"duels/{duel['code']}/"
    replies = [third.get(path), third.post(f"{path}resign/"), third.post(f"{path}rematch/")]
    assert [reply.status for reply in replies] == [404] * 3
    assert join(stranger, duel).body["game"] == duel["game"]


def test_an_unused_invitation_expires_even_if_the_job_is_late(player, stranger, time):
    duel = invite(player)
    time.shift(3601)
    assert join(stranger, duel).body["code"] == "expired"
    tasks.expire_invitations()
    assert look(player, duel)["status"] == "cancelled"
    time.shift(86_400)
    tasks.clear_unplayed_duels()
    assert not Duel.objects.exists()


def test_only_the_newest_ten_invitations_stay_open(player, time):
    duels = [time.shift(1) or invite(player) for _ in range(11)]
    assert [look(player, duel)["status"] for duel in duels] == ["cancelled"] + ["waiting"] * 10


@pytest.mark.parametrize(("asked", "agreed"), [(True, True), (True, False), (False, True)])
def test_a_friendly_duel_is_rated_only_if_both_agree(ada, bob, asked, agreed):
    assert join(bob, invite(ada, rated=asked), rated=agreed).body["rated"] == (asked and agreed)


def test_a_duel_with_a_guest_is_never_rated(ada, player):
    assert not friends(ada, player, rated=True)["rated"]


def test_a_challenge_is_for_its_player_alone(ada, bob, stranger):
    duel = invite(ada, opponent="BOB")
    assert invite(ada, opponent="bob")["code"] == duel["code"]
    assert challenges(bob) == [
        {"code": duel["code"], "from": "ada", "rated": False, "has_profile": True}
        | {"variant": "spider-1", "seconds": 480}
    ]
    assert join(stranger, duel).body["code"] == "not_for_you"
    assert stranger.post(f"duels/{duel['code']}/decline/").status == 404
    assert bob.post(f"duels/{duel['code']}/decline/").status == 204
    assert (look(ada, duel)["reason"], challenges(bob)) == ("declined", [])


@pytest.mark.parametrize(("name", "status"), [("ada", 422), ("nobody", 400), ("\x00", 400)])
def test_a_challenge_needs_another_player(ada, name, status):
    assert ada.post("duels/", {"mode": "friend", "opponent": name}).status == status


def test_a_blocked_player_cannot_challenge_or_join(ada, bob):
    challenge = invite(ada, opponent="bob")
    submit(bob.client, "/players/ada/block/")
    assert look(ada, challenge)["status"] == "cancelled"
    assert invite(ada, opponent="bob")["code"] == "unavailable"
    assert join(ada, invite(bob)).status == 422

    submit(bob.client, "/players/ada/block/", {"unblock": ""})
    assert invite(ada, opponent="bob")["status"] == "waiting"


def test_a_block_withdraws_all_that_is_pending_either_way(ada, bob, time):
    over = friends(ada, bob)
    ada.post(f"duels/{over['code']}/resign/")
    hers, his, link = invite(ada, opponent="bob"), invite(bob, opponent="ada"), invite(ada)
    time.shift(20)
    join(bob, link)
    ada.post(f"duels/{over['code']}/rematch/")
    submit(bob.client, "/players/ada/block/")
    statuses = [look(ada, hers)["status"], look(bob, his)["status"], look(ada, link)["status"]]
    assert statuses == ["cancelled"] * 3
    assert not look(bob, over)["opponent"]["wants_rematch"]


def test_a_sender_with_a_hidden_profile_is_not_linked_to_but_can_be_blocked(ada, bob):
    User.objects.filter(username="ada").update(profile_hidden=True)
    page = bob.client.get(f"/duels/{invite(ada, opponent='bob')['code']}/").text
    assert not challenges(bob)[0]["has_profile"]
    assert ('"/players/ada/block/"' in page, '"/players/ada/"' in page) == (True, False)


@pytest.mark.parametrize(
    ("back", "reached"),
    [("/daily/?a=1", "/daily/?a=1"), ("//example.com/", "/duels/"), ("nonsense", "/duels/")],
)
def test_a_block_leads_back_only_to_a_page_of_this_site(ada, bob, back, reached):
    assert submit(bob.client, "/players/ada/block/", {"next": back}).url == reached


def test_a_declined_challenge_cannot_come_straight_back(ada, bob, time):
    bob.post(f"duels/{invite(ada, opponent='bob')['code']}/decline/")
    time.shift(899)
    assert invite(ada, opponent="bob", rated=True)["code"] == "declined"
    assert invite(bob, opponent="ada")["status"] == "waiting"
    time.shift(1)
    assert invite(ada, opponent="bob")["status"] == "waiting"


def test_challenging_again_changes_the_terms_unless_they_were_accepted(ada, bob, time):
    invite(ada, opponent="bob")
    duel = invite(ada, opponent="bob", rated=True)
    assert [each["rated"] for each in challenges(bob)] == [True]
    assert "rated if your opponent agrees" in ada.client.get(f"/duels/{duel['code']}/").text

    time.shift(20)
    join(bob, duel, rated=True)
    assert invite(ada, opponent="bob")["code"] != duel["code"]
    assert look(bob, duel)["status"] == "cancelled"


def test_deleting_an_account_calls_off_its_challenges_both_ways(ada, bob, stranger):
    hers = invite(ada, opponent="bob")
    invite(bob, opponent="ada")
    delete_player(player=bob.user)
    assert challenges(ada) == []
    assert join(stranger, hers).body["code"] == "expired"


def test_a_guest_who_signs_in_keeps_their_seat(player, stranger, time):
    duel = friends(player, stranger)
    make_account("cyd")
    sign_in(stranger.client, "cyd")
    assert look(player, duel)["opponent"]["name"] == "cyd"
    assert game_of(stranger, duel)["id"] == duel["game"]
