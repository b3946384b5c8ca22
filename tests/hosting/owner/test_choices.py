"""The name, the announcement and who gets in, as the owner's page sets them."""

import email.policy

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator
from django.core import mail
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import outbox, site
from core import views
from tests.accounts.people import make_account, sign_in, sign_up, submit
from tests.support.api import DEAL, Player

NAME = 'Tom & Zoë’s "<Cards>"'
TERMS = {"variant": "spider-1", "seconds": 60, "rounds": 1}
IN_HTML = "Tom &amp; Zoë’s &quot;&lt;Cards&gt;&quot;"


def choose(owner, **fields):
    return submit(owner, "/owner/", {"name": "Spinneret", "sign_up": "open"} | fields)


def test_the_name_is_everywhere_and_stays_text(owner, client, rf):
    client.get("/offline/")
    worker = client.get("/sw.js").text
    choose(owner, name=f" {NAME}\n")
    for path in ("/", "/offline/", "/api/", "/nowhere/", "/accounts/login/", "/admin/"):
        text = owner.get(path, follow=True).text
        assert IN_HTML in text.partition("</title>")[0], path
        assert NAME not in text
        assert ">Spinneret<" not in text
    assert IN_HTML in views.server_error(rf.get("/")).text
    assert client.get("/manifest.webmanifest").json()["name"] == NAME
    assert client.get("/sw.js").text != worker


def test_email_comes_from_the_site_by_its_name(owner, client, settings):
    settings.MAIL_OUTBOX = True
    choose(owner, name=NAME)
    submit(client, "/accounts/password/reset/", {"email": "olive@example.com"})
    outbox.send_due()
    (sent,) = mail.outbox
    assert (sent.subject, sent.body.split("\n\n")[-1].strip()) == (
        f"Reset your {NAME} password",
        NAME,
    )
    header = email.message_from_bytes(sent.message().as_bytes(), policy=email.policy.default)[
        "From"
    ]
    assert [(each.display_name, each.addr_spec) for each in header.addresses] == [
        (NAME, "noreply@localhost")
    ]


@pytest.mark.parametrize(
    "fault",
    [{"name": "\u200b "}, {"name": "x" * 31}, {"announcement": "x" * 201}, {"sign_up": "x"}],
)
def test_a_mistake_is_pointed_out_and_changes_nothing(owner, fault):
    before = site.current()
    form = choose(owner, **{"name": "Silk", "announcement": "Tea"} | fault).context["site_form"]
    assert (form.errors.keys(), site.current()) == (fault.keys(), before)


def test_a_private_sites_announcement_is_for_its_members(owner, client):
    choose(owner, announcement="Tea <b>at</b> 4")
    assert "Tea &lt;b&gt;at" in client.get("/").text
    choose(owner, announcement="Tea at 4", is_private="on")
    assert "Tea at 4" in owner.get("/").text
    assert "Tea at 4" not in client.get("/", follow=True).text


def test_closing_the_site_holds_at_once_and_opening_it_gives_guests_their_games(owner, player):
    game = player.deal()
    choose(owner, sign_up="closed", is_private="on")
    for _ in range(2):
        assert player.act(game, DEAL).status == 401
        assert Client().get("/games/").url.startswith("/accounts/login/")
        assert "not taking new members" in sign_up(Client(), "Eve").text
        cache.clear()
    choose(owner)
    assert player.act(game, DEAL).status == 200


def test_the_environment_wins(owner, client, settings):
    choose(owner, sign_up="invitation", is_private="on")
    settings.SIGNUP, settings.PRIVATE = "closed", False
    assert site.current()[2:] == ("closed", False)
    assert "SPINNERET_PRIVATE decides this" in owner.get("/owner/").text
    choose(owner, is_private="on")
    assert site.current()[2:] == ("closed", False)


def test_a_move_does_not_read_the_choices(owner, player):
    game = player.deal()
    choose(owner, name="Silk")
    with CaptureQueriesContext(connection) as queries:
        player.play(game, DEAL)
    assert queries
    assert not [each for each in queries if "sitesettings" in each["sql"]]


@pytest.mark.django_db(transaction=True)
def test_going_private_closes_the_sockets_of_those_who_are_not_members(owner, player):
    from config.asgi import application

    def socket(client, path):
        cookies = "; ".join(f"{key}={each.value}" for key, each in client.cookies.items())
        return WebsocketCommunicator(application, path, [(b"cookie", cookies.encode())])

    ada = Player()
    sign_in(ada.client, make_account("Ada").username)
    race = f"races/{ada.post('races/', TERMS).body['code']}/"
    guests = socket(player.client, f"/ws/games/{player.deal()['id']}/")
    watchers, members = socket(Client(), f"/ws/{race}"), socket(ada.client, f"/ws/{race}")

    @async_to_sync
    async def last_words():
        for each in (guests, watchers, members):
            assert (await each.connect(timeout=30))[0], each.scope
        for each in (watchers, members):
            await each.receive_from(timeout=30)
        await sync_to_async(choose)(owner, is_private="on")
        for each in (watchers, members):
            await each.send_json_to({"type": "ping"})
        heard = [await each.receive_output(timeout=10) for each in (guests, watchers, members)]
        for each in (guests, watchers, members):
            await each.disconnect(timeout=30)
        return [each.get("code") for each in heard]

    assert last_words() == [4403, 4403, None]
