"""Gymnasium environments. Importing this registers "gambol/ReachGoal-v0" for `make` and `make_vec`."""

import os
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._arrays import Array, readable
from ._places import add_yard, standing_places
from .level import Level
from .moveset import Moveset
from .world import World

Floats = NDArray[np.float32]

GOAL_RADIUS = 1.0
"""The feet reach the goal within this many metres of it."""
GOAL_REWARD = 10.0
TOP_SPEED = 10.0
"""Velocities are observed as shares of this, in m/s."""
RAY_LENGTH = 8.0
RAY_HEIGHTS = (0.4, 1.4)
"""Above the feet. What meets only the lower ray is too high to step onto, and low enough to jump."""
FALL_DEPTH = 5.0
"""An episode ends this far below the lowest place where one could start."""
GOAL, VELOCITY, GROUNDED, RAYS = slice(0, 3), slice(3, 6), 6, slice(7, None)
"""The parts of an observation."""


class ReachGoal:
    """The task for any number of characters, which share one world and pass through each other.

    An action is the stick along x and z, and a jump while the third number is over 0. The reward is the
    metres gained on the goal, and GOAL_REWARD for reaching it. docs/python.md lists the observation.
    """

    def __init__(self, count: int, *, preset: Moveset | str = "modern",
                 level: Level | str | os.PathLike[str] | None = None, reach: float = 10, rays: int = 8,
                 ticks_per_step: int = 4) -> None:
        """Starts and goals are within `reach` metres, along x and z, of the level's spawn."""
        for name, value in (("num_envs", count), ("rays", rays), ("ticks_per_step", ticks_per_step),
                            ("reach", reach)):
            if not value >= 1:
                raise ValueError(f"{name} is {value}; expected 1 or more")
        moveset = preset if isinstance(preset, Moveset) else Moveset(preset)
        self.world = world = World()
        centre = add_yard(world, reach) if level is None else world.find_spawn(world.add_level(level),
                                                                               moveset)[0]
        self.places = standing_places(world, centre, reach)
        self.characters = world.add_characters(moveset, self.places[np.zeros(count, int)])
        self.goals = np.zeros((count, 3))
        self._fresh_world, self._fresh_character = world.save(), world.save(self.characters[0])
        self._motions = world.motions(self.characters)
        self._ticks_per_step, self._farthest = ticks_per_step, 2 * reach
        self._lowest = self.places[:, 1].min() - FALL_DEPTH

        angles = np.tile(np.arange(rays) * (2 * np.pi / rays), len(RAY_HEIGHTS))
        self._ray_starts = np.outer(np.repeat(RAY_HEIGHTS, rays), (0, 1, 0))
        self._ray_ends = self._ray_starts + RAY_LENGTH * np.stack([np.sin(angles), 0 * angles,
                                                                   np.cos(angles)], axis=1)
        low = np.zeros(RAYS.start + len(angles), np.float32)
        low[GOAL] = low[VELOCITY] = -1
        self.observation_space = Box(low, np.ones_like(low))
        self.action_space = Box(-1, 1, (3,), np.float32)

    def reset(self, random: np.random.Generator) -> None:
        self.world.restore(self._fresh_world)
        self.restart(np.arange(len(self.characters)), random)

    def restart(self, which: Array, random: np.random.Generator) -> None:
        """Gives these a new start, and a goal in another place."""
        for character in self.characters[which]:
            self.world.restore(self._fresh_character, character)  # Or a buffered jump would carry over.
        starts = random.integers(len(self.places), size=len(which))
        goals = (starts + random.integers(1, len(self.places), size=len(which))) % len(self.places)
        self.world.teleport_all(self.characters[which], self.places[starts])
        self.goals[which] = self.places[goals]
        self.world.motions(self.characters, out=self._motions)

    def act(self, actions: ArrayLike) -> tuple[Array, Array, Array]:
        """Each one's reward, whether its episode has ended, and whether that is by reaching the goal."""
        controls = readable(actions, np.dtype(float), (len(self.characters), 3), "actions")
        before = self._distances()
        self.world.set_sticks(self.characters, controls[:, :2], controls[:, 2] > 0)
        self.world.step(self._ticks_per_step)
        self.world.motions(self.characters, out=self._motions)
        after = self._distances()
        reached = after < GOAL_RADIUS
        fallen = self._motions["position"][:, 1] < self._lowest
        return before - after + GOAL_REWARD * reached, reached | fallen, reached

    def observe(self) -> Floats:
        feet = self._motions["position"]
        distances = self.world.cast_rays((feet[:, None] + self._ray_starts).reshape(-1, 3),
                                         (feet[:, None] + self._ray_ends).reshape(-1, 3))
        seen = np.empty((len(feet), *self.observation_space.shape), np.float32)
        seen[:, GOAL] = (self.goals - feet) / self._farthest
        seen[:, VELOCITY] = self._motions["velocity"] / TOP_SPEED
        seen[:, GROUNDED] = self._motions["grounded"]
        seen[:, RAYS] = distances.reshape(len(feet), -1) / RAY_LENGTH
        return seen.clip(-1, 1, out=seen)

    def _distances(self) -> Array:
        distances: Array = np.linalg.norm(self.goals - self._motions["position"], axis=1)
        return distances


