import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, link_in
from tests.support.axe import serious_faults
from tests.support.table import UPRIGHT, TablePage

from .accounts import NARROW, fill, sign_up


@pytest.fixture
def name():
    return f"ada_{secrets.token_hex(4)}"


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
        page.get_by_role("link", name="Download my data").click()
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


def games_kept(page):
    return page.evaluate("Object.keys(localStorage).filter((key) => key.includes('.game.'))")


def test_a_double_click_signs_up_once_and_signing_out_loses_no_move_unasked(table, name):
    table.without_a_socket()
    page, sent = table.page, []
    table.open().page.keyboard.press("d")
    game = table.on_server()["id"]
    page.goto("/accounts/signup/")
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    fields = {"username": name, "email": f"{name}@example.com"}
    for field, value in (fields | {"password1": PASSWORD}).items():
        page.locator(f"main input[name={field}]").fill(value)
    page.get_by_role("button", name="Sign up").evaluate(
        "(button) => { button.click(); setTimeout(() => button.click(), 50); }"
    )
    page.wait_for_url("/")
    assert table.saved().game_id == game
    assert sum("signup" in url for url in sent) == 1

    page.route("**/actions/", lambda route: route.abort())
    page.keyboard.press("d")
    page.keyboard.press("d")
    expect(table.board).to_have_attribute("data-saved", "false")
    page.goto("/accounts/")
    fill(page, "Sign out")
    expect(page.get_by_role("heading", name="Some moves are not saved")).to_be_visible()
    assert not serious_faults(page)
    fill(page, "Stay signed in")
    [key] = games_kept(page)
    unsent = len(json.loads(page.evaluate("(key) => localStorage[key]", key))["queue"])

    page.unroute("**/actions/")
    fill(page, "Sign out")
    page.wait_for_url("/")
    assert key not in games_kept(page)
    page.goto("/accounts/login/")
    fill(page, "Sign in", login=name, password=PASSWORD)
    page.wait_for_url("/")
    assert table.api("GET", f"games/{game}/")["seq"] == 1 + unsent > 1

    table.open(f"/games/{game}/")
    page.route("**/actions/", lambda route: route.abort())
    page.keyboard.press("d")
    page.goto("/accounts/logout/")
    fill(page, "Sign out")
    fill(page, "Sign out anyway")
    page.wait_for_url("/")
    assert key not in games_kept(page)


def test_deleting_clears_the_device_but_a_link_to_its_last_page_does_not(table):
    page = table.open().page
    page.keyboard.press("d")
    table.saved()
    page.goto("/accounts/deleted/")
    assert games_kept(page)
    page.goto("/accounts/delete/")
    fill(page, "Delete for good", confirmation="delete")
    page.wait_for_url("/accounts/deleted/")
    assert not games_kept(page)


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


def test_forms_work_behind_a_proxy_that_adds_no_referrer(visitor, name):
    def add_policy(route):
        reply = route.fetch()
        route.fulfill(response=reply, headers=reply.headers | {"referrer-policy": "no-referrer"})

    page = visitor()
    page.route("**/accounts/signup/", add_policy, times=1)
    page.goto("/accounts/signup/")
    with page.expect_response("**/accounts/signup/") as sent:
        sign_up(page, name)
    assert sent.value.status == 302
