from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from accounts.models import User
from coach import backlog
from coach.worker import stocking
from core import chores
from duels.models import VARIANT
from games import days, engine
from games.engine import VARIANTS, notation
from games.models import Deal, PooledDeal
from games.services import pool, upkeep
from tests.support.api import DEAL, RESIGN, Player, codes
from tests.support.decks import seeded

ONE_SUIT = VARIANTS["spider-1"]


def stock(count, variant=ONE_SUIT):
    while PooledDeal.objects.filter(variant=variant.slug).count() < count:
        stocking.add_one(variant)


def stock_until_idle():
    searches = 0
    while stocking.do_next(should_stop=lambda: False):
        searches += 1
        assert searches < 100
    return searches


@pytest.fixture
def only(monkeypatch):
    def narrow(*slugs):
        monkeypatch.setattr(backlog, "VARIANTS", {slug: VARIANTS[slug] for slug in slugs})

    return narrow


def test_a_winnable_deal_is_ranked_and_its_solution_wins_with_par(player):
    stock(pool.RESERVE + 1)
    game = player.deal(winnable=True)
    assert (game["winnable"], game["ranked"], game["par"]) == (True, True, None)
    solution = Deal.objects.get().solution.split()
    won = player.play(game, *map(notation.read_action, solution))
    assert (won["status"], won["par"]) == ("won", won["score"])


def test_the_preference_decides_unless_the_request_does(player):
    stock(pool.RESERVE + 1)
    assert not player.deal()["winnable"]
    player.post("me/", {"preferences": {"winnable": True}}, "PATCH")
    assert not player.deal(winnable=False)["winnable"]
    assert not player.deal(deck=codes(ONE_SUIT.cards))["winnable"]
    assert player.deal()["winnable"]


def test_with_none_to_spare_the_player_is_told_and_keeps_their_game(player):
    stock(pool.RESERVE)
    game = player.play(player.deal(), DEAL)
    reply = player.post("games/", {"variant": "spider-1", "winnable": True, "ends": [game["id"]]})
    assert (reply.status, reply.body["code"]) == (422, "none_ready")
    assert player.look(game)["status"] == "playing"


def test_with_the_solver_off_the_player_is_told_that(player, settings):
    settings.SOLVER = False
    reply = player.post("games/", {"variant": "spider-1", "winnable": True})
    assert "turned off" in reply.body["detail"]


@pytest.mark.parametrize("more", [{"winnable": "perhaps"}, {"deck": codes(ONE_SUIT.cards)}])
def test_a_muddled_request_is_refused(player, more):
    assert player.post("games/", {"variant": "spider-1", "winnable": True} | more).status == 400


def test_two_takers_never_get_the_same_deal(transactional_db):
    stock(6)

    def take(_):
        try:
            return pool.take(ONE_SUIT)
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        decks = [taken.deck for taken in threads.map(take, range(8)) if taken]
    assert len(decks) == len(set(decks)) == 6


def test_the_sweep_leaves_the_pool(db):
    stock(1)
    upkeep.clear_untouched()
    assert PooledDeal.objects.count() == 1


def test_a_daily_shows_its_difficulty_and_its_par_and_never_its_solution(player):
    stock(1)
    game = player.post("daily/spider-1/").body
    assert (game["winnable"], game["difficulty"], game["par"]) == (True, "medium", None)
    deal = Deal.objects.get()
    page = " ".join(player.client.get("/daily/").text.split())
    assert f"Winnable · Medium · <b> Par {deal.par} <" in page

    assert player.play(game, DEAL, RESIGN)["par"] == deal.par
    for path in ("/games/{id}/", "/games/{id}/replay/", "/api/v1/games/{id}/replay/"):
        page = player.client.get(path.format(**game)).text
        assert "solution" not in page
        assert '"type":"move"' not in page.replace(" ", "")


def test_a_daily_asked_for_too_soon_is_unproven_until_the_solver_wins_it(player, only):
    game = player.post("daily/spider-1/").body
    assert (game["winnable"], game["difficulty"]) == (False, None)
    assert "Winnable ·" not in player.client.get("/daily/").text
    only("spider-1")
    stock_until_idle()
    assert player.look(game) == game | {
        "winnable": True,
        "difficulty": Deal.objects.get().difficulty,
    }


@pytest.mark.parametrize("pooled", [0, 1])
def test_a_duel_is_proven_if_the_pool_has_a_deal(player, stranger, pooled):
    stock(pooled, VARIANTS[VARIANT])
    code = player.post("duels/", {"mode": "friend"}).body["code"]
    duel = stranger.post(f"duels/{code}/join/").body
    assert stranger.get(f"games/{duel['game']}/").body["winnable"] == bool(pooled)
    assert Deal.objects.get().is_sealed


