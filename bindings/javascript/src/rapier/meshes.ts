// Shapes that are lists: of triangles, or of other shapes.
import type { Pose, Vec3 } from '../index.js';
import type { IndexedMesh } from './engine.js';
import type { Geometry } from './geometry.js';
import { Tree } from './tree.js';
import { inverse, placedBox, plus, rotated, times, vectorAt } from './vectors.js';

/** It reads the arrays in place. A face's number is its place in them. */
export function mesh({ vertices, indices }: IndexedMesh): Geometry {
  const tree = new Tree(Math.floor(indices.length / 3), (face, extent) => {
    const first = 3 * indices[3 * face];
    const second = 3 * indices[3 * face + 1];
    const third = 3 * indices[3 * face + 2];
    for (let axis = 0; axis < 3; ++axis) {
      const a = vertices[first + axis];
      const b = vertices[second + axis];
      const c = vertices[third + axis];
      extent[axis] = Math.min(a, b, c);
      extent[3 + axis] = Math.max(a, b, c);
    }
  });
  return {
    bounds: tree.bounds,
    find(box, found) {
      tree.find(box, (face) => {
        let at = found.next(face);
        for (let corner = 3 * face; corner < 3 * face + 3; ++corner) {
          for (let axis = 0; axis < 3; ++axis) found.corners[at++] = vertices[3 * indices[corner] + axis];
        }
      });
    },
  };
}

/** A corner's number has a bit for each axis on which it is high. The sides are -x, +x, -y, +y, -z and +z. */
export const cubeSides = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];
const cubeIndices = Uint32Array.from(cubeSides.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]));

export function cuboidMesh({ x, y, z }: Vec3): IndexedMesh {
  const vertices = new Float32Array(24);
  for (let corner = 0; corner < 8; ++corner) {
    vertices.set([corner & 1 ? x : -x, corner & 2 ? y : -y, corner & 4 ? z : -z], 3 * corner);
  }
  return { vertices, indices: cubeIndices };
}

export interface Part extends Pose {
  geometry: Geometry;
  /** The number that all its faces take. */
  face: number;
}

export function compound(parts: Part[]): Geometry {
  const extents = parts.map(({ geometry, position, rotation }) => {
    const { low, high } = placedBox(geometry.bounds, position, rotation);
    return [low.x, low.y, low.z, high.x, high.y, high.z];
  });
  const tree = new Tree(parts.length, (part, extent) => extent.set(extents[part]));
  return {
    bounds: tree.bounds,
    find(box, found) {
      tree.find(box, (part) => {
        const { geometry, position, rotation, face } = parts[part];
        const first = found.count;
        const back = inverse(rotation);
        geometry.find(placedBox(box, rotated(back, times(position, -1)), back), found);
        found.faces.fill(face, first, found.count);
        for (let corner = 3 * first; corner < 3 * found.count; ++corner) {
          found.put(3 * corner, plus(rotated(rotation, vectorAt(found.corners, corner)), position));
        }
      });
    },
  };
}
