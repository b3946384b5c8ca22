"""The board, reading only the tables, and the engine agree on every game."""

import json
import random

import pytest

from games import catalogue, engine
from games.engine import VARIANTS, Deal
from tests.games.engine.boards import board
from tests.games.engine.wins import winning_game
from tests.support.decks import seeded

JUDGE = """async (question) => {
  const { legalPlays } = await import("/static/js/board/moves.js");
  const { guess, takeBack, cameTrue } = await import("/static/js/board/guess.js");
  const [variant, cases] = JSON.parse(question);
  const { loadShape, rulesOf } = await import("/static/js/board/shapes.js");
  await loadShape(variant.tables);
  return JSON.stringify(cases.map(({ before, play, faces, after }) => {
    const blind = guess(variant, before, play).game;
    const { game, change } = guess(variant, before, { ...play, faces });
    const undone = takeBack(variant.tables, after, change);
    return {
      legal: legalPlays(variant.tables, before),
      safe: rulesOf(variant.tables).safeMoves?.(before.piles) ?? [],
      blind: cameTrue(blind.piles, after.piles) && { ...blind, piles: after.piles },
      sighted: game,
      undone: undone.game,
      redo: undone.redo.faces,
    };
  }));
}"""

DEAD_END = """async ([variant, games]) => {
  const { isDeadEnd } = await import("/static/js/table/deadend.js");
  await (await import("/static/js/board/shapes.js")).loadShape(variant.tables);
  const id = Math.random();
  return games.map((game) => isDeadEnd(variant, { ...game, id }));
}"""


@pytest.fixture(scope="module")
def page(chromium, server):
    with chromium.new_page() as blank:
        blank.goto(f"{server.url}/healthz")
        yield blank


def described(position):
    return {
        "piles": engine.visible_piles(position),
        "status": "won" if position.is_won else "playing",
        "score": position.score,
        "runs": position.runs,
        "deals_left": position.variant.deals_left(position),
        "turnovers": position.turnovers,
        "streak": position.streak,
    }


def faces_turned(position, change):
    """The cards that a change turns up, in order."""
    table, faces = engine.state.Draft(engine.undo(position, change)), []
    for step in change.steps:
        match step:
            case engine.state.Shift():
                table.shift(*step)
            case engine.state.Flip(pile):
                table.flip(pile)
                faces.append(table.piles[pile][-1].code)
            case _:
                table.turn_waste_over()
    return faces


def check(page, cases):
    """Compares the two on each (position, play), and gives the plays that needed unseen cards."""
    outcomes = [engine.apply(position, play) for position, play in cases]
    asked = [
        {
            "before": described(position),
            "play": engine.action_to_json(play),
            "faces": faces_turned(after, change),
            "after": described(after),
        }
        for (position, play), (after, change) in zip(cases, outcomes, strict=True)
    ]
    variant = catalogue.with_tables(cases[0][0].variant)
    answers = json.loads(page.evaluate(JUDGE, json.dumps([variant, asked])))

    unforeseen = []
    compared = zip(cases, outcomes, asked, answers, strict=True)
    for (position, play), outcome, case, answer in compared:
        legal = set(map(engine.action_from_json, answer["legal"]))
        assert legal == set(engine.legal_plays(position))
        sends_home = variant["tables"].get("safe")
        safe = position.variant.safe_moves(position.piles) if sends_home else []
        assert list(map(engine.action_from_json, answer["safe"])) == safe
        assert answer["sighted"].items() >= case["after"].items()
        undone = described(engine.undo(*outcome))
        assert answer["undone"].items() >= (undone | {"status": case["after"]["status"]}).items()
        assert answer["redo"] == case["faces"]
        if answer["blind"] != answer["sighted"]:
            assert play == Deal()
            assert outcome.position.runs > position.runs
            unforeseen.append(play)
    return unforeseen


