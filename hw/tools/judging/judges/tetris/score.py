"""Reads the score from the texts of a picture."""

import math
import re

from hw.tools.judging.harness.shapes import Shape, getMiddle

NUMBER = r"(\d{1,3}(?:,\d{3})+|\d+)(?:\.0+)?"
SCORE = r"(?:scored?|points?|pts)"
OTHER_SCORE = rf"(?i)(high|hi|best|top|last|previous)[ -]?scores?\W*(?:{NUMBER})?"
# Such as "Your score so far is: 4".
NAMED_SCORE = rf"(?i)\b{SCORE}(?: (?:is|was|of|now|so far|earned|total))*[^\w.!]*{NUMBER}"
POINTS = rf"(?i){NUMBER} *(?:points?|pts)\b"  # which may also be in a table of the rules
LABEL = rf"(?i)(?:\w+ )?{SCORE}(?: is)?\W*"  # a text of its own, with the number in another


def toNumber(digits: str) -> int:
    return int(digits.replace(",", ""))


def readScore(shapes: list[Shape]) -> int | None:
    """Read the number that goes with a word such as "score", or else the only likely one."""
    texts = [
        shape._replace(detail=re.sub(OTHER_SCORE, "", shape.detail).strip())
        for shape in shapes
        if shape.kind == "text"
    ]
    for text in texts:
        if match := re.search(NAMED_SCORE, text.detail):
            return toNumber(match[1])
    numbers = {
        index: toNumber(match[1])
        for index, text in enumerate(texts)
        if (match := re.fullmatch(NUMBER, text.detail))
    }
    for index, label in enumerate(texts):
        if numbers and re.fullmatch(LABEL, label.detail):
            if index + 1 in numbers:  # a label is nearly always drawn just before its number
                return numbers[index + 1]
            distances = {
                i: math.dist(getMiddle(texts[i].box), getMiddle(label.box)) for i in numbers
            }
            return numbers[min(distances, key=distances.__getitem__)]
    points = [toNumber(digits) for text in texts for digits in re.findall(POINTS, text.detail)]
    candidates = [*numbers.values(), *points]
    return candidates[0] if len(candidates) == 1 else None


def listNumberTexts(shapes: list[Shape]) -> list[str]:
    return [
        shape.detail for shape in shapes if shape.kind == "text" and re.search(r"\d", shape.detail)
    ]
