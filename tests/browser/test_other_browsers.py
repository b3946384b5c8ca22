"""A short game in each of the other two browser engines."""

import json

import pytest

from games.engine import Move
from tests.games.engine.wins import winning_game
from tests.support import webdriver
from tests.support.api import codes
from tests.support.table import CARDS_DRAWN

pytestmark = pytest.mark.browser

SETTLED = "document.querySelector('#board[data-saved=true]') && !document.querySelector('.flying')"
DEAL = """fetch("/api/v1/games/", {
  method: "POST",
  headers: {"Content-Type": "application/json", "X-CSRFToken": document.cookie.split("=")[1]},
  body: JSON.stringify(%s),
}).then((reply) => reply.json()).then(({id}) => { window.dealt = id; }) && 0"""
TEXT = "document.getElementById('%s').textContent"


def top_of(browser, pile, count=1):
    card = [each for each in browser.evaluate(f"({CARDS_DRAWN})()") if each["pile"] == pile][-count]
    return card["x"] + card["width"] / 2, card["y"] + 6


@pytest.mark.parametrize("start", [webdriver.firefox, webdriver.webkit])
def test_a_game_is_won_by_mouse_and_keys(server, start):
    deck, plays = winning_game("scorpion")
    with start() as browser:
        browser.open(server.url)
        browser.wait_for(SETTLED)
        browser.evaluate(DEAL % json.dumps({"variant": "scorpion", "deck": codes(deck)}))
        browser.wait_for("window.dealt")
        browser.open(f"{server.url}/games/{browser.evaluate('window.dealt')}/")
        browser.wait_for(SETTLED)
        browser.press("d")
        browser.wait_for(f"{TEXT % 'deals'} === '0'")
        browser.press("u")
        browser.wait_for(f"{TEXT % 'deals'} === '1'")

        for play in plays:
            browser.wait_for(SETTLED)
            if isinstance(play, Move):
                (x, y), end = top_of(browser, play.source, play.count), place_of(browser, play)
                browser.drag((x, y), (x + 15, y + 15), end)
            else:
                browser.drag(top_of(browser, "stock"))

        browser.wait_for("document.getElementById('result').open")
        assert browser.evaluate(TEXT % "result-title") == "You won!"
        style = "getComputedStyle(document.getElementById('result'))"
        ink, paper = (browser.evaluate(f"{style}.{name}") for name in ("color", "backgroundColor"))
        assert ink != paper


def place_of(browser, move):
    pile = f"document.querySelector('[data-pile={move.target}]')"
    box = browser.evaluate(f"{pile}.getBoundingClientRect().toJSON()")
    return box["x"] + box["width"] / 2, box["y"] + 6
