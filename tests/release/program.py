"""Runs the `ledge` that the environment variable LEDGE names, and compares it with a record."""

import hashlib
import json
import os
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
LEDGE = os.path.abspath(os.environ["LEDGE"])

# If set, what is not yet in a record is added to it. What is there is still compared.
RECORDING = bool(os.environ.get("LEDGE_RECORD"))


def ledge(folder: Path, *arguments: str, given: str = "") -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [LEDGE, *arguments], cwd=folder, input=given, capture_output=True, encoding="utf-8"
    )


def json_lines(text: str) -> list[Any]:
    return [json.loads(line) for line in text.splitlines()]


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def changes(old: Any, new: Any, place: str) -> Iterator[str]:
    """How `new` differs from `old`. That an object has more fields is no change."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key in new:
                yield from changes(old[key], new[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new)):
            yield from changes(*pair, f"{place}[{index}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{place} was {json.dumps(old)}, and is {json.dumps(new)}"


class Record:
    """What the release answered: a line of JSON for each question."""

    def __init__(self, name: str) -> None:
        self.path = HERE / "records" / f"{name}.jsonl"
        self.answers: dict[str, Any] = dict(json_lines(self.path.read_text(encoding="utf-8")))

    def expect(self, question: str, answer: Any) -> None:
        if RECORDING and question not in self.answers:
            self.answers[question] = answer
            with self.path.open("a", encoding="utf-8") as file:
                print(json.dumps([question, answer], ensure_ascii=False), file=file)
        found = list(changes(self.answers[question], answer, question))
        if found:
            raise AssertionError("\n".join(found))


def random_script(seed: int, ticks: int) -> str:
    """Mashes the buttons. Of Python's generator, only `random()` is the same in every version."""
    chance = random.Random(seed).random
    odds = {"left": 0.3, "right": 0.55, "up": 0.25, "down": 0.2, "jump": 0.45, "dash": 0.15}
    lines = []
    while ticks > 0:
        count = min(ticks, 1 + int(chance() * 40))
        lines.append(" ".join([str(count), *(name for name in odds if chance() < odds[name])]))
        ticks -= count
    return "\n".join(lines) + "\n"


def summary(trace: str) -> dict[str, Any]:
    """Of the lines of `--trace`: the last hash, and a digest of every tick's hash and events."""
    ticks = json_lines(trace)
    events = [[event["type"] for event in tick["events"]] for tick in ticks]
    return {
        "ticks": len(ticks),
        "hash": ticks[-1]["hash"],
        "every_tick": digest(json.dumps([[tick["hash"] for tick in ticks], events])),
        "events": " ".join(sorted({name for names in events for name in names})),
    }
