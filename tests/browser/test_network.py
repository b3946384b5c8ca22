"""Quick play over a bad connection, through reloads and restarts, and in two tabs."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import stacked
from tests.support.table import TablePage

from .contests import sign_up

pytestmark = [pytest.mark.long, pytest.mark.service_worker]

DECK = stacked(t0="8S", t1="9H", t2="9S", t3="7S")
#: Twelve actions, none of which needs a card that the server has yet to name.
QUICK_PLAY = ["1", "2", "2", "3", "4", "3", "u", "u", "r", "r", "u", "u", "2", "3", "d", "u"]

# The request really reaches the server; what the page then gets is up to the fault.
FAULTS = {
    "delayed": "await pause(300); return reply;",
    "dropped": "if (calls % 2) throw new TypeError('lost'); return reply;",
    "repeated": "await pause(50); return real(...request);",
    "delayed, dropped and repeated": """await pause(300);
        if (calls % 3 === 1) throw new TypeError('lost'); return real(...request);""",
}


def spoil_replies(page, fault):
    page.add_init_script(f"""{{
        const real = fetch, pause = (ms) => new Promise((done) => setTimeout(done, ms));
        let calls = 0;
        window.fetch = async (...request) => {{
            const reply = await real(...request);
            if (!request[0].endsWith("/actions/")) return reply;
            calls += 1;
            {fault}
        }};
    }}""")


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_quick_play_loses_and_doubles_no_move(table, fault):
    spoil_replies(table.without_a_socket().page, fault)
    play_quickly(table.deal("spider-2", DECK))


def play_quickly(table):
    table.press(*QUICK_PLAY)
    game = table.on_server()
    assert (game["seq"], game["moves"], game["undos"], game["score"]) == (12, 11, 5, 494)
    assert game["piles"]["t2"][-2:] == ["9S", "8S"]
    assert table.agrees_with_server()


# The message really reaches the server, here too.
SOCKET_FAULTS = {
    "delayed": "setTimeout(() => hear(event), 300);",
    "cut": "this.close();",
    "silent": "",
}


@pytest.mark.parametrize("fault", SOCKET_FAULTS.values(), ids=SOCKET_FAULTS)
def test_quick_play_over_a_bad_socket_loses_and_doubles_no_move(table, fault):
    table.page.add_init_script(f"""window.WebSocket = class extends WebSocket {{
        set onmessage(hear) {{
            window.latest = this;
            super.onmessage = hear && ((event) => {{ window.spoilt = true; {fault} }});
        }}
    }}""")
    table.deal("spider-2", DECK).page.wait_for_function("() => window.latest.readyState === 1")
    play_quickly(table)
    assert table.page.evaluate("window.spoilt")


def test_moves_and_beats_go_by_socket_and_no_request(table):
    page, requests, sent = table.page, [], []
    page.clock.install()
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    table.deal("spider-2", DECK)
    for _ in range(3):
        table.press("d").saved().press("u").saved()
    page.on("request", lambda request: requests.append(request.url))
    table.press("1", "2").saved()
    page.clock.fast_forward(11_000)
    table.press("u").saved()
    assert '{"clock":{"event":"beat"}}' in sent
    assert not [url for url in requests if "/api/" in url]
    assert table.agrees_with_server()


def test_an_open_table_plays_on_after_its_guest_signs_up_in_another_tab(table):
    table.deal("spider-2", DECK).press("1", "2").saved()
    sign_up(TablePage(table.page.context.new_page()), "Two-tabs")
    table.page.bring_to_front()
    assert table.press("u").on_server()["seq"] == 2


def test_moves_made_offline_survive_a_closed_tab(table):
    table.deal("spider-2", DECK)
    context = table.page.context
    context.set_offline(True)
    table.press(*QUICK_PLAY)
    assert table.shows("t2")[-2:] == ["9S", "8S"]
    expect(table.page.locator("#connection")).to_contain_text("Reconnecting")
    table.page.close()

    context.set_offline(False)
    again = TablePage(context.new_page()).open()
    assert again.on_server()["seq"] == 12
    assert again.agrees_with_server()


def test_a_reload_before_the_reply_doubles_nothing(table):
    table.without_a_socket().deal("spider-2", DECK)
    table.page.evaluate("""() => {
        const real = fetch;
        window.fetch = (...request) => real(...request).then(() => new Promise(() => {}));
    }""")
    with table.page.expect_response("**/actions/"):
        table.press(*QUICK_PLAY)
    table.page.reload()
    assert table.on_server()["seq"] == 12
    assert table.agrees_with_server()


def test_the_clock_stands_while_the_game_is_closed(table):
    table.open().press("d")
    expect(table.page.locator("#time")).to_have_text("0:01")
    game = table.on_server()
    table.page.goto("/how-to-play/")
    table.page.wait_for_timeout(2000)
    closed_at = table.api("GET", f"games/{game['id']}/")["seconds"]
    with table.page.expect_response("**/clock/") as reopened:
        table.open()
    assert reopened.value.json()["seconds"] == closed_at >= 0.9
    assert table.on_server()["piles"] == game["piles"]


def test_two_tabs_follow_each_other(table):
    table.deal("spider-2", DECK)
    other = TablePage(table.page.context.new_page()).open()
    table.press("1", "2")
    expect(other.page.locator("#moves")).to_have_text("1")
    other.press("u")
    expect(table.page.locator("#moves")).to_have_text("2")
    assert table.agrees_with_server()

    old = table.game_id
    other.press("n")
    other.button("New deal").click()
    other.page.get_by_role("alertdialog").get_by_role("button", name="New deal").click()
    expect(table.board).not_to_have_attribute("data-game", old)
    assert table.game_id == other.game_id


def test_a_board_left_behind_by_another_device_catches_up(table):
    table.deal("spider-2", DECK)
    table.api("POST", f"games/{table.game_id}/actions/", {"seq": 0, "actions": [{"type": "deal"}]})
    table.press("1", "2")
    expect(table.notice).to_contain_text("moved on")
    assert table.on_server()["seq"] == 1
    assert table.agrees_with_server()
