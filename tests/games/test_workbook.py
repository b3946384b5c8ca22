"""Past games as a workbook."""

import csv
from datetime import UTC, date, datetime

import pytest

from games.models import Deal, Game
from tests.support.api import DEAL, RESIGN, UNDO
from tests.support.workbooks import sheet_of

pytestmark = pytest.mark.django_db


def test_it_has_the_columns_of_the_csv_and_each_cell_has_its_type(player):
    game = player.play(player.deal(), DEAL, UNDO, RESIGN)
    Game.objects.update(created_at=datetime(2026, 3, 4, 23, 30, tzinfo=UTC), milliseconds=61_500)
    Deal.objects.update(day=date(2026, 3, 4))
    response = player.client.get("/history.xlsx", headers={"Accept-Language": "de"})
    assert response["Content-Disposition"] == 'attachment; filename="spinneret-history.xlsx"'
    headings, cells = sheet_of(response).values
    written = csv.reader(player.client.get("/history.csv").getvalue().decode().splitlines())
    assert list(headings) == next(written)
    row = dict(zip(headings, cells, strict=True))
    assert (row["id"], row["score"], row["seconds"]) == (game["id"], 499, 61.5)
    assert row["offline"] is False
    assert row["day"].date() == date(2026, 3, 4)
    assert row["started"].isoformat() == "2026-03-04T23:30:00"


def test_with_no_games_it_has_only_headings(player):
    player.deal()
    assert sheet_of(player.client.get("/history.xlsx")).max_row == 1
