"""A short game in each of the other two browser engines."""

import json

import pytest

from tests.games.engine.wins import winning_game
from tests.support import webdriver
from tests.support.api import codes
from tests.support.table import CARDS_DRAWN

pytestmark = [pytest.mark.long, pytest.mark.browser]

SETTLED = "document.querySelector('#board[data-saved=true]') && !document.querySelector('.flying')"
DEAL = """fetch("/api/v1/games/", {
  method: "POST",
  headers: {"Content-Type": "application/json", "X-CSRFToken": document.cookie.split("=")[1]},
  body: JSON.stringify(%s),
}).then((reply) => reply.json()).then(({id}) => { window.dealt = id; }) && 0"""
IN_WASTE = "document.querySelectorAll('.card[data-in=waste]').length"
TEXT = "document.getElementById('%s').textContent"


def middle_of(browser, pile):
    *_, card = (each for each in browser.evaluate(f"({CARDS_DRAWN})()") if each["pile"] == pile)
    return card["x"] + card["width"] / 2, card["y"] + card["height"] / 2


@pytest.mark.parametrize("start", [webdriver.firefox, webdriver.webkit])
def test_a_game_is_won_by_mouse_and_keys(server, start):
    deck, plays = winning_game("pyramid")
    with start() as browser:
        browser.open(server.url)
        browser.wait_for(SETTLED)
        browser.evaluate(DEAL % json.dumps({"variant": "pyramid", "deck": codes(deck)}))
        browser.wait_for("window.dealt")
        browser.open(f"{server.url}/games/{browser.evaluate('window.dealt')}/")
        browser.wait_for(SETTLED)
        browser.press("d")
        browser.wait_for(f"{IN_WASTE} === 1")
        browser.press("u")
        browser.wait_for(f"{IN_WASTE} === 0")

        for play in plays:
            browser.wait_for(SETTLED)
            x, y = middle_of(browser, play.source)
            if play.target == "done":
                browser.drag((x, y))
            else:
                browser.drag((x, y), (x + 15, y + 15), middle_of(browser, play.target))

        browser.wait_for("document.getElementById('result').open")
        assert browser.evaluate(TEXT % "result-title") == "You won!"
        style = "getComputedStyle(document.getElementById('result'))"
        ink, paper = (browser.evaluate(f"{style}.{name}") for name in ("color", "backgroundColor"))
        assert ink != paper
