// As much of Rapier as the adapter uses. It is declared here so that either of Rapier's packages fits.
import type { Quat, Vec3 } from '../index.js';

export interface RapierShape {
  readonly type: number;
}

export interface RapierBody<Collider> {
  isEnabled(): boolean;
  isDynamic(): boolean;
  mass(): number;
  translation(): Vec3;
  rotation(): Quat;
  numColliders(): number;
  collider(index: number): Collider;
  applyImpulseAtPoint(impulse: Vec3, point: Vec3, wakeUp: boolean): void;
}

export interface RapierCollider {
  readonly handle: number;
  readonly shape: RapierShape;
  parent(): RapierBody<RapierCollider> | null;
  isEnabled(): boolean;
  isSensor(): boolean;
  /** Since Rapier has had soft bodies. */
  isDeformable?(): boolean;
  collisionGroups(): number;
  translation(): Vec3;
  rotation(): Quat;
  translationWrtParent(): Vec3 | null;
  rotationWrtParent(): Quat | null;
  halfExtents(): Vec3 | null;
  halfHeight(): number;
  radius(): number;
  roundRadius(): number;
}

export interface RapierWorld<Collider extends RapierCollider = RapierCollider> {
  readonly lengthUnit: number;
  readonly colliders: { readonly raw: unknown };
  getCollider(handle: number): Collider | null;
  collidersWithAabbIntersectingAabb(centre: Vec3, half: Vec3, visit: (collider: Collider) => boolean): void;
}

/** Rapier's ShapeType. */
export enum Kind {
  ball,
  cuboid,
  capsule,
  segment,
  polyline,
  triangle,
  trimesh,
  heightfield,
  compound,
  convex,
  cylinder,
  cone,
  roundCuboid,
  roundTriangle,
  roundCylinder,
  roundCone,
  roundConvex,
  halfSpace,
  voxels,
}

export interface IndexedMesh {
  vertices: ArrayLike<number>;
  indices: ArrayLike<number>;
}

export interface HeightField {
  /** These count cells. Rows go along z, and `heights` holds a column at a time. */
  nrows: number;
  ncols: number;
  heights: Float32Array;
  scale: Vec3;
}

export interface Voxels {
  /** x, y, z of each: whole cells, or points within them. */
  data: Int32Array | Float32Array;
  voxelSize: Vec3;
}

/** The fields of Rapier's classes of shape. Only the round kinds have a border. */
export type Shape = { borderRadius?: number } & (
  | { type: Kind.ball; radius: number }
  | { type: Kind.capsule; radius: number; halfHeight: number }
  | { type: Kind.cylinder | Kind.roundCylinder; radius: number; halfHeight: number }
  | { type: Kind.cone | Kind.roundCone; radius: number; halfHeight: number }
  | { type: Kind.cuboid | Kind.roundCuboid; halfExtents: Vec3 }
  | { type: Kind.triangle | Kind.roundTriangle; a: Vec3; b: Vec3; c: Vec3 }
  | ({ type: Kind.trimesh | Kind.convex | Kind.roundConvex } & IndexedMesh)
  | ({ type: Kind.heightfield } & HeightField)
  | ({ type: Kind.voxels } & Voxels)
  | { type: Kind.halfSpace; normal: Vec3 }
  | { type: Kind.compound; shapes: Shape[]; positions: Vec3[]; rotations: Quat[] }
  | { type: Kind.segment | Kind.polyline }
);

/**
 * The shape that Rapier collides with. `collider.shape` is only what it was given: it misses a change of size,
 * has no faces for a hull, and has doubles where Rapier, and so a restored snapshot, has floats.
 */
export function trueShape(physics: RapierWorld, collider: RapierCollider): Shape {
  const shapes = collider.shape.constructor as unknown as { fromRaw(set: unknown, handle: number): Shape };
  return shapes.fromRaw(physics.colliders.raw, collider.handle);
}

/** The figures that a collider's setters can change while `collider.shape` stays the same object. */
export function sizeOf(collider: RapierCollider): number[] {
  switch (collider.shape.type) {
    case Kind.ball:
      return [collider.radius()];
    case Kind.capsule:
    case Kind.cylinder:
    case Kind.cone:
      return [collider.radius(), collider.halfHeight()];
    case Kind.roundCylinder:
    case Kind.roundCone:
      return [collider.radius(), collider.halfHeight(), collider.roundRadius()];
    case Kind.cuboid:
      return figuresOf(collider.halfExtents());
    case Kind.roundCuboid:
      return [...figuresOf(collider.halfExtents()), collider.roundRadius()];
    case Kind.roundTriangle:
    case Kind.roundConvex:
      return [collider.roundRadius()];
    default:
      return [];
  }
}

function figuresOf(vector: Vec3 | null): number[] {
  return vector ? [vector.x, vector.y, vector.z] : [];
}

/** In a world restored from a snapshot, `parent()` gives the first body for a collider that has none. */
export function parentOf<Collider extends RapierCollider>(collider: Collider): RapierBody<Collider> | null {
  const parent = collider.parent() as RapierBody<Collider> | null;
  return parent && collider.translationWrtParent() ? parent : null;
}

/** A handle is a double whose bits are an index and a generation. */
const handle = new Float64Array(1);
const words = new Uint32Array(handle.buffer);

export function idOf(collider: RapierCollider): { index: number; generation: number } {
  handle[0] = collider.handle;
  return { index: words[0], generation: words[1] };
}

export function colliderOf<Collider extends RapierCollider>(
  physics: RapierWorld<Collider>,
  index: number,
  generation: number,
): Collider | undefined {
  words[0] = index;
  words[1] = generation;
  // getCollider looks at the index alone, and so would give a removed collider's successor.
  const collider = physics.getCollider(handle[0]);
  return collider?.handle === handle[0] ? collider : undefined;
}
