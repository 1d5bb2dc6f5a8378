"""A batch of games in the library, which both kinds of environment are made of."""

import ctypes
import json
import os
import threading
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import error, spaces
from numpy.typing import NDArray

from marquee._library import Answer, Bytes, Out, library
from marquee._options import Plan, whole

RENDER_HEIGHT, RENDER_WIDTH = 402, 512
"""A wide field at half size, under its gauges."""
MOST_SEED = 2**64 - 1


class Batch:
    """Each call that plays returns new observations, and overwrites the other arrays here."""

    def __init__(self, plan: Plan) -> None:
        # The library runs without the GIL, so this keeps a second thread out of it.
        self._lock = threading.RLock()
        self._handle = library.marquee_new()
        self._plan = plan
        self._recipe = plan.recipe()
        self._call(library.marquee_open, self._recipe)

        self.count = count = int(plan.numbers["count"])
        self.started = False
        self.rewards = np.zeros(count, np.float64)
        self.flags = np.zeros((3, count), np.bool_)
        """Rows: terminated, truncated, won."""
        self.tallies = np.zeros((3, count), np.int64)
        """Rows: score, level, tick."""
        rows = (self.rewards, *self.flags, *self.tallies)
        self._out = Out(None, *(row.ctypes.data for row in rows))
        self._describe()
        self._actions = np.zeros((count, *self.action_shape), np.int64)
        self._actions_address = self._actions.ctypes.data

    def _describe(self) -> None:
        described = json.loads(self._ask(library.marquee_describe))
        self.action_names: tuple[str, ...] = tuple(described["choices"])
        counts = list(described["choices"].values())
        self.action_shape = () if len(counts) == 1 else (len(counts),)
        self.action_space: spaces.Space[Any] = (
            spaces.MultiDiscrete(counts) if self.action_shape else spaces.Discrete(counts[0])
        )
        self.observation_names = tuple(
            f"{part['name']}[{row}].{column}" if part["rows"] > 1 else f"{part['name']}.{column}"
            for part in described["parts"]
            for row in range(part["rows"])
            for column in part["columns"].split(", ")
        )
        numbers = self._plan.numbers
        self.observation_space = (
            spaces.Box(0, 255, (int(numbers["height"]), int(numbers["width"]), 3), np.uint8)
            if "width" in numbers
            else spaces.Box(-1, 1, (len(self.observation_names),), np.float32)
        )
        self._observations_shape = (self.count, *self.observation_space.shape)

    def _call(self, function: Any, *arguments: Any) -> None:
        with self._lock:
            if not self._handle:
                raise error.ClosedEnvironmentError("the environment is closed")
            complaint = function(self._handle, *arguments)
        if complaint:
            raise ValueError(complaint.decode(errors="replace").strip())

    def _ask(self, function: Any, *arguments: Any) -> bytes:
        answer = Answer()
        with self._lock:
            self._call(function, *arguments, answer)
            return ctypes.string_at(answer.data, answer.size)

    def _play(self, function: Any, *arguments: Any) -> NDArray[Any]:
        observations = np.empty(self._observations_shape, self.observation_space.dtype)
        with self._lock:
            self._out.observations = observations.ctypes.data
            self._call(function, *arguments, self._out)
        return observations

    def _need_start(self) -> None:
        if not self.started and self._handle:
            raise error.ResetNeeded("call reset() first")

    def _index(self, index: int) -> int:
        return whole("index", index, 0, self.count - 1)

    def close(self) -> None:
        with self._lock:
            handle, self._handle = self._handle, None
            if handle:
                library.marquee_free(handle)

    def __del__(self) -> None:
        self.close()

    def reset(self, seeds: dict[int, int], chosen: NDArray[np.bool_] | None = None) -> NDArray[Any]:
        """Starts the chosen games, or all. Those with no seed take their next."""
        if chosen is not None:
            self._need_start()
            chosen = np.ascontiguousarray(chosen)
        for index, seed in seeds.items():
            self._call(library.marquee_seed, index, seed)
        observations = self._play(
            library.marquee_reset, None if chosen is None else chosen.ctypes.data
        )
        self.started = True
        return observations

    def step(self, actions: Any, shape: tuple[int, ...]) -> NDArray[Any]:
        """`shape` is what the caller's actions must have."""
        self._need_start()
        given = np.asarray(actions)
        if given.dtype.kind not in "iub":
            raise TypeError(f"an action must be whole numbers, not {given.dtype}: {actions!r:.80}")
        if given.shape != shape:
            raise ValueError(f"expected an action of shape {shape}, not {given.shape}")
        with self._lock:
            self._actions[...] = given
            return self._play(library.marquee_step, self._actions_address)

    def bot_actions(self) -> NDArray[np.int64]:
        self._need_start()
        actions = np.empty_like(self._actions)
        self._call(library.marquee_ask_bot, actions.ctypes.data)
        return actions

    def render(self, index: int) -> NDArray[np.uint8]:
        self._need_start()
        picture = np.empty((RENDER_HEIGHT, RENDER_WIDTH, 3), np.uint8)
        self._call(library.marquee_render, index, picture.ctypes.data, RENDER_WIDTH, RENDER_HEIGHT)
        return picture

    def save(self, index: int) -> bytes:
        self._need_start()
        return self._ask(library.marquee_save, self._index(index))

    def restore(self, index: int, state: bytes) -> None:
        if not isinstance(state, bytes):
            raise TypeError(f"a state is the bytes from clone_state(), not {type(state).__name__}")
        if self.count > 1:
            self._need_start()
        self._call(library.marquee_restore, self._index(index), Bytes(state, len(state)))
        self.started = True

    def observe(self) -> NDArray[Any]:
        self._need_start()
        return self._play(library.marquee_observe)

    def save_replay(self, index: int, path: str | os.PathLike[str]) -> None:
        self._need_start()
        Path(path).expanduser().write_bytes(self._ask(library.marquee_replay, self._index(index)))

    def __getstate__(self) -> tuple[Plan, list[bytes], bool]:
        is_open = bool(self._handle)
        states = [self.save(i) for i in range(self.count)] if self.started and is_open else []
        return self._plan, states, is_open

    def __setstate__(self, pickled: tuple[Plan, list[bytes], bool]) -> None:
        plan, states, is_open = pickled
        Batch.__init__(self, plan)
        self.started = bool(states)
        for index, state in enumerate(states):
            self.restore(index, state)
        if not is_open:
            self.close()
