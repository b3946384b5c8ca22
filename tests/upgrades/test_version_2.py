"""What release 0.2.0 stored still opens, whole.

Release 879de80 wrote `version-2/`, which is never to be written again. A race, a duel, a league's
week, a strict game, an analysis and a puzzle were under way, beside finished ones.
`tests/browser/test_upgrades.py` opens what its board had stored.
"""

import pytest
from django.core.cache import cache

from coach.worker import answering
from duels.services import ratings
from games import house
from games.expert import QUICK_EFFORT
from games.models import Game
from leaderboards.models import Rating
from leaderboards.rated import playing
from leaderboards.services.rebuild import rebuild
from leaderboards.tasks import count_missed_results
from tests.support import duels, puzzles, races
from tests.support.api import DEAL, RESIGN, UNDO
from tests.support.duels import WIN

from .support import Stored, without_additions

pytestmark = pytest.mark.plain

STORED = Stored("version-2")


def test_players_find_their_levels_with_no_command_to_run(players):
    count_missed_results()
    found = [player.get("achievements/").body for player in players.values()]
    assert "first_win" in {each["code"] for each in found[0]["achievements"] if each["earned_at"]}
    rebuild()
    assert [player.get("achievements/").body for player in players.values()] == found


def test_the_strict_games_of_before_count_once_the_house_has_played_them(players, monkeypatch):
    monkeypatch.setitem(house.EFFORTS, house.Strength.EXPERT, QUICK_EFFORT)
    ended = Game.objects.filter(kind="strict", finished_at__isnull=False)
    game = ended.order_by("finished_at").first()
    player = players[game.player.username]
    assert player.get(f"games/{game.pk}/rivals/").status == 202
    while playing.play_next():
        pass
    assert player.get(f"games/{game.pk}/rivals/").body["rating"]["before"] == 1500
    assert sum(Rating.objects.values_list("games", flat=True)) == ended.count()


def test_everything_reads_as_it_did_and_goes_on(players, monkeypatch):
    STORED.check_replies(players)
    rebuild()
    ratings.rebuild()
    cache.clear()
    STORED.check_replies(players)
    ada, bob, cleo, guest = players.values()

    duel = STORED.find("Ada", "duels/", status="playing")
    ada.play(duels.game_of(ada, duel), *WIN[17:])
    assert [duels.look(each, duel)["result"] for each in (ada, cleo)] == ["won", "lost"]

    race = STORED.find("Bob", "races/", status="playing")
    races.play(guest, race, *WIN[17:])
    races.play(bob, race, RESIGN)
    ended = races.look(bob, race)
    assert (ended["status"], races.table(ended)) == ("finished", [("Cat",), ("Bob",)])

    league = STORED.find("Ada", "leagues/")
    ada.play(STORED.under_way("Ada", "league", "spider-4"), RESIGN)
    leader = ada.get(f"leagues/{league['id']}/").body["standings"][0]
    assert leader["player"] == "Ada"
    assert leader["points"] > league["standings"][0]["points"]

    strict = STORED.under_way("Ada", "solo", "spider-2")
    assert ada.act(strict, UNDO).status == 422
    assert ada.play(strict, DEAL)["strict"]

    attempt = puzzles.open_puzzle(ada)
    assert without_additions(attempt, STORED.told["attempt"]) == STORED.told["attempt"]
    assert puzzles.play(ada, attempt, *puzzles.ANSWER[1:])["outcome"]["result"] == "solved"

    monkeypatch.setattr(answering, "EFFORT", QUICK_EFFORT)
    assert answering.do_next("analysis")
    asked = STORED.find("guest", "questions/", state="queued")
    assert len(guest.get(f"questions/{asked['id']}/").body["answer"]["steps"]) > 1


def test_a_stored_analysis_gains_an_accuracy_and_its_mistakes_a_kind(players):
    (name, then), *_ = (
        (name, body)
        for name in players
        for body in STORED.replies(name).values()
        if isinstance(body, dict) and "mistakes" in body.get("answer", ())
    )
    now = players[name].get(f"questions/{then['id']}/").body["answer"]
    assert now["accuracy"] == 0
    added = {"kind": "dealing", "slight": False, "played": [], "gains": {}}
    assert now["mistakes"] == [mistake | added for mistake in then["answer"]["mistakes"]]
