"""Saving, the announcement and the records, against a simple recount, after any mix of play."""

import random
import re
from copy import deepcopy
from itertools import groupby, islice

import pytest

from hw.answers import hw6
from hw.saving import store
from hw.saving.notation import readMove
from hw.saving.savedGame import writeMoves
from hw.solitaire import rules
from hw.solitaire.actions import makeMove
from hw.tools.upkeep.simulating.playouts import playSolitaireDeal

BEST_FIRST = ["alone", "helped", "computer"]


class Recount:
    """Watches the table, and knows who moved from what the test has just done."""

    def __init__(self):
        self.lines = {}  # for each game, (chooser, whether the deal had had help) for each move
        self.begun = []  # the games that count as played
        self.unfinished = {}  # each one's position, with the latest last
        self.wins = {}  # for each game, the (outcome, moves, seconds) of each win
        self.helped = set()
        self.counts = {}

    def see(self, game, chooser=None):
        """Any new moves were chosen by `chooser`. With none, they were redone."""
        data = game.data
        name, count = data.gameId, data.moveCount
        line = self.lines.setdefault(name, [])
        before = self.counts.get(name, 0)
        self.counts[name] = count
        if data.hint or (chooser == "computer" and count > before):
            self.helped.add(data.dealNumber)
        if chooser and count > before:
            line[before:] = [(chooser, data.dealNumber in self.helped)] * (count - before)
        if count and name not in self.begun:
            self.begun.append(name)
        elif not count and name in self.begun and name not in self.wins:
            self.begun.remove(name)
        self.unfinished.pop(name, None)
        if hw6.isWon(data):
            self.seeWin(game, line[:count])
        elif count:
            self.unfinished[name] = (data.dealNumber, rules.saveState(data))

    def seeWin(self, game, line):
        choosers = [chooser for chooser, _ in line]
        last, isHelped = line[-1]
        outcome = "helped" if isHelped else "alone"
        if last == "computer" or choosers.count("computer") > choosers.count("person"):
            outcome = "computer"
        assert game.shows("The computer wins!") == (outcome == "computer")
        assert game.shows("You win!") == (outcome != "computer")
        assert game.shows("no hints and no help") == (outcome == "alone")
        result = re.search(r"(\d+) moves(?: in (\d+):(\d+))?", "|".join(game.texts))
        moves, minutes, seconds = map(int, result.groups("0"))
        assert moves == len(line)
        self.wins.setdefault(game.data.gameId, []).append((outcome, moves, 60 * minutes + seconds))

    def getOutcome(self, name):
        outcomes = [outcome for outcome, _, _ in self.wins.get(name, [])]
        return min(outcomes, key=BEST_FIRST.index, default="unfinished")

    def listRows(self):
        """What Records should show."""
        outcomes = [self.getOutcome(name) for name in self.begun]
        ended = outcomes[:-1] if outcomes[-1:] == ["unfinished"] else outcomes
        runs = [0] + [len(list(run)) * (kind == "alone") for kind, run in groupby(ended)]
        rows = {"Games played": [len(outcomes)], "Wins": [], "Fewest moves": [], "Best time": []}
        rows |= {"Wins in a row": [runs[-1]], "Most wins in a row": [max(runs)]}
        for kind in ["alone", "helped"]:
            names = [name for name in self.begun if self.getOutcome(name) == kind]
            wins = [win for name in names for win in self.wins[name] if win[0] == kind]
            seconds = min([seconds for _, _, seconds in wins], default=0)
            rows["Wins"].append(len(names))
            rows["Fewest moves"].append(min([moves for _, moves, _ in wins], default="-"))
            rows["Best time"].append(f"{seconds // 60}:{seconds % 60:02}" if wins else "-")
        return rows


@pytest.fixture(scope="module")
def winningLines():
    return {deal: playSolitaireDeal(deal)["moves"] for deal in [2, 3, 4]}


