"""Keeps released modules and functions importable from where they were.

All such compatibility is in this folder, so that no other file has to carry
an import or a stub for it. Nothing of ours uses an old name.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

# For each folder: the modules that came into it, from the folder above.
FROM_FOLDER_ABOVE = {
    "hw.solitaire.bonus": "autoPlay celebration celebrationView drag hints"
    " hintView rewind thinking undo winnable",
    "hw.solitaire.computer": "advice cardBits player positions search waiting weights",
    "hw.tools.grading.grader": "grade opening running",
    "hw.tools.judging.judges": "judge",
    "hw.tools.judging.harness": "launching limits showing",
    "hw.tools.handin": "joining sources",
    "hw.tools.oldNames": "retired",
    "hw.tools.pictures": "camera stepPictures",
    "hw.tools.playing": "menu solitaireScenes tetrisScenes",
    "hw.tools.simulating": "playouts simulate summaries tune",
    "hw.tools.student.checker": "ownTests",
    "hw.tools.student.tutorials": "solitaireSteps steps tetrisSteps",
}
# For each renamed module in hw.tools: its earlier names there.
EARLIER_NAMES = {
    "grading.downloads.names": "grading.grader.downloads",
    "judging.programs": "grading.grader.programs",
    "grading.downloads.students": "grading.grader.students",
    "judging.judges.process": "grading.child judging.harness.child",
    "judging.judges.replay": "judging.harness.replay",
    "judging.judges.solitaire.judge": "grading.solitaireJudge judging.judges.solitaireJudge",
    "judging.judges.solitaire.player": "judging.judges.solitairePlayer",
    "judging.judges.solitaire.table": "grading.solitaireSight judging.judges.solitaireSight",
    "judging.judges.tetris.board": "grading.tetrisSight judging.judges.tetrisSight",
    "judging.judges.tetris.judge": "grading.tetrisJudge judging.judges.tetrisJudge",
    "judging.judges.tetris.moves": "judging.judges.tetrisMoves",
    "judging.judges.tetris.player": "judging.judges.tetrisPlayer",
    "grading.marking.pages": "grading.grader.pages",
    "grading.reports.report": "grading.report grading.grader.report",
    "judging.harness.canvasReader": "grading.sight judging.harness.sight",
    "judging.harness.controller": "grading.stage judging.harness.stage",
    "judging.harness.errors": "judging.harness.blame",
    "judging.harness.input": "judging.harness.hands",
    "judging.harness.outputCapture": "judging.harness.witness",
    "judging.harness.programRunner": "judging.harness.theatre",
    "judging.harness.tkPatches": "grading.puppet judging.harness.puppet",
    "oldNames": "moved",
    "playing.solitaireScenes": "scenes",
}
# Each old module's name, and its name now.
RENAMED = {
    f"{folder.rpartition('.')[0]}.{name}": f"{folder}.{name}"
    for folder, names in FROM_FOLDER_ABOVE.items()
    for name in names.split()
} | {
    f"hw.tools.{old}": f"hw.tools.{new}"
    for new, names in EARLIER_NAMES.items()
    for old in names.split()
}

# For each module that names have left: where they went, and the names.
MOVED = {
    "hw.common.structureView": {"hw.tools.oldNames.retired": "drawOperations getOperationRows"},
    "hw.solitaire.computer.positions": {"hw.tools.oldNames.retired": "getReachableAtHome"},
    "hw.common.boxes": {"hw.common.fields": "Data"},
    "hw.common.buttons": {"hw.common.windowView": "drawButtons getButtonColors"},
    "hw.common.images": {"hw.common.cardView": "drawCard"},
    "hw.common.look": {"hw.common.window": "initLook", "hw.tools.oldNames.retired": "drawVeil"},
    "hw.common.overlays": {"hw.common.windowView": "drawNotice"},
    "hw.common.sliding": {"hw.common.cardView": "drawSprites"},
    "hw.common.window": {"hw.common.windowView": "drawTable drawToolbar"},
    "hw.idiotsDelight.layout": {
        "hw.idiotsDelight.menus": "findNotice getToolbar",
        "hw.idiotsDelight.actions": "hasSolution",
        "hw.tools.oldNames.retired": "getOperationsBox",
    },
    "hw.idiotsDelight.view": {
        "hw.idiotsDelight.words": "getRulesText",
        "hw.tools.oldNames.retired": "drawKeys",
    },
    "hw.idiotsDelight.words": {"hw.idiotsDelight.menus": "getEndNotice"},
    "hw.parity.layout": {"hw.parity.menus": "getPanelButtons getToolbar"},
    "hw.parity.view": {"hw.parity.words": "getRulesText", "hw.tools.oldNames.retired": "drawTag"},
    "hw.solitaire.actions": {
        "hw.solitaire.bonus.undo": "loadGame undoOrRedo",
        "hw.solitaire.bonus.turns": "isTryingGames",
        "hw.tools.oldNames.retired": "clearSelection",
    },
    "hw.solitaire.bonus.winnable": {"hw.solitaire.bonus.turns": "continueTrial"},
    "hw.solitaire.bonus.celebration": {"hw.solitaire.bonus.celebrationView": "drawConfetti"},
    "hw.solitaire.clicks": {"hw.solitaire.rules": "aimAt"},
    "hw.solitaire.bonus.hints": {
        "hw.solitaire.bonus.thinking": "announceDeadEnd findAdvice thinkForAWhile",
        "hw.solitaire.bonus.autoPlay": "getPause startAutoPlay stopAutoPlay",
        "hw.solitaire.bonus.turns": "playComputerMove runComputer",
    },
    "hw.solitaire.layout": {"hw.solitaire.rules": "Grip"},
    "hw.solitaire.menus": {"hw.solitaire.words": "describeHelpers"},
    "hw.solitaire.view": {
        "hw.solitaire.bonus.hintView": "drawArrow drawHint drawThinking",
        "hw.solitaire.words": "getRulesText",
    },
    "hw.tetris.controls": {
        "hw.tetris.rules": "landFallingPiece",
        "hw.tetris.plain.controls": "timerFired",
    },
    "hw.tetris.rules": {"hw.tetris.pieces": "initPieces", "hw.tools.oldNames.retired": "makePiece"},
    "hw.tetris.modes": {
        "hw.tetris.actions": "beginEvent doModeAction endEvent isRunning setBonus",
        "hw.tetris.modesView": "drawModes getBonusKeys",
        "hw.tetris.words": "getTetrisRules",
        "hw.tetris.menus": "getTetrisToolbar",
    },
    "hw.tools.handin": {"hw.tools.handin.writing": "checkFolder makeFiles writeHandins"},
    "hw.tools.pictures": {"hw.tools.pictures.shots": "savePictures"},
    "hw.war.controls": {"hw.war.actions": "makeMoves playCards playFor startDeal"},
    "hw.war.layout": {"hw.war.menus": "findNotice getToolbar"},
    "hw.war.view": {"hw.war.words": "getRulesText"},
    "hw.war.words": {"hw.war.menus": "getEndNotice"},
}


class Alias(SourceFileLoader):
    """Loads a module by its old name, as the very same module that the new name gives."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[self.name] = import_module(RENAMED[self.name])


class Loader(SourceFileLoader):
    """Loads a module so that it also offers the names that have moved out of it."""

    def exec_module(self, module: ModuleType) -> None:
        homes = {name: home for home, names in MOVED[self.name].items() for name in names.split()}

        def findMoved(name: str) -> object:
            if name in homes:
                return getattr(import_module(homes[name]), name)
            if name == "__all__":  # for `import *`
                return [n for n in [*vars(module), *homes] if n[0] != "_"]
            raise AttributeError(f"module {self.name!r} has no attribute {name!r}")

        super().exec_module(module)
        vars(module)["__getattr__"] = findMoved


class Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in RENAMED:
            return ModuleSpec(name, Alias(name, ""))
        spec = PathFinder.find_spec(name, path) if name in MOVED else None
        if spec is not None and isinstance(spec.loader, SourceFileLoader):
            spec.loader = Loader(name, spec.loader.path)
        return spec


def keepOldNames() -> None:
    if Finder not in sys.meta_path:
        sys.meta_path.insert(0, Finder)
