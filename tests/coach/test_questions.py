from datetime import timedelta
from itertools import combinations

import pytest
import time_machine
from django.db import connection
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from coach import questions
from coach.likeness import Opening
from coach.models import Question
from coach.worker import answering
from games import engine, solver
from games.engine import VARIANTS, Card, notation
from games.models import Deal, Game
from tests.support.api import DEAL, RESIGN, UNDO, codes
from tests.support.coach import thrown_away
from tests.support.decks import face_down_places, mirror_columns, rearranged, seeded, swap_suits


def ask(player, game, route="coach"):
    return player.post(f"games/{game['id']}/{route}/")


def look(player, question):
    return player.get(f"questions/{question['id']}/").body


def answer(player, game, route="coach"):
    reply = ask(player, game, route)
    assert reply.status == 202, reply.body
    assert answering.do_next()
    question = look(player, reply.body)
    assert (question["state"], question["progress"]) == ("answered", 1)
    return question["answer"]


def lost_game(player):
    deck, plays = thrown_away()
    return player.play(player.deal("pyramid", deck=codes(deck)), *plays)


def test_a_yes_comes_with_a_line_that_wins_and_makes_the_game_practice(player):
    game = player.deal()
    found = answer(player, game)
    assert found["verdict"] == "winnable"
    won = player.play(game, *found["line"])
    assert (won["status"], won["kind"], won["ranked"]) == ("won", "practice", False)


def test_asking_records_the_loss_as_it_stands_once(player):
    game = player.play(player.deal(), DEAL, DEAL)
    ask(player, game)
    game = player.play(game, DEAL)
    ask(player, game)
    over = player.play(game, RESIGN)
    assert (over["ranked"], over["coached"], over["unranked_because"]) == (False, True, "coached")
    loss = Game.objects.results().get()
    assert (loss.is_lost, loss.seq, loss.log.count(), loss.coached) == (True, 2, 2, False)


def test_asking_before_any_move_loses_nothing(player):
    ask(player, player.deal())
    assert (Game.objects.count(), Game.objects.results().count()) == (1, 0)


@pytest.mark.parametrize(("ending", "route"), [([], "coach"), ([RESIGN], "review")])
def test_help_is_remembered_through_a_restart(player, ending, route):
    game = player.play(player.deal(), DEAL, *ending)
    ask(player, game, route)
    assert player.post(f"games/{game['id']}/restart/").body["coached"]


def test_live_deals_are_compared_with_no_lock_held(transactional_db, player, monkeypatch):
    resembles, locked = Opening.resembles, []

    def watched(one, *other):
        locked.append(connection.in_atomic_block)
        return resembles(one, *other)

    monkeypatch.setattr(Opening, "resembles", watched)
    player.post("daily/spider-4/")
    assert ask(player, player.deal()).status == 202
    assert set(locked) == {False}


def test_a_no_leads_back_to_the_last_position_that_wins(player):
    game = lost_game(player)
    found = answer(player, game)
    assert (found["verdict"], found["lost_from"]) == ("unwinnable", found["winnable_until"] + 1)
    undos = [UNDO] * (len(found["steps"]) - found["winnable_until"])
    assert player.play(game, *undos, *found["line"])["status"] == "won"


def test_a_search_that_runs_out_of_time_is_not_sure(player, monkeypatch):
    monkeypatch.setattr(answering, "FIRST_SECONDS", 0.001)
    found = answer(player, player.deal("spider-4", deck=codes(seeded("spider-4", 0))))
    assert (found["verdict"], found["winnable_until"], found["line"]) == ("unknown", None, [])


def test_a_review_finds_the_losing_move_and_leaves_out_what_was_undone(player):
    deck, plays = thrown_away()
    game = player.play(player.deal("pyramid", deck=codes(deck)), DEAL, UNDO, *plays, RESIGN)
    found = answer(player, game, "review")
    assert found["steps"] == list(range(3, len(plays) + 3))
    positions = list(engine.replay(VARIANTS["pyramid"], deck, plays))
    turn = found["winnable_until"]
    verdicts = [solver.solve(each, seconds=30).verdict for each in positions[turn : turn + 2]]
    assert verdicts == ["winnable", "unwinnable"]
    assert found["line"][0] != DEAL


