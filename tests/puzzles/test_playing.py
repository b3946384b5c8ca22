import pytest

from accounts.models import User
from games.engine import Move, action_to_json
from puzzles import playing
from puzzles.models import Attempt, Puzzle, PuzzleRating
from tests.support.api import DEAL, RESIGN, UNDO
from tests.support.puzzles import ANSWER, ASIDE, OBVIOUS, make_puzzle, open_puzzle, play, send


@pytest.fixture
def attempt(puzzle, player):
    return open_puzzle(player)


def test_a_puzzle_tells_its_goal_and_keeps_its_answer(attempt):
    assert (attempt["goal"], attempt["length"], "outcome" in attempt) == ("space", 2, False)
    assert (attempt["piles"]["t1"], attempt["piles"]["stock"]) == ([None, "7S"], [])


@pytest.mark.parametrize("line", [ANSWER, [ASIDE, *ANSWER]], ids=["shortest", "longer"])
def test_any_line_to_the_goal_solves_it_and_moves_both_ratings(player, puzzle, attempt, line):
    for move in line:
        assert attempt["status"] == "playing"
        attempt = play(player, attempt, move)
    assert attempt["outcome"]["result"] == "solved"
    assert attempt["rating"] == 1500 + attempt["outcome"]["rating_change"] > 1500
    after = Puzzle.objects.get()
    assert (after.tried, after.solved, after.rating < puzzle.rating) == (1, 1, True)


@pytest.mark.parametrize(
    ("line", "result", "was_obvious"),
    [
        ([OBVIOUS], "dead_end", True),
        ([ASIDE, OBVIOUS], "dead_end", False),
        ([ANSWER[0], RESIGN], "gave_up", False),
    ],
)
def test_a_miss_shows_the_answer(player, puzzle, attempt, line, result, was_obvious):
    outcome = play(player, attempt, *line)["outcome"]
    assert (outcome["result"], outcome["was_obvious"]) == (result, was_obvious)
    assert outcome["answer"] == list(map(action_to_json, ANSWER))
    assert outcome["start"] == attempt["piles"]
    assert outcome["rating_change"] < 0 < Puzzle.objects.get().rating - puzzle.rating


def test_too_many_moves_are_a_miss_unless_the_last_one_solves_it(
    player, stranger, attempt, monkeypatch
):
    monkeypatch.setattr(playing, "MOST_MOVES", 2)
    assert play(player, attempt, ASIDE, *ANSWER)["outcome"]["result"] == "too_long"
    assert play(stranger, open_puzzle(stranger), *ANSWER)["outcome"]["result"] == "solved"


def test_a_card_that_turns_up_stays_unknown_and_cannot_be_moved(player, attempt):
    after = play(player, attempt, OBVIOUS)
    assert after["piles"]["t1"] == ["?"]
    Attempt.objects.update(result="", finished_at=None)
    assert send(player, after, Move("t1", "t0")).body["code"] == "unseen_card"


@pytest.mark.parametrize(
    "bad", [UNDO, DEAL, Move("t0", "t4"), Move("t12", "t0"), Move("t0", "t2", 9)]
)
def test_a_refused_action_loses_nothing_and_is_no_miss(player, attempt, bad):
    reply = send(player, attempt, ASIDE, bad)
    assert (reply.status, reply.body["index"]) == (422, 1)
    assert open_puzzle(player) == attempt


def test_a_bots_result_leaves_the_puzzles_rating_alone(player, puzzle, attempt):
    User.objects.update(is_bot=True)
    assert play(player, attempt, *ANSWER)["rating"] > 1500
    assert Puzzle.objects.get().rating == puzzle.rating


def test_a_repeat_is_rated_once(player, attempt):
    first = play(player, attempt, *ANSWER)
    assert play(player, attempt, *ANSWER) == first
    assert send(player, first, RESIGN).body["code"] == "game_over"
    assert open_puzzle(player, f"{first['number']}/attempt") == first
    assert PuzzleRating.objects.get().tried == Puzzle.objects.get().tried == 1


def test_a_second_device_cannot_replace_a_miss(player, attempt):
    missed = play(player, attempt, OBVIOUS)
    reply = send(player, attempt, *ANSWER)
    assert (reply.status, reply.body["applied"], reply.body["snapshot"]) == (409, 0, missed)


def test_a_reload_takes_no_move_back_and_skips_no_puzzle(player, attempt):
    make_puzzle(rating=1150)
    moved = play(player, attempt, ASIDE)
    assert open_puzzle(player) == moved


def test_an_attempt_is_its_players_alone(stranger, attempt):
    assert send(stranger, attempt, RESIGN).status == 404
    assert open_puzzle(stranger)["id"] != attempt["id"]
    assert send(stranger, attempt, RESIGN).status == 404


def test_a_miss_can_be_tried_again_and_no_rating_moves(player, attempt):
    def retry(*line):
        body = {"actions": list(map(action_to_json, line))}
        return player.post(f"puzzles/attempts/{attempt['id']}/retry/", body).body

    assert retry(*ANSWER)["code"] == "not_over"
    missed = play(player, attempt, OBVIOUS)
    assert missed["outcome"]["trap"] == {
        "move": action_to_json(OBVIOUS),
        "reason": "takes_place",
        "card": "7H",
    }
    rated = list(Puzzle.objects.values())
    assert retry(ANSWER[0])["status"] == "playing"
    assert retry(ASIDE, OBVIOUS)["outcome"]["result"] == "dead_end"
    solved = retry(*ANSWER)
    assert (solved["outcome"]["result"], solved["outcome"]["rating_change"]) == ("solved", 0)
    assert open_puzzle(player, f"{missed['number']}/attempt") == missed
    assert list(Puzzle.objects.values()) == rated
