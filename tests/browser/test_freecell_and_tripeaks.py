"""FreeCell and TriPeaks at the table, by mouse, finger and keys."""

from playwright.sync_api import expect

from games.engine import VARIANTS, Move, numbered, replay
from tests.games.engine.wins import winning_game
from tests.support.decks import stacked
from tests.support.table import UPRIGHT, TablePage


def counts(table):
    game = table.on_server()
    expect(table.page.locator("#moves")).to_have_text(str(game["moves"]))
    return game["moves"], game["undos"]


def test_a_freecell_deal_is_typed_by_number_and_plays_its_safe_cards(table):
    page = table.page
    page.goto("/own-deal/?variant=freecell")
    page.get_by_label("Deal number").fill("#1")
    page.keyboard.press("Enter")
    table.saved()
    expect(page.locator(".table-setting")).to_contain_text("Deal #1")
    assert table.shows("t5") == ["7H", "QC", "AS", "AC", "2C", "3D"]

    # The 3 goes to a cell by mouse, and the 2 by keys. That frees two Aces, and then the 2.
    table.play(Move("t5", "c0"))
    table.press("6", "c")
    expect(table.pile("f0")).to_have_accessible_name("Foundation 1: 2 of clubs")
    assert (table.shows("f1"), table.on_server()["score"]) == (["AS"], 30)
    expect(table.board.locator('.stuck[data-in^="f"]')).to_have_count(0)

    assert counts(table) == (5, 0)

    table.press("u")
    assert table.shows("t5") == ["7H", "QC", "AS", "AC", "2C"]
    assert counts(table) == (6, 1)
    page.reload()
    table.saved().still()
    page.wait_for_timeout(600)
    assert table.on_server()["piles"]["f0"] == []
    table.press("r")
    assert table.shows("f0") == ["AC", "2C"]
    assert counts(table) == (7, 1)

    table.play(Move("f0", "c3"))
    expect(table.notice).to_have_text("A card on a foundation stays there.")
    assert table.agrees_with_server()


def test_a_run_with_too_little_room_says_how_much_there_is(table):
    deck = stacked("freecell", t0="9H 8S 7H", t1="TS", t2="KS KH KD KC")
    table.deal("freecell", deck, [Move("t2", f"c{n}") for n in range(3)])
    table.play(Move("t0", "t1", 3))
    expect(table.notice).to_contain_text("There is room to move only 2 cards there.")
    assert table.on_server()["seq"] == 3


def test_a_second_device_undoes_the_safe_cards_with_the_move_that_freed_them(table):
    by_hand = [Move("t5", "c0"), Move("t5", "c1")]
    by_themselves = [Move("t5", "f0"), Move("t5", "f1"), Move("c1", "f0")]
    # They are played through the API, so this browser has no history of them.
    table.deal("freecell", numbered(1), by_hand + by_themselves)
    table.press("u", "u")
    assert table.saved().shows("t5") == ["7H", "QC", "AS", "AC", "2C", "3D"]
    assert counts(table) == (7, 2)
    table.press("r", "r")
    assert table.saved().shows("f0") == ["AC", "2C"]
    assert counts(table) == (9, 2)


def test_a_run_that_is_too_long_moves_as_far_as_there_is_room_and_says_so(table):
    deck = stacked("freecell", t0="KD JH TS 9H 8S 7H", t1="JD", t7="2H 2S AD AC AH AS")
    home = [Move("t7", f"f{n}") for n in (0, 1, 2, 3, 0, 1)]
    cells = [Move("t2", f"c{n}") for n in range(4)]
    table.deal("freecell", deck, home + cells[:2])
    table.press("1", "8")
    assert table.shows("t7") == ["9H", "8S", "7H"]
    expect(table.notice).to_contain_text("There is room to move only 3 cards there.")

    # Where only a part of the run would build, or it is sent off, the room is the reason too.
    table.deal("freecell", deck, cells)
    table.press("1", "2")
    expect(table.notice).to_contain_text("There is room to move only 1 card there.")
    table.press("Escape")
    table.page.mouse.dblclick(*table.point("t0", 4))
    expect(table.notice).to_contain_text("There is room to move only 1 card there.")
    assert table.shows("t1")[-1] == "JD"


def test_tripeaks_is_won_with_a_tap_or_a_key_for_each_card(visitor):
    deck, plays = winning_game("tripeaks")
    phone = TablePage(visitor(UPRIGHT, reduced_motion="reduce")).deal("tripeaks", deck)
    expect(phone.pile("p0")).to_have_accessible_name("Row 1 card 1: face down")
    phone.tap("stock")
    phone.saved().tap("p18")
    expect(phone.notice).to_contain_text("one rank higher or lower")

    phone.press("0")
    expect(phone.pile("waste")).to_have_accessible_name("The waste: 2 of spades, 1 in a row")
    for play in plays[2:]:
        phone.saved().tap(play.source)
    *_, end = replay(VARIANTS["tripeaks"], deck, plays)
    expect(phone.page.locator("#result")).to_be_visible()
    assert (phone.on_server()["status"], phone.on_server()["score"]) == ("won", end.score)
