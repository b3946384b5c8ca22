import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, link_in
from tests.support.axe import serious_faults
from tests.support.table import UPRIGHT, TablePage

NARROW = {"viewport": {"width": 320, "height": 640}}


@pytest.fixture
def name():
    return f"ada_{secrets.token_hex(4)}"


def fill(page, button, **fields):
    for field, value in fields.items():
        page.locator(f"main input[name={field}]").fill(value)
    page.get_by_role("button", name=button, exact=True).click()


def sign_up(page, name, password=PASSWORD):
    email = f"{name}@example.com"
    fill(page, "Sign up", username=name, email=email, password1=password, password2=password)


def assert_sound(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert not serious_faults(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_account_from_sign_up_to_deletion_on_a_small_phone(visitor, server, name):
    page = visitor(NARROW, color_scheme="dark")
    page.goto("/accounts/login/")
    assert_sound(page, "Sign in")
    page.get_by_role("link", name="Create an account").click()
    sign_up(page, name, "password")
    expect(page.get_by_label("Password", exact=True)).to_have_accessible_description(
        re.compile("too common")
    )
    assert_sound(page, "Create an account")
    sign_up(page, name)
    page.wait_for_url("/")

    page.goto(link_in(server.log))
    fill(page, "Confirm")
    fill(page, "Hide my profile")
    expect(page.get_by_text("Your profile is hidden")).to_be_visible()
    assert_sound(page, "Your account")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download JSON").click()
    account = json.loads(download.value.path().read_text())["account"]
    assert account["addresses"] == [{"email": f"{name}@example.com", "verified": True}]

    page.get_by_role("link", name="Delete my account").click()
    assert_sound(page, "Delete your account")
    fill(page, "Delete for good", password=PASSWORD)
    assert_sound(page, "Everything is deleted")


def test_a_guest_signs_up_and_goes_on_with_the_game_on_another_device(table, visitor, name):
    table.open().page.keyboard.press("d")
    expect(table.page.locator("#board .card[data-in=t0]")).to_have_count(7)
    game = table.on_server()
    table.page.get_by_role("link", name="Sign in").click()
    table.page.get_by_role("link", name="Create an account").click()
    sign_up(table.page, name)
    assert table.saved().game_id == game["id"]

    phone = TablePage(visitor(UPRIGHT))
    phone.page.goto("/accounts/login/")
    fill(phone.page, "Sign in", login=name.upper(), password=PASSWORD)
    assert phone.on_server()["piles"] == game["piles"]


def test_a_new_superuser_renames_a_player_in_the_admin(visitor, server, name, monkeypatch):
    monkeypatch.setitem(server.environment, "DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    server.manage("createsuperuser", "--no-input", "--username", name, "--email", "a@example.com")
    page = visitor()
    page.goto("/admin/")
    fill(page, "Sign in", login=name, password=PASSWORD)
    page.get_by_role("link", name="Players").click()
    fill(page, "Search", q=name)
    page.locator("#result_list").get_by_role("link", name=name).click()
    fill(page, "Save", username=f"{name}-2")
    expect(page.locator(".messagelist")).to_contain_text(f"{name}-2")
