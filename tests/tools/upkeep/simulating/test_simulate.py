import json

import pytest

from hw.common.cards import getCardCode, shuffleDeck
from hw.tools.arguments import readDeals
from hw.tools.commands import main
from hw.tools.problems import UserError
from hw.tools.upkeep.simulating.decks import readCards
from hw.tools.upkeep.simulating.summaries import getWilsonInterval, summarizeSolitaire
from tests.helpers import python

CODES = " ".join(map(getCardCode, shuffleDeck(2)))


@pytest.mark.parametrize(
    "game, fields, words",
    [
        ("solitaire", "moves", "Won 5 of 6: 83.33% (95% interval 43.65% to"),
        ("war", "rounds", "Rounds: mean"),
        ("idiots-delight", "cleared moves", "Cards cleared: mean"),
        ("tetris --max-rows 30", "rows", "6 of 6 games hit the cap of 30"),
    ],
)
def testAnyNumberOfJobsGivesTheSameRecord(tmp_path, game, fields, words):
    records = []
    for jobs in [1, 3]:
        path = tmp_path / f"{jobs}.jsonl"
        line = f"-m hw simulate {game} --deals 1-6 --jobs {jobs} --record"
        result = python(*line.split(), path, env={})  # so, with no display
        assert words in result.stdout
        assert result.stderr == ""
        records.append([json.loads(ln) for ln in path.read_text().splitlines()])
    assert records[0] == records[1]
    assert [record["deal"] for record in records[0]] == [1, 2, 3, 4, 5, 6]
    assert list(records[0][0]) == ["deal", "result", *fields.split()]


def testADeckOfOnesOwn(tmp_path):
    records = []
    for source in [["--cards", CODES], ["--deals", "2"]]:
        path = tmp_path / "record"
        main(["simulate", "solitaire", *source, "--record", str(path)])
        records.append(json.loads(path.read_text()))
    assert records[0].pop("cards") == CODES
    assert records[1].pop("deal") == 2
    assert records[0] == records[1]
    assert sum(move.endswith(">F") for move in records[0]["moves"]) >= 52


@pytest.mark.parametrize(
    "text",
    [
        CODES.lower(),
        CODES.replace("X", "10").replace(" ", ", "),
        "\ufeff" + CODES.replace("X", "T").replace(" ", "\r\n"),
        CODES.replace("H", "♥").replace("S", "♠\ufe0f"),
        str(CODES.split()),
    ],
)
def testCardsAsPeopleTypeThem(text):
    assert readCards(text) == shuffleDeck(2)


@pytest.mark.parametrize(
    "text, words",
    [
        (CODES.replace("7H", ""), "missing: 7H"),
        (CODES.replace("7H", "AS"), "doubled: AS; missing: 7H"),
        (CODES.replace("7H", "1H"), "'1H' is not a card"),
    ],
)
def testAWrongDeckIsExplained(text, words):
    with pytest.raises(UserError, match=words):
        readCards(text)


@pytest.mark.parametrize("text", ["1-2000", "1 – 2,000", "1..2000"])
def testRanges(text):
    assert readDeals(text) == range(1, 2001)


def testTheInterval():
    assert getWilsonInterval(50, 100) == pytest.approx((0.4038, 0.5962), 1e-3)
    assert getWilsonInterval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("jobs", [1, 2])
def testCtrlCPrintsWhatIsDone(tmp_path, jobs):
    """Where there are process groups the workers get it too, as in a shell."""
    path = tmp_path / "record"
    line = f"simulate solitaire --deals 1-99999 --jobs {jobs} --record"
    code = f"""
import os, signal, sys, threading, time
from hw.tools.commands import main
def interrupt():
    while not (os.path.exists(sys.argv[1]) and os.path.getsize(sys.argv[1])):
        time.sleep(0.05)
    if hasattr(os, "killpg"):
        os.killpg(0, signal.SIGINT)
    else:
        signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt, daemon=True).start()
sys.exit(main({line.split()} + sys.argv[1:]))
"""
    result = python("-c", code, path, start_new_session=True)
    done = [json.loads(line) for line in path.read_text().splitlines()]
    assert (result.returncode, result.stderr) == (130, "")
    assert f"Stopped after {len(done)} of 99,999" in result.stdout
    assert "Won" in result.stdout


def testARecordReplacesOnlyARecord(tmp_path, capsys):
    path, words = (tmp_path / "notes.py", ["simulate", "war", "--deals", "1", "--record"])
    assert main([*words, str(path)]) == main([*words, str(path)]) == 0
    path.write_text("mine")
    assert main([*words, str(path)]) == 2
    assert path.read_text() == "mine"
    assert "is not a record" in capsys.readouterr().err


@pytest.mark.parametrize(
    "harm, status", [("workers[0].kill()", 2), ("signal.raise_signal(signal.SIGTERM)", 143)]
)
def testAKilledWorkerOrRunLeavesNothingRunning(tmp_path, harm, status):
    code = f"""
import multiprocessing, os, signal, sys, threading, time
from hw.tools.commands import main
def interfere():
    while not (os.path.exists(sys.argv[1]) and os.path.getsize(sys.argv[1])):
        time.sleep(0.05)
    workers.extend(multiprocessing.active_children())
    {harm}
workers = []
threading.Thread(target=interfere, daemon=True).start()
try:
    line = "simulate solitaire --deals 1-9999 --jobs 2 --record"
    sys.exit(main(line.split() + sys.argv[1:]))
finally:
    print([worker.is_alive() for worker in workers])
"""
    result = python("-c", code, tmp_path / "record")
    assert (result.returncode, result.stdout) == (status, "[False, False]\n")


def testEndingItAsTimeoutDoesWhileAWorkerIsIdle(tmp_path):
    """Deal 22 is over long before deal 23. The workers get the signal too."""
    code = """
import os, signal, sys, threading, time
from hw.tools.commands import main
def timeOut():
    while not (os.path.exists(sys.argv[1]) and os.path.getsize(sys.argv[1])):
        time.sleep(0.05)
    if hasattr(os, "killpg"):
        os.killpg(0, signal.SIGTERM)
    else:
        signal.raise_signal(signal.SIGTERM)
threading.Thread(target=timeOut, daemon=True).start()
line = "simulate tetris --deals 22-23 --jobs 2 --record"
sys.exit(main(line.split() + sys.argv[1:]))
"""
    result = python("-c", code, tmp_path / "record", start_new_session=True)
    assert (result.returncode, result.stderr) == (143, "")
    assert json.loads((tmp_path / "record").read_text())["deal"] == 22


def testEachKindOfLossIsCountedApart():
    records = [{"result": result, "moves": 9} for result in ["stuck", "stuck", "gaveUp"]]
    assert summarizeSolitaire(records)[-1] == "Proved stuck: 2. Gave up: 1."
