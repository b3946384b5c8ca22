"""Offline play, run in Node, agrees with the engine and the server through whole games."""

import json
import shutil
import subprocess
from uuid import uuid4

import pytest

from games import engine
from games.engine import VARIANTS
from games.offline_tables import for_dealing
from tests.games.engine.wins import winning_game
from tests.support.api import UNDO, codes
from tests.support.decks import seeded
from tests.support.needs import missing
from tests.support.server import ROOT


def in_node(jobs):
    node = shutil.which("node") or missing("Node.js, for offline play,")
    sent = [
        job | {"variant": for_dealing(job["variant"]), "deck": codes(job["deck"])} for job in jobs
    ]
    done = subprocess.run(
        [node, ROOT / "tests/js/referee.js"], input=json.dumps(sent).encode(), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def jobs_for(variant, seeds):
    """A win in which every fifth play is undone and made again, and games at random."""
    deck, plays = winning_game(variant.slug)
    script = [
        each
        for left, play in enumerate(map(engine.action_to_json, plays), 1 - len(plays))
        for each in ([play, UNDO, play] if left % 5 == 1 else [play])
    ]
    yield {"variant": variant, "deck": deck, "script": script, "length": len(script)}
    for seed in range(1, seeds + 1):
        yield {"variant": variant, "deck": seeded(variant.slug, seed), "seed": seed, "length": 99}


@pytest.fixture(scope="module")
def played(pytestconfig):
    seeds = 20 if pytestconfig.getoption("--deep") else 2
    jobs = [job for variant in VARIANTS.values() for job in jobs_for(variant, seeds)]
    return list(zip(jobs, in_node(jobs), strict=True))


@pytest.mark.django_db
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=repr)
def test_every_step_agrees(played, player, variant):
    games = [(job["deck"], steps) for job, steps in played if job["variant"] is variant]
    for deck, steps in games:
        actions = [engine.action_from_json(step["action"]) for step in steps[1:]]
        for step, position in zip(steps, engine.replay(variant, deck, actions), strict=True):
            expected = {
                "piles": engine.visible_piles(position),
                "score": position.score,
                "runs": position.runs,
                "turnovers": position.turnovers,
                "streak": position.streak,
                "deals_left": variant.deals_left(position),
            }
            assert {name: step["game"][name] for name in expected} == expected
    assert games[0][1][-1]["game"]["status"] == "won"

    # The server's whole snapshot, too, at the end of a game at random.
    deck, steps = games[1]
    mine, actions = steps[-1]["game"], [step["action"] for step in steps[1:]]
    sent = {"variant": variant.slug, "deck": codes(deck), "seq": 0, "hints": mine["hints"]}
    theirs = player.post("offline-games/", sent | {"id": str(uuid4()), "actions": actions}).body
    assert {name for name in theirs if mine[name] != theirs[name]} <= {"id", "deck_hash", "seconds"}


def test_following_the_plain_hints_never_goes_round_and_can_win():
    slugs = ["spider-1", "klondike-1", "pyramid", "scorpion", "freecell", "tripeaks"]
    jobs = [
        {"variant": VARIANTS[slug], "deck": seeded(slug, seed), "hinted": True, "length": 400}
        for seed, slug in enumerate(slugs)
    ]
    ends = [steps[-1]["game"] for steps in in_node(jobs)]
    assert all(5 < game["seq"] < 400 for game in ends)
    assert "won" in [game["status"] for game in ends]
