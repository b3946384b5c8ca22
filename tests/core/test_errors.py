import pytest
from django.contrib.sessions.models import Session
from django.utils import translation
from django.utils.translation import gettext_lazy

from accounts.models import User
from core.api.errors import Problem
from core.languages import language_of


def test_a_lazy_detail_is_sent_in_the_active_language():
    detail = gettext_lazy("This field is required.")
    with translation.override("fr"):
        reply = Problem(400, "malformed", detail, index=2).response()
    assert reply.content == (
        b'{"code": "malformed", "detail": "Ce champ est obligatoire.", "index": 2}'
    )


def test_a_request_that_a_lane_refuses_has_its_own_language(settings):
    settings.LANGUAGES = [*settings.LANGUAGES, ("fr", "French")]
    assert language_of({"path": "/", "headers": [(b"accept-language", b"fr-CA,fr;q=0.9")]}) == "fr"
    assert language_of({"path": "/", "headers": [(b"cookie", b"django_language=fr")]}) == "fr"
    assert language_of({"path": "/", "headers": [(b"accept-language", b"\xff")]}) == "en-gb"


@pytest.mark.parametrize("is_new", [True, False])
def test_a_refused_request_deletes_only_a_guest_that_it_made(player, monkeypatch, is_new):
    def refuse(**asked):
        raise Problem(404, "not_found", "No.")

    if not is_new:
        player.deal()
    monkeypatch.setattr("games.services.daily.play_today", refuse)
    assert player.post("daily/spider-1/").status == 404
    assert User.objects.count() == Session.objects.count() == (0 if is_new else 1)
