"""Making a club, its link, and who may do what in it."""

import json
import unicodedata
from urllib.parse import quote

import pytest
from django.urls import reverse

from accounts import moderation
from accounts.removal import delete_player
from clubs import text
from clubs.models import Club
from clubs.services import members
from clubs.tasks import find_owners
from tests.accounts.people import PASSWORD, sign_up, submit
from tests.support.api import Player

from .support import make_club, roles_in


def manage(by, club, name, **fields):
    return by.submit(reverse("club-member", args=[club.pk, name]), **fields)


def join(person, club):
    return person.post("clubs/join/", {"invitation": club.invitation})


def test_a_club_is_made_and_joined_through_the_api(ada, bob):
    made = ada.post("clubs/", {"name": "Orb Weavers"})
    assert (made.status, made.body["name"]) == (201, "Orb Weavers")
    for _ in range(2):
        joined = bob.post("clubs/join/", {"invitation": made.body["invitation"]}).body
    assert joined == bob.get(f"clubs/{made.body['id']}/").body
    assert joined["members"] == [
        {"name": "Ada", "role": "owner"},
        {"name": "Bob", "role": "member"},
    ]
    assert joined["invitation"] is joined["link"] is None
    assert made.body["invitation"] not in bob.open(f"/clubs/{joined['id']}/").text


def test_a_newcomer_who_follows_the_link_signs_up_and_lands_inside(club):
    client = Player().client
    assert "Orb Weavers" in client.get(club.invitation_path).text
    form = submit(client, club.invitation_path).url
    fields = {"username": "Dee", "email": "dee@example.com"}
    landed = submit(
        client, form, fields | {"password1": PASSWORD, "password2": PASSWORD}, follow=True
    )
    assert landed.request["PATH_INFO"] == club.get_absolute_url()
    assert roles_in(club)["Dee"] == "member"


def test_a_link_alone_joins_nobody(club):
    client = Player().client
    client.get(club.invitation_path)
    sign_up(client, "Dee")
    assert "Join the club" in client.get(club.invitation_path).text
    assert "Dee" not in roles_in(club)


@pytest.mark.parametrize(
    "pasted",
    [
        lambda link: f" {link}\r\n",
        lambda link: f"Join us! <{link}>.",
        lambda link: link.upper().rstrip("/"),
        lambda link: f"\ufeff{link[:-8]}\n{link[-8:]}\u200b",
        lambda link: f"https://filter.example/?url={quote(link, safe='')}&x=1",
    ],
)
def test_a_link_is_read_however_it_is_pasted(club, people, pasted):
    link = pasted(f"https://example.org{club.invitation_path}")
    assert people("Dee").post("clubs/join/", {"invitation": link}).body["id"] == str(club.pk)


def test_a_replaced_link_stops_working(ada, club, people):
    ada.submit(reverse("club-replace-invitation", args=[club.pk]))
    dee = people("Dee")
    assert join(dee, club).status == 404
    old = dee.open(club.invitation_path)
    assert (old.status_code, "Orb Weavers" in old.text) == (404, False)
    club.refresh_from_db()
    assert join(dee, club).status == 200


def test_a_name_is_tidied_and_stays_text(ada):
    typed = unicodedata.normalize("NFD", "  <b>Zoë’s</b>\u00a0\u202e club\n")
    club = make_club(ada, name=typed, description="<i>One</i>\r\n\r\n\r\n\r\nTwo ")
    assert (club.name, club.description) == ("<b>Zoë’s</b> club", "<i>One</i>\n\nTwo")
    paths = ["/clubs/", club.get_absolute_url(), reverse("club-members", args=[club.pk])]
    for page in [*(ada.open(path) for path in paths), Player().client.get(club.invitation_path)]:
        assert "&lt;b&gt;Zoë’s" in page.text
        assert "<b>" not in page.text
        assert "<i>" not in page.text


@pytest.mark.parametrize(
    "bad",
    [
        {"name": "\u200b"},
        {"name": "x" * (text.LONGEST_NAME + 1)},
        {"description": "x" * (text.LONGEST_DESCRIPTION + 1)},
        {"time_zone": "../../etc/passwd"},
    ],
)
def test_bad_words_are_refused_and_the_form_keeps_the_rest(ada, bad):
    fields = {"name": "Weavers", "description": "Fridays", "time_zone": "UTC"} | bad
    assert ada.post("clubs/", fields).status == 400
    page = ada.submit("/clubs/new/", **fields).text
    assert "field-error" in page
    assert fields["description"] in page
    assert not Club.objects.exists()


def test_an_ordinary_member_can_change_nothing(bob, club, league):
    words = {"name": "Mine", "time_zone": "UTC"}
    before = roles_in(club), Club.objects.values().get()
    for page in [
        bob.submit(reverse("club-settings", args=[club.pk]), **words),
        bob.submit(reverse("club-replace-invitation", args=[club.pk])),
        bob.submit(reverse("club-delete", args=[club.pk])),
        bob.submit(reverse("league-delete", args=[league.pk])),
        bob.submit(reverse("league-repeat", args=[league.pk]), repeats=""),
        bob.submit(reverse("club-notice", args=[club.pk]), notice="Mine"),
        bob.submit(reverse("club-plan-race", args=[club.pk])),
        bob.open(reverse("club-invite", args=[club.pk])),
        manage(bob, club, "Cleo", remove=""),
        manage(bob, club, "Bob", role="owner"),
    ]:
        assert "Only the club’s organisers" in page.text
    assert bob.post(f"clubs/{club.pk}/leagues/", {"variant": "pyramid"}).status == 422
    assert (roles_in(club), Club.objects.values().get()) == before
    assert not club.leagues.get().repeats


