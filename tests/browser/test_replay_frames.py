"""The positions that the replay page works out are the engine's, with the deck or without it."""

import json

import pytest

from games import catalogue, engine
from games.engine import VARIANTS, Deal, Resign, Undo
from tests.games.engine.wins import winning_game
from tests.games.logs import seen, wandering
from tests.support.api import RemotePlayer, codes
from tests.support.decks import seeded

FRAMES = """async (question) => {
  const { framesOf } = await import("/static/js/table/frames.js");
  const [variant, log] = JSON.parse(question);
  await (await import("/static/js/board/shapes.js")).loadShape(variant.tables);
  const frames = framesOf(variant, log);
  return JSON.stringify(frames.map(({ action, seconds, ...position }) => position));
}"""


@pytest.fixture(scope="module")
def page(chromium, server):
    with chromium.new_page() as blank:
        blank.goto(f"{server.url}/healthz")
        yield blank


@pytest.fixture(scope="module")
def remote(server):
    player = RemotePlayer(server.url)
    yield player
    player.client.close()


def check(page, remote, variant, deck, actions):
    """Once as the game stands, when the log has faces, and once ended, when it has the deck."""
    game = remote.play(remote.deal(variant.slug, deck=codes(deck)), *actions[:-1])
    for has_deck in (False, True):
        if has_deck:
            remote.play(game, actions[-1])
        log = remote.get(f"games/{game['id']}/log/").body
        assert (log["deck"] is not None) == has_deck
        frames = page.evaluate(FRAMES, json.dumps([catalogue.with_tables(variant), log]))
        assert json.loads(frames) == seen(variant, deck, actions if has_deck else actions[:-1])


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=repr)
def test_the_page_and_the_engine_agree(page, remote, variant):
    deck = seeded(variant.slug, 2)
    check(page, remote, variant, deck, [*wandering(variant, deck, 99), Resign()])
    check(page, remote, variant, *winning_game(variant.slug))


def test_they_agree_on_a_deal_that_finishes_a_run_and_turns_up_the_card_beneath(page):
    variant = VARIANTS["spider-4"]
    run = [f"{rank}S" for rank in "KQJT98765432"]
    opening = {f"t{n}": ["9H"] for n in range(10)} | {
        "t0": [None, *run],
        "stock": [None],
        "done": [],
    }
    deck = ["5D", *["9H"] * 9, *run, "AS"]
    actions = [engine.action_to_json(action) for action in (Deal(), Undo(), Deal())]
    log = {"opening": {"score": 500, "piles": opening}, "actions": actions, "deck": deck}
    frames = json.loads(page.evaluate(FRAMES, json.dumps([catalogue.with_tables(variant), log])))
    assert [frame["piles"]["t0"] for frame in frames] == [opening["t0"], ["5D"]] * 2
