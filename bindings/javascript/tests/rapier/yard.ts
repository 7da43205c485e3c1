// A Rapier world with a gambol world on it, which last for one test.
import Rapier from '@dimforge/rapier3d-compat';
import type { Character, CharacterSettings, PlayerInput, Vec3, WorldSettings } from 'gambol';
import { RapierHost, type RapierSettings } from 'gambol/rapier';
import { onTestFinished } from 'vitest';
import { at, emptyWorld, plain } from '../scenes.js';

await Rapier.init();

export { Rapier };
export const { ColliderDesc, RigidBodyDesc } = Rapier;

export const forward = { move: { x: 0, y: 1 } };
export const distance = (a: Vec3, b: Vec3) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

/** `size` is the whole size. */
export const box = (size: Vec3, { x, y, z } = at(0, 0, 0)) =>
  ColliderDesc.cuboid(size.x / 2, size.y / 2, size.z / 2).setTranslation(x, y, z);

export class Yard {
  physics = new Rapier.World(at(0, -9.81, 0));
  readonly host;
  readonly world;
  hero!: Character;

  constructor(settings?: RapierSettings<Rapier.Collider>, conventions?: WorldSettings['conventions']) {
    this.host = new RapierHost(this.physics, settings);
    this.world = emptyWorld({ host: this.host, conventions });
    onTestFinished(() => void (this.physics.colliders && this.physics.free()));
  }

  add(collider: Rapier.ColliderDesc): Rapier.Collider {
    return this.physics.createCollider(collider);
  }

  addFloor(): Rapier.Collider {
    return this.add(box(at(200, 1, 200), at(0, -0.5, 0)));
  }

  addBody(
    settings: Rapier.RigidBodyDesc,
    { x, y, z }: Vec3,
    ...colliders: Rapier.ColliderDesc[]
  ): Rapier.RigidBody {
    const body = this.physics.createRigidBody(settings.setTranslation(x, y, z));
    for (const collider of colliders) this.physics.createCollider(collider, body);
    return body;
  }

  addLoose(position: Vec3, ...colliders: Rapier.ColliderDesc[]): Rapier.RigidBody {
    return this.addBody(RigidBodyDesc.dynamic(), position, ...colliders);
  }

  /** As in the manual's quick start, Rapier has not yet been stepped. */
  start(position = at(0, 0, 0), settings?: Partial<CharacterSettings>): void {
    this.hero = this.world.addCharacter({ moveset: plain, position, ...settings });
  }

  /** Gives the events of those ticks. */
  run(ticks: number, input: PlayerInput = {}) {
    this.world.setInput(this.hero, input);
    return Array.from({ length: ticks }, () => {
      this.physics.step();
      this.world.step();
      return this.world.events();
    }).flat();
  }

  get report() {
    return this.world.report(this.hero);
  }

  get feet(): Vec3 {
    return this.report.position;
  }
}
