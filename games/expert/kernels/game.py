"""Whole games, hidden cards and all, for self-play and for imagining what may turn up.

They have rules of their own, since the engine would take as long as the search.
"""

from games.compiling import compiled

from .records import CARDS, COLUMNS, RUN, Game, View

_LAID_OUT = 54


@compiled
def settle(game: Game, column: int) -> None:
    """Take away a finished run, and turn up an uncovered card."""
    size, cards = game.sizes[column], game.cards[column]
    length = 1
    while (
        length < size - game.hidden[column] and cards[size - 1 - length] == cards[size - 1] + length
    ):
        length += 1
    if length == RUN:
        size -= RUN
        game.sizes[column] = size
        game.runs += 1
    if size and game.hidden[column] == size:
        game.hidden[column] -= 1


@compiled
def deal(game: Game) -> None:
    """Deal a row, or lay out the opening if nothing has been dealt."""
    opening = game.dealt == 0
    for i in range(_LAID_OUT if opening else COLUMNS):
        column = i % COLUMNS
        game.cards[column, game.sizes[column]] = game.deck[game.dealt]
        game.dealt += 1
        game.sizes[column] += 1
        game.hidden[column] += opening
    for column in range(COLUMNS):
        settle(game, column)


@compiled
def look(game: Game, view: View) -> None:
    """Write what a player sees. Which cards are unseen, anyone can work out by counting."""
    for card in range(64):
        view.seen[card] = view.unseen[card] = 0
    for i in range(game.dealt, CARDS):
        view.unseen[game.deck[i]] += 1
    start = 0
    for column in range(COLUMNS):
        hidden = game.hidden[column]
        view.hidden[column], view.sizes[column] = hidden, game.sizes[column] - hidden
        for i in range(game.sizes[column]):
            card = game.cards[column, i]
            if i < hidden:
                view.unseen[card] += 1
            else:
                view.seen[card] += 1
                view.cards[start] = card
                start += 1
    view.level, view.runs, view.finished = game.level, game.runs, 0
    view.deals = (CARDS - game.dealt) // COLUMNS
