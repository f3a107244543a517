"""Every released command and flag still works, and every JSON field keeps its value."""

import os
import re
import shutil
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import HERE, LEDGE, Record, json_lines, ledge

MAP_FLAGS = "--set character.width=10 --solid Ground --level east"
SCRIPT = "2\n3 right jump\n1 left up down dash\n1 stick=0.5,0\n"
QUESTIONS = """\
{"op": "overlap", "box": [0, 70, 8, 16]}
{"op": "overlap", "box": [40, 0, 8, 16]}
{"op": "sweep", "box": [40, 40, 8, 16], "by": [0, 60]}
{"op": "sweep", "box": [40, 0, 8, 16], "by": [1, 1]}
{"op": "sweep", "box": [0, 70, 8, 16], "by": [1, 1]}
{"op": "move", "box": [50, 60, 8, 16], "by": [-30, 9]}
{"op": "move", "box": [0, 70, 8, 16], "by": [1, 1]}
{"op": "walk", "box": [40, 64, 8, 16], "by": [-20, 1]}
{"op": "ray", "from": [40, 40], "by": [-20, 40]}
{"op": "ray", "from": [40, 0], "by": [1, 1]}
{"op": "ray", "from": [4, 70], "by": [1, 1]}
{"op": "fly"}
"""


class Commands(unittest.TestCase):
    record = Record("commands")

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(HERE / "files", self.folder, dirs_exist_ok=True)
        (self.folder / "script.txt").write_text(SCRIPT)

    def output(self, line: str, status: int = 0, given: str = "") -> str:
        run = ledge(self.folder, *line.split(), given=given)
        self.assertEqual(run.returncode, status, f"ledge {line}\n{run.stderr}")
        return run.stdout

    def expect_json(self, line: str, status: int = 0, given: str = "") -> None:
        self.record.expect(line, json_lines(self.output(line, status, given)))

    def picture_size(self, name: str) -> tuple[int, ...]:
        return struct.unpack(">II", (self.folder / name).read_bytes()[16:24])

    def test_help_lists_every_flag(self) -> None:
        self.assertRegex(self.output("--version"), r"^ledge \d+\.\d+\.\d+")
        self.assertEqual(self.output("-h"), self.output("--help"))
        for command in ("play", "check", "info", "query", "run", "render", "new", "export"):
            flags = re.findall(r"(?:^ +|, *)(--?[-a-z]+)", self.output(f"{command} -h"), re.M)
            self.record.expect(f"{command} -h", dict.fromkeys(flags, True))

    def test_strict_makes_a_warning_an_error(self) -> None:
        text = (self.folder / "bombs.tmx").read_text()
        (self.folder / "stray.tmx").write_text(text.replace("\n1,", "\n99,"))
        self.expect_json("info stray.tmx --json")
        for command in ("info", "query", "render -o a.png", "run --input script.txt", "play"):
            self.output(f"{command} stray.tmx --strict", 2)
        self.output("check bombs.tmx --strict")
        self.output("check stray.tmx")
        self.output("check stray.tmx --strict", 1)

    def test_info(self) -> None:
        self.expect_json("info rooms/rooms.world --json --cells")
        self.expect_json(f"info rooms/rooms.world --json {MAP_FLAGS}")
        self.expect_json("info top/maze.tmx --json")
        self.assertIn("Spawn at 24, 64", self.output("info lint.tmx"))
        self.output("info missing.tmx", 2)

    def test_query(self) -> None:
        self.expect_json(f"query rooms/rooms.world {MAP_FLAGS}", given=QUESTIONS)

    def test_run(self) -> None:
        self.expect_json(f"run rooms/rooms.world --input - --trace {MAP_FLAGS}", given=SCRIPT)
        line = "run lifts.tmx --input script.txt --record a.replay --frames frames"
        self.record.expect(line, self.output(line))
        self.record.expect("frames", sorted(os.listdir(self.folder / "frames")))
        self.output("run lifts.tmx --input a.replay")
        self.output("run bombs.tmx --input a.replay", 1)

    def test_check(self) -> None:
        self.expect_json("check lint.tmx --json --explore --replay a.replay --picture a.png", 1)
        self.assertIn("exit reached", self.output("run lint.tmx --input a.replay"))
        self.assertEqual(self.picture_size("a.png"), (192, 160))
        self.expect_json("check lint.tmx bombs.tmx --json --states 5 --memory 64 --jobs 2", 1)
        self.expect_json(f"check rooms/rooms.world --json --seconds 60 {MAP_FLAGS}")

    def test_render(self) -> None:
        self.output("render lifts.tmx -o plain.png")
        self.output("render lifts.tmx --output collision.png --collision")
        self.output("render lifts.tmx -o bare.png --no-outlines")
        pictures = [self.folder / f"{name}.png" for name in ("plain", "collision", "bare")]
        self.assertEqual(len({path.read_bytes() for path in pictures}), 3)
        self.output(f"render rooms/rooms.world -o east.png {MAP_FLAGS}")
        self.assertEqual(self.picture_size("east.png"), (128, 96))

    def test_new(self) -> None:
        for line in ("new plain", "new classic --classic"):
            self.output(line)
            files = sorted(os.listdir(self.folder / line.split()[1]))
            self.record.expect(line, dict.fromkeys(files, True))
        self.output("new plain", 2)

    def test_export(self) -> None:
        for line in ("hills -o a.html --strict", f"rooms/rooms.world --output a.html {MAP_FLAGS}"):
            run = ledge(self.folder, "export", *line.split())
            # It says so only once it has taken the flags and loaded the level.
            if "has no web player" not in run.stderr:
                self.assertEqual(run.returncode, 0, run.stderr)
                self.assertIn("<title>", (self.folder / "a.html").read_text(encoding="utf-8"))

    def test_play(self) -> None:
        flags = f"--input script.txt --record a.replay --check --overlay --trace {MAP_FLAGS}"
        with subprocess.Popen(
            [LEDGE, "play", "rooms/rooms.world", *flags.split()],
            cwd=self.folder,
            env=os.environ | {"SDL_VIDEODRIVER": "dummy"},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as player:
            assert player.stdout
            ticks = "".join(player.stdout.readline() for _ in range(7))
            # SDL makes the signal a request to quit.
            player.terminate()
            player.communicate()
        self.assertEqual(player.returncode, 0)
        self.record.expect(
            f"run rooms/rooms.world --input - --trace {MAP_FLAGS}", json_lines(ticks)
        )
        self.output("run rooms/rooms.world --input a.replay")
