import io
import json
import random

import pytest
from django.core.management import CommandError, call_command

from games.engine import VARIANTS, action_from_json, opening, replay, visible_piles
from games.expert import BadPiles
from games.expert.playing import candidates
from tests.games.engine.walks import seeded_deck
from tests.support.commands import python

from .tables import RUN

SPIDER = VARIANTS["spider-2"]
DECK = seeded_deck(SPIDER, 1)
PILES = visible_piles(opening(SPIDER, DECK))
NULLS = [None] * 5


def line(variant="spider-2", **changes) -> bytes:
    return json.dumps({"variant": variant, "piles": PILES | changes}).encode() + b"\n"


def test_each_line_is_answered_before_the_next_is_sent(tmp_path):
    actions = []
    with python("manage.py", "expert", "--seconds", "0.05", tmp_path=tmp_path) as process:
        for _ in range(3):
            *_, position = replay(SPIDER, DECK, actions)
            process.stdin.write(line(**visible_piles(position)))
            process.stdin.flush()
            answer = json.loads(process.stdout.readline())
            assert list(answer) == ["chance", "actions", "candidates"]
            assert 0 < answer["chance"] < 1
            actions += map(action_from_json, answer["actions"])
    assert process.returncode == 0
    assert len(actions) >= 3


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (b"spider\n", "not valid JSON"),
        (b"[1]\n", 'a "variant" and "piles"'),
        (line("scorpion"), "must be one of spider-1, spider-2, spider-4."),
        (b'{"variant": "spider-1"}\n', '"piles" must be an object'),
        (b'{"variant": "spider-1", "piles": {"t0": []}}\n', "missing: t1, t2"),
        (line(waste=[]), "only piles are"),
        (line(t0="KS"), '"t0" must be a list'),
        (line(t0=[*NULLS, "1S"]), '"t0" must be a list'),
        (line(t0=[*NULLS, ["KS"]]), '"t0" must be a list'),
        (line(t0=["KS"]), "these piles have 99"),
        (line(t0=[*NULLS, "KD"]), "than Spider Two Suits has: KD"),
        (line(t0=["KS", *NULLS]), "must lie under"),
        (line(t0=[None, *NULLS]), "must lie under"),
        (line(t0=[None, *NULLS, "KS"], t1=[*NULLS[1:], "KS"]), "more than 5 cards face down"),
        (line(stock=["KS"] + [None] * 49), "The stock must be"),
        (line(stock=[None] * 49, t9=[*NULLS, "KS"]), "The stock must be"),
        (line(t0=[*NULLS[1:], "KS"], done=["KS"]), "whole runs"),
        (line(t0=NULLS[2:] + RUN.split(), stock=[None] * 40), "ends with a finished run"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_and_the_others_are_answered(bad, message):
    out, errors = io.StringIO(), io.StringIO()
    lines = io.BytesIO(line() + bad + line().lower())
    with pytest.raises(CommandError, match="1 of the lines"):
        call_command("expert", stdin=lines, stdout=out, stderr=errors)
    first, refusal, last = map(json.loads, out.getvalue().splitlines())
    assert first["actions"]
    assert first == last
    assert len(first["candidates"]) == 3
    assert first["candidates"][0] == {"chance": first["chance"], "actions": first["actions"]}
    assert (refusal["chance"], refusal["actions"], refusal["candidates"]) == (None, [], [])
    assert refusal["error"].startswith("Line 2: ")
    assert message in refusal["error"]
    assert refusal["error"] in errors.getvalue()


@pytest.mark.parametrize("slug", ["spider-1", "spider-4"])
def test_tables_that_no_game_would_reach_are_answered_or_refused(slug):
    """Lopsided and sorted tables, which try the limits of the compiled code's arrays."""
    variant, answered = VARIANTS[slug], 0
    for seed in range(40):
        chance = random.Random(seed)
        codes = [card.code for card in seeded_deck(variant, seed)]
        if seed % 2:
            codes.sort(key=lambda code: "KQJT98765432A".index(code[0]))
        stock, columns = 10 * chance.randint(0, 5), chance.randint(1, 10)
        piles = {f"t{i}": [] for i in range(10)} | {"stock": [None] * stock, "done": []}
        for code in codes[stock:]:
            piles[f"t{chance.randrange(columns)}"].append(code)
        for pile in (piles[f"t{i}"] for i in range(columns)):
            hidden = chance.randint(0, max(0, min(5, len(pile) - 1)))
            pile[:hidden] = [None] * hidden
        try:
            advice, *_ = candidates(variant, piles, effort=3000)
        except BadPiles:
            continue
        answered += 1
        assert 0 <= advice.chance <= 1
        assert advice.actions or not stock
    assert answered > 30


def test_the_types_and_the_commands_load_without_numba(tmp_path):
    script = (
        "import sys, games.expert;"
        "from games.management.commands import expert, train_expert;"
        "print('numba' in sys.modules)"
    )
    with python("-c", script, tmp_path=tmp_path) as process:
        assert process.stdout.read() == b"False\n"
