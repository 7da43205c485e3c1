// What features.js times. Each function builds a scene of a size, and gives the operation.
import { Mesh, Moveset, World } from 'gambol';
import { addScene } from 'gambol/three';
import * as three from 'three';
import { jetpack } from '../examples/jetpack.js';

/** @typedef {(size: number) => () => unknown} Prepare */

const tickSeconds = 1 / 60;
const usualTriangles = 20_000;
/** @type {World[]} */
const worlds = [];

export function disposeOfWorlds() {
  for (const world of worlds.splice(0)) world.dispose();
}

/** @param {number} x @param {number} y @param {number} z */
const at = (x, y, z) => ({ x, y, z });
/** In rows of 32, 3 m apart. @param {number} number @param {number} height */
const placeOf = (number, height) => at(3 * (number % 32) - 48, height, 3 * ((number >> 5) % 32) - 48);
/** A stick that goes round, and so keeps a character near its start. @param {number} tick */
const stickAt = (tick) => ({ x: Math.sin(tick / 20), y: Math.cos(tick / 20) });
/** @template Item @param {number} length @param {(number: number) => Item} make */
const several = (length, make) => Array.from({ length }, (_, number) => make(number));

/** Ripples of up to 0.3 m, on a square 200 m wide. @param {number} triangles */
function hills(triangles) {
  const side = Math.round(Math.sqrt(triangles / 2));
  const geometry = new three.PlaneGeometry(200, 200, side, side).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let point = 0; point < position.count; ++point)
    position.setY(point, 0.3 * Math.sin(position.getX(point) / 2) * Math.sin(position.getZ(point) / 2));
  return {
    geometry,
    positions: position.array,
    indices: Uint32Array.from(geometry.index?.array ?? []),
  };
}

/** @param {import('gambol').WorldSettings} [settings] */
function emptyWorld(settings) {
  worlds.push(new World(settings));
  return worlds[worlds.length - 1];
}

/** @param {number} count @param {Moveset} moveset */
function onHills(count, moveset = Moveset.preset('modern')) {
  const world = emptyWorld();
  const { positions, indices } = hills(usualTriangles);
  world.addBody({ mesh: Mesh.fromTriangles({ positions, indices }) });
  const crowd = several(count, (number) => world.addCharacter({ moveset, position: placeOf(number, 0.5) }));
  return { world, crowd };
}

/** @param {(world: World) => unknown} fill */
function inNewWorld(fill) {
  return () => {
    const world = new World();
    fill(world);
    world.dispose();
  };
}

/** All that a game with one character asks on each frame. @param {Moveset} moveset @param {number} buttons */
function frameOf(moveset, buttons = 0) {
  const { world, crowd } = onHills(1, moveset);
  const [hero] = crowd;
  const camera = world.addCamera(hero);
  const seconds = 1 / world.rate;
  let tick = 0;
  return () => {
    world.setInput(hero, { move: stickAt(++tick), jump: tick % 90 < 10, buttons });
    world.advance(seconds);
    return [world.pose(hero), world.view(camera), world.animation(hero), world.events()];
  };
}

/** @type {Prepare} */
function stepACrowd(size) {
  const { world, crowd } = onHills(size);
  const all = BigUint64Array.from(crowd);
  const [sticks, positions] = [new Float64Array(2 * size), new Float64Array(3 * size)];
  let tick = 0;
  return () => {
    const { x, y } = stickAt(++tick);
    for (let row = 0; row < size; ++row) {
      sticks[2 * row] = x;
      sticks[2 * row + 1] = y;
    }
    world.setSticks(all, sticks);
    world.step();
    world.readPositions(all, positions);
  };
}

/**
 * Bobs each of some things above one character, and steps.
 * @template Thing @param {string} preset @param {(world: World, position: import('gambol').Vec3) => Thing} add
 * @param {(world: World, thing: Thing, pose: import('gambol').Placement) => void} move @returns {Prepare}
 */
function moving(preset, add, move) {
  return (size) => {
    const { world } = onHills(1, Moveset.preset(preset));
    const things = several(size, (number) => add(world, placeOf(number, 8)));
    let tick = 0;
    return () => {
      const height = 8 + stickAt(++tick).x;
      things.forEach((thing, number) => move(world, thing, { position: placeOf(number, height) }));
      world.step();
    };
  };
}

/** Each character takes a coin. @type {Prepare} */
function readEvents(size) {
  const { world } = onHills(size, Moveset.preset('plain').withModules('interactions'));
  for (let number = 0; number < size; ++number)
    world.addObject({ type: 'coin', position: placeOf(number, 0.5) });
  world.step();
  if (world.events().length !== size) throw new Error(`there are ${world.events().length} events`);
  return () => world.events();
}

/** @type {Prepare} */
function viewCameras(size) {
  const { world, crowd } = onHills(size);
  const cameras = crowd.map((character) => world.addCamera(character));
  return () => {
    world.step();
    return cameras.map((camera) => world.view(camera));
  };
}

