"""What Gymnasium asks of an environment, and what the manual says of ours."""

import re
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import marquee

CHECKOUT = Path(__file__).parents[2]
NOTHING, FLAP = 0, 1


def test_the_package_is_an_installed_one_with_five_environments():
    assert not Path(marquee.__file__).is_relative_to(CHECKOUT / "python")
    assert Path(marquee.__file__).with_name("py.typed").exists()
    assert {name for name in gymnasium.registry if name.startswith("Marquee/")} == {
        f"Marquee/{name}-v0" for name in ("Flap", "Wave", "Atoms", "Cloudvana", "Birds")
    }


@pytest.mark.parametrize(
    "options",
    [{}, {"obs_type": "pixels"}, {"settings": {"mode": "arcade"}, "frame_skip": 4, "sticky": 0.25}],
)
def test_check_env(env_id, options):
    check_env(gymnasium.make(env_id, render_mode="rgb_array", **options).unwrapped)


class LastOfVector(gymnasium.Env):
    """check_env takes no vector, so it is shown one game of a vector that plays them all."""

    def __init__(self, envs):
        self.envs = envs
        self.observation_space = envs.single_observation_space
        self.action_space = envs.single_action_space

    def last(self, observations, *rest):
        assert observations in self.envs.observation_space
        *arrays, infos = rest
        info = {key: values[-1] for key, values in infos.items()}
        return observations[-1].copy(), *(array[-1].item() for array in arrays), info

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return self.last(*self.envs.reset(seed=seed, options=options))

    def step(self, action):
        return self.last(*self.envs.step(np.array([action] * self.envs.num_envs)))


def test_check_env_on_a_vector(env_id):
    envs = gymnasium.make_vec(env_id, num_envs=3, threads=2)
    assert isinstance(envs, marquee.MarqueeVectorEnv)
    check_env(LastOfVector(envs), skip_render_check=True)


def test_the_manual_names_every_number_and_choice(env_id):
    env = gymnasium.make(env_id).unwrapped
    manual = (CHECKOUT / "docs/agents.md").read_text()
    section = re.split(r"\n#+ ", manual.split(f"### `{env_id}`")[1])[0]
    assert f"{len(env.observation_names)} numbers" in section
    words = {word for name in env.observation_names for word in re.findall(r"[a-z_]+", name)}
    documented = set(re.findall(r"[a-z_]+", " ".join(re.findall(r"`([^`]*)`", section))))
    assert (words | set(env.action_names)) - documented == set()


def test_flaps_observation_shows_the_bird_and_the_first_gap(flap):
    observation, info = flap.reset(seed=1)
    seen = dict(zip(flap.observation_names, observation.tolist(), strict=True))
    # The flap that starts the level lifts the bird from 350 by 6.
    assert info == {"score": 0, "level": 0, "tick": 1, "won": False}
    assert seen["bird.y"] == pytest.approx(344 / 384 - 1)
    assert seen["bird.vy"] == -6 / 16
    assert seen["bird.lives"] == 3 / 8
    while not seen["sets[0].present"]:
        seen = dict(zip(flap.observation_names, flap.step(flap.bot_action())[0], strict=True))
    assert (seen["sets[0].bottom"] - seen["sets[0].top"]) * 512 == pytest.approx(168, abs=0.01)
    assert (seen["sets[0].back"] - seen["sets[0].front"]) * 1024 == pytest.approx(65, abs=0.01)
    assert not seen["sets[1].present"]


def test_a_bird_that_never_flaps_loses_three_lives_and_the_game(flap):
    total, terminated = 0, False
    while not terminated:
        _, reward, terminated, truncated, info = flap.step(NOTHING)
        total += reward
        assert not truncated
    assert (total, info["won"]) == (-3, False)
    assert flap.step(FLAP)[1:] == (0, True, False, info)


def play_bot(env, **reset):
    env.reset(**reset)
    total, levels, over = 0, set(), False
    while not over:
        _, reward, terminated, truncated, info = env.step(env.unwrapped.bot_action())
        total += reward
        levels.add(info["level"])
        over = terminated or truncated
    return total, levels, terminated, info


def test_the_bot_wins_through_both_of_flaps_levels_or_just_the_first():
    total, levels, terminated, info = play_bot(gymnasium.make("Marquee/Flap-v0"), seed=2)
    assert (levels, terminated, info["won"]) == ({0, 1}, True, True)
    assert (total, info["score"]) == (10 + 30, 30)
    total, levels, terminated, info = play_bot(
        gymnasium.make("Marquee/Flap-v0", single_level=True), seed=2
    )
    assert (total, levels, terminated, info["won"]) == (10, {0}, True, True)


def test_the_time_limit_truncates_at_its_tick_whatever_the_frame_skip(env_id):
    env = gymnasium.make(env_id, max_ticks=30, frame_skip=7)
    _, _, terminated, info = play_bot(env, seed=3)
    assert (terminated, info["tick"]) == (False, 30)


def test_each_flap_of_a_skipping_step_is_a_new_press():
    env = gymnasium.make("Marquee/Flap-v0", frame_skip=4)
    env.reset(seed=1)
    env.step(NOTHING)
    for _ in range(3):
        assert env.step(FLAP)[0][1] * 16 == pytest.approx(-6 + 3 * 0.4)


def test_a_sticky_action_is_dropped_as_often_as_asked():
    envs = gymnasium.make_vec("Marquee/Flap-v0", num_envs=2000, sticky=0.25)
    envs.reset(seed=0)
    envs.step(np.full(2000, NOTHING))
    flapped = envs.step(np.full(2000, FLAP))[0][:, 1] == -6 / 16
    assert flapped.mean() == pytest.approx(0.75, abs=0.04)


def test_level_and_settings_choose_the_game(tmp_path):
    assert gymnasium.make("Marquee/Wave-v0", level=3).reset()[1]["level"] == 3
    path = tmp_path / "niveau é.pinfo"
    path.write_bytes("[level]\r\ngame = flap\r\nlives = 5\r\ngaps = 200\r\n".encode("utf-16"))
    settings = {"flap_speed": 8.0, "start": (200, 392)}
    for level in (path, str(path)):
        env = gymnasium.make("Marquee/Flap-v0", level=level, settings=settings)
        assert env.reset()[0][:4].tolist() == [0, -8 / 16, 3 / 16, 5 / 8]


def test_pictures_show_the_bird_where_it_is():
    env = gymnasium.make(
        "Marquee/Flap-v0", obs_type="pixels", image_size=(100, 128), render_mode="rgb_array"
    )
    observation, _ = env.reset(seed=1)
    for picture, shape, strip, scale in (
        (observation, (100, 128, 3), 4, 8),
        (env.render(), (402, 512, 3), 18, 2),
    ):
        assert picture.shape == shape
        rows, columns = np.nonzero((picture == 255).all(axis=2))
        assert (columns.mean() + 0.5) * scale == pytest.approx(200, abs=scale)
        assert (rows.mean() + 0.5 - strip) * scale == pytest.approx(344, abs=scale)


def test_unseeded_environments_play_different_games():
    first, second = (gymnasium.make_vec("Marquee/Birds-v0", 2).reset()[0] for _ in range(2))
    alone = gymnasium.make("Marquee/Birds-v0").reset()[0]
    assert len(np.unique([*first, *second, alone], axis=0)) == 5
