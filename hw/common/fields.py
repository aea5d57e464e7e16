"""The type of `data`, whose fields are all listed in fields.pyi.

Only the type checker reads that file. A running game needs no class.
"""

from typing import Any, TypeAlias

CardImages: TypeAlias = Any
Dealt: TypeAlias = Any
Framework: TypeAlias = Any
History: TypeAlias = Any
Look: TypeAlias = Any
Operations: TypeAlias = Any
Opened: TypeAlias = Any
Screens: TypeAlias = Any
Sliding: TypeAlias = Any
Speed: TypeAlias = Any
Watched: TypeAlias = Any
Window: TypeAlias = Any
