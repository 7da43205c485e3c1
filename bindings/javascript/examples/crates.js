// A character in Rapier's own world walks into a light crate, and shoves it up against a heavy one.
import Rapier from '@dimforge/rapier3d-compat';
import { init, Moveset, World } from 'gambol';
import { RapierHost } from 'gambol/rapier';

await Promise.all([Rapier.init(), init()]);
const { ColliderDesc, RigidBodyDesc } = Rapier;

const physics = new Rapier.World({ x: 0, y: -9.81, z: 0 });
physics.createCollider(ColliderDesc.cuboid(20, 0.5, 20).setTranslation(0, -0.5, 0));
const light = physics.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 0.5, 2));
physics.createCollider(ColliderDesc.cuboid(0.5, 0.5, 0.5).setMass(30), light);
const heavy = physics.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 1, 7));
physics.createCollider(ColliderDesc.cuboid(2, 1, 1).setMass(2000), heavy);

const world = new World({ host: new RapierHost(physics) });
const hero = world.addCharacter({ moveset: Moveset.preset('modern') });
physics.timestep = 1 / world.rate;

world.setInput(hero, { move: { x: 0, y: 1 } });
while (world.tick < 240) world.advance(1 / 60, { before: () => physics.step() });

const [lightAt, heavyAt] = [light.translation().z, heavy.translation().z];
console.log(
  `the light crate went from 2 to ${lightAt.toFixed(2)}, the heavy one from 7 to ${heavyAt.toFixed(2)}`,
);
if (lightAt < 5.4 || heavyAt > 7.1) throw new Error('the crates should have met');
world.dispose();
physics.free();
