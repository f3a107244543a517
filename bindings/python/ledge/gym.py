"""Any level as a Gymnasium environment, under the id "Ledge-v0". docs/python.md has the rules."""

from __future__ import annotations

import itertools
import os
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _calls as calls
from ._calls import ROLE_NAMES, Input
from ._level import Game, Level
from ._library import LedgeError

__all__ = ["ACTIONS", "LedgeEnv", "LedgeVectorEnv"]

ACTIONS = tuple(
    Input(x, y, jump, dash)
    for dash, y, jump, x in itertools.product((False, True), (0, -1, 1), (False, True), (0, -1, 1))
)
"""What each action holds. The first six only run and jump."""

Tiles = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

_INPUTS = np.frombuffer(
    b"".join(bytes(calls.make_input(one)) for one in ACTIONS), np.uint8
).reshape(len(ACTIONS), -1)
_STATE = np.dtype(calls.CGameState)
_PICKUP_REWARD = 0.1


class LedgeVectorEnv(VectorEnv[Tiles, NDArray[np.int64], NDArray[Any]]):
    """Steps all its games in one call of the library, on one thread."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}

    def __init__(
        self,
        level: Level | str | os.PathLike[str],
        num_envs: int = 1,
        view: tuple[int, int] = (11, 9),
        max_episode_steps: int | None = 3600,
    ) -> None:
        """`view` is how many columns and rows of tiles it observes."""
        self.num_envs = num_envs
        self._view, self._max_steps = view, max_episode_steps
        self._start = Game(level if isinstance(level, Level) else Level(level))
        self.games = tuple(self._start.copy() for _ in range(num_envs))
        self._handles = np.array([game._handle for game in self.games], np.uint64)
        self._first_state = np.frombuffer(bytes(calls.make_game_state(self._start.state)), _STATE)
        self._pickups = np.zeros(num_envs, np.int32)
        self._ended = np.zeros(num_envs, np.bool_)
        self.single_observation_space = gymnasium.spaces.Box(
            0, len(ROLE_NAMES) - 1, view[::-1], np.uint8
        )
        self.single_action_space = gymnasium.spaces.Discrete(len(ACTIONS))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tiles, Info]:
        """A game has no chance in it, so the seed changes nothing."""
        super().reset(seed=seed)
        for game in self.games:
            game.restore(self._start)
        self._pickups[:] = 0
        self._ended[:] = False
        return self._observe(np.repeat(self._first_state, self.num_envs))

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Tiles, NDArray[np.float64], Flags, Flags, Info]:
        chosen, count = np.asarray(actions), len(self._handles)
        if chosen.shape != (count,) or chosen.min() < 0 or chosen.max() >= len(ACTIONS):
            raise LedgeError(f"there must be {count} actions, each from 0 to {len(ACTIONS) - 1}")
        inputs = _INPUTS.take(chosen, axis=0)
        states = np.empty(count, _STATE)
        calls.game_step_all(
            self._handles.ctypes.data, inputs.ctypes.data, states.ctypes.data, count
        )
        for index in np.flatnonzero(self._ended):
            self.games[index].restore(self._start)
            states[index], self._pickups[index] = self._first_state[0], 0

        finished, died = states["finished"] != 0, states["deaths"] > 0
        rewards = _PICKUP_REWARD * (states["pickups"] - self._pickups) + finished - died
        self._pickups = states["pickups"].copy()
        terminated = finished | died
        truncated = states["tick"] >= (self._max_steps or np.inf)
        self._ended = terminated | truncated
        tiles, info = self._observe(states)
        return tiles, rewards, terminated, truncated, info

    def close_extras(self, **options: Any) -> None:
        for game in (self._start, *self.games):
            game.close()

    def _observe(self, states: NDArray[Any]) -> tuple[Tiles, Info]:
        (columns, rows), count = self._view, len(self._handles)
        tiles = np.empty((count, rows, columns), np.uint8)
        calls.game_observe_all(self._handles.ctypes.data, columns, rows, tiles.ctypes.data, count)
        character = states["character"]
        info = {
            "x": character["box"]["x"],
            "y": character["box"]["y"],
            "velocity_x": character["velocity"]["x"],
            "velocity_y": character["velocity"]["y"],
            "grounded": character["grounded"] != 0,
        }
        return tiles, {
            **info,
            **dict.fromkeys((f"_{key}" for key in info), np.ones(count, np.bool_)),
        }


class LedgeEnv(gymnasium.Env[Tiles, np.int64]):
    """One game, for what takes no vector environment. Those are many times quicker."""

    def __init__(
        self, level: Level | str | os.PathLike[str], view: tuple[int, int] = (11, 9)
    ) -> None:
        self._vector = LedgeVectorEnv(level, 1, view, max_episode_steps=None)
        self.observation_space = self._vector.single_observation_space
        self.action_space = self._vector.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tiles, Info]:
        super().reset(seed=seed)
        tiles, info = self._vector.reset()
        return tiles[0], _first_of(info)

    def step(self, action: np.int64) -> tuple[Tiles, float, bool, bool, Info]:
        tiles, reward, terminated, _, info = self._vector.step(np.array([action]))
        return tiles[0], float(reward[0]), bool(terminated[0]), False, _first_of(info)

    def close(self) -> None:
        self._vector.close_extras()


def _first_of(info: Info) -> Info:
    return {key: values[0].item() for key, values in info.items() if not key.startswith("_")}


gymnasium.register(
    "Ledge-v0",
    entry_point="ledge.gym:LedgeEnv",
    vector_entry_point="ledge.gym:LedgeVectorEnv",
    max_episode_steps=3600,
)
