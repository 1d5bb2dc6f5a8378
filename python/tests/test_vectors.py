"""A vector is its single environments, however it is run."""

import multiprocessing
import os

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

COUNT = 5
SHORT = {"frame_skip": 8, "sticky": 0.25, "max_ticks": 400}


def assert_play_alike(reference, others, assert_same, steps=120):
    everyone = [reference, *others]
    reference.action_space.seed(7)
    results = [envs.reset(seed=40) for envs in everyone]
    endings = 0
    for _ in range(steps):
        for result in results[1:]:
            assert_same(results[0], result)
        actions = reference.action_space.sample()
        results = [envs.step(actions) for envs in everyone]
        over = results[0][2] | results[0][3]
        endings += over.sum()
        if over.any() and reference.metadata["autoreset_mode"] == AutoresetMode.DISABLED:
            for result in results[1:]:
                assert_same(results[0], result)
            results = [envs.reset(options={"reset_mask": over}) for envs in everyone]
    assert endings >= COUNT
    for envs in everyone:
        envs.close()


@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_vector_equals_single_environments_on_any_number_of_threads(env_id, mode, assert_same):
    singles = gymnasium.make_vec(env_id, COUNT, "sync", {"autoreset_mode": mode}, **SHORT)
    vectors = [
        gymnasium.make_vec(env_id, COUNT, threads=threads, autoreset_mode=mode, **SHORT)
        for threads in (1, 2, 8)
    ]
    assert_play_alike(singles, vectors, assert_same)


def test_so_do_its_pixels_and_its_limit_on_steps(env_id, assert_same):
    options = {"obs_type": "pixels", "max_episode_steps": 9, "settings": {"mode": "arcade"}}
    singles = gymnasium.make_vec(env_id, COUNT, "sync", **options)
    vector = gymnasium.make_vec(env_id, COUNT, threads=2, **options)
    assert_play_alike(singles, [vector], assert_same, steps=25)


@pytest.mark.parametrize("context", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_so_does_a_vector_of_subprocesses(context, assert_same):
    processes = gymnasium.make_vec("Marquee/Wave-v0", 2, "async", {"context": context}, **SHORT)
    vector = gymnasium.make_vec("Marquee/Wave-v0", 2, **SHORT)
    assert_play_alike(vector, [processes], assert_same, steps=200)


@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_threaded_vector_goes_on_in_a_forked_child(assert_same):
    envs = gymnasium.make_vec("Marquee/Birds-v0", 8, threads=3)
    envs.reset(seed=1)
    actions = envs.action_space.sample()
    ours, theirs = multiprocessing.Pipe()
    if (child := os.fork()) == 0:
        try:
            result = envs.step(actions)
            envs.close()
            theirs.send(result)
        finally:
            os._exit(0)
    theirs.close()
    assert_same(ours.recv(), envs.step(actions))
    assert os.waitpid(child, 0)[1] == 0


def test_each_game_may_have_a_seed_of_its_own():
    observations, _ = gymnasium.make_vec("Marquee/Birds-v0", 3).reset(seed=[9, None, 2**64 - 1])
    env = gymnasium.make("Marquee/Birds-v0")
    assert np.array_equal(observations[0], env.reset(seed=9)[0])
    assert np.array_equal(observations[2], env.reset(seed=2**64 - 1)[0])


def test_a_step_leaves_earlier_results_alone():
    envs = gymnasium.make_vec("Marquee/Flap-v0", 2, frame_skip=500)
    envs.reset(seed=1)
    observations, rewards, terminated, _, infos = envs.step([0, 0])
    kept = observations.copy()
    envs.step([0, 0])
    assert np.array_equal(observations, kept)
    assert (rewards.tolist(), terminated.all(), (infos["tick"] > 1).all()) == ([-3, -3], True, True)


def test_gymnasiums_vector_wrappers_work_on_it():
    envs = gymnasium.make_vec("Marquee/Flap-v0", 2, frame_skip=500, render_mode="rgb_array")
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    envs.reset(seed=1)
    assert envs.step([0, 0])[4]["episode"]["r"].tolist() == [-3, -3]
    assert [picture.shape for picture in envs.render()] == [(402, 512, 3)] * 2
