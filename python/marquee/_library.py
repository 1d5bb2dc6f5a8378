"""The C library's structs and functions. python/library/library.c is the other side."""

import ctypes
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from pathlib import Path


class Bytes(ctypes.Structure):
    _fields_ = (("data", c_char_p), ("size", c_size_t))


class Answer(ctypes.Structure):
    """Bytes that the library owns until the next call."""

    _fields_ = (("data", c_void_p), ("size", c_size_t))


class File(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("bytes", Bytes))


class Override(ctypes.Structure):
    _fields_ = (("key", c_char_p), ("value", c_char_p), ("origin", c_char_p))


class BatchOptions(ctypes.Structure):
    _fields_ = (
        ("count", c_int),
        ("threads", c_int),
        ("frame_skip", c_int),
        ("sticky", c_double),
        ("max_ticks", c_int),
        ("max_steps", c_int),
        ("width", c_int),
        ("height", c_int),
        ("single_level", c_bool),
        ("autoreset", c_bool),
        ("record", c_bool),
    )


class Recipe(ctypes.Structure):
    _fields_ = (
        ("game", c_char_p),
        ("files", POINTER(File)),
        ("file_count", c_int),
        ("custom_level", POINTER(File)),
        ("level", POINTER(c_int)),
        ("overrides", POINTER(Override)),
        ("override_count", c_int),
        ("options", BatchOptions),
    )


class Out(ctypes.Structure):
    _fields_ = (
        ("observations", c_void_p),
        ("rewards", c_void_p),
        ("terminated", c_void_p),
        ("truncated", c_void_p),
        ("won", c_void_p),
        ("scores", c_void_p),
        ("levels", c_void_p),
        ("ticks", c_void_p),
    )


# What each takes after the handle. Each returns an error's text, or None.
_ARGUMENTS: dict[str, tuple[type, ...]] = {
    "open": (POINTER(Recipe),),
    "describe": (POINTER(Answer),),
    "seed": (c_int, c_uint64),
    "reset": (c_void_p, POINTER(Out)),
    "step": (c_void_p, POINTER(Out)),
    "observe": (POINTER(Out),),
    "ask_bot": (c_void_p,),
    "render": (c_int, c_void_p, c_int, c_int),
    "save": (c_int, POINTER(Answer)),
    "restore": (c_int, POINTER(Bytes)),
    "replay": (c_int, POINTER(Answer)),
}

library = ctypes.CDLL(str(Path(__file__).with_name("libmarquee.so")))
library.marquee_new.argtypes = ()
library.marquee_new.restype = c_void_p
library.marquee_free.argtypes = (c_void_p,)
library.marquee_free.restype = None
for _name, _types in _ARGUMENTS.items():
    _function = getattr(library, f"marquee_{_name}")
    _function.argtypes = (c_void_p, *_types)
    _function.restype = c_char_p
