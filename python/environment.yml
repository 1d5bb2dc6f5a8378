# What `./check python` builds and tests with, beside the system's C compiler, CMake and Ninja.
channels: [conda-forge]
dependencies: [python=3.12, gymnasium>=1.1, numpy, scikit-build-core, pip, pytest, ruff=0.16, mypy=1.20]
