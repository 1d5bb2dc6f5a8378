"""Ticks a second from Python, beside ALE and CartPole. bench/run makes a table of what this prints.

Each line is a name and a figure. The contestants take turns, so that a change in the machine's load
falls on all alike, and bench/run takes each one's median.
"""

import itertools
import sys
import time
from collections.abc import Callable
from typing import Any

import ale_py
import gymnasium
import numpy as np

import marquee

GAMES = 1024
ROUNDS = 5
TURN_SECONDS = 0.25
WARM_UP_TICKS = 900

Contestant = Callable[[], int]
"""Plays a little, and returns how many ticks that was."""


def cartpole() -> Contestant:
    env = gymnasium.make("CartPole-v1")
    env.reset(seed=1)
    actions = np.random.default_rng(1).integers(2, size=1000).tolist()

    def play() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return play


def ale(pixels: bool) -> Contestant:
    """Its bare interface, which is faster than its environment, with RAM or 84 x 84 of grey."""
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    atari = ale_py.ALEInterface()
    atari.loadROM(ale_py.roms.get_rom_path("tetris"))
    actions = np.random.default_rng(1).choice(atari.getMinimalActionSet(), 100).tolist()
    height, width = atari.getScreenDims()
    kept = np.ix_(np.arange(84) * height // 84, np.arange(84) * width // 84)

    def play() -> int:
        for action in actions:
            atari.act(action)
            _ = atari.getScreenGrayscale()[kept] if pixels else atari.getRAM()
            if atari.game_over():
                atari.reset_game()
        return len(actions)

    return play


def ours(game: str, **options: Any) -> Contestant:
    """Random play, from where random play has taken the games in 15 seconds."""
    envs = marquee.MarqueeVectorEnv(game, GAMES, **options)
    envs.action_space.seed(1)
    actions = itertools.cycle([envs.action_space.sample() for _ in range(61)])
    warm = marquee.MarqueeVectorEnv(game, GAMES, frame_skip=10, settings=options.get("settings"))
    warm.reset(seed=1)
    envs.reset(seed=1)
    for _ in range(WARM_UP_TICKS // 10):
        warm.step(next(actions))
    for index in range(GAMES):
        envs.restore_state(warm.clone_state(index), index)

    def play() -> int:
        _, _, terminated, truncated, _ = envs.step(next(actions))
        # The step after an ending is a reset, and does not count.
        return GAMES - int(np.count_nonzero(terminated | truncated))

    return play


def rate(play: Contestant, clock: Callable[[], float]) -> float:
    play()
    ticks, began = 0, clock()
    while (seconds := clock() - began) < TURN_SECONDS:
        ticks += play()
    return ticks / seconds


def main() -> None:
    by_cpu = {"cartpole": cartpole(), "ale": ale(False), "ale_pixels": ale(True)}
    by_wall = {}
    for game in sys.argv[1:]:
        by_wall[f"{game}_one_thread"] = by_cpu[game] = ours(game)
        by_wall[f"{game}_two_threads"] = ours(game, threads=2)
        by_cpu[f"{game}_arcade"] = ours(game, settings={"mode": "arcade"})
        by_cpu[f"{game}_pixels"] = ours(game, obs_type="pixels")
    for _ in range(ROUNDS):
        for contestants, clock in ((by_cpu, time.process_time), (by_wall, time.perf_counter)):
            for name, play in contestants.items():
                print(name, round(rate(play, clock)))


if __name__ == "__main__":
    main()
