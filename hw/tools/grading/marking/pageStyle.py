"""What the class's page and the students' pages share."""

from html import escape

from hw.tools.grading.reports.results import Result

HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.45 system-ui, sans-serif; margin: 20px 24px; max-width: 1216px }
body { color: #1c232b; background: #fff; overflow-wrap: anywhere }
a { color: #14509e } small { color: #55606c; font-size: 13px }
h1 { font-size: 24px; margin: 12px 0 4px } h2 { font-size: 18px; margin: 20px 0 6px }
p, ul, ol { margin: 6px 0 }
nav a, nav span { margin-right: 20px } nav span { color: #8a939d }
table { border-collapse: collapse }
td, th { padding: 4px 3px; border-bottom: 1px solid #dde }
.class { width: 100%; text-align: center }
.class th { position: sticky; top: 0; background: #fff; font-size: 11px; overflow-wrap: normal }
.class th:first-child { width: 24% } .class td + td { white-space: nowrap }
.class th:first-child, .class td:first-child { text-align: left }
.summary { display: grid; grid-template-columns: 1fr 1fr; gap: 0 40px }
.summary table { width: 100% } .summary td { vertical-align: top }
.summary td:last-child { text-align: right; white-space: nowrap; padding-left: 16px }
.suggested { font-size: 20px }
.pass { color: #1b7a45 }
.fail { background: #fbdcd8; color: #a31d10; font-weight: bold }
.unsure { background: #fff2c4; color: #7a5b00; font-weight: bold }
span.fail, span.unsure { padding: 1px 7px; border-radius: 4px }
figure { display: inline-block; margin: 0 16px 8px 0; vertical-align: top }
img { max-width: 460px; max-height: 460px; border: 1px solid #aab3bd }
pre { background: #f4f6f8; padding: 10px 12px; overflow-x: auto; font-size: 13px; margin: 6px 0 }
.command { user-select: all; white-space: pre-wrap }
</style>
"""


def nameStudent(result: Result) -> str:
    """Write a student's name and id, as HTML."""
    student = result.version.student
    return escape(f"{result.name} ({student})" if result.name else student)


def makeList(tag: str, lines: list[str]) -> str:
    items = "".join(f"<li>{escape(line)}" for line in lines)
    return f"<{tag}>{items}</{tag}>" if lines else ""
