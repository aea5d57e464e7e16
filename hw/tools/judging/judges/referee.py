"""What both games' referees have: noting what is seen and what fails, and playing a game again."""

import copy
import re
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any, NamedTuple, NoReturn, TypeVar, cast

from hw.tools.judging import checks
from hw.tools.judging.checks import Check, Seen
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.gameStarter import GameStarter
from hw.tools.judging.judges.replay import getFingerprints
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.messages import Boards, CheckResult, Evidence, Symptom
from hw.tools.judging.recording import Recording
from hw.tools.judging.verdicts import Crashed, Failed, Unsure, Verdict

PICTURES_OF_PLAY = 8  # this many different ones show that a game is being played
# After this many actions, play only goes on for what a check still needs.
ENOUGH_ACTIONS = 9000
NUMBERS = r"\d+(, \d+)*"  # two notes that differ only in these are about the same rule
Method = TypeVar("Method", bound=Callable[..., object])


class ScriptCall(NamedTuple):
    """One thing that a referee was asked to do in a game. A *script* is a list of these."""

    function: Callable[..., object]  # it takes the referee first
    arguments: tuple[Any, ...] = ()
    state: Any = None  # the referee's model just before it


class Fault(NamedTuple):
    """A fail, whether or not it was its check's first."""

    check: Check
    result: CheckResult


class FaultFound(Unsure):
    """A rule was broken, so the state of this game is no longer known."""

    def __init__(self, fault: Fault) -> None:
        super().__init__("Another fault got in the way.")
        self.fault = fault


def scripted(function: Method) -> Method:
    """Have each call of a referee's method added to its script, unless another such made it."""

    @wraps(function)
    def addAndCall(referee: "Referee", *arguments: Any) -> object:
        if referee.isInCall:
            return function(referee, *arguments)
        referee.script.append(ScriptCall(addAndCall, arguments, referee.getState()))
        referee.isInCall = True
        try:
            with referee.tryingFor():
                return function(referee, *arguments)
        finally:
            referee.isInCall = False

    return cast(Method, addAndCall)


class Referee(GameStarter):
    """Plays a program, and compares each picture with what the rules allow."""

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller)
        self.scorecard = scorecard
        self.seen: set[Seen] = set()
        self.obstacles: dict[Seen, Fault] = {}  # the first fault that has stood in the way of each
        self.script: list[ScriptCall] = []  # of this game
        self.isInCall = False
        self.newFails: list[
            tuple[Check, list[ScriptCall]]
        ] = []  # each with the script that led to it

    @abstractmethod
    def beginsAlike(self, seeds: list[int]) -> bool:
        """Whether the games with these seeds all begin in the same way."""

    @abstractmethod
    def getState(self) -> object:
        """Return the model of the game, in a form that later moves don't change."""

    @abstractmethod
    def drawBefore(self) -> Boards:
        """Draw the position before the last action."""

    @abstractmethod
    def drawBoards(self, expected: Any) -> Boards:
        """Draw the position before the last action, the one that was expected, and what came."""

    @abstractmethod
    def listSimpler(self, script: list[ScriptCall]) -> Iterator[list[ScriptCall]]:
        """Yield scripts that may end in the same fault as this one, the simplest first."""

    def needs(self, check: Check) -> bool:
        """Whether a check has no verdict yet."""
        return self.scorecard.getVerdict(check) is None

    def hasTimeToSpare(self) -> bool:
        return self.controller.actionCount < ENOUGH_ACTIONS

    def watchForPlay(self, moves: Iterator[object]) -> None:
        """Go through some moves. Even pictures that can't be read show that it is being played."""
        pictures = set()
        for _ in moves:
            if Seen.RESPONSE not in self.seen:
                pictures.add(tuple(self.lookWithoutTexts()))
                if len(pictures) >= PICTURES_OF_PLAY:
                    self.seen.add(Seen.RESPONSE)

    # Faults

    def noteFail(
        self,
        check: Check,
        what: str,
        symptom: Symptom = Symptom.PICTURE,
        recording: Recording | None = None,
        boards: Boards | None = None,
    ) -> Fault:
        """Note a fail. Unless it is given, its recording is all that was done since the start."""
        fingerprint = getFingerprints(self.controller) if symptom is Symptom.PICTURE else ""
        evidence = Evidence(recording or self.controller.recording[:], symptom, fingerprint)
        fault = Fault(check, CheckResult(Verdict.FAIL, what, evidence, boards or {}))
        if self.isInCall and self.scorecard.isSound(check):
            self.newFails.append((check, self.script[:]))
        self.scorecard.note(*fault)
        return fault

    def noteCrash(self, crash: Crashed) -> Fault:
        boards = self.drawBefore() if self.isInCall and len(self.script) > 1 else {}
        return self.noteFail(checks.survives, f"It crashes: {crash}", Symptom.CRASH, boards=boards)

    def noteBroken(self, check: Check, what: str, expected: object = None) -> Fault:
        """Note a rule that the last action broke. `expected` is the right state, if only one is."""
        return self.noteFail(check, what, boards=self.drawBoards(expected))

    def fail(self, check: Check, what: str, expected: object = None) -> NoReturn:
        """Note a broken rule, and give up this game."""
        raise FaultFound(self.noteBroken(check, what, expected))

    def noteObstacle(self, fault: Fault, *goals: Seen) -> None:
        for goal in goals:
            self.obstacles.setdefault(goal, fault)

    @contextmanager
    def tryingFor(self, *goals: Seen) -> Iterator[None]:
        """Note any fault that stops the with block as an obstacle to these things."""
        try:
            yield
        except FaultFound as found:
            self.noteObstacle(found.fault, *goals)
            raise
        except Crashed as crash:
            self.noteObstacle(self.noteCrash(crash), *goals)
            raise

    def findObstacle(self, goal: Seen) -> Fault | None:
        """Find the fault that keeps every player from something, as it has kept us each time."""
        return None if goal in self.seen else self.obstacles.get(goal)

    # Playing a game again

    def makeScratchCopy(self: "SomeReferee") -> "SomeReferee":
        """Make a referee that knows all that this one does, but whose findings don't count."""
        scorecard = Scorecard(dict(self.scorecard.results))
        shared = {id(self.controller): self.controller, id(self.scorecard): scorecard}
        shared |= {id(self.script): [], id(self.newFails): [], id(self.obstacles): {}}
        return copy.deepcopy(self, shared)

    def runScript(self, script: list[ScriptCall]) -> None:
        for function, arguments, _ in script:
            function(self, *arguments)

    def findAgain(self, check: Check, what: str, script: list[ScriptCall]) -> CheckResult | None:
        """Have a scratch copy run a script. Return its fail, if that breaks the same rule."""
        scratch = self.makeScratchCopy()
        scratch.scorecard.results.pop(check.name, None)
        with suppress(Unsure, Crashed, Failed):
            scratch.runScript(script)
        result = scratch.scorecard.results.get(check.name)
        isSame = result and re.sub(NUMBERS, "", result.note) == re.sub(NUMBERS, "", what)
        return result if isSame else None


SomeReferee = TypeVar("SomeReferee", bound=Referee)
