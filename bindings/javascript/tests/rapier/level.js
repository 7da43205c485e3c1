// As a game would: runs a character round dungeon.obj in Rapier, beside one on gambol's own copy of it.
import { readFileSync } from 'node:fs';
import Rapier from '@dimforge/rapier3d-compat';
import { init, Mesh, Moveset, World } from 'gambol';
import { RapierHost } from 'gambol/rapier';
import { Mesh as Drawn } from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

await Promise.all([Rapier.init(), init()]);

const physics = new Rapier.World({ x: 0, y: -9.81, z: 0 });
const [hosted, own] = [new World({ host: new RapierHost(physics) }), new World()];
new OBJLoader().parse(readFileSync(process.argv[2], 'utf8')).traverse((object) => {
  if (!(object instanceof Drawn)) return;
  const positions = object.geometry.attributes.position.array;
  const indices = new Uint32Array(positions.length / 3).map((_, corner) => corner);
  physics.createCollider(Rapier.ColliderDesc.trimesh(positions, indices));
  own.addBody({ mesh: Mesh.fromTriangles({ positions, indices }) });
});

const start = { x: -2.24, y: 10.148, z: -19.722 };
const [path, expected] = [hosted, own].map((world) => {
  const hero = world.addCharacter({ moveset: Moveset.preset('modern'), position: start });
  return Array.from({ length: 600 }, (_, tick) => {
    const heading = 2.4 * Math.floor(tick / 50);
    world.setInput(hero, { move: { x: Math.sin(heading), y: Math.cos(heading) }, jump: tick % 120 > 100 });
    physics.step();
    world.step();
    return world.motion(hero);
  });
});

/** @param {import('gambol').Vec3} a @param {import('gambol').Vec3} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const metres = path.reduce(
  (sum, { position }, tick) => sum + distance(position, path[tick - 1]?.position ?? start),
  0,
);
const grounded = path.filter((motion) => motion.grounded).length;
const apart = Math.max(...path.map(({ position }, tick) => distance(position, expected[tick].position)));
console.log(
  `${metres.toFixed(1)} m, grounded on ${grounded} ticks, at most ${apart.toFixed(6)} m from gambol's own`,
);
if (!(metres > 20 && grounded > 300 && apart < 0.001))
  throw new Error('it should run there as on a mesh of its own');
