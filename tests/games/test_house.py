import random
import subprocess
import sys
from itertools import islice

import pytest

from games import engine, house
from games.expert import playing
from games.house import Strength
from tests.support.decks import face_down_places, rearranged, seeded
from tests.support.server import ROOT

pytestmark = pytest.mark.plain


def plays(slug, deck, strength, **more):
    return [step.play for step in house.play(engine.VARIANTS[slug], deck, strength, **more)]


def test_a_deal_always_gives_the_same_game_and_another_trial_another():
    deck = seeded("klondike-1", 0)
    game = plays("klondike-1", deck, Strength.BEGINNER)
    assert game == plays("klondike-1", deck, Strength.BEGINNER)
    assert game != plays("klondike-1", deck, Strength.BEGINNER, trial=1)


@pytest.mark.parametrize("strength", house.LAPSES)
@pytest.mark.parametrize("slug", ["spider-2", "klondike-3", "tripeaks"])
def test_no_play_depends_on_a_card_that_is_still_hidden(slug, strength):
    variant, deck = engine.VARIANTS[slug], seeded(slug, 1)
    for seed in range(5):
        other = rearranged(deck, face_down_places(slug), random.Random(seed))
        games = (house.play(variant, each, strength) for each in (deck, other))
        for ours, theirs in zip(*games, strict=False):
            assert ours.play == theirs.play
            if engine.visible_piles(ours.position) != engine.visible_piles(theirs.position):
                break


@pytest.mark.parametrize("slug", ["pyramid", "tripeaks"])
def test_a_stronger_player_gets_more_cards_home(slug):
    variant, decks = engine.VARIANTS[slug], [seeded(slug, seed) for seed in range(80)]
    beginner, middling, hint = (
        sum(list(house.play(variant, deck, strength))[-1].position.progress for deck in decks)
        for strength in house.strengths(variant)
    )
    assert beginner < middling < hint


@pytest.mark.long
@pytest.mark.parametrize("strength", house.EFFORTS)
def test_the_expert_plays_spider_by_the_rules(strength):
    variant, deck = engine.VARIANTS["spider-1"], seeded("spider-1", 0)
    assert house.strengths(variant) == list(Strength)
    steps = list(islice(house.play(variant, deck, strength), 40))
    _, *positions = engine.replay(variant, deck, [step.play for step in steps])
    assert len(steps) == 40
    assert positions == [step.position for step in steps]


def test_following_the_hints_needs_neither_numba_nor_django():
    script = (
        "import sys; from games import engine, house; game = engine.VARIANTS['pyramid'];"
        "list(house.play(game, game.cards, house.Strength.BEGINNER));"
        "print({'numba', 'django'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT) == b"set()\n"


def test_the_houses_expert_wins_in_fewer_moves_than_the_coachs():
    variant, saved = engine.VARIANTS["spider-1"], []
    for deck in (seeded("spider-1", seed) for seed in range(8)):
        careful = playing.play(variant, deck, effort=house.EFFORTS[Strength.QUICK_EXPERT])
        thrifty = list(house.play(variant, deck, Strength.QUICK_EXPERT))
        if careful.won and thrifty[-1].position.is_won:
            saved.append(len(careful.actions) - len(thrifty))
    assert len(saved) >= 5
    assert sum(saved) / len(saved) > 5
