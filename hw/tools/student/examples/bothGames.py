"""Expectations that the checks of Tetris and of Solitaire share."""

from typing import Any

from hw.tools.student.checker.drawing import Drawing
from hw.tools.student.checker.gameTrial import HANDLER_NAMES, GameTrial
from hw.tools.student.values import showValue

MOST_HEIGHT = 800
SAMPLE_WORDS = "Some words to draw"
WORDS_TOLERANCE = 12  # pixels


def isNumber(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def expectPair(trial: GameTrial, result: Any, what: str) -> tuple[Any, Any]:
    """Expect a result of two numbers, and return them."""
    isPair = isinstance(result, tuple | list) and len(result) == 2
    trial.expect(isPair and all(map(isNumber, result)), f"two numbers: {what}", showValue(result))
    return result[0], result[1]


def expectTitle(trial: GameTrial, data: Any) -> None:
    title = trial.getField(data, "windowTitle")
    trial.expect(isinstance(title, str), "data.windowTitle is a string", showValue(title))


def expectRunSettings(trial: GameTrial, keywords: list[str], size: tuple[float, float]) -> None:
    """Expect run() to get these handlers, and a window of at least this width and height.

    A handler may be a function of the student's own, but not another of the starter's.
    """
    settings = trial.readSettings()
    starterFunctions = trial.program.progress.tutorial.listFunctions()
    for keyword in keywords:
        expected = f"run() gets {keyword}={HANDLER_NAMES[keyword]}"
        trial.expect(keyword in settings, expected, f"it gets no {keyword}")
        handler = settings[keyword]
        trial.expect(callable(handler), expected, f"{keyword}={showValue(handler)}")
        name = getattr(handler, "__name__", "")
        isWrong = name in starterFunctions and name != HANDLER_NAMES[keyword]
        trial.expect(not isWrong, expected, f"{keyword}={name}")
    for keyword, least in zip(["width", "height"], size):
        value: Any = settings.get(keyword)
        expected = f"run() gets a {keyword} of at least {least:g}, so that the game fits"
        trial.expect(isNumber(value) and value >= least, expected, f"{keyword}={value!r}")
    height = settings["height"]
    trial.expect(height <= MOST_HEIGHT, f"a height of {MOST_HEIGHT} at most", f"height={height}")


def expectBackground(trial: GameTrial, picture: Drawing) -> None:
    if corner := picture.findBareCorner():
        trial.fail("a color covers the whole window", f"nothing is drawn at {corner}")


def expectWords(trial: GameTrial, picture: Drawing, words: str) -> None:
    """Expect a text with these words in it, where it can be read."""
    shown = picture.listWords()
    if not any(words in text for text in shown):
        got = f"only {showValue(shown)} can be read" if shown else "no text can be read"
        trial.fail(f"{words!r} shows in the window", got)


def expectWordsAt(trial: GameTrial, picture: Drawing, x: float, y: float) -> None:
    """Expect SAMPLE_WORDS, with their middle at a point."""
    expectWords(trial, picture, SAMPLE_WORDS)
    text = next(text for text in picture.listTexts() if SAMPLE_WORDS in text.words)
    isThere = max(abs(text.x - x), abs(text.y - y)) <= WORDS_TOLERANCE
    expected = f"the text's middle is at ({x:g}, {y:g})"
    trial.expect(isThere, expected, f"it is at ({text.x:g}, {text.y:g})")
