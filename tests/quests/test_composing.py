import random
from collections import Counter
from datetime import date, timedelta

import pytest

from games import engine, house
from games.engine import notation
from games.goals import Goal, GoalKind, read_goal
from quests import composing
from quests.plans import FAMILIES, plans
from quests.words import goal_text

pytestmark = pytest.mark.plain

DAYS = [date(2030, 1, 1) + timedelta(later) for later in range(60)]


def check(quest):
    """The engine replays the line to the goal, with room to spare, in two to fifteen minutes."""
    variant, goal = engine.VARIANTS[quest.variant], read_goal(quest.goal)
    line = [notation.read_action(play) for play in quest.line.split()]
    *before, last = engine.replay(variant, notation.read_cards(quest.deck), line)
    measure = {
        "home": lambda position: position.progress >= goal.target,
        "turned": lambda position: position.turned_up >= goal.target,
        "score": lambda position: position.score >= goal.target,
        "win": lambda position: position.is_won,
    }[goal.kind]
    assert measure(last), quest
    assert not any(map(measure, before)), quest
    moves = sum(isinstance(play, engine.Move) for play in line)
    assert goal.moves is None or moves < goal.moves, quest
    assert goal.deals is None or len(line) - moves < goal.deals, quest
    assert 120 <= composing.seconds(line) <= 900, quest
    assert "%" not in goal_text(variant, goal)
    return line


def test_a_day_has_each_game_and_two_easy_two_medium_and_one_hard_in_turn():
    for day in DAYS:
        assert [plan.family for plan in plans(day)] == list(FAMILIES)
        assert Counter(p.difficulty for p in plans(day)) == {"easy": 2, "medium": 2, "hard": 1}
    hard = [plan.number for day in DAYS[:5] for plan in plans(day) if plan.difficulty == "hard"]
    assert sorted(hard) == [1, 2, 3, 4, 5]


def test_each_game_has_every_one_of_its_variants_and_goals_within_a_month():
    for number, family in enumerate(FAMILIES):
        month = [plans(day)[number] for day in DAYS[:30]]
        assert {plan.form for plan in month} == set(family.forms)
        assert {plan.variant.slug for plan in month} == set(family.slugs)


@pytest.mark.long
def test_a_days_lines_are_the_houses_own_games():
    for quest in composing.compose_day(DAYS[0], random.Random(0)):
        line, deck = check(quest), notation.read_cards(quest.deck)
        game = house.play(engine.VARIANTS[quest.variant], deck, house.Strength.HINT)
        assert all(play == step.play for play, step in zip(line, game, strict=False))


@pytest.mark.long
@pytest.mark.parametrize("number", range(5), ids=[family.slugs[0] for family in FAMILIES])
def test_sixty_days_lines_replay_to_their_goals_within_their_limits(number, deep, monkeypatch):
    dice, plans_of_game = random.Random(number), [plans(day)[number] for day in DAYS]
    if not deep:
        # The weaker games take most of the time, and only choose among the first deal's goals.
        monkeypatch.setattr(
            composing,
            "_shares",
            lambda plan, deck, lines: dict.fromkeys(lines, composing.GRADES[plan.difficulty].share),
        )
    for plan in plans_of_game:
        check(composing.compose(plan, dice))


@pytest.mark.parametrize(
    ("slug", "goal", "text"),
    [
        ("spider-1", Goal(GoalKind.HOME, 26, deals=2), "Finish 2 runs before the third deal"),
        ("spider-2", Goal(GoalKind.HOME, 13, deals=4), "Finish 1 run before the last deal"),
        ("klondike-1", Goal(GoalKind.HOME, 20, moves=60), "Clear 20 cards in 60 moves"),
        ("freecell", Goal(GoalKind.WIN, 52), "Win the game"),
        ("pyramid", Goal(GoalKind.HOME, 21, deals=30), "Clear 21 cards in 30 deals from the stock"),
        ("tripeaks", Goal(GoalKind.SCORE, 120), "Reach 120 points"),
    ],
)
def test_a_goal_is_a_sentence(slug, goal, text):
    assert goal_text(engine.VARIANTS[slug], goal) == text