/** @type {Prepare} */
function castRays(size) {
  const { world } = onHills(0);
  const [from, to] = [5, -5].map((height) =>
    Float64Array.from(several(size, (number) => Object.values(placeOf(number, height))).flat()),
  );
  return () => world.castRays(from, to);
}

/** A character on one of the host's slabs, all of which are near enough to be given. @type {Prepare} */
function stepAmongHostBodies(size) {
  const bounds = { low: at(-50, 0, -50), high: at(50, 0, 50) };
  const corners = Float32Array.of(-50, 0, -50, 0, 0, 50, 50, 0, -50);
  const bodies = several(size, (index) => ({ index, bounds, pose: { position: at(0, -index, 0) } }));
  const world = emptyWorld({ host: { findBodies: () => bodies, findTriangles: () => ({ corners }) } });
  world.addCharacter({ moveset: Moveset.preset('modern') });
  return () => world.step();
}

/** @type {Prepare} */
function updateAScene(size) {
  const [world, scene, box] = [emptyWorld(), new three.Group(), new three.BoxGeometry()];
  for (let number = 0; number < size; ++number) {
    const platform = Object.assign(new three.Mesh(box), { userData: { gambol_spin: 30 } });
    scene.add(platform.translateOnAxis(new three.Vector3().copy(placeOf(number, 0)), 1));
  }
  const level = addScene(world, scene);
  return () => {
    world.advance(tickSeconds);
    level.update();
  };
}

const presets = ['plain', 'modern', 'odyssey', 'galaxy', 'sm64', 'sonic3', 'momentum', 'arena'];
const slab = Mesh.box(at(2, 0.5, 2));

/** @type {Record<string, { prepare: Prepare, size?: number, of?: string }>} */
export const features = {
  make_a_world: { prepare: () => inNewWorld(() => undefined) },
  tune_a_preset: { prepare: () => () => Moveset.preset('modern').with({ 'run.speed': 5 }).check() },
  add_characters: {
    size: 100,
    of: 'characters',
    prepare(size) {
      const moveset = Moveset.preset('modern');
      return inNewWorld((world) =>
        several(size, (number) => world.addCharacter({ moveset, position: placeOf(number, 0.5) })),
      );
    },
  },
  add_bodies: {
    size: 100,
    of: 'bodies',
    prepare: (size) =>
      inNewWorld((world) =>
        several(size, (number) => world.addBody({ mesh: slab, position: placeOf(number, 0) })),
      ),
  },
  load_a_mesh: {
    size: usualTriangles,
    of: 'triangles',
    prepare(size) {
      const { positions, indices } = hills(size);
      return inNewWorld((world) => world.addBody({ mesh: Mesh.fromTriangles({ positions, indices }) }));
    },
  },
  ...Object.fromEntries(
    presets.map((name) => [`frame_of_${name}`, { prepare: () => frameOf(Moveset.preset(name)) }]),
  ),
  frame_with_a_module: {
    prepare() {
      const moveset = Moveset.preset('modern').withModules(jetpack);
      return frameOf(moveset, 1 << moveset.button('jet'));
    },
  },
  step_a_crowd: { size: 100, of: 'characters', prepare: stepACrowd },
  move_platforms: {
    size: 100,
    of: 'platforms',
    prepare: moving(
      'modern',
      (world, position) => world.addBody({ mesh: slab, position }),
      (world, body, pose) => world.moveBody(body, pose),
    ),
  },
  move_fields: {
    size: 100,
    of: 'fields',
    prepare: moving(
      'galaxy',
      (world) => world.addField({ shape: 'point', range: 1 }),
      (world, field, pose) => world.moveField(field, pose),
    ),
  },
  move_objects: {
    size: 100,
    of: 'objects',
    prepare: moving(
      'sm64',
      (world, position) => world.addObject({ type: 'coin', position }),
      (world, coin, pose) => world.moveObject(coin, pose),
    ),
  },
  read_events: { size: 100, of: 'events', prepare: readEvents },
  view_cameras: { size: 10, of: 'cameras', prepare: viewCameras },
  cast_a_ray: {
    prepare() {
      const { world } = onHills(0);
      return () => world.cast({ from: placeOf(0, 5), to: placeOf(0, -5) });
    },
  },
  cast_rays: { size: 100, of: 'rays', prepare: castRays },
  save_and_restore: {
    size: 100,
    of: 'characters',
    prepare(size) {
      const { world } = onHills(size);
      return () => world.restore(world.save());
    },
  },
  step_among_host_bodies: { size: 10, of: 'bodies', prepare: stepAmongHostBodies },
  add_a_scene: {
    size: usualTriangles,
    of: 'triangles',
    prepare(size) {
      const scene = new three.Mesh(hills(size).geometry);
      return inNewWorld((world) => addScene(world, scene));
    },
  },
  update_a_scene: { size: 100, of: 'platforms', prepare: updateAScene },
};
