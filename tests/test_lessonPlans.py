"""Each lesson plan in the docs, walked as it is written.

What a plan has in quotation marks is what the screen says. The files in tests/lessons have all the
words that each press brings, so that no sentence comes early or goes missing unnoticed.
"""

import re
from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import ROOT


def readPlan(page, heading):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return text.split(f"## {heading}\n")[1].split("\n#")[0]


def findQuotes(text):
    return re.findall(r'"([^"]+)"', " ".join(text.split()))


def clickOnTo(game, words, most):
    for _ in range(most):
        game.wait(0.4, step=0.4)
        if game.shows(words):
            return
        game.keys("Next")
    assert game.shows(words), words


def testTheParityLesson(start):
    game = start("parity")
    parts = re.split(r"(?m)^\d\. ", readPlan("parity.md", "A lesson"))[1:]
    lessons = ["watch", "magician", "many", "message"]
    for part, lesson in zip(parts, lessons, strict=True):
        assert len(findQuotes(part)) >= 3
        for words in findQuotes(part):
            clickOnTo(game, words, most=4)
            assert game.data.lesson == lesson
    for _ in range(50):
        game.keys("Prior")
    assert game.shows("Lay out the cards")


def testTheLessonOnStacksAndQueues(start):
    plan = readPlan("data-structures.md", "A lesson in 20 minutes")
    rows = re.findall(r"(?m)^\| \d+-\d+ \|(.*?)\|(.*?)\|", plan)
    assert len(rows) == 10
    command = re.search(r"hw ([\w-]+) --deal (\d+)", plan)
    game = start(command[1], deal=int(command[2]))
    for _, screen in rows:
        assert findQuotes(screen)
        for words in findQuotes(screen):
            clickOnTo(game, words, most=26)


def transcribe(game):
    """List the phrases that each press of PgDn adds to the screen, up to the last page."""
    lines, before = [], Counter()
    while True:
        now = Counter(text for text in game.texts if " " in text and not text[0].isdigit())
        lines.append(" | ".join(now - before).replace("\n", " "))
        before = now
        if game.shows("WHAT WE LEARNED"):
            return lines
        game.keys("Next")


@pytest.mark.parametrize("name, deal", [("parity", None), ("idiots-delight", 1)])
def testEveryPressBringsItsWords(start, name, deal):
    path = Path(__file__).with_name("lessons") / f"{name}.txt"
    assert transcribe(start(name, deal=deal)) == path.read_text("utf-8").splitlines()
