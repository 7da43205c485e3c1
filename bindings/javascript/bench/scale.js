// How one character's tick through Rapier grows with the level, when its surroundings stay the same.
//
//     node bindings/javascript/bench/scale.js
import Rapier from '@dimforge/rapier3d-compat';
import { hostedBy } from './hosted.js';
import { measure } from './wander.js';

/** It wanders within about 30 m of its start. */
const runs = {
  starts: Array.from({ length: 20 }, () => ({ x: 0.1, y: 0.5, z: 0.1 })),
  ticks: 300,
  floor: -5,
};

/** Paving stones 4 m wide, `side` by `side`. @param {Rapier.World} physics @param {number} side */
function addColliders(physics, side) {
  for (let stone = 0; stone < side * side; ++stone) {
    const [x, z] = [stone % side, Math.floor(stone / side)].map((place) => 4 * (place - side / 2));
    physics.createCollider(Rapier.ColliderDesc.cuboid(2, 0.5, 2).setTranslation(x, -0.5, z));
  }
  return `colliders=${side * side}`;
}

/** One rolling mesh of cells 0.5 m wide. @param {Rapier.World} physics @param {number} side */
function addMesh(physics, side) {
  const vertices = new Float32Array(3 * (side + 1) ** 2);
  for (let point = 0; 3 * point < vertices.length; ++point) {
    const [x, z] = [Math.floor(point / (side + 1)), point % (side + 1)].map(
      (place) => (place - side / 2) / 2,
    );
    vertices.set([x, 0.3 * Math.sin(x) * Math.sin(z), z], 3 * point);
  }
  const steps = [0, 1, side + 2, 0, side + 2, side + 1];
  const indices = new Uint32Array(6 * side * side).map((_, corner) => {
    const cell = Math.floor(corner / 6);
    return cell + Math.floor(cell / side) + steps[corner % 6];
  });
  physics.createCollider(Rapier.ColliderDesc.trimesh(vertices, indices));
  return `triangles=${2 * side * side}`;
}

/** @param {typeof addMesh} add @param {number} side */
function play(add, side) {
  const physics = new Rapier.World({ x: 0, y: 0, z: 0 });
  const level = add(physics, side);
  physics.step();
  const before = process.cpuUsage();
  const controller = hostedBy(physics, runs.starts.slice(0, 1));
  const firstSightMs = (process.cpuUsage(before).user / 1000).toFixed(0);
  const workload = { ...runs, positions: new Float32Array(), indices: new Uint32Array() };
  const kept = () => ({ ...controller, dispose() {} });
  const [, ...rounds] = Array.from({ length: 4 }, () => measure(kept, workload, true));
  controller.dispose();
  const [{ ns, grounded, respawns }] = rounds.sort((a, b) => a.ns - b.ns);
  console.log(
    `${level} ns=${ns.toFixed(0)} grounded=${grounded.toFixed(3)} respawns=${respawns} first_sight_ms=${firstSightMs}`,
  );
}

for (const side of [20, 100]) play(addColliders, side);
for (const side of [140, 708]) play(addMesh, side);
