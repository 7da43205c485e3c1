// What every call shares: text, lists, defaults and scratch space.
import { Mesh } from 'gambol';
import { expect, test } from 'vitest';
import { at, emptyWorld, onFloor, plain } from './scenes.js';

test.for(['', 'gate', 'porte_é', '門', 'key 🗝 one'])('the name "%s" comes back as it was given', (name) => {
  const world = emptyWorld();
  expect(world.objectReport(world.addObject({ type: 'coin', name })).name).toBe(name);
});

test('worlds that take turns each get the defaults of their own conventions', () => {
  const worlds = [emptyWorld(), emptyWorld({ conventions: 'blender' })];
  const ups = [...worlds, ...worlds].map((world) => world.report(world.addCharacter({ moveset: plain })).up);
  expect(ups.map(({ y, z }) => [Math.round(y) + 0, Math.round(z) + 0])).toEqual([
    [1, 0],
    [0, 1],
    [1, 0],
    [0, 1],
  ]);
});

test('a call keeps nothing of the settings of the one before', () => {
  const world = emptyWorld();
  world.addObject({ type: 'coin', value: 7, tag: 9 });
  expect(world.objectReport(world.addObject({ type: 'coin' }))).toMatchObject({ value: 1, tag: 0 });
});

test('a list is whole, whether it is far longer or far shorter than the last', () => {
  const world = emptyWorld();
  const ground = Mesh.fromHeights({ heights: new Float32Array(101 * 101), columns: 101, spacing: 1 });
  const counts = [ground, Mesh.box(at(1, 1, 1)), ground, ground].map((mesh) => world.meshFaces(mesh).length);
  expect(counts).toEqual([20_000, 12, 20_000, 20_000]);
});

test("a call within another leaves that one's large arguments alone", () => {
  const { world } = onFloor();
  const rays = 20_000; // More than the scratch space holds.
  const at3 = (height: number) =>
    Array.from({ length: 3 * rays }, (_, part) => (part % 3 === 1 ? height : 0));
  const ends = Object.defineProperty(at3(-1), 1, { get: () => -world.castRays(at3(7), at3(-1))[0] });
  expect(new Set(world.castRays(at3(2), ends).map(Math.round))).toEqual(new Set([2]));
});
