"""Replays and settings files of version 1 play as they did, on every tick."""

import unittest

from program import HERE, Record, ledge, random_script, summary

FILES = HERE / "files"
MAPS = {
    "classic": "classic",
    "hills": "hills",
    "islands": "islands",
    "lifts": "lifts.tmx",
    "chasers": "chasers.tmx",
    "bombs": "bombs.tmx",
    "portals": "portals.tmx",
    "objects": "objects.tmx",
    "maze": "top/maze.tmx",
    "rooms": "rooms/rooms.world",
}


class Replays(unittest.TestCase):
    record = Record("replays")

    def test_each_replay_keeps_its_hashes(self) -> None:
        for name, level in (MAPS | {"islands_to_the_exit": "islands"}).items():
            with self.subTest(name):
                run = ledge(FILES, "run", level, "--input", f"replays/{name}.replay", "--trace")
                self.assertEqual(run.returncode, 0, run.stderr)
                self.record.expect(name, summary(run.stdout))

    def test_settings_files_mean_what_the_replays_hold(self) -> None:
        for name in ("maze", "rooms"):
            with self.subTest(name):
                lines = (FILES / "replays" / f"{name}.replay").read_text().splitlines()
                script = "\n".join(line for line in lines if line[:1].isdigit())
                run = ledge(FILES, "run", MAPS[name], "--input", "-", "--trace", given=script)
                self.record.expect(name, summary(run.stdout))

    def test_random_players_get_as_far_as_they_did(self) -> None:
        for name, level in MAPS.items():
            for seed in range(100, 104):
                with self.subTest(name, seed=seed):
                    script = random_script(seed, 1200)
                    run = ledge(FILES, "run", level, "--input", "-", "--trace", given=script)
                    self.record.expect(f"{name}, seed {seed}", summary(run.stdout))
