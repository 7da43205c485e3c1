// Shapes whose triangles lie on a grid, and so are found by arithmetic.
import type { Box, Vec3 } from '../index.js';
import type { HeightField, Voxels } from './engine.js';
import type { Found, Geometry } from './geometry.js';
import { cubeSides } from './meshes.js';
import { Tree } from './tree.js';
import { absolute, boxRound, centreOf, cross, dot, halfOf, origin, plus } from './vectors.js';
import { times, unit, vector, vectorAt, withSlack } from './vectors.js';

/** The first and last of `count` cells, centred on 0, that a span meets. */
function cellsMet(low: number, high: number, cellSize: number, count: number): [number, number] {
  const cellAt = (place: number) => Math.floor(place / cellSize + count / 2);
  return [Math.max(cellAt(low), 0), Math.min(cellAt(high), count - 1)];
}

/** As Rapier holds it. */
const inFloats = ({ x, y, z }: Vec3) => vector(Math.fround(x), Math.fround(y), Math.fround(z));

/** A face's number is its cell's: `column * nrows + row`. */
export function heightField({ nrows, ncols, heights, scale }: HeightField): Geometry {
  const size = inFloats(scale);
  const sample = (row: number, column: number) =>
    vector(
      (column / ncols - 0.5) * size.x,
      heights[column * (nrows + 1) + row] * size.y,
      (row / nrows - 0.5) * size.z,
    );

  const bounds = boxRound(origin, vector(size.x / 2, -Infinity, size.z / 2));
  for (const height of heights) {
    if (height * size.y < bounds.low.y) bounds.low.y = height * size.y;
    if (height * size.y > bounds.high.y) bounds.high.y = height * size.y;
  }

  function find(box: Box, found: Found) {
    const { low, high } = withSlack(box);
    const [firstColumn, lastColumn] = cellsMet(low.x, high.x, size.x / ncols, ncols);
    const [firstRow, lastRow] = cellsMet(low.z, high.z, size.z / nrows, nrows);
    for (let column = firstColumn; column <= lastColumn; ++column) {
      for (let row = firstRow; row <= lastRow; ++row) {
        const a = sample(row + 1, column);
        const b = sample(row + 1, column + 1);
        const c = sample(row, column + 1);
        const d = sample(row, column);
        if (Math.min(a.y, b.y, c.y, d.y) > high.y || Math.max(a.y, b.y, c.y, d.y) < low.y) continue;
        found.quad(a, b, c, d, column * nrows + row);
      }
    }
  }
  return { bounds: withSlack(bounds), find };
}

/** In metres. A tile is too small for gambol to have to cut, and the last lies 65 km out, where floats fail. */
const tileSize = 32;
const tilesAcross = 4096;

export function halfSpace(normal: Vec3, metre: number): Geometry {
  const across = unit(cross(normal, Math.abs(normal.z) < Math.SQRT1_2 ? vector(0, 0, 1) : vector(1, 0, 0)));
  const along = cross(normal, across);
  const size = tileSize * metre;
  const corner = (column: number, row: number) =>
    plus(times(across, (column - tilesAcross / 2) * size), times(along, (row - tilesAcross / 2) * size));

  function find(box: Box, found: Found) {
    const slack = withSlack(box, size / tilesAcross);
    const [[lowest, highest], columns, rows] = [normal, across, along].map((axis): [number, number] => {
      const [middle, reach] = [dot(centreOf(slack), axis), dot(halfOf(slack), absolute(axis))];
      return [middle - reach, middle + reach];
    });
    if (lowest > 0 || highest < 0) return;
    const [firstColumn, lastColumn] = cellsMet(...columns, size, tilesAcross);
    const [firstRow, lastRow] = cellsMet(...rows, size, tilesAcross);
    for (let column = firstColumn; column <= lastColumn; ++column) {
      for (let row = firstRow; row <= lastRow; ++row) {
        found.quad(
          corner(column, row),
          corner(column + 1, row),
          corner(column + 1, row + 1),
          corner(column, row + 1),
        );
      }
    }
  }
  const half = times(plus(absolute(across), absolute(along)), (size * tilesAcross) / 2);
  return { bounds: withSlack(boxRound(origin, half)), find };
}

/** Only sides that are open to the air are given. A face's number is its side's, from 0 for -x to 5 for +z. */
export function voxels({ data, voxelSize }: Voxels): Geometry {
  const size = inFloats(voxelSize);
  const sizes = [size.x, size.y, size.z];
  const cells =
    data instanceof Int32Array
      ? data
      : Int32Array.from(data, (place, at) => Math.floor(Math.fround(place / sizes[at % 3])));
  const tree = new Tree(Math.floor(cells.length / 3), (voxel, extent) => {
    for (let axis = 0; axis < 3; ++axis) {
      extent[axis] = Math.fround(cells[3 * voxel + axis] * sizes[axis]);
      extent[3 + axis] = Math.fround((cells[3 * voxel + axis] + 1) * sizes[axis]);
    }
  });
  // Cells are numbered in rows and layers, with a spare one after each so that no neighbour wraps round.
  const span = (axis: 'x' | 'y') =>
    Math.round((tree.bounds.high[axis] - tree.bounds.low[axis]) / size[axis]) + 1;
  const steps = vector(1, span('x'), span('x') * span('y'));
  const neighbours = [-1, 1, -steps.y, steps.y, -steps.z, steps.z];

  function find(box: Box, found: Found) {
    // A voxel that meets the box may be covered by one that does not. Several points may fill one cell.
    const near = new Map<number, Vec3>();
    const reach = plus(halfOf(box), times(size, 1.5));
    tree.find(boxRound(centreOf(box), reach), (voxel) => {
      const cell = vectorAt(cells, voxel);
      near.set(dot(cell, steps), cell);
    });
    for (const [key, cell] of near) {
      const corner = (bits: number) =>
        inFloats(
          vector(
            (cell.x + (bits & 1)) * size.x,
            (cell.y + ((bits >> 1) & 1)) * size.y,
            (cell.z + (bits >> 2)) * size.z,
          ),
        );
      if (!overlaps({ low: corner(0), high: corner(7) }, box)) continue;
      cubeSides.forEach(([a, b, c, d], side) => {
        if (!near.has(key + neighbours[side])) found.quad(corner(a), corner(b), corner(c), corner(d), side);
      });
    }
  }
  return { bounds: tree.bounds, find };
}

function overlaps(a: Box, b: Box): boolean {
  return (['x', 'y', 'z'] as const).every(
    (axis) => a.low[axis] <= b.high[axis] && a.high[axis] >= b.low[axis],
  );
}
