"""A check for each of the starters' functions, which holds it to its docstring.

A check asks only what the docstring promises. Colors, sizes and words are the student's own, and
so is whatever a bonus adds. Small examples come first, since the first to fail is the one shown.
"""

import tkinter
from collections.abc import Callable

from hw.tools.judging.runtime import Refusals
from hw.tools.student.checker.blame import Examiner
from hw.tools.student.checker.gameTrial import GameTrial
from hw.tools.student.checker.program import SwappableProgram
from hw.tools.student.checker.trial import FunctionCheck, Trial
from hw.tools.student.examples import (
    parity,
    solitaireDrawing,
    solitaireHandlers,
    solitaireLayout,
    solitaireRules,
    solitaireTables,
    tetrisDrawing,
    tetrisHandlers,
    tetrisPositions,
    tetrisRules,
)

FUNCTION_CHECKS: dict[str, dict[str, FunctionCheck]] = {
    "tetris": tetrisRules.FUNCTION_CHECKS
    | tetrisHandlers.FUNCTION_CHECKS
    | tetrisDrawing.FUNCTION_CHECKS,
    "solitaire": (
        solitaireRules.FUNCTION_CHECKS
        | solitaireLayout.FUNCTION_CHECKS
        | solitaireHandlers.FUNCTION_CHECKS
        | solitaireDrawing.FUNCTION_CHECKS
    ),
    "parity": parity.FUNCTION_CHECKS,
}


def makeExaminer(
    program: SwappableProgram,
    canvas: tkinter.Canvas | None,
    announce: Callable[[str], None],
    refusals: Refusals,
) -> Examiner:
    """Make the examiner for a program's assignment. Only the games need a canvas."""
    name = program.progress.tutorial.name
    if canvas is None:
        return Examiner(Trial(program, []), FUNCTION_CHECKS[name], announce, refusals)
    positions = tetrisPositions if name == "tetris" else solitaireTables
    trial = GameTrial(program, positions.STATE_FIELDS, canvas, positions.isInPlay)
    return Examiner(trial, FUNCTION_CHECKS[name], announce, refusals)