class ReachGoalEnv(gymnasium.Env[Floats, Floats]):
    """One character. It takes the options of ReachGoal."""

    def __init__(self, *, render_mode: None = None, **options: Any) -> None:
        self.task = ReachGoal(1, **options)
        self.observation_space, self.action_space = self.task.observation_space, self.task.action_space

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        self.task.reset(self.np_random)
        return self.task.observe()[0], {}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        rewards, ended, reached = self.task.act(readable(action, np.dtype(float), (3,), "action")[None])
        info = {"is_success": bool(reached[0])}
        return self.task.observe()[0], float(rewards[0]), bool(ended[0]), False, info

    def close(self) -> None:
        self.task.world.close()


class ReachGoalVectorEnv(VectorEnv[Floats, Floats, Array]):
    """Many characters in one world, run in batches. It takes the options of ReachGoal.

    The step after an episode's last ignores that character's action, and gives a new episode's first
    observation with no reward.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}

    def __init__(self, num_envs: int = 1, *, max_episode_steps: int | None = None, render_mode: None = None,
                 **options: Any) -> None:
        self.task = ReachGoal(num_envs, **options)
        self.num_envs, self.max_episode_steps = num_envs, max_episode_steps
        self.single_observation_space = self.task.observation_space
        self.single_action_space = self.task.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._steps = np.zeros(num_envs, int)
        self._ended: Array | None = None

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=seed)
        if options and "reset_mask" in options:
            if self._ended is None:
                raise gymnasium.error.ResetNeeded("call reset() with no reset_mask first")
            mask = readable(options["reset_mask"], np.dtype(bool), (self.num_envs,), "reset_mask")
            self.task.restart(np.flatnonzero(mask), self.np_random)
            self._steps[mask], self._ended[mask] = 0, False
            return self.task.observe(), {}
        self.task.reset(self.np_random)
        self._steps[:] = 0
        self._ended = np.zeros(self.num_envs, bool)
        return self.task.observe(), {}

    def step(self, actions: Floats) -> tuple[Floats, Array, Array, Array, dict[str, Any]]:
        if self._ended is None:
            raise gymnasium.error.ResetNeeded("call reset() before step()")
        rewards, terminated, reached = self.task.act(actions)
        playing = ~self._ended
        if not playing.all():
            self.task.restart(np.flatnonzero(self._ended), self.np_random)
        self._steps = np.where(playing, self._steps + 1, 0)
        terminated &= playing
        truncated = self._steps >= (self.max_episode_steps or np.inf)
        self._ended = terminated | truncated
        infos = {"is_success": reached & playing, "_is_success": playing}
        return self.task.observe(), np.where(playing, rewards, 0), terminated, truncated, infos

    def close_extras(self, **options: Any) -> None:
        self.task.world.close()


gymnasium.register("gambol/ReachGoal-v0", entry_point=f"{__name__}:ReachGoalEnv",
                   vector_entry_point=f"{__name__}:ReachGoalVectorEnv", max_episode_steps=150)
