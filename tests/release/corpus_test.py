"""Each real level gets the decisions that the release made, and plays as it did."""

import json
import os
import random
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from program import RECORDING, Record, ledge, random_script, summary

CORPUS = os.environ.get("LEDGE_CORPUS", "")
ENDINGS = {".tmx", ".tmj", ".json", ".ldtk", ".world"}
DECIDED = ("spawn", "roles", "view", "bounds", "character", "neighbours", "decisions", "warnings")
# Between a file and the name of one of its levels.
LEVEL = " --level "


def all_levels() -> Iterator[str]:
    """Each file, and each level of an LDtk project."""
    for path in sorted(path for path in Path(CORPUS).rglob("*") if path.suffix in ENDINGS):
        name = path.relative_to(CORPUS).as_posix()
        yield name
        if path.suffix == ".ldtk":
            project = json.loads(path.read_bytes())
            worlds = [project, *project.get("worlds", [])]
            levels = [level["identifier"] for world in worlds for level in world["levels"]]
            yield from (name + LEVEL + level for level in dict.fromkeys(levels) if len(levels) > 1)


def plays(level: list[str], bounds: list[float]) -> Iterator[dict[str, Any]]:
    """From the spawn, and then with every ability from two places chosen by chance."""
    x, y, width, height = bounds
    for seed in range(3):
        chance = random.Random(seed).random
        place = [int(x + width * chance()), int(y + height * chance())]
        settings = ["--set", "character.preset=agile", "--set", f"spawn={place}"] if seed else []
        arguments = ["run", *level, *settings, "--input", "-", "--trace"]
        run = ledge(Path(CORPUS), *arguments, given=random_script(seed, 600))
        played = summary(run.stdout) if run.returncode == 0 else {}
        yield {key: played.get(key) for key in ("hash", "every_tick")}


def decided(level: list[str], *settings: str) -> dict[str, Any]:
    info = ledge(Path(CORPUS), "info", *level, *settings, "--json")
    printed = json.loads(info.stdout or "{}")
    return {"status": info.returncode} | {key: printed[key] for key in DECIDED if key in printed}


def made_of(name: str) -> dict[str, Any]:
    """The reading of version 1, what the newest names change in it, and plays with those."""
    level = name.replace(LEVEL, "\n--level\n").split("\n")
    made, newest = decided(level, "--set", "version=1"), decided(level)
    made["newest"] = {key: value for key, value in newest.items() if value != made.get(key)}
    if newest.get("spawn"):
        made["plays"] = list(plays(level, newest["bounds"]))
    return made


@unittest.skipUnless(CORPUS, "set LEDGE_CORPUS to the folder of real maps to run this test")
class RealLevels(unittest.TestCase):
    def test_decisions_and_plays_stay(self) -> None:
        record = Record("corpus")
        for name in list(all_levels() if RECORDING else record.answers):
            with self.subTest(name):
                record.expect(name, made_of(name))
