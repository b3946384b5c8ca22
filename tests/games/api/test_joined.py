"""An Undo or a Redo that goes on over FreeCell's automatic cards counts once."""

from uuid import uuid4

import pytest

from games.engine import numbered
from tests.support.api import UNDO, codes, move
from tests.support.decks import stacked

pytestmark = pytest.mark.django_db

DECK = codes(numbered(1))
FIRST, FREEING = move("t5", "c0"), move("t5", "c1")
AUTOMATIC = [move("t5", "f0"), move("t5", "f1"), move("c1", "f0")]


def joined(*actions):
    return [action | {"joined": True} for action in actions]


@pytest.mark.parametrize(
    ("then", "moves", "undos"),
    [
        pytest.param([UNDO, *joined(UNDO, UNDO, UNDO)], 6, 1, id="undo"),
        pytest.param(
            [UNDO, *joined(UNDO, UNDO, UNDO), FREEING, *joined(*AUTOMATIC)], 7, 1, id="redo"
        ),
        pytest.param([UNDO] * 4, 9, 4, id="one at a time"),
        pytest.param(joined(*[UNDO] * 5), 7, 2, id="joined to nothing"),
        pytest.param([UNDO, *joined(move("t0", "c2"))], 7, 1, id="a move by hand"),
    ],
)
def test_only_what_the_player_did_is_counted_again(player, then, moves, undos):
    actions = [FIRST, FREEING, *AUTOMATIC, *then]
    online = player.play(player.deal("freecell", deck=DECK), *actions)
    sent = {"id": str(uuid4()), "variant": "freecell", "deck": DECK, "seq": 0, "actions": actions}
    for game in (online, player.post("offline-games/", sent).body):
        assert (game["seq"], game["moves"], game["undos"]) == (len(actions), moves, undos)


def test_a_game_without_automatic_cards_counts_every_action(player):
    game = player.deal("klondike-1", deck=codes(stacked("klondike-1", t0="AS")))
    home = move("t0", "f0")
    game = player.play(game, home, UNDO, *joined(home, UNDO))
    assert (game["moves"], game["undos"]) == (4, 2)
