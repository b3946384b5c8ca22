"""Nothing of the expert is to be had on a game that counts, or on a sealed deal."""

from datetime import timedelta
from random import Random

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Notice
from coach import analyses, questions
from coach.models import Analysis, BoardQuestion, Question
from games import engine
from games.models import Game
from tests.accounts.people import make_account, sign_in
from tests.clubs.support import Person, make_club, make_league
from tests.support import races
from tests.support.analysis import LATE_TABLE
from tests.support.api import DEAL, RESIGN, Player, codes
from tests.support.decks import mirror_columns, swap_suits
from tests.support.duels import friends

from .asking import answer, ask, ask_about_game, ask_about_table, look, work


@pytest.fixture
def clock():
    with time_machine.travel("2030-03-20 12:00+00:00", tick=False) as traveller:
        yield traveller


@pytest.fixture
def ada(db, clock, settings):
    settings.THROTTLE = False
    return Person("Ada")


def solo(ada):
    return ada.deal("spider-2")


def strict(ada):
    return ada.deal("spider-2", strict=True)


def daily(ada):
    return ada.post("daily/spider-2/").body


def duel(ada):
    return {"id": friends(Player(), ada)["game"]}


def race(ada):
    room = races.host(ada, variant="spider-2")
    races.do(Player(), room, "join", name="Bob")
    return {"id": races.do(ada, room, "start")["game"]}


def league(ada):
    with pytest.MonkeyPatch.context() as patch:
        # With no solver, a league does not wait for proven deals.
        patch.setattr("django.conf.settings.SOLVER", False)
        return ada.start(make_league(ada, make_club(ada), deals=1))


def only_the_cards_in_sight(deck):
    hidden = [*deck[:44], *deck[54:]]
    Random(0).shuffle(hidden)
    return [*hidden[:44], *deck[44:54], *hidden[44:]]


def disguised_opening(deck):
    return swap_suits(mirror_columns(only_the_cards_in_sight(deck)))


def begun(start, ada, clock):
    game = start(ada)
    clock.shift(10)
    return ada.play(ada.look(game), DEAL)


def typed_copy(player, game, disguise):
    original = Game.objects.get(pk=game["id"])
    cards = disguise(original.deal.cards)
    # Swapping suits can make a pack that only four suits has, so the suits are dealt afresh.
    suits = {rank: list("SSHHDDCC") for rank in range(1, 14)}
    deck = [card._replace(suit=suits[card.rank].pop()) for card in cards]
    return player.deal("spider-4", deck=codes(deck))


def assert_nothing_is_given(player, *asked):
    work()
    assert not Analysis.objects.exists()
    assert not Question.objects.exclude(state="held").exists()
    for question in asked:
        assert look(player, question) == question
        assert (question["state"], question["ahead"], "answer" in question) == ("held", 0, False)


COUNTING = [solo, strict, daily, duel, race, league]


@pytest.mark.parametrize("start", COUNTING)
def test_a_game_that_counts_gets_nothing_itself_or_by_a_copy(ada, clock, start):
    game = begun(start, ada, clock)
    assert ask(ada, game, "advice").body["code"] == "not_practice"
    assert ask(ada, game).body["code"] == "not_over"
    assert ada.post(f"games/{game['id']}/practice/", {"seq": 0}).status == 422
    held = []
    for disguise in (list, only_the_cards_in_sight, disguised_opening):
        copy = typed_copy(ada, game, disguise)
        assert ask(ada, copy, "advice").status == 422
        held.append(ask(ada, ada.play(copy, DEAL, RESIGN)).body)
    assert_nothing_is_given(ada, *held)
    assert ada.look(game) == game


def disguised_tables(game):
    """A game's table and its opening, as they are and with suits and columns exchanged."""
    stored = Game.objects.get(pk=game["id"])
    now, swap = stored.position, str.maketrans("SH", "SH" if "1" in stored.variant else "HS")
    after_a_hint = engine.apply(now, engine.suggest(now)[0]).position
    for table in (now, after_a_hint, engine.opening(stored.rules, stored.deal.cards)):
        piles = engine.visible_piles(table)
        yield {"variant": stored.variant, "piles": piles}
        mirrored = {
            f"t{9 - n}": [card and card.translate(swap) for card in pile]
            for n in range(10)
            for pile in [piles[f"t{n}"]]
        }
        yield {"variant": stored.variant, "piles": piles | mirrored}


@pytest.mark.parametrize("start", COUNTING)
def test_the_analysis_board_says_nothing_of_a_game_that_counts(ada, clock, start):
    game = begun(start, ada, clock)
    assert ask_about_game(ada, game, 0).body["code"] == "not_over"
    copy = ada.play(typed_copy(ada, game, disguised_opening), DEAL, RESIGN)
    replies = [ask_about_game(ada, copy, 1)]
    replies += [ask_about_table(ada, table) for table in disguised_tables(game)]
    assert {reply.body["code"] for reply in replies} <= {"not_practice", "strict", "sealed"}
    assert not BoardQuestion.objects.exists()
    assert ada.look(game) == game


