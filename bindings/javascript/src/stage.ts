// The first part of a World: its life, and the level that it holds.
/// <reference lib="esnext.disposable" preserve="true" />
import { dropCallback } from './callbacks.js';
import { GambolError, refuse, requireObject } from './errors.js';
import * as api from './generated/api.js';
import type * as c from './generated/types.js';
import { hostCallbacks } from './host.js';
import type { HostId, HostWorld } from './host.js';
import { BuiltMeshes } from './mesh.js';
import type { Mesh } from './mesh.js';

export interface WorldSettings extends Omit<c.WorldSettings, 'conventions' | 'host'> {
  /** The host's axes and unit of length, or "gambol", "unity", "unreal", "blender", "godot" or "pixels". */
  conventions?: c.Conventions | string;
  /** A physics engine's world, to collide with beside any bodies that are added. */
  host?: HostWorld;
}

export interface BodySettings extends Omit<c.BodySettings, 'mesh'> {
  mesh: Mesh;
}

export interface CameraVolumeSettings extends Omit<c.CameraVolumeSettings, 'changes'> {
  /** Properties of the `camera` module, without the module's name. */
  changes?: Readonly<Record<string, string | number | boolean>>;
}

export type Hit = Omit<c.Hit, 'found'>;

/** Without a rotation, it is not turned. */
export type Placement = c.Given<c.Pose, 'position'>;

export function worldHandle(world: Stage, place: string): c.WorldHandle {
  return world instanceof Stage ? world.handle : refuse(world, 'a World', place);
}

export class Stage {
  readonly conventions: Readonly<c.Conventions>;
  #handle?: c.WorldHandle;
  readonly #callbacks: number[];
  readonly #meshes = new BuiltMeshes();
  readonly #meshOfBody = new Map<c.Body, Mesh>();

