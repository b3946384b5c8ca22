"""What a guest's strict games do to an account's form."""

import pytest
from django.db import transaction

from accounts.models import User
from accounts.signals import guest_adopted
from leaderboards.models import Form
from tests.support.api import RESIGN

from .support import finish, record, signed_in, user

pytestmark = pytest.mark.django_db(transaction=True)


def sign_in(guest):
    with transaction.atomic():
        answers = guest_adopted.send(User, guest=guest, player=user("ada"))
        guest.delete()
    return [notice for _, notices in answers for notice in notices or ()]


def forms():
    return set(Form.objects.values_list("player__username", "variant", "won", "played"))


def test_they_begin_a_form_but_cannot_be_picked_to_improve_one(player):
    finish("ada", strict=True)
    good_opening = player.deal(strict=True)
    guest = User.objects.get(is_guest=True)
    for variant in ("spider-1", "spider-2"):
        finish(guest.username, won=True, strict=True, variant=variant)

    [notice] = sign_in(guest)
    assert "do not change a rating" in notice
    ada = signed_in("ada")
    ada.play(good_opening, RESIGN)
    assert forms() == {("ada", "spider-1", 0, 1), ("ada", "spider-2", 1, 1)}
    assert (record("ada").won, record("ada").played) == (1, 3)
    assert ada.client.get("/history/").text.count("Rated, as a guest") == 2


def test_a_new_account_takes_them_all_without_a_word():
    guest = user("guest", is_guest=True)
    finish("guest", won=True, strict=True)
    assert sign_in(guest) == []
    assert forms() == {("ada", "spider-1", 1, 1)}
