"""The piles that Spider lacks, by mouse, finger and keys."""

import pytest
from playwright.sync_api import expect

from games import engine
from games.engine import Deal, Move
from tests.games.engine.wins import winning_game
from tests.support.axe import serious_faults
from tests.support.decks import seeded, shuffled_win, stacked
from tests.support.table import SIDEWAYS, UPRIGHT, TablePage

pytestmark = pytest.mark.long

KLONDIKE = {"t0": "AS", "t1": "4D 2S", "t2": "3H", "t3": "9C", "stock": "5C 6C 8H 7S"}
#: The stock shows the 6 of diamonds, and then the 7 of clubs.
PYRAMID = {"p27": "KS", "p26": "6H", "p25": "7S", "p24": "7D", "p20": "2C", "stock": "6D 7C"}


@pytest.fixture
def phone(visitor):
    return TablePage(visitor(SIDEWAYS, reduced_motion="reduce"))


def said(table):
    return table.page.get_by_role("status")


def mark(table, pile):
    return table.board.locator(f".slot-{pile}")


def hold_replies(table):
    """Keeps the server's replies from the board until the function that it gives is called."""
    table.page.evaluate("""() => {
        const real = fetch, gate = new Promise((open) => (window.openGate = open));
        window.fetch = (...request) => real(...request).then((reply) => gate.then(() => reply));
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) { gate.then(() => send.call(this, text)); };
    }""")
    return lambda: table.page.evaluate("openGate()")


def klondike_win():
    """A real game, and how many of its plays are made before nothing is left to decide."""
    deck, plays = shuffled_win("klondike-1")
    positions = engine.replay(engine.VARIANTS["klondike-1"], deck, plays)
    seen = map(engine.visible_piles, positions)
    undecided = [bool(at["waste"]) or any(None in pile for pile in at.values()) for at in seen]
    return deck, plays, undecided.index(False)


def test_klondike_finishes_itself(table):
    deck, plays, decided = klondike_win()
    table.deal("klondike-1", deck, plays[: decided - 4])
    for play in plays[decided - 4 : decided]:
        table.saved().play(play)
    expect(table.page.get_by_role("dialog", name="You won!")).to_be_visible()
    expect(table.page.locator(".tally")).to_contain_text("Cleared52 of 52")
    assert table.on_server()["seq"] > decided + 10


def test_undo_stops_klondike_finishing(table):
    deck, plays, decided = klondike_win()
    table.deal("klondike-1", deck, plays[: decided - 1]).page.clock.install(time=0)
    table.page.clock.pause_at(3600)
    table.play(plays[decided - 1])
    table.saved().page.clock.run_for(350)
    table.press("u")
    table.saved().page.clock.run_for(2000)
    assert table.on_server()["seq"] == decided + 2


def test_pyramid_is_won_by_tapping_and_dragging(visitor):
    deck, plays = winning_game("pyramid")
    phone = TablePage(visitor(UPRIGHT)).deal("pyramid", deck)
    for number, play in enumerate(plays):
        if play.target == "done":
            phone.tap(play.source)
        elif number % 2:
            phone.play(play)
        else:
            phone.tap(play.source)
            phone.tap(play.target)
    expect(phone.page.get_by_role("dialog", name="You won!")).to_be_visible()
    expect(phone.page.locator(".tally")).to_contain_text("Rows7 of 7")


def test_the_pyramids_stock_is_paired_by_its_card_and_dealt_by_its_back(phone):
    phone.deal("pyramid", stacked("pyramid", **PYRAMID))
    phone.tap("stock")
    phone.tap("p25")
    assert phone.saved().shows("done") == ["6D", "7S"]
    phone.tap("deck")
    assert phone.shows("waste") == ["7C"]
    phone.tap("waste")
    phone.tap("p26")
    assert phone.shows("done")[2:] == ["7C", "6H"]
    phone.tap("p0")
    expect(phone.notice).to_contain_text("both cards below it")
    assert phone.agrees_with_server()


def test_pyramid_by_keys(table):
    table.deal("pyramid", stacked("pyramid", **PYRAMID)).press("7")
    expect(said(table)).to_contain_text("Removed the King of spades in row 7.")
    expect(table.pile("p26")).to_be_focused()
    table.press("ArrowUp", "ArrowRight")
    expect(table.pile("p20")).to_have_accessible_name("Row 6 card 6: 2 of clubs, covered")
    table.press("6", "5")
    expect(said(table)).to_contain_text("with the 7 of spades in row 7.")
    expect(said(table)).to_contain_text("2 of clubs is free.")
    table.press("t", "4", "End")
    expect(table.pile("deck")).to_have_accessible_name("Deal: 23 cards to deal, pass 1 of 3")
    assert table.saved().shows("done") == ["KS", "6H", "7S", "6D", "7D"]
    assert not serious_faults(table.page)


def test_the_passes_run_out(phone):
    phone.deal("pyramid", seeded("pyramid", 0), [Deal()] * 49)
    expect(mark(phone, "deck")).to_have_attribute("data-mark", "turn")
    phone.tap("deck")
    expect(phone.page.locator(".tally")).to_contain_text("Pass3 of 3")
    phone.press(*"d" * 25)
    expect(phone.notice).to_have_text("That was the last pass through the stock.")
    expect(mark(phone, "deck")).to_have_attribute("data-mark", "spent")
    assert phone.agrees_with_server()


