"""What each finish is worth, and which achievements it earns."""

from datetime import timedelta
from itertools import count

import pytest
from django.template.loader import render_to_string

from games import days
from games.engine import VARIANTS
from games.models import Deal
from leaderboards.levels.achievements import ACHIEVEMENTS
from leaderboards.levels.experience import WINS
from leaderboards.services.rebuild import rebuild
from tests.support import quests

from .support import NOON, announce, career, careers, finish, solve, strike

LONG = {"moves": 120, "seconds": 600}


def worth(name="ada"):
    """Less what the achievements added."""
    own = career(name)
    return own.experience - sum(ACHIEVEMENTS[code].experience for code in own.earned)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"won": True, "undos": 1}, 40),
        ({"won": True, "hints": 1, "variant": "spider-4"}, 160),
        ({"won": True}, 60),
        ({"won": True, "strict": True}, 80),
        ({"won": True, "day": NOON.date()}, 80),
        ({"won": True, "kind": "league", "undos": 1}, 40),
        ({}, 10),
        ({"moves": 20}, 4),
        ({"seconds": 60}, 2),
    ],
)
def test_a_game_is_worth_more_the_harder_it_was(fields, expected):
    finish("ada", **LONG | fields)
    assert worth() == expected


@pytest.mark.parametrize(
    "fields",
    [
        {"moves": 9},
        {"seconds": 29},
        {"moves": 400, "undos": 200},
        {"moves": 0, "strict": True, "seq": 0},
        {"too_fast": True},
        {"won": True, "too_fast": True},
        {"won": True, "struck": True},
        {"won": True, "kind": "practice", "seconds": 29},
        {"won": True, "kind": "offline", "moves": 9},
        {"won": True, "kind": "lesson"},
        {"won": True, "kind": "league", "coached": True},
    ],
    ids=str,
)
def test_what_can_be_farmed_earns_nothing(fields):
    finish("ada", **LONG | fields)
    assert (career("ada").experience, career("ada").earned) == (0, {})
    rebuild()
    assert career("ada").experience == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "practice"},
        {"kind": "practice", "keeps_streak": True, "day": NOON.date()},
        {"kind": "offline"},
    ],
    ids=str,
)
def test_a_practice_win_earns_what_a_loss_does_and_no_achievement(fields):
    finish("ada", won=True, **LONG | fields)
    assert (career("ada").experience, career("ada").earned) == (10, {})
    rebuild()
    assert career("ada").experience == 10


def test_no_win_is_worth_less_than_a_loss_and_every_achievement_has_an_emblem():
    assert WINS.keys() == VARIANTS.keys()
    assert min(WINS.values()) > 10
    sprite = render_to_string("leaderboards/parts/levels/emblems.svg")
    assert [code for code in ACHIEVEMENTS if f'id="emblem-{code}"' not in sprite] == []


def test_four_suits_without_undo_allows_hints_and_goes_when_struck():
    finish("ada", won=True, variant="spider-4", undos=1, **LONG)
    assert career("ada").earned.keys() == {"first_win", "four_suits"}
    before, game = careers(), finish("ada", won=True, variant="spider-4", hints=3, **LONG)
    assert career("ada").latest_earned == ["four_suits_no_undo"]
    assert career("ada").latest_experience == 160 + 400
    strike(game)
    assert careers() == before
    strike(game, struck=False)
    assert career("ada").earned["four_suits_no_undo"] == game.finished_at.isoformat()


@pytest.mark.parametrize(("score", "expected"), [(1000, 60), (1001, 85)])
def test_par_must_be_beaten_and_not_matched(score, expected):
    game = finish("ada", score, won=True, tell=False, **LONG)
    Deal.objects.update(par=1000)
    announce(game)
    assert (worth(), "par" in career("ada").earned) == (expected, score > 1000)


def test_a_win_in_every_game():
    *others, last = VARIANTS
    for slug in others:
        finish("ada", won=True, variant=slug)
    assert career("ada").figures["games_won"] == len(others)
    assert {"explorer", "all_rounder", "big_spider", "draw_three"} <= career("ada").earned.keys()
    assert "every_game" not in career("ada").earned
    finish("ada", won=True, variant=last)
    assert {"every_game", "classics"} <= career("ada").earned.keys()


def test_a_run_of_wins_is_broken_only_by_a_loss_at_that_game():
    for won in [True] * 4 + [False] + [True] * 9:
        finish("ada", won=won)
        finish("ada", variant="pyramid")
    assert career("ada").figures["wins_in_a_row"] == 9
    finish("ada", won=True)
    assert "in_a_row" in career("ada").latest_earned


def test_a_month_of_days_with_one_caught_up_the_day_after():
    first, minutes = days.today() - timedelta(days=40), count()

    def keep(number):
        at = NOON + timedelta(minutes=next(minutes))
        finish("ada", day=first + timedelta(days=number), keeps_streak=True, at=at)

    for number in [*range(28), 29]:
        keep(number)
    assert (career("ada").figures["days_in_a_row"], set(career("ada").earned)) == (28, {"week"})
    keep(28)
    assert career("ada").latest_earned == ["month"]
    keep(35)
    assert career("ada").figures["days_in_a_row"] == 30


def test_a_quest_earns_once_and_five_make_a_day(player, django_capture_on_commit_callbacks):
    quests.make_days(days.today())
    experience = []
    for number in (1, 1, 2, 3, 4, 5):
        with django_capture_on_commit_callbacks(execute=True):
            game = quests.do(player, days.today(), number)
        experience.append(player.get("achievements/").body["level"]["experience"])
    assert experience == [30, 30, 60, 90, 120, 200]
    [line] = [
        each["text"]
        for each in player.get(f"games/{game['id']}/highlights/").body["highlights"]
        if each["code"] == "earned"
    ]
    assert line == "+80 XP. New achievement: Five of five. 26 more quests for bronze."


def test_a_quest_whose_line_was_shown_earns_less():
    finish("ada", won=True, kind="quest", quest_day=days.today(), coached=True)
    assert career("ada").experience == 10


def test_puzzles_count_and_a_hard_one_is_an_achievement():
    solve("ada", rating=1599)
    assert (career("ada").experience, career("ada").earned) == (10, {})
    solve("ada", rating=1600)
    assert career("ada").latest_earned == ["hard_puzzle"]
