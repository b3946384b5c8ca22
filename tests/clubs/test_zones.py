import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils import translation

from clubs import zones
from clubs.models import Club


@pytest.mark.parametrize(
    ("zone", "language", "place"),
    [
        ("Europe/Moscow", "ru", "Москва"),
        ("Europe/Vienna", "de", "Wien"),
        ("US/Eastern", "es", "Nueva York"),
        ("Asia/Calcutta", "en", "Kolkata"),
        ("Etc/GMT+3", "fr", "UTC−03:00"),
        ("Zulu", "ru", "UTC"),
    ],
)
def test_a_zone_is_named_in_the_readers_language(zone, language, place):
    with translation.override(language):
        assert zones.place(zone) == place


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES])
def test_no_two_choices_read_alike(language):
    with translation.override(language):
        labels = [label for _, label in zones.choices()]
    assert len(set(labels)) == len(labels) > 400


def test_the_names_of_one_choice_keep_the_same_time():
    for usual, names in zones.names().items():
        for moment in (datetime(2030, month, 1, tzinfo=UTC) for month in (1, 7)):
            assert len({moment.astimezone(ZoneInfo(n)).utcoffset() for n in [usual, *names]}) == 1


def test_the_settings_show_a_zone_that_was_given_by_another_name(ada, club):
    Club.objects.update(time_zone="US/Eastern")
    page = ada.client.get(reverse("club-settings", args=[club.pk])).text
    assert re.findall(r'<option value="([^"]+)" selected', page) == ["America/New_York"]
