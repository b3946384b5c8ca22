"""The analysis board, in a replay and on a typed position."""

import json
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from coach import backlog, exploring, questions
from coach.models import BoardQuestion
from coach.worker import loop
from games import engine
from games.expert import QUICK_EFFORT, playing
from games.expert.results import candidates_as_json
from tests.accounts.people import make_account, sign_in
from tests.support.analysis import LATE_TABLE
from tests.support.api import DEAL, RESIGN, UNDO, codes, move
from tests.support.decks import seeded

from .asking import ask_about_game, ask_about_table, lines_for, work

OPENING = "\n".join(
    f"{'# ' * (5 if number < 4 else 4)}{card}"
    for number, card in enumerate(["KS", "QS", "JH", "10H", "9S", "9H", "4S", "3S", "3H", "AS"])
)


def typed(player, **fields):
    form = {"variant": "spider-2", "columns": OPENING, "deals": 5} | fields
    return player.client.get("/position/", form)


def test_anybody_gets_the_lines_after_a_step_and_their_own_plays(player, stranger):
    start = player.deal("spider-2", deck=codes(seeded("spider-2", 1)))
    once = player.play(start, DEAL)
    twice = player.play(once, DEAL)
    game = player.play(twice, UNDO, RESIGN)
    expected = playing.candidates(engine.VARIANTS["spider-2"], twice["piles"], effort=QUICK_EFFORT)
    for asker, seq, plays in [(player, 2, []), (stranger, 0, [DEAL] * 2), (stranger, 4, [DEAL])]:
        found = lines_for(asker, ask_about_game(asker, game, seq, *plays))
        assert found == candidates_as_json(expected)


def test_the_lines_are_the_same_whatever_the_hidden_cards_are(player):
    deck = seeded("spider-4", 3)
    shuffled = (*deck[54:98], *deck[44:54], *deck[:44], *deck[98:][::-1])
    games = [player.play(player.deal("spider-4", deck=codes(d)), RESIGN) for d in (deck, shuffled)]
    first, second = (lines_for(player, ask_about_game(player, game, 0)) for game in games)
    assert first == second == lines_for(player, ask_about_table(player, games[0]))
    assert len(first["candidates"]) == 3


def test_a_bad_question_is_refused_with_a_reason(player, settings):
    game = player.play(player.deal("spider-2"), RESIGN)
    other = player.play(player.deal("klondike-1"), RESIGN)
    replies = [
        ask_about_game(player, game, 2),
        ask_about_game(player, game, 0, move("t0", "t0")),
        ask_about_game(player, game, 0, move("f3", "t1")),
        ask_about_game(player, game, 0, UNDO),
        ask_about_game(player, game, 0, *[DEAL] * (exploring.MOST_PLAYS + 1)),
        ask_about_game(player, other, 0),
        ask_about_table(player, {"variant": "spider-1", "piles": LATE_TABLE}),
        ask_about_table(player, {"variant": "spider-2", "piles": {}}),
    ]
    assert [reply.status for reply in replies] == [422, 422, 422, 400, 400, 422, 400, 400]
    settings.SOLVER = False
    assert ask_about_game(player, game, 0).body["code"] == "solver_off"
    assert not BoardQuestion.objects.exists()


def test_a_player_has_one_place_in_a_queue_of_limited_length(player, stranger, monkeypatch):
    monkeypatch.setattr(exploring, "LONGEST_QUEUE", 1)
    table = {"variant": "spider-2", "piles": LATE_TABLE}
    first, second = (ask_about_table(player, table) for _ in range(2))
    assert backlog.is_anybody_waiting()
    assert ask_about_table(stranger, table).body["code"] == questions.Busy().code
    assert player.get(f"lines/{first.body['id']}/").status == 404
    assert lines_for(player, second)["chance"] == 1


def test_the_expert_stands_by_until_the_last_question_is_forgotten(player, monkeypatch):
    monkeypatch.setattr(loop, "do_chores", lambda: False)
    make_account("Ada")
    sign_in(player.client, "Ada")
    ask_about_table(player, {"variant": "spider-2", "piles": LATE_TABLE})
    work()
    exported = json.loads(player.client.get("/accounts/data.json").getvalue())
    assert [each["piles"] for each in exported["board_questions"]] == [LATE_TABLE]
    assert loop._stand_by()
    with time_machine.travel(timezone.now() + exploring.LIFE + timedelta(seconds=1)):
        assert not loop._stand_by()
        exploring.clear_old()
    assert not BoardQuestion.objects.exists()


def test_a_practice_game_that_is_asked_about_is_marked_as_helped(player):
    game = player.play(player.deal("spider-2", deck=codes(seeded("spider-2", 1))), DEAL)
    assert ask_about_table(player, game).status == 202
    assert player.look(game)["coached"]


@pytest.mark.parametrize(
    "columns",
    [
        OPENING,
        OPENING.lower().replace("\n", "\r\n\r\n"),
        OPENING.replace("S", "♠").replace("H", "♥️").replace("# ", "#"),
        "\n".join(
            f"{n}. {line}".replace(" #", " #,") for n, line in enumerate(OPENING.split("\n"))
        ),
        OPENING.replace("10H", "T H"),
    ],
)
def test_a_position_is_read_however_it_is_typed(player, columns):
    piles = typed(player, columns=columns).context["start"]["piles"]
    assert (piles["t3"], piles["t9"]) == ([None] * 5 + ["TH"], [None] * 4 + ["AS"])


def test_finished_runs_are_typed_by_suit_or_worked_out_at_one_suit(player):
    columns = "KS QS JS TS 9S 8S 7S\n6S 5S 4S 3S 2S AS" + "\n-" * 8
    one = typed(player, variant="spider-1", columns=columns, deals=0)
    two = typed(player, columns=columns, deals=0, runs="s, s, s, ♥♥♥♥")
    assert [len(page.context["start"]["piles"]["done"]) for page in (one, two)] == [91, 91]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"columns": "KS"}, "Type ten lines"),
        ({"columns": OPENING.replace("KS", "?")}, "in place of “?”"),
        ({"columns": OPENING.replace("KS", "<b>")}, "in place of “B”"),
        ({"columns": OPENING.replace("KS", "KD")}, "so many of these cards: KD"),
        ({"columns": OPENING.replace("# KS", "KS #")}, "In column 1, put the face-down"),
        ({"columns": "#" * 1001}, "at most 1000"),
        ({"deals": 4}, "this comes to 94"),
        ({"runs": "x"}, "letter of its suit"),
    ],
)
def test_a_mistyped_position_is_explained_and_kept(player, fields, message):
    page = typed(player, **fields)
    assert (page.status_code, message in page.text) == (400, True)
    assert page.context["form"]["columns"].value() == fields.get("columns", OPENING)
