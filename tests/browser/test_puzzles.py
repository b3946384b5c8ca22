import pytest
from playwright.sync_api import expect

from tests.support.api import RESIGN
from tests.support.axe import serious_faults
from tests.support.puzzles import ANSWER, ASIDE, OBVIOUS, stock
from tests.support.table import SIDEWAYS, UPRIGHT, TablePage


@pytest.fixture(scope="module")
def numbers(server):
    return stock(server, 3)


def title(table):
    return table.page.locator("#puzzle-title")


def test_on_a_desktop_one_is_solved_by_mouse_and_the_next_missed_by_keys(visitor, numbers):
    table = TablePage(visitor(reduced_motion="reduce"))
    page = table.page
    page.goto("/games/")
    page.get_by_role("link", name="Puzzles", exact=True).click()
    expect(title(table)).to_have_text("Empty a column")
    expect(page.locator("#announcer")).to_contain_text("It can be done in 2 moves.")
    table.saved().still().play(ASIDE)
    table.saved().page.reload()
    assert table.saved().shows("t8")[-2:] == ["JH", "TS"]
    for move in ANSWER:
        table.still().play(move)
    expect(title(table)).to_have_text("Solved: Empty a column")
    expect(page.locator("#puzzle-text")).to_contain_text("You took 3 moves. It can be done in 2")
    expect(page.get_by_role("link", name="Next puzzle")).to_be_focused()
    solved = page.url

    table.press("Enter")
    expect(title(table)).to_have_text("Empty a column")
    assert page.url != solved
    table.saved().press("d")
    expect(table.notice).to_contain_text("no cards to deal")
    assert not table.cards_under(table.notice)
    table.press("2", "3")
    expect(page.locator("#announcer")).to_contain_text(
        "Missed: Empty a column. That was the obvious move"
    )
    expect(page.locator("#puzzle-text")).to_contain_text("The 7 of hearts needs that place.")
    table.button("Show the answer").click()
    expect(page.locator("#answer-step")).to_contain_text("Move 2 of 2. Moved 7 of hearts")
    assert table.shows("t0") == []
    table.button("Back one move").click()
    assert table.shows("t0") == ["7H"]
    assert not serious_faults(page)
    page.reload()
    expect(title(table)).to_have_text("Missed: Empty a column")
    expect(table.board.locator(".card.unknown")).to_have_attribute("data-in", OBVIOUS.source)

    table.button("Try again").click()
    expect(page.locator("#puzzle-rating")).to_have_text("This try is not rated")
    for move in ANSWER:
        table.saved().still().play(move)
    expect(title(table)).to_have_text("Solved: Empty a column")


def test_a_choice_of_level_and_goal_is_kept_for_the_next_puzzle(table, numbers):
    page = table.open("/puzzles/").page
    for goal in ("Finish a run", "Empty a column"):
        page.get_by_role("button", name="Choose puzzles").click()
        page.get_by_label("Goal", exact=True).select_option(label=goal)
        assert not serious_faults(page)
        with page.expect_navigation():
            table.button("Solve a puzzle").click()
        expect(page.locator("#no-puzzle")).to_be_visible(visible=goal == "Finish a run")
    expect(title(table)).to_have_text("Empty a column")
    assert page.locator("#next-puzzle").get_attribute("href").endswith("goal=space")


def test_on_a_phone_the_puzzle_of_the_day_is_solved_by_touch(visitor, numbers):
    table = TablePage(visitor(UPRIGHT, reduced_motion="reduce")).open("/puzzles/daily/")
    expect(table.page.locator("#puzzle-name")).to_have_text("Puzzle of the day")
    for move in ANSWER:
        table.saved().still().tap(move.source)
        table.tap(move.target)
    expect(title(table)).to_have_text("Solved: Empty a column")

    table.page.set_viewport_size(SIDEWAYS["viewport"])
    table.page.get_by_role("link", name="Next puzzle").tap()
    table.button("Give up").tap()
    table.page.locator("#confirm-yes").tap()
    expect(table.page.locator("#puzzle-text")).to_contain_text("You gave up.")
    expect(table.page.get_by_role("link", name="Next puzzle")).to_be_in_viewport(ratio=1)


def test_with_none_left_and_no_solver_the_page_says_why(table, numbers):
    for _ in numbers:
        attempt = table.api("POST", "puzzles/next/")
        table.api(
            "POST", f"puzzles/attempts/{attempt['id']}/moves/", {"seq": 0, "actions": [RESIGN]}
        )
    table.page.goto("/puzzles/")
    expect(table.page.locator("#no-puzzle")).to_contain_text("switched off on this site")
    assert not serious_faults(table.page)
