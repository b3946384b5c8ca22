"""Stored games are written in these forms, so a failure here means that old games would break."""

import pytest

from games.engine import Deal, Move, Resign, Undo, action_from_json, action_to_json, apply
from games.engine.notation import (
    read_action,
    read_change,
    read_position,
    write_action,
    write_change,
    write_position,
)

from .boards import board


def test_a_position():
    position = board("spiderette", t0="ks 9H", stock="2d tc", score=-3)
    text = "-3;0;t0=ks 9H;t1=;t2=;t3=;t4=;t5=;t6=;stock=2d tc;done="
    assert write_position(position) == text
    assert read_position(position.variant, text) == position


def test_a_position_with_side_piles_and_turnovers():
    position = board("klondike-3", waste="9H", f1="AS", score=10, turnovers=2)
    text = "10;2;t0=;t1=;t2=;t3=;t4=;t5=;t6=;stock=;waste=9H;f0=;f1=AS;f2=;f3=;done="
    assert write_position(position) == text
    assert read_position(position.variant, text) == position


@pytest.mark.parametrize(
    ("action", "text", "data"),
    [
        (Move("t0", "t3", 2), "t0>t3>2", {"type": "move", "from": "t0", "to": "t3", "count": 2}),
        (Deal(), "deal", {"type": "deal"}),
        (Undo(), "undo", {"type": "undo"}),
        (Resign(), "resign", {"type": "resign"}),
    ],
)
def test_an_action(action, text, data):
    assert (write_action(action), action_to_json(action)) == (text, data)
    assert read_action(text) == action_from_json(data) == action


def test_a_move_in_json_is_of_one_card_unless_it_says():
    assert action_from_json({"type": "move", "from": "t0", "to": "t3"}) == Move("t0", "t3", 1)


@pytest.mark.parametrize(
    ("position", "play", "text"),
    [
        (
            board("spider-1", t0="## AS", t1="KS..2S"),
            Move("t0", "t1"),
            "500 105 t0>t1>1 t0 t1>done>13",
        ),
        (board("spider-1", rest="KS", stock="##"), Deal(), "500 0 stock>t0>1 t0"),
        (board("klondike-1", waste="5H", score=30), Deal(), "30 -100 @"),
    ],
)
def test_a_change(position, play, text):
    change = apply(position, play).change
    assert write_change(change) == text
    assert read_change(text) == change
