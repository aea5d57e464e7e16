"""The type of `data`, whose fields are all listed in fields.pyi.

Only the type checker reads that file. A running game needs no class.
"""

from typing import Any, TypeAlias

BonusGame: TypeAlias = Any
Data: TypeAlias = Any
Game: TypeAlias = Any
Piece: TypeAlias = list[list[bool]]
TutorialGame: TypeAlias = Any
