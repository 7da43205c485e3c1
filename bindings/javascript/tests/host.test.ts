import { bodyOfHost } from 'gambol';
import type { HostBody, HostWorld, Vec3 } from 'gambol';
import { expect, test } from 'vitest';
import { at, emptyWorld, plain, run } from './scenes.js';

const floorCorners = new Float32Array([-50, 0, -50, 0, 0, 50, 50, 0, -50]);
const wallCorners = [-5, -1, 0, 0, 9, 0, 5, -1, 0];

/** A floor, which is body 0, and any others, which are walls across Z. */
function hostOf(...others: HostBody[]): HostWorld & { floor: HostBody } {
  const floor = { index: 0, generation: 3, bounds: { low: at(-50, 0, -50), high: at(50, 0, 50) } };
  return {
    floor,
    findBodies: () => [floor, ...others],
    findTriangles: ({ index }) =>
      index === 0 ? { corners: floorCorners, faces: [41] } : { corners: wallCorners },
  };
}

test("a character stands on the host's triangle, and reports its body, face and label", () => {
  const host = hostOf();
  host.floor.hasFaceLabels = true;
  const world = emptyWorld({ host: { ...host, label: (_, face) => ({ tag: face + 1 }) } });
  const hero = world.addCharacter({ moveset: plain, position: at(0, 2, 0) });
  run(world, 60);
  const { position, ground } = world.report(hero);
  expect(position.y).toBeCloseTo(0, 5);
  expect(ground).toMatchObject({
    body: bodyOfHost({ index: 0, generation: 3 }),
    face: 41,
    label: { tag: 42 },
  });
  expect(world.hostOf(ground.body)).toEqual({ index: 0, generation: 3 });
});

test('it rides a body that the host moves', () => {
  const host = hostOf();
  const world = emptyWorld({ host });
  const hero = world.addCharacter({ moveset: plain });
  world.step();
  for (let tick = 1; tick <= 60; ++tick) {
    host.floor.pose = { position: at(tick / 30, 0, 0) };
    world.step();
  }
  expect(world.motion(hero).position.x).toBeCloseTo(2, 4);
});

test('it pushes a body that has a mass', () => {
  const crate = {
    index: 1,
    mass: 10,
    pose: { position: at(0, 0, 1) },
    bounds: { low: at(-5, -1, 0), high: at(5, 9, 0) },
  };
  const impulses: Vec3[] = [];
  const world = emptyWorld({ host: { ...hostOf(crate), push: (_, __, impulse) => impulses.push(impulse) } });
  const hero = world.addCharacter({ moveset: plain });
  world.setInput(hero, { move: { x: 0, y: 1 } });
  run(world, 30);
  expect(world.motion(hero).position.z).toBeCloseTo(0.7, 2);
  expect(impulses[0].z).toBeGreaterThan(0);
});

test.for<[object, string | RegExp]>([
  [{ findBodies: () => [{ index: 0 }] }, 'bodies[0].bounds must be an object, not undefined'],
  [{ findBodies: () => undefined }, 'bodies must be an array'],
  [{ findTriangles: () => undefined }, 'findTriangles: answer must be an object'],
  [
    { findTriangles: () => ({ corners: [1, 2] }) },
    'answer.corners must be nine numbers for each triangle, not Array(2)',
  ],
  [{ findTriangles: () => ({ corners: floorCorners, faces: [] }) }, 'answer.faces must be 1 long'],
  [
    { findBodies: () => [{ ...hostOf().floor, pose: { position: at(NaN, 0, 0) } }] },
    /step: .*(pose|position)/,
  ],
])('a bad answer is an error: %#', ([methods, message]) => {
  const world = emptyWorld({ host: { ...hostOf(), ...methods } as never });
  expect(() => {
    world.addCharacter({ moveset: plain });
    world.step();
  }).toThrow(message);
});

test.for(['findBodies', 'findTriangles'] as const)(
  'what %s throws comes out of the call, and the world plays on',
  (method) => {
    const host = hostOf();
    const world = emptyWorld({ host });
    const fault = new RangeError('the engine has failed');
    const sound = host[method];
    host[method] = () => {
      throw fault;
    };
    const down = { from: at(0, 1, 0), to: at(0, -1, 0) };
    expect(() => world.cast(down)).toThrow(fault);
    host[method] = sound as never;
    expect(world.cast(down)?.distance).toBeCloseTo(1, 5);
    const hero = world.addCharacter({ moveset: plain, position: at(0, 1, 0) });
    run(world, 60);
    expect(world.motion(hero).grounded).toBe(true);
  },
);

test('a host cannot call the world that is asking it', () => {
  const world = emptyWorld({ host: { ...hostOf(), findBodies: () => (world.dispose(), []) } });
  expect(() => world.cast({ from: at(0, 1, 0), to: at(0, -1, 0) })).toThrow(
    expect.objectContaining({ code: 'busy' }),
  );
  expect(world.tick).toBe(0);
});
