import pytest

from games.engine.notation import read_action
from games.engine.visible import as_seen
from games.expert import Reason
from games.expert.reasons import explain
from tests.games.engine.boards import board

ALMOST_A_RUN = {"t0": "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H", "t1": "9S 2H AH"}
CASES = [
    (
        ALMOST_A_RUN | {"t2": "## QS"},
        "deal",
        "t2>t3>1",
        "dealt_before_run",
        {"suit": "H", "moves": 1},
    ),
    ({"t2": "## QS"}, "deal", "t2>t3>1", "dealt_before_turning", {"column": 3}),
    ({"t2": "4S QS"}, "deal", "t2>t3>1 deal", "dealt_before_joining", {"card": "QS", "onto": "KS"}),
    ({"t2": "4S QH"}, "deal", "t2>t3>1 deal", "dealt_before_tidying", {}),
    (ALMOST_A_RUN | {"t2": "4S 2S"}, "t2>t0>1", "t1>t0>2", "missed_run", {"suit": "H", "moves": 1}),
    (
        {"t0": "", "t1": "4S 9H", "t2": "## QS"},
        "t1>t0>1",
        "t2>t3>1",
        "gave_up_only_space",
        {"card": "9H"},
    ),
    (
        {"t0": "", "t1": "4S 9H", "t2": "## QS", "t4": ""},
        "t1>t0>1",
        "t2>t3>1",
        "wasted_space",
        {"card": "9H"},
    ),
    ({"t0": "9H 8H", "t1": "9S"}, "t0>t1>1", "deal", "split_suit", {"card": "8H", "onto": "9H"}),
    (
        {"t0": "4S 8H", "t1": "9S", "t2": "9H"},
        "t0>t1>1",
        "t0>t2>1 deal",
        "missed_join",
        {"card": "8H", "onto": "9H"},
    ),
    ({"t0": "4S 8H", "t1": "9S", "t2": "8H"}, "t0>t1>1", "t2>t1>1", "missed_space", {"column": 3}),
    (
        {"t0": "## 8H", "t1": "9S", "t2": "## 8H"},
        "t0>t1>1",
        "t2>t1>1",
        "turned_wrong_card",
        {"column": 3},
    ),
    (
        {"t0": "4S 8H", "t1": "9S", "t2": "## 8H"},
        "t0>t1>1",
        "t2>t1>1",
        "covered_card",
        {"card": "8H", "onto": "9S"},
    ),
    ({"t0": "4S 8H", "t1": "9S"}, "t0>t1>1", "deal", "weaker_line", {}),
]


@pytest.mark.parametrize(("piles", "played", "better", "reason", "parameters"), CASES)
def test_a_mistake_gets_the_plainest_reason(piles, played, better, reason, parameters):
    seen = as_seen(board("spider-2", rest="KS", stock="## " * 10, **piles))
    line = [read_action(text) for text in better.split()]
    assert explain(seen, read_action(played), line) == (reason, parameters)


def test_every_reason_has_a_case():
    assert {case[3] for case in CASES} == set(Reason)
