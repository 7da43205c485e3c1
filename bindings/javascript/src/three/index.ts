// A three.js scene as a level.
import { Box3, MathUtils, Matrix4, Vector3 } from 'three';
import type { Mesh as DrawnMesh, Object3D } from 'three';
import { refuse } from '../errors.js';
import type { Axis, Body, GameObject, Vec3, World, Zone } from '../index.js';
import { blaming, nameOf, Plan, poseOf } from './plan.js';
import type { KeyedNode, PlannedBody } from './plan.js';

function vectorOf(axis: Axis): Vector3 {
  return new Vector3().setComponent('xyz'.indexOf(axis.slice(-1)), axis.startsWith('plus') ? 1 : -1);
}

/** In the world. An object with no mesh reaches 1 each way, times its scale, as Blender draws an Empty. */
function extentOf(node: Object3D): { matrix: Matrix4; size: Vec3 } {
  const positions = (node as DrawnMesh).geometry?.attributes.position;
  const box = new Box3().setFromCenterAndSize(new Vector3(), new Vector3(2, 2, 2));
  if (positions) box.setFromBufferAttribute(positions as Parameters<Box3['setFromBufferAttribute']>[0]);
  return {
    matrix: new Matrix4().makeTranslation(box.getCenter(new Vector3())).premultiply(node.matrixWorld),
    size: box.getSize(new Vector3()).multiply(new Vector3().setFromMatrixScale(node.matrixWorld)),
  };
}

/** What a scene has put in a world. */
export class Level {
  /** Of the objects that have bodies of their own: platforms, planets, belts, pads and `gambol_separate` ones. */
  readonly bodies = new Map<Object3D, Body>();
  readonly zones = new Map<Object3D, Zone>();
  readonly objects = new Map<Object3D, GameObject>();
  /** What the scene asks for that was not read. The level runs without it. */
  readonly doubts: string[];
  spawn?: { position: Vec3; facing: number };
  /** The one that the scene was made for, if it says. */
  preset?: string;

  readonly #world: World;
  readonly #handles = new Map<PlannedBody, Body>();
  #ordinaryGravity?: boolean;

  /** @internal */
  constructor(world: World, plan: Plan) {
    this.#world = world;
    this.doubts = plan.doubts;
    try {
      for (const planned of plan.bodies) blaming(planned.node, () => this.#addBody(planned));
      for (const keyed of plan.keyed) blaming(keyed.node, () => this.#addRole(keyed));
    } catch (error) {
      this.remove();
      throw error;
    }
    if (this.#ordinaryGravity !== undefined) world.setOrdinaryGravity(this.#ordinaryGravity);
  }

  /** Moves the scene's platforms to where their bodies are. Call it before drawing each frame. */
  update(): void {
    const [scale, intoParent] = [new Vector3(), new Matrix4()];
    for (const [{ node, settings }, body] of this.#handles) {
      if (!node || !settings.platform) continue;
      const { position, rotation } = this.#world.bodyPose(body);
      node.getWorldScale(scale);
      node.position.copy(position);
      node.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
      node.matrix.compose(node.position, node.quaternion, scale);
      if (node.parent) node.matrix.premultiply(intoParent.copy(node.parent.matrixWorld).invert());
      node.matrix.decompose(node.position, node.quaternion, node.scale);
    }
  }

  /** Takes it out of the world. Whatever the game has removed itself must first be deleted from the maps above. */
  remove(): void {
    const present = new Set(this.#world.objects());
    for (const object of this.objects.values()) if (present.has(object)) this.#world.removeObject(object);
    for (const zone of this.zones.values()) this.#world.removeZone(zone);
    for (const [{ node }, body] of this.#handles)
      if (!node || this.bodies.has(node)) this.#world.removeBody(body);
    for (const handles of [this.objects, this.zones, this.bodies, this.#handles]) handles.clear();
  }

  #addBody(planned: PlannedBody): void {
    const body = this.#world.addBody({ ...planned.settings, mesh: planned.soup.toMesh() });
    this.#handles.set(planned, body);
    if (planned.node) this.bodies.set(planned.node, body);
  }

  #addRole(keyed: KeyedNode): void {
    const { node, keys } = keyed;
    const zone = (['water', 'ladder'] as const).find((kind) => keys.flag(kind));
    if (zone) this.#addZone(keyed, zone);
    else if (keys.any('object') !== undefined) this.#addObject(keyed);
    else if (keys.flag('spawn')) {
      const { position, rotation } = poseOf(node.matrixWorld);
      const { up, forward } = this.#world.conventions;
      const ahead = vectorOf(forward).applyQuaternion(rotation);
      const across = vectorOf(up).cross(vectorOf(forward));
      const facing = Math.atan2(ahead.dot(across), ahead.dot(vectorOf(forward)));
      this.spawn = { position, facing: MathUtils.radToDeg(facing) };
    }
    this.preset ??= keys.any('preset');
    this.#ordinaryGravity ??= keys.flag('ordinary_gravity');
    if (keys.flag('visible') === false) node.visible = false;
    for (const key of keys.unread()) this.doubts.push(`${nameOf(node)}: ${key} is not read`);
  }

  /** A place of the world, as one on the body that carries it. */
  #carried(matrix: Matrix4, body: PlannedBody) {
    if (!body.node) return poseOf(matrix);
    return { ...poseOf(matrix.clone().premultiply(body.into)), carrier: this.#handles.get(body) };
  }

  #addZone({ node, keys, body }: KeyedNode, kind: 'water' | 'ladder'): void {
    const { matrix, size } = extentOf(node);
    const zone = this.#world.addZone({
      ...this.#carried(matrix, body),
      kind,
      size,
      radius: Math.max(size.x, size.y, size.z) / 2,
      shape: keys.any('shape'),
      current: keys.vector('current'),
      tag: keys.any('tag'),
    });
    this.zones.set(node, zone);
  }

  #addObject({ node, keys, body }: KeyedNode): void {
    const object = this.#world.addObject({
      ...this.#carried(node.matrixWorld, body),
      type: keys.any('object') ?? '',
      name: node.name,
      automatic: keys.flag('automatic') ?? true,
      body: keys.flag('solid') ? this.#handles.get(body) : undefined,
      box: keys.vector('box'),
      target: keys.vector('target'),
      traits: keys.names('traits'),
      power: keys.names('power'),
      radius: keys.any('radius'),
      height: keys.any('height'),
      scale: keys.any('scale'),
      value: keys.any('value'),
      tag: keys.any('tag'),
    });
    this.objects.set(node, object);
  }
}

/**
 * Adds every mesh of a scene to a world, where it now stands, with what the `gambol_` keys of its userData say.
 * It adds everything, or throws and adds nothing.
 */
export function addScene(world: World, scene: Object3D): Level {
  if (!scene?.isObject3D) refuse(scene, "a three.js object, such as a glTF's scene", 'addScene: scene');
  return new Level(world, new Plan(scene));
}
