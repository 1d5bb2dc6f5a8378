"""One game as a Gymnasium environment."""

import os
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from marquee._batch import MOST_SEED, Batch
from marquee._options import make_plan, read_options, whole

TICKS_A_SECOND = 60


class MarqueeEnv(gymnasium.Env[NDArray[Any], Any]):
    """One of the games. Its keywords are those of `marquee.Options`."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": ["rgb_array"],
        "render_fps": TICKS_A_SECOND,
    }

    def __init__(self, game: str, **keywords: Any) -> None:
        options = read_options(keywords)
        self._batch = Batch(make_plan(game, options, count=1, record=True))
        self.observation_space = self._batch.observation_space
        self.action_space = self._batch.action_space
        self.observation_names = self._batch.observation_names
        self.action_names = self._batch.action_names
        self.render_mode = options.render_mode
        self.metadata = {**self.metadata, "render_fps": TICKS_A_SECOND / options.frame_skip}

    def _info(self) -> dict[str, Any]:
        score, level, tick = self._batch.tallies.ravel().tolist()
        return {"score": score, "level": level, "tick": tick, "won": self._batch.flags.item(2)}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts the game that `marquee sim --seed` would. Later episodes' seeds follow from it."""
        if options:
            raise ValueError(f"reset() takes no options, and was given {options!r}")
        if seed is not None:
            seed = whole("seed", seed, 0, MOST_SEED)
        super().reset(seed=seed)
        if seed is None and not self._batch.started:
            seed = int(self.np_random.integers(MOST_SEED, dtype=np.uint64))
        observations = self._batch.reset({} if seed is None else {0: seed})
        return observations[0], self._info()

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        batch = self._batch
        observation = batch.step(action, batch.action_shape)[0]
        flags = batch.flags
        return observation, batch.rewards.item(), flags.item(0), flags.item(1), self._info()

    def render(self) -> Any:
        """The game in flat shapes as an RGB array, or None without a `render_mode`."""
        return self._batch.render(0) if self.render_mode else None

    def close(self) -> None:
        self._batch.close()

    def clone_state(self) -> bytes:
        """All that the episode's future depends on, and its history."""
        return self._batch.save(0)

    def restore_state(self, state: bytes) -> NDArray[Any]:
        """Goes back to a clone from a like environment, and returns the observation there."""
        self._batch.restore(0, state)
        observation: NDArray[Any] = self._batch.observe()[0]
        return observation

    def bot_action(self) -> Any:
        """What the game's bot would do in the next tick."""
        return self._batch.bot_actions()[0]

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far as a .mqreplay file."""
        self._batch.save_replay(0, path)
