from datetime import date
from itertools import count

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine import notation
from games.models import Game
from quests import making, tries
from quests.composing import Composed
from quests.models import Quest
from tests.support.api import DEAL, RESIGN, UNDO, codes
from tests.support.decks import follow_hints, seeded
from tests.support.quests import KLONDIKE, SPIDER, astray, begin, do, line

from .support import TODAY, day_of

pytestmark = pytest.mark.usefixtures("clock")


def refusal(player, game, *actions):
    reply = player.act(game, *actions)
    assert reply.status == 422
    return reply.body["code"]


def fail(player, times):
    for _ in range(times):
        player.play(begin(player, TODAY, SPIDER), DEAL, RESIGN)


@pytest.mark.parametrize("number", range(1, 6))
def test_the_game_stops_when_its_goal_is_reached(player, stranger, number):
    *most, last = line(number)
    game = begin(player, TODAY, number)
    assert game["quest"]["goal"] == day_of(player)["quests"][number - 1]["goal"]
    game = player.play(game, *most)
    assert (game["status"], game["quest"]["reached"]) == ("playing", False)
    assert begin(player, TODAY, number) == game

    game = player.play(game, last)
    assert (game["status"], game["quest"]["reached"], game["ranked"]) == ("won", True, False)
    assert refusal(player, game, UNDO) == "game_over"
    assert [each["number"] for each in day_of(player)["quests"] if each["done"]] == [number]
    assert day_of(player)["month"] == {"done": 1, "of": 155, "badge": None}
    assert day_of(stranger)["month"]["done"] == 0
    assert not Game.objects.results().exists()


@pytest.mark.parametrize(("short_by", "status"), [(0, "won"), (1, "ended")])
def test_clearing_the_table_does_a_quest_only_with_the_score_that_it_asks(player, short_by, status):
    decks = (seeded("tripeaks", seed) for seed in count())
    deck = next(deck for deck in decks if follow_hints("tripeaks", deck)[0].is_won)
    end, plays = follow_hints("tripeaks", deck)
    day, goal = date(2030, 3, 1), f"score {end.score + short_by} - -"
    making.store(day, [Composed(1, "tripeaks", "hard", notation.write_cards(deck), goal, "")])

    game = player.play(begin(player, day, 1), *plays)
    assert (game["status"], game["quest"]["reached"]) == (status, not short_by)
    assert day_of(player, day)["month"]["done"] == 1 - short_by


def test_with_no_moves_left_only_undo_goes_on_and_it_gives_a_move_back(player):
    moves = astray(SPIDER)
    game = player.play(begin(player, TODAY, SPIDER), *moves)
    assert game["quest"]["spent"] == game["quest"]["goal"]["moves"]
    assert refusal(player, game, DEAL) == "out_of_moves"
    assert player.post(f"games/{game['id']}/hint/").body["hints"] == []

    game = player.play(game, *[UNDO] * len(moves))
    assert game["quest"]["spent"] == 0
    assert player.play(game, *line(SPIDER))["quest"]["reached"]


def test_a_try_with_no_moves_left_gives_way_to_another(player):
    missed = player.play(begin(player, TODAY, SPIDER), *astray(SPIDER))
    assert begin(player, TODAY, SPIDER)["seq"] == 0
    assert player.look(missed)["status"] == "ended"


def test_a_limit_on_deals_refuses_one_more_and_the_hint_does_not_offer_it(player):
    game = begin(player, TODAY, KLONDIKE)
    allowed = game["quest"]["goal"]["deals"]
    assert refusal(player, game, *[DEAL] * (allowed + 1)) == "out_of_deals"
    game = player.play(game, *[DEAL] * allowed)
    hints = player.post(f"games/{game['id']}/hint/").body["hints"]
    assert hints
    assert DEAL not in hints
    assert player.play(game, UNDO, DEAL, hints[0], UNDO)["quest"]["spent"] == allowed


