"""The letters that other languages give to cards, and reading a deal that is written in them."""

import re

#: By language, the letters that differ from the English ones.
RANK_LETTERS = {
    "de": {"J": "B", "Q": "D"},
    "es": {"Q": "D", "K": "R"},
    "fr": {"J": "V", "Q": "D", "K": "R"},
    "ru": {"J": "В", "Q": "Д", "K": "К", "A": "Т"},
}

_RANKS = {letter: rank for each in RANK_LETTERS.values() for rank, letter in each.items()}
_RANKS["\N{CYRILLIC CAPITAL LETTER A}"] = "A"
_RUSSIAN_SUITS = dict(zip("ПЧБТК", "SHDCC", strict=True))
#: Pique, cœur, carreau, trèfle, and the German and Spanish. Here C is hearts, and not clubs.
_WESTERN_SUITS = dict(zip("PCHKDT", "SHHDDC", strict=True))

_CARD = re.compile(
    rf"(10|[A2-9TJQK{''.join(_RANKS)}])([ _-]?)([SHDCPKT{''.join(_RUSSIAN_SUITS)}])(\ufe0f?)"
)
_WORD_OF_CARDS = re.compile(rf"(?<![^\W_])(?:{_CARD.pattern})+(?![^\W_])")
#: A title may have a word such as "VS" or "DC", but not this many.
_FEWEST_CARDS = 4


def in_english_letters(text: str) -> str:
    """`text` is in capitals, with suit symbols made letters. Only whole words are changed."""
    cards = [card for word in _WORD_OF_CARDS.finditer(text) for card in _CARD.finditer(word[0])]
    spades = {letter: sum(card[3] == letter for card in cards) for letter in "SP"}
    is_western = spades["P"] >= _FEWEST_CARDS > spades["S"]
    suits = _RUSSIAN_SUITS | (_WESTERN_SUITS if is_western else {})
    if sum(card[1] in _RANKS or card[3] in suits for card in cards) < _FEWEST_CARDS:
        return text

    def english(card: re.Match[str]) -> str:
        suit = suits.get(card[3], card[3])
        # What is still no card is left as it was written, for the message that quotes it.
        return _RANKS.get(card[1], card[1]) + card[2] + suit if suit in "SHDC" else card[0]

    return _WORD_OF_CARDS.sub(lambda word: _CARD.sub(english, word[0]), text)
