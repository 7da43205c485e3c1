// Sorts a scene's objects into the bodies that they need. Those that stand still and act alike share one.
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Mesh as DrawnMesh, Object3D } from 'three';
import { LEVEL_LAYER } from '../generated/constants.js';
import type { BodySettings, Label, Mount, Pose } from '../index.js';
import { Keys } from './keys.js';
import { Soup } from './soup.js';

export interface PlannedBody {
  /** What it stands for, unless it is shared. */
  node?: Object3D;
  /** The body whose place and motion it shares, if it differs from that only in its layers. */
  leader?: PlannedBody;
  settings: Omit<BodySettings, 'mesh'>;
  soup: Soup;
  /** Takes the world to its own space. */
  into: Matrix4;
}

/** An object that has keys, and the body that it goes with. */
export interface KeyedNode {
  node: Object3D;
  keys: Keys;
  body: PlannedBody;
}

interface Inherited {
  body: PlannedBody;
  label: Partial<Label>;
  layers: number;
  solid: boolean;
}

export function poseOf(matrix: Matrix4): Pose & { position: Vector3; rotation: Quaternion } {
  const pose = { position: new Vector3(), rotation: new Quaternion() };
  matrix.decompose(pose.position, pose.rotation, new Vector3());
  pose.rotation.normalize(); // A skewed matrix gives no unit one.
  return pose;
}

/** Runs `use`, and names the object in what it throws. */
export function blaming<Value>(node: Object3D | undefined, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    if (node && error instanceof Error) error.message = `${nameOf(node)}: ${error.message}`;
    throw error;
  }
}

export function nameOf(node: Object3D): string {
  return `${node.type} ${node.name === '' ? node.id : `"${node.name}"`}`;
}

/** Whether its mesh only shows where something else is. */
function isMarker({ userData }: Object3D): boolean {
  const has = (key: string) => userData[`gambol_${key}`];
  if (['collision', 'planet', 'solid'].some(has)) return false;
  const roles = ['water', 'ladder', 'launch_pad', 'object', 'camera_volume', 'spawn'];
  return roles.some(has) || String(has('field')).startsWith('parallel');
}

function mountsUnder({ settings: { position, rotation, platform, mounts = [] } }: PlannedBody): Mount[] {
  const own = position && platform ? [{ pose: { position, rotation }, platform }] : [];
  return [...own, ...Array.from(mounts)];
}

export class Plan {
  readonly bodies: PlannedBody[] = [];
  readonly keyed: KeyedNode[] = [];
  readonly doubts: string[] = [];

  constructor(scene: Object3D) {
    scene.updateWorldMatrix(true, true);
    const body = this.#start({ settings: { layers: LEVEL_LAYER }, into: new Matrix4() });
    this.#visit(scene, { body, label: {}, layers: LEVEL_LAYER, solid: true });
  }

  #visit(node: Object3D, above: Inherited): void {
    const own = blaming(node, () => this.#read(node, above));
    for (const child of node.children) this.#visit(child, own);
  }

  #read(node: Object3D, above: Inherited): Inherited {
    const keys = new Keys(node);
    const hasKeys = keys.unread().length > 0;
    const label = keys.label(above.label);
    const layers = keys.layers() ?? above.layers;
    const solid = keys.flag('collision') ?? above.solid;
    const body = this.#ownBody(node, keys, above.body, solid ? layers : 0) ?? above.body;
    if (hasKeys) this.keyed.push({ node, keys, body });
    if ('isBatchedMesh' in node) this.doubts.push(`${nameOf(node)}: a BatchedMesh is not read`);
    else if ('isMesh' in node && solid && !isMarker(node))
      this.#onLayers(body, layers).soup.add(node as DrawnMesh, label);
    return { body, label, layers, solid };
  }

  #ownBody(node: Object3D, keys: Keys, above: PlannedBody, layers: number): PlannedBody | undefined {
    const motion = {
      travel: keys.vector('travel'),
      period: keys.any<number>('period'),
      spin: keys.any<number>('spin'),
    };
    const platform = motion.travel || motion.spin ? motion : undefined;
    const nature = {
      planet: keys.flag('planet'),
      conveyor: keys.vector('conveyor'),
      bounce: keys.any<number>('bounce'),
    };
    if (![keys.flag('separate'), keys.flag('solid'), platform, ...Object.values(nature)].some(Boolean))
      return;
    const pose = poseOf(node.matrixWorld);
    const planet = nature.planet ?? above.settings.planet;
    const into = new Matrix4().compose(pose.position, pose.rotation, new Vector3(1, 1, 1)).invert();
    return this.#start({
      node,
      into,
      settings: { ...pose, ...nature, planet, layers, platform, mounts: mountsUnder(above) },
    });
  }

  #onLayers(leader: PlannedBody, layers: number): PlannedBody {
    if (leader.settings.layers === layers) return leader;
    const known = this.bodies.find((body) => body.leader === leader && body.settings.layers === layers);
    return known ?? this.#start({ leader, into: leader.into, settings: { ...leader.settings, layers } });
  }

  #start(body: Omit<PlannedBody, 'soup'>): PlannedBody {
    const started = { ...body, soup: new Soup(body.into) };
    this.bodies.push(started);
    return started;
  }
}
