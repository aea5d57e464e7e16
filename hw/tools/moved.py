"""Keeps released functions importable from the modules that they have left.

With this, an old module needs no import of its own for them, which would
clutter it, and would often go round in a circle.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

# For each old module: the new modules, and the names that went to each.
MOVED = {
    "hw.common.structureView": {
        "hw.tools.retired": "drawOperations getOperationRows"
    },
    "hw.solitaire.positions": {"hw.tools.retired": "getReachableAtHome"},
    "hw.common.boxes": {"hw.common.fields": "Data"},
    "hw.common.buttons": {
        "hw.common.windowView": "drawButtons getButtonColors"
    },
    "hw.common.images": {"hw.common.cardView": "drawCard"},
    "hw.common.look": {"hw.common.window": "initLook"},
    "hw.common.overlays": {"hw.common.windowView": "drawNotice"},
    "hw.common.sliding": {"hw.common.cardView": "drawSprites"},
    "hw.common.window": {"hw.common.windowView": "drawTable drawToolbar"},
    "hw.idiotsDelight.layout": {
        "hw.idiotsDelight.menus": "findNotice getToolbar",
        "hw.idiotsDelight.actions": "hasSolution",
    },
    "hw.idiotsDelight.view": {"hw.idiotsDelight.words": "getRulesText"},
    "hw.idiotsDelight.words": {"hw.idiotsDelight.menus": "getEndNotice"},
    "hw.parity.layout": {"hw.parity.menus": "getPanelButtons getToolbar"},
    "hw.parity.view": {"hw.parity.words": "getRulesText"},
    "hw.solitaire.actions": {"hw.solitaire.undo": "loadGame undoOrRedo"},
    "hw.solitaire.celebration": {
        "hw.solitaire.celebrationView": "drawConfetti"
    },
    "hw.solitaire.clicks": {"hw.solitaire.rules": "aimAt"},
    "hw.solitaire.hints": {
        "hw.solitaire.thinking": "announceDeadEnd findAdvice thinkForAWhile",
        "hw.solitaire.autoPlay": "getPause playComputerMove startAutoPlay"
        " stopAutoPlay",
        "hw.solitaire.controls": "runComputer",
    },
    "hw.solitaire.layout": {"hw.solitaire.rules": "Grip"},
    "hw.solitaire.menus": {"hw.solitaire.words": "describeHelpers"},
    "hw.solitaire.view": {
        "hw.solitaire.hintView": "drawArrow drawHint drawThinking",
        "hw.solitaire.words": "getRulesText",
    },
    "hw.tetris.controls": {
        "hw.tetris.rules": "landFallingPiece",
        "hw.tetris.plain.controls": "timerFired",
    },
    "hw.tetris.modes": {
        "hw.tetris.actions": "beginEvent doModeAction endEvent isRunning"
        " setBonus",
        "hw.tetris.modesView": "drawModes getBonusKeys",
        "hw.tetris.words": "getTetrisRules",
        "hw.tetris.menus": "getTetrisToolbar",
    },
    "hw.war.controls": {
        "hw.war.actions": "makeMoves playCards playFor startDeal"
    },
    "hw.war.layout": {"hw.war.menus": "findNotice getToolbar"},
    "hw.war.view": {"hw.war.words": "getRulesText"},
    "hw.war.words": {"hw.war.menus": "getEndNotice"},
}


class Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        homes = {
            name: home
            for home, names in MOVED[self.name].items()
            for name in names.split()
        }

        def findMoved(name: str) -> object:
            if name in homes:
                return getattr(import_module(homes[name]), name)
            if name == "__all__":  # for `import *`
                return [n for n in [*vars(module), *homes] if n[0] != "_"]
            raise AttributeError(
                f"module {self.name!r} has no attribute {name!r}"
            )

        super().exec_module(module)
        vars(module)["__getattr__"] = findMoved


class Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in MOVED else None
        if spec is not None and isinstance(spec.loader, SourceFileLoader):
            spec.loader = Loader(name, spec.loader.path)
        return spec


def keepOldNames() -> None:
    if Finder not in sys.meta_path:
        sys.meta_path.insert(0, Finder)
