"""Stacks and queues, opened out an operation at a time."""

import re
from types import SimpleNamespace

import pytest

from hw.common.cards import getShortName
from hw.menu.games import GAMES
from hw.tools.upkeep.simulating.playouts import playWarDeal
from tests.seeing import seeRings


def seeRows(game):
    """The tiles' names, row by row; "" for one that is squeezed."""
    game.wait(0.5, step=0.5)
    rows, shapes = {}, game.shapes
    for index, shape in enumerate(shapes):
        if shape.options.get("fill") in ("#fffefa", "#9fc6ee") and shape.coords[1] > 186:
            after = [s.options.get("text", "") for s in shapes[index + 1 : index + 3]]
            name = "".join(after) if shape.coords[2] - shape.coords[0] >= 26 else ""
            rows.setdefault(shape.coords[1], []).append((shape.coords[0], name))
    return {top: [name for _, name in sorted(row)] for top, row in rows.items()}


def seeStep(game):
    """The headline, and the card beside it."""
    texts = [s for s in game.shapes if s.kind == "text" and s.coords[0] < 372]
    words, *card = [s.options["text"] for s in texts if 90 < s.coords[1] < 186]
    return f"{words} {''.join(card)}".strip()


def seePython(game):
    """Oldest first."""
    fonts = [s for s in game.shapes if s.options.get("font", "?")[0] == "Courier"]
    return [s.options["text"] for s in fonts[::-1]]


@pytest.mark.parametrize("name", ["war", "idiots-delight"])
def testTheAnswerIsOnlyGivenWithOperationsOn(start, name):
    game = start(name, deal=1)
    for key in "space w question x e r q Escape o Right Right Right w".split():
        game.keys(key)
        words = " ".join([*game.texts, GAMES[name].about])
        assert not re.search("(?i)stack|queue|push|peek", words)
    assert game.shows("Held has the cards between piles")
    game.clickText("Operations")
    assert game.shows("stack of")
    assert "top" in game.texts
    assert ("front" in game.texts and "back" in game.texts) == (name == "war")
    game.clickText("Operations")
    assert "Rules" in game.texts


def testARoundOfWar(start):
    game = start("war", deal=1)
    game.keys("o o")
    steps, code = [], seePython(game)
    for _ in range(12):
        game.keys("Right")
        steps.append(seeStep(game))
        code.append(seePython(game)[-1])
        assert seePython(game) == code[-3:]
    first, second = map(getShortName, game.data.piles[0][-2:])
    assert code[0] == "held = []"
    assert list(zip(steps, [line.partition("  #")[0] for line in code[1:]])) == [
        ("Your pile: dequeue J♠", "held.append(yourPile.pop(0))"),
        ("Your table: push J♠", "yourTable.append(held.pop())"),
        ("Computer's pile: dequeue 10♣", "held.append(computerPile.pop(0))"),
        ("Computer's table: push 10♣", "computerTable.append(held.pop())"),
        ("Your table: peek J♠", "rank1, suit1 = yourTable[-1]"),
        ("Computer's table: peek 10♣", "rank2, suit2 = computerTable[-1]"),
        ("Compare the two cards", "rank1 > rank2"),
        ("Your table: pop J♠", "held.append(yourTable.pop())"),
        ("Computer's table: pop 10♣", "held.append(computerTable.pop())"),
        ("Shuffle the won cards", "random.shuffle(held)"),
        (f"Your pile: enqueue {first}", "yourPile.append(held.pop())"),
        (f"Your pile: enqueue {second}", "yourPile.append(held.pop())"),
    ]


def seeLists(game):
    """Each row's tiles, by the name that a reader would guess from its label."""
    rows, lists = seeRows(game), {}
    for shape in game.shapes:
        isLabel = shape.coords[0] == 20 and shape.options.get("font") == ("Helvetica", -20, "bold")
        if isLabel:
            first, *rest = shape.options["text"].replace("'s", "").split()
            name = first.lower() + "".join(rest).title()
            tops = [top for top in rows if top < shape.coords[1] < top + 60]
            lists[name] = rows[tops[0]] if tops else []
    return lists


