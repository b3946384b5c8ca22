"""A league's standings as a workbook."""

import pytest
from django.urls import reverse

from accounts.models import User
from tests.support.workbooks import sheet_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["Zoë", "007", "1e5", "3-4", "TRUE", "=1+1", "{=1}", "-2+3"])
def test_a_name_stays_text_and_points_stay_numbers(ada, league, name):
    ada.lose(league)
    User.objects.filter(pk=ada.user.pk).update(username=name)
    sheet = sheet_of(ada.open(reverse("league-workbook", args=[league.pk])))
    assert list(sheet.values) == [
        ("rank", "player", "points", "played", "won", "member", "week_1"),
        (1, name, 1, 1, 0, True, 1),
    ]
    assert (sheet["B2"].data_type, sheet["B2"].number_format) == ("s", "@")
