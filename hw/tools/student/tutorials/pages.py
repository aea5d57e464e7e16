"""The tutorials' pages: where they are, and the copies that go in a student's folder."""

import re
from pathlib import Path

from hw.files import ROOT
from hw.tools.student.tutorials import TUTORIALS

# An installed wheel has docs inside hw, so as not to take that name among the other packages.
DOCS = ROOT / "hw" / "docs" if (ROOT / "hw" / "docs").is_dir() else ROOT / "docs"
PAGES = ["starting.md", "framework.md"]
PAGES += [Path(tutorial.page).name for tutorial in TUTORIALS.values()]


def readPages() -> dict[Path, bytes]:
    """Read the pages and their pictures. The keys are their paths in a student's folder."""

    def pointHome(link: re.Match[str]) -> str:
        """Make a link to anything that isn't copied lead back to the project."""
        target = link[1]
        if target not in PAGES:
            path = ROOT / target.removeprefix("../") if target.startswith("../") else DOCS / target
            target = path.as_uri()
        return f"]({target}"

    files = {}
    for page in PAGES:
        text = (DOCS / page).read_text("utf-8")
        files[Path("docs", page)] = re.sub(r"\]\(([^)#]+)", pointHome, text).encode()
        for picture in re.findall('src="(.*?)"', text):
            files[Path("docs", picture)] = (DOCS / picture).read_bytes()
    return files


def findPage(page: str, folder: Path) -> Path:
    """Find the student's own copy of a page, or else the project's."""
    return folder / page if (folder / page).is_file() else DOCS / Path(page).name


def showPath(path: Path, folder: Path) -> str:
    """Write a path in full, unless it is in the student's folder and they are working there."""
    isNear = folder.resolve() == Path.cwd().resolve() and path.is_relative_to(folder)
    return str(path.relative_to(folder) if isNear else path)
