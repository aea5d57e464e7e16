"""What the referees of both games have: the order of play, and the hunt for crashes."""

import string
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from hw.tools.judging import checks
from hw.tools.judging.checks import CHECKS, RESPONSE, Check, NotSeen
from hw.tools.judging.harness.controller import Controller
from hw.tools.judging.judges.scorecard import Scorecard
from hw.tools.judging.judges.starter import ANYWHERE, GameStarter
from hw.tools.judging.recording import Start
from hw.tools.judging.verdicts import Crashed, Excused, Failed, Unsure

ARROWS = ["Left", "Right", "Up", "Down"]
ODD_KEYS = [*"space Return Tab Shift_L BackSpace F1 0 7".split(), *string.ascii_lowercase]
ODD_KEYS += ["R", "Escape"]
PICTURES_OF_PLAY = 8  # this many different ones show that a game is being played
# After this many actions, play only goes on for what a check still needs.
ENOUGH_ACTIONS = 9000
AFTER_FAULT = "Another fault got in the way."
Game = Callable[[], object]  # plays one game from its start


class Referee(GameStarter):
    """Plays a program, and compares each picture with what the rules allow."""

    def __init__(self, controller: Controller, scorecard: Scorecard) -> None:
        super().__init__(controller)
        self.scorecard = scorecard
        self.seen: set[str] = set()  # what it has done right, in the words of checks.py
        self.doubts: list[str] = []  # why games couldn't be followed to their end
        self.excuses: list[str] = []  # for the errors that may not be its fault

    @abstractmethod
    def beginsAlike(self, seeds: list[int]) -> bool:
        """Whether the games with these seeds all begin in the same way."""

    def requireSeen(self, *things: str) -> None:
        for thing in things:
            if thing not in self.seen:
                doubts = sorted(self.doubts, key=lambda doubt: doubt == AFTER_FAULT)
                raise NotSeen(" ".join([*doubts[:1], f"Play never came to {thing}."]))

    def needs(self, check: Check) -> bool:
        """Whether a check has no verdict yet."""
        return self.scorecard.getVerdict(check) is None

    def hasTimeToSpare(self) -> bool:
        return self.controller.actionCount < ENOUGH_ACTIONS

    def fail(self, check: Check, what: str) -> NoReturn:
        """Fail a check, and give up this game, since its state is no longer known."""
        self.scorecard.noteFail(check, what)
        raise Unsure(AFTER_FAULT)

    def judge(self, games: Iterable[Game], folder: Path) -> None:
        """Make every check. The picture of the start is saved in a folder."""
        run = self.scorecard.run
        run(checks.starts, self)
        if not self.scorecard.hasPassed(checks.starts):
            return
        self.controller.savePicture(folder / "start.svg")
        run(checks.fits, self)
        own = [each for each in CHECKS[self.controller.runner.game].values() if len(each.step) == 1]
        for game in games:
            self.play(game)
            for check in filter(self.needs, own):  # now, as a hang in a later game would end it all
                run(check, self, isFinal=False)
        self.play(self.tryTitleScreen)
        for check in CHECKS[self.controller.runner.game].values():
            if self.needs(check):
                run(check, self)
        self.pressOddKeys()  # last, since one may be for debugging, or may end the process

    def play(self, game: Game) -> None:
        try:
            game()
        except Crashed as crash:
            self.scorecard.noteCrash(crash)
            self.doubts.append("It crashed first.")
        except (Unsure, Failed) as doubt:
            self.doubts.append(str(doubt))
            if isinstance(doubt, Excused):
                self.excuses.append(str(doubt))

    def watchForPlay(self, moves: Iterator[object]) -> None:
        """Go through some moves. Even pictures that can't be read show that it is being played."""
        pictures = set()
        for _ in moves:
            if RESPONSE not in self.seen:
                pictures.add(tuple(self.lookWithoutTexts()))
                if len(pictures) >= PICTURES_OF_PLAY:
                    self.seen.add(RESPONSE)

    def tryTitleScreen(self) -> None:
        """Try the game's own controls before the game has begun, if it has a title screen."""
        if not self.opening:
            return
        for key in [*ARROWS, "space", "Return", "p", "r"]:
            self.startAtTitle(Start(seed=1))
            self.controller.press(key, " before the game has begun")
            self.controller.stall(1)
        self.startAtTitle(Start(seed=1))
        self.controller.click(ANYWHERE, "in the window before the game has begun")
        self.controller.stall(1)

    def pressOddKeys(self) -> None:
        """Press keys that the game may not expect. One that closes the window starts it again."""
        keys = ODD_KEYS[:]
        try:
            while keys:
                self.start(Start(seed=5))
                self.controller.watchPrinting(False)
                with suppress(Unsure):
                    while keys:
                        self.controller.press(keys.pop(0))
                        self.controller.stall(0.1)
        except Crashed as crash:
            self.scorecard.noteCrash(crash)
        except (Unsure, Failed):
            pass  # it didn't start this time, which these keys can't have caused
