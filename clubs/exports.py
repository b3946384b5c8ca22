"""A league's standings for a spreadsheet, and a player's clubs for their own download."""

import codecs
import csv
import io
from typing import Any

from accounts.models import User
from core.workbooks import Cell

from .models import League, Removal
from .services import members, standings, tries
from .services.standings import COLUMNS


def as_cells(league: League) -> tuple[list[str], list[list[Cell]]]:
    """The headings, and a row for each player. Only a league with a bot has a column to say so."""
    weeks = list(league.weeks.order_by("number"))
    by_week = standings.points_by_week(weeks)
    table = standings.table(league, weeks)
    marks = ["bot"] if any(row.bot for row in table) else []
    rows = [
        [
            *(getattr(row, name) for name in COLUMNS),
            row.is_member,
            *(by_week[week.pk].get(row.player_id, 0) for week in weeks),
            *(getattr(row, name) for name in marks),
        ]
        for row in table
    ]
    return [*COLUMNS, "member", *(f"week_{week.number}" for week in weeks), *marks], rows


def as_csv(league: League) -> bytes:
    headings, rows = as_cells(league)
    text = io.StringIO()
    csv.writer(text).writerows([headings, *(map(_as_text, row) for row in rows)])
    # Without the mark, Excel garbles an accented name.
    return codecs.BOM_UTF8 + text.getvalue().encode()


def _as_text(cell: Cell) -> Cell:
    """A name from before the present rules may begin as a spreadsheet's formula does."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def as_json(player: User) -> dict[str, Any]:
    """Their league games are with their other games. This says which deal each was on."""
    played = tries.games_of(League.objects.all()).played().filter(player=player)
    slot = "deal__league_deal"
    places = played.order_by("created_at").values_list(
        "pk", f"{slot}__week__league", f"{slot}__week__number", f"{slot}__number"
    )
    return {
        "clubs": [
            {
                "id": member.club_id,
                "name": member.club.name,
                "description": member.club.description,
                "role": member.role,
                "joined_at": member.joined_at,
                "weekly_email": member.wants_email,
                "mailed_at": member.mailed_at,
            }
            for member in members.of_player(player)
        ],
        "removed_from_clubs": list(
            Removal.objects.filter(player=player).values_list("club", flat=True)
        ),
        "league_games": [
            dict(zip(("game", "league", "week", "deal"), each, strict=True)) for each in places
        ],
    }