  constructor(settings: WorldSettings = {}) {
    requireObject(settings as unknown, 'World: settings');
    const given = settings.conventions;
    const conventions = typeof given === 'string' ? api.namedConventions(given) : given;
    this.conventions = { ...api.namedConventions('gambol'), ...conventions };
    const host = settings.host === undefined ? undefined : hostCallbacks(settings.host);
    this.#callbacks = Object.values(host ?? {});
    try {
      this.#handle = api.createWorld({ ...settings, conventions, host });
    } finally {
      if (!this.#handle) this.#callbacks.forEach(dropCallback);
    }
  }

  /** @internal */
  get handle(): c.WorldHandle {
    if (!this.#handle) throw new GambolError('stale', 'this world has been disposed');
    return this.#handle;
  }

  /** Frees the world and all that it holds. A second call does nothing. */
  dispose(): void {
    if (!this.#handle) return;
    api.destroyWorld(this.#handle);
    this.#handle = undefined;
    this.#callbacks.forEach(dropCallback);
    this.#meshes.clear();
    this.#meshOfBody.clear();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Subtracts `offset` from every position, to keep a large world's numbers small. */
  shiftOrigin(offset: c.Vec3): void {
    api.shiftOrigin(this.handle, offset);
  }

  // ---- Bodies

  addBody(settings: BodySettings): c.Body {
    requireObject(settings as unknown, 'addBody: settings');
    return this.#withMesh(settings.mesh, 'addBody: settings.mesh', (mesh) => {
      const body = api.addBody(this.handle, { ...settings, mesh });
      this.#meshes.hold(this.handle, settings.mesh, '');
      this.#meshOfBody.set(body, settings.mesh);
      return body;
    });
  }

  removeBody(body: c.Body): void {
    api.removeBody(this.handle, body);
    this.#meshes.letGo(this.#meshOfBody.get(body) as Mesh);
    this.#meshOfBody.delete(body);
  }

  /** Moves it there by the end of the next advance or step, carrying and pushing characters. */
  moveBody(body: c.Body, pose: Placement): void {
    api.moveBody(this.handle, body, pose);
  }

  /** Puts it there at once. It carries and sweeps nothing. */
  teleportBody(body: c.Body, pose: Placement): void {
    api.teleportBody(this.handle, body, pose);
  }

  setBodyLayers(body: c.Body, layers: number): void {
    api.setBodyLayers(this.handle, body, layers);
  }

  /** Where to draw it: between the last two ticks after advance(), and at the last one after step(). */
  bodyPose(body: c.Body): c.Pose {
    return api.getBodyPose(this.handle, body);
  }

  /** Which of the host's bodies this is, if it is one. */
  hostOf(body: c.Body): HostId | undefined {
    const [hosted, index, generation] = api.hostOfBody(this.handle, body);
    return hosted ? { index, generation } : undefined;
  }

  /** In the order in which hits and reports number them, which is not the order given. */
  meshFaces(mesh: Mesh): c.Face[] {
    return this.#withMesh(mesh, 'meshFaces: mesh', (built) => api.meshFaces(this.handle, built));
  }

  /** The first face that a ray or a moving sphere meets. Characters are not hit. */
  cast(cast: c.Cast): Hit | undefined {
    const hit = api.findHit(this.handle, cast);
    return hit.found ? hit : undefined;
  }

  // ---- Zones: water, ladders, launch pads and paths

  addZone(settings: c.ZoneSettings): c.Zone {
    return api.addZone(this.handle, settings);
  }

  removeZone(zone: c.Zone): void {
    api.removeZone(this.handle, zone);
  }

  /** Puts it there at once: in its carrier's space, if it has one. No snapshot undoes this. */
  moveZone(zone: c.Zone, pose: Placement): void {
    api.moveZone(this.handle, zone, pose);
  }

  zonePose(zone: c.Zone): c.Pose {
    return api.getZonePose(this.handle, zone);
  }

  // ---- Gravity

  addField(settings: c.FieldSettings): c.Field {
    return api.addField(this.handle, settings);
  }

  removeField(field: c.Field): void {
    api.removeField(this.handle, field);
  }

  moveField(field: c.Field, pose: Placement, scale = 1): void {
    api.moveField(this.handle, field, pose, scale);
  }

  enableField(field: c.Field, active: boolean): void {
    api.enableField(this.handle, field, active);
  }

  fieldPose(field: c.Field): c.Pose {
    return api.getFieldPose(this.handle, field);
  }

  /** Ordinary gravity pulls wherever no field does. */
  setOrdinaryGravity(on: boolean): void {
    api.setOrdinaryGravity(this.handle, on);
  }

  gravityAt(point: c.Vec3, query?: Partial<c.GravityQuery>): c.Pull {
    return api.gravityAt(this.handle, point, query);
  }

  /** A ball that falls and bounces, as it is after this long, and whether it hit something. */
  moveLoose(ball: Partial<c.LooseBody>, seconds: number): { ball: c.LooseBody; hit: boolean } {
    const [moved, hit] = api.moveLoose(this.handle, ball, seconds);
    return { ball: moved, hit };
  }

  // ---- Objects: coins, enemies, poles, signs and the rest of what a character touches

  addObject(settings: c.ObjectSettings): c.GameObject {
    return api.addObject(this.handle, settings);
  }

  removeObject(object: c.GameObject): void {
    api.removeObject(this.handle, object);
  }

  /** Puts it there at once: in its carrier's space, if it has one. Only a bully's velocity is read. */
  moveObject(object: c.GameObject, pose: Placement, velocity?: c.Vec3): void {
    api.moveObject(this.handle, object, pose, velocity);
  }

  /** Lets it be met again, after it was taken, attacked or entered, or has hit. */
  clearMark(object: c.GameObject): void {
    api.clearMark(this.handle, object);
  }

  objectReport(object: c.GameObject): c.ObjectReport {
    return api.getObjectReport(this.handle, object);
  }

  /** All that are there. */
  objects(): c.GameObject[] {
    return api.listObjects(this.handle);
  }

  // ---- Boxes that change the camera

  addCameraVolume(settings: CameraVolumeSettings): c.CameraVolume {
    const changes = Object.entries(settings?.changes ?? {}).map(([property, value]) => {
      return { property, value: String(value) };
    });
    return api.addCameraVolume(this.handle, { ...settings, changes });
  }

  removeCameraVolume(volume: c.CameraVolume): void {
    api.removeCameraVolume(this.handle, volume);
  }

  #withMesh<Value>(mesh: Mesh, place: string, use: (built: c.MeshHandle) => Value): Value {
    const built = this.#meshes.hold(this.handle, mesh, place);
    try {
      return use(built);
    } finally {
      this.#meshes.letGo(mesh);
    }
  }
}

/** The names that an object's `type` can have. */
export function objectTypes(): string[] {
  return api.listObjectTypes();
}
