"""Who may make and replace cards, and what ends that."""

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.contrib.auth.models import Permission
from django.test import Client

from accounts import moderation
from accounts.models import User
from accounts.removal import delete_player
from accounts.reset_links import reset_path
from enrolment import cards
from enrolment.models import Card
from tests.accounts.people import PASSWORD, name_of, sign_in
from tests.clubs.support import Person, make_club, roles_in
from tests.support.cards import card_of, enrol, printed_by, replace

MARY = "Mary Jones"


def works(card):
    return name_of(card.typed_on()) != "Guest"


def give_role(owner, club, name, role):
    return owner.submit(f"/clubs/{club.pk}/members/{name}/", role=role)


@pytest.fixture
def boss(db):
    return Person("Boss", is_staff=True, is_superuser=True)


def test_a_list_is_shown_as_it_was_read_before_any_account_is_made(ada, club):
    Person("Cleo")
    path, typed = f"/clubs/{club.pk}/enrol/", "1. Mary Jones\n2. bob\n3. MARY  JONES\n4. "
    page = ada.submit(path, names=f"{typed}Cleo\n5. <b>Tom!", agreed=[MARY]).text
    for said in ("Already in the club", "Listed twice", "is taken", "one alphabet", "4. Cleo"):
        assert said in page
    assert "Make 2 cards" in ada.submit(path, names=f"{typed}Cleo B", agreed=[MARY]).text
    assert not Card.objects.exists()
    fields = {"names": f"{typed}Cleo B", "agreed": [MARY, "Cleo B"]}
    assert list(printed_by(ada.client, path, fields)) == [MARY, "Cleo B"]
    assert not printed_by(ada.client, path, fields)
    assert roles_in(club) == {"Ada": "owner", "Bob": "member", MARY: "member", "Cleo B": "member"}


@pytest.mark.parametrize(
    ("signup", "allowed"),
    [("open", ["Ada", "Bob", "Boss"]), ("invitation", ["Bob", "Boss"]), ("closed", ["Boss"])],
)
def test_who_may_enrol_follows_who_may_sign_up(ada, bob, boss, settings, signup, allowed):
    settings.SIGNUP = signup
    bob.user.user_permissions.add(Permission.objects.get(codename="add_invitation"))
    made = [each for each in (ada, bob, boss) if enrol(each, make_club(each).pk, f"{each.name} 2")]
    assert [each.name for each in made] == allowed


def test_neither_a_member_nor_a_cards_holder_may_enrol(bob, club, mary):
    assert not enrol(bob, club.pk, "Tom")
    bob.client = mary.typed_on()
    own = bob.client.post("/api/v1/clubs/", {"name": "Mine"}, "application/json").json()
    assert not enrol(bob, own["id"], "Tom")


@pytest.mark.parametrize(
    "limit",
    [
        "enrolment.cards.MOST_AT_ONCE=1",
        "enrolment.cards.MOST_KEPT=1",
        "clubs.services.members.MOST_MEMBERS=3",
    ],
)
def test_a_list_that_passes_a_limit_makes_nobody(ada, club, monkeypatch, limit):
    name, most = limit.split("=")
    monkeypatch.setattr(name, int(most))
    assert not enrol(ada, club.pk, "Tom", "Ann")
    assert enrol(ada, club.pk, "Tom")


def test_each_name_counts_as_a_new_account_of_the_address(ada, club, settings):
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"new_account": "2/h/ip"}
    assert enrol(ada, club.pk, "Tom", "Ann")
    assert not enrol(ada, club.pk, "Joe")


def test_replacing_ends_the_old_card_and_its_sessions_once(ada, club, mary, tom):
    lost, toms, old = mary.typed_on(), tom.typed_on(), card_of(MARY)
    new = replace(ada, club.pk, old)[MARY]
    assert not replace(ada, club.pk, old, card_of("Tom"))
    lost.post("/card/", {"key": mary.key})
    assert [name_of(lost), name_of(toms)] == ["Guest", "Tom"]
    assert [works(mary), works(new), works(tom)] == [False, True, True]


@pytest.mark.django_db(transaction=True)
def test_replacing_closes_an_open_socket(ada, club, mary):
    from config.asgi import application

    cookie = f"sessionid={mary.typed_on().cookies['sessionid'].value}".encode()

    @async_to_sync
    async def last_word():
        socket = WebsocketCommunicator(application, "/ws/inbox/", [(b"cookie", cookie)])
        assert (await socket.connect(timeout=30))[0]
        await socket.receive_from(timeout=30)
        await sync_to_async(lambda: replace(ada, club.pk, card_of(MARY)))()
        heard = await socket.receive_output(timeout=30)
        await socket.disconnect(timeout=30)
        return heard

    assert last_word()["code"] == 4403


def test_only_its_maker_replaces_a_card_even_after_handing_the_club_over(ada, bob, club, mary):
    ada.submit(f"/clubs/{club.pk}/members/Bob/hand-over/")
    assert not replace(bob, club.pk, card_of(MARY))
    assert replace(ada, club.pk, card_of(MARY))
    give_role(bob, club, "Ada", "member")
    assert not replace(ada, club.pk, card_of(MARY))


