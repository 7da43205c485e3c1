"""Calls for many characters or rays at once, on NumPy arrays.

Arrays that are read are converted if they must be. One given as `out` is filled in place, or refused.
A batch stops at the first item that is refused, and its error names that item.
"""

from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _raw
from ._arrays import Array, address, readable, writable
from ._base import locked
from ._characters import Characters
from ._codecs import BYTE, DOUBLE, UINT32, UINT64, Scope, StructCodec
from .moveset import Moveset
from .types import ALL_LAYERS, Cast, Character, CharacterSettings, Input

INPUT: np.dtype[Any] = _raw.INPUT_CODEC.dtype
MOTION: np.dtype[Any] = _raw.MOTION_CODEC.dtype
POSE: np.dtype[Any] = _raw.POSE_CODEC.dtype
CAST: np.dtype[Any] = _raw.CAST_CODEC.dtype
HIT: np.dtype[Any] = _raw.HIT_CODEC.dtype
LABEL: np.dtype[Any] = _raw.LABEL_CODEC.dtype


def _repeated(codec: StructCodec, count: int, fields: object) -> Array:
    return np.repeat(np.frombuffer(codec.write(fields, "the record", Scope()), codec.dtype), count)


def make_inputs(count: int, **fields: Unpack[Input]) -> Array:
    """An array of the INPUT dtype, with the defaults in every field that is not given."""
    return _repeated(_raw.INPUT_CODEC, count, fields)


def make_casts(count: int, **fields: Unpack[Cast]) -> Array:
    """An array of the CAST dtype, with the defaults in every field that is not given."""
    return _repeated(_raw.CAST_CODEC, count, fields)


def _handles(characters: ArrayLike) -> Array:
    shape = (characters.size if type(characters) is np.ndarray else None,)
    return readable(characters, UINT64.dtype, shape, "characters")


class Batches(Characters):
    @locked
    def add_characters(self, moveset: Moveset, positions: ArrayLike,
                       **settings: Unpack[CharacterSettings]) -> NDArray[np.uint64]:
        """One at each of (n, 3) positions. Batches take the array, or any part of it."""
        characters = []
        for position in readable(positions, DOUBLE.dtype, (None, 3), "positions"):
            settings["position"] = position
            characters.append(self.add_character(moveset, **settings))
        return np.array(characters, np.uint64)

    @locked
    def set_sticks(self, characters: ArrayLike, sticks: ArrayLike, buttons: ArrayLike | None = None) -> None:
        """Gives each the default input, with (n, 2) sticks and n sets of held buttons. True is JUMP."""
        handles = _handles(characters)
        count = len(handles)
        moves = readable(sticks, DOUBLE.dtype, (count, 2), "sticks")
        held = None if buttons is None else address(readable(buttons, UINT32.dtype, (count,), "buttons"))
        _raw.set_sticks(self._handle, address(handles), address(moves), held, count)

    @locked
    def set_inputs(self, characters: ArrayLike, inputs: Array) -> None:
        """Gives each a whole input, from an array such as make_inputs() gives."""
        handles = _handles(characters)
        records = readable(inputs, INPUT, (len(handles),), "inputs")
        _raw.set_inputs(self._handle, address(handles), address(records), len(handles))

    @locked
    def motions(self, characters: ArrayLike, *, out: Array | None = None) -> Array:
        """Each one's `position`, `velocity`, `facing` and `grounded`, as an array of the MOTION dtype."""
        handles = _handles(characters)
        out = writable(out, MOTION, len(handles))
        _raw.get_motions(self._handle, address(handles), address(out.view(BYTE.dtype)), len(handles))
        return out

    @locked
    def poses(self, characters: ArrayLike, *, out: Array | None = None) -> Array:
        """Where to draw each: its `position` and `rotation`, as an array of the POSE dtype."""
        handles = _handles(characters)
        out = writable(out, POSE, len(handles))
        _raw.get_poses(self._handle, address(handles), address(out.view(BYTE.dtype)), len(handles))
        return out

    @locked
    def teleport_all(self, characters: ArrayLike, positions: ArrayLike,
                     facings: ArrayLike | None = None) -> None:
        """Stops each, and puts it at its row of (n, 3) positions."""
        handles = _handles(characters)
        count = len(handles)
        places = readable(positions, DOUBLE.dtype, (count, 3), "positions")
        angles = None if facings is None else address(readable(facings, DOUBLE.dtype, (count,), "facings"))
        _raw.teleport_all(self._handle, address(handles), address(places), angles, count)

    @locked
    def cast_rays(self, starts: ArrayLike, ends: ArrayLike, layers: int = ALL_LAYERS, *,
                  out: NDArray[np.float64] | None = None) -> NDArray[np.float64]:
        """How far each ray gets, or infinity where it meets nothing. Starts and ends are (n, 3)."""
        first = readable(starts, DOUBLE.dtype, (None, 3), "starts")
        last = readable(ends, DOUBLE.dtype, first.shape, "ends")
        out = writable(out, DOUBLE.dtype, len(first))
        _raw.cast_rays(self._handle, address(first), address(last), UINT32.write(layers, "layers", Scope()),
                       address(out), len(first))
        return out

    @locked
    def cast_all(self, casts: Array, *, out: Array | None = None) -> Array:
        """All that each ray or sphere of make_casts() meets, as an array of the HIT dtype."""
        records = readable(casts, CAST, (None,), "casts")
        out = writable(out, HIT, len(records))
        _raw.find_hits(self._handle, address(records), address(out), len(records))
        return out

    @locked
    def predict(self, character: Character, ticks: int, inputs: Array | None = None) -> Array:
        """Its motions on the next ticks, with the world left as it was. The last of `inputs` holds."""
        scope = Scope()
        records = readable(() if inputs is None else inputs, INPUT, (None,), "inputs")
        path = np.empty(UINT32.write(ticks, "ticks", scope), MOTION)
        _raw.predict(self._handle, _raw.CHARACTER_CODEC.write(character, "character", scope),
                     address(records), len(records), address(path), len(path))
        return path