def test_a_review_leaves_the_loss_on_the_record(player):
    game = player.play(player.deal(), DEAL, RESIGN)
    assert ask(player, game, "review").status == 202
    assert player.look(game)["ranked"]


def test_each_route_is_for_its_own_kind_of_game(player):
    assert ask(player, player.deal(), "review").body["code"] == "not_lost"
    won = player.win_practice()
    assert ask(player, won, "review").body["code"] == "not_lost"
    assert ask(player, won).body["code"] == "game_over"


def test_nobody_else_can_ask_read_or_cancel(player, stranger):
    game = player.deal()
    address = f"questions/{ask(player, game).body['id']}/"
    replies = [ask(stranger, game), stranger.get(address), stranger.send("DELETE", address)]
    assert [reply.status for reply in replies] == [404] * 3


def test_with_the_solver_off_the_game_stays_ranked(player, settings):
    settings.SOLVER = False
    game = player.deal()
    assert ask(player, game).body["code"] == "solver_off"
    assert player.look(game)["ranked"]


def test_a_duel_is_refused_and_so_are_its_cards(player, stranger):
    code = player.post("duels/", {"mode": "friend"}).body["code"]
    game = {"id": stranger.post(f"duels/{code}/join/").body["game"]}
    assert ask(stranger, game).body["code"] == "not_in_a_race"
    deal = Deal.objects.get()
    assert ask(stranger, stranger.deal(deal.variant, deck=deal.deck)).body["code"] == "sealed"


def test_a_daily_is_refused_even_restarted_until_its_day_is_over(player):
    daily = player.play(player.post("daily/spider-1/").body, DEAL)
    assert ask(player, daily).body["code"] == "sealed"
    assert player.look(daily)["ranked"]
    again = player.post(f"games/{daily['id']}/restart/").body
    assert ask(player, again).body["code"] == "sealed"
    assert ask(player, daily, "review").body["code"] == "sealed"
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        assert (ask(player, again).status, ask(player, daily, "review").status) == (202, 202)


@pytest.mark.parametrize(
    ("slug", "disguise"),
    [
        ("spider-4", list),
        ("spider-4", swap_suits),
        ("spider-4", lambda deck: swap_suits(mirror_columns(deck))),
        ("spider-4", lambda deck: [*deck[:-10], *deck[-10:][::-1]]),
        ("spider-1", lambda deck: [Card(card.rank, "S") for card in deck]),
        ("wrapping-spider", lambda deck: [Card(card.rank % 13 + 1, card.suit) for card in deck]),
    ],
)
def test_a_typed_copy_of_a_daily_is_refused(player, slug, disguise):
    player.post("daily/spider-4/")
    copy = player.deal(slug, deck=codes(disguise(Deal.objects.get().cards)))
    assert ask(player, copy).body["code"] == "sealed"


@pytest.mark.parametrize("slug", ["pyramid", "tripeaks"])
def test_a_copy_with_its_ranks_reversed_is_refused(player, slug):
    player.post(f"daily/{slug}/")
    deck = [Card(13 - card.rank or 13, card.suit) for card in Deal.objects.get().cards]
    assert ask(player, player.deal(slug, deck=codes(deck))).body["code"] == "sealed"


def test_unrelated_deals_are_not_alike():
    deals = [
        (slug, notation.write_cards(seeded(slug, seed)))
        for seed, slug in enumerate([*VARIANTS] * 4)
    ]
    assert not any(Opening(*one).resembles(*other) for one, other in combinations(deals, 2))


