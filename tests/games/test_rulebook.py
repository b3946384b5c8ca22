from dataclasses import replace

import pytest

from games.engine import VARIANTS
from games.engine.cards import packs
from games.engine.policies.goal import Runs
from games.engine.policies.layout import Layout
from games.engine.scoring import Scoring
from games.guide.rulebook import SPIDER, differences, rules_of


def text(variant):
    return " ".join(rule.text for rule in rules_of(variant))


@pytest.mark.parametrize(
    ("slug", "sentence"),
    [
        ("spider-2", "four sets of spades and four sets of hearts"),
        ("spider-4", "unless there are fewer than ten cards in play outside the stock"),
        ("spider-4", "does not refund the cost of the move, and costs 1 itself"),
        ("spiderette", "three deals, and then a short one onto the first three columns"),
        ("beetle", "leaves the table at once"),
        ("double-spider", "each of 26 cards from King to Ace twice over"),
        ("progressive-spider", "King to 8 waits until more runs of 7 to Ace"),
        ("grounds-for-divorce", "If all are empty, it puts one card on the first."),
        ("spider-web", "only the last of them can be played back"),
        ("trapdoor-spider", "Cards do not move from cell to cell."),
        ("trapdoor-spider", "Cards put aside count as in play"),
        ("microbe", "In each, the cards lie one down, one up, one down, one up."),
        ("brown-recluse", "fills itself at once from the waste, or else the stock"),
        ("scorpion", "In the first four, the cards lie three down, four up. In the next three"),
        ("scorpion", "Breaking it up again takes those points back."),
        ("simple-simon", "There is no stock"),
        ("klondike-1", "costs 100 each time"),
        ("klondike-3", "is free three times, and then costs 20 each time"),
        ("pyramid", "twice, for three passes in all"),
        ("pyramid", "a King counts as a match"),
    ],
)
def test_it_states(slug, sentence):
    assert sentence in text(VARIANTS[slug])


@pytest.mark.parametrize(
    ("slug", "topics"),
    [
        ("spider-4", []),
        ("spider-1", ["Cards"]),
        ("tarantula", ["Aim", "Moving together"]),
        ("wrapping-spider", ["Moves", "Moving together"]),
        ("trapdoor-spider", ["Layout", "Reserve", "Stock"]),
        ("mrs-mop", ["Layout", "Stock"]),
    ],
)
def test_only_what_differs_is_set_beside_spider(slug, topics):
    assert [difference.topic for difference in differences(VARIANTS[slug])] == topics


def test_no_two_games_differ_from_spider_in_the_same_way():
    assert len({tuple(differences(variant)) for variant in VARIANTS.values()}) == len(VARIANTS)


def test_the_figures_follow_the_definition():
    changed = replace(
        SPIDER,
        cards=packs(3),
        layout=Layout.closed([4] * 12),
        goal=Runs(points=77),
        scoring=Scoring(start=321, flip=9),
    )
    for figure in ("twelve runs", "156 cards", "108 cards", "nine deals", "77", "321", "earns 9"):
        assert figure in text(changed)
