// Runs in the browser. It builds the world of ../rig/recording.cpp, and takes over from a native snapshot.
import { GambolError, init, Mesh, Moveset, objectTypes, World } from 'gambol';

const at = (x, y, z) => ({ x, y, z });

function addYard(world) {
  const addBox = (size, position, more) => world.addBody({ mesh: Mesh.box(size), position, ...more });
  addBox(at(60, 1, 100), at(0, -0.5, 20));
  for (const side of [-12, 12]) {
    addBox(at(1, 12, 26), at(side, 6, 0));
    addBox(at(26, 12, 1), at(0, 6, side));
  }
  addBox(at(6, 1, 8), at(-7, 0.5, 6), { rotation: { x: -0.28, y: 0, z: 0, w: 0.96 } });
  addBox(at(4, 1, 6), at(8, 1, 7), { rotation: { x: 0, y: 0, z: 0.5376, w: 0.8432 } });
  addBox(at(3, 3, 3), at(0, 0.5, 7), { rotation: { x: 0.2, y: 0.4, z: 0.4, w: 0.8 } });
  for (let step = 0; step < 8; step++) addBox(at(4, 0.5, 4), at(-7, 0.25 * step, -4 - 0.5 * step));
  world.addBody({ mesh: Mesh.sphere(3), position: at(7, -1.5, -7) });
  const lift = addBox(at(3, 0.25, 3), at(0, 0.125, -6), { platform: { travel: at(2, 1, 1), period: 3 } });
  world.addObject({ type: 'coin', position: at(0, 0.5, 0), carrier: lift, automatic: true });
  addBox(at(5, 0.25, 5), at(6, 0.125, 0), { platform: { spin: 70 } });
  addBox(at(3, 0.25, 3), at(-6, 0.125, 0));
}

function addObjects(world) {
  objectTypes().forEach((type, index) => {
    const position = at(4 * (index % 7) - 12, 0, 4 * Math.floor(index / 7) + 18);
    world.addObject({ type, position, radius: 0.75, automatic: true });
  });
}

function addWonders(world) {
  world.addZone({ position: at(-6, 1, 6), size: at(8, 5, 8) });
  world.addField({ position: at(0, -1.5, 0), range: 6 });
  const platform = { travel: at(-3, 0, 0), period: 5, spin: 40 };
  world.addBody({ mesh: Mesh.rock(2, 1, 0.2), position: at(6, 6, 6), platform, planet: true });
}

/** Where they are, and all else about them, comes with the snapshot. */
function addCast(world, moveset) {
  const all = Array.from({ length: 256 }, () => world.addCharacter({ moveset }));
  const cast = all.filter((_, place) => place % 13 === 0);
  for (const character of all) if (!cast.includes(character)) world.removeCharacter(character);
  for (const number of [0, 7, 14, 17]) world.addCamera(cast[number]);
  return cast;
}

function step(world, cast) {
  cast.forEach((character, number) => {
    const phase = Math.floor(world.tick / 16) + number;
    world.setInput(character, { move: { x: (phase % 3) - 1, y: 0.5 }, jump: phase % 2 === 0 });
  });
  world.step();
}

async function fetchSnapshot(recording, tick) {
  return new Uint8Array(await (await fetch(`/snapshots/${recording}/${tick}`)).arrayBuffer());
}

function refusalOf(world, snapshot) {
  try {
    world.restore(snapshot);
    return 'accepted';
  } catch (error) {
    if (error instanceof GambolError) return error.message;
    throw error;
  }
}

/** Restores the native snapshot of tick `from`, is offered three bad ones on the way, and plays to tick `to`. */
export async function playOn({ preset, foreignPreset, from, to }) {
  await init();
  const world = new World();
  addYard(world);
  addObjects(world);
  addWonders(world);
  const cast = addCast(world, Moveset.preset(preset));
  const start = await fetchSnapshot(preset, from);
  world.restore(start);
  step(world, cast);

  const before = world.hash();
  const refusals = {
    truncated: refusalOf(world, start.subarray(0, start.length - 100)),
    altered: refusalOf(world, start.with(start.length >> 1, start[start.length >> 1] ^ 1)),
    foreign: refusalOf(world, await fetchSnapshot(foreignPreset, from)),
  };
  const unchanged = world.hash() === before;

  while (world.tick < to) step(world, cast);
  const end = await fetchSnapshot(preset, to);
  const [hash, difference] = [world.hash(), world.difference(end)];
  world.restore(end);
  const nativeHash = world.hash();
  world.dispose();
  return { refusals, unchanged, difference, hash, nativeHash };
}
