from hypothesis import given
from hypothesis import strategies as st

from hw.answers import hw6c
from hw.answers.hw6c import makeTestGame
from hw.tetris import bitBoard
from hw.tetris.player import chooseMoves
from hw.tools.upkeep.simulating.playouts import playTetrisDeal

boards = st.lists(st.integers(0, 1022), max_size=15)


def makeGame(rows, letter="I"):
    data = makeTestGame(letter)
    for row, bits in zip(data.board[::-1], rows):
        row[:] = ["red" if bits >> col & 1 else "blue" for col in range(10)]
    return data


def countChanges(lines):
    return sum(a != b for line in lines for a, b in zip(line, line[1:]))


@given(boards)
def testFeaturesMatchPlainCounting(bits):
    data = makeGame(bits)
    rows = [[True, *[c != "blue" for c in row], True] for row in data.board]
    cols = [[*col, True] for col in zip(*rows)][1:-1]
    empty = [(r, c) for r in range(15) for c in range(10) if not cols[c][r]]
    holes = [(r, sum(cols[c][:r])) for r, c in empty if any(cols[c][:r])]
    wells = [cols[c][r:].index(True) for r, c in empty if all(rows[r][c::2][:2])]
    frame, blocks = bitBoard.makeFrame(data), bitBoard.packBoard(data)
    transitions = bitBoard.countTransitions(frame, blocks)
    assert transitions == (countChanges(rows), countChanges(cols))
    assert bitBoard.countWells(frame, blocks) == sum(wells)
    assert bitBoard.countHoles(frame, blocks) == (
        len(holes),
        sum(depth for _, depth in holes),
        len({row for row, _ in holes}),
    )


def testClearingRowsMatchesTheRules():
    data = makeGame([511, 255, 511, 3])
    cells = [(row, 9) for row in range(11, 15)]
    frame, piece = bitBoard.makeFrame(data), bitBoard.packCells(data, cells)
    result = bitBoard.clearRows(frame, bitBoard.packBoard(data), piece)
    assert result == (bitBoard.packBoard(makeGame([255 + 512, 3 + 512])), 4)


def testItMovesDownToTurnAndLeavesTheGameAlone():
    data = makeGame([511] * 4)
    moves = chooseMoves(data, hw6c.rotateFallingPiece)
    assert moves == ["down", "down", "turn", *["right"] * 4, "drop"]
    assert vars(data) == vars(makeGame([511] * 4))


def testItLasts():
    assert playTetrisDeal(1, maxRows=500) == {"result": "capped", "rows": 500}
