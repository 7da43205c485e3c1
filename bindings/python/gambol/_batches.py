"""Calls for many characters or rays at once, on NumPy arrays.

Arrays that are read are converted if they must be. One given as `out` is filled in place, or refused.
A batch stops at the first item that is refused, and its error names that item.

A tick of many characters drives Python's own code out of the caches, so these run little of it.
"""

from collections.abc import Callable, Sequence
from ctypes import c_uint32, c_uint64
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _raw
from ._arrays import Array, address, readable, source, target
from ._base import locked
from ._characters import Characters
from ._codecs import BOOL, DOUBLE, UINT32, UINT64, Scope, StructCodec
from ._library import Error
from .moveset import Moveset
from .types import ALL_LAYERS, Cast, Character, CharacterSettings, Input

INPUT: np.dtype[Any] = _raw.INPUT_CODEC.dtype
MOTION: np.dtype[Any] = _raw.MOTION_CODEC.dtype
POSE: np.dtype[Any] = _raw.POSE_CODEC.dtype
CAST: np.dtype[Any] = _raw.CAST_CODEC.dtype
HIT: np.dtype[Any] = _raw.HIT_CODEC.dtype
LABEL: np.dtype[Any] = _raw.LABEL_CODEC.dtype
_HANDLE, _REAL, _BITS, _FLAG = UINT64.dtype, DOUBLE.dtype, UINT32.dtype, BOOL.dtype

Handles = NDArray[np.uint64] | Sequence[Character]


def _repeated(codec: StructCodec, count: int, fields: object) -> Array:
    return np.repeat(np.frombuffer(codec.write(fields, "the record", Scope()), codec.dtype), count)


def make_inputs(count: int, **fields: Unpack[Input]) -> Array:
    """An array of the INPUT dtype, with the defaults in every field that is not given."""
    return _repeated(_raw.INPUT_CODEC, count, fields)


def make_casts(count: int, **fields: Unpack[Cast]) -> Array:
    """An array of the CAST dtype, with the defaults in every field that is not given."""
    return _repeated(_raw.CAST_CODEC, count, fields)


class Batches(Characters):
    @locked
    def add_characters(self, moveset: Moveset, positions: ArrayLike,
                       **settings: Unpack[CharacterSettings]) -> NDArray[np.uint64]:
        """One at each of (n, 3) positions. It adds all or none. Batches take any part of the array."""
        characters = []
        try:
            for position in readable(positions, _REAL, (None, 3), "positions").tolist():
                settings["position"] = position
                characters.append(self.add_character(moveset, **settings))
        except Error as error:
            for character in reversed(characters):
                self.remove_character(character)
            raise Error(f"item {len(characters)}: {error}") from None
        return np.array(characters, np.uint64)

    def set_sticks(self, characters: Handles, sticks: ArrayLike, buttons: ArrayLike | None = None) -> None:
        """Gives each the default input, with (n, 2) sticks and n sets of held buttons. True is JUMP."""
        count = len(characters)
        self._run(_raw.set_sticks, source(characters, _HANDLE, (count,), "characters"),
                  source(sticks, _REAL, (count, 2), "sticks"),
                  None if buttons is None else source(buttons, _BITS, (count,), "buttons"), count)

    def set_inputs(self, characters: Handles, inputs: Array) -> None:
        """Gives each a whole input, from an array such as make_inputs() gives."""
        count = len(characters)
        self._run(_raw.set_inputs, source(characters, _HANDLE, (count,), "characters"),
                  source(inputs, INPUT, (count,), "inputs"), count)

    def teleport_all(self, characters: Handles, positions: ArrayLike,
                     facings: ArrayLike | None = None) -> None:
        """Stops each, and puts it at its row of (n, 3) positions."""
        count = len(characters)
        self._run(_raw.teleport_all, source(characters, _HANDLE, (count,), "characters"),
                  source(positions, _REAL, (count, 3), "positions"),
                  None if facings is None else source(facings, _REAL, (count,), "facings"), count)

    def positions(self, characters: Handles, *, out: NDArray[np.float64] | None = None,
                  grounded: NDArray[np.bool_] | None = None) -> NDArray[np.float64]:
        """Their feet, as (n, 3). It fills `grounded` too, if that is given. It is faster than motions()."""
        count = len(characters)
        out = np.empty((count, 3)) if out is None else out
        self._run(_raw.get_positions, source(characters, _HANDLE, (count,), "characters"),
                  target(out, _REAL, (count, 3)),
                  None if grounded is None else target(grounded, _FLAG, (count,), "grounded"), count)
        return out

    def _records(self, function: Callable[..., int], items: object, count: int, dtype: np.dtype[Any],
                 out: Array | None) -> Array:
        out = np.empty(count, dtype) if out is None else out
        self._run(function, items, target(out, dtype, (count,)), count)
        return out

    def motions(self, characters: Handles, *, out: Array | None = None) -> Array:
        """Each one's `position`, `velocity`, `facing` and `grounded`, as an array of the MOTION dtype."""
        handles = source(characters, _HANDLE, (len(characters),), "characters")
        return self._records(_raw.get_motions, handles, len(characters), MOTION, out)

    def poses(self, characters: Handles, *, out: Array | None = None) -> Array:
        """Where to draw each: its `position` and `rotation`, as an array of the POSE dtype."""
        handles = source(characters, _HANDLE, (len(characters),), "characters")
        return self._records(_raw.get_poses, handles, len(characters), POSE, out)

    def cast_all(self, casts: Array, *, out: Array | None = None) -> Array:
        """All that each ray or sphere of make_casts() meets, as an array of the HIT dtype."""
        records = source(casts, CAST, (len(casts),), "casts")
        return self._records(_raw.find_hits, records, len(casts), HIT, out)

    def cast_rays(self, starts: ArrayLike, ends: ArrayLike, layers: int = ALL_LAYERS, *,
                  out: NDArray[np.float64] | None = None) -> NDArray[np.float64]:
        """How far each ray gets, or infinity where it meets nothing. Starts and ends are (n, 3)."""
        first = readable(starts, _REAL, (None, 3), "starts")
        out = np.empty(len(first)) if out is None else out
        self._run(_raw.cast_rays, address(first), source(ends, _REAL, first.shape, "ends"),
                  c_uint32(UINT32.write(layers, "layers")), target(out, _REAL, (len(first),)),
                  len(first))
        return out

    def predict(self, character: Character, ticks: int, inputs: Array | None = None) -> Array:
        """Its motions on the next ticks, with the world left as it was. The last of `inputs` holds."""
        records = readable(() if inputs is None else inputs, INPUT, (None,), "inputs")
        path = np.empty(UINT32.write(ticks, "ticks"), MOTION)
        self._run(_raw.predict, c_uint64(_raw.CHARACTER_CODEC.write(character, "character")),
                  address(records), len(records), address(path), len(path))
        return path
