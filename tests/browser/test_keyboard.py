import pytest
from playwright.sync_api import expect

from games.engine import Move
from tests.support.decks import shuffled_win, stacked


@pytest.fixture
def table(table):
    return table.deal("spider-2", stacked(t0="4H 8S", t1="9H", t2="7S", t3="9S"))


def said(table):
    return table.page.get_by_role("status")


def test_a_game_is_won_from_the_keyboard(table, deep):
    deck, plays = shuffled_win()
    first = 0 if deep else len(plays) - 30
    table.deal("spider-1", deck, plays[:first])
    for play in plays[first:]:
        if isinstance(play, Move):
            table.press(*(str((int(pile[1:]) + 1) % 10) for pile in (play.source, play.target)))
        else:
            table.press("d")
        table.saved()
    expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()
    won = table.game_id
    table.press("Enter")
    expect(table.board).not_to_have_attribute("data-game", won)


def test_arrows_and_enter_move_a_card_and_it_is_announced(table):
    table.press("ArrowRight")
    expect(table.pile("t0")).to_be_focused()
    expect(table.pile("t0")).to_have_accessible_name("Column 1: 8 of spades, on 5 face down")
    table.press("Enter")
    expect(said(table)).to_contain_text("Holding 8 of spades. Can go to column 2, column 4.")
    table.press("ArrowRight", "Space")
    expect(said(table)).to_contain_text(
        "Moved 8 of spades from column 1 to column 2. Column 1 shows 4 of hearts."
    )
    expect(table.pile("t1")).to_have_accessible_name(
        "Column 2: 8 of spades, on 9 of hearts, on 5 face down"
    )


def test_up_and_down_choose_how_much_of_a_run_to_hold(table):
    held = table.board.locator(".held")
    table.press("3", "1", "1")
    expect(held).to_have_count(2)
    table.press("ArrowDown")
    expect(held).to_have_count(1)
    table.press("ArrowUp", "ArrowUp")
    expect(held).to_have_count(2)
    table.press("Escape")
    expect(held).to_have_count(0)


def test_b_sends_cards_to_their_best_place(table):
    table.press("Home", "b")
    assert table.shows("t3")[-2:] == ["9S", "8S"]


def test_a_deal_is_read_out(table):
    table.press("End")
    expect(table.pile("stock")).to_have_accessible_name("Stock: 5 deals left")
    table.press("Enter")
    expect(said(table)).to_contain_text("Column 10 shows")
    table.press("s")
    expect(said(table)).to_contain_text("Score 500, 0 moves, 0 of 8 runs, 4 deals left.")


def test_the_board_is_one_stop_in_the_tab_order(table):
    table.press("Home", "Tab")
    expect(table.board.locator(":focus")).to_have_count(0)
    table.press("Shift+Tab")
    expect(table.pile("t0")).to_be_focused()


def test_question_mark_lists_the_keys_and_they_rest_meanwhile(table):
    table.press("?")
    expect(table.page.get_by_role("dialog", name="Keys")).to_be_visible()
    table.press("d", "Escape")
    assert table.on_server()["seq"] == 0
