"""Plays a conformance script from standard input. conformance_test.py has its words."""

import sys

import numpy as np

import ledge

for line in sys.stdin:
    op, *words = line.split()
    n = [int(word) for word in words if word.lstrip("-").isdigit()]
    if op == "world":
        world, lift = ledge.World(), None
        grid = world.add_grid((16, 16))
        grid.define(2, [(0, 16), (16, 0), (16, 16)])
    elif op in ("level", "game"):
        world, lift = ledge.Level(words[0]), None
        hero = world = ledge.Game(world) if op == "game" else world
    elif op == "row":
        grid.fill([map(int, words[1])], row=n[0])
    elif op == "lift":
        lift = world.add_rectangle((*n, 32, 8), one_way="up")
    elif op == "hero":
        hero = world.add_character(n[:2], dash_distance=n[2])
    elif op == "hold":
        for _ in range(n[0]):
            if lift:
                world.move_shapes({lift: (0.25, -0.125)})
            hero.step(*n[1:])
            if hero is not world:
                world.finish_tick()
    elif op == "batch":
        i = np.arange(1000)
        boxes = np.column_stack([i * 37 % n[0], i * 53 % n[1], i * 0 + 12.0, i * 0 + 14.0])
        stops = world.move_all(
            boxes, np.column_stack([(i % 19 - 9) * 0.75, (i % 23 - 8) * 1.5]), "walk"
        )
        print(f"batch {(((boxes[:, 0] + 3 * boxes[:, 1]) * 256 + stops) * (i % 7 + 1)).sum():.0f}")
    elif op == "snapshot":
        snapshot = world.copy()
    elif op == "restore":
        world.restore(snapshot)
    elif op == "save":
        print("load", world.save().hex())
    elif op == "load":
        world.load(bytes.fromhex(words[0]))
        hero = world if isinstance(world, ledge.Game) else world.characters()[0]
    elif op == "check":
        report = ledge.check(world)
        print("check", int(bool(report)), len(report.route))
    print(f"{world.hash():016x}")
