from PIL import Image, ImageChops, ImageStat

from hw.tools.commands import main
from tests.helpers import ROOT


def testTheCommittedCardsAreWhatTheCodeDraws(tmp_path):
    """Pillow's versions pick slightly different palettes."""
    assert main(["cards", str(tmp_path)]) == 0
    paths = list(tmp_path.rglob("*.gif"))
    assert len(paths) == 3 * 55 + 2 * 26
    for path in paths:
        committed = ROOT / "playing-card-gifs" / path.relative_to(tmp_path)
        with Image.open(path) as new, Image.open(committed) as old:
            change = ImageChops.difference(new.convert("L"), old.convert("L"))
        assert ImageStat.Stat(change).mean[0] < 4, path.name


def testRedAndBlackDifferInGray():
    def see(name):
        with Image.open(ROOT / f"playing-card-gifs/large/{name}.gif") as card:
            gray = card.convert("L")
        return gray.getpixel((50, 68)), gray.getpixel((2, 68))

    (redPip, redEdge), (blackPip, blackEdge) = see("h1"), see("c1")
    assert redPip > blackPip + 70
    assert redEdge < blackEdge - 70
