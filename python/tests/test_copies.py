"""Clones, pickles and replays."""

import copy
import json
import os
import pickle
import subprocess

import gymnasium
import pytest


def marquee(*arguments):
    program = os.environ["MARQUEE_PROGRAM"]
    return json.loads(subprocess.run([program, *arguments], check=True, capture_output=True).stdout)


def play(env, steps):
    """The bot plays, so that its memory is covered too."""
    return [env.step(env.unwrapped.bot_action()) for _ in range(steps)]


def pickled(env):
    return pickle.loads(pickle.dumps(env))


def test_a_restored_state_has_the_same_future_and_next_episode(env_id, assert_same):
    env, other = (gymnasium.make(env_id, sticky=0.2).unwrapped for _ in range(2))
    env.reset(seed=5)
    observation = play(env, 150)[-1][0]
    state = env.clone_state()
    future = [*play(env, 150), env.reset()]
    for restored in (env, other):
        assert_same(restored.restore_state(state), observation)
        assert_same([*play(restored, 150), restored.reset()], future)


@pytest.mark.parametrize("duplicate", [pickled, copy.deepcopy])
@pytest.mark.parametrize("vector", [False, True])
def test_a_copy_goes_on_alike_and_apart(env_id, duplicate, vector, assert_same):
    options = {"sticky": 0.2, "max_ticks": 80}
    if vector:
        env = gymnasium.make_vec(env_id, 3, threads=2, **options)
    else:
        env = gymnasium.make(env_id, **options)
    assert_same(duplicate(env).reset(seed=5), env.reset(seed=5))
    play(env, 50)
    twin = duplicate(env)
    future = play(env, 60)
    env.close()
    assert_same(play(twin, 60), future)
    with pytest.raises(gymnasium.error.ClosedEnvironmentError):
        duplicate(env).reset()


def test_a_state_moves_from_one_environment_into_a_vector(flap, assert_same):
    envs = gymnasium.make_vec("Marquee/Flap-v0", 2)
    untouched = envs.reset(seed=8)[0][0]
    observation = play(flap, 100)[-1][0]
    envs.restore_state(flap.clone_state(), 1)
    assert_same(list(envs.observe()), [untouched, observation])


def test_a_pickle_needs_no_level_file(tmp_path, assert_same):
    path = tmp_path / "mine.pinfo"
    path.write_text("[level]\ngame = flap\nlives = 7\ngaps = 200\n")
    env = gymnasium.make("Marquee/Flap-v0", level=path)
    path.unlink()
    assert_same(pickled(env).reset(seed=1), env.reset(seed=1))


@pytest.mark.parametrize("settings", [{}, {"mode": "arcade"}])
def test_a_replay_verifies_with_the_same_score(env_id, settings, tmp_path):
    env = gymnasium.make(env_id, settings=settings, max_ticks=4000).unwrapped
    env.reset(seed=11)
    play(env, 300)
    state = env.clone_state()
    for _ in range(50):
        env.step(env.action_space.sample())
    env.restore_state(state)
    info = play(env, 3700)[-1][4]
    path = tmp_path / "épisode 1.mqreplay"
    env.save_replay(path)

    verified = marquee("verify", "--no-events", path)
    assert verified["score"] == info["score"] > 0
    assert (verified["tick"], verified["level"]) == (info["tick"], info["level"])
    assert (verified["seed"], verified["aids"]) == (11, ["bot"])


def test_a_vectors_game_has_a_replay_and_changed_figures_are_declared(tmp_path):
    envs = gymnasium.make_vec("Marquee/Flap-v0", 3, record=True, settings={"gap": 200})
    envs.reset(seed=20)
    infos = play(envs, 600)[-1][4]
    envs.save_replay(tmp_path / "two.mqreplay", 2)
    verified = marquee("verify", "--no-events", tmp_path / "two.mqreplay")
    assert verified["score"] == infos["score"][2] > 0
    assert (verified["seed"], verified["aids"]) == (22, ["bot", "changed_data"])
