import { readFile } from 'node:fs/promises';
import { init, Moveset, World } from 'gambol';
import { addScene } from 'gambol/three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

const [path, x, y, z] = process.argv.slice(2); // A level, and a place to stand on it.
await init();

const world = new World();
addScene(world, new OBJLoader().parse(await readFile(path, 'utf8'))); // Any three.js scene.
const moveset = Moveset.preset('modern').with({ 'run.speed': '4 m/s' });
const hero = world.addCharacter({ moveset, position: { x: +x, y: +y, z: +z } });

for (let tick = 0; tick < 90; ++tick) {
  world.setInput(hero, { move: { x: 0, y: 1 }, jump: tick >= 10 && tick < 30 });
  world.step();
  for (const event of world.events()) console.log(event.tick, event.name);
}
const { state, grounded, position } = world.report(hero);
console.log({ state, grounded, position });
world.dispose();
