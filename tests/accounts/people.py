"""Making accounts, and filling in the forms as a browser would."""

import re
import time

from allauth.account.models import EmailAddress
from allauth.mfa.totp.internal import auth as totp

from accounts.models import User

PASSWORD = "eight legs good"


def make_account(name, **more):
    player = User.objects.create_user(name, f"{name}@example.com", PASSWORD, **more)
    EmailAddress.objects.create(user=player, email=player.email, primary=True, verified=True)
    return player


def add_app(player):
    """Gives them an authenticator app, and returns its key."""
    totp.TOTP.activate(player, key := totp.generate_totp_secret())
    return key


def code_from(key):
    return totp.format_hotp_value(totp.hotp_value(key, int(time.time()) // 30))


def submit(client, path, fields=(), **options):
    token = client.cookies.get("csrftoken")
    fields = dict(fields, csrfmiddlewaretoken=token.value if token else "")
    return client.post(path, fields, **options)


def sign_up(client, name, email="new@example.com", password=PASSWORD, **options):
    fields = {"username": name, "email": email, "password1": password}
    return submit(client, "/accounts/signup/", fields, **options)


def sign_in(client, login, password=PASSWORD, **options):
    return submit(client, "/accounts/login/", {"login": login, "password": password}, **options)


def name_of(client):
    return client.get("/api/v1/me/").json()["name"]


def link_in(text):
    return re.findall(r"https?://\S+/accounts/\S+", text)[-1]


def choose(player, **preferences):
    return player.post("me/", {"preferences": preferences}, method="PATCH")
