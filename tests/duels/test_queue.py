import pytest
from django.core.cache import cache

from duels import presence, tasks
from duels.models import Block, Duel, Rating, Seat
from games.models import LoggedAction
from tests.support.duels import friends, look

pytestmark = pytest.mark.usefixtures("time")


def search(player):
    return player.post("duels/", {"mode": "online"}).body


@pytest.fixture
def rated(member):
    def make(name, rating):
        player = member(name)
        Rating.objects.create(player=player.user, rating=rating)
        return player

    return make


def test_two_searches_make_one_duel(ada, bob):
    first, second = search(ada), search(bob)
    assert (first["status"], second["status"]) == ("waiting", "countdown")
    assert second["code"] == first["code"]
    assert second["rated"]


def test_nobody_is_paired_with_themselves_or_twice_at_once(ada, bob, player):
    first = search(ada)
    assert search(ada)["code"] == first["code"]
    assert search(ada)["status"] == "waiting"
    search(bob)
    assert search(player)["status"] == "waiting"
    assert search(ada)["code"] == first["code"]


def test_the_nearest_rating_is_preferred(rated):
    search(rated("low", 1420))
    search(rated("high", 1540))
    assert search(rated("middle", 1510))["opponent"]["name"] == "high"


def test_the_range_widens_with_waiting(rated, time):
    strong, weak = rated("strong", 2000), rated("weak", 1500)
    first, second = search(strong), search(weak)
    time.shift(7)
    tasks.pair_waiting_players()
    assert look(weak, second)["status"] == "waiting"
    time.shift(1)
    tasks.pair_waiting_players()
    assert (look(weak, second)["status"], look(weak, second)["code"]) == (
        "countdown",
        first["code"],
    )


def run_the_job(time, *, seconds):
    for _ in range(seconds):
        time.shift(1)
        tasks.pair_waiting_players()


def test_nobody_is_paired_with_someone_who_has_left(ada, bob, time):
    search(ada)
    presence.leave(Seat.objects.get().pk)
    assert search(bob)["status"] == "waiting"
    run_the_job(time, seconds=31)
    assert set(Duel.objects.values_list("state", flat=True)) == {"cancelled"}


@pytest.mark.parametrize("outage", ["Redis forgets everything", "nothing runs for a minute"])
def test_a_search_is_not_dropped_for_an_absence_that_an_outage_caused(ada, bob, time, outage):
    queued = search(ada)
    for _ in range(4):
        run_the_job(time, seconds=10)
        look(ada, queued)
    cache.clear() if "Redis" in outage else time.shift(60)
    run_the_job(time, seconds=10)
    search(bob)
    look(ada, queued)
    run_the_job(time, seconds=1)
    assert look(ada, queued)["status"] == "countdown"


def test_a_search_can_be_cancelled(ada, bob):
    assert ada.post(f"duels/{search(ada)['code']}/resign/").body["status"] == "cancelled"
    assert search(bob)["status"] == "waiting"


def test_a_search_ends_when_another_duel_begins(ada, bob, player):
    queued = search(ada)
    friends(player, ada)
    assert look(ada, queued)["status"] == "cancelled"
    assert search(ada)["code"] == "busy"


def test_blocked_players_are_not_paired(ada, bob, player):
    Block.objects.create(player=bob.user, blocked=ada.user)
    search(ada)
    assert search(bob)["status"] == "waiting"
    assert not search(player)["rated"]


@pytest.mark.parametrize(
    ("strength", "name", "seconds"),
    [("easy", "Pip", 5.0), ("medium", "Bobbin", 3.3), ("hard", "Ariadne", 2.0)],
)
def test_the_computer_is_named_and_moves_at_its_pace(ada, time, rigged, strength, name, seconds):
    duel = ada.post("duels/", {"mode": "computer", "strength": strength}).body
    assert (duel["opponent"]["name"], duel["rated"]) == (f"{name} (computer)", False)
    for _ in range(4 + 30):
        time.shift(1)
        tasks.move_the_computer()
        tasks.move_the_computer()
    assert 28 // (seconds * 1.5) <= LoggedAction.objects.count() <= 28 / (seconds * 0.5) + 1

    ada.post(f"duels/{duel['code']}/resign/")
    assert ada.post(f"duels/{duel['code']}/rematch/").body["status"] == "countdown"


def test_a_player_who_has_moved_on_is_not_drawn_into_a_rematch(ada, bob):
    path = f"duels/{friends(ada, bob)['code']}/"
    ada.post(f"{path}resign/")
    ada.post(f"{path}rematch/")
    queued = search(ada)
    assert bob.post(f"{path}rematch/").body["status"] == "finished"
    assert look(ada, queued)["status"] == "waiting"
