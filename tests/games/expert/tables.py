"""Decks and tables for the expert's tests."""

from games.engine import Card, replay

RUN = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS "


def with_unseen_rearranged(variant, deck, actions, chance):
    """A deck that looks the same through `actions`, with the cards still unseen shuffled."""

    # Twin cards are equal, so each is followed by a tag on its suit.
    class Tagged(str):
        place: int

    tagged = []
    for place, card in enumerate(deck):
        suit = Tagged(card.suit)
        suit.place = place
        tagged.append(Card(card.rank, suit))
    seen = {
        card.suit.place
        for position in replay(variant, tuple(tagged), actions)
        for pile in position.piles.values()
        for card in pile
        if card.face_up
    }
    unseen = [card for place, card in enumerate(deck) if place not in seen]
    chance.shuffle(unseen)
    return tuple(card if place in seen else unseen.pop() for place, card in enumerate(deck))
