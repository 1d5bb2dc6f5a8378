"""Many games as a Gymnasium vector environment, stepped in one call."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from marquee._batch import MOST_SEED, Batch
from marquee._env import TICKS_A_SECOND, MarqueeEnv
from marquee._options import flag, make_plan, read_options, whole

Array = NDArray[Any]


class MarqueeVectorEnv(VectorEnv[Array, Array, Array]):
    """Equal, step for step, to a `SyncVectorEnv` of `MarqueeEnv`s with the same options."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        **MarqueeEnv.metadata,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        record: bool = False,
        **keywords: Any,
    ) -> None:
        """`record` is for `save_replay`. The other keywords are those of `marquee.Options`."""
        self.closed = True  # until there is something to close
        options = read_options(keywords)
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.num_envs = whole("num_envs", num_envs)
        unlimited = max_episode_steps is None or max_episode_steps == -1
        plan = make_plan(
            game,
            options,
            count=self.num_envs,
            threads=whole("threads", threads),
            max_steps=0 if unlimited else whole("max_episode_steps", max_episode_steps),
            autoreset=self.autoreset_mode == AutoresetMode.NEXT_STEP,
            record=flag("record", record),
        )
        self._batch = batch = Batch(plan)
        self._actions_shape = (self.num_envs, *batch.action_shape)
        self.single_observation_space = batch.observation_space
        self.single_action_space = batch.action_space
        self.observation_space = batch_space(batch.observation_space, self.num_envs)
        self.action_space = batch_space(batch.action_space, self.num_envs)
        self.observation_names = batch.observation_names
        self.action_names = batch.action_names
        self.render_mode = options.render_mode
        self.metadata = {
            **self.metadata,
            "render_fps": TICKS_A_SECOND / options.frame_skip,
            "autoreset_mode": self.autoreset_mode,
        }
        self._everyone = np.ones(self.num_envs, np.bool_)
        self.closed = False

    def _infos(self, chosen: NDArray[np.bool_] | None = None) -> dict[str, Any]:
        tallies, won = self._batch.tallies.copy(), self._batch.flags[2].copy()
        if chosen is None:
            chosen = self._everyone
        else:
            tallies *= chosen
            won &= chosen
        return {
            "score": tallies[0],
            "_score": chosen.copy(),
            "level": tallies[1],
            "_level": chosen.copy(),
            "tick": tallies[2],
            "_tick": chosen.copy(),
            "won": won,
            "_won": chosen.copy(),
        }

    def _read_mask(self, options: dict[str, Any] | None) -> NDArray[np.bool_] | None:
        if not options:
            return None
        if set(options) != {"reset_mask"}:
            raise ValueError(f"reset()'s only option is 'reset_mask', not {list(options)}")
        mask = np.asarray(options["reset_mask"])
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise ValueError(
                f"reset_mask must be {self.num_envs} bools, not {mask.dtype} of shape {mask.shape}"
            )
        return mask

    def _read_seeds(self, seed: int | Sequence[int | None] | None) -> dict[int, int]:
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, Sequence | np.ndarray):
            seeds = seed
        else:
            first = whole("seed", seed, 0, MOST_SEED - self.num_envs + 1)
            super().reset(seed=first)
            seeds = range(first, first + self.num_envs)
        if len(seeds) != self.num_envs:
            raise ValueError(f"expected {self.num_envs} seeds, not {len(seeds)}")
        given = {i: whole("seed", s, 0, MOST_SEED) for i, s in enumerate(seeds) if s is not None}
        if self._batch.started or len(given) == self.num_envs:
            return given
        drawn = self.np_random.integers(MOST_SEED, size=self.num_envs, dtype=np.uint64)
        return dict(enumerate(drawn.tolist())) | given

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """One seed gives game i that seed plus i. `options["reset_mask"]` chooses the games."""
        mask = self._read_mask(options)
        seeds = {i: s for i, s in self._read_seeds(seed).items() if mask is None or mask[i]}
        return self._batch.reset(seeds, mask), self._infos(mask)

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        batch = self._batch
        observations = batch.step(actions, self._actions_shape)
        rewards, flags = batch.rewards.copy(), batch.flags.copy()
        finals: dict[str, Any] = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and (over := flags[0] | flags[1]).any():
            last = np.full(self.num_envs, None, dtype=object)
            for index in np.flatnonzero(over):
                last[index] = observations[index].copy()
            finals = {
                "final_obs": last,
                "_final_obs": over,
                "final_info": self._infos(over),
                "_final_info": over.copy(),
            }
            observations = batch.reset({}, over)
        return observations, rewards, flags[0], flags[1], self._infos() | finals

    def render(self) -> Any:
        """An RGB array for each game, or None without a `render_mode`."""
        return tuple(map(self._batch.render, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        self._batch.close()

    def clone_state(self, index: int) -> bytes:
        """One game's state, as `MarqueeEnv.clone_state` gives it."""
        return self._batch.save(index)

    def restore_state(self, state: bytes, index: int) -> None:
        """Puts a clone in that game's place. `observe` then gives the observations."""
        self._batch.restore(index, state)

    def observe(self) -> Array:
        """Every game's observation, as it stands."""
        return self._batch.observe()

    def bot_action(self) -> Array:
        """What the bot would do in each game's next tick."""
        return self._batch.bot_actions()

    def save_replay(self, path: str | os.PathLike[str], index: int) -> None:
        """Writes that game's episode so far as a .mqreplay file. It needs `record=True`."""
        self._batch.save_replay(index, path)
