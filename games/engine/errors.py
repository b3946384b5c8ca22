"""Why the engine refuses something. Each message is written for the player."""


class EngineError(Exception):
    code = "refused"


class WrongDeck(EngineError):
    code = "wrong_deck"


class IllegalAction(EngineError):
    code = "illegal_action"


class IllegalMove(IllegalAction):
    code = "illegal_move"


class IllegalDeal(IllegalAction):
    code = "illegal_deal"


class NothingToUndo(IllegalAction):
    code = "nothing_to_undo"

    def __init__(self) -> None:
        super().__init__("There is nothing to undo.")


class GameOver(IllegalAction):
    code = "game_over"

    def __init__(self) -> None:
        super().__init__("This game is over. Start a new deal to play on.")
