"""Reporting a result or a name, and the moderators' queue."""

import html
import json
import re

import pytest
from django.contrib.auth.models import Group, Permission
from django.test import Client

from accounts.models import User
from accounts.removal import delete_player
from accounts.signals import guest_adopted
from games import days
from leaderboards.models import Report
from leaderboards.services import reporting

from .support import finish, listed, signed_in, strike, user

QUEUE = "/admin/leaderboards/report/"


def send(player, /, **asked):
    return player.post("reports/", asked).status


def report(game, *, of_name=False, by="bob"):
    subject = reporting.Subject(game.player, None if of_name else game)
    reporting.report(reporter=user(by), subject=subject, note="<b>Look</b>")
    return Report.objects.latest("pk")


@pytest.fixture(params=["in the group", "with the one permission"])
def moderator(request, admin_client):
    keeper = user("keeper")
    if request.param == "in the group":
        chosen = {"action": "make_moderators", "_selected_action": keeper.pk}
        admin_client.post("/admin/accounts/user/", chosen)
    else:
        User.objects.filter(pk=keeper.pk).update(is_staff=True)
        keeper.user_permissions.add(Permission.objects.get(codename="change_user"))
    client = Client()
    client.force_login(keeper)
    return client


@pytest.fixture
def act(moderator, django_capture_on_commit_callbacks):
    def act(action, *rows, at=QUEUE):
        with django_capture_on_commit_callbacks(execute=True):
            moderator.post(at, {"action": action, "_selected_action": [row.pk for row in rows]})

    return act


def waiting(client, query=""):
    return list(client.get(QUEUE + query).context["cl"].result_list)


def test_a_row_is_reported_though_its_game_and_its_profile_are_hidden(player):
    user("shy", profile_hidden=True)
    assert send(player, player="shy") == 404
    game = finish("shy", day=days.today())
    board = player.get("leaderboards/spider-1/?period=daily").body["board"]
    for _ in range(2):
        assert send(player, player="SHY", board=board) == send(player, player="shy") == 204
    assert send(player, game=str(game.pk), note="Too quick") == 204
    reports = Report.objects.order_by("pk").values_list("game", "name", "note")
    assert list(reports) == [(game.pk, "shy", "Too quick"), (None, "shy", "")]


def flag_on(client, path):
    return html.unescape(re.search(r'class="flag"[^>]*href="(.*?)"', client.get(path).text)[1])


def test_a_report_lands_on_the_result_that_was_flagged(player, client):
    flagged = finish("ada", 600, day=days.today())
    link = flag_on(client, "/leaderboards/spider-1/")
    board = player.get("leaderboards/spider-1/").body
    finish("ada", 700)
    assert "scored 600" in client.get(link).text
    assert str(flagged.pk) not in link + client.get(link).text
    client.post(link)
    seen = board["results"][0]["finished_at"]
    assert send(player, player="ada", board=board["board"], finished_at=seen) == 204
    assert [each.game for each in Report.objects.all()] == [flagged, flagged]


def test_any_win_in_a_players_form_is_reported_from_the_form_board(player, client):
    user("shy", profile_hidden=True)
    games = [finish("shy", won=number in {2, 5}, strict=True, moves=1) for number in range(10)]
    link = flag_on(client, "/leaderboards/spider-1/form/")
    choices = re.findall(r'<option value="(20.*?)"', client.get(link).text)
    assert len(choices) == 2
    client.post(link, {"about": "result", "finished_at": choices[1]})
    client.post(link, {"about": "name", "finished_at": choices[1]})
    board = player.get("leaderboards/spider-1/form/").body["board"]
    assert send(player, player="shy", board=board) == 204
    assert [each.game for each in Report.objects.order_by("pk")] == [games[2], None, games[5]]


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ({}, 400),
        ({"board": "x"}, 400),
        ({"game": "x"}, 400),
        ({"player": "ada", "note": "x" * 501}, 400),
        ({"player": "ada", "note": "\0"}, 400),
        ({"player": "nobody"}, 404),
        ({"player": "ada", "board": "x"}, 404),
        ({"player": "ada", "board": "spider-1 form"}, 404),
        ({"player": "ada", "board": "x", "finished_at": "2020-01-01T00:00Z"}, 404),
        ({"player": "ada", "board": "x", "finished_at": "0001-01-01T00:00+23:00"}, 400),
    ],
)
def test_a_bad_report_stores_nothing(player, asked, status):
    finish("ada")
    assert send(player, **asked) == status
    assert (Report.objects.count(), User.objects.count()) == (0, 1)


