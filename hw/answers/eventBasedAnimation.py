"""Not the framework: this only leads the answers to it, two folders up."""

import sys
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
del sys.modules[__name__]
import_module("eventBasedAnimation")
