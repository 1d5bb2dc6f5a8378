"""Each mistake raises an error that names it, and changes nothing."""

import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"frameskip": 4}, TypeError, "unknown option 'frameskip'; did you mean 'frame_skip'"),
        ({"frame_skip": 0}, ValueError, "frame_skip must be at least 1, not 0"),
        ({"frame_skip": 2.5}, TypeError, "frame_skip must be a whole number, not 2.5"),
        ({"frame_skip": 2**32 + 1}, ValueError, "frame_skip must be at most"),
        ({"max_ticks": 10**7}, ValueError, "max_ticks must be from 1 to 5184000"),
        ({"sticky": 1}, ValueError, "sticky must be at least 0 and under 1, not 1"),
        ({"sticky": float("nan")}, ValueError, "sticky must be at least 0 and under 1"),
        ({"sticky": True}, TypeError, "sticky must be a chance"),
        ({"single_level": "no"}, TypeError, "single_level must be True or False"),
        ({"obs_type": "rgb"}, ValueError, "obs_type must be one of 'state', 'pixels', not 'rgb'"),
        ({"obs_type": "pixels", "image_size": (84, 4)}, ValueError, "width must be from 16"),
        ({"image_size": 84}, TypeError, r"image_size must be \(height, width\)"),
        ({"level": 2}, ValueError, "flap has no level 2; its levels are 0 to 1"),
        ({"level": 1.0}, TypeError, "level must be a whole number"),
        ({"level": "no such.pinfo"}, FileNotFoundError, "no such.pinfo"),
        ({"settings": "mode=arcade"}, TypeError, "settings must be a dict"),
        ({"settings": {"mod": "arcade"}}, ValueError, "did you mean 'mode'"),
        ({"settings": {"mode": "arcad"}}, ValueError, r"settings\['mode'\].*'arcade'"),
        ({"settings": {"mode": "arcade\0"}}, ValueError, "NUL"),
        ({"settings": {"gravity": None}}, TypeError, r"settings\['gravity'\] must be"),
        ({"settings": {"gravity": float("inf")}}, ValueError, r"settings\['gravity'\]"),
        ({"game": "pong"}, ValueError, "game must be one of"),
    ],
)
@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_a_wrong_option(make, options, kind, message):
    with pytest.raises(kind, match=message):
        make("Marquee/Flap-v0", **options)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"num_envs": 0}, "num_envs must be at least 1"),
        ({"num_envs": 10**9}, "the number of games must be from 1 to 65536"),
        ({"threads": 1000}, "threads must be from 1 to 256"),
        ({"autoreset_mode": "never"}, "'never' is not a valid AutoresetMode"),
        ({"max_episode_steps": 0}, "max_episode_steps must be at least 1"),
        ({"render_mode": "human"}, "render_mode must be one of None, 'rgb_array'"),
    ],
)
def test_a_wrong_option_of_a_vector(options, message):
    with pytest.raises(ValueError, match=message):
        gymnasium.make_vec("Marquee/Flap-v0", **options)


def test_an_option_of_vectors_on_one_environment():
    with pytest.raises(TypeError, match=r"'threads' is for gymnasium\.make_vec"):
        gymnasium.make("Marquee/Flap-v0", threads=2)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"[level]\ngame = flap\ngaps = 200\nlives = many\n", r"mine.pinfo:4:\d+: .*many"),
        (b"[level]\ngame = wave\n", "this level is for the game 'wave', not 'flap'"),
        (b"#" * (5 << 20), "mine.pinfo.*4 MiB"),
        (bytes(range(256)), "mine.pinfo"),
    ],
    ids=["value", "game", "size", "binary"],
)
def test_a_wrong_level_file(tmp_path, contents, message):
    path = tmp_path / "mine.pinfo"
    path.write_bytes(contents)
    with pytest.raises(ValueError, match=message):
        gymnasium.make("Marquee/Flap-v0", level=path)