def test_the_analysis_board_refuses_a_friends_replay_of_your_cards(ada, clock):
    friend = Player()
    copy = friend.play(typed_copy(friend, begun(strict, ada, clock), list), RESIGN)
    assert ask_about_game(ada, copy, 0).body["code"] == "strict"


def test_the_analysis_board_waits_for_a_seal_to_lift(ada, clock):
    game = ada.play(begun(daily, ada, clock), RESIGN)
    *_, opening = disguised_tables(game)

    def asked():
        replies = ask_about_game(ada, game, 1), ask_about_table(ada, game)
        return [reply.status for reply in (*replies, ask_about_table(Player(), opening))]

    assert asked() == [422] * 3
    clock.shift(timedelta(days=1))
    assert asked() == [202] * 3


def test_a_game_that_counts_does_not_stop_the_board_on_other_cards(ada, clock):
    begun(strict, ada, clock)
    assert ask_about_table(ada, {"variant": "spider-2", "piles": LATE_TABLE}).status == 202


@pytest.mark.parametrize("start", [daily, duel, race, league])
def test_a_sealed_deal_gives_nothing_to_somebody_else_either(ada, clock, start):
    other = Player()
    copy = typed_copy(other, begun(start, ada, clock), disguised_opening)
    assert ask(other, copy, "advice").body["code"] == "sealed"
    assert_nothing_is_given(other, ask(other, other.play(copy, DEAL, RESIGN)).body)


@pytest.mark.parametrize("start", [daily, race, league])
def test_an_analysis_of_a_sealed_deal_arrives_in_the_inbox_when_the_seal_lifts(ada, clock, start):
    game = ada.play(begun(start, ada, clock), RESIGN)
    reply = ask(ada, game)
    assert (reply.status, ask(ada, game).body) == (202, reply.body)
    assert ada.post(f"games/{game['id']}/practice/", {"seq": 0}).body["code"] == "sealed"
    clock.move_to(Game.objects.get(pk=game["id"]).deal.sealed_until - timedelta(seconds=1))
    assert_nothing_is_given(ada, reply.body)

    clock.shift(2 * questions.LIFE)
    ada.client.force_login(ada.user)
    questions.clear_old()
    work()
    assert len(look(ada, reply.body)["answer"]["steps"]) == 3
    (notice,) = Notice.objects.filter(kind="analysis")
    assert notice.url == f"/games/{game['id']}/replay/#analysis"
    assert any("analysis of your game of Spider" in each for each in ada.notices())


def test_a_finished_duel_is_analysed_at_once_with_no_notice(transactional_db, ada, clock):
    room = friends(Player(), ada)
    clock.shift(10)
    game = ada.play(ada.look({"id": room["game"]}), DEAL)
    ada.post(f"duels/{room['code']}/resign/")
    assert answer(ada, game)["steps"]
    assert not Notice.objects.filter(kind="analysis").exists()


def test_a_restarted_daily_gets_no_advice_until_its_day_is_over(ada, clock):
    again = ada.post(f"games/{begun(daily, ada, clock)['id']}/restart/").body
    assert ask(ada, again, "advice").body["code"] == "sealed"
    clock.shift(timedelta(days=1))
    assert answer(ada, again, "advice")["actions"]


def test_a_copy_is_released_after_the_game_that_it_copies(ada, clock):
    game = begun(strict, ada, clock)
    question = ask(ada, ada.play(typed_copy(ada, game, list), DEAL, RESIGN)).body
    assert_nothing_is_given(ada, question)
    ada.play(game, RESIGN)
    clock.shift(analyses.RECHECK)
    work()
    assert look(ada, question)["state"] == "answered"


def test_a_held_analysis_follows_a_guest_to_their_account(player):
    ask(player, player.play(daily(player), DEAL, RESIGN))
    account = make_account("Ada")
    sign_in(player.client, "Ada")
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        work()
    assert account.notices.get().kind == "analysis"


def test_held_analyses_have_a_limit_and_can_be_cancelled(ada, monkeypatch):
    monkeypatch.setattr(analyses, "MOST_HELD", 1)
    one, two = (ada.play(ada.post(f"daily/spider-{n}/").body, DEAL, RESIGN) for n in (1, 2))
    question = ask(ada, one).body
    assert ask(ada, two).body["code"] == "too_many_held"
    assert ada.send("DELETE", f"questions/{question['id']}/").body["state"] == "cancelled"
    assert ask(ada, two).body["state"] == "held"
