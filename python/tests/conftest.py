import gymnasium
import numpy as np
import pytest

import marquee

GAMES = ["flap", "wave", "atoms", "cloudvana", "birds"]


@pytest.fixture(params=GAMES)
def env_id(request):
    return marquee.ENV_IDS[request.param]


@pytest.fixture
def flap():
    env = gymnasium.make("Marquee/Flap-v0").unwrapped
    env.reset(seed=1)
    return env


@pytest.fixture
def assert_same():
    def same(left, right):
        if isinstance(left, dict):
            assert left.keys() == right.keys()
            for key in left:
                same(left[key], right[key])
        elif isinstance(left, tuple | list) or getattr(left, "dtype", None) == np.object_:
            assert len(left) == len(right)
            for pair in zip(left, right, strict=True):
                same(*pair)
        else:
            assert np.asarray(left).dtype == np.asarray(right).dtype
            assert np.array_equal(left, right)

    return same
