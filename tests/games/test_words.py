"""The engine's words are codes, and what players read follows their language."""

import copy
import pickle
import shutil
import subprocess
from pathlib import Path

import pytest
from django.utils import translation

from games import engine
from games.engine import VARIANTS, Message, Move
from games.engine.messages import TEMPLATES
from games.guide.rulebook import differences, rules_of
from tests.games.engine.boards import board
from tests.support.api import move
from tests.support.decks import stacked
from tests.support.needs import missing

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n<5 ? 1 : 2;\n"

msgid "Spider Two Suits"
msgstr "Pająk"

msgid "Turns up a card"
msgstr "Odkrywa kartę"

msgid "A card goes on one that is a rank higher."
msgstr "Tylko na wyższą kartę."

msgid "%(game)s takes %(count)s card, and this deck has %(given)s. Extra: %(extra)s."
msgid_plural "%(game)s takes %(count)s cards, and this deck has %(given)s. Extra: %(extra)s."
msgstr[0] "%(game)s: %(count)s karta."
msgstr[1] "%(game)s: %(count)s karty."
msgstr[2] "%(game)s: %(count)s kart."

msgid "Spades and hearts: half the cards that fit do not match."
msgstr "Piki i kiery."

msgid "Nothing goes on an Ace."
msgstr "Nic na asa."

msgid "Move a card"
msgstr "Przenieś kartę"
"""


@pytest.fixture
def polish(settings, tmp_path, player):
    """The player's client, asking for a language of which a few sentences are translated."""
    if not shutil.which("msgfmt"):
        missing("GNU gettext")
    folder = tmp_path / "pl/LC_MESSAGES"
    folder.mkdir(parents=True)
    subprocess.run(
        ["msgfmt", "-o", folder / "django.mo", "-"], input=CATALOGUE.encode(), check=True
    )
    settings.LOCALE_PATHS = [tmp_path]
    settings.LANGUAGES = [*settings.LANGUAGES, ("pl", "Polski")]
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "pl"
    yield player.client
    translation.deactivate()


@pytest.fixture
def game(player):
    deck = stacked(t0="4H 8S", t1="9H", t2="9S")
    return player.deal("spider-2", deck=[card.code for card in deck])


def test_a_refusal_is_a_code_and_an_english_sentence():
    with pytest.raises(engine.IllegalMove) as refused:
        engine.apply(board("spider-2", t0="## 8S 7H", t1="9S"), Move("t0", "t1", count=2))
    assert (refused.value.code, refused.value.message.code) == ("illegal_move", "lift_one_suit")
    assert str(refused.value) == "Cards move together only as a descending run of one suit."


def test_a_wrong_deck_carries_its_figures():
    variant = VARIANTS["spiderette"]
    with pytest.raises(engine.WrongDeck) as refused:
        engine.read_deck(variant, " ".join(card.code for card in variant.cards[1:]))
    message = refused.value.message
    assert message.code == "cards_missing"
    assert message.params == {"game": "Spiderette", "count": 52, "given": 51, "missing": "AS"}


def test_a_message_survives_copying():
    message = Message("turns_up_later", count=3)
    for twin in (copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert (twin, twin.code, twin.params) == (message, "turns_up_later", {"count": 3})


def test_every_message_is_used():
    files = Path(engine.__file__).parent.rglob("*.py")
    source = "".join(path.read_text() for path in files if path.name != "messages.py")
    assert [code for code in TEMPLATES if f'"{code}"' not in source] == []


def test_the_released_name_of_a_deal_still_works():
    assert engine.Deal is engine.actions.Deal is engine.StockDeal


def test_a_refusal_is_translated_and_its_code_is_not(player, game, polish):
    body = player.act(game, move("t1", "t0")).body
    assert (body["code"], body["detail"]) == ("illegal_move", "Tylko na wyższą kartę.")


def test_a_hint_has_its_reason_in_words_and_as_a_code(player, game, polish):
    body = player.post(f"games/{game['id']}/hint/").body
    assert body["reasons"][0] == "Odkrywa kartę"
    assert body["reason_codes"][0] == {"code": "turns_up", "params": {}}
    assert len(body["reason_codes"]) == len(body["hints"])


def test_a_wrong_deck_has_the_games_name_and_the_right_plural(client, polish):
    deck = " ".join(card.code for card in VARIANTS["spider-2"].cards) + " KD"
    page = client.post(
        "/own-deal/", {"variant": "spider-2", "deck": deck}, HTTP_ACCEPT_LANGUAGE="pl"
    )
    assert "Pająk: 104 kart." in page.text


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/api/v1/variants/spider-2/", ["Pająk", "Tylko na wyższą kartę."]),
        ("/rules/spider-2/", ["Pająk", "Piki i kiery.", "Nic na asa."]),
        ("/games/?q=piki", ["pajak", ">1 game<"]),
        ("/learn/first-game/", [r"Przenie\u015b kart\u0119"]),
    ],
)
def test_no_page_is_cached_across_languages(polish, path, words):
    for language in ("en-gb", "pl", "en-gb"):
        text = polish.get(path, HTTP_ACCEPT_LANGUAGE=language).text
        assert [each in text for each in words] == [language == "pl"] * len(words)


def test_every_language_shows_the_same_differences(polish):
    english = [len(differences(variant)) for variant in VARIANTS.values()]
    with translation.override("pl"):
        assert [len(differences(variant)) for variant in VARIANTS.values()] == english
        texts = [rule.text for variant in VARIANTS.values() for rule in rules_of(variant)]
    assert not any("%" in text for text in texts)