def random_plays(variant, seed):
    """Some plays at random, among deals and the moves that change most."""
    rng = random.Random(seed)
    position = engine.opening(variant, seeded(variant.slug, seed))
    for _ in range(100):
        if not (legal := engine.legal_plays(position)):
            return
        play = rng.choice(legal)
        if rng.random() < 0.6:
            tried = rng.sample(legal, min(len(legal), 6))
            play = max(tried, key=lambda each: len(engine.apply(position, each).change.steps))
        yield position, play
        position = engine.apply(position, play).position


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=repr)
def test_the_board_and_the_engine_agree(page, variant):
    deck, plays = winning_game(variant.slug)
    win = zip(engine.replay(variant, deck, plays), plays, strict=False)
    check(page, [*random_plays(variant, 0), *random_plays(variant, 1), *win])


DEALS_THAT_FINISH = {
    "a run": board("spider-4", t0="## KS..2S", rest="9H", stock="as"),
    "two runs": board("spider-4", t0="KS..2S", t1="## KH..2H", rest="9H", stock="ah as"),
    "a standing run": board("scorpion", t0="KS..2S", rest="9H", stock="2h 3h as"),
    "a run and the one waiting": board(
        "progressive-spider", t0="7S..2S", t1="KS..8S", rest="9H", stock="as"
    ),
}


@pytest.mark.parametrize("position", DEALS_THAT_FINISH.values(), ids=DEALS_THAT_FINISH)
def test_only_a_deal_that_finishes_a_run_is_not_foreseen(page, position):
    assert check(page, [(position, Deal())]) == [Deal()]


CORNERS = {
    "a short last deal": board("spiderette", rest="## 9H", stock="2s 3s 4s"),
    "a deal blocked by a space": board("spider-4", t0="", rest="## 9H", t1="8S", stock="2s"),
    "too few cards to fill the spaces": board("spider-4", t0="9H", stock="2s 3s"),
    "cells that count as in play": board(
        "trapdoor-spider", t0="## ## ## ## ## ## 9H", c0="8S", c1="2D", stock="2s"
    ),
    "a deal that skips spaces": board("grounds-for-divorce", t3="9H", t7="8S", stock="2s 3s 4s"),
    "a deal to a bare table": board("grounds-for-divorce", stock="2s 3s"),
    "a King-to-8 that waits": board("progressive-spider", t0="KS..9S", t1="8S", t2="9H"),
    "a King-to-8 set free": board("progressive-spider", t0="KS..8S", t1="## 7S..2S", t2="AS"),
    "a run under a run": board("spider-4", t0="## KH..AH KS..2S", t1="AS"),
    "13 cards that stay": board("double-spider", t0="KS..2S", t1="AS", t2="KS..AS"),
    "26 cards that leave": board("double-spider", t0="## KS..AS", t1="KS..AS"),
    "a hidden card between shown ones": board("microbe", t0="## 9H ## 8S", t1="9D", stock="2s"),
    "spaces that take nothing": board("microbe", t0="## 9H ## 8S", t1="9D"),
    "a chain of spaces": board(
        "brown-recluse", t0="KS..2S", t1="AS", rest="9H", waste="4D", stock="5c 6c"
    ),
    "a space with nothing to fill it": board("brown-recluse", t0="2H KS", t1="QS"),
    "a standing run broken up": board("scorpion", t0="KS..AS", t1="KH..AH", t2="## 5S"),
    "a standing run dealt on": board("scorpion", t0="KS..AS", stock="2h 3h 4h"),
    "a run into the Web": board("spider-web", t0="9H 8S 7S", t1="4D", web="KD 3S"),
    "a costly turnover": board("klondike-1", waste="2S 9H", score=40),
    "the last free turnover": board("klondike-3", waste="2S 9H", score=40, turnovers=2),
    "the first paid turnover": board("klondike-3", waste="2S 9H", score=40, turnovers=3),
    "a short draw": board("klondike-3", waste="2S", stock="3h 4h"),
    "a card back from home": board("klondike-1", f2="AS 2S", t0="3H", waste="AD", score=9),
    "a run with too little room": board(
        "freecell",
        t0="9H 8S 7H 6S 5H",
        t1="TS",
        t2="",
        t3="8C",
        rest="KS",
        c0="KH",
        c1="QH",
        c2="AH",
    ),
    "a card that stays home": board("freecell", f0="AS 2S", t0="3H", t1="3S", c0="AD", score=5),
    "a card that frees two": board("tripeaks", p0="##", p3="2s", p4="9h", p10="5H", waste="4D"),
    "a turnover in Pyramid": board("pyramid", p0="6S", waste="2S 7H", turnovers=1),
    "the last pass": board("pyramid", p0="6S", waste="2S 7H", turnovers=2),
    "the stock paired with the waste": board("pyramid", p0="KS", stock="2s 6H", waste="7H"),
    "two rows cleared at once": board("pyramid", p0="5S", p1="6H", p2="7H", waste="8D"),
}


