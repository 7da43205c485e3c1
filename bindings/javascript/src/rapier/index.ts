// A Rapier world as gambol's source of collision:
//
//     const world = new World({ host: new RapierHost(physics) });
//
// It imports nothing of Rapier's, so it works with whichever of its packages the game has.
import { refuse, requireKeys } from '../errors.js';
import { LEVEL_LAYER } from '../generated/constants.js';
import type { Box, HostBody, HostId, HostTriangles, HostWorld, Label, Pose, Vec3 } from '../index.js';
import { colliderOf, idOf, Kind, parentOf } from './engine.js';
import type { RapierBody, RapierCollider, RapierWorld } from './engine.js';
import { Found, type Geometry } from './geometry.js';
import { type Member, type Solid, solidOf, solidOfMany } from './solids.js';
import { centreOf, halfOf, withSlack } from './vectors.js';

export type { RapierCollider, RapierWorld } from './engine.js';

/** What a collider is to characters. With no layers they pass through it, and with no mass they cannot push it. */
export interface ColliderDescription extends Pick<
  HostBody,
  'layers' | 'label' | 'mass' | 'conveyor' | 'bounce'
> {
  /** Labels its faces one by one. A trimesh's are numbered as in its indices, and a height field's by cell. */
  faceLabel?: (face: number) => Partial<Label> | undefined;
}

export interface RapierSettings<Collider> {
  /** Collision groups, as for Rapier's own queries. Characters meet only the colliders that these pass. */
  groups?: number;
  /** Asked every tick, of each solid collider near a character. */
  describe?: (collider: Collider) => ColliderDescription | undefined;
}

const allGroups = 0xffff;
/** The lowest layers are left for gambol and the game. */
const firstGroupLayer = 8;

/** The layers of colliders in these groups. Unless it is described otherwise, each is in LEVEL_LAYER too. */
export function layersOfGroups(memberships: number): number {
  return (memberships & allGroups) << firstGroupLayer;
}

type PlacedBody = HostBody &
  Required<Pick<HostBody, 'generation' | 'stamp' | 'layers' | 'mass'>> & { pose: Pose };

/** With the defaults filled in. */
type Description = ColliderDescription & { layers: number; mass: number };

interface Known {
  geometry: Geometry;
  faceLabel: ColliderDescription['faceLabel'];
}

const descriptionKeys = ['layers', 'label', 'mass', 'conveyor', 'bounce', 'faceLabel'];

export class RapierHost<Collider extends RapierCollider = RapierCollider> implements HostWorld {
  /** After Rapier's `World.restoreSnapshot`, set this to the world that it made. */
  physics: RapierWorld<Collider>;
  readonly #groups: number;
  readonly #describe: RapierSettings<Collider>['describe'];
  readonly #known = new WeakMap<RapierCollider, Known>();
  readonly #found = new Found();

  constructor(physics: RapierWorld<Collider>, settings: RapierSettings<Collider> = {}) {
    requireKeys(settings as unknown, ['groups', 'describe'], 'RapierHost: settings');
    const { groups = 0xffff_ffff, describe } = settings;
    if (!Number.isInteger(groups)) refuse(groups, 'an integer', 'RapierHost: groups');
    if (describe !== undefined && typeof describe !== 'function')
      refuse(describe, 'a function', 'RapierHost: describe');
    this.physics = physics;
    this.#groups = groups;
    this.#describe = describe;
    this.#living();
  }

