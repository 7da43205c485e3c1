// What every kind of shape becomes: something that lists its triangles near a box.
import type { Box, Vec3 } from '../index.js';

export interface Geometry {
  readonly bounds: Box;
  /** Adds each that meets a box of its own space, and perhaps others. They wind outward. */
  find(box: Box, found: Found): void;
}

/** Triangles, in arrays that are used again for each answer. */
export class Found {
  corners = new Float32Array(9 * 64);
  faces = new Uint32Array(64);
  count = 0;

  /** Makes room for a triangle, and gives the place of its nine figures. */
  next(face: number): number {
    if (this.count === this.faces.length) {
      const { corners, faces } = this;
      (this.corners = new Float32Array(2 * corners.length)).set(corners);
      (this.faces = new Uint32Array(2 * faces.length)).set(faces);
    }
    this.faces[this.count] = face;
    return 9 * this.count++;
  }

  put(at: number, corner: Vec3): void {
    this.corners[at] = corner.x;
    this.corners[at + 1] = corner.y;
    this.corners[at + 2] = corner.z;
  }

  triangle(a: Vec3, b: Vec3, c: Vec3, face = 0): void {
    const at = this.next(face);
    this.put(at, a);
    this.put(at + 3, b);
    this.put(at + 6, c);
  }

  /** It is cut from `a` to `c`. */
  quad(a: Vec3, b: Vec3, c: Vec3, d: Vec3, face = 0): void {
    this.triangle(a, b, c, face);
    this.triangle(a, c, d, face);
  }
}

/** Most colliders that come near a character never touch it, so their triangles wait until they are asked for. */
export function deferred(bounds: Box, make: () => Geometry['find']): Geometry {
  let find: Geometry['find'] | undefined;
  return { bounds, find: (box, found) => (find ??= make())(box, found) };
}
