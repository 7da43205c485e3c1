// gambol as a controller of the workload, with the level in Rapier.
import Rapier from '@dimforge/rapier3d-compat';
import { World } from 'gambol';
import { RapierHost } from 'gambol/rapier';
import { controllerOf } from './gambol.js';

await Rapier.init();

/** Rapier is stepped once, as for its own controller. @param {Rapier.World} physics @param {import('gambol').Vec3[]} starts */
export function hostedBy(physics, starts) {
  physics.step();
  const controller = controllerOf(new World({ host: new RapierHost(physics) }), starts);
  return { ...controller, dispose: () => (controller.dispose(), physics.free()) };
}

/** @param {import('./wander.js').Workload} workload @returns {import('./wander.js').Controller} */
export function build({ positions, indices, starts }) {
  const physics = new Rapier.World({ x: 0, y: 0, z: 0 });
  physics.createCollider(Rapier.ColliderDesc.trimesh(positions, indices));
  return hostedBy(physics, starts);
}
