"""Duels in other games and of other lengths, and progress as the engine counts it."""

from datetime import datetime, timedelta

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from duels.broadcast import DuelAudience
from duels.models import Duel
from duels.serializers import NewDuelSerializer
from duels.services import computer
from games import engine
from games.models import Game
from tests.games.engine.wins import winning_game
from tests.support.api import move
from tests.support.duels import friends, game_of, invite, join, look


def start(host, guest, time, **terms):
    duel = friends(host, guest, **terms)
    time.move_to(duel["starts_at"])
    return duel


def plays_until(slug, is_enough):
    """The start of the known win, as far as the first position that will do."""
    deck, plays = winning_game(slug)
    position = engine.opening(engine.VARIANTS[slug], deck)
    for count, play in enumerate(plays, 1):
        position, _ = engine.apply(position, play)
        if is_enough(position):
            return plays[:count], position
    raise AssertionError("No position will do.")


@pytest.mark.parametrize(
    ("slug", "cards"), [("klondike-3", 52), ("scorpion", 52), ("pyramid", 28), ("spiderette", 52)]
)
def test_a_win_in_any_game_counts_in_full_and_the_rematch_keeps_the_terms(
    ada, bob, time, rigged, slug, cards
):
    duel = start(ada, bob, time, variant=slug, seconds=300, rated=True)
    length = datetime.fromisoformat(duel["ends_at"]) - datetime.fromisoformat(duel["starts_at"])
    assert length == timedelta(seconds=300)
    time.shift(200)
    ada.play(game_of(ada, duel), *winning_game(slug)[1])

    seen = look(bob, duel)
    assert seen["result"] == "lost"
    assert seen["opponent"]["cleared"] == seen["cards_to_win"] == cards
    assert (seen["rated"], seen["unrated_because"]) == (False, "terms")
    assert "ada finished first" in bob.client.get(f"/duels/{duel['code']}/summary/").text

    ada.post(f"duels/{duel['code']}/rematch/")
    again = bob.post(f"duels/{duel['code']}/rematch/").body
    assert again["code"] != duel["code"]
    assert (again["variant"], again["seconds"], again["rated"]) == (slug, 300, False)


def test_cards_on_foundations_decide_when_time_runs_out(ada, bob, time, rigged):
    duel = start(ada, bob, time, variant="klondike-1", seconds=5)
    bob.play(game_of(bob, duel), *plays_until("klondike-1", lambda at: at.progress == 2)[0])
    time.shift(5)
    seen = look(bob, duel)
    assert (seen["result"], seen["reason"], seen["you"]["cleared"]) == ("won", "time", 2)


def test_a_card_taken_back_from_a_foundation_stops_counting(ada, bob, time, rigged):
    def ways_back(position):
        moves = (each for each in engine.legal_plays(position) if isinstance(each, engine.Move))
        return [each for each in moves if each.source[0] == "f" and each.target[0] == "t"]

    def poll():
        audience = DuelAudience(ada.user.seats.get().duel)
        audience.read(audience.fetch([audience.key])[audience.key], set())

    duel = start(ada, bob, time, variant="klondike-1")
    plays, position = plays_until("klondike-1", ways_back)
    game = ada.play(game_of(ada, duel), *plays)
    poll()
    back = ways_back(position)[0]
    ada.play(game, move(back.source, back.target))
    poll()
    seat = ada.user.seats.get()
    assert [cleared for _, cleared in seat.progress] == [position.progress, position.progress - 1]


@pytest.mark.parametrize("slug", ["klondike-1", "pyramid", "tripeaks", "scorpion", "brown-recluse"])
def test_the_computer_plays_other_games(ada, time, slug):
    body = {"mode": "computer", "strength": "hard", "variant": slug, "seconds": 60}
    duel = ada.post("duels/", body).body
    time.move_to(duel["starts_at"])
    time.shift(3)
    computer.make_due_moves()
    game = Game.objects.get(player__username="Computer")
    assert (game.variant, game.seq) == (slug, 1)
    time.shift(60)
    assert look(ada, duel)["status"] == "finished"
    assert "Tess (computer)" in ada.client.get("/duels/").text


def test_the_computer_spends_no_turn_on_a_safe_card_in_freecell(ada, time, monkeypatch):
    deck, _ = winning_game("freecell")
    monkeypatch.setattr(engine, "shuffled", lambda variant: deck)
    ada.post("duels/", {"mode": "computer", "strength": "easy", "variant": "freecell"})
    time.move_to(Duel.objects.get().computer_moves_at)
    for _ in range(3):
        computer.make_due_moves()
        time.shift(1)
    assert Game.objects.get(player__username="Computer").position.progress == 3


def test_the_usual_terms_spelt_out_are_still_rated(ada, bob):
    assert friends(ada, bob, variant="spider-1", seconds=480, rated=True)["rated"]


@pytest.mark.parametrize(
    "body",
    [
        {"mode": "friend", "variant": "poker"},
        {"mode": "friend", "seconds": "soon"},
        {"mode": "online", "variant": "pyramid"},
        {"mode": "online", "seconds": 60},
    ],
)
def test_terms_that_cannot_be_had_are_refused(ada, body):
    assert ada.post("duels/", body).status == 400
    assert not Duel.objects.exists()


@settings(derandomize=True, max_examples=50)
@given(st.integers(-10, 70_000), st.sampled_from(list(engine.VARIANTS)))
@example(4, "pyramid")
@example(5, "pyramid")
@example(480, "spider-1")
@example(3600, "spider-1")
@example(3601, "spider-1")
def test_any_game_lasts_from_five_seconds_to_an_hour(seconds, slug):
    asked = NewDuelSerializer(data={"mode": "friend", "variant": slug, "seconds": seconds})
    assert asked.is_valid() == (5 <= seconds <= 3600)
    if not asked.errors:
        assert asked.validated_data["terms"].are_usual == ((slug, seconds) == ("spider-1", 480))


def test_nobody_accepts_terms_that_they_have_not_seen(ada, bob):
    first = invite(ada, opponent="bob")
    second = invite(ada, opponent="bob", variant="pyramid", seconds=120)
    assert join(bob, first).status == 422
    (notice,) = bob.get("inbox/").body["notices"]
    assert notice["text"] == "ada challenges you to an unrated duel: Pyramid, 2 minutes."
    assert join(bob, second).body["variant"] == "pyramid"
