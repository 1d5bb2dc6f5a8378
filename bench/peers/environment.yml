# What bench/agents.py runs in. ALE brings a ROM of Tetris.
channels: [conda-forge]
dependencies: [ale-py, gymnasium>=1.1, numpy, scikit-build-core, pip]
