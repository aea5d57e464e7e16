"""A pytest plugin for plantedFaults.py, which runs in its copies of the project.

It runs only the tests that chosen.json lists, if there is one, and in that order. Where the
source has been made to mark its statements in the file `marks`, it notes what each test reached.
"""

import json
import os
import time
from pathlib import Path

import pytest


def pytest_collection_modifyitems(items):
    if Path("chosen.json").exists():
        byId = {item.nodeid: item for item in items}
        items[:] = [byId[name] for name in json.loads(Path("chosen.json").read_text())]
    else:
        share, shares = map(int, os.environ["SHARE"].split("/"))
        items[:] = items[share::shares]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    marks = item.config.rootpath / "marks"
    if not marks.exists():
        return (yield)
    with open(marks, "r+b") as file:
        file.write(bytes(marks.stat().st_size))
    started = time.perf_counter()
    result = yield
    reached = [number for number, mark in enumerate(marks.read_bytes()) if mark]
    with open(marks.with_name("reached.jsonl"), "a") as file:
        print(json.dumps([item.nodeid, time.perf_counter() - started, reached]), file=file)
    return result
