import json

import pytest


@pytest.fixture
def kept(start):
    return lambda name="solitaire", **more: start(name, isKept=True, **more)


@pytest.fixture
def read(home):
    return lambda name: json.loads((home / f"{name}.json").read_text())