def test_a_player_has_only_so_many_reports_waiting(monkeypatch):
    monkeypatch.setattr(reporting, "MOST_WAITING", 1)
    bob, _, _ = signed_in("bob"), user("ada"), user("cleo")
    sent = [send(bob, player=name) for name in ("bob", "ada", "ada", "cleo")]
    assert sent == [422, 204, 204, 422]


def test_the_form_reports_once_keeps_a_long_note_and_returns_only_to_this_site(client):
    game = finish("ada")
    path = f"/report/?game={game.pk}&next="
    assert "y" * 501 in client.post(path, {"note": "y" * 501}).text
    assert client.post(path + "/players/ada/", {"note": "y\r\n" * 250}).url == "/players/ada/"
    assert client.post(path + "//example.org/", {"about": "result"}).url == "/leaderboards/"
    client.post(path, {"about": "name"})
    assert [each.game for each in Report.objects.order_by("pk")] == [game, None]


def test_a_board_a_replay_and_a_profile_each_offer_a_report(client):
    won = signed_in("ada").win_practice()
    finish("ada")
    for path in ("/leaderboards/", f"/games/{won['id']}/replay/", "/players/ada/"):
        assert 'href="/report/?' in client.get(path).text


def test_reports_follow_a_guest_are_exported_and_go_with_either_player():
    guest = user("guest:1", is_guest=True)
    adas, guests = finish("ada"), finish("guest:1")
    for by in ("bob", "guest:1"):
        report(adas, by=by)
        report(adas, of_name=True, by=by)
    report(finish("cleo"), by="guest:1")
    report(guests, by="cleo")
    guest_adopted.send(User, guest=guest, player=user("bob"))
    guest.delete()
    exported = json.loads(signed_in("bob").client.get("/accounts/data.json").getvalue())["reports"]
    assert [each["player"] for each in exported] == ["ada", "ada", "cleo"]
    assert Report.objects.get(game=guests).player == user("bob")
    delete_player(player=user("bob"))
    assert not Report.objects.exists()


def test_striking_answers_every_report_of_the_result(moderator, act):
    game = finish("ada")
    first, second, name = report(game), report(game, by="cleo"), report(game, of_name=True)
    assert QUEUE in moderator.get("/admin/").text
    assert "<b>Look" not in moderator.get(QUEUE).text
    assert waiting(moderator) == [first, second, name]
    for _ in range(2):
        act("strike", first, name)
    assert (listed(), waiting(moderator)) == ([], [name])
    assert waiting(moderator, "?state=closed") == [first, second]

    act("restore", game, at="/admin/games/game/")
    assert (listed(), waiting(moderator)) == ([("ada", 500)], [name])


def test_renaming_dismissing_and_banning(moderator, act):
    game = finish("rude")
    name, result = report(game, of_name=True), report(game)
    act("rename", name, result)
    assert listed()[0][0].startswith("player-")
    assert waiting(moderator) == [result]
    act("dismiss", result)
    report(game)
    assert (len(listed()), waiting(moderator)) == (1, [])
    act("ban", report(game, by="cleo"))
    assert (listed(), waiting(moderator)) == ([], [])


def test_a_moderator_decides_nothing_about_staff(moderator, act):
    own = report(finish("keeper"))
    for action in ("dismiss", "strike", "ban"):
        act(action, own)
    act("make_moderators", user("bob"), at="/admin/accounts/user/")
    assert (waiting(moderator), user("bob").is_staff) == ([own], False)


def test_what_was_dealt_with_elsewhere_leaves_the_queue(admin_client):
    struck, renamed, banned = map(finish, ["ada", "cleo", "dan"])
    report(struck), report(renamed, of_name=True), report(banned)
    strike(struck)
    User.objects.filter(username="cleo").update(username="clio")
    User.objects.filter(username="dan").update(is_active=False)
    assert (waiting(admin_client), len(waiting(admin_client, "?state=closed"))) == ([], 3)


def test_a_site_has_the_group_and_other_staff_have_no_queue(client):
    assert Group.objects.get(name="Moderators").permissions.exists()
    client.force_login(user("clerk", is_staff=True))
    assert client.get(QUEUE).status_code == client.get("/admin/games/game/").status_code == 403
