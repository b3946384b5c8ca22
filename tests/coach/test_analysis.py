import json
from dataclasses import replace
from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import User
from accounts.removal import delete_player
from coach import analyses, habits, questions, retrying
from coach.models import Analysis, Question
from coach.worker import answering
from games import engine
from games.expert import Kind, Reason, analysing
from games.models import Game
from games.services import play
from hosting.backups import tables
from tests.accounts.people import make_account, sign_in
from tests.support.analysis import blundered
from tests.support.api import DEAL, RESIGN, UNDO, codes, move
from tests.support.decks import seeded, stacked
from tests.support.server import ROOT

from .asking import answer, ask, look, lose_by_a_blunder, work


def give_up(player, slug="spider-1", **terms):
    return player.play(player.deal(slug, **terms), DEAL, RESIGN)


def practise(player, game, seq):
    return player.post(f"games/{game['id']}/practice/", {"seq": seq})


def test_an_analysis_has_a_step_for_each_action_and_finds_the_blunder(player):
    game = lose_by_a_blunder(player)
    found = answer(player, game)
    steps, (mistake,) = found["steps"], found["mistakes"]
    assert [step["seq"] for step in steps] == list(range(game["seq"] + 1))
    assert mistake["seq"] == game["seq"] - 1
    assert mistake["reason"].startswith("dealt_before")
    assert mistake["kind"] in {"dealing", "tidying"}
    assert (mistake["played"], mistake["slight"]) == ([{"type": "deal"}], False)
    assert 0 < found["accuracy"] < 100
    assert mistake["cost"] == steps[mistake["seq"]]["given_away"] == found["given_away"]
    ending = steps[0]["chance"] - found["given_away"] + found["luck"]
    assert steps[-1]["chance"] == pytest.approx(ending, abs=0.001)


def test_the_better_line_can_be_played_from_the_mistake_as_practice(player):
    game = lose_by_a_blunder(player)
    (mistake,) = answer(player, game)["mistakes"]
    again = practise(player, game, mistake["seq"] - 1).body
    assert (again["kind"], again["ranked"], again["coached"]) == ("practice", False, True)
    assert practise(player, game, mistake["seq"] - 1).body["id"] == again["id"]
    assert player.play(again, *mistake["better"])["status"] == "playing"
    assert practise(player, game, mistake["seq"] - 1).body["id"] != again["id"]


@settings(max_examples=10)
@given(st.lists(st.booleans(), max_size=8), st.data())
def test_practice_starts_on_the_table_of_any_step(player, wishes, data):
    steps, dealt = [player.deal("spider-4", deck=codes(seeded("spider-4", 1)))], 0
    for wants_a_deal in wishes:
        is_deal = dealt == 0 or (wants_a_deal and dealt < 5)
        dealt += 1 if is_deal else -1
        steps.append(player.play(steps[-1], DEAL if is_deal else UNDO))
    game = player.play(steps[-1], RESIGN)
    table = data.draw(st.sampled_from(steps))
    copy = practise(player, game, table["seq"]).body
    assert (copy["piles"], copy["can_undo"]) == (table["piles"], table["can_undo"])
    assert (copy["undos"], copy["seconds"]) == (0, 0)


def shuffling(player, moves):
    """A lost game in which one card went back and forth."""
    game = player.deal("spider-2", deck=codes(stacked(t0="9S 8S", t1="9H")))
    there_and_back = [move("t0", "t1"), move("t1", "t0")] * (moves // 2)
    return player.play(game, *there_and_back, RESIGN)


def test_practice_repeats_a_long_game_with_no_lock_held(transactional_db, player, monkeypatch):
    game, apply, locked = shuffling(player, 250), engine.apply, []

    def watched(*arguments):
        locked.append(connection.in_atomic_block)
        return apply(*arguments)

    monkeypatch.setattr(engine, "apply", watched)
    copy = practise(player, game, 250).body
    assert (copy["seq"], copy["seconds"], copy["piles"]) == (250, 0, game["piles"])
    assert locked == [True] + [False] * 249


def test_practice_that_was_cut_short_goes_on_in_the_same_game(player, monkeypatch):
    game, act = shuffling(player, 250), play.act

    def fail_later(*, seq, **rest):
        if seq > 100:
            raise OperationalError
        return act(seq=seq, **rest)

    with monkeypatch.context() as patch:
        patch.setattr(play, "act", fail_later)
        assert practise(player, game, 250).status == 503
    assert practise(player, game, 250).body["seq"] == 250
    assert Game.objects.count() == 2


def test_the_plays_that_practice_repeats_are_limited(player, settings, monkeypatch):
    game = shuffling(player, 60)
    monkeypatch.setattr(retrying, "MOST_PLAYS", 50)
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"play": (100, 1000)}
    with time_machine.travel(timezone.now() + timedelta(minutes=2), tick=False):
        assert practise(player, game, 51).body["code"] == "too_long"
        assert [practise(player, game, seq).status for seq in (50, 49, 48)] == [201, 201, 429]
    assert Game.objects.count() == 3


