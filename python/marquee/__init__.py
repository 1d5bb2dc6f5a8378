"""Five arcade games as Gymnasium environments. Importing this package registers them:

env = gymnasium.make("Marquee/Flap-v0")
envs = gymnasium.make_vec("Marquee/Wave-v0", num_envs=1024, threads=2)
"""

import gymnasium

from marquee._env import MarqueeEnv
from marquee._options import GAMES, Options
from marquee._vector import MarqueeVectorEnv

__all__ = ["ENV_IDS", "MarqueeEnv", "MarqueeVectorEnv", "Options"]

ENV_IDS = {game: f"Marquee/{game.capitalize()}-v0" for game in GAMES}
"""Each game's id, and its environment's."""

for _game, _env_id in ENV_IDS.items():
    gymnasium.register(
        _env_id,
        entry_point="marquee:MarqueeEnv",
        vector_entry_point="marquee:MarqueeVectorEnv",
        kwargs={"game": _game},
    )