@pytest.mark.parametrize("slug", ["freecell", "pyramid", "beetle"])
def test_exchanging_two_cards_does_not_disguise_a_deal_that_shows_many(player, slug):
    player.post(f"daily/{slug}/")
    first, second, *rest = Deal.objects.get().cards
    assert ask(player, player.deal(slug, deck=codes([second, first, *rest]))).status == 422


@given(st.sampled_from(list(VARIANTS)), st.integers(0, 3), st.randoms())
def test_likeness_does_not_depend_on_a_face_down_card(slug, exchanges, random):
    live = seeded(slug, 0)
    guess = list(live)
    for _ in range(exchanges):
        one, other = random.sample(range(len(guess)), 2)
        guess[one], guess[other] = guess[other], guess[one]
    opening = Opening(slug, notation.write_cards(guess))
    decks = live, rearranged(live, face_down_places(slug), random)
    assert len({opening.resembles(slug, notation.write_cards(deck)) for deck in decks}) == 1


def test_help_with_a_typed_copy_unranks_the_game_that_it_copies(player):
    other, game = player.deal("spider-2"), player.deal("spider-4")
    cards = Game.objects.get(pk=game["id"]).deal.cards
    ask(player, player.deal("spider-4", deck=codes(swap_suits(cards))))
    assert (player.look(game)["ranked"], player.look(other)["ranked"]) == (False, True)


def test_a_player_has_one_place_in_the_queue(player, stranger):
    game = player.deal()
    first = ask(player, game).body
    assert ask(player, game).body == first
    theirs = ask(stranger, stranger.deal()).body
    second = ask(player, player.play(game, DEAL)).body
    assert look(player, first)["state"] == "cancelled"
    assert (theirs["ahead"], look(stranger, theirs)["ahead"], second["ahead"]) == (1, 0, 1)


def test_a_full_queue_refuses_and_the_game_stays_ranked(player, stranger, monkeypatch):
    monkeypatch.setattr(questions, "LONGEST_QUEUE", 1)
    ask(stranger, stranger.deal())
    game = player.deal()
    reply = ask(player, game)
    assert (reply.status, reply.headers["Retry-After"]) == (429, "30")
    assert player.look(game)["ranked"]


def test_asking_has_a_rate_limit(player, settings):
    game, (most, _) = player.deal(), settings.RATE_LIMITS["coach"]
    with time_machine.travel(timezone.now(), tick=False):
        assert [ask(player, game).status for _ in range(most + 1)] == [202] * most + [429]


def test_cancelling_stops_the_search(player, monkeypatch):
    question = ask(player, player.deal("spider-4", deck=codes(seeded("spider-4", 0)))).body
    solve, verdicts = solver.solve, []

    def cancel_then_solve(position, **terms):
        player.send("DELETE", f"questions/{question['id']}/")
        verdicts.append((solution := solve(position, **terms)).verdict)
        return solution

    monkeypatch.setattr(solver, "solve", cancel_then_solve)
    monkeypatch.setattr(answering, "_REPORT_SECONDS", 0)
    answering.do_next()
    assert (verdicts, look(player, question)["state"]) == (["unknown"], "cancelled")


@pytest.mark.parametrize(("deaths", "state"), [(1, "answered"), (answering.MOST_CLAIMS, "failed")])
def test_a_dead_solvers_question_is_taken_up_again_but_not_for_ever(player, deaths, state):
    question = ask(player, player.deal()).body
    lease_ends = timezone.now() + answering.LEASE
    Question.objects.update(state="running", claims=deaths, claimed_until=lease_ends)
    assert not answering.do_next()
    with time_machine.travel(lease_ends + timedelta(seconds=1)):
        answering.do_next()
    assert look(player, question)["state"] == state


def test_a_forgotten_question_fails_and_is_later_cleared(player):
    question = ask(player, player.deal()).body
    with time_machine.travel(timezone.now() + 2 * questions.PATIENCE):
        questions.clear_old()
    assert look(player, question)["state"] == "failed"
    with time_machine.travel(timezone.now() + 2 * questions.LIFE):
        questions.clear_old()
    assert not Question.objects.exists()