@pytest.mark.parametrize("seed", range(3))
def testAfterAnyPlayNothingIsLostAndTheRecordsAgree(kept, read, winningLines, seed):
    def playByHand(most):
        """Follow the computer's own line, so that AI Mode and Finish can take over anywhere."""
        data = game.data
        for text in islice(winningLines.get(data.dealNumber, ["draw"])[data.moveCount :], most):
            try:
                makeMove(data, readMove(data, text))
            except ValueError:
                break
        game.wait(dice.choice([1, 7]), step=1)
        recount.see(game, "person")

    def letItPlay(key, chooser):
        game.keys(key)
        game.wait(dice.choice([1, 4, 12]), step=0.5)
        game.keys("Escape")
        recount.see(game, chooser)

    def press(keys):
        for key in keys.split():
            game.keys(key)
            game.waitUntil(lambda: not game.data.isHintWanted)
            if game.data.typedDeal is None and not game.data.isSuspended:
                recount.see(game)

    dice, recount = random.Random(seed), Recount()
    keys = ["u", "u " * 6, "y", "y " * 6, "n", "r", "h", "c Return Escape", "c 2 Escape"]
    keys += ["p 2 Return", "p 3 Return", "p 4 Return", "n u"]
    actions = [lambda: press(dice.choice(keys))] * 5
    actions += [lambda: playByHand(dice.choice([1, 3, 135, 400, 400]))] * 4
    actions += [lambda: letItPlay("a", "computer"), lambda: letItPlay("e", "nobody")]
    for _ in range(3):
        game = kept(deal=dice.choice([None, 2, 3]))
        if game.data.moveCount:
            position = (game.data.dealNumber, rules.saveState(game.data))
            assert recount.unfinished[game.data.gameId] == position
        for action in dice.choices(actions, k=22):
            action()
        game.keys("m")
        for name, values in recount.listRows().items():
            shown = game.texts[game.texts.index(name) + 1 :][: len(values)]
            assert shown == [str(value) for value in values], name
        if dice.random() < 0.5:  # or else it is killed
            game.quit()
        saved = {each["id"]: each for each in read("solitaire")["games"]}
        for name in list(recount.unfinished)[-9:]:  # a game with every move undone may be a tenth
            line = recount.lines[name][: recount.counts[name]]
            assert [move.split()[1] for move in saved[name]["moves"]] == [who for who, _ in line]
    assert recount.wins


def getSolitaireLine(game):
    data = game.data
    return data.dealNumber, writeMoves(data.moves), writeMoves(data.undone[::-1])


def listSolitaireLines(saves):
    return [(each["deal"], each["moves"], each["undone"]) for each in saves["games"]]


def listTetrisLines(saves):
    return [save["games"][-1]["board"] for save in [*saves["others"], saves] if save["games"]]


WINDOWS = {
    "solitaire": (["space", "space space", "space u", "1 2 3 4 space"], ["h", "n u", "m m", "x"]),
    "tetris": (["Left Left space", "Right Right space", "Up space", "c space"], ["m m", "p p"]),
}
LINES = {
    "solitaire": (getSolitaireLine, listSolitaireLines),
    "tetris": (lambda game: game.data.board, listTetrisLines),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", WINDOWS)
def testWindowsOnlyWriteTheirOwnPlayersChanges(kept, home, read, name, seed):
    """What a player changes is saved, at the cost of only the game that it was played on from."""

    def readLines():
        return listLines(read(name)) if (home / f"{name}.json").exists() else []

    def reopen():
        window = kept(name)
        return window, deepcopy(getLine(window))

    dice = random.Random(seed)
    (changes, idlings), (getLine, listLines) = WINDOWS[name], LINES[name]
    windows = [reopen(), reopen()]
    for _ in range(24):
        index = dice.randrange(2)
        (window, base), before = windows[index], readLines()
        if dice.random() < 0.5:
            if name == "tetris" and window.data.isPaused:
                window.keys("p")
            window.keys(dice.choice(changes))
            line = deepcopy(getLine(window))
            windows[index] = window, line
            isOver = name == "tetris" and window.data.isGameOver
            assert isOver or line in readLines()
            assert [each for each in before if each not in readLines()] in ([], [base])
            assert len(readLines()) <= len(before) + (base not in before)
        else:
            window.keys(dice.choice(idlings))
            if dice.random() < 0.5:
                window.quit()
                untouched, _ = reopen()
                untouched.wait(30, step=0.5)
                untouched.quit()
                windows[index] = reopen()
            assert sorted(readLines()) == sorted(before)
        assert not window.shows("isn't being saved")


def testTwoLinesOfOneGameAreBothOfferedAndCountOnce(kept, read):
    kept(deal=1).keys("space")
    first, second = kept(), kept()
    first.keys("space space")
    second.keys("u 1 2 c")
    assert second.shows("Resumed deal 1 at move 3.")
    second.keys("space c")
    assert second.shows("Resumed deal 1 at move 1.")
    assert read("records")["solitaire"]["games"] == 1


def testAnIdleTetrisErasesNothingAndAnotherWindowsGameComesBack(kept):
    idle, mine, other = kept("tetris"), kept("tetris"), kept("tetris")
    mine.keys("Left Left Left space Right Right space p")
    idle.wait(150, step=0.5)
    assert idle.data.isGameOver
    idle.quit()
    other.keys("space " * 30)
    assert other.data.isGameOver
    assert kept("tetris").data.board == mine.data.board


def testASaveThatCouldNotBeReadAgainIsNeverWritten(kept, monkeypatch):
    kept(deal=1).keys("space")
    game = kept(deal=2)
    monkeypatch.setattr(store, "MOST_BYTES", 700)
    for _ in range(60):
        game.keys("space")
        if game.shows("solitaire.json isn't being saved: the new copy is too big"):
            break
    else:
        pytest.fail("the limit was never reached")
    again = kept()
    assert again.shows("Resumed deal 2")
    assert again.shows("Continue deal 1")
