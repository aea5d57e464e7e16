"""Takes a referee through all of a program's games, and gives each check its verdict."""

import string
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from hw.tools.judging import checks
from hw.tools.judging.checks import CHECKS, MOST_HEIGHT, Check
from hw.tools.judging.judges.gameStarter import ANYWHERE
from hw.tools.judging.judges.referee import Fault, FaultFound, Referee, ScriptCall
from hw.tools.judging.messages import CheckResult, Symptom
from hw.tools.judging.recording import Describe, Start
from hw.tools.judging.verdicts import UNREACHABLE, Crashed, Excused, Failed, Unsure, Verdict

ARROWS = ["Left", "Right", "Up", "Down"]
ODD_KEYS = [*"space Return Tab Shift_L BackSpace F1 0 7".split(), *string.ascii_lowercase]
ODD_KEYS += ["R", "Escape"]
MOST_SIMPLER = 8  # scripts that are tried for one fail
CRASHED = "It crashed first."
Playthrough = Callable[[], object]  # plays one game from its start


class Examination:
    """Makes every check of one program."""

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.controller = referee.controller
        self.scorecard = referee.scorecard
        self.doubts: list[Unsure | Failed] = []  # why games couldn't be followed to their end

    def run(self, games: Iterable[Playthrough], folder: Path) -> None:
        """Play the games. The picture of the start is saved in a folder."""
        referee = self.referee
        self.make(checks.starts, self.checkStart)
        if not self.scorecard.hasPassed(checks.starts):
            return
        self.controller.savePicture(folder / "start.svg")
        self.make(checks.fits, self.checkHeight)
        own = [each for each in CHECKS[self.controller.runner.game].values() if len(each.step) == 1]
        for game in games:
            self.play(game)
            for check in own:  # now, as a hang in a later game would end it all
                if referee.seen.issuperset(check.needs):
                    self.scorecard.notePass(check)
        self.play(self.tryTitleScreen)
        self.make(checks.survives, self.checkErrors)
        self.make(checks.quiet, self.checkPrinting)
        self.make(checks.shuffled, self.checkShuffle)
        for check in filter(referee.needs, own):
            self.make(check, lambda: None)
        self.pressOddKeys()  # last, since one may be for debugging, or may end the process

    def play(self, game: Playthrough) -> None:
        """Play one game, and then look for a simpler way to each new fail."""
        referee = self.referee
        before = referee.makeScratchCopy()
        referee.script = []
        referee.newFails = []
        try:
            game()
        except Crashed as crash:
            referee.noteCrash(crash)
            self.doubts.append(Unsure(CRASHED))
        except (Unsure, Failed) as doubt:
            self.doubts.append(doubt)
        for check, script in referee.newFails:
            self.simplify(check, script, before)

    def simplify(self, check: Check, script: list[ScriptCall], before: Referee) -> None:
        """Put the simplest fail of the same rule in place of a check's own.

        `before` knows what the referee knew when that game began, and so which keys to spare.
        """
        result = self.scorecard.results[check.name]
        for simpler in islice(self.referee.listSimpler(script), MOST_SIMPLER):
            if found := before.findAgain(check, result.note, simpler):
                self.scorecard.replace(check, found)
                for goal, fault in self.referee.obstacles.items():
                    if fault.result is result:
                        self.referee.obstacles[goal] = Fault(check, found)
                return

    def make(self, check: Check, function: Callable[[], None]) -> None:
        """Give a check its verdict. The function may fail it, or raise Failed or Unsure."""
        referee = self.referee
        try:
            function()
            self.requireSeen(check)
        except Failed as failure:
            hasWindow = self.controller.runner.isRunning
            referee.noteFail(
                check, str(failure), Symptom.PICTURE if hasWindow else Symptom.NO_WINDOW
            )
        except Unsure as doubt:
            self.scorecard.noteUnsure(check, str(doubt))
        except Crashed as crash:
            referee.noteCrash(crash)
            self.scorecard.noteUnsure(check, CRASHED)
        else:
            self.scorecard.notePass(check)

    def requireSeen(self, check: Check) -> None:
        """Fail a check that no player can get to. Be unsure of one that only we didn't get to."""
        referee = self.referee
        if obstacle := next(filter(None, map(referee.findObstacle, check.after)), None):
            result = obstacle.result
            note = f"{UNREACHABLE} {result.note}"
            for name, other in self.scorecard.results.items():
                if other.note in (result.note, note) and not other.cause:
                    return self.scorecard.note(check, CheckResult(Verdict.FAIL, cause=name))
            return self.scorecard.note(check, replace(result, note=note))
        unseen = [each for each in check.needs if each not in referee.seen]
        missing = [each for each in unseen if not referee.findObstacle(each)]
        if missing or (unseen and unseen == check.needs):
            doubts = sorted(self.doubts, key=lambda doubt: isinstance(doubt, FaultFound))
            words = f"Play never came to {(missing or unseen)[0].value}."
            raise Unsure(" ".join([*map(str, doubts[:1]), words]))

    # The checks of both games

    def checkStart(self) -> None:
        referee = self.referee
        try:
            referee.start(Start(seed=1))
        except Crashed as crash:
            referee.noteFail(checks.starts, f"It crashes as it starts. {crash}", Symptom.CRASH)
            return
        if self.controller.look():  # noted now, so that a hang in play isn't held against this
            self.scorecard.notePass(checks.starts)
        referee.findOpening()
        referee.start(Start(seed=1))
        if not self.controller.look():
            raise Unsure("A window comes up, but nothing is drawn on a canvas in it.")

    def checkHeight(self) -> None:
        height = self.controller.measureHeights().window
        if height > MOST_HEIGHT:
            raise Failed(f"The window is {height} pixels high.")

    def checkErrors(self) -> None:
        for doubt in self.doubts:
            if isinstance(doubt, Excused):
                raise doubt
        if self.controller.runner.output.hasCaughtOwnError:
            raise Unsure("It catches an error of its own, and prints it.")

    def checkPrinting(self) -> None:
        if printing := self.controller.firstPrinting:
            what = f"It prints in play: {printing.place}: {printing.words}"
            self.referee.noteFail(checks.quiet, what, Symptom.PRINT, printing.recording)

    def checkShuffle(self) -> None:
        if self.referee.beginsAlike([1, 2, 3, 4]):
            # As evidence, a fifth seed must give the same picture again.
            actions = [each for each in self.controller.recording[1:] if type(each) is not Describe]
            recording = [Start(seed=5), Describe("Close it, and start it again"), *actions]
            what = "Four runs all began alike. Is a random.seed() left in?"
            self.referee.noteFail(checks.shuffled, what, recording=recording)

    # The hunt for crashes

    def tryTitleScreen(self) -> None:
        """Try the game's own controls before the game has begun, if it has a title screen."""
        referee = self.referee
        if not referee.opening:
            return
        for key in [*ARROWS, "space", "Return", "p", "r"]:
            referee.startAtTitle(Start(seed=1))
            self.controller.press(key, " before the game has begun")
            self.controller.stall(1)
        referee.startAtTitle(Start(seed=1))
        self.controller.click(ANYWHERE, "in the window before the game has begun")
        self.controller.stall(1)

    def pressOddKeys(self) -> None:
        """Press keys that the game may not expect. One that closes the window starts it again."""
        keys = ODD_KEYS[:]
        try:
            while keys:
                self.referee.start(Start(seed=5))
                self.controller.watchPrinting(False)
                with suppress(Unsure):
                    while keys:
                        self.controller.press(keys.pop(0))
                        self.controller.stall(0.1)
        except Crashed as crash:
            self.referee.noteCrash(crash)
        except (Unsure, Failed):
            pass  # it didn't start this time, which these keys can't have caused
