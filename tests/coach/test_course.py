import json

import pytest

from accounts.models import User
from accounts.removal import delete_player
from coach.learning.lessons import LESSONS
from coach.models import SolvedExercise
from games.engine import Move, action_to_json
from games.expert import Kind, playing
from games.expert.weighing import weigh
from tests.accounts.people import make_account, sign_in
from tests.support.api import DEAL, RESIGN, UNDO, Player
from tests.support.course import every_try, wrong_line

POSITIONS = [(slug, n) for slug, each in LESSONS.items() for n in range(1, len(each.exercises) + 1)]
#: In logits. An analysis calls a smaller loss slight.
CLEAR_MARGIN = 0.25


@pytest.fixture(autouse=True)
def _solver_off(_solver_on, settings):
    settings.SOLVER = False


def send(player, slug, number, *actions):
    actions = [each if isinstance(each, dict) else action_to_json(each) for each in actions]
    return player.post(f"course/{slug}/{number}/", {"actions": actions})


def solve(player, slug, *numbers):
    for number in numbers or range(1, len(LESSONS[slug].exercises) + 1):
        reply = send(player, slug, number, *LESSONS[slug].exercises[number - 1].answer)
        assert reply.body["outcome"]["result"] == "solved"


def page(player, path=""):
    return player.client.get(f"/learn/{path}").context


@pytest.mark.long
@pytest.mark.parametrize(("slug", "number"), POSITIONS)
def test_the_expert_clearly_prefers_every_line_that_passes_to_every_other(slug, number):
    exercise = LESSONS[slug].exercises[number - 1]
    tries = list(every_try(exercise))
    values = weigh(exercise.start, [each.line for each in tries])
    right, wrong = (
        [value for each, value in zip(tries, values, strict=True) if each.result == result]
        for result in ("solved", "missed")
    )
    assert min(right) - max(wrong) >= CLEAR_MARGIN


@pytest.mark.long
@pytest.mark.parametrize(("slug", "number"), POSITIONS)
def test_the_experts_own_advice_passes(player, slug, number):
    table = send(player, slug, number).body
    advice = playing.advise(LESSONS[slug].exercises[number - 1].start.variant, table["piles"])
    assert send(player, slug, number, *advice.actions).body["outcome"]["result"] == "solved"


def test_every_habit_has_a_lesson_that_how_to_play_links_to(player):
    guide = player.client.get("/how-to-play/").text
    for kind in Kind:
        assert f'href="{LESSONS[kind].address}"' in guide
        assert player.client.get(LESSONS[kind].address).status_code == 200


def test_the_whole_course_can_be_finished_with_the_solver_off(player):
    assert page(player)["is_new"]
    for slug, lesson in LESSONS.items():
        assert 2 <= len(lesson.exercises) <= 3
        assert page(player)["next_lesson"] == lesson
        solve(player, slug)
    assert (page(player)["is_new"], page(player)["next_lesson"]) == (False, None)


def test_a_wrong_try_is_told_why_and_stores_nothing(player):
    exercise = LESSONS["suits"].exercises[1]
    outcome = send(player, "suits", 2, *wrong_line(exercise)).body["outcome"]
    assert (outcome["result"], outcome["reason"]) == ("missed", "wrong_card")
    assert outcome["gains"] == {"joins": 1}
    assert not User.objects.exists()


def test_giving_up_shows_the_answer_and_earns_nothing(player):
    shown = send(player, "suits", 1).body
    assert (shown["status"], "outcome" in shown) == ("playing", False)
    outcome = send(player, "suits", 1, RESIGN).body["outcome"]
    assert outcome["answer"] == list(map(action_to_json, LESSONS["suits"].exercises[0].answer))
    assert outcome["start"] == shown["piles"]
    assert not SolvedExercise.objects.exists()


def test_a_try_goes_on_until_a_card_shows_and_no_further(player):
    answer = LESSONS["dealing"].exercises[0].answer
    assert send(player, "dealing", 1, *answer[:-1]).body["status"] == "playing"
    assert send(player, "dealing", 1, *answer, DEAL).body["seq"] == len(answer)


def test_dealt_cards_stay_unknown(player):
    piles = send(player, "dealing", 1, DEAL).body["piles"]
    assert [piles[f"t{number}"][-1] for number in range(10)] == ["?"] * 10


@pytest.mark.parametrize("bad", [UNDO, Move("t0", "t0"), Move("t12", "t0"), Move("stock", "t0")])
def test_a_refused_action_is_named(player, bad):
    reply = send(player, "dealing", 1, LESSONS["dealing"].exercises[0].answer[0], bad)
    assert (reply.status, reply.body["index"]) == (422, 1)


@pytest.mark.parametrize("place", [("suits", 0), ("suits", 4), ("juggling", 1)])
def test_a_position_that_the_course_lacks(player, place):
    assert send(player, *place).status == 404
    assert player.client.get("/learn/course/{}/{}/".format(*place)).status_code == 404


def test_a_lesson_opens_where_it_was_left_and_leads_to_the_next(player):
    solve(player, "suits", 1, 3)
    opened = page(player, "course/suits/")
    assert (opened["number"], opened["onward"].address) == (2, LESSONS["order"].address)
    solve(player, "suits", 2)
    again = page(player, "course/suits/")
    assert (again["number"], again["onward"].address) == (1, "/learn/course/suits/2/")


def test_progress_follows_a_guest_into_their_account_its_export_and_its_deletion(player):
    ada, account = Player(), make_account("ada")
    sign_in(ada.client, "ada")
    solve(ada, "suits", 1)
    solve(player, "suits", 1, 2)
    sign_in(player.client, "ada")
    assert page(ada, "course/suits/")["number"] == 3
    exported = json.loads(ada.client.get("/accounts/data.json").getvalue())
    assert [(each["lesson"], each["number"]) for each in exported["course"]] == POSITIONS[:2]
    delete_player(player=account)
    assert not SolvedExercise.objects.exists()
