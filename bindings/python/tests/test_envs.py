import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from gambol import envs

NAME = "gambol/ReachGoal-v0"


def head_for_the_goal(observations):
    """Runs at the goal, and jumps from the ground at whatever the rays find near."""
    way = observations[:, envs.GOAL][:, ::2]
    blocked = observations[:, envs.RAYS].min(axis=1) * envs.RAY_LENGTH < 1.5
    rising = observations[:, envs.VELOCITY][:, 1] > 0
    jumps = (blocked & (observations[:, envs.GROUNDED] > 0)) | rising
    return np.column_stack([way / np.linalg.norm(way, axis=1, keepdims=True).clip(1e-6), jumps])


def success_rate(env, policy):
    observations, _ = env.reset(seed=1)
    reached = ended = 0
    for _ in range(320):
        observations, _, terminated, truncated, infos = env.step(policy(observations))
        assert observations in env.observation_space
        reached, ended = reached + infos["is_success"].sum(), ended + (terminated | truncated).sum()
    return reached / ended


def test_gymnasiums_checker_finds_nothing():
    check_env(gymnasium.make(NAME).unwrapped)  # Warnings are errors here.


def test_a_scripted_policy_reaches_goals_that_a_random_one_does_not():
    env = gymnasium.make_vec(NAME, num_envs=32)
    env.action_space.seed(1)
    assert success_rate(env, head_for_the_goal) > 0.85
    assert success_rate(env, lambda _: env.action_space.sample()) < 0.25
    # Half of the goals lie beyond the hurdle.
    assert success_rate(env, lambda seen: head_for_the_goal(seen) * (1, 1, 0)) < 0.7


def test_it_plays_on_a_real_level(levels):
    env = gymnasium.make_vec(NAME, num_envs=16, level=levels / "undulating.obj", reach=6, preset="odyssey")
    assert success_rate(env, head_for_the_goal) > 0.7


def test_rays_measure_the_yard():
    task = envs.ReachGoal(1, rays=4)
    task.world.teleport(task.characters[0], (9, 0, 2))
    task.act([(0, 0, 0)])
    # Toward +z, +x, -z and -x. The wall's face is at x = 11.5, and the hurdle's at z = 0.25.
    assert task.observe()[0, envs.RAYS] * envs.RAY_LENGTH == pytest.approx([8, 2.5, 1.75, 8, 8, 2.5, 8, 8])


def test_the_vector_environment_does_what_gymnasiums_own_vectoriser_does():
    own, theirs = (gymnasium.make_vec(NAME, 1, mode) for mode in ("vector_entry_point", "sync"))
    assert isinstance(own, envs.ReachGoalVectorEnv)
    assert own.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    observations, _ = own.reset(seed=3)
    assert data_equivalence(observations, theirs.reset(seed=3)[0], exact=True)
    terminations = truncations = 0
    for step in range(500):
        actions = (head_for_the_goal(observations) * (step < 250)).astype(np.float32)
        *result, _ = own.step(actions)
        assert data_equivalence(result, list(theirs.step(actions)[:4]), exact=True)
        observations, terminations, truncations = result[0], terminations + result[2], truncations + result[3]
    assert terminations > 0 and truncations > 0


def test_a_seed_or_a_copy_repeats_a_run():
    env = gymnasium.make_vec(NAME, num_envs=8)

    def play(env, observations):
        for _ in range(60):
            observations = env.step(head_for_the_goal(observations))[0]
        return observations

    middle = play(env, env.reset(seed=5)[0])
    twin = copy.deepcopy(env)
    assert np.array_equal(play(twin, middle), play(env, middle))
    assert np.array_equal(play(env, env.reset(seed=5)[0]), middle)
    assert not np.array_equal(play(env, env.reset(seed=6)[0]), middle)


def test_a_reset_mask_restarts_only_those_that_it_names():
    env = gymnasium.make_vec(NAME, 4)
    before, _ = env.reset(seed=1)
    after, _ = env.reset(options={"reset_mask": np.array([False, True, False, True])})
    assert (before != after).any(axis=1).tolist() == [False, True, False, True]


def test_misuse_is_refused():
    env = gymnasium.make_vec(NAME, num_envs=2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(np.zeros((2, 3)))
    env.reset()
    with pytest.raises(ValueError, match="actions has shape"):
        env.step(np.zeros(3))
    with pytest.raises(ValueError, match="rays is 0"):
        gymnasium.make(NAME, rays=0)
