import { readFile } from 'node:fs/promises';
import { FIRST_PATH_LAYER, Moveset } from 'gambol';
import type { World } from 'gambol';
import { addScene } from 'gambol/three';
import * as three from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { describe, expect, test } from 'vitest';
import { at, emptyWorld, plain, randomFrom, realLevel, run } from './scenes.js';

function box(x: number, y: number, z: number, userData = {}) {
  const mesh = new three.Mesh(new three.BoxGeometry(2, 2, 2), new three.MeshBasicMaterial());
  mesh.position.set(x, y, z);
  return Object.assign(mesh, { userData });
}

function levelOf(...nodes: three.Object3D[]) {
  const world = emptyWorld();
  return { world, level: addScene(world, new three.Scene().add(...nodes)) };
}

const below = (world: World, x: number, z = 0, layers?: number) =>
  world.cast({ from: at(x, 50, z), to: at(x, -50, z), layers });

async function readGltf(path: string | URL) {
  return (await new GLTFLoader().parseAsync(new Uint8Array(await readFile(path)).buffer, '')).scene;
}

describe('geometry', () => {
  test("is where three.js's own rays find it, under any transforms, and faces outward", () => {
    const random = randomFrom(7);
    const signed = () => (random() < 0.5 ? -1 : 1) * (0.5 + random());
    const scramble = <Node extends three.Object3D>(node: Node) => {
      node.position.set(signed(), signed(), signed());
      node.rotation.set(3 * signed(), 3 * signed(), 3 * signed());
      node.scale.set(signed(), signed(), signed());
      node.updateMatrix();
      return node;
    };
    const material = new three.MeshBasicMaterial({ side: three.DoubleSide });
    let hits = 0;
    for (let round = 0; round < 30; ++round) {
      const many = new three.InstancedMesh(new three.ConeGeometry(), material, 3);
      for (const instance of [0, 1, 2]) many.setMatrixAt(instance, scramble(new three.Object3D()).matrix);
      many.count = 2;
      const loose = new three.Mesh(new three.TorusGeometry().toNonIndexed(), material);
      const group = scramble(new three.Group()).add(scramble(many), scramble(loose));
      // three.js would cull by spheres, which a skew makes too small.
      const everywhere = new three.Sphere(new three.Vector3(), 1000);
      many.boundingSphere = many.geometry.boundingSphere = loose.geometry.boundingSphere = everywhere;
      const { world } = levelOf(group);
      for (let ray = 0; ray < 20; ++ray) {
        const [x, z] = [6 * random() - 3, 6 * random() - 3];
        const [wanted] = new three.Raycaster(
          new three.Vector3(x, 50, z),
          new three.Vector3(0, -1, 0),
        ).intersectObject(group);
        const hit = below(world, x, z);
        expect(hit?.distance ?? -1).toBeCloseTo(wanted?.distance ?? -1, 3);
        if (hit) expect([++hits, hit.back]).toEqual([hits, false]);
      }
    }
    expect(hits).toBeGreaterThan(50);
  });

  test('can be interleaved and normalised, and is cut to its draw range', () => {
    const rows = [0, 1, 2].flatMap((step) =>
      [
        [-1, -1],
        [0, 1],
        [1, -1],
      ].flatMap(([x, z]) => [99, 127 * x, 50 * step, 127 * z]),
    );
    const buffer = new three.InterleavedBuffer(new Int8Array(rows), 4);
    const geometry = new three.BufferGeometry().setAttribute(
      'position',
      new three.InterleavedBufferAttribute(buffer, 3, 1, true),
    );
    geometry.setDrawRange(3, 3);
    const { world } = levelOf(
      new three.Mesh(geometry),
      new three.Mesh(),
      new three.Points(new three.BoxGeometry(9, 9, 9)),
    );
    expect(below(world, 0)?.point.y).toBeCloseTo(50 / 127, 5);
    expect(world.cast({ from: at(0, -1, 0), to: at(0, 1, 0) })?.point.y).toBeCloseTo(50 / 127, 5);
  });
});

