import pytest

from accounts.models import User
from accounts.removal import delete_player
from duels import tasks
from duels.models import Duel, Seat
from games import engine
from games.models import Game
from tests.support.api import DEAL, RESIGN, UNDO
from tests.support.duels import WIN, friends, game_of, look, up_to_run


def outcome(player, duel):
    seen = look(player, duel)
    return seen["status"], seen["result"], seen["reason"]


def test_no_card_is_sent_before_the_countdown_ends(ada, bob, time):
    duel = friends(ada, bob)
    game = game_of(ada, duel)
    stale = ada.act({**game, "seq": 5}, DEAL).body["snapshot"]
    frame = ada.get(f"games/{game['id']}/replay/").body["frames"][0]
    page = ada.client.get(f"/duels/{duel['code']}/").context["start"]["game"]
    for sent in (game, stale, frame, page):
        assert not any(card for pile in sent["piles"].values() for card in pile)
    assert ada.act(game, DEAL).body["code"] == "too_early"

    time.move_to(duel["starts_at"])
    assert look(ada, duel)["status"] == "playing"
    assert game_of(ada, duel)["piles"]["t0"][-1]
    assert game_of(ada, duel)["piles"] == game_of(bob, duel)["piles"]


def test_the_server_refuses_hint_undo_and_restart(ada, duel):
    game = ada.play(game_of(ada, duel), DEAL)
    path = f"games/{game['id']}/"
    replies = [ada.act(game, UNDO), ada.post(f"{path}hint/"), ada.post(f"{path}restart/")]
    assert [(reply.status, reply.body["code"]) for reply in replies] == [(422, "not_in_a_race")] * 3


def test_a_solo_game_is_kept_for_later_and_a_new_deal_leaves_the_duel_alone(ada, bob, time):
    solo = ada.play(ada.deal(), DEAL)
    duel = friends(ada, bob)
    assert ada.client.get("/").context["start"]["game"] == solo
    ada.deal(ends=[game_of(ada, duel)["id"], solo["id"]])
    assert look(ada, duel)["status"] == "countdown"


def test_the_opponent_sees_progress_but_no_card_until_the_end(ada, bob, duel):
    game = ada.play(game_of(ada, duel), *up_to_run(2))
    assert (look(bob, duel)["opponent"]["cleared"], look(bob, duel)["you"]["cleared"]) == (26, 0)
    assert game["id"] not in str(look(bob, duel))
    assert bob.get(f"games/{game['id']}/replay/").status == 404
    bob.post(f"duels/{duel['code']}/resign/")
    assert len(bob.get(f"games/{game['id']}/replay/").body["deck"]) == 104


def test_the_first_to_finish_wins_and_the_other_game_stops(ada, bob, duel, time):
    behind = bob.play(game_of(bob, duel), *up_to_run(7))
    time.shift(65)
    ada.play(game_of(ada, duel), *WIN)
    assert outcome(ada, duel) == ("finished", "won", "cleared")
    assert outcome(bob, duel) == ("finished", "lost", "cleared")
    assert bob.act(behind, engine.action_to_json(WIN[behind["seq"]])).body["code"] == "game_over"
    summary = bob.client.get(f"/duels/{duel['code']}/summary/").text
    assert "ada finished all eight runs first, in 1:05." in summary
    assert "<strong>0–1</strong>" in summary
    assert not Game.objects.results().exists()


@pytest.mark.parametrize(("runs", "result"), [(2, "won"), (1, "draw"), (0, "lost")])
def test_at_the_deadline_more_cards_win(ada, bob, duel, time, runs, result):
    ada.play(game_of(ada, duel), *up_to_run(runs))
    bob.play(game_of(bob, duel), *up_to_run(1))
    time.shift(479.9)
    tasks.end_overdue_duels()
    assert Duel.objects.get().state == "started"
    time.shift(0.1)
    tasks.end_overdue_duels()
    assert Seat.objects.get(player=ada.user).result == result


def test_a_move_after_the_deadline_is_refused_though_the_job_is_late(ada, duel, time):
    game = ada.play(game_of(ada, duel), *WIN[:-1])
    time.move_to(duel["ends_at"])
    assert ada.act(game, engine.action_to_json(WIN[-1])).body["code"] == "game_over"
    assert outcome(ada, duel) == ("finished", "won", "time")
    assert look(ada, duel)["you"]["cleared"] == 91


def test_a_win_whose_news_was_lost_still_stands_at_the_deadline(ada, bob, duel, time, monkeypatch):
    bob.play(game_of(bob, duel), *up_to_run(7))
    with monkeypatch.context() as crash:
        crash.setattr("duels.services.results.game_changed", lambda game: None)
        ada.play(game_of(ada, duel), *WIN)
    time.move_to(duel["ends_at"])
    tasks.end_overdue_duels()
    assert outcome(ada, duel) == ("finished", "won", "cleared")


def test_resigning_loses_even_when_ahead_by_either_route(ada, bob, duel, time):
    ada.play(game_of(ada, duel), *up_to_run(3), RESIGN)
    assert outcome(ada, duel) == ("finished", "lost", "resigned")
    assert bob.post(f"duels/{duel['code']}/resign/").body["result"] == "won"

    again = friends(ada, bob)
    assert bob.post(f"duels/{again['code']}/resign/").body["result"] == "lost"


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_an_opponent_who_deletes_their_account_forfeits_though_ahead(ada, bob, duel, is_cut_short):
    bob.play(game_of(bob, duel), *up_to_run(1))
    if is_cut_short:
        bob.user.games.all().delete()
        tasks.end_overdue_duels()
    else:
        delete_player(player=bob.user)
    assert Duel.objects.get().state == "finished"
    User.objects.filter(username="bob").delete()
    seen = look(ada, duel)
    assert outcome(ada, duel) == ("finished", "won", "forfeit")
    assert (seen["rated"], seen["opponent"]["name"]) == (False, "A former player")
    assert "you win by forfeit" in ada.client.get(f"/duels/{duel['code']}/summary/").text
    assert ada.post(f"duels/{duel['code']}/rematch/").status == 422


def test_a_rematch_starts_on_a_fresh_deal_once_both_ask(ada, bob):
    duel = friends(ada, bob)
    path = f"duels/{duel['code']}/rematch/"
    assert ada.post(path).body["code"] == "not_over"
    ada.post(f"duels/{duel['code']}/resign/")
    assert ada.post(path).body["code"] == ada.post(path).body["code"] == duel["code"]
    assert look(bob, duel)["opponent"]["wants_rematch"]

    again = bob.post(path).body
    assert again["status"] == "countdown"
    assert look(ada, duel)["next"] == ada.post(path).body["code"] == again["code"] != duel["code"]
    assert len({game.deal.deck for game in Game.objects.all()}) == 2


@pytest.mark.parametrize(("seconds", "because"), [(1, "decided"), (480, "time_up")])
def test_a_game_that_the_duel_ends_says_why(ada, bob, duel, time, seconds, because):
    time.shift(seconds)
    ada.post(f"duels/{duel['code']}/resign/")
    assert game_of(bob, duel)["ended_because"] == because
