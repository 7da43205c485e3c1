"""The character, controls and camera of a platformer. Start with World, and see docs/python.md."""

from . import types
from ._batches import CAST, HIT, INPUT, LABEL, MOTION, POSE, make_casts, make_inputs
from ._library import VERSION as __version__
from ._library import Error, StaleHandleError
from ._scenery import object_types
from .level import Level, PlacedLevel, levels
from .mesh import Mesh
from .moveset import Moveset, modules, presets
from .types import *  # noqa: F401, F403
from .world import World

__all__ = ["CAST", "HIT", "INPUT", "LABEL", "MOTION", "POSE", "Error", "Level", "Mesh", "Moveset",
           "PlacedLevel", "StaleHandleError", "World", "__version__", "levels", "make_casts", "make_inputs",
           "modules", "object_types", "presets"]
__all__ += types.__all__
