"""Times the installed bindings on loaded levels. `./dev bindings bench` runs it."""

import json
import os
import statistics
import subprocess
import time
from pathlib import Path

import gymnasium
import numpy as np

import ledge
import ledge.gym

ROOT = Path(os.environ["LEDGE_ROOT"])
CORPUS = Path(os.environ.get("LEDGE_CORPUS", "/nonexistent"))
REAL = [
    "melonjs/platformer/data/map/map1.tmx",
    "ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk",
    "ldtk/app/extraFiles/samples/WorldMap_GridVania_layout.ldtk",
    "tiled/examples/sticker-knight/map/sandbox.tmx",
]
OWN = ["classic/classic.tmx", "hills/hills.tmx", "islands/islands.tmx", "mine/mine.world"]
BOXES, ENVS = 10_000, 512


def quickest(action):
    """Seconds, the least of seven tries."""
    times = []
    for _ in range(7):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def walkers(level):
    """Boxes of the character's size that stand about the level, and a tick's walk for each."""
    dice, (left, top, width, height) = np.random.default_rng(1), level.map.info.bounds
    size = level.copy().add_character((0, 0)).options
    tries = dice.uniform((left, top), (left + width, top + height), (8 * BOXES, 2))
    boxes = np.column_stack([tries, np.tile((size["width"], size["height"]), (len(tries), 1))])
    stops = level.move_all(boxes, np.tile((0.0, height), (len(boxes), 1)), "sweep")
    standing = np.resize(boxes[stops & ledge.Stop.FLOOR != 0], (BOXES, 4))
    step = size["run_speed"] / 60
    return standing, np.column_stack([dice.choice((-step, step), BOXES), np.full(BOXES, step)])


def steps_a_second(level):
    """Each action is held for eight ticks. Resets and observations are included."""
    envs = gymnasium.make_vec("Ledge-v0", ENVS, level=level)
    envs.reset()
    actions = np.random.default_rng(1).integers(0, 6, (50, ENVS)).repeat(8, axis=0)
    return actions.size / quickest(lambda: [envs.step(one) and None for one in actions])


def row_of(path):
    level = ledge.Level(path)
    boxes, by = walkers(level)
    given = json.dumps([str(path), boxes.ravel().tolist(), by.ravel().tolist()])
    node = json.loads(subprocess.check_output(["node", "measure.mjs"], input=given, text=True))
    native = quickest(lambda: [level.move_all(boxes, by, "walk") for _ in range(20)]) / 20 / BOXES
    return [node["step"], node["rapier"], node["batch"], native * 1e9, steps_a_second(level) / 1e6]


print("| Level | Step in Node | Rapier | Batch in Node | Native | Gymnasium |")
print("|---|--:|--:|--:|--:|--:|")
paths = [CORPUS / name for name in REAL if CORPUS.exists()] + [
    ROOT / "assets" / name for name in OWN
]
rows = {path.stem: row_of(path) for path in paths}
rows["**Geometric mean**"] = list(map(statistics.geometric_mean, zip(*rows.values())))
for name, row in rows.items():
    print("| {} | {:.0f} ns | {:.0f} ns | {:.0f} ns | {:.0f} ns | {:.1f} M/s |".format(name, *row))
