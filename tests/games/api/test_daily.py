from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine

from games import days
from games.engine import VARIANTS
from games.models import Deal, Game
from games.services import daily
from tests.support.api import DEAL, RESIGN, RemotePlayer


@pytest.fixture
def time():
    with time_machine.travel("2030-03-09 23:50+00:00", tick=False) as traveller:
        yield traveller


pytestmark = pytest.mark.usefixtures("time")


def todays(player, slug="spider-4"):
    return player.post(f"daily/{slug}/").body


def test_everyone_gets_the_same_cards_with_no_job_having_run(player, stranger):
    mine, theirs = todays(player), todays(stranger)
    assert mine["id"] != theirs["id"]
    assert (mine["piles"], mine["deck_hash"]) == (theirs["piles"], theirs["deck_hash"])
    assert (mine["day"], mine["ranked"]) == ("2030-03-09", True)
    assert todays(player, "spider-2")["deck_hash"] != mine["deck_hash"]


def test_the_deal_cannot_be_derived_from_its_date(db):
    first = daily.deal_of(VARIANTS["spider-4"], days.today())
    first.delete()
    assert daily.deal_of(VARIANTS["spider-4"], days.today()).deck != first.deck


def test_first_visitors_arriving_together_get_one_deal(server):
    players = [RemotePlayer(server.url) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        games = list(pool.map(todays, players, ["beetle"] * 6))
        again = list(pool.map(todays, players[:1] * 6, ["arachnid"] * 6))
    assert len({game["deck_hash"] for game in games}) == 1
    assert len({game["id"] for game in again}) == 1


def test_there_is_one_try(player):
    over = player.play(todays(player), DEAL, RESIGN)
    assert todays(player) == over
    again = player.post(f"games/{over['id']}/restart/").body
    assert not again["ranked"]
    assert todays(player) == over


def test_a_new_deal_leaves_the_daily_game_alone(player):
    game = player.play(todays(player), DEAL)
    player.deal("spider-4", ends=[game["id"]])
    assert todays(player) == game


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Kiritimati", "America/Los_Angeles"])
def test_the_day_changes_at_midnight_utc_wherever_the_server_is(player, time, settings, zone):
    settings.TIME_ZONE = zone
    time.move_to("2030-03-09 23:59:59+00:00")
    before = todays(player)
    time.shift(1)
    after = todays(player)
    assert (before["day"], after["day"]) == ("2030-03-09", "2030-03-10")
    assert before["deck_hash"] != after["deck_hash"]


@pytest.mark.parametrize(("end", "ranked"), [("00:59:59", True), ("01:00:00", False)])
def test_a_game_stays_ranked_for_an_hour_after_midnight(player, time, end, ranked):
    game = player.play(todays(player), DEAL)
    time.move_to(f"2030-03-10 {end}+00:00")
    assert player.look(game)["ranked"] == ranked
    over = player.play(game, RESIGN)
    assert (over["day"], over["ranked"]) == ("2030-03-09", ranked)
    time.shift(86_400)
    assert player.look(game)["ranked"] == ranked
    assert Game.objects.results().get().is_lost


def test_a_try_left_unfinished_is_a_loss_and_goes_on_as_practice(player, stranger, time):
    game, looked_at = player.play(todays(player), DEAL), todays(stranger)
    time.move_to("2030-03-10 00:59:59+00:00")
    daily.close_overdue()
    assert not Game.objects.results().exists()

    time.shift(1)
    daily.close_overdue()
    daily.close_overdue()
    loss = Game.objects.results().get()
    assert (loss.kind, loss.status, loss.score) == ("daily", "ended", game["score"])
    assert list(loss.log.values_list("action", flat=True)) == ["deal"]
    assert not stranger.look(looked_at)["ranked"]
    going_on = player.play(game, DEAL)
    assert (going_on["status"], going_on["kind"]) == ("playing", "practice")


def test_a_try_given_up_untouched_is_not_offered_again(player):
    player.play(todays(player), RESIGN)
    page = player.client.get("/daily/").text
    assert 'See result<span class="unseen"> Spider Four Suits' in page
    assert "Given up" in page


def test_a_past_day_is_practice(player, stranger, time):
    played = todays(stranger)
    time.shift(86_400)
    past = player.post("daily/spider-4/2030-03-09/").body
    assert (past["deck_hash"], past["ranked"]) == (played["deck_hash"], False)
    assert player.post("daily/spider-4/2030-03-09/").body["id"] == past["id"]


def test_practice_cannot_run_beside_a_ranked_try_in_its_last_hour(player, time):
    game = player.play(todays(player), DEAL)
    time.shift(1_200)
    assert player.post("daily/spider-4/2030-03-09/").body["id"] == game["id"]


@pytest.mark.parametrize("day", ["2030-03-09", "2030-03-10", "0001-01-01", "9999-12-31"])
def test_only_days_gone_by_are_in_the_archive(player, day):
    assert player.post(f"daily/spider-4/{day}/").status == 404
    assert not Deal.objects.exists()


def test_todays_cards_are_on_no_page_or_route_until_it_is_over(player, stranger, time):
    game = player.play(todays(player), DEAL, RESIGN)
    practice = player.play(player.post(f"games/{game['id']}/restart/").body, DEAL, RESIGN)
    deal = Deal.objects.get()
    pages = ["/games/{}/", "/games/{}/replay/", "/games/{}/same-deal/", "/api/v1/games/{}/"]
    pages = [
        page.format(g["id"])
        for g in (game, practice)
        for page in [*pages, "/api/v1/games/{}/replay/"]
    ]

    for page in pages:
        reply = stranger.client.get(page)
        assert reply.status_code == (200 if "same-deal" in page else 404)
        assert deal.salt not in reply.text
    for page in [*pages, "/history/", "/daily/", "/daily/spider-4/"]:
        assert deal.salt not in player.client.get(page).text
    assert player.get(f"games/{game['id']}/replay/").body["deck"] is None

    time.move_to("2030-03-10 01:00+00:00")
    assert {stranger.client.get(page, follow=True).status_code for page in pages} == {200}
    assert stranger.get(f"games/{game['id']}/replay/").body["deck"] == deal.deck.split()


def test_no_request_sets_a_score_a_time_or_a_rank(player):
    forged = {"score": 9999, "seconds": 1, "milliseconds": 1, "ranked": True, "status": "won"}
    game = player.deal(deck=[card.code for card in VARIANTS["spider-1"].cards], **forged)
    body = {"seq": 0, "actions": [DEAL | forged, RESIGN | forged], **forged}
    player.post(f"games/{game['id']}/clock/", {"event": "beat", **forged})
    over = player.post(f"games/{game['id']}/actions/", body).body
    assert [over[key] for key in ["score", "seconds", "ranked", "status"]] == [
        500,
        0,
        False,
        "ended",
    ]
    assert player.post(f"games/{game['id']}/", forged, method="PATCH").status == 405
