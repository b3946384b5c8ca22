"""An account that has played by token is ranked only among bots."""

import pytest

from accounts import tokens
from duels.models import Rating
from leaderboards.form import FEWEST_GAMES
from leaderboards.services import pending_results, rebuild
from tests.support.api import Player

from .support import derived, finish, signed_in, tallies_are_right, user

pytestmark = pytest.mark.django_db(transaction=True)

BOARDS = [
    "?period=all-time",
    "?period=week&unaided=1",
    "?period=today",
    "form/?",
    "form/?by=rating",
]


def ranks(viewer, board):
    rows = viewer.get(f"leaderboards/spider-1/{board}").body["results"]
    return [(row["rank"], row["player"]) for row in rows]


def play_by_token(name):
    header = {"Authorization": f"Bearer {tokens.create(player=user(name))}"}
    assert Player().send("POST", "games/", b'{"variant": "pyramid"}', **header).status == 201


def test_its_results_leave_every_board_for_that_boards_twin(player):
    for name, score in {"hal": 900, "ada": 600}.items():
        Rating.objects.create(player=user(name), rating=score, deviation=50, duels=20)
        for _ in range(FEWEST_GAMES):
            finish(name, score, won=name == "hal", strict=True, moves=20)
    assert ranks(player, BOARDS[0]) == [(1, "hal"), (2, "ada")]

    play_by_token("hal")
    finish("hal", 950, moves=20)
    hal = signed_in("hal")
    for board in BOARDS:
        assert ranks(player, board) == ranks(hal, f"{board}&bots=false") == [(1, "ada")], board
        assert ranks(hal, board) == ranks(player, f"{board}&bots=true") == [(1, "hal")], board
    assert "you" not in hal.get("leaderboards/spider-1/form/?bots=false").body
    assert player.get("players/ada/").body["form"][0]["rank"] == 1
    assert player.get("players/hal/").body["bot"]
    for page in ("spider-1/", "spider-1/form/", "duels/"):
        people, bots = (player.client.get(f"/leaderboards/{page}{q}").text for q in ("", "?bots=1"))
        assert ("/players/ada/" in people, "/players/hal/" in people) == (True, False), page
        assert ("/players/ada/" in bots, "/players/hal/" in bots) == (False, True), page

    assert tallies_are_right()
    before = derived()
    rebuild.rebuild()
    assert derived() == before


def test_they_move_though_the_server_stops_first(player, monkeypatch):
    finish("hal", moves=20)
    with monkeypatch.context() as stopped:
        stopped.setattr(pending_results, "refresh", lambda player_ids: None)
        play_by_token("hal")
    pending_results.catch_up()
    assert not ranks(player, "")
