"""Steps that duels, races and the inbox share."""

import re

from playwright.sync_api import expect


def racing(table):
    """Wait until the countdown is over and the cards are dealt."""
    expect(table.pile("t0")).to_have_accessible_name(re.compile("of spades"))
    return table.saved().still()


def sign_up(table, name):
    table.page.goto("/accounts/signup/")
    fields = {"username": name, "email": f"{name}@example.com"}
    for field, text in (fields | dict.fromkeys(["password1", "password2"], "eight legs")).items():
        table.page.locator(f"#id_{field}").fill(text)
    table.press("Enter")
    table.saved()
    return table