def test_a_member_who_leaves_keeps_the_card_and_is_out_of_reach(ada, club, mary):
    mary.typed_on().post(f"/clubs/{club.pk}/leave/")
    assert not replace(ada, club.pk, card_of(MARY))
    assert works(mary)


def test_a_password_ends_the_card_and_every_other_session(ada, club, mary):
    own, copy, card = mary.typed_on(), mary.typed_on(shared="on"), card_of(MARY)
    assert "Ada can replace it" in own.get("/accounts/").text
    own.post("/card/again/", {"code": mary.code})
    own.post("/accounts/password/set/", {"password1": PASSWORD})
    copy.post("/card/who/", {"card": card})
    assert [name_of(own), name_of(copy), works(mary)] == [MARY, "Guest", False]
    assert not replace(ada, club.pk, card)
    sign_in(copy, MARY)
    assert name_of(copy) == MARY


@pytest.mark.parametrize("page", ["email", "tokens", "2fa/totp/activate"])
def test_a_card_sets_up_nothing_that_would_outlast_it(mary, page):
    client = mary.typed_on()
    client.post("/card/again/", {"code": mary.code})
    assert "set a password first" in client.post(f"/accounts/{page}/", follow=True).text


def test_a_card_never_opens_a_role_in_somebody_elses_club(ada, club, mary):
    assert "must set a password" in give_role(ada, club, MARY, "organiser").text
    ada.submit(f"/clubs/{club.pk}/members/{MARY}/hand-over/")
    Person("Cleo").post("clubs/join/", {"invitation": club.invitation})
    club.memberships.filter(player__username__in=["Ada", "Bob"]).delete()
    assert roles_in(club) == {MARY: "member", "Cleo": "owner"}


@pytest.mark.parametrize(
    "promote",
    [
        moderation.appoint,
        lambda player: player.user_permissions.add(Permission.objects.first()),
        lambda player: moderation.group().user_set.add(player),
    ],
)
def test_a_power_over_the_site_ends_the_card(mary, promote):
    client = mary.typed_on()
    promote(User.objects.get(username=MARY))
    assert (name_of(client), works(mary)) == ("Guest", False)


def test_the_owner_is_told_so_and_a_reset_link_needs_no_card(boss, mary, tom):
    chosen = {"_selected_action": User.objects.get(username=MARY).pk}
    page = boss.submit("/admin/accounts/user/", action="make_moderators", **chosen)
    assert "ended the sign-in card of Mary Jones" in page.text
    client = tom.typed_on()
    form = client.get(reset_path(User.objects.get(username="Tom"))).url
    client.post(form, {"password1": PASSWORD})
    assert User.objects.get(username="Tom").check_password(PASSWORD)
    assert not works(tom)


def test_a_banned_member_cannot_sign_in_or_be_given_a_card(ada, club, mary):
    moderation.set_standing(User.objects.get(username=MARY), active=False)
    assert not works(mary)
    assert not replace(ada, club.pk, card_of(MARY))


def test_a_banned_keepers_cards_stop_until_they_are_let_back(ada, mary):
    copy = mary.typed_on()
    moderation.set_standing(ada.user, active=False)
    assert (name_of(copy), works(mary)) == ("Guest", False)
    moderation.set_standing(ada.user, active=True)
    assert works(mary)
    moderation.set_standing(ada.user, active=False)
    delete_player(player=ada.user)
    assert not works(mary)


def test_cards_outlive_their_keepers_account_and_the_owner_takes_them_on(ada, boss, mary):
    delete_player(player=ada.user)
    assert works(mary)
    fields = {"action": "replace", "_selected_action": card_of(MARY)}
    new = printed_by(boss.client, "/admin/enrolment/card/", fields)[MARY]
    assert (works(mary), works(new), Card.objects.get().keeper) == (False, True, boss.user)


def test_the_owner_can_move_a_card_to_another_keeper_or_end_it(ada, bob, boss, club, mary):
    give_role(ada, club, "Bob", "organiser")
    boss.submit(f"/admin/enrolment/card/{card_of(MARY)}/change/", keeper=bob.user.pk)
    assert not replace(ada, club.pk, card_of(MARY))
    new = replace(bob, club.pk, card_of(MARY))[MARY]
    client = new.typed_on()
    boss.submit(f"/admin/enrolment/card/{card_of(MARY)}/delete/", post="yes")
    assert (name_of(client), works(new)) == ("Guest", False)


def test_a_moderator_cannot_make_a_card(bob, mary):
    moderation.appoint(bob.user)
    fields = {"action": "replace", "_selected_action": card_of(MARY)}
    assert bob.client.post("/admin/enrolment/card/", fields).status_code == 403


def test_only_an_account_that_was_never_used_can_be_discarded(ada, club, mary, tom):
    tom.typed_on(Client())
    path = f"/clubs/{club.pk}/cards/"
    page = ada.submit(path, discard="", card=[card_of(MARY), card_of("Tom")])
    assert "only they can delete" in page.text
    ada.submit(path, discard="", card=card_of(MARY))
    assert not User.objects.named(MARY).exists()
    assert cards.has_card(User.objects.get(username="Tom"))