def test_restart_is_another_try_and_a_quest_counts_once(player):
    game = player.post(f"games/{do(player, TODAY, SPIDER)['id']}/restart/").body
    assert (game["kind"], game["quest"]["spent"]) == ("quest", 0)
    assert begin(player, TODAY, SPIDER)["id"] == game["id"]
    player.play(game, *line(SPIDER))
    assert day_of(player)["month"]["done"] == 1


def test_a_move_takes_the_queries_of_any_other(player):
    def queries(game):
        with CaptureQueriesContext(connection) as made:
            player.play(game, DEAL)
        return len(made)

    assert queries(begin(player, TODAY, SPIDER)) == queries(player.deal())


def test_the_line_is_shown_after_three_tries_and_a_later_win_says_so(player):
    route = f"quests/{TODAY}/{SPIDER}/line/"
    fail(player, 2)
    player.play(begin(player, TODAY, SPIDER), RESIGN)
    assert player.post(route).body["code"] == "too_few_tries"
    third = player.play(begin(player, TODAY, SPIDER), DEAL)

    opening, *frames = player.post(route).body["frames"]
    assert set(opening["piles"]["stock"]) == {None}
    assert player.look(third)["coached"]
    assert not day_of(player)["quests"][0]["done"]

    game = player.post(f"games/{third['id']}/restart/").body
    game = player.play(game, *(frame["action"] for frame in frames))
    assert (game["coached"], game["piles"]) == (True, frames[-1]["piles"])
    assert day_of(player)["quests"][0].items() >= {"done": True, "helped": True, "tries": 4}.items()


def test_a_win_before_the_line_was_shown_stays_unhelped(player):
    fail(player, 2)
    do(player, TODAY, SPIDER)
    assert player.post(f"quests/{TODAY}/{SPIDER}/line/").status == 200
    do(player, TODAY, SPIDER)
    assert not day_of(player)["quests"][0]["helped"]


def test_neither_a_replay_nor_the_coach_gives_the_deal_away(player, stranger, settings):
    settings.SOLVER = True
    game = do(player, TODAY, SPIDER)
    assert player.get(f"games/{game['id']}/log/").body["deck"] is None
    for path in ("", "log/", "replay/"):
        assert stranger.get(f"games/{game['id']}/{path}").status == 404
    assert stranger.client.get(f"/games/{game['id']}/same-deal/").status_code == 404

    copy = player.deal("spider-1", deck=codes(Quest.objects.get(number=SPIDER).deal.cards))
    for asked in (begin(player, TODAY, SPIDER), copy):
        for path in ("coach/", "advice/"):
            assert player.post(f"games/{asked['id']}/{path}").body["code"] == "sealed"


def test_a_try_ends_when_its_quest_closes(player, clock):
    first = line(SPIDER)[0]
    game = player.play(begin(player, TODAY, SPIDER), first)
    clock.move_to("2030-05-01 12:00+00:00")
    assert refusal(player, game, DEAL) == "game_over"
    tries.close_overdue()
    assert player.look(game)["ended_because"] == "time_up"
    assert player.post(f"games/{game['id']}/restart/").body["kind"] == "practice"


@pytest.mark.parametrize(
    ("number", "body", "status"),
    [(0, None, 404), (6, None, 404), (10**30, None, 404), (1, {"zone": "../Mars"}, 400)],
)
def test_a_bad_request_starts_nothing(player, number, body, status):
    assert player.post(f"quests/{TODAY}/{number}/", body).status == status
    assert not Game.objects.exists()


@pytest.mark.parametrize("number", [SPIDER, KLONDIKE])
def test_a_trys_replay_offers_no_coach_that_would_refuse(player, number):
    game = player.play(begin(player, TODAY, number), DEAL, RESIGN)
    page = player.client.get(f"/games/{game['id']}/replay/").text
    assert 'id="scrubber"' in page
    assert 'data-do="analysis"' not in page
    assert 'data-do="review"' not in page