@pytest.mark.parametrize("position", CORNERS.values(), ids=CORNERS)
def test_they_agree_on_every_play_in_an_odd_corner(page, position):
    assert not check(page, [(position, play) for play in engine.legal_plays(position)])


def are_dead_ends(page, *positions):
    variant = catalogue.with_tables(positions[0].variant)
    return page.evaluate(DEAD_END, [variant, list(map(described, positions))])


ENDS = {
    "a card passed to and fro": (True, board("spider-4", t0="## 9H 8S", t1="## 9D", rest="## KS")),
    "a flip two moves away": (False, board("spider-4", t0="## 9H 8S", t1="9D", t2="TS", rest="KS")),
    "a free cell": (False, board("trapdoor-spider", rest="## KS", c0="KH", c1="KH", c2="KD")),
    "full cells": (
        True,
        board("trapdoor-spider", rest="## KS", c0="KH", c1="KH", c2="KD", c3="KD"),
    ),
    "an open game, stuck": (True, board("simple-simon", rest="2H KS")),
    "an open game, not stuck": (False, board("mrs-mop", t0="KS..2S", t1="AS", rest="KH")),
    "an unseen stock": (False, board("klondike-1", rest="## 9S", stock="2h")),
    "a useless waste": (True, board("klondike-1", rest="## 9S", waste="2H 3H 4H")),
    "a card that comes round": (False, board("klondike-1", rest="## 9S", waste="2H 8H 4H")),
    "a card always passed over": (True, board("klondike-3", rest="## 9S", waste="2H 8H 4H")),
    "a card to go home": (False, board("klondike-1", t0="9H AS", rest="## 9S")),
    "a card to take back": (False, board("klondike-1", f0="AH 2H 3H", t0="## 4S", rest="## 2C")),
    "a waste that does not come round": (True, board("brown-recluse", rest="9S", waste="8H 2H")),
    "full cells, and nothing to build": (
        True,
        board("freecell", rest="AS KS", c0="KH", c1="KD", c2="9D", c3="9H"),
    ),
    "a cell to dig with": (False, board("freecell", rest="AS KS", c0="KH", c1="KD", c2="9D")),
    "a stock to turn": (False, board("tripeaks", p0="9S", waste="2H", stock="4s")),
    "nothing that follows": (True, board("tripeaks", p0="9S", waste="2H")),
    "a pair next pass": (False, board("pyramid", p0="6S", waste="7H 2H", turnovers=1)),
    "a pair within the stock": (False, board("pyramid", p0="6S", waste="JH 2H", turnovers=1)),
    "no pair next pass": (True, board("pyramid", p0="6S", waste="3H 2H", turnovers=1)),
    "no next pass": (True, board("pyramid", p0="6S", waste="7H 2H", turnovers=2)),
}


@pytest.mark.parametrize(("is_dead", "position"), ENDS.values(), ids=ENDS)
def test_a_dead_end_is_told_from_a_live_game(page, is_dead, position):
    assert are_dead_ends(page, position) == [is_dead]


def test_a_dead_end_is_still_one_after_a_turnover(page):
    stuck = board("klondike-1", rest="## 9S", waste="2H 3H 4H")
    assert are_dead_ends(page, stuck, engine.apply(stuck, Deal()).position) == [True, True]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=repr)
def test_no_position_on_the_way_to_a_win_is_a_dead_end(page, variant):
    *positions, _ = engine.replay(variant, *winning_game(variant.slug))
    assert not any(are_dead_ends(page, *positions[::-7]))