def test_spider_is_stocked_first_and_a_full_pool_needs_no_work(db, only):
    only("pyramid", "spider-1")
    stock_until_idle()
    order = list(PooledDeal.objects.order_by("pk").values_list("variant", flat=True))
    assert order[0] == "spider-1"
    assert (order.count("spider-1"), order.count("pyramid")) == (backlog.ENOUGH, backlog.FEW)
    assert [deal.is_proven for deal in Deal.objects.filter(day=days.today())] == [True, True]
    assert stock_until_idle() == 0


@pytest.mark.parametrize(
    ("route", "body"),
    [("games/", {"variant": "pyramid", "winnable": True}), ("daily/pyramid/", {})],
)
def test_a_rare_game_serves_its_first_player_and_is_then_stocked(
    player, only, monkeypatch, route, body
):
    only("pyramid")
    monkeypatch.setattr(chores, "due", list)
    assert backlog.has_other_work()
    stock_until_idle()
    assert not backlog.has_other_work()

    assert player.post(route, body).body["winnable"]
    assert backlog.has_other_work()
    stock_until_idle()
    assert PooledDeal.objects.count() == backlog.ENOUGH


def test_a_refused_request_counts_as_use(player):
    assert player.post("games/", {"variant": "pyramid", "winnable": True}).status == 422
    assert pool.is_in_use(VARIANTS["pyramid"])


def test_a_game_that_is_never_proven_is_left_alone(db, only, monkeypatch):
    only("spider-4")
    monkeypatch.setattr(engine, "shuffled", lambda variant: seeded(variant.slug, 0))
    monkeypatch.setattr(stocking, "SEARCH_SECONDS", 0.001)
    monkeypatch.setattr(backlog, "FRUITLESS_SECONDS", 0.01)
    assert 0 < stock_until_idle() <= 10
    assert not PooledDeal.objects.exists()


def test_difficulty_is_the_third_that_the_effort_falls_in(db):
    for effort in range(10, 100, 10):
        PooledDeal.objects.create(variant=ONE_SUIT.slug, par=0, effort=effort)
    named = [pool.difficulty(ONE_SUIT, effort) for effort in (25, 45, 55, 75)]
    assert named == ["easy", "medium", "medium", "hard"]


def stock_efforts(efforts):
    deck = notation.write_cards(ONE_SUIT.cards)
    for effort in efforts:
        PooledDeal.objects.create(variant=ONE_SUIT.slug, deck=deck, par=0, effort=effort)


def test_a_difficulty_is_asked_for_by_the_request_or_the_preference(player):
    stock_efforts([50, 90, 10, 40, 60, 80, 20, 30, 70])

    def effort(**more):
        game = player.deal(**more)
        return game["difficulty"], Deal.objects.get(games=game["id"]).effort

    assert effort(difficulty="hard") == ("hard", 90)
    player.post("me/", {"preferences": {"difficulty": "easy"}}, "PATCH")
    assert effort() == (None, None)
    player.post("me/", {"preferences": {"winnable": True}}, "PATCH")
    assert effort() == ("easy", 10)


def test_with_no_deal_of_that_difficulty_the_player_is_told(player):
    stock_efforts([50] * 5)
    reply = player.post("games/", {"variant": "spider-1", "difficulty": "hard"})
    assert (reply.status, reply.body["code"]) == (422, "none_ready")
    assert PooledDeal.objects.count() == 5


@pytest.mark.parametrize("more", [{"winnable": False}, {"strict": True}, {"difficulty": "any"}])
def test_only_a_winnable_deal_has_a_difficulty(player, more):
    assert player.post("games/", {"variant": "spider-1", "difficulty": "easy"} | more).status == 400


def test_the_boards_mark_a_winnable_deal(transactional_db):
    stock(pool.RESERVE + 1)
    for name, winnable in (("ada", True), ("bob", False)):
        member = Player()
        member.client.force_login(User.objects.create_user(name))
        member.play(member.deal(winnable=winnable), DEAL, RESIGN)
    rows = member.get("leaderboards/spider-1/?period=all-time").body["results"]
    assert {row["player"]: row["winnable"] for row in rows} == {"ada": True, "bob": False}
    page = member.client.get("/leaderboards/spider-1/?period=all-time").text
    assert page.count(">Winnable deal<") == 1


def test_what_leagues_want_is_stocked_first_and_on_top_of_the_usual(db, only, monkeypatch):
    only("spider-1", "pyramid")
    monkeypatch.setattr(pool, "demand", lambda: Counter(pyramid=2))
    stock_until_idle()
    order = list(PooledDeal.objects.order_by("pk").values_list("variant", flat=True))
    assert order[0] == "pyramid"
    assert order.count("pyramid") == backlog.FEW + 2
