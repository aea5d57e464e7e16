"""The type of `data`, whose fields are all listed in fields.pyi.

Only the type checker reads that file. A running game needs no class.
"""

from typing import Any, TypeAlias

Data: TypeAlias = Any
Game: TypeAlias = Any
Piles: TypeAlias = Any
Plain: TypeAlias = Any
