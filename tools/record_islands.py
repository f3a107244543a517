#!/usr/bin/python3
"""Plays the built-in level from start to finish, and records tests/apps/islands.replay.

    tools/record_islands.py build/release/bin/ledge

Run it after a change to the level or to the simulation. The route says where to act and not when,
so it outlasts small changes to either. It reads the maps in assets/, not those in the program.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LEVEL = ROOT / "assets/islands/islands.tmx"
REPLAY = ROOT / "tests/apps/islands.replay"
TILE = 48
PATIENCE = 420  # Ticks that a step may take.


@dataclass(frozen=True)
class Tick:
    """The place is that of the feet, in tiles."""

    count: int  # Since the step began.
    clock: int  # Since the game began.
    x: float
    y: float
    across: float
    down: float
    grounded: bool
    events: list[str]


Goal = Callable[[Tick], bool]
Step = tuple[str, Goal]
Script = list[tuple[int, str]]


def past(column: float) -> Goal:
    return lambda tick: tick.x >= column


def before(column: float) -> Goal:
    return lambda tick: tick.x <= column


def above(row: float) -> Goal:
    return lambda tick: tick.y <= row


def after(count: int) -> Goal:
    return lambda tick: tick.count >= count


def docked(period: int, leaves: int) -> Goal:
    """It is time to board a lift that leaves at this tick of each period."""
    return lambda tick: 20 < (leaves - tick.clock) % period < 45


def event(name: str) -> Goal:
    return lambda tick: name in tick.events


def landed(tick: Tick) -> bool:
    return tick.grounded


def falling(tick: Tick) -> bool:
    return tick.down >= 0


def at_wall(tick: Tick) -> bool:
    return tick.across == 0


def jump_at(column: float) -> list[Step]:
    return [("right", past(column)), ("right jump", landed)]


def wall_jump(way: str) -> list[Step]:
    return [(f"{way} jump", at_wall), (way, after(3))]


ROUTE: list[Step] = [
    # The meadow, and up the tower.
    *(step for column in (16.3, 22.5, 28.3, 35.6, 42.8) for step in jump_at(column)),
    ("right", after(1)),
    ("right jump", landed),
    ("right", past(50.3)),
    ("up", above(10)),
    ("right", past(55.2)),
    ("down jump", after(12)),
    ("", landed),
    ("down jump", after(12)),
    ("", landed),
    ("down right", past(61.3)),
    # The ferry, the spring and the slide.
    ("right", past(66.3)),
    ("", docked(360, 180)),
    ("right", past(68.3)),
    ("", past(76.5)),
    ("right", event("spring")),
    ("", above(12)),
    ("right", past(90.5)),
    ("", after(5)),
    ("", landed),
    # The shaft and the long gap.
    ("right", past(103.6)),
    *(step for way in ("right", "left", "right", "left") for step in wall_jump(way)),
    ("right jump", landed),
    ("right", past(112.8)),
    ("right jump", falling),
    ("right dash", landed),
    ("right", event("portal")),
    # The cave.
    *(step for column in (19.8, 34.3, 43) for step in jump_at(column)),
    ("right", event("light")),
    ("left", before(47.5)),
    ("right", after(1)),
    ("", event("explode")),
    ("", after(30)),
    ("right", event("portal")),
    # Over the chaser, and through the portal to the clouds.
    *jump_at(145.8),
    ("right", past(150.2)),
    ("right jump", event("portal")),
    ("right", past(157.5)),
    ("right", landed),
    # The lift, and the last springs.
    ("right", past(163)),
    ("", docked(300, 0)),
    ("right jump", past(165)),
    ("", above(12.2)),
    ("right", past(173.7)),
    ("right jump", event("spring")),
    ("right", event("exit")),
]


def run(ledge: str, script: Script, *flags: str) -> list[str]:
    text = "".join(f"{count} {buttons}\n" for count, buttons in script)
    command = [ledge, "run", str(LEVEL), "--input", "-", *flags]
    done = subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True)
    return done.stdout.splitlines()


def read_tick(count: int, line: str) -> Tick:
    tick = json.loads(line)
    (x, y, width, height), (across, down) = tick["box"], tick["velocity"]
    events = [each["type"] for each in tick["events"]]
    feet = (x + width / 2) / TILE, (y + height) / TILE
    return Tick(count, tick["tick"], *feet, across, down, tick["grounded"], events)


def follow(ledge: str, route: Sequence[Step]) -> Script:
    script: Script = []
    for number, (buttons, goal) in enumerate(route):
        start = sum(count for count, _ in script)
        lines = run(ledge, [*script, (PATIENCE, buttons)], "--trace")[start:]
        ticks = [read_tick(count, line) for count, line in enumerate(lines, 1)]
        end = next((tick for tick in ticks if "die" in tick.events or goal(tick)), None)
        if not end or "die" in end.events:
            sys.exit(f'Step {number}, "{buttons}", fails. It starts with {ticks[:1]}')
        script.append((end.count, buttons))
    return script


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    script = follow(sys.argv[1], ROUTE)
    run(sys.argv[1], script, "--record", str(REPLAY))
    print(f"Recorded {sum(count for count, _ in script)} ticks in {REPLAY}")


if __name__ == "__main__":
    main()
