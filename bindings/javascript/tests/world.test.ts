import {
  CHARACTER_LAYER,
  ALL_LAYERS,
  Controls,
  Mesh,
  Moveset,
  objectTypes,
  version,
  WEDGE_HEALTH,
} from 'gambol';
import { describe, expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { at, emptyWorld, highestOver, onFloor, plain, randomFrom, run } from './scenes.js';

test('the package and its module are of one version', () => {
  expect(version()).toBe(manifest.version);
});

describe('a character', () => {
  test('runs 6 m in a second, and reports what it stands on', () => {
    const { world, floor, hero } = onFloor();
    world.setInput(hero, { move: { x: 1, y: 0 } });
    run(world, 60);
    const report = world.report(hero);
    expect(report.position.x).toBeCloseTo(6, 4);
    expect(report).toMatchObject({ grounded: true, facing: 90, ground: { body: floor, normal: { y: 1 } } });
    expect([world.tick, world.rate]).toEqual([60, 60]);
    expect(world.pose(hero).rotation.y).toBeCloseTo(Math.SQRT1_2, 9);
  });

  test('jumps to v^2 / 2g, as predicted, with an event at each end', () => {
    const { world, hero } = onFloor();
    const path = world.predict(hero, 60, [{ jump: true }, {}]);
    world.setInput(hero, { jump: true });
    const events = run(world, 24);
    expect(world.motion(hero).position.y).toBeCloseTo(1.6, 4);
    expect(world.motion(hero)).toEqual(path[23]);
    expect(world.report(hero).traits).toContain('airborne');
    events.push(...run(world, 30));
    expect(events).toMatchObject([{ name: 'jumped', value: 8, character: hero }, { name: 'landed' }]);
  });

  test('meets another only if it collides with their layer', () => {
    const { world, hero } = onFloor();
    const ghost = world.addCharacter({ moveset: plain, position: at(0, 0, -2) });
    const solid = world.addCharacter({ moveset: plain, position: at(-2, 0, 0), collidesWith: ALL_LAYERS });
    world.setLayers(ghost, 0, ALL_LAYERS & ~CHARACTER_LAYER);
    world.setInput(ghost, { move: { x: 0, y: 1 } });
    world.setInput(solid, { move: { x: 1, y: 0 } });
    run(world, 60);
    expect(world.motion(ghost).position.z).toBeCloseTo(4, 4);
    expect(world.motion(solid).position.x).toBeLessThan(world.motion(hero).position.x - 0.5);
  });

  test('moves by root motion in its own space, and says what to animate by', () => {
    const { world, hero } = onFloor(Moveset.preset('modern'));
    world.teleport(hero, at(1, 0, 1), 90);
    world.step();
    world.addRootMotion(hero, at(0, 0, 0.1));
    world.step();
    expect(world.motion(hero).position.x).toBeCloseTo(1.1, 5);
    world.launch(hero, at(0, 10, 0));
    run(world, 5);
    const { animation, groundDistance } = world.animation(hero);
    expect(animation).toBe('fall');
    expect(groundDistance).toBeCloseTo(world.motion(hero).position.y, 3);
  });

  test('walks to a point, at a speed that is scaled for it alone', () => {
    const { world, hero } = onFloor();
    world.scaleProperty(hero, 'drive.speed', 0.5);
    world.walkTo(hero, at(3, 0, 0));
    run(world, 20);
    expect(world.motion(hero).position.x).toBeCloseTo(1, 4);
    expect(run(world, 100)).toMatchObject([{ name: 'arrived' }]);
  });
});

describe('a level', () => {
  test('carries a rider on a platform, and on a body that the game moves', () => {
    const world = emptyWorld();
    const mesh = Mesh.box(at(4, 1, 4));
    world.addBody({ mesh, position: at(0, -0.5, 0), platform: { travel: at(0, 0, 8), period: 4 } });
    const lift = world.addBody({ mesh, position: at(20, -0.5, 0) });
    const [first, second] = [0, 20].map((x) => world.addCharacter({ moveset: plain, position: at(x, 0, 0) }));
    for (let tick = 1; tick <= 60; ++tick) {
      world.moveBody(lift, { position: at(20, tick / 60 - 0.5, 0) });
      world.step();
    }
    expect(world.motion(first).position.z).toBeCloseTo(4, 3);
    expect(world.motion(second).position.y).toBeCloseTo(1, 3);
    expect(world.bodyPose(lift).position).toEqual(at(20, 0.5, 0));
  });

  test.for([
    ['triangles', Mesh.fromTriangles({ positions: [-1, 2, -1, 0, 2, 1, 1, 2, -1], indices: [0, 1, 2] }), 2],
    ['heights', Mesh.fromHeights({ heights: [3, 3, 3, 3], columns: 2, spacing: 1 }), 3],
    [
      'an outline',
      Mesh.fromOutlines([
        {
          points: [
            { x: -1, y: 0 },
            { x: 1, y: 2 },
          ],
        },
      ]),
      1.01,
    ],
    ['a sphere', Mesh.sphere(2), 2],
    ['a cylinder', Mesh.cylinder(1, 3), 1.5],
    ['a cone', Mesh.cone(10, 1), 0.5],
    ['a hollow sphere', Mesh.hollowSphere(2, 0.5, 0.5), -1.5],
  ] as const)('can be %s', ([, mesh, top]) => {
    const world = emptyWorld();
    const body = world.addBody({ mesh, label: { tag: 7, surface: 'lava' } });
    const hit = world.cast({ from: at(0.01, 10, 0.01), to: at(0.01, -10, 0.01) });
    expect(hit).toMatchObject({ body, label: { tag: 7, surface: 'lava' } });
    expect(hit?.point.y).toBeCloseTo(top, 2);
    world.removeBody(body);
    expect(world.cast({ from: at(0, 10, 0), to: at(0, -10, 0) })).toBeUndefined();
  });

  test('has water to swim in', () => {
    const { world, hero } = onFloor(Moveset.preset('modern').withModules('swim'));
    const pool = world.addZone({ kind: 'water', size: at(10, 10, 10), position: at(50, 0, 0) });
    world.moveZone(pool, { position: at(0, 0, 0) });
    run(world, 10);
    expect(world.report(hero).state).toMatch(/swim/);
  });

  test('has fields, which pull a character and a loose ball', () => {
    const world = emptyWorld();
    world.addBody({ mesh: Mesh.sphere(5) });
    const field = world.addField({ shape: 'point', range: 20 });
    expect(world.gravityAt(at(10, 0, 0))).toMatchObject({ direction: { x: -1 }, planet: { field } });
    const hero = world.addCharacter({ moveset: plain, position: at(8, 0, 0) });
    let ball = world.moveLoose({ position: at(0, 0, 8), radius: 0.5 }, 0).ball;
    for (let tick = 0; tick < 300; ++tick) {
      world.step();
      ball = world.moveLoose(ball, 1 / 60).ball;
    }
    expect(world.report(hero).up.x).toBeGreaterThan(0.95);
    expect(Math.hypot(ball.position.x, ball.position.y, ball.position.z)).toBeCloseTo(5.5, 1);
  });

  test('has coins, which a saved game remembers', () => {
    const build = () => {
      const scene = onFloor(Moveset.preset('modern').withModules('interactions', 'health'));
      const coin = scene.world.addObject({
        type: 'coin',
        name: 'first',
        position: at(0, 0, 3),
        value: 5,
        automatic: true,
      });
      return { ...scene, coin };
    };
    const { world, hero, coin } = build();
    expect(objectTypes()).toContain(world.objectReport(coin).type);
    world.setInput(hero, { move: { x: 0, y: 1 } });
    expect(run(world, 60)).toContainEqual(
      expect.objectContaining({ name: 'collected', object: coin, value: 5 }),
    );
    expect(world.vitals(hero).health).toBeGreaterThanOrEqual(8 * WEDGE_HEALTH);

    const later = build();
    const stranger = { kind: 'collected', name: 'elsewhere', value: 0 } as const;
    const saved = [...JSON.parse(JSON.stringify(world.progress(hero))), stranger];
    expect(later.world.setProgress(later.hero, saved)).toEqual([stranger]);
    expect([later.world.vitals(later.hero).coins, later.world.objects()]).toEqual([5, []]);
  });

  test('can be in centimetres with Z up, and share a mesh with one that is not', () => {
    const mesh = Mesh.box(at(1000, 1000, 100));
    emptyWorld().addBody({ mesh });
    const world = emptyWorld({ conventions: 'unreal' });
    world.addBody({ mesh, position: at(0, 0, -50) });
    const hero = world.addCharacter({ moveset: plain });
    world.setInput(hero, { move: { x: 1, y: 0 }, jump: true });
    run(world, 24);
    expect(world.motion(hero).position.x).toBeCloseTo(240, 2);
    expect(world.motion(hero).position.z).toBeCloseTo(160, 2);
  });
});

describe('a camera', () => {
  test('stands behind its character, and the forward key runs away from it', () => {
    const { world, hero } = onFloor();
    world.teleport(hero, at(0, 0, 0), 90);
    const camera = world.addCamera(hero);
    expect(world.view(camera).position.x).toBeLessThan(-2);
    const controls = new Controls(world, plain);
    controls.setKey('forward', true);
    controls.setButton('jump', true);
    controls.setButton('jump', false);
    const names: string[] = [];
    for (let frame = 0; frame < 30; ++frame) {
      expect(world.advance(1 / 30, { before: () => controls.drive(hero, camera, 1 / 60) })).toBe(2);
      names.push(...world.events().map(({ name }) => name));
    }
    expect(world.motion(hero).position.x).toBeCloseTo(6, 1);
    expect(names).toEqual(['jumped', 'landed']);
  });

  test("takes a volume's rig, and the game's own shot", () => {
    const { world, hero } = onFloor();
    const camera = world.addCamera(hero);
    world.addCameraVolume({ size: at(10, 10, 10), blend: 0, changes: { rig: 'side_on' } });
    world.step();
    expect(world.view(camera).rig).toBe('side_on');
    world.direct(camera, { position: at(1, 2, 3), fieldOfView: 30 }, 0);
    world.step();
    expect(world.view(camera)).toMatchObject({ position: at(1, 2, 3), fieldOfView: 30 });
  });
});

describe('a snapshot', () => {
  test.for(Moveset.presets())('of %s replays to the same bits in another world', (name) => {
    const [first, second] = [0, 1].map(() => onFloor(Moveset.preset(name)));
    const play = ({ world, hero }: typeof first, seed: number) => {
      const random = randomFrom(seed);
      for (let turn = 0; turn < 20; ++turn) {
        world.setInput(hero, {
          move: { x: random() - 0.5, y: random() - 0.5 },
          buttons: Math.floor(8 * random()),
        });
        run(world, 5);
      }
      return world.hash();
    };
    const midway = play(first, 1);
    const snapshot = first.world.save();
    const end = play(first, 2);
    expect(end).not.toBe(midway);
    expect(second.world.difference(snapshot)).toBeTypeOf('string');
    second.world.restore(snapshot);
    expect(second.world.difference(snapshot)).toBeUndefined();
    expect(play(second, 2)).toBe(end);
  });

  test('of one character leaves the clock alone', () => {
    const { world, hero } = onFloor();
    const snapshot = world.save(hero);
    world.setInput(hero, { jump: true });
    expect(highestOver(world, hero, 24)).toBeCloseTo(1.6, 4);
    world.restore(snapshot, hero);
    expect([world.motion(hero).position.y, world.tick]).toEqual([0, 24]);
  });
});

describe('a batch', () => {
  test('does what single calls do, for more characters than fit the scratch space', () => {
    const count = 5000;
    const random = randomFrom(3);
    const starts = Float64Array.from({ length: 3 * count }, (_, index) =>
      index % 3 === 1 ? 0 : 40 * random(),
    );
    const sticks = Float32Array.from({ length: 2 * count }, () => random() - 0.5);
    const buttons = Uint32Array.from({ length: count }, (_, index) => index % 2);
    const [batched, single] = [0, 1].map(() => {
      const { world } = onFloor();
      return { world, all: Array.from({ length: count }, () => world.addCharacter({ moveset: plain })) };
    });
    batched.world.teleportAll(batched.all, starts);
    batched.world.setSticks(BigUint64Array.from(batched.all), sticks, buttons);
    single.all.forEach((one, row) => {
      single.world.teleport(one, at(starts[3 * row], 0, starts[3 * row + 2]));
      single.world.setInput(one, {
        move: { x: sticks[2 * row], y: sticks[2 * row + 1] },
        buttons: buttons[row],
      });
    });
    expect(run(batched.world, 2)).toEqual(run(single.world, 2));
    expect(batched.world.difference(single.world.save())).toBeUndefined();

    const [positions, grounded] = [new Float64Array(3 * count), new Uint8Array(count)];
    const rotations = new Float32Array(4 * count);
    batched.world.readMotions(batched.all, { positions, grounded });
    const quick = { positions: new Float64Array(3 * count), grounded: new Uint8Array(count) };
    batched.world.readPositions(batched.all, quick.positions, quick.grounded);
    expect(quick).toEqual({ positions, grounded });
    batched.world.readPoses(batched.all, { rotations });
    expect([...positions]).toEqual(
      single.all.flatMap((one) => Object.values(single.world.motion(one).position)),
    );
    expect([...grounded]).toEqual(single.all.map((one) => Number(single.world.motion(one).grounded)));
    expect(rotations).toEqual(
      new Float32Array(single.all.flatMap((one) => Object.values(single.world.pose(one).rotation))),
    );
  });

  test('casts rays', () => {
    const { world } = onFloor();
    const [near, missed] = world.castRays([0, 3, 0, 0, 3, 0], [0, -3, 0, 0, 9, 0]);
    expect(near).toBeCloseTo(3, 5);
    expect(missed).toBe(Infinity);
  });
});
