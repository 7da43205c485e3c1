// Keeps the geometry of colliders that characters have come near, for as long as they keep their shapes.
import type { Pose } from '../index.js';
import { Kind, sizeOf, trueShape } from './engine.js';
import type { RapierCollider, RapierShape, RapierWorld, Shape } from './engine.js';
import type { Geometry } from './geometry.js';
import { compound } from './meshes.js';
import { geometryOf } from './shapes.js';
import { origin } from './vectors.js';

export interface Solid {
  geometry: Geometry | undefined;
  /** No other solid has had it. */
  stamp: number;
}

let lastStamp = 0;

/** A solid for each key, made again whenever what it was made from is not the same. */
class Store {
  readonly #entries = new WeakMap<object, Solid & { sources: unknown[] }>();

  get(key: object, sources: unknown[], make: () => Geometry | undefined): Solid {
    let entry = this.#entries.get(key);
    if (entry?.sources.length !== sources.length || entry.sources.some((old, at) => old !== sources[at])) {
      entry = { geometry: make(), stamp: (lastStamp = (lastStamp + 1) >>> 0), sources };
      this.#entries.set(key, entry);
    }
    return entry;
  }
}

const [alone, joined] = [new Store(), new Store()];

/** These may be large. Their arrays are read where `collider.shape` has them, with one index for all that share it. */
const isLarge = ({ type }: RapierShape) =>
  type === Kind.trimesh || type === Kind.heightfield || type === Kind.voxels;

export function solidOf(physics: RapierWorld, collider: RapierCollider): Solid {
  const { shape } = collider;
  if (isLarge(shape)) return alone.get(shape, [], () => geometryOf(shape as Shape, physics.lengthUnit));
  const make = () => geometryOf(trueShape(physics, collider), physics.lengthUnit);
  return alone.get(collider, [shape, ...sizeOf(collider)], make);
}

export interface Member {
  collider: RapierCollider;
  /** Its number among its body's colliders. */
  face: number;
}

/** Colliders of one body, in that body's space. */
export function solidOfMany(physics: RapierWorld, members: Member[]): Solid {
  const parts = members.flatMap(({ collider, face }) => {
    const { geometry } = solidOf(physics, collider);
    return geometry ? { geometry, face, ...poseOnParent(collider) } : [];
  });
  const sources = parts.flatMap(({ geometry, face, position, rotation }) => [
    geometry,
    face,
    ...Object.values(position),
    ...Object.values(rotation),
  ]);
  return joined.get(members[0].collider, sources, () => (parts.length > 0 ? compound(parts) : undefined));
}

function poseOnParent(collider: RapierCollider): Pose {
  return {
    position: collider.translationWrtParent() ?? origin,
    rotation: collider.rotationWrtParent() ?? { ...origin, w: 1 },
  };
}
