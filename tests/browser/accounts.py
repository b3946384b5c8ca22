"""Filling in the account pages' forms."""

from tests.accounts.people import PASSWORD

NARROW = {"viewport": {"width": 320, "height": 640}}


def fill(page, button, **fields):
    for field, value in fields.items():
        page.locator(f"main input[name={field}]").fill(value)
    page.get_by_role("button", name=button, exact=True).click()


def sign_up(page, name, password=PASSWORD):
    email = f"{name}@example.com"
    fill(page, "Sign up", username=name, email=email, password1=password)


def virtual_authenticator(page):
    """Chromium's virtual authenticator, whose owner always gives their fingerprint."""
    session = page.context.new_cdp_session(page)
    session.send("WebAuthn.enable")
    able = dict.fromkeys(["hasResidentKey", "hasUserVerification", "isUserVerified"], True)
    options = {"protocol": "ctap2", "transport": "internal", **able}
    return session, session.send("WebAuthn.addVirtualAuthenticator", {"options": options})
