// The geometry of each of Rapier's kinds of shape.
import { capsuleOutline, coneOutline, cylinderOutline, rounded, spun } from './curves.js';
import { type IndexedMesh, Kind, type Shape } from './engine.js';
import { deferred, type Geometry } from './geometry.js';
import { halfSpace, heightField, voxels } from './grids.js';
import { compound, cuboidMesh, mesh } from './meshes.js';
import { boxRound, origin, withSlack } from './vectors.js';

/** How far facets may lie below a curve, in metres. Halving it would double the triangles that a character tests. */
const facetDepth = 0.005;

/** None for a shape with no surface. `metre` is in Rapier's units. */
export function geometryOf(shape: Shape, metre: number): Geometry | undefined {
  const tolerance = facetDepth * metre;
  const border = shape.borderRadius ?? 0;
  const convex = (hull: IndexedMesh) => (border > 0 ? rounded(hull, border, tolerance) : mesh(hull));
  switch (shape.type) {
    case Kind.ball:
      return spun(capsuleOutline(0), shape.radius, tolerance);
    case Kind.capsule:
      return spun(capsuleOutline(shape.halfHeight), shape.radius, tolerance);
    case Kind.cylinder:
    case Kind.roundCylinder:
      return spun(cylinderOutline(shape.halfHeight, shape.radius), border, tolerance);
    case Kind.cone:
    case Kind.roundCone:
      return spun(coneOutline(shape.halfHeight, shape.radius), border, tolerance);
    case Kind.cuboid:
    case Kind.roundCuboid: {
      const bounds = boxRound(origin, shape.halfExtents);
      return deferred(withSlack(bounds, border), () => convex(cuboidMesh(shape.halfExtents)).find);
    }
    case Kind.triangle:
    case Kind.roundTriangle: {
      const vertices = Float32Array.from([shape.a, shape.b, shape.c].flatMap(({ x, y, z }) => [x, y, z]));
      return convex({ vertices, indices: Uint32Array.from(border > 0 ? [0, 1, 2, 2, 1, 0] : [0, 1, 2]) });
    }
    case Kind.convex:
    case Kind.roundConvex:
      return convex(shape);
    case Kind.trimesh:
      return mesh(shape);
    case Kind.heightfield:
      return heightField(shape);
    case Kind.voxels:
      return shape.data.length > 0 ? voxels(shape) : undefined;
    case Kind.halfSpace:
      return halfSpace(shape.normal, metre);
    case Kind.compound: {
      const parts = shape.shapes.flatMap((part, face) => {
        const geometry = geometryOf(part, metre);
        return geometry
          ? { geometry, face, position: shape.positions[face], rotation: shape.rotations[face] }
          : [];
      });
      return parts.length > 0 ? compound(parts) : undefined;
    }
    case Kind.segment:
    case Kind.polyline:
      return undefined;
    default:
      throw new TypeError(
        `RapierHost: Rapier's shape type ${(shape as Shape).type} is newer than this adapter`,
      );
  }
}
