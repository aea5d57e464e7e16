import pytest

from hw.tools.judging import runner
from hw.tools.judging.confinement import limits


@pytest.fixture
def runFirst(monkeypatch):
    """Has each student's process run some code of ours, before it is confined."""

    def runFirst(code):
        bootstrap = runner.BOOTSTRAP.replace("; entry.main", f"; {code}; entry.main")
        monkeypatch.setattr(runner, "BOOTSTRAP", bootstrap)

    return runFirst


@pytest.fixture
def shortHangs(runFirst):
    """An event hangs after one second of CPU, and not four."""
    runFirst(f"sys.modules[{limits.__name__!r}].HANG_SECONDS = 1")
