// Holds the hazard scenes of tests/rapier/hazard_engine.cpp in Rapier, and passes its questions to the adapter.
// A message is its length and then that many doubles. A request starts with its kind and the number of its scene.
import { readSync, writeSync } from 'node:fs';
import Rapier from '@dimforge/rapier3d-compat';
import { RapierHost } from 'gambol/rapier';

await Rapier.init();

/** @param {Float64Array} figures @param {number} at */
const vectorAt = (figures, at) => ({ x: figures[at], y: figures[at + 1], z: figures[at + 2] });
/** @param {Float64Array} figures */
const rotationIn = (figures) => ({ x: figures[3], y: figures[4], z: figures[5], w: figures[6] });
/** @param {Float64Array} figures */
const boxIn = (figures) => ({ low: vectorAt(figures, 0), high: vectorAt(figures, 3) });
/** @param {import('gambol').Vec3} vector */
const figuresOf = ({ x, y, z }) => [x, y, z];

class Scene {
  physics = new Rapier.World({ x: 0, y: 0, z: 0 });
  host = new RapierHost(this.physics, {
    describe: (collider) => ({ label: { oneWay: collider.parent()?.userData === 1 } }),
  });
  /** @type {Rapier.RigidBody[]} */
  bodies = [];
  changed = false;

  /** @param {Float64Array} figures A pose, whether it is one-way, and each triangle's corners. */
  add(figures) {
    const settings = Rapier.RigidBodyDesc.kinematicPositionBased().setUserData(figures[7]);
    settings.setTranslation(figures[0], figures[1], figures[2]).setRotation(rotationIn(figures));
    const body = this.physics.createRigidBody(settings);
    const vertices = Float32Array.from(figures.subarray(8));
    const indices = new Uint32Array(vertices.length / 3).map((_, corner) => corner);
    this.physics.createCollider(Rapier.ColliderDesc.trimesh(vertices, indices).setDensity(0), body);
    this.bodies.push(body);
    this.changed = true;
  }

  /** @param {Float64Array} figures A pose, and the body's number. */
  move(figures) {
    this.bodies[figures[7]].setNextKinematicTranslation(vectorAt(figures, 0));
    this.bodies[figures[7]].setNextKinematicRotation(rotationIn(figures));
    this.changed = true;
  }

  /** @param {Float64Array} figures A box. */
  findBodies(figures) {
    if (this.changed) this.physics.step();
    this.changed = false;
    const answer = [];
    for (const { index, generation, pose, bounds, stamp, layers, label, mass } of this.host.findBodies(
      boxIn(figures),
    )) {
      answer.push(
        index,
        generation,
        ...figuresOf(pose.position),
        ...figuresOf(pose.rotation),
        pose.rotation.w,
      );
      answer.push(
        ...figuresOf(bounds.low),
        ...figuresOf(bounds.high),
        stamp,
        layers,
        Number(label?.oneWay),
        mass,
      );
    }
    return answer;
  }

  /** @param {Float64Array} figures A box, and the body's id. */
  findTriangles(figures) {
    const { corners, faces } = this.host.findTriangles(
      { index: figures[6], generation: figures[7] },
      boxIn(figures),
    );
    const answer = new Float64Array(10 * faces.length);
    for (let at = 0; at < faces.length; ++at) {
      answer[10 * at] = faces[at];
      for (let figure = 0; figure < 9; ++figure) answer[10 * at + 1 + figure] = corners[9 * at + figure];
    }
    return answer;
  }
}

/** Each message, until the pipe closes. */
function* requests() {
  let buffer = new Float64Array(1 << 16);
  for (let held = 0; ;) {
    const read = readSync(0, buffer, held, buffer.byteLength - held, null);
    if (read === 0) return;
    held += read;
    let at = 0;
    for (; 8 * (at + 1) <= held && 8 * (at + 1 + buffer[at]) <= held; at += 1 + buffer[at]) {
      yield buffer.subarray(at + 1, at + 1 + buffer[at]);
    }
    buffer.copyWithin(0, at, Math.ceil(held / 8));
    held -= 8 * at;
    if (held < buffer.byteLength) continue;
    const full = buffer;
    (buffer = new Float64Array(2 * full.length)).set(full);
  }
}

let outgoing = new Float64Array(0);

/** @param {ArrayLike<number>} figures */
function send(figures) {
  if (outgoing.length <= figures.length) outgoing = new Float64Array(2 * figures.length + 1);
  outgoing[0] = figures.length;
  outgoing.set(figures, 1);
  const size = 8 * (figures.length + 1);
  for (let sent = 0; sent < size;) sent += writeSync(1, outgoing, sent, size - sent);
}

/** @type {Record<number, Scene>} */
const scenes = {};
/** @type {((scene: number, figures: Float64Array) => unknown)[]} In the order of `Request`. */
const handlers = [
  (scene) => (scenes[scene] = new Scene()),
  (scene, figures) => scenes[scene].add(figures),
  (scene, figures) => scenes[scene].move(figures),
  (scene) => (scenes[scene].physics.free(), Reflect.deleteProperty(scenes, scene)),
  (scene, figures) => send(scenes[scene].findBodies(figures)),
  (scene, figures) => send(scenes[scene].findTriangles(figures)),
];
for (const request of requests()) handlers[request[0]](request[1], request.subarray(2));
