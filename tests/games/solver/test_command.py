import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.engine import VARIANTS, action_from_json, opening
from tests.games.engine.walks import seeded_deck
from tests.games.engine.written import FORMS, Written
from tests.support.commands import python

from .positions import after

SPIDER = VARIANTS["spider-1"]
DECK = seeded_deck(SPIDER, 1)
CODES = [card.code for card in DECK]


def line(variant="spider-1", deck=CODES) -> bytes:
    return json.dumps({"variant": variant, "deck": deck}).encode() + b"\n"


def wins(answer) -> bool:
    return after(opening(SPIDER, DECK), map(action_from_json, answer["actions"])).is_won


def test_each_line_is_answered_before_the_next_is_sent(tmp_path):
    lost = [card.code for card in seeded_deck(VARIANTS["scorpion"], 1)]
    with python("manage.py", "solve", "--seconds", "60", tmp_path=tmp_path) as process:
        answers = []
        for each in (line(), line("scorpion", " ".join(lost))):
            process.stdin.write(each)
            process.stdin.flush()
            answers.append(json.loads(process.stdout.readline()))
    assert process.returncode == 0
    assert [list(answer) for answer in answers] == [["verdict", "actions", "seconds"]] * 2
    assert [answer["verdict"] for answer in answers] == ["winnable", "unwinnable"]
    assert wins(answers[0])


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (b"spider\n", "not valid JSON"),
        (line().replace(b"{", b'{"order": [], '), 'must be "rows" or "columns"'),
        (b"\xff\x00\xfe\n", "not valid JSON"),
        (b"[" * 9_000 + b"\n", "not valid JSON"),
        (b"[1]\n", "Give an object"),
        (b"x" * 50_000 + b"\n", "at most 10,000 bytes"),
        (line("canfield"), "must be one of spider-1, "),
        (line(["spider-1"]), "must be one of"),
        (line(deck=[1, 2]), "list of cards"),
        (line(deck=CODES[1:]), "takes 104 cards, and this deck has 103"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_and_the_others_are_solved(bad, message):
    out, errors = io.StringIO(), io.StringIO()
    lines = io.BytesIO(line() + bad + line().strip())
    with pytest.raises(CommandError, match="1 of the lines"):
        call_command("solve", stdin=lines, stdout=out, stderr=errors)
    first, refusal, last = map(json.loads, out.getvalue().splitlines())
    assert wins(first)
    assert wins(last)
    assert refusal["verdict"] == "unknown"
    assert refusal["error"].startswith("Line 2: ")
    assert message in refusal["error"]
    assert refusal["error"] in errors.getvalue()


def test_blank_lines_are_passed_over_but_counted():
    out, lines = io.StringIO(), io.BytesIO(b"\n" + line() + b" \r\n[1]\n\n")
    with pytest.raises(CommandError, match="1 of the lines"):
        call_command("solve", stdin=lines, stdout=out, stderr=io.StringIO())
    first, refusal = map(json.loads, out.getvalue().splitlines())
    assert wins(first)
    assert refusal["error"].startswith("Line 4: ")


def test_a_deal_is_read_by_columns_and_a_doubt_is_reported():
    out, errors = io.StringIO(), io.StringIO()
    square = FORMS["columns"](Written(VARIANTS["scorpion"], 1))
    lines = line(deck=FORMS["PySol"](Written(SPIDER, 1))) + line("scorpion", square)
    call_command("solve", "--seconds=5", stdin=io.BytesIO(lines), stdout=out, stderr=errors)
    assert wins(json.loads(out.getvalue().splitlines()[0]))
    assert errors.getvalue().startswith("Line 2: ")
    assert '"order": "rows"' in errors.getvalue()


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "3601", "soon"])
def test_the_time_limit_has_limits(seconds):
    with pytest.raises(CommandError, match="above 0 and at most 3600"):
        call_command("solve", f"--seconds={seconds}", stdin=io.BytesIO())


def test_the_site_loads_without_numba(tmp_path):
    script = (
        "import sys, config.asgi, config.urls, config.celery, games.management.commands.solve;"
        "config.celery.app.loader.import_default_modules();"
        "print('numba' in sys.modules)"
    )
    with python("-c", script, tmp_path=tmp_path) as process:
        assert process.stdout.read() == b"False\n"
