"""Whatever happens in a room, its live standings are those that the logs alone would give."""

from collections import Counter
from contextlib import suppress
from functools import partial, reduce

from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import moderation
from accounts.models import User
from accounts.removal import delete_player
from core.api.errors import Problem
from games import engine
from games.engine import notation
from games.services import play
from races.broadcast import RaceAudience
from races.models import Entry, Race
from races.services import rooms, rounds, seats
from tests.support.duels import WIN

PLAYERS = 5
MOVES = ["a little", "a run", "win", "resign"]
FATES = ["join", "leave", "remove", "ban", "delete"]
events = st.tuples(st.sampled_from(MOVES * 3 + FATES), st.integers(1, PLAYERS))


def result_of(game):
    """From the deck and the log, or None for someone who did not play."""
    log = [
        (notation.read_action(each.action), each.milliseconds) for each in game.log.order_by("seq")
    ]
    plays = [action for action, _ in log if action != engine.Resign()]
    opening = engine.opening(game.rules, game.deal.cards)
    end = reduce(lambda position, action: engine.apply(position, action)[0], plays, opening)
    if not plays:
        return None
    return (1, -log[-1][1]) if end.is_won else (0, end.progress, end.turned_up)


def rebuilt(race):
    points = Counter()
    standing = Entry.objects.filter(racer__player__is_active=True).exclude(racer__state="removed")
    for each in race.all_rounds.exclude(finished_at=None):
        results = {e.racer.number: result_of(e.game) for e in standing.filter(round=each)}
        played = [result for result in results.values() if result]
        for number, own in results.items():
            if own:
                points[number] += sum(2 * (own > other) + (own == other) for other in played)
    return points


def make(plays, game):
    """In as few batches as the guard on unseen cards allows."""
    batch = [play.Submitted(each) for each in plays]
    act = partial(play.act, player=game.player, game_id=game.pk, seq=game.seq)
    try:
        act(batch=batch)
    except Problem as refusal:
        index = refusal.extra["index"]
        make(plays[index:], act(batch=batch[:index]))


def happen(event, player, host, race):
    game = player.games.filter(finished_at=None).first()
    seat = player.racers.first()
    match event:
        case "join":
            seats.join(player=player, code=race.code)
        case "leave":
            seats.leave(player=player, code=race.code)
        case "remove" if seat:
            seats.remove(player=host, code=race.code, number=seat.number)
        case "ban":
            moderation.set_standing(player, active=not player.is_active)
        case "delete":
            delete_player(player=player)
        case "resign" if game:
            with transaction.atomic():
                play.give_up(game)
        case _ if game and event in MOVES:
            count = {"a little": 3, "a run": 17, "win": len(WIN)}[event]
            make(WIN[game.seq :][:count], game)


@settings(max_examples=settings().max_examples // 16)
@given(st.lists(st.lists(events, min_size=4, max_size=9), min_size=2, max_size=3))
def test_live_standings_equal_those_rebuilt_from_the_games(
    db, time, rigged, django_capture_on_commit_callbacks, story
):
    with transaction.atomic():
        host, *others = [User.objects.create_user(f"p{number}") for number in range(PLAYERS + 1)]
        race = rooms.create(host=host, variant="spider-1", seconds=30, rounds=len(story))
        for player in others[:-1]:
            seats.join(player=player, code=race.code)
        audience = RaceAudience(race)

        def check():
            version = Race.objects.get().version
            live = audience.read(version, {host.pk}).shared["standings"]
            assert {row["id"]: row["points"] for row in live if row["points"]} == rebuilt(race)

        for happenings in story:
            rounds.start(player=host, code=race.code)
            time.shift(5)
            for event, number in happenings:
                time.shift(number % 2)
                if player := User.objects.filter(username=f"p{number}").first():
                    with django_capture_on_commit_callbacks(execute=True), suppress(Problem):
                        happen(event, player, host, race)
                check()
            time.shift(30)
            check()
        assert Race.objects.get().state == "finished"
        transaction.set_rollback(True)
