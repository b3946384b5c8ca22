"""Pasting a deal, checking it and playing it."""

from playwright.sync_api import expect

from games.engine import VARIANTS
from tests.games.engine.written import Written, lines
from tests.support.axe import serious_faults


def test_a_pasted_deal_is_checked_turned_and_played(table):
    page, deal = table.page, Written(VARIANTS["scorpion"], 1)
    text = lines([*deal.columns, deal.stock[::-1]])
    page.goto("/own-deal/?variant=scorpion")
    page.get_by_label("Cards", exact=True).fill(text)
    table.button("Show the cards").click()
    table.button("Change the cards").click()
    expect(page.get_by_label("Cards", exact=True)).to_have_value(text.strip() + "\n")
    table.button("Show the cards").click()

    table.button("Deal these cards").click()
    expect(page.get_by_role("radio").first).to_be_focused()
    page.get_by_label("Each line is a column").check()
    stock = page.get_by_role("img", name="The stock").locator("use").first
    expect(stock).to_have_attribute("href", f"#large-{deal.stock[-1]}")
    page.get_by_label("Reverse the stock").check()
    expect(stock).to_have_attribute("href", f"#large-{deal.stock[0]}")
    assert serious_faults(page) == []

    table.button("Deal these cards").click()
    assert table.saved().shows("t6") == deal.columns[6]
    page.keyboard.press("d")
    assert table.saved().shows("t0")[-1] == deal.stock[0]
