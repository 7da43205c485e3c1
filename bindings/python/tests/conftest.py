import os
from pathlib import Path

import pytest

import gambol


@pytest.fixture(scope="session")
def levels():
    """The folder of real levels."""
    folder = os.environ.get("GAMBOL_LEVELS")
    if not folder or not Path(folder).is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("GAMBOL_LEVELS names no folder of real levels")
    return Path(folder)


@pytest.fixture(scope="session")
def plain():
    """It runs at 6 m/s, and jumps at 8 m/s under a gravity of 20 m/s^2, with no acceleration."""
    return gambol.Moveset("plain")


@pytest.fixture
def world():
    """With a floor at a height of 0."""
    with gambol.World() as made:
        made.add_body(gambol.Mesh.box((200, 1, 200)), position=(0, -0.5, 0))
        yield made
