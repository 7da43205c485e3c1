import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { beforeAll, describe, expect, test } from 'vitest';

import { distance, highest, Player } from './browser.js';

const levels = process.env.GAMBOL_LEVELS;
const real = (name: string) => readFileSync(join(levels ?? 'GAMBOL_LEVELS is not set', name));
const floor = 'v -9 5 -9\nv -9 5 9\nv 9 5 9\nv 9 5 -9\nf 1 2 3 4\n';
const lambFile = join(import.meta.dirname, '../src/lamb.glb');
const io = new NodeIO().registerExtensions([KHRMeshQuantization]);
let player: Player;

beforeAll(async () => {
  player = await Player.arrive({}, '#plain');
});

describe.skipIf(!levels && !process.env.CI)('a real level', () => {
  test.each([
    ['nav_test.obj', -5, 0],
    ['dungeon.obj', 0, 20],
    ['undulating.obj', -4, 7],
    ['zdm2.glb', -12, 10],
  ])('%s is played, from a floor between %d and %d m', async (name, lowest, top) => {
    expect(await player.drop({ [name]: real(name) })).toBe(`${name} is the level.`);
    const start = await player.after(0.2, 0.2);
    expect(start.grounded).toBe(true);
    expect(start.y).toBeGreaterThan(lowest);
    expect(start.y).toBeLessThan(top);
    expect((await player.look()).level).toBeGreaterThan(0.25);
    expect(highest(await player.hold('Space', 0.2, 0.2))).toBeGreaterThan(start.y + 0.5);
    expect(distance((await player.hold('KeyW', 0.2, 0.2))[0], start)).toBeGreaterThan(1);
  });

  test('needs its buffer dropped with it', async () => {
    const [gltf, bin] = ['Node_Attribute_08.gltf', 'Node_Attribute_08.bin'];
    expect(await player.drop({ [gltf]: real(`formats/${gltf}`) })).toContain(`it needs ${bin}`);
    expect(await player.drop({ [bin]: real(`formats/${bin}`), [gltf]: real(`formats/${gltf}`) })).toContain(
      'is the level',
    );
  });

  test('is refused by name if it is compressed', async () => {
    expect(await player.drop({ 'map.glb': real('formats/ecctrl_testMap_draco.glb') })).toMatch(
      /compressed with draco/i,
    );
  });
});

test('a level stays through a change of preset, until it is closed', async () => {
  await player.tab.setInputFiles('#files', {
    name: 'floor.OBJ',
    mimeType: 'text/plain',
    buffer: Buffer.from(floor),
  });
  await player.tab.getByText('floor.OBJ is the level').waitFor();
  for (const preset of ['sonic1', 'galaxy', 'plain']) expect((await player.choose(preset)).y).toBeCloseTo(5);
  await player.tab.click('#home');
  expect((await player.after(0.05)).y).toBeCloseTo(0);
});

test("a model in centimetres, with another tool's names, is fitted to the body and finds its clips", async () => {
  const model = await io.read(lambFile);
  const names: Record<string, string> = { idle: 'Standing', run: 'Armature|FastRunning', jump: 'jump_01' };
  for (const clip of model.getRoot().listAnimations()) {
    if (clip.getName() in names) clip.setName(names[clip.getName()]);
    else clip.dispose();
  }
  model.getRoot().listSkins()[0].listJoints()[0].setScale([100, 100, 100]);
  expect(await player.drop({ 'giant.glb': await io.writeBinary(model) })).toBe(
    'giant.glb is the figure. Clips: 3.',
  );

  expect((await player.after(0.05)).clip).toBe('Standing');
  const neck = await player.tab.evaluate(
    () => page.figure.root.getObjectByName('head')?.matrixWorld.elements[13],
  );
  expect(neck).toBeCloseTo(1.05, 1);
  expect((await player.look()).figure).toBeGreaterThan(0.003);
  expect((await player.hold('KeyW', 0.3, 0.1))[2].clip).toBe('Armature|FastRunning');
  expect((await player.hold('Space', 0.7, 0.1))[6].clip).toBe('jump_01'); // It has no clip for the fall.
  await player.tab.keyboard.press('KeyF');
  expect(await player.tab.innerText('#message')).toContain('no clip that travels');
});

test.each([
  ['<b>notes.txt', 'hello', 'it is not a .glb, .gltf or .obj file'],
  ['empty.obj', '', 'it has no triangles'],
  ['empty.glb', '', 'it is damaged'],
  ['cut.glb', readFileSync(lambFile).subarray(0, 5000), 'it is damaged'],
  ['bare.gltf', '{"asset": {"version": "2.0"}}', 'it has no triangles'],
  ['words.obj', floor.replace('-9', 'west'), 'one of its corners is not a number'],
  ['wall.obj', 'v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n', 'it has no floor'],
])('%s is refused, and play goes on as it was', async (name, content, reason) => {
  await player.drop({ 'floor.obj': floor });
  const before = await player.goTo(3, 5, 4);
  expect(await player.drop({ [name]: content })).toContain(`${name} cannot be used: ${reason}`);
  expect(await player.after(0.05)).toMatchObject({
    x: before.x,
    y: before.y,
    z: before.z,
    clip: before.clip,
  });
});
