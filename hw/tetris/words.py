"""What the window says: the status line, the rules and the keys."""

from hw.tetris.fields import Data


def getTetrisRules() -> list[str]:
    return [
        "Steer the falling pieces so that they fill whole rows. Full rows"
        " vanish. Clearing 1, 2, 3 or 4 rows at once scores 1, 4, 9 or 16"
        " points. The game ends when a new piece has no room.",
        "Bonus mode shows where the piece will land and which three come"
        " next. You can hold one piece, turn against a wall, and slide a piece"
        " for a moment after it lands. Every 10 rows the level rises:"
        " pieces fall faster, and points are multiplied by the level.",
    ]


def getMoveKeys(isBonus: bool) -> list[tuple[str, str, str]]:
    """List (keys, move, meaning) for the keys that steer the piece."""
    keys = [
        ("left", "left", "move left"),
        ("right", "right", "move right"),
        ("down", "down", "move down"),
        ("up z" if isBonus else "up", "turn", "turn"),
        ("space", "drop", "drop"),
    ]
    extras = [
        ("x", "turnBack", "turn the other way"),
        ("c", "hold", "hold the piece, or swap it"),
    ]
    return keys + extras if isBonus else keys


def getButtonKeys(isBonus: bool) -> list[tuple[str, str, str]]:
    """List (keys, action, meaning) for the keys that stand for buttons."""
    keys = [
        ("p", "pause", "pause"),
        ("r", "restart", "restart"),
        ("b", "bonus", "leave bonus mode" if isBonus else "bonus mode"),
    ]
    extras = [
        ("a", "computer", "AI Mode"),
        ("s", "speed", "change AI Mode's speed"),
        ("l", "level", "change the starting level"),
    ]
    return keys + extras if isBonus else keys


def getOtherKeys() -> list[tuple[str, str, str]]:
    """List the keys that the lists on the screen leave out."""
    return [
        ("?", "help", "help"),
        ("ctrl-p", "pause", "pause"),
        ("ctrl-n", "restart", "restart"),
        getUndoKeys(),
    ]


def getUndoKeys() -> tuple[str, str, str]:
    return "u ctrl-z", "undo", "take back a restart"


def getKeys(isBonus: bool) -> list[tuple[str, str, str]]:
    return getMoveKeys(isBonus) + getButtonKeys(isBonus)


def getStatus(data: Data) -> str:
    isUnplayed = data.score == 0 and not data.isComputerOn
    if data.restartedGame is not None and isUnplayed:
        return "Press U to go back to the game that you restarted."
    if data.isGameOver:
        return "There is no room for a new piece."
    if data.isComputerOn:
        return "The computer is playing. Press an arrow key to take over."
    if data.wasHelped:
        return "This game was helped or slowed down, so it sets no record."
    if data.isBonus and data.startLevel != data.firstLevel:
        return f"The next game starts at level {data.startLevel}."
    if data.isBonus:
        return "The outline shows where the piece will land. Press ? for help."
    return "Fill a row to clear it. Clear several at once to score more."
