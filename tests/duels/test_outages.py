"""A duel that the site's own outage cut short."""

import pytest

from duels import tasks
from duels.models import Rating
from duels.services import uptime
from tests.support.duels import WIN, game_of, look, up_to_run
from tests.support.uptime import stay_up


@pytest.fixture
def duel(duel, ada, bob):
    """Of eight minutes, with Ada ahead."""
    uptime.beat()
    ada.play(game_of(ada, duel), *up_to_run(1))
    bob.play(game_of(bob, duel), *WIN[:10])
    return duel


@pytest.mark.parametrize(
    ("up", "down", "reason"),
    [
        (100, 400, "outage"),
        (470, 20, "outage"),
        (450, 25, "outage"),
        (100, 61, "outage"),
        (100, 20, "time"),
        (478, 4, "time"),
        (484, 400, "time"),
    ],
)
def test_only_an_outage_that_takes_the_end_or_much_of_the_time_spoils_it(
    duel, ada, time, up, down, reason
):
    stay_up(time, up)
    time.shift(down)
    stay_up(time, max(480 - up - down, 0))
    assert look(ada, duel)["reason"] == reason


def test_it_counts_for_nothing_and_is_played_again_on_the_same_terms(duel, ada, bob, time):
    time.shift(481)
    # The worker may be up while no server is.
    tasks.end_overdue_duels()
    over = look(ada, duel)
    assert (over["status"], over["result"], over["rated"]) == ("finished", None, False)
    assert not Rating.objects.exists()
    summary = ada.client.get(f"/duels/{duel['code']}/summary/").text
    assert "counts for nothing" in summary
    assert "<strong>0–0</strong>" in summary
    for page in ("/duels/", "/players/ada/"):
        assert "No result" in ada.client.get(page).text

    ada.post(f"duels/{duel['code']}/rematch/")
    again = bob.post(f"duels/{duel['code']}/rematch/").body
    assert (again["status"], again["rated"]) == ("countdown", True)


def test_a_win_after_an_outage_stands(duel, ada, time):
    time.shift(200)
    ada.play(game_of(ada, duel), *WIN[len(up_to_run(1)) :])
    assert look(ada, duel)["result"] == "won"