@pytest.mark.parametrize(
    "name, deal, keys",
    [
        ("war", 14, "o"),  # it opens with a war
        ("war", 1, "space space t o o"),
        ("war", 14, "o o w"),
        ("idiots-delight", 1, "o"),
        ("idiots-delight", 7, "space space o o"),
    ],
)
def testRunningThePythonGivesThePilesOnTheScreen(start, name, deal, keys):
    game = start(name, deal=deal)
    game.keys(keys)
    data = game.data
    if name == "war":
        piles = [data.piles[0], *data.tables, data.piles[1]]
    else:
        piles = [data.hand, *data.piles, data.discards]
    _, *names = seeLists(game)
    ace = 14 if name == "war" else 1
    lists = {
        label: [(ace if rank == 1 else rank, suit) for rank, suit in pile]
        for label, pile in zip(names, piles, strict=True)
    }

    def shuffleAsShown(held):
        tiles = seeLists(game)["held"]
        held.sort(key=lambda card: tiles.index(getShortName((card[0] % 14 or 1, card[1]))))

    lists["random"] = SimpleNamespace(shuffle=shuffleAsShown)
    comparisons = 0
    for _ in range(90):
        line = seePython(game)[-1]
        exec(line, lists)
        if line.endswith("# True"):
            assert eval(line, lists) is True
            comparisons += 1
        for name, tiles in seeLists(game).items():
            cards = [getShortName((rank % 14 or 1, suit)) for rank, suit in lists[name]]
            pairs = zip(tiles, cards, strict=True)
            assert all(tile in ("", card) for tile, card in pairs), (line, name)
        game.keys("Right")
    assert comparisons >= 2


def testACardIsSeenOnItsWay(start):
    game = start("war", deal=1)
    game.keys("o Right")
    game.wait(0.1, step=0.1)
    tiles = [s for s in game.shapes if s.options.get("fill") == "#fffefa"]
    assert 196 < tiles[-1].coords[1] < 296
    assert tiles[-1].coords[0] == 250


def testWithStacksTheCardsThatHadNoTurnAreMarked(start):
    game, played = start("war", deal=1), set()
    game.keys("o o w")
    for _ in range(40):
        game.keys("Right")
        if "pile: pop" in seeStep(game):
            played.add(seeStep(game).split()[-1])
        blue = [s for s in game.shapes if s.options.get("fill") == "#9fc6ee"]
        assert len(blue) == 52 - len(played)
        assert game.shows(f"The {len(blue)} blue cards have never been played.")


def testWhatIfThePileWereAStack(start):
    game = start("war", deal=1)
    game.keys("o o")
    game.clickText("What if it were a stack?")
    game.keys("space")
    assert seeStep(game) == "Your pile: pop J♠"
    assert "front" not in game.texts
    game.keys("e")
    assert game.shows(f"took {playWarDeal(1, isStack=True)['rounds']} rounds")


def testIdiotsDelightCanBePlayedOpenedOut(start):
    game = start("idiots-delight", deal=1)
    game.keys("o o h")
    assert len(seeRings(game)) == 2
    for top in [412, 556]:  # piles 2 and 4
        game.click(260, top + 9)
    steps = [seeStep(game)]
    for _ in range(6):
        game.keys("Right")
        steps.append(seeStep(game))
    assert steps == [
        "Pile 2: peek 10♣",
        "Pile 4: peek 10♦",
        "Compare the two cards",
        "Pile 2: pop 10♣",
        "Discards: push 10♣",
        "Pile 4: pop 10♦",
        "Discards: push 10♦",
    ]
    assert seeRows(game)[628] == ["10♣", "10♦"]
