from urllib.parse import quote, unquote, urljoin

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils.html import escape
from hypothesis import example, given
from hypothesis import strategies as st

from accounts import names
from accounts.models import User

from .people import PASSWORD, make_account, name_of, sign_up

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
    ("mary_jones", "Mary Jones"),
    ("Mary Jones", " mary \u00a0 JONES "),
    ("Mary J.", "Mary J"),
    ("J. Smith", "J Smith"),
    ("O'Brien", "O’Brien"),
    ("Мария", "мАРИЯ"),
    ("Пётр", "Петр"),
    ("Bepa", "Вера"),
    ("сор", "cop"),
    ("ΑΝΝΑ", "Anna"),
    ("Anna", "ΑΝΝΑ"),
    ("Οδυσσέας", "ΟΔΥΣΣΕΑΣ"),
    ("カカ", "力力"),
    ("Ada", "\uff21\uff44\uff41"),
]
REFUSED = [
    *("\u0410da", "Ad\u03b1", "A\u200bda", "Ada\u202e", "A\u00adda", "Ada\u3164", "Ada\ufe0f"),
    *("x", "x" * 31, "..", ".ada", "a/b", "a?b", "a%2F", "a\0b", "<b>", "=1+1", "-1"),
    *("a@example.com", "guest:1", "a__b", "x\u0301\u0301x"),
    *("Иvan", "李a", "ᴀᴅᴀ", "가\u3164", "\u093eक", "😀😀", "Гость", "АДМИН", "Invité", "ʟʟ"),
    *("a - b", "a .b", "'ada", "a''b", "Ad min", "ad'min", "Hidden player", "Мария Jones"),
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


OTHER_SCRIPTS = [
    *(
        "Вера",
        "Бера",
        "Боба",
        "Вова",
        "Иван_77",
        "Їжак",
        "Αννα",
        "Əli",
        "李明",
        "さくら",
        "ガーデン",
    ),
    *(
        "カーテン",
        "山田たろう",
        "김민수",
        "강미소",
        "محمد",
        "דוד",
        "प्रिया",
        "पूरिया",
        "สมชาย",
        "ნინო",
    ),
]


def test_names_in_other_scripts_stand_side_by_side(db):
    for name in OTHER_SCRIPTS:
        User.objects.create(username=User().check_new_name(name))
    assert [User.objects.named(name).get().username for name in OTHER_SCRIPTS] == OTHER_SCRIPTS


def test_a_russian_name_signs_in_has_a_profile_and_is_found_in_any_case(client, db):
    sign_up(client, "Мария")
    client.logout()
    client.post("/accounts/login/", {"login": "мария", "password": PASSWORD})
    assert name_of(client) == "Мария"
    assert "filename*=utf-8''" in client.get("/accounts/data.json")["Content-Disposition"]
    client.logout()
    assert "Мария" in client.get("/players/МАРИЯ/", follow=True).text
    assert "Мария" in client.get("/players/", {"q": "АРИ"}).text


@pytest.mark.parametrize("name", ["Mary Jones", "Mary J. O'Brien", "Анна Петровна", "Tom B."])
def test_a_persons_own_name_works_wherever_a_name_goes(client, admin_client, player, name):
    reply = client.post("/accounts/signup/", {"username": f" {name} ", "password1": PASSWORD})
    assert (reply.status_code, name_of(client)) == (302, name)
    assert client.get("/accounts/data.json")["Content-Disposition"].startswith("attachment")
    client.post("/api/v1/games/", {"variant": "pyramid"}, "application/json")
    client.logout()
    typed = name.upper().replace(" ", "  ")
    client.post("/accounts/login/", {"login": typed, "password": PASSWORD})
    assert name_of(client) == name

    assert escape(name) in client.get(User.objects.named(name).get().profile_url).text
    sign_up(player.client, "Ada")
    assert name in str(player.get(f"players/?q={quote(name)}").body)
    assert player.send("PUT", f"following/{quote(name)}/").status == 204
    assert player.post("duels/", {"mode": "friend", "opponent": typed}).status == 201
    assert admin_client.get("/admin/games/game/", {"q": name}).context["cl"].result_count == 1


def test_an_apostrophe_is_written_as_it_is_in_mail_and_messages(client, db, mailoutbox):
    sign_up(client, "Mary O'Brien")
    client.post("/accounts/password/reset/", {"email": "new@example.com"})
    assert "O'Brien" in mailoutbox[-1].body
    assert not any("&#" in mail.body for mail in mailoutbox)
    assert "&amp;#" not in client.get("/accounts/").text


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Émile_01", "ernlle-ol"),
        ("Straße.Þór", "strasse-por"),
        ("İıŁœ", "llloe"),
        ("Мария", "rnapия"),
    ],
)
def test_a_stored_key_does_not_change(name, key):
    """If one does, its player cannot be found until a migration has stored the new one."""
    assert names.name_key(name) == key


@given(st.text(st.characters(max_codepoint=0x3100) | st.sampled_from("ab1./- '"), max_size=4))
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