def test_an_organiser_removes_members_but_cannot_take_the_club(ada, bob, club):
    manage(ada, club, "bob", role="organiser")
    manage(bob, club, "Ada", remove="")
    bob.submit(reverse("club-hand-over", args=[club.pk, "Bob"]))
    bob.submit(reverse("club-delete", args=[club.pk]))
    manage(bob, club, "Cleo", remove="")
    assert roles_in(club) == {"Ada": "owner", "Bob": "organiser"}


def test_whoever_is_removed_stays_out_until_they_are_let_back(ada, bob, club):
    manage(ada, club, "Bob", remove="")
    assert bob.get(f"clubs/{club.pk}/").status == 404
    assert join(bob, club).body["code"] == "kept_out"
    ada.submit(reverse("club-members", args=[club.pk]), let_back="Bob")
    assert join(bob, club).status == 200


def test_whoever_the_owner_has_blocked_cannot_join(ada, club, people):
    dee = people("Dee")
    ada.submit("/players/Dee/block/")
    assert join(dee, club).body["code"] == "kept_out"


def test_members_are_listed_by_role_and_then_by_name(ada, people):
    club = make_club(people("Zed"), people("Lou"), people("ivy"), ada)
    listed = [each["name"] for each in ada.get(f"clubs/{club.pk}/").body["members"]]
    assert listed == ["Zed", "Ada", "ivy", "Lou"]


def test_the_club_is_handed_over_only_after_a_question(ada, club):
    question = manage(ada, club, "Cleo", role="owner")
    assert "Cleo will own it" in question.text
    assert roles_in(club)["Ada"] == "owner"
    ada.submit(question.request["PATH_INFO"])
    assert roles_in(club) == {"Ada": "organiser", "Bob": "member", "Cleo": "owner"}


@pytest.mark.parametrize(
    "fate", ["leaves", "is banned", "is banned unheard", "is deleted", "is purged"]
)
def test_an_organiser_takes_over_from_an_owner_who_has_gone(ada, club, league, committing, fate):
    manage(ada, club, "Cleo", role="organiser")
    ada.lose(league)
    if fate == "leaves":
        ada.submit(reverse("club-leave", args=[club.pk]))
    elif fate == "is banned":
        with committing():
            moderation.set_standing(ada.user, active=False)
    elif fate == "is banned unheard":
        moderation.set_standing(ada.user, active=False)
        find_owners()
    elif fate == "is deleted":
        delete_player(player=ada.user)
    else:
        ada.user.delete()
    shown = [(each.player.username, each.role) for each in members.of_club(club)]
    assert shown == [("Cleo", "owner"), ("Bob", "member")]


def test_the_last_member_takes_the_club_with_them(ada):
    club = make_club(ada)
    assert "will be deleted" in ada.open(reverse("club-leave", args=[club.pk])).text
    ada.user.delete()
    assert not Club.objects.exists()


def test_deleting_a_club_leaves_its_members_their_games(ada, bob, club, league):
    game = bob.play(bob.start(league), {"type": "deal"})
    ada.submit(reverse("club-delete", args=[club.pk]))
    assert not Club.objects.exists()
    assert bob.notices() == []
    assert bob.look(game)["status"] == "ended"
    assert bob.open(f"/games/{game['id']}/").status_code == 200


@pytest.mark.parametrize(("limit", "code"), [("MOST_MEMBERS", "full"), ("MOST_JOINED", "too_many")])
def test_joining_is_limited(club, people, monkeypatch, limit, code):
    dee = people("Dee")
    make_club(dee)
    monkeypatch.setattr(members, limit, 1)
    assert join(dee, club).body["code"] == code


def test_owning_is_limited(ada, club, monkeypatch):
    monkeypatch.setattr(members, "MOST_OWNED", 1)
    assert ada.post("clubs/", {"name": "Another"}).body["code"] == "too_many"


def test_a_players_download_has_their_clubs_and_no_secret(bob, club, league):
    game = bob.lose(league, 2)
    download = bob.client.get("/accounts/data.json").getvalue().decode()
    data = json.loads(download)
    assert [(each["name"], each["role"]) for each in data["clubs"]] == [("Orb Weavers", "member")]
    assert data["league_games"] == [
        {"game": game["id"], "league": str(league.pk), "week": 1, "deal": 2}
    ]
    assert club.invitation not in download


def test_a_moderator_mends_a_name_without_seeing_the_link(club, league, people):
    mod = people("Mod")
    moderation.appoint(mod.user)
    path = f"/admin/clubs/club/{club.pk}/"
    page = mod.open(f"{path}change/").text
    assert "Cleo" in page
    assert club.invitation not in page
    mod.submit(f"{path}change/", name="Plain")
    assert Club.objects.get().name == "Plain"
    mod.submit(f"{path}delete/", post="yes")
    assert not Club.objects.exists()
