"""An environment's options: checking them, and putting them as the library wants them."""

import ctypes
import difflib
import numbers
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from marquee._library import BatchOptions, Bytes, File, Override, Recipe

DATA = Path(__file__).with_name("data")
GAMES = tuple(sorted(folder.name for folder in DATA.iterdir() if folder.is_dir()))
MOST_LEVEL_BYTES = 4 << 20
MOST_INT = 2**31 - 1
VECTOR_OPTIONS = ["num_envs", "threads", "autoreset_mode", "record"]

Setting = str | float | bool | Sequence[float]


@dataclass(frozen=True)
class Options:
    """What both `gymnasium.make` and `gymnasium.make_vec` take as keywords."""

    level: int | str | os.PathLike[str] | None = None
    """The number of the level to start at, or a level file to play."""
    single_level: bool = False
    """Clearing that level wins the episode."""
    settings: Mapping[str, Setting] | None = None
    """Settings and figures, as for `marquee sim --set`: `{"mode": "arcade"}`."""
    frame_skip: int = 1
    """The ticks that a step plays."""
    sticky: float = 0.0
    """The chance, in each tick, that the action before goes on in place of the new one."""
    max_ticks: int = 108_000
    """The ticks after which an episode is truncated."""
    obs_type: str = "state"
    """Either "state" or "pixels"."""
    image_size: tuple[int, int] = (84, 84)
    """The height and width of "pixels"."""
    render_mode: str | None = None
    """None, or "rgb_array"."""


@dataclass(frozen=True)
class Plan:
    """All that a batch is made from. It holds a level file's bytes, so a copy needs no file."""

    game: str
    level: int | None
    level_file: tuple[bytes, bytes] | None
    settings: dict[bytes, bytes]
    numbers: dict[str, float]
    """The members of BatchOptions."""

    def recipe(self) -> Recipe:
        files = [
            _file(path.relative_to(DATA).as_posix().encode(), path.read_bytes())
            for path in (DATA / self.game).rglob("*.pinfo")
        ]
        overrides = [
            Override(key, value, b"settings['%s']" % key) for key, value in self.settings.items()
        ]
        return Recipe(
            game=self.game.encode(),
            files=(File * len(files))(*files),
            file_count=len(files),
            custom_level=ctypes.pointer(_file(*self.level_file)) if self.level_file else None,
            level=None if self.level is None else ctypes.pointer(ctypes.c_int(self.level)),
            overrides=(Override * len(overrides))(*overrides),
            override_count=len(overrides),
            options=BatchOptions(**self.numbers),
        )


def _file(name: bytes, contents: bytes) -> File:
    return File(name, Bytes(contents, len(contents)))


def whole(name: str, value: Any, least: int = 1, most: int = MOST_INT) -> int:
    """The value as an int, or an error that names it."""
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = int(value)
    if number < least:
        raise ValueError(f"{name} must be at least {least}, not {number}")
    if number > most:
        raise ValueError(f"{name} must be at most {most}, not {number}")
    return number


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def _one_of(name: str, value: Any, allowed: Sequence[str | None]) -> None:
    if not isinstance(value, str | None) or value not in allowed:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {value!r}")


def read_options(keywords: Mapping[str, Any]) -> Options:
    known = [field.name for field in fields(Options)]
    for name in keywords:
        if name in VECTOR_OPTIONS:
            raise TypeError(f"the option '{name}' is for gymnasium.make_vec, not one environment")
        if name not in known:
            nearest = difflib.get_close_matches(name, known + VECTOR_OPTIONS, n=1, cutoff=0)[0]
            raise TypeError(f"unknown option '{name}'; did you mean '{nearest}'?")
    return Options(**keywords)


def _as_typed(key: str, value: Any) -> str:
    """A setting as it would stand in a file."""
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    if isinstance(value, str | numbers.Integral):
        return str(value)
    if isinstance(value, numbers.Real):
        return np.format_float_positional(float(value), trim="-")
    if isinstance(value, list | tuple):
        return ", ".join(_as_typed(key, item) for item in value)
    raise TypeError(f"settings['{key}'] must be text, a number, a bool or a list, not {value!r}")


def _read_settings(settings: Any) -> dict[bytes, bytes]:
    if settings is None:
        return {}
    if not isinstance(settings, Mapping):
        raise TypeError(f"settings must be a dict such as {{'mode': 'arcade'}}, not {settings!r}")
    texts = {str(key): _as_typed(key, value) for key, value in settings.items()}
    for key, text in texts.items():
        if "\0" in key + text:
            raise ValueError(f"settings[{key!r}] holds a NUL character")
    return {key.encode(): text.encode() for key, text in texts.items()}


def _read_level_file(path: str | os.PathLike[str]) -> tuple[bytes, bytes]:
    with Path(path).expanduser().open("rb") as file:
        # One byte past the limit is enough for the library to refuse it.
        return os.fsencode(path), file.read(MOST_LEVEL_BYTES + 1)


def make_plan(game: str, options: Options, **numbers_of_batch: float) -> Plan:
    _one_of("game", game, GAMES)
    _one_of("obs_type", options.obs_type, ("state", "pixels"))
    _one_of("render_mode", options.render_mode, (None, "rgb_array"))
    sticky: Any = options.sticky
    if isinstance(sticky, bool) or not isinstance(sticky, numbers.Real):
        raise TypeError(f"sticky must be a chance such as 0.25, not {sticky!r}")
    if not isinstance(options.image_size, tuple | list) or len(options.image_size) != 2:
        raise TypeError(f"image_size must be (height, width), not {options.image_size!r}")
    height, width = (whole("each side of image_size", side) for side in options.image_size)
    level = options.level
    return Plan(
        game=game,
        level=None if isinstance(level, str | os.PathLike | None) else whole("level", level, 0),
        level_file=_read_level_file(level) if isinstance(level, str | os.PathLike) else None,
        settings=_read_settings(options.settings),
        numbers={
            "frame_skip": whole("frame_skip", options.frame_skip),
            "sticky": float(sticky),
            "max_ticks": whole("max_ticks", options.max_ticks),
            "single_level": flag("single_level", options.single_level),
            **({"width": width, "height": height} if options.obs_type == "pixels" else {}),
            **numbers_of_batch,
        },
    )