@pytest.mark.parametrize(
    ("action", "kind", "message"),
    [
        (5, ValueError, "the action's 'button' must be from 0 to 4, not 5"),
        (-1, ValueError, "must be from 0 to 4, not -1"),
        (2**32, ValueError, "not 4294967296"),
        (2**70, TypeError, "an action must be whole numbers"),
        (0.5, TypeError, "an action must be whole numbers, not float64"),
        ("flap", TypeError, "an action must be whole numbers"),
        (None, TypeError, "an action must be whole numbers"),
        ([1, 0], ValueError, r"expected an action of shape \(\), not \(2,\)"),
    ],
)
def test_a_wrong_action(flap, action, kind, message):
    with pytest.raises(kind, match=message):
        flap.step(action)
    assert flap.step(0)[4]["tick"] == 2


def test_wrong_actions_move_no_game_of_a_vector():
    envs = gymnasium.make_vec("Marquee/Birds-v0", 2)
    envs.reset(seed=1)
    with pytest.raises(ValueError, match="'row' for game 1 must be from 0 to 47, not 48"):
        envs.step([[0, 0, 0], [0, 0, 48]])
    with pytest.raises(ValueError, match=r"shape \(2, 3\), not \(3,\)"):
        envs.step([0, 0, 0])
    strided_bytes = np.zeros((3, 4), np.uint8).T[::2]
    assert envs.step(strided_bytes)[4]["tick"].tolist() == [2, 2]


def test_a_wrong_seed_or_option_of_reset(flap):
    envs = gymnasium.make_vec("Marquee/Flap-v0", 2)
    for env in (flap, envs):
        with pytest.raises(ValueError, match="seed must be at least 0"):
            env.reset(seed=-1)
        with pytest.raises(ValueError, match="seed must be at most"):
            env.reset(seed=2**64)
        with pytest.raises(ValueError, match="level"):
            env.reset(options={"level": 1})
    with pytest.raises(ValueError, match="expected 2 seeds, not 1"):
        envs.reset(seed=[1])
    with pytest.raises(ValueError, match="reset_mask must be 2 bools"):
        envs.reset(options={"reset_mask": np.array([True])})


def test_a_wrong_state(flap, tmp_path):
    state = flap.clone_state()
    other = gymnasium.make("Marquee/Flap-v0", level=1).unwrapped
    other.reset()
    flipped = bytes([state[0] ^ 1]) + state[1:]
    for wrong in (b"", state[:-1], flipped, other.clone_state()):
        with pytest.raises(ValueError, match="the state is damaged, or is from another game"):
            flap.restore_state(wrong)
    with pytest.raises(TypeError, match="the bytes from clone_state"):
        flap.restore_state(None)
    assert flap.clone_state() == state

    envs = gymnasium.make_vec("Marquee/Flap-v0", 2)
    envs.reset()
    with pytest.raises(ValueError, match="index must be at most 1"):
        envs.restore_state(state, 2)
    envs.restore_state(state, 1)
    with pytest.raises(ValueError, match="not recorded"):
        envs.save_replay(tmp_path / "none.mqreplay", 1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("vector", [False, True])
def test_playing_before_reset_or_after_close(vector, tmp_path):
    make = gymnasium.make_vec if vector else gymnasium.make
    env = make("Marquee/Flap-v0", render_mode="rgb_array").unwrapped
    index = [0] if vector else []
    calls = [
        lambda: env.step(env.action_space.sample()),
        env.render,
        env.bot_action,
        lambda: env.clone_state(*index),
        lambda: env.save_replay(tmp_path / "none.mqreplay", *index),
    ]
    for call in calls:
        with pytest.raises(ResetNeeded):
            call()
    env.reset()
    env.close()
    env.close()
    for call in [*calls, env.reset]:
        with pytest.raises(ClosedEnvironmentError):
            call()


def test_closing_while_another_thread_steps():
    envs = gymnasium.make_vec("Marquee/Wave-v0", 64, threads=2)
    envs.reset(seed=1)
    stepping, refusals = threading.Event(), []

    def keep_stepping():
        try:
            while True:
                envs.step(envs.action_space.sample())
                stepping.set()
        except ClosedEnvironmentError as refusal:
            refusals.append(refusal)

    thread = threading.Thread(target=keep_stepping)
    thread.start()
    assert stepping.wait(60)
    envs.close()
    thread.join()
    assert len(refusals) == 1
