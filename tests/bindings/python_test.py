"""The installed wheel."""

import copy
import gc
import os
import pickle
import subprocess
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.utils.env_checker import check_env

import ledge
from ledge import _calls
from ledge.gym import ACTIONS
from ledge.pygame import Painter

ROOT = Path(os.environ["LEDGE_ROOT"])
LEVEL = ROOT / "bindings/javascript/example/level.json"


def floor():
    world = ledge.World()
    world.add_grid((16, 16)).fill([[1] * 8], row=2)
    return world


def test_the_package_is_the_installed_one_and_uses_its_own_libraries():
    folder = Path(ledge.__file__).parent
    assert folder.is_relative_to(os.environ["LEDGE_WORK"]) and (folder / "py.typed").exists()
    needs = subprocess.check_output(["ldd", folder / "native/libledge.so"], text=True)
    others = [
        line.split()[0] for line in needs.splitlines() if "=>" in line and str(folder) not in line
    ]
    assert {name.split(".")[0] for name in others} <= {"libc", "libm", "libstdc++", "libgcc_s"}


def test_a_contact_names_what_was_hit():
    world = floor()
    crate = world.add_rectangle((40, 16, 16, 16), user=2**63 + 7)
    motion = world.move((0, 8, 8, 8), (64, 32))
    assert (motion.box, motion.floor, motion.wall) == ((32, 24, 8, 8), True, True)
    assert {(one.part == crate, one.user) for one in motion.contacts} == {
        (False, 0),
        (True, 2**63 + 7),
    }
    assert world.ray((4, 0), (0, 99)).point == (4, 32)
    assert world.move((0, 8, 8, 8), (0, 64), mask=0).contacts == ()


def test_what_is_freed_or_foreign_raises():
    with floor() as world:
        hero = world.add_character((8, 32))
        with pytest.raises(ledge.LedgeError, match="another world"):
            floor().remove(hero.body)
    with pytest.raises(ledge.LedgeError, match="freed") as error:
        hero.step()
    assert error.value.code == "bad_handle"
    world.close()


def test_a_world_lives_as_long_as_its_character_and_no_longer():
    hero = floor().add_character((8, 32))
    gc.collect()
    assert hero.step().grounded
    handle = hero.world._handle
    del hero
    with pytest.raises(ledge.LedgeError, match="freed"):
        _calls.world_hash(handle)


def test_a_copy_is_a_snapshot_and_a_pickle_is_refused():
    world = floor()
    for snapshot in (copy.copy(world), copy.deepcopy(world)):
        snapshot.close()
    assert world.overlapping((0, 30, 8, 8))
    with pytest.raises(TypeError, match="save"):
        pickle.dumps(world)


def test_mistakes_are_named():
    world = floor()
    with pytest.raises(TypeError, match="run_sped"):
        world.add_character((0, 0), run_sped=1)
    with pytest.raises(ledge.LedgeError, match="finite"):
        world.move((0, 0, float("nan"), 8), (1, 1))
    with pytest.raises(ledge.LedgeError, match="sideways"):
        world.add_rectangle((0, 0, 8, 8), one_way="sideways")
    with pytest.raises(ledge.LedgeError, match="雪.tmx"):
        ledge.Level("雪.tmx")
    with pytest.raises(ledge.LedgeError) as error:
        world.load(world.save()[:-1])
    assert error.value.code == "bad_data"


def test_a_batch_works_in_place_and_refuses_an_array_that_it_cannot():
    world, boxes, by = floor(), np.array([[0.0, 0, 8, 8]] * 4), np.array([[0.0, 99]] * 4)
    assert list(world.move_all(boxes, by)) == [ledge.Stop.DOWN | ledge.Stop.FLOOR] * 4
    assert list(boxes[:, 1]) == [24] * 4
    frozen = np.frombuffer(boxes.tobytes()).reshape(4, 4)
    for wrong in (boxes.astype(np.float32), boxes.T, boxes[:3], boxes.astype(">f8"), frozen):
        with pytest.raises(ledge.LedgeError):
            world.move_all(wrong, by)


def test_threads_may_share_it():
    def play(_):
        game = ledge.Game(ledge.Level(LEVEL))
        for tick in range(300):
            game.copy().step()
            game.step(1, jump=tick % 40 < 20)
        return game.hash()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(play, range(8)))) == 1


def test_a_check_can_be_asserted_and_its_route_played():
    report = ledge.check(LEVEL)
    assert report
    game = ledge.Game(ledge.Level(LEVEL))
    for run in report.route:
        for _ in range(run.ticks):
            game.step(*run.input)
    assert game.state.finished and game.events[-1].type == "exit"
    stuck = ledge.check(
        ledge.Level(LEVEL, settings={"character.max_slope": 5, "character.jump_height": 4})
    )
    assert not stuck and stuck.verdict == "no_route" and stuck.problems


def test_objects_have_labels_and_properties():
    level = ledge.Level(LEVEL)
    [lift] = [one for one in level.map.objects() if one.role == "moving_platform"]
    assert level.map.label(lift, "layer") == "Objects"
    assert level.map.property(lift, "speed") == level.map.property(lift.part, "speed") == "70"
    level.remove(lift.part)
    assert [one.id for one in level.map.objects() if one.removed] == [lift.id]


def test_pygame_draws_as_the_program_does(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    subprocess.check_call(
        [ROOT / "build/release/bin/ledge", "render", LEVEL, "-o", tmp_path / "a.png"]
    )
    screen = pygame.display.set_mode((800, 528))
    assert Painter(ledge.Level(LEVEL)).draw(screen, (0, 0)) == (0, 0)
    picture = pygame.image.load(tmp_path / "a.png").subsurface(screen.get_rect())
    opaque = pygame.surfarray.array_alpha(picture) == 255
    differs = (pygame.surfarray.array3d(screen) != pygame.surfarray.array3d(picture)).any(axis=2)
    # The program also outlines the spawn.
    assert opaque.mean() > 0.2 and differs[opaque].mean() < 0.002


def test_gymnasiums_checker_passes():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("Ledge-v0", level=LEVEL).unwrapped)


def test_the_vector_environment_is_as_gymnasium_makes_one_of_single_ones():
    ours, theirs = (
        gymnasium.make_vec(
            "Ledge-v0", 3, mode, level=ROOT / "assets/islands/islands.tmx", max_episode_steps=200
        )
        for mode in ("vector_entry_point", "sync")
    )
    assert ours.reset()[0] in ours.observation_space
    theirs.reset()
    dice, ends, gains = np.random.default_rng(1), 0, 0
    for _ in range(700):
        actions = dice.choice([2, 2, 5, 5, 0, 20], 3)
        got, expected = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(got, expected)
        ends, gains = ends + got[3].sum(), gains + got[1].sum()
    assert ends > 0 and gains > 0


def test_an_episode_ends_with_a_reward_at_the_exit_and_a_penalty_in_the_pit():
    env = gymnasium.make("Ledge-v0", level=LEVEL)
    tiles, _ = env.reset()
    assert ledge.ROLE_NAMES[tiles[5, 5]] == "solid" and tiles[4, 5] == 0
    route = [ACTIONS.index(run.input) for run in ledge.check(LEVEL).route for _ in range(run.ticks)]
    assert [env.step(action) for action in route][-1][1:3] == (1, True)
    env.reset()
    steps = (env.step(ACTIONS.index((1, 0, False, False))) for _ in range(900))
    assert next(step[1] for step in steps if step[2]) == -1
