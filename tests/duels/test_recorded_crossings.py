"""A recorded duel, crossed with the rest of the site."""

import pytest
from django.db import connection

from accounts import moderation, removal
from duels import tasks
from duels.models import Duel, Rating
from duels.services import invitations, uptime
from games.engine import action_to_json
from games.services import upkeep
from tests.support.api import Player
from tests.support.at_once import together
from tests.support.duels import WIN, friends, game_of, join, look
from tests.support.uptime import stay_up

from .recordings import WEEK, begin, notices, record, resign, submit, take_up

pytestmark = pytest.mark.usefixtures("rigged")


def sign_in(guest, member):
    member.user.set_password("eight legs")
    member.user.save()
    member.client.force_login(member.user)
    reply = submit(guest, "/accounts/login/", login=member.user.username, password="eight legs")
    assert reply.status_code == 302


def test_only_the_half_that_is_being_played_is_a_contest(ada, bob, member, time):
    duel = begin(ada, time)
    assert ada.post("duels/", {"mode": "online", "recorded": True}).body["code"] == "busy"
    resign(ada, duel)
    live = friends(ada, bob)
    assert join(bob, duel).body["code"] == "busy"
    assert join(member("eve"), duel).body["status"] == "countdown"
    assert look(ada, live)["status"] == "countdown"


def test_a_block_keeps_a_recording_from_its_player_but_does_not_withdraw_it(ada, bob, time):
    duel = record(ada, time, opponent="bob")
    submit(ada, "/players/bob/block/")
    assert (notices(bob), join(bob, duel).status) == ([], 422)
    for page in "/duels/", "/today/":
        assert duel["code"] not in bob.client.get(page).text
    submit(ada, "/players/bob/block/", unblock="")
    assert len(notices(bob)) == 1
    submit(bob, "/players/ada/block/")
    assert (look(ada, duel)["reason"], notices(bob)) == ("declined", [])
    assert ada.get(f"games/{duel['game']}/log/").body["deck"]


@pytest.mark.parametrize("fate", ["banned", "deleted"])
@pytest.mark.parametrize("is_over", [False, True])
def test_a_recording_goes_with_its_player(ada, bob, time, fate, is_over):
    duel = (record if is_over else begin)(ada, time, opponent="bob")
    if fate == "banned":
        moderation.set_standing(ada.user, active=False)
    else:
        removal.delete_player(player=ada.user)
    time.shift(481)
    tasks.end_overdue_duels()
    assert (notices(bob), join(bob, duel).body["code"]) == ([], "expired")
    assert Duel.objects.get().state == "cancelled"


def test_deleting_an_account_forfeits_and_takes_its_name_from_the_results(ada, bob, time):
    resign(bob, take_up(bob, record(ada, time, 20), time))
    duel = take_up(bob, record(ada, time, 20), time)
    removal.delete_player(player=ada.user)
    assert (look(bob, duel)["result"], look(bob, duel)["reason"]) == ("won", "forfeit")
    assert notices(bob) == ["You won your recorded duel.", "You lost your recorded duel."]


@pytest.mark.parametrize("guest_is_first", [False, True])
def test_a_guest_who_signs_in_as_the_other_player_gets_no_rated_win(ada, time, guest_is_first):
    guest = Player()
    first, second = (guest, ada) if guest_is_first else (ada, guest)
    duel = take_up(second, record(first, time, 20, rated=True), time, rated=True)
    sign_in(guest, ada)
    assert (look(ada, duel)["reason"], Rating.objects.count()) == ("forfeit", 0)


@pytest.mark.parametrize("guest_asks", [False, True])
@pytest.mark.parametrize("account", ["ada", "bob"])
def test_a_rematch_follows_a_guest_to_their_account(ada, bob, time, account, guest_asks):
    guest = Player()
    duel = take_up(guest, record(ada, time, 20), time)
    resign(guest, duel)
    first, second = (guest, ada) if guest_asks else (ada, guest)
    again = first.post(f"duels/{duel['code']}/rematch/").body
    time.move_to(again["starts_at"])
    resign(first, again)
    sign_in(guest, {"ada": ada, "bob": bob}[account])
    turns = [text for text in notices(second) if text.startswith("Your turn")]
    if account == "ada":
        assert (look(ada, again)["status"], turns) == ("cancelled", [])
    else:
        assert ("bob" if guest_asks else "ada") in turns[0]
        assert join(second, again).body["status"] == "countdown"


def test_a_guest_cannot_withdraw_a_recording_by_signing_in_to_a_busy_account(ada, bob, time):
    guest = Player()
    duel = begin(guest, time)
    friends(ada, bob)
    sign_in(guest, ada)
    assert look(ada, duel)["status"] == "waiting"


def test_an_outage_spoils_the_half_that_it_falls_in_but_not_the_wait(ada, bob, time):
    spoiled = begin(ada, time)
    uptime.beat()
    time.shift(481)
    assert (look(ada, spoiled)["status"], look(ada, spoiled)["reason"]) == ("cancelled", "outage")

    for down, reason in (0, "cleared"), (100, "outage"):
        duel = record(ada, time, *[20] * 8)
        time.shift(3600)
        take_up(bob, duel, time)
        stay_up(time, 30)
        time.shift(down)
        stay_up(time, 140)
        assert look(bob, duel)["reason"] == reason


def test_a_recording_won_too_fast_loses_unrated(ada, bob, time, settings):
    settings.CHECK_PACE = True
    duel = take_up(bob, record(ada, time, *[0.5] * 8, rated=True), time, rated=True)
    assert duel["status"] == "playing"
    time.shift(5)
    over = look(bob, duel)
    assert (over["result"], over["reason"], over["rated"]) == ("won", "too_fast", False)


def test_the_daily_clearing_leaves_an_idle_guests_untouched_recording(bob, time):
    duel = begin(Player(), time)
    time.shift(481)
    tasks.end_overdue_duels()
    time.shift(WEEK - 60)
    upkeep.clear_untouched()
    removal.clear_stale_guests()
    tasks.expire_invitations()
    tasks.clear_unplayed_duels()
    assert join(bob, duel).body["status"] == "countdown"


def at_once(*calls):
    def closing(call):
        try:
            return call()
        finally:
            connection.close()

    return together(*(lambda call=call: closing(call) for call in calls))


def test_a_finish_the_recordings_finish_and_the_jobs_give_one_result(ada, bob, time):
    duel = take_up(bob, record(ada, time, *[20] * 8, rated=True), time, rated=True)
    time.shift(150)
    game = bob.play(game_of(bob, duel), *WIN[:-1])
    time.shift(10)
    at_once(
        lambda: bob.act(game, action_to_json(WIN[-1])),
        lambda: look(ada, duel),
        tasks.end_overdue_duels,
        tasks.expire_invitations,
    )
    assert [look(each, duel)["result"] for each in (ada, bob)] == ["won", "lost"]
    assert list(Rating.objects.values_list("duels", flat=True)) == [1, 1]
    assert [len(notices(each)) for each in (ada, bob)] == [1, 1]


def test_a_lapse_and_two_takers_give_one_outcome(ada, bob, member, time):
    eve, duel = member("eve"), record(ada, time, 20)
    # The last moment at which it can be taken.
    time.move_to(duel["expires_at"])

    def lapse():
        time.shift(1)
        invitations.expire()

    replies = at_once(lambda: join(bob, duel), lambda: join(eve, duel), lapse, invitations.expire)
    taken = [reply.status for reply in replies[:2]].count(200)
    outcome = (taken, look(ada, duel)["status"], len(notices(ada)))
    assert outcome in {(1, "countdown", 0), (0, "cancelled", 1)}
