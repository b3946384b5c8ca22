"""What a site's owner does."""

import re

from playwright.sync_api import expect

from tests.accounts.people import PASSWORD

from .accounts import fill


def become_owner(page, server):
    """By the link on the console. Gives its code."""
    link, code = re.findall(r"(http\S+#(\w+))", server.log)[-1]
    page.goto(link)
    expect(page.get_by_label("The end of the link")).to_be_hidden()
    assert code not in page.url
    fill(page, "Become the owner", username="Olive", password1=PASSWORD)
    expect(page.get_by_role("heading", level=1)).to_have_text("Your site")
    return code


def make_private(page, *, name):
    page.get_by_label("Who can make an account").select_option("invitation")
    page.get_by_label("Keep the site private").check()
    fill(page, "Save", name=name)
    expect(page).to_have_title(f"Your site · {name}")


def invite(page, name):
    fill(page, "Make an invitation", note=name)
    return page.locator("#link").inner_text()


def find_member(page, name):
    fill(page, "Find", member=name)
    fill(page, "Confirm", password=PASSWORD)
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
