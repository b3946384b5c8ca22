"""A private site that is by invitation, and its keys, as people meet them."""

import pytest
from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, code_from
from tests.support.axe import serious_faults
from tests.support.server import Server
from tests.support.table import UPRIGHT, TablePage

from .accounts import NARROW, fill, virtual_authenticator

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def server():
    chosen = {"SIGNUP": "invitation", "PRIVATE": "on", "LOG_LEVEL": "info"}
    with Server(**{f"SPINNERET_{name}": value for name, value in chosen.items()}) as running:
        yield running


def see(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert not serious_faults(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def sign_out(page):
    page.goto("/accounts/")
    fill(page, "Sign out")
    page.wait_for_url("**/accounts/login/**")


def test_from_an_invitation_to_a_passkey_a_code_and_a_token(visitor, server):
    # A passkey belongs to a name, and not to an address.
    page = visitor(NARROW, base_url=f"http://localhost:{server.port}")
    session, authenticator = virtual_authenticator(page)
    page.goto("/")
    see(page, "Sign in")
    expect(page.locator("a[href='/games/']")).to_have_count(0)

    page.goto(link := server.manage("invite").strip())
    see(page, "You are invited")
    fill(page, "Create an account")
    password = page.get_by_label("Password", exact=True)
    fill(page, "Show", username="Mary O'Brien", password1=PASSWORD)
    expect(password).to_have_attribute("type", "text")
    see(page, "Create an account")
    password.press("Enter")
    assert TablePage(page).saved().game_id

    page.goto("/accounts/")
    see(page, "Your account")
    follow(page, "Set up")
    follow(page, "Add a passkey")
    fill(page, "Confirm", password=PASSWORD)
    see(page, "Add a passkey")
    page.get_by_label("A name for it").fill("My phone")
    page.keyboard.press("Enter")
    see(page, "Recovery codes")
    spare = page.locator(".codes code").first.inner_text()
    follow(page, "Back to passkeys and codes")
    follow(page, "Set up")
    see(page, "Authenticator app")
    fill(page, "Confirm", code=code_from(page.locator("#key").inner_text()))
    see(page, "Passkeys and codes")
    expect(page.get_by_text("My phone")).to_be_visible()

    page.goto("/accounts/tokens/")
    see(page, "Tokens for programs")
    page.get_by_label("I understand").check()
    fill(page, "Make a token")
    token = page.locator("#token").inner_text()
    see(page, "Tokens for programs")

    sign_out(page)
    page.goto("/clubs/")
    session.send("WebAuthn.setUserVerified", authenticator | {"isUserVerified": False})
    fill(page, "Use a passkey")
    expect(page.get_by_text("The passkey was not used")).to_be_visible()
    session.send("WebAuthn.setUserVerified", authenticator | {"isUserVerified": True})
    fill(page, "Use a passkey")
    page.wait_for_url("/clubs/")

    page.goto("/accounts/tokens/")
    follow(page, "Use a passkey")
    see(page, "Confirm that it’s you")
    fill(page, "Use a passkey")
    fill(page, "Revoke")

    sign_out(page)
    fill(page, "Sign in", login="mary o’brien", password=PASSWORD)
    see(page, "One more step")
    fill(page, "Use a passkey")
    page.wait_for_url("/")

    # On a borrowed device, at an address where no passkey can work.
    other = visitor(UPRIGHT)
    other.goto(link)
    see(other, "This invitation does not work")
    other.goto("/accounts/login/")
    expect(other.get_by_role("button", name="Use a passkey")).to_be_hidden()
    fill(other, "Sign in", login="Mary O'Brien", password=PASSWORD)
    fill(other, "Sign in", code=spare)
    other.wait_for_url("/")
    assert not [secret for secret in (link.split("/")[-2], token, spare) if secret in server.log]


def test_somebody_who_is_not_signed_in_can_choose_a_language(visitor):
    page = visitor()
    page.goto("/")
    see(page, "Sign in")
    page.get_by_role("button", name="Language").click()
    page.get_by_role("button", name="Русский").click()
    see(page, "Войти")
    page.goto("/accounts/signup/")
    see(page, "Создать аккаунт")