describe('userData', () => {
  test("gives labels: a material's over its object's, over its parent's", () => {
    const painted = new three.Mesh(
      new three.BoxGeometry(),
      Array.from({ length: 6 }, (_, side) => new three.MeshBasicMaterial({ userData: { gambol_tag: side } })),
    );
    const parent = box(10, 0, 0, { gambol_surface: 'slippery', gambol_tag: 9 }).add(
      painted,
      box(5, 0, 0, { gambol_see_through: 1 }),
    );
    painted.position.x = -10;
    const { world } = levelOf(parent);
    expect(below(world, 0)?.label).toEqual({ surface: 'slippery', tag: 2, oneWay: false, seeThrough: false });
    expect(below(world, 15)?.label).toEqual({ surface: 'slippery', tag: 9, oneWay: false, seeThrough: true });
  });

  test('leaves out decoration, and puts things on layers', () => {
    const bush = box(0, 0, 0, { gambol_collision: false }).add(
      box(5, 0, 0),
      box(10, 0, 0, { gambol_collision: true }),
    );
    const { world } = levelOf(
      bush,
      box(15, 0, 0, { gambol_path: 1 }),
      box(20, 0, 0, { gambol_layers: [2, 3] }),
    );
    const found = (layers?: number) => [0, 5, 10, 15, 20].filter((x) => below(world, x, 0, layers));
    expect([found(), found(FIRST_PATH_LAYER), found(8)]).toEqual([[10, 15, 20], [15], [20]]);
  });

  test('makes platforms, which carry their children and move their meshes', () => {
    const seat = box(3, 0, 0, { gambol_travel: [0, 4, 0], gambol_period: 4 });
    const hub = box(0, -1, 0, { gambol_spin: 90 }).add(seat);
    hub.scale.x = hub.scale.z = 2;
    const { world, level } = levelOf(hub);
    const hero = world.addCharacter({ moveset: plain, position: at(6, 0, 0) });
    run(world, 60);
    level.update();
    const drawn = seat.getWorldPosition(new three.Vector3());
    expect(drawn.distanceTo(at(0, 1, -6))).toBeLessThan(1e-6);
    expect(drawn.setY(2).distanceTo(world.motion(hero).position)).toBeLessThan(1e-2);
    expect(world.report(hero).ground.body).toBe(level.bodies.get(seat));
    expect(seat.scale.distanceTo(at(1, 1, 1))).toBeLessThan(1e-9);
  });

  test('makes objects, and all of it can be removed', () => {
    const coin = box(0, 0, 3, { gambol_object: 'coin', gambol_value: 2 });
    const { world, level } = levelOf(coin, box(0, -1, 0), box(9, 0, 0, { gambol_water: true }));
    expect(world.objects().map((one) => world.objectReport(one))).toMatchObject([
      { type: 'coin', value: 2, pose: { position: at(0, 0, 3) } },
    ]);
    expect([...level.objects]).toEqual([[coin, world.objects()[0]]]);
    expect(below(world, 0, 3)).toBeUndefined();
    level.remove();
    expect([world.objects(), below(world, 0)]).toEqual([[], undefined]);
  });

  test('that is wrong is refused with the name of its object, and nothing is added', () => {
    const world = emptyWorld();
    const add = (userData: object) => () =>
      addScene(world, box(0, 0, 0).add(Object.assign(box(0, 0, 0, userData), { name: 'Lift' })));
    expect(add({ gambol_travel: 3 })).toThrow('Mesh "Lift": gambol_travel must be [x, y, z], not 3');
    expect(add({ gambol_object: 'coyn' })).toThrow(/Mesh "Lift".*coyn/);
    expect(add({ gambol_surface: 'icy' })).toThrow(/Mesh "Lift".*surface.*icy/);
    expect(below(world, 0)).toBeUndefined();
  });
});

describe('a file', () => {
  test('from Blender gives its spawn, labels and water, and doubts for the rest', async () => {
    const world = emptyWorld();
    const level = addScene(
      world,
      await readGltf(new URL('../../../tests/levels/blender_scene.glb', import.meta.url)),
    );
    expect(level).toMatchObject({
      preset: 'odyssey',
      spawn: { position: { x: 1, z: -2 }, facing: expect.closeTo(90, 3) },
    });
    expect(below(world, 0, 5)).toMatchObject({ label: { tag: 7 } }); // Through the bush.
    expect(level.doubts).toContain('Mesh "Moon": gambol_field is not read');
    const swimmer = world.addCharacter({
      moveset: Moveset.preset('modern').withModules('swim'),
      position: at(12, 1, 0),
    });
    run(world, 10);
    expect(world.report(swimmer).state).toMatch(/swim/);
  });

  test.for([
    ['nav_test.obj', at(17.5, -2.367, 1)],
    ['dungeon.obj', at(8, 9.998, -20.5)],
    ['undulating.obj', at(5056.5, 3.898, 5050)],
    ['zdm2.glb', at(9, -3.616, -0.5)],
  ] as const)('%s has ground at its spawn', async ([name, spawn], context) => {
    const path = realLevel(context, name);
    const world = emptyWorld();
    addScene(
      world,
      name.endsWith('.glb') ? await readGltf(path) : new OBJLoader().parse(await readFile(path, 'utf8')),
    );
    const hero = world.addCharacter({ moveset: plain, position: { ...spawn, y: spawn.y + 0.5 } });
    run(world, 60);
    expect(Math.abs(world.motion(hero).position.y - spawn.y)).toBeLessThan(0.02);
  });
});

test('a room that is drawn from inside is not a solid', () => {
  const room = new three.Mesh(
    new three.BoxGeometry(8, 8, 8),
    new three.MeshBasicMaterial({ side: three.BackSide }),
  );
  const { world } = levelOf(room);
  const hero = world.addCharacter({ moveset: plain, position: at(0, -4, 0) });
  world.step();
  expect(world.report(hero)).toMatchObject({ grounded: true, stuck: false });
});

test("a spawn's facing is in the world's conventions", () => {
  const spawn = Object.assign(new three.Object3D(), { userData: { gambol_spawn: true } }).rotateZ(
    Math.PI / 2,
  );
  const level = addScene(emptyWorld({ conventions: 'blender' }), new three.Scene().add(spawn, box(0, 0, -1)));
  expect(level.spawn?.facing).toBeCloseTo(90);
});
