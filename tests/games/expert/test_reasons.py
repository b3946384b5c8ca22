from dataclasses import replace

import pytest

from benchmarks import facts
from games.engine.notation import read_action
from games.engine.visible import as_seen
from games.expert import Mistake, Reason
from games.expert.reasons import explain
from tests.games.engine.boards import board

RUN = {"t0": "KH..3H", "t1": "9S 2H AH"}
SPACE = {"t0": "", "t1": "4S 9H", "t2": "## QS"}
EIGHTS = {"t0": "4S 8H", "t1": "9S"}
#: The table, the player's line, the better one, and the reason with what it names.
CASES = [
    (RUN | {"t2": "## QS"}, "deal", "t2>t3>1", "dealt_before_run H"),
    ({"t1": "QH", "t2": "## QS"}, "deal", "t1>t4>1 t2>t3>1", "dealt_before_space 2"),
    ({"t2": "## QS"}, "deal", "t2>t3>1", "dealt_before_turning 3"),
    ({"t2": "4S QS"}, "deal", "t2>t3>1 deal", "dealt_before_joining QS KS"),
    ({"t2": "4S QH"}, "deal", "t2>t3>1 deal", "dealt_before_tidying"),
    (RUN | {"t2": "4S 2S"}, "t2>t0>1", "t1>t0>2", "missed_run H"),
    (SPACE | {"t1": "4S KH"}, "t1>t0>1", "t2>t3>1", "king_in_space KH"),
    (SPACE | {"t2": "## KH"}, "t1>t0>1", "t2>t0>1", "left_king KH 3"),
    (SPACE, "t1>t0>1", "t2>t3>1", "gave_up_only_space 9H"),
    (SPACE | {"t4": ""}, "t1>t0>1", "t2>t3>1", "wasted_space 9H"),
    (SPACE | {"t2": "2S 7H"}, "t1>t0>1 deal", "t2>t0>1 deal", "wrong_card_in_space 7H 3"),
    (EIGHTS | {"t2": "8H"}, "t0>t1>1", "t2>t1>1", "missed_space 3"),
    ({"t0": "9H 8H", "t1": "9S"}, "t0>t1>1", "deal", "split_suit 8H 9H"),
    (EIGHTS | {"t2": "9H"}, "t0>t1>1", "t0>t2>1 deal", "missed_join 8H 9H"),
    # The better line covers the 9 too, with the other 8 of hearts.
    (EIGHTS | {"t2": "## 8H"}, "t0>t1>1", "t2>t1>1", "wrong_card 8H 9S 3"),
    (EIGHTS | {"t2": "## QH"}, "t0>t1>1 deal", "t2>t3>1", "missed_turn 3"),
    ({"t0": "## QH", "t2": "## QH"}, "t0>t1>1", "t2>t3>1", "turned_wrong_card 3"),
    ({"t0": "## ## QH", "t2": "## QH"}, "t0>t1>1", "t2>t3>1", "dug_longer_column 3"),
    (EIGHTS, "t0>t1>1 deal", "deal", "buried_card 8H 9S"),
    (
        EIGHTS | {"t2": "2S QH"},
        "t0>t1>1 deal",
        "t2>t3>1 t0>t1>1 deal",
        "missed_move QH KS 3",
    ),
    (
        {"t0": "4S 8H", "t1": "9S", "t2": "9S 5H", "t3": "6S"},
        "t0>t1>1 t2>t3>1 deal",
        "deal",
        "needless_move 8H 1",
    ),
    ({"t0": "9S 8H", "t1": "9S"}, "t0>t1>1 deal", "deal", "weaker_line"),
]


def explained(piles, played, better):
    seen = as_seen(board("spider-4", rest="KS", stock="## " * 10, **piles))
    played, better = (tuple(map(read_action, line.split())) for line in (played, better))
    found = explain(seen, played, better)._asdict()
    return seen, Mistake(seq=1, cost=0.1, slight=False, played=played, better=better, **found)


@pytest.mark.parametrize(("piles", "played", "better", "said"), CASES)
def test_a_mistake_gets_the_plainest_reason_that_is_true(piles, played, better, said):
    seen, mistake = explained(piles, played, better)
    assert " ".join(map(str, [mistake.reason, *mistake.parameters.values()])) == said
    assert facts.faults_at(seen, mistake) == []


def test_every_reason_that_is_still_given_has_a_case():
    assert {case[3].split()[0] for case in CASES} == set(Reason) - {Reason.COVERED_CARD}


def test_a_long_line_is_summed_up_by_what_it_ends_with():
    piles = {"t0": "QS", "t1": "## 9H JS", "t2": "4H TS", "t4": "2D TH"}
    _, mistake = explained(piles, "deal", "t0>t3>1 t1>t3>1 t2>t3>1 t1>t4>1")
    assert mistake.gains == {"spaces": 1, "turned": 1, "joins": 4}


def test_the_check_finds_a_false_gain_and_a_reason_that_both_lines_share():
    seen, mistake = explained(EIGHTS | {"t2": "## 8H"}, "t0>t1>1", "t2>t1>1")
    shared = replace(mistake, reason=Reason.BURIED_CARD, gains={"spaces": 1})
    assert facts.faults_at(seen, shared) == [
        "the better line has not 1 more spaces",
        "buried_card is false",
    ]