def test_practice_is_refused_with_a_reason_and_ends_no_game(player, stranger):
    won, playing = player.win_practice(), player.play(player.deal(), DEAL)
    daily = player.play(player.post("daily/spider-2/").body, DEAL, RESIGN)
    tries = [(won, won["seq"]), (won, won["seq"] + 1), (won, -1), (playing, 0), (daily, 0)]
    refusals = [practise(player, *each) for each in tries]
    assert [reply.status for reply in refusals] == [422, 422, 400, 422, 422]
    assert practise(stranger, won, 0).status == 404
    assert practise(player, won, 3).status == 201
    assert player.look(playing)["ranked"]


def test_a_win_a_strict_game_and_an_untouched_one_are_analysed_and_still_count(player):
    assert answer(player, player.win_practice())["steps"][-1]["chance"] == 1
    assert len(answer(player, player.play(player.deal(), RESIGN))["steps"]) == 2
    strict = give_up(player, strict=True)
    answer(player, strict)
    assert player.look(strict) == strict


def test_an_undone_blunder_is_no_mistake(player):
    deck, plays = blundered()
    game = player.play(player.deal("spider-2", deck=codes(deck)), *plays, UNDO, RESIGN)
    found = answer(player, game)
    assert (found["steps"][len(plays)]["undone"], found["mistakes"]) == (True, [])


def test_only_your_own_finished_game_of_spider_is_analysed(player, stranger):
    assert ask(player, player.deal()).body["code"] == "not_over"
    assert ask(player, give_up(player, "klondike-1")).body["code"] == "no_expert"
    game = give_up(player)
    question = ask(player, game).body
    work()
    assert stranger.get(f"questions/{question['id']}/").status == 404
    assert ask(stranger, game).status == 404
    assert 'id="analysis"' not in stranger.client.get(f"/games/{game['id']}/replay/").text


def test_an_analysis_is_made_once_and_outlasts_its_question_and_the_solver(player, settings):
    game = lose_by_a_blunder(player)
    assert ask(player, game).body == ask(player, game).body
    found = answer(player, game)
    settings.SOLVER = False
    with time_machine.travel(timezone.now() + 2 * questions.LIFE):
        questions.clear_old()
        assert not Question.objects.exists()
        assert ask(player, game).body["answer"] == found
    assert ask(player, give_up(player)).body["code"] == "solver_off"


def test_reading_an_analysis_is_limited_but_waiting_for_it_is_not(player, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"costly": (3, 100)}
    with time_machine.travel(timezone.now(), tick=False):
        path = f"questions/{ask(player, give_up(player)).body['id']}/"
        assert [player.get(path).status for _ in range(3)] == [200] * 3
        work()
        assert [player.get(path).status for _ in range(3)] == [200, 200, 429]


def test_an_analysis_that_staff_delete_is_made_again(player):
    game = give_up(player)
    found = answer(player, game)
    Analysis.objects.all().delete()
    assert answer(player, game) == found


def test_progress_is_shown_and_cancelling_stops_the_work(player, monkeypatch):
    question = ask(player, lose_by_a_blunder(player)).body
    analyse, seen = analysing.analyse, []

    def watched(*game, on_progress, **terms):
        def report(done, total):
            on_progress(done, total)
            seen.append(look(player, question)["progress"])
            if done == 5:
                player.send("DELETE", f"questions/{question['id']}/")

        return analyse(*game, on_progress=report, **terms)

    monkeypatch.setattr(analysing, "analyse", watched)
    monkeypatch.setattr(answering, "_REPORT_SECONDS", 0)
    work()
    assert len(seen) == 5
    assert 0 < seen[0] < seen[-1] < 1
    assert (look(player, question)["state"], Analysis.objects.count()) == ("cancelled", 0)


def test_an_analysis_waits_out_a_long_queue_and_the_players_other_questions(player):
    question = ask(player, give_up(player)).body
    ask(player, player.deal(), "coach")
    with time_machine.travel(timezone.now() + 2 * questions.PATIENCE):
        questions.clear_old()
        work()
    assert look(player, question)["state"] == "answered"


