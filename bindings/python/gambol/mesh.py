"""Meshes: the triangles that bodies place in a world."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _raw
from ._arrays import Array, readable
from ._base import WorldBase
from ._codecs import DOUBLE, FLOAT, UINT32, Owned, Unchanging
from .types import Conventions, Label, LabelFields, Outline, Vector

Labels = Sequence[Label | LabelFields] | Array
"""None, or one for each triangle or cell. For many, an array of the LABEL dtype is faster."""


class _Built(Owned):
    _kind = "Mesh"

    def __init__(self, handle: int) -> None:
        self._own(handle, _raw.destroy_mesh)


def _numbers(**numbers: float) -> list[float]:
    return [DOUBLE.write(number, name) for name, number in numbers.items()]


class Mesh(Unchanging, Owned):
    """A shape, which any number of bodies and worlds can share. Make one with a class method.

    Its figures are in the conventions of whichever world it is added to. So it is built when it is first
    added, and only then is a bad index or size refused. Shapes are centred on the origin, and round about up.
    """

    _kind = "Mesh"

    def __init__(self, create: Callable[..., int], *figures: object) -> None:
        self._create, self._figures = create, copy.deepcopy(figures)
        self._built: dict[Conventions, _Built] = {}

    @classmethod
    def from_triangles(cls, positions: ArrayLike, indices: ArrayLike, labels: Labels = ()) -> "Mesh":
        """Both arrays are (n, 3). A triangle (a, b, c) has (b - a) x (c - a) pointing out."""
        return cls(_raw.create_mesh, {
            "positions": readable(positions, FLOAT.dtype, (None, 3), "positions").ravel(),
            "indices": readable(indices, UINT32.dtype, (None, 3), "indices").ravel(),
            "labels": labels})

    @classmethod
    def from_heights(cls, heights: ArrayLike, spacing: float = 1, labels: Labels = (),
                     holes: ArrayLike | None = None) -> "Mesh":
        """`heights[j, i]` is i spacings along one level axis and j along the next: x and z, with Y up.

        `holes` has a flag for each cell, so a row and a column fewer. Labels go by cell, row after row.
        """
        grid = readable(heights, FLOAT.dtype, (None, None), "heights")
        rows, columns = grid.shape
        gaps = () if holes is None else readable(holes, np.dtype(bool), (rows - 1, columns - 1), "holes")
        return cls(_raw.create_height_field, {"heights": grid.ravel(), "columns": columns, "spacing": spacing,
                                              "labels": labels, "holes": np.flatnonzero(gaps)})

    @classmethod
    def from_outlines(cls, outlines: Sequence[Outline], depth: float = 0) -> "Mesh":
        """A 2D level's lines and polygons, drawn out along forward. 0 is the usual depth."""
        return cls(_raw.create_extrusion, outlines, *_numbers(depth=depth))

    @classmethod
    def box(cls, size: Vector) -> "Mesh":
        """`size` is the whole size."""
        return cls(_raw.create_box, readable(size, DOUBLE.dtype, (3,), "size"))

    @classmethod
    def sphere(cls, radius: float) -> "Mesh":
        return cls(_raw.create_sphere, *_numbers(radius=radius))

    @classmethod
    def cylinder(cls, radius: float, height: float) -> "Mesh":
        return cls(_raw.create_cylinder, *_numbers(radius=radius, height=height))

    @classmethod
    def cone(cls, radius: float, height: float) -> "Mesh":
        return cls(_raw.create_cone, *_numbers(radius=radius, height=height))

    @classmethod
    def torus(cls, radius: float, tube: float) -> "Mesh":
        """`radius` is to the middle of the tube, and `tube` is the tube's own radius."""
        return cls(_raw.create_torus, *_numbers(radius=radius, tube=tube))

    def _handle_in(self, world: Owned | None) -> int:
        assert isinstance(world, WorldBase)
        if world.conventions not in self._built:
            # Two threads may both build it. The first to finish is kept.
            self._built.setdefault(world.conventions, _Built(self._create(world, *self._figures)))
        return self._built[world.conventions]._handle

    def __reduce__(self) -> tuple[Any, ...]:
        return Mesh, (self._create, *self._figures)
