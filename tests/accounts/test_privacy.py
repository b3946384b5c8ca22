"""The privacy page, held to what the site does."""

from datetime import timedelta

from accounts import removal
from coach import questions
from config.settings import ACCOUNT_RATE_LIMITS
from games.services import upkeep
from tests.accounts.people import sign_up
from tests.support.api import DEAL
from tests.support.server import ROOT


def test_it_is_linked_from_the_footer_and_from_signing_up(client, db):
    assert client.get("/how-to-play/").text.count('href="/privacy/"') == 1
    assert client.get("/accounts/signup/").text.count('href="/privacy/"') == 2


def test_it_names_every_cookie(player):
    player.play(player.deal(), DEAL)
    sign_up(player.client, "Ada", headers={"X-CSRFToken": player.client.cookies["csrftoken"].value})
    page = player.client.get("/privacy/").text
    assert {"sessionid", "csrftoken"} <= set(player.client.cookies)
    assert [name for name in player.client.cookies if f"<code>{name}</code>" not in page] == []


def test_what_it_states_has_not_changed(settings):
    """If this fails, `templates/privacy.html` needs rewriting."""
    day = timedelta(days=1)
    assert timedelta(seconds=settings.SESSION_COOKIE_AGE) == 365 * day
    assert (day, 2 * day, 7 * day) == (
        upkeep.UNTOUCHED_LIFE,
        removal.EMPTY_GUEST_AGE,
        questions.LIFE,
    )
    periods = {rate.split("/")[1] for rate in ",".join(ACCOUNT_RATE_LIMITS.values()).split(",")}
    assert periods <= {"m", "5m", "h"}
    assert settings.CONTENT_SECURITY_POLICY["DIRECTIVES"]["default-src"] == ["'self'"]
    scripts = (ROOT / "static/js").rglob("*.js")
    stores = ("localStorage", "sessionStorage", "indexedDB", "caches.")
    storing = {each.name for each in scripts if any(word in each.read_text() for word in stores)}
    assert storing == {
        "storage.js",
        "device.js",
        "voice.js",
        "worker.js",
        "lockers.js",
        "picture-store.js",
    }


def test_it_speaks_only_of_what_is_set_up(client, db, settings):
    settings.EMAIL_BACKEND = "accounts.smtp.NoServerBackend"
    bare = client.get("/privacy/").text
    assert "sends no email" in bare
    assert not any(word in bare for word in ("GitHub", "Google", "mailto:", "mail provider"))

    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.CONTACT_URL = "mailto:ada@example.org"
    github = {"APPS": [{"client_id": "id", "secret": "secret"}]}
    settings.SOCIALACCOUNT_PROVIDERS = settings.SOCIALACCOUNT_PROVIDERS | {"github": github}
    full = client.get("/privacy/").text
    assert '<a href="mailto:ada@example.org">ada@example.org</a>' in full
    assert "sign in with GitHub, they" in full
    assert "mail provider" in full
