"""The tables must be enough, with the visible piles, to judge any play as the engine does."""

import json
from itertools import pairwise

from games.engine import VARIANTS, Deal, visible_piles

from .walks import Walk, conceivable_plays, for_seeds


def tables_of(variant):
    return json.loads(json.dumps(variant.tables()))


def may_deal(tables, piles, turnovers):
    deal = tables["deal"]
    if waste := deal["waste"]:
        return bool(piles["stock"] or (piles["waste"] and turnovers != waste["turnovers"]))
    columns = [piles[name] for name in tables["columns"]]
    in_play = sum(len(pile) for name, pile in piles.items() if name not in ("stock", "done"))
    blocked = deal["spaces"] == "refuse" and not all(columns) and in_play >= len(columns)
    return bool(piles["stock"]) and not blocked


def may_move(tables, piles, move):
    source = piles.get(move.source, [])
    if move.source == move.target or not 1 <= move.count <= len(source):
        return False
    cards, target = source[-move.count :], piles.get(move.target)
    building = (not piles["stock"] and tables["late_building"]) or tables["building"]
    sides = {name: side for side in tables["sides"] for name in side["piles"]}
    if None in cards or not (move.source in tables["columns"] or move.source in sides):
        return False
    if move.source in sides and (move.count > 1 or sides[move.source]["keeps"]):
        return False
    if (lifts := building["lifts"]) and any(b not in lifts[a] for a, b in pairwise(cards)):
        return False
    if side := sides.get(move.target):
        return move.source in side["sources"] and side_takes(side, target, cards)
    if building["needs_room"]:
        empty = [name[0] for name, pile in piles.items() if not pile and name != move.target]
        if move.count > (empty.count("c") + 1) * 2 ** empty.count("t"):
            return False
    return move.target in tables["columns"] and cards[0] in (
        building["builds"][target[-1]] if target else building["space"]
    )


def side_takes(side, pile, cards):
    if side["one_at_a_time"] and len(cards) > 1:
        return False
    if side["capacity"] and len(pile) + len(cards) > side["capacity"]:
        return False
    return not side["builds"] or cards[0] in (side["builds"][pile[-1]] if pile else side["starts"])


def may_match(tables, piles, move):
    def free_card(name):
        covers = tables["covers"].get(name)
        free = covers is not None and piles[name] and not any(piles[cover] for cover in covers)
        return piles[name][-1] if free else None

    card = free_card(move.source)
    if move.count != 1 or card is None:
        return False
    if move.target == "done":
        return card in tables["singles"]
    return free_card(move.target) in tables["pairs"][card]


def may_follow(tables, piles, move):
    covers = tables["covers"].get(move.source)
    is_free = covers is not None and piles[move.source] and not any(map(piles.get, covers))
    if not is_free or (move.target, move.count) != ("waste", 1):
        return False
    return piles[move.source][-1] in tables["follows"][piles["waste"][-1]]


@for_seeds(3)
def test_a_board_that_reads_only_the_tables_agrees_with_the_engine(variant, seed):
    position = Walk(variant, seed).end
    tables, piles = tables_of(variant), visible_piles(position)
    judge = {"tableau": may_move, "pyramid": may_match, "peaks": may_follow}[tables["kind"]]
    for play in conceivable_plays(position):
        if play == Deal():
            allowed = may_deal(tables, piles, position.turnovers)
        else:
            allowed = judge(tables, piles, play)
        assert allowed == (variant.refusal(position, play) is None), play


def test_the_run_of_spider():
    run = tables_of(VARIANTS["spider-2"])["run"]
    assert run.pop("links")["8H"] == ["7H"]
    assert run == {
        "length": 13,
        "ends": ["AH", "AS"],
        "points": 100,
        "stays": False,
        "stages": None,
    }


def test_staged_runs_are_listed_by_their_last_card():
    stages = tables_of(VARIANTS["progressive-spider"])["run"]["stages"]
    assert stages["AH"] == {"length": 7, "waits_for": None}
    assert stages["8H"] == {"length": 6, "waits_for": "7H"}


def test_what_follows_a_move_in_other_games():
    assert tables_of(VARIANTS["scorpion"])["run"]["stays"]
    assert tables_of(VARIANTS["brown-recluse"])["refills"] == ["waste", "stock"]
    klondike = tables_of(VARIANTS["klondike-3"])
    assert klondike["run"] is None
    assert klondike["foundations"] == {"length": 13, "points": 10, "return_cost": 15}
    assert klondike["deal"]["waste"] == {
        "draw": 3,
        "turnovers": None,
        "turnover_cost": 20,
        "free_turnovers": 3,
    }
