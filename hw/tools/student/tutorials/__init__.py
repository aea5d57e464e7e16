"""The steps of each tutorial, and what the starter says about each function."""

from hw.tools.student.tutorials.paritySteps import PARITY
from hw.tools.student.tutorials.solitaireSteps import SOLITAIRE
from hw.tools.student.tutorials.tetrisSteps import TETRIS

__all__ = ["PARITY", "SOLITAIRE", "TETRIS", "TUTORIALS"]

TUTORIALS = {tutorial.name: tutorial for tutorial in [TETRIS, SOLITAIRE, PARITY]}
