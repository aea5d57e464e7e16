"""The fields of `data` that the games share, in the groups that they use."""

from tkinter import PhotoImage
from typing import Literal, Protocol

from hw.common.boxes import Box, Point
from hw.common.history import Saved
from hw.common.look import Font
from hw.common.news import News
from hw.common.sliding import Slide
from hw.common.structures import Operation

class Framework(Protocol):
    width: int
    height: int
    timerDelay: float  # milliseconds
    windowTitle: str
    neededHeight: int

class Look(Framework, Protocol):
    feltColor: str
    hollowColor: str  # inside an empty place
    outlineColor: str  # around an empty place
    feltTextColor: str
    toolbarColor: str
    statusColor: str
    panelColor: str
    edgeColor: str  # around a panel
    textColor: str
    quietColor: str  # text that matters less
    accentColor: str
    warningColor: str  # what should wait, or has gone wrong
    shadowColor: str
    smallFont: Font
    smallBoldFont: Font
    listFont: Font
    textFont: Font
    labelFont: Font
    headingFont: Font
    toolbarBottom: int
    statusBottom: int
    extraKeys: list[tuple[str, str]]  # for help; hw/saving may add some

class Watched(Protocol):
    news: list[News] | None  # see news.py
    isSuspended: bool

class Window(Look, Watched, Protocol):
    status: str  # the line below the toolbar
    isHelpShown: bool
    typedDeal: str | None  # the picker's digits; None while it is closed
    mouse: Point
    pressedBox: Box | None  # of the button that is held down
    now: float  # when the present event came, in the game's seconds
    realNow: float  # the same, by the system's clock
    tempo: float  # game seconds in a real one; Ctrl + and Ctrl - change it
    ownDelay: float  # the timerDelay that the game last set

class CardImages(Protocol):
    cardImages: list[list[PhotoImage]]  # by suit, and then by rank
    backImage: PhotoImage
    cardWidth: int
    cardHeight: int

class Dealt(Window, Protocol):
    dealNumber: int

class Sliding(Protocol):
    slides: list[Slide]
    now: float

class History(Protocol):
    undoStack: list[Saved]
    redoStack: list[Saved]
    status: str

class Speed(Protocol):
    speed: Literal["slow", "normal", "fast"]  # the computer's

class Operations(Protocol):
    operations: list[Operation]
    oldOperationCount: int  # how many came before the last move

class Screens(Protocol):
    screens: list[Saved]  # for Back; see screens.py

class Opened(Operations, Screens, Window, Protocol):
    areOperationsShown: bool
    arePilesNamed: bool  # as stacks and queues
    page: int | None  # see pages.py
    lastPage: int
    hasLessonBegun: bool  # PgDn has been pressed
    isLessonOver: bool  # the class has gone past this game's last page
    stepsBack: int  # how many operations the picture is behind the game
    lastStep: tuple[int, float]  # stepsBack before the last step, and when
    stepsInPart: int  # of the lesson; see lesson.py
    classQuestion: str  # what the lesson is asking now, or ""
