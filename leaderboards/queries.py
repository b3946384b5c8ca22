"""What is asked of boards, profiles and reports, as both the pages and the API read them."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import User
from games import days
from games.engine import VARIANTS, Variant

from .boards import Leaderboard, Period
from .models import Report
from .services.form_board import ORDERS

FIRST_DAY = date(2020, 1, 1)
MOST_PAGES = 1_000_000


def _has_begun(day: date) -> None:
    if not FIRST_DAY <= day <= days.today():
        raise serializers.ValidationError(
            _("Choose a date from %(year)s up to today (UTC).") % {"year": FIRST_DAY.year}
        )


class BotsQuery(serializers.Serializer[None]):
    bots = serializers.BooleanField(
        allow_null=True,
        default=None,
        help_text="The bots’ board, or people’s. By default, your own.",
    )


def asks_for_bots(asked: dict[str, Any], viewer: User | None) -> bool:
    return bool(viewer and viewer.is_bot) if asked["bots"] is None else bool(asked["bots"])


class PageQuery(BotsQuery):
    following = serializers.BooleanField(
        default=False, help_text="Only you and the players you follow, ranked among yourselves."
    )
    page = serializers.IntegerField(default=1, min_value=1, max_value=MOST_PAGES)


class FormQuery(PageQuery):
    by = serializers.ChoiceField(list(ORDERS), default="form", help_text="What it is ranked by.")


class BoardQuery(PageQuery):
    period = serializers.ChoiceField(
        Period.values,
        default=Period.ALL_TIME.value,
        help_text="`daily` is one day's daily deal. The others are high scores on any deal.",
    )
    day = serializers.DateField(
        required=False,
        validators=[_has_begun],
        help_text="With `daily`: the UTC day of the deal, if it is not today's.",
    )
    unaided = serializers.BooleanField(default=False, help_text="Only games with no Undo or Hint.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "day" in attrs and attrs["period"] != Period.DAILY:
            raise serializers.ValidationError({"day": _("Only the daily deal has past days.")})
        return attrs


def board_asked(variant: Variant, asked: dict[str, Any], viewer: User | None) -> Leaderboard:
    day = asked.get("day") or days.today()
    bots = asks_for_bots(asked, viewer)
    return Leaderboard(variant.slug, Period(asked["period"]), day, asked["unaided"], bots)


class ProfileQuery(serializers.Serializer[None]):
    game = serializers.ChoiceField(list(VARIANTS), required=False)
    month = serializers.DateField(required=False, input_formats=["%Y-%m"], validators=[_has_begun])


class ReportQuery(serializers.Serializer[None]):
    game = serializers.UUIDField(required=False, help_text="A finished game.")
    player = serializers.CharField(required=False, max_length=150, help_text="Their name.")
    board = serializers.CharField(
        required=False,
        max_length=64,
        help_text="With `player`: a leaderboard's `board`, to report their result on it.",
    )
    finished_at = serializers.DateTimeField(
        required=False,
        help_text="With `board`: the row's `finished_at`, in case the row has changed since.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        row = {"player", "board"}
        if attrs.keys() - {"note"} not in ({"game"}, {"player"}, row, {*row, "finished_at"}):
            raise serializers.ValidationError(_("Name a game, a player, or a player and a board."))
        return attrs


class NewReport(ReportQuery):
    note = serializers.CharField(
        default="", allow_blank=True, max_length=Report.LONGEST_NOTE, help_text="What is wrong."
    )