def test_klondike_by_finger(phone):
    phone.deal("klondike-3", stacked("klondike-3", **KLONDIKE)).tap("stock")
    assert phone.saved().shows("waste") == ["5C", "6C", "8H"]
    assert len({card["y"] for card in phone.cards("waste")}) == 3
    phone.tap("waste")
    phone.tap("t3")
    phone.tap("t0")
    phone.tap("f2")
    expect(mark(phone, "t0")).to_have_attribute("data-mark", "K")
    # Any foundation will do: the card finds its own.
    phone.touch("Start", phone.point("t1"))
    phone.touch("Move", phone.point("f1"))
    phone.touch("End")
    assert (phone.shows("t3")[-1], phone.shows("f2")) == ("8H", ["AS", "2S"])
    assert phone.agrees_with_server()


def test_a_double_click_prefers_a_foundation(table):
    table.deal("klondike-1", stacked("klondike-1", **KLONDIKE), [Move("t0", "f0")])
    table.page.mouse.dblclick(*table.point("t1"))
    assert table.shows("f0") == ["AS", "2S"]


def test_klondike_by_keys(table):
    table.deal("klondike-3", stacked("klondike-3", **KLONDIKE)).press("1", "a", "2", "a", "d")
    expect(said(table)).to_contain_text("The waste shows 8 of hearts.")
    expect(table.pile("f0")).to_have_accessible_name("Foundation 1: 2 of spades")
    table.press("w", "4", "a", "a", "a", "a", "a", "Enter", "3")
    expect(said(table)).to_contain_text("Moved 2 of spades from foundation 1 to column 3.")
    assert table.shows("t3")[-1] == "8H"
    assert not serious_faults(table.page)


def test_redo_remembers_the_cards_that_were_drawn(table):
    table.deal("klondike-3", stacked("klondike-3", **KLONDIKE)).press("d")
    table.saved().press("w", "4", "u", "u")
    table.saved()
    release = hold_replies(table)
    table.press("r", "r")
    assert table.shows("t3")[-1] == "8H"
    release()
    assert table.on_server()["seq"] == 6


def test_actions_queued_behind_an_unforeseen_run_are_kept(table):
    spades = {f"t{7 - rank}": f"{rank}S" for rank in range(2, 8)}
    deck = stacked("progressive-spider", stock="AS", **spades)
    table.deal("progressive-spider", deck, [Move(f"t{n}", "t0") for n in range(1, 6)])
    release = hold_replies(table)
    table.press("d", "d", "u")
    release()
    game = table.on_server()
    assert (game["seq"], game["runs"], game["deals_left"]) == (8, 1, 5)
    assert table.agrees_with_server()


def test_cells_by_finger_and_keys(phone):
    phone.deal("trapdoor-spider", stacked("trapdoor-spider", t0="8S", t1="9H", t2="4D"))
    expect(mark(phone, "c0")).to_have_attribute("data-label", "Cell")
    phone.tap("t0")
    phone.tap("c0")
    phone.press("3", "c")
    expect(phone.pile("c1")).to_have_accessible_name("Cell 2: 4 of diamonds")
    phone.press("Enter", "c")
    expect(phone.notice).to_have_text("A cell holds one card, taken from a column.")
    phone.press("Escape")
    phone.tap("c0")
    phone.tap("t1")
    assert phone.shows("t1")[-2:] == ["9H", "8S"]
    assert phone.agrees_with_server()


def test_the_web_by_finger_and_keys(phone):
    phone.deal("spider-web", stacked("spider-web", t0="2D 8S 7S", t1="8H", t2="9D"))
    phone.tap("t0", 2)
    phone.tap("web")
    expect(phone.pile("web")).to_have_accessible_name("The Web: 7 of spades, on 8 of spades")
    phone.tap("web", 2)
    expect(phone.notice).to_have_text("Only the last card of that pile can be played.")
    phone.press("w", "2", "w", "3")
    assert [phone.shows(pile)[-1] for pile in ("t1", "t2")] == ["7S", "8S"]


def test_a_space_fills_itself_before_the_server_names_the_card(table):
    table.deal("brown-recluse", stacked("brown-recluse", t0="8S", t1="9H", stock="4D"))
    moved = table.board.locator('.card[data-in="t0"]').element_handle()
    release = hold_replies(table)
    table.press("1", "2")
    assert (table.shows("t0"), moved.get_attribute("data-in")) == ([None], "t1")
    release()
    expect(said(table)).to_contain_text("Column 1 shows 4 of diamonds.")


def test_keys_reach_thirteen_columns_and_the_list_says_so(table):
    table.deal("mrs-mop", stacked("mrs-mop", t10="2D 8S", t11="9H", t12="2C 7S"))
    table.press("x", "y", "z", "y", "?")
    assert table.shows("t11")[-3:] == ["9H", "8S", "7S"]
    keys = table.page.get_by_role("dialog", name="Keys")
    expect(keys.get_by_text("columns 11, 12 and 13")).to_be_visible()
    expect(keys.get_by_text("Deal", exact=True)).to_be_hidden()
    expect(table.page.get_by_text("Deals left")).to_be_hidden()


def test_hints_point_to_a_king_and_to_the_deck(table):
    table.deal("pyramid", stacked("pyramid", **PYRAMID)).press("h")
    target = table.board.locator(".marker.hinted:visible")
    expect(target).to_have_attribute("data-over", "done")
    hints = table.api("POST", f"games/{table.game_id}/hint/")["hints"]
    table.press(*"h" * (len(hints) - 1))
    expect(target).to_have_attribute("data-over", "deck")