  /** The collider that an id stands for, unless it has been removed. For a dynamic body's, one of them. */
  collider(id: HostId | undefined): Collider | undefined {
    return id && colliderOf(this.#living(), id.index, id.generation);
  }

  findBodies(box: Box): PlacedBody[] {
    // Rapier swallows what its callback throws, so all the work comes afterwards.
    const near: Collider[] = [];
    const slack = withSlack(box);
    this.#living().collidersWithAabbIntersectingAabb(centreOf(slack), halfOf(slack), (collider) => {
      near.push(collider);
      return true;
    });
    const bodies: PlacedBody[] = [];
    const seen = new Set<unknown>();
    for (const collider of near) this.#addBodies(collider, seen, bodies);
    return bodies;
  }

  findTriangles(id: HostId, box: Box): Required<HostTriangles> {
    const found = this.#found;
    found.count = 0;
    this.#lookUp(id)?.geometry.find(box, found);
    return {
      corners: found.corners.subarray(0, 9 * found.count),
      faces: found.faces.subarray(0, found.count),
    };
  }

  label(id: HostId, face: number): Partial<Label> {
    return this.#lookUp(id)?.faceLabel?.(face) ?? {};
  }

  push(id: HostId, point: Vec3, impulse: Vec3): void {
    const collider = this.collider(id);
    if (collider) parentOf(collider)?.applyImpulseAtPoint(impulse, point, true);
  }

  #living(): RapierWorld<Collider> {
    const { physics } = this;
    if (typeof physics?.collidersWithAabbIntersectingAabb !== 'function') {
      refuse(physics, "one of Rapier's Worlds", 'RapierHost: physics');
    }
    if (!physics.colliders) throw new Error("RapierHost: Rapier's world has been freed");
    return physics;
  }

  #lookUp(id: HostId): Known | undefined {
    const collider = this.collider(id);
    if (!collider) return undefined;
    // A restored snapshot can name a collider that no query has found yet.
    if (!this.#known.has(collider)) this.#addBodies(collider, new Set(), []);
    return this.#known.get(collider);
  }

  #addBodies(collider: Collider, seen: Set<unknown>, bodies: PlacedBody[]): void {
    const parent = parentOf(collider);
    if (parent?.isEnabled() === false || seen.has(parent)) return;
    const isLoose = parent?.isDynamic();
    if (isLoose && parent && parent.numColliders() > 1) {
      seen.add(parent);
      for (const { members, description } of this.#partsOf(parent)) {
        const { collider: first } = members[0];
        if (members.length === 1) this.#add(bodies, first, first, solidOf(this.physics, first), description);
        else this.#add(bodies, first, parent, solidOfMany(this.physics, members), description);
      }
      return;
    }
    const description = this.#descriptionOf(collider, isLoose ? parent?.mass() : 0);
    if (description) this.#add(bodies, collider, collider, solidOf(this.physics, collider), description);
  }

  /** A loose body's colliders are one to gambol, where they are alike. Apart, each would take a whole push. */
  #partsOf(parent: RapierBody<Collider>) {
    const parts = new Map<string | number, { members: Member[]; description: Description }>();
    for (let face = 0, count = parent.numColliders(); face < count; ++face) {
      const collider = parent.collider(face);
      const description = this.#descriptionOf(collider, parent.mass());
      if (!description) continue;
      const key = description.faceLabel ? face : JSON.stringify(description);
      const part = parts.get(key) ?? { members: [], description };
      part.members.push({ collider, face });
      parts.set(key, part);
    }
    return parts.values();
  }

  /** None for a collider that characters pass through. */
  #descriptionOf(collider: Collider, mass = 0): Description | undefined {
    const groups = collider.collisionGroups();
    const passes = ((groups >>> 16) & this.#groups) !== 0 && ((this.#groups >>> 16) & groups) !== 0;
    if (!passes || collider.isSensor() || !collider.isEnabled()) return undefined;
    if (collider.shape.type === Kind.trimesh && collider.isDeformable?.()) return undefined;
    const given = this.#describe?.(collider);
    if (given !== undefined) requireKeys(given as unknown, descriptionKeys, "RapierHost: describe's answer");
    const layers = given?.layers ?? LEVEL_LAYER | layersOfGroups(groups >>> 16);
    if (layers === 0) return undefined;
    const { label, conveyor, bounce, faceLabel } = given ?? {};
    return { layers, label, mass: given?.mass ?? mass, conveyor, bounce, faceLabel };
  }

  #add(
    bodies: PlacedBody[],
    collider: RapierCollider,
    space: Pick<RapierCollider, 'translation' | 'rotation'>,
    { geometry, stamp }: Solid,
    { layers, label, mass, conveyor, bounce, faceLabel }: Description,
  ): void {
    if (!geometry) return void this.#known.delete(collider);
    this.#known.set(collider, { geometry, faceLabel });
    const { index, generation } = idOf(collider);
    const pose = { position: space.translation(), rotation: space.rotation() };
    const [{ bounds }, hasFaceLabels] = [geometry, faceLabel !== undefined];
    // Spreading an object here would take longer than all the rest.
    bodies.push({
      index,
      generation,
      pose,
      bounds,
      stamp,
      layers,
      label,
      hasFaceLabels,
      mass,
      conveyor,
      bounce,
    });
  }
}
