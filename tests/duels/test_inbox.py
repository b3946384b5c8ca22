"""What duels put in the inbox, and when they take it out."""

import pytest

from accounts import moderation, removal
from duels.services import blocks, invitations
from tests.support.duels import invite, join


def texts(player):
    return [notice["text"] for notice in player.get("inbox/").body["notices"]]


def test_a_challenge_sent_twice_is_one_notice_with_its_buttons(ada, bob):
    invite(ada, opponent="bob", rated=True)
    duel = invite(ada, opponent="bob", rated=True)
    assert texts(bob) == ["ada challenges you to a rated duel: Spider One Suit, 8 minutes."]
    assert f'data-duel="duels/{duel["code"]}/join/"' in bob.client.get("/inbox/").text
    assert texts(ada) == []


ENDINGS = {
    "accepted": lambda ada, bob, duel: join(bob, duel),
    "declined": lambda ada, bob, duel: bob.post(f"duels/{duel['code']}/decline/"),
    "cancelled": lambda ada, bob, duel: ada.post(f"duels/{duel['code']}/cancel/"),
}
FATES = {
    "blocked": lambda ada, bob: blocks.block(player=bob.user, other=ada.user),
    "banned": lambda ada, bob: moderation.set_standing(ada.user, active=False),
    "deleted": lambda ada, bob: removal.delete_player(player=ada.user),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_answered_challenge_leaves_the_inbox(ada, bob, ending):
    ENDINGS[ending](ada, bob, invite(ada, opponent="bob"))
    assert texts(bob) == []


@pytest.mark.parametrize("fate", FATES)
def test_nothing_stays_of_a_sender_who_has_gone(ada, bob, time, fate):
    invite(ada, opponent="bob")
    time.shift(3601)
    invitations.expire()
    invite(ada, opponent="bob")
    assert len(texts(bob)) == 2
    FATES[fate](ada, bob)
    assert texts(bob) == []


def test_challenges_that_ran_out_unseen_leave_one_word(ada, bob, member, time):
    cyd = member("cyd")
    for _ in range(2):
        invite(ada, opponent="bob")
        invite(ada, opponent="cyd")
        cyd.post("inbox/read/", {})
        time.shift(3601)
        invitations.expire()
    assert (texts(bob), texts(cyd)) == (["ada wanted a duel while you were away."], [])


def test_a_host_who_is_away_is_called(ada, bob, time):
    duel = invite(ada, opponent="bob")
    time.shift(60)
    join(bob, duel)
    assert texts(ada) == ["bob is ready for your duel. It starts when you are both there."]
    assert texts(bob) == []


def test_a_renamed_player_is_told_and_their_old_name_leaves_other_inboxes(ada, bob):
    invite(ada, opponent="bob")
    moderation.give_plain_name(ada.user)
    name = ada.user.username
    assert texts(ada)[0].startswith(f"A moderator has changed your name to {name}.")
    assert [text.split()[0] for text in texts(bob)] == [name]


@pytest.fixture
def offered(ada, bob, duel):
    """A finished duel, after which Ada has asked for a rematch."""
    for route in ("resign", "rematch", "rematch"):
        ada.post(f"duels/{duel['code']}/{route}/")
    return duel


def test_a_rematch_is_offered_in_the_inbox_until_it_is_accepted(ada, bob, offered):
    route = f"duels/{offered['code']}/rematch/"
    assert (texts(ada), texts(bob)) == ([], ["ada would like a rematch."])
    assert f'data-duel="{route}"' in bob.client.get("/inbox/").text
    assert bob.post(route).body["status"] == "countdown"
    assert (texts(ada), texts(bob)) == ([], [])


@pytest.mark.parametrize("fate", [*FATES.values(), lambda ada, bob: invite(ada)])
def test_an_offer_of_a_rematch_goes_with_its_sender(ada, bob, offered, fate):
    fate(ada, bob)
    assert texts(bob) == []
