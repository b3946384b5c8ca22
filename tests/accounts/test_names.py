from urllib.parse import quote, unquote, urljoin

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from hypothesis import example, given
from hypothesis import strategies as st

from accounts import names
from accounts.models import User

from .people import make_account, name_of, sign_up

ALIKE = [
    ("Alice", "aLICE"),
    ("Bill", "BiII"),
    ("Bill", "B1ll"),
    ("Otto", "0tt0"),
    ("marmot", "rnarmot"),
    ("wolf", "vvolf"),
    ("Zoe", "Zoë"),
    ("Soren", "Søren"),
    ("web_weaver", "web-weaver"),
    ("Ada", "\uff21\uff44\uff41"),
]
REFUSED = [
    *("\u0410da", "Ad\u03b1", "A\u200bda", "Ada\u202e", "A\u00adda", "Ada\u3164", "Ada\ufe0f"),
    *("x", "x" * 31, "..", ".ada", "a/b", "a?b", "a%2F", "a b", "a\0b", "<b>", "=1+1", "-1"),
    *("a@example.com", "guest:1", "a__b", "x\u0301\u0301x"),
    *("Guest", "c0mputer", "ADMlN", "adrnin", "ad-min", "Spinneret", "Spinneret_Team"),
]


@pytest.mark.parametrize(("first", "second"), ALIKE)
def test_a_name_cannot_pass_for_another(client, db, first, second):
    make_account(first)
    assert str(names.TAKEN) in sign_up(client, second).text
    assert User.objects.count() == 1


@pytest.mark.parametrize("name", REFUSED, ids=ascii)
def test_a_name_that_could_mislead_or_break_an_address_is_refused(client, db, name):
    assert "id_username_error" in sign_up(client, name).text
    assert not User.objects.exists()


def test_ordinary_names_stand_side_by_side(db):
    numbered = [f"player{n}" for n in range(120)] + [f"u_{n:x}" for n in range(256)]
    for name in [*numbered, "José", "Łukasz", "Nguyễn", "Straße", "j.r.r", "guest42", "Jo"]:
        User.objects.create(username=User().check_new_name(name))
    assert User.objects.count() == len(numbered) + 7


@given(st.text(st.characters(max_codepoint=0x2FF) | st.sampled_from("ab1./-"), max_size=4))
@example("a.b")
def test_an_accepted_name_is_one_path_segment(name):
    try:
        names.validate_name(name)
    except ValidationError:
        return
    assert unquote(urljoin("/players/", quote(name) + "/")).split("/") == ["", "players", name, ""]


def test_the_database_refuses_a_look_alike_however_it_is_saved(db):
    ada = make_account("Ada")
    ada.username = "Bill"
    ada.save(update_fields=["username"])
    with pytest.raises(IntegrityError):
        User.objects.bulk_create([User(username="B1LL")])


def test_the_loser_of_a_race_for_a_name_is_asked_for_another(client, db, rival_takes):
    rival_takes("B1ll")
    assert str(names.TAKEN) in sign_up(client, "Bill").text
    sign_up(client, "William")
    assert name_of(client) == "William"
