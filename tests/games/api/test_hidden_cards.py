import pytest

from games import engine
from games.models import Game
from tests.support.api import DEAL, UNDO, codes, move
from tests.support.decks import stacked

TURN, GUESS, NONSENSE = move("t0", "t1"), move("t0", "t2"), move("t0", "t0")
RIGHT, WRONG = (stacked(t0=f"{hidden} 8S", t1="9H", t2="6S") for hidden in ("5S", "QS"))


@pytest.fixture
def ranked(player, monkeypatch):
    def deal(deck):
        monkeypatch.setattr(engine, "shuffled", lambda variant: deck)
        return player.deal("spider-2")

    return deal


@pytest.mark.parametrize("terms", [{}, {"kind": "race"}], ids=["ranked", "race"])
@pytest.mark.parametrize("ending", [[], [NONSENSE], [UNDO, NONSENSE]])
def test_a_refusal_says_nothing_of_a_card_that_its_batch_turned(player, ranked, terms, ending):
    replies = []
    for deck in (RIGHT, WRONG):
        game = ranked(deck)
        Game.objects.update(**{"struck": False} | terms)
        replies.append(player.act(game, TURN, GUESS, *ending)[:2])
        assert player.look(game)["seq"] == 0
    assert replies[0] == replies[1]
    assert (replies[0][1]["code"], replies[0][1]["index"]) == ("unseen_card", 1)


def test_a_card_that_was_seen_can_be_hidden_turned_and_played_in_one_batch(player, ranked):
    game = player.play(ranked(RIGHT), TURN)
    assert player.act(game, UNDO, TURN, GUESS).status == 200


def test_practice_and_a_game_with_an_undo_take_whole_lines(player, ranked):
    practice = player.deal("spider-2", deck=codes(RIGHT))
    undone = player.play(ranked(RIGHT), DEAL, UNDO)
    assert [player.act(game, TURN, GUESS).status for game in (practice, undone)] == [200, 200]
