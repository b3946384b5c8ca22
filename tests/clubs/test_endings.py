"""A league's game that is ended from outside says why."""

import pytest

from clubs.services import leagues, members
from tests.support.api import DEAL

from .support import close_week


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("week_closed", "week closed"),
        ("removed", "was removed from the club"),
        ("left_club", "left the club"),
        ("league_ended", "league was ended"),
    ],
)
def test_the_snapshot_and_past_games_give_the_reason(ada, bob, club, league, clock, code, words):
    game, given_up = bob.play(bob.start(league), DEAL), bob.lose(league, deal=2)
    owner, member = (club.memberships.get(player=each.user) for each in (ada, bob))
    {
        "week_closed": lambda: close_week(clock, league),
        "removed": lambda: members.remove(by=owner, name="Bob"),
        "left_club": lambda: members.leave(member=member),
        "league_ended": lambda: leagues.delete(by=owner, league=league),
    }[code]()
    ended = bob.look(game)
    assert (ended["status"], ended["ended_because"]) == ("ended", code)
    refused = bob.post(f"games/{game['id']}/actions/", {"seq": 1, "actions": [DEAL]}).body
    assert (refused["code"], refused["snapshot"]) == ("game_over", ended)
    assert words in ended["ending"]
    assert ended["ending"] in bob.open("/history/").text
    assert bob.look(given_up)["ended_because"] is None
