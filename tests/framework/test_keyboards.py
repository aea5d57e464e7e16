"""Other keyboards and systems, by made-up events."""

import time
from functools import partial
from types import SimpleNamespace

import pytest

import eventBasedAnimation as eba
from hw.common.keys import getKey
from tests.helpers import Window, inWindow


@pytest.mark.parametrize(
    "system, keysym, keycode, state, key",
    [
        ("x11", "Cyrillic_ghe", 30, 0, "u"),
        ("x11", "Cyrillic_TE", 57, 0x1, "n"),
        ("x11", "Cyrillic_ya", 52, 0x4, "ctrl-z"),
        ("x11", "Z", 52, 0x5, "ctrl-shift-z"),
        ("x11", "Z", 52, 0x6, "ctrl-z"),  # Caps Lock
        ("x11", "question", 16, 0x1, "?"),  # Russian has it over the 7
        ("x11", "eacute", 11, 0, "2"),  # French
        ("x11", "ampersand", 10, 0, "1"),
        ("x11", "minus", 15, 0x4, "ctrl-minus"),
        ("x11", "comma", 58, 0, "comma"),
        ("x11", "a", 24, 0, "a"),  # where US has its Q
        ("x11", "KP_Enter", 104, 0, "return"),
        ("x11", "KP_Left", 83, 0, "left"),
        ("x11", "KP_Add", 86, 0x4, "ctrl-plus"),
        ("x11", "+", 21, 0x5, "ctrl-plus"),  # Tk 9
        ("x11", "?", 61, 0x1, "?"),
        ("win32", "??", 80, 0x4, "ctrl-p"),
        ("win32", "z", 90, 0x8, "z"),  # NumLock
        ("win32", "z", 90, 0x20004, "z"),  # AltGr
        ("win32", "Left", 37, 0, "left"),
        ("aqua", "z", 6 << 24 | 122, 0x8, "ctrl-z"),  # Command
        ("aqua", "г", 32 << 24 | 0x433, 0, "u"),
        ("aqua", "Return", 36 << 24 | 13, 0, "return"),
        ("aqua", "Shift_L", 0, 0, "shift_l"),
    ],
)
def testAKeyHasOneName(system, keysym, keycode, state, key):
    event = SimpleNamespace(keysym=keysym, keycode=keycode, state=state)
    eba._nameKey(event, system)
    assert getKey(event) == key
    assert event.keysym == keysym


def testCommandKeysAndQuitOnAMac(monkeypatch):
    """A real window, which is told that it is on a Mac."""
    layOut, quits = eba._Window.layOut, []

    def layOutOnAMac(window):
        window.system = "aqua"
        layOut(window)

    def init(data):
        data.keys, window = [], Window(data)
        window.whenReady(useKeys, window)

    def useKeys(window):
        for key in "zp":
            window.send("<KeyPress>", keysym=key, state=0x8)
        window.data.title = window.root.title()
        eba._macInterpreters[0].call("::tk::mac::Quit")

    monkeypatch.setattr(eba._Window, "layOut", layOutOnAMac)
    monkeypatch.setattr(eba, "_macInterpreters", [])
    for _ in range(2):  # the second window's Quit comes through the first's Tcl
        eba.run(
            initFn=init,
            keyFn=lambda event, data: data.keys.append(event.isControl),
            quitFn=lambda data: quits.append((data.keys, data.title)),
        )
    assert quits == [([True], "Animation (paused: press Ctrl-G to resume)")] * 2


def testOnAMacShiftChangesAKeysCodeAndCommandHIsTheSystems():
    def makeEvent(keysym, keycode, state=0):
        return SimpleNamespace(keysym=keysym, keycode=keycode, state=state, widget=None, time=0)

    game, right = eba.drive(eba.run), 124 << 24 | 0xF703
    program = game._program
    program.host.system, program.keyboard.REPEAT_GAP = "aqua", 0
    program.pressKey(makeEvent("Right", right))
    assert program.keyboard.isDown("Right")
    program.releaseKey(makeEvent("Right", right | 1 << 22, state=1))
    assert not program.keyboard.isDown("Right")
    for state in [0x8, 0x4]:
        program.pressKey(makeEvent("h", 4 << 24 | ord("h"), state))
    assert len(game.messages) == 1


@pytest.mark.parametrize(
    "keysym, names",
    [
        ("Return", ["enter", "ENTER", "\n", "return"]),
        ("Escape", ["esc", "escape"]),
        ("space", [" ", "Space", "spacebar", "space bar"]),
        ("Left", ["left", "ArrowLeft", "left arrow", "LEFT_KEY"]),
        ("Shift_R", ["shift", "Shift_R"]),
        ("Control_L", ["ctrl", "control"]),
        ("Next", ["PageDown", "page down"]),
        ("BackSpace", ["backspace"]),
        ("F5", ["f5"]),
        ("question", ["?"]),
        ("eacute", ["eacute"]),
    ],
)
def testTheNamesThatPeopleTryFirst(keysym, names, capsys):
    def press(event, data):
        seen.append((event.keysym[:5], all(map(eba.isKeyDown, names))))

    seen = []
    game = eba.drive(partial(eba.run, keyFn=press))
    game.keyDown(keysym)
    assert capsys.readouterr().err == ""
    for name in names:
        game.keyDown(name)
    assert set(seen) == {(keysym[:5], True)}
    game.press("nokey"), game.tick()
    assert capsys.readouterr().err.count("No key is called") == 1


def testSlowStepsDoNotHoldKeysBack():
    steps = []

    def script(window):
        first = window.data.step
        for _ in range(20):
            window.send("<KeyPress>", keysym="a", when="tail")
        yield lambda: len(steps) == 20
        assert steps[-1] - first < 8

    play = partial(
        eba.run,
        stepFn=lambda data: time.sleep(0.02),
        keyFn=lambda event, data: steps.append(data.step),
        timerDelay=1,
    )
    inWindow(play, script)


@pytest.mark.parametrize(
    "system, events, isRepeat",
    [
        ("x11", "down:100 up:600 down:600", True),
        ("x11", "down:100 up:600 down:640", False),
        ("x11", "down:0 up:0 down:0", False),  # made-up events have no time
        ("win32", "down:100 down:600", True),
        ("win32", "down:100 up:600 down:601", False),
        ("aqua", "down:100 up:600 down:601", True),
        ("aqua", "down:100 down:600", False),  # with Command held, no release comes
    ],
)
def testAHeldKeysPressesAreMarked(system, events, isRepeat):
    seen = []
    game = eba.drive(partial(eba.run, keyFn=lambda event, data: seen.append(event.isRepeat)))
    program = game._program
    program.host.system = system
    for word in events.split():
        kind, when = word.split(":")
        send = program.pressKey if kind == "down" else program.releaseKey
        send(SimpleNamespace(keysym="n", keycode=57, state=0, widget=None, time=int(when)))
    assert seen == [False, isRepeat]


def testWithoutDebugKeysTheyAreOrdinaryKeys():
    seen = []
    play = partial(eba.run, keyFn=lambda event, data: seen.append(event.keysym), debugKeys=False)
    game = eba.drive(play)
    for key in "gsph":
        game.press(key, control=True)
    game.tick(3)
    assert seen == ["g", "s", "p"]
    assert game.data.step == 3
    assert "start again" in game.messages[0]
    assert "pause" not in game.messages[0]
