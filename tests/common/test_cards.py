import random
import shutil

import pytest
from PIL import Image

from hw.answers.hw6 import makeDeck
from hw.common import images
from hw.common.cards import getCardCode, getCardFromCode, shuffleDeck
from hw.solitaire.layout import getGripBox
from tests.helpers import ROOT, cards

NAMES = [f"{suit}{rank}.gif" for suit in "cdhs" for rank in range(1, 14)]
NAMES += ["x1.gif", "x2.gif", "x3.gif"]


def testADealNumberAlwaysGivesTheSameDeal():
    before = random.getstate()
    assert shuffleDeck(1)[:6] == cards("JS XC QH XD 3C KH")
    assert random.getstate() == before


def testCodes():
    assert getCardCode((10, "hearts")) == "XH"
    assert [getCardFromCode(getCardCode(c)) for c in makeDeck()] == makeDeck()


@pytest.mark.parametrize("name", ["solitaire", "idiots-delight", "war"])
def testEachRunDealsAnewUnlessSeeded(start, name):
    random.seed(5)
    first, second = start(name).data, start(name).data
    random.seed(5)
    assert start(name).data.dealNumber == first.dealNumber != second.dealNumber


@pytest.mark.parametrize("folder, size", [("", (71, 96)), ("large", (100, 136))])
def testTheDeckIsWhole(folder, size):
    folder = ROOT / "playing-card-gifs" / folder
    assert sorted(path.name for path in folder.glob("*.gif")) == sorted(NAMES)
    strips = set()
    for name in NAMES:
        with Image.open(folder / name) as gif:
            image = gif.convert("RGBA")
        assert image.size == size
        assert image.getpixel((0, 0))[3] == 0 < image.getpixel((9, 9))[3]
        strips.add(image.crop((0, 0, size[0], size[1] // 5)).tobytes())
    assert len(strips) == 55  # the top strip alone tells them apart


@pytest.fixture
def plainFolder(tmp_path, monkeypatch):
    """A card folder with no large/, where the games will look."""
    folder = tmp_path / "playing-card-gifs"
    skipLarge = shutil.ignore_patterns("large")
    shutil.copytree(ROOT / folder.name, folder, ignore=skipLarge)
    monkeypatch.setattr(images, "__file__", str(tmp_path / "hw/common/images.py"))
    return folder


def testPlainCards(plainFolder, start):
    game = start("solitaire", deal=1)
    assert (game.data.cardWidth, game.data.cardHeight) == (71, 96)
    for pile in [0, 1]:
        game.clickBox(getGripBox(game.data, (("pile", pile), 1)))
    assert game.data.faceUp[1] == cards("QH JS")


@pytest.mark.parametrize("problem", ["missing", "damaged"])
def testABadCardFileIsNamed(plainFolder, problem):
    from hw import playSolitaire

    path = plainFolder / "h7.gif"
    path.unlink() if problem == "missing" else path.write_bytes(b"GIF89a...")
    with pytest.raises(SystemExit, match=f"h7.gif is {problem}") as error:
        playSolitaire()
    assert str(plainFolder) in str(error.value)