def test_the_queue_has_limits_of_its_own(player, stranger, monkeypatch):
    monkeypatch.setattr(analyses, "MOST_QUEUED", 2)
    monkeypatch.setattr(analyses, "LONGEST_QUEUE", 3)
    monkeypatch.setattr(questions, "LONGEST_QUEUE", 1)
    askers = [player, player, player, stranger, stranger]
    assert [ask(each, give_up(each)).status for each in askers] == [202, 202, 429, 202, 429]
    assert ask(player, player.deal(), "coach").body["ahead"] == 0


def test_a_guests_analyses_go_to_their_account_its_export_and_its_end(player):
    game = lose_by_a_blunder(player)
    found = answer(player, game)
    ada = make_account("Ada")
    sign_in(player.client, "Ada")
    (exported,) = json.loads(player.client.get("/accounts/data.json").getvalue())["analyses"]
    assert exported["game"] == game["id"]
    assert exported.items() >= found.items()
    delete_player(player=ada)
    assert (Analysis.objects.count(), Question.objects.count()) == (0, 0)


def test_a_backup_gives_an_analysis_back_whole(player):
    game = lose_by_a_blunder(player)
    found = answer(player, game)
    dump = tables.read(Analysis)
    tables.write(Analysis, replace(dump, rows=json.loads(json.dumps(list(dump.rows), default=str))))
    assert ask(player, game).body["answer"] == found


def test_the_profile_tells_its_owner_alone_how_accurately_they_play(player, stranger):
    make_account("Ada")
    sign_in(player.client, "Ada")
    games = [lose_by_a_blunder(player) for _ in range(2)]
    found = [answer(player, game) for game in games][-1]
    retried = practise(player, games[0], games[0]["seq"] - 1).body
    answer(player, player.play(retried, RESIGN))

    (summary,) = habits.summaries(User.objects.get(username="Ada"))
    assert [point.value for point in summary.chart.points] == [summary.accuracy] * 2
    assert summary.accuracy == found["accuracy"]
    page = player.client.get("/players/Ada/").text
    assert str(habits.HABITS[found["mistakes"][0]["kind"]].name) in page
    assert f"/games/{games[1]['id']}/replay/#analysis" in page
    assert "Accuracy" not in stranger.client.get("/players/Ada/").text


def test_the_profile_reads_the_latest_analyses_in_one_query(
    player, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(habits, "LATEST_GAMES", 2)
    games = [lose_by_a_blunder(player) for _ in range(3)]
    for game in games:
        answer(player, game)
    owner = User.objects.get()
    with django_assert_num_queries(1):
        (summary,) = habits.summaries(owner)
    assert [str(each.pk) for each in summary.analyses] == [game["id"] for game in games[1:]]


def test_every_reason_has_its_words():
    script = (ROOT / "static/js/table/coach/reasons.js").read_text()
    assert [reason for reason in Reason if f"  {reason}: gettext(" not in script] == []
    assert {reason.kind for reason in Reason} == set(habits.HABITS) == set(Kind)


def test_spider_offers_the_analysis_where_other_games_offer_the_review(player):
    spider, other = give_up(player), give_up(player, "klondike-1")
    pages = [player.client.get(f"/games/{each['id']}/replay/").text for each in (spider, other)]
    offers = [('data-do="analysis"' in page, 'data-do="review"' in page) for page in pages]
    assert offers == [(True, False), (False, True)]
    assert player.client.get("/history/").text.count("#analysis") == 1


def test_advice_is_on_the_table_as_it_was_asked_about_and_marks_the_game(player):
    deck, plays = blundered()
    game = player.play(player.deal("spider-2", deck=codes(deck)), *plays[:-1])
    question = ask(player, game, "advice").body
    moved = player.play(game, DEAL)
    work()
    advice = look(player, question)["answer"]
    back = player.play(moved, UNDO)
    assert answer(player, back, "advice") == advice
    assert 0 < advice["chance"] < 1
    assert player.play(back, *advice["actions"])["coached"]


def test_advice_is_the_same_whatever_the_hidden_cards_are(player):
    deck = seeded("spider-4", 3)
    shuffled = (*deck[54:98], *deck[44:54], *deck[:44], *deck[98:][::-1])
    games = [player.deal("spider-4", deck=codes(each)) for each in (deck, shuffled)]
    assert games[0]["piles"] == games[1]["piles"]
    assert answer(player, games[0], "advice") == answer(player, games[1], "advice")


def test_a_game_that_is_deleted_meanwhile_does_no_harm(player, monkeypatch, caplog):
    ask(player, give_up(player))
    replay = engine.replay

    def delete_then_replay(*game):
        Game.objects.all().delete()
        return replay(*game)

    monkeypatch.setattr(analysing, "replay", delete_then_replay)
    work()
    assert (Analysis.objects.count(), caplog.records) == (0, [])
