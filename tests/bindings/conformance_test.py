"""Every host plays the same scripts to the same hashes, and loads what any other has saved.

A script has one step on each line. After each, a host prints the hash of what it is playing.

    world, level PATH, game PATH   Starts one. A world has 16 px cells, and its tile 2 is a ramp.
    row ROW DIGITS                 Fills a row of its grid.
    lift X Y                       Adds a one-way, 32 by 8, which then moves on every tick.
    hero X Y DASH_DISTANCE         Adds a character.
    hold TICKS X Y JUMP DASH       Plays.
    batch WIDTH HEIGHT             Walks 1000 boxes within that area, and prints a sum of them.
    snapshot, restore
    save                           Prints "load HEX", which is the step that loads it.
    check                          Prints whether a game is beatable, and the length of its route.
"""

import json
import os
import random
import subprocess
from pathlib import Path

import pytest

ROOT, WORK = Path(os.environ["LEDGE_ROOT"]), Path(os.environ["LEDGE_WORK"])
BIN, HERE = ROOT / "build/release/bin", Path(__file__).parent
HOSTS = {
    "C++": [BIN / "conformance_cpp"],
    "C": [BIN / "conformance_c"],
    "Node": ["node", WORK / "conformance.mjs"],
    "Python": ["python", HERE / "conformance.py"],
    "LuaJIT": ["luajit", HERE / "conformance.lua"],
}
ROOM = ["row 3 1000000000000021", "row 4 1000021111000211", "row 5 1111111111111111"]
STARTS = [
    ["world", *ROOM, "hero 40 80 48"],
    ["level assets/hills/hills.tmx", "hero 120 576 150"],
    ["game assets/islands/islands.tmx"],
    ["game assets/mine/mine.world"],
    ["game tests/release/files/top/maze.tmx"],
    ["game bindings/javascript/example/level.json"],
]


def play(host, lines, *words):
    run = subprocess.run(
        [*HOSTS[host], *words],
        input="\n".join(lines) + "\n",
        cwd=ROOT,
        text=True,
        capture_output=True,
    )
    assert run.returncode == 0, f"{host}: {run.stdout[-300:]} {run.stderr}"
    return run.stdout.splitlines()


def holds(seed, count):
    pick = random.Random(seed).choice
    ways = (range(1, 40), (-1, 0, 1, 1, 1), (-1, 0, 0, 0, 1), (0, 1), (0, 0, 0, 1))
    return ["hold " + " ".join(str(pick(way)) for way in ways) for _ in range(count)]


@pytest.mark.parametrize("start", STARTS, ids=lambda start: start[0])
def test_hashes_and_saves_agree(start):
    is_world, is_game = start[0] == "world", start[0].startswith("game")
    script = start + (["lift 24 72"] if is_world else []) + (["check"] if is_game else [])
    script += holds(1, 40) + ["snapshot"] + holds(2, 20) + ["restore"] + holds(3, 40)
    script += ["batch 256 96" if is_world else "batch 2400 1000", "save"]
    played = {host: play(host, script) for host in HOSTS}
    assert len(set(played["C++"])) > 20
    assert played == dict.fromkeys(HOSTS, played["C++"])

    if is_world:
        assert play("Node", script[:-1], "small") == played["C++"][:-2]

    # Each goes on from another's save, and must begin at the hash that it was saved with.
    savers = [*HOSTS][1:] + [*HOSTS][:1]
    later = {
        host: play(host, [start[0], played[saver][-2], *holds(4, 20)])
        for host, saver in zip(HOSTS, savers)
    }
    assert later["C++"][1] == played["C++"][-1]
    assert later == dict.fromkeys(HOSTS, later["C++"])


def test_the_program_goes_on_from_a_bindings_save(tmp_path):
    lines = play("Node", ["game assets/mine/mine.world", *holds(5, 30), "save", "hold 50 1 0 1 0"])
    (tmp_path / "save").write_bytes(bytes.fromhex(lines[-3].split()[1]))
    (tmp_path / "script").write_text("50 right jump")
    words = [
        BIN / "ledge",
        "run",
        ROOT / "assets/mine/mine.world",
        "--load",
        "save",
        "--input",
        "script",
        "--trace",
    ]
    trace = subprocess.check_output(words, cwd=tmp_path, text=True)
    assert json.loads(trace.splitlines()[-1])["hash"] == lines[-1]


def test_the_layout_record_has_all_of_the_header(tmp_path):
    subprocess.check_call(["python", ROOT / "bindings/generate", "layout", tmp_path / "layout"])
    assert (tmp_path / "layout").read_text() == (ROOT / "tests/c/layout.inc").read_text()
