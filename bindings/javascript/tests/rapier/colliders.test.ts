// What a game does to its colliders is seen with no call to gambol.
import { LEVEL_LAYER } from 'gambol';
import { layersOfGroups, RapierHost } from 'gambol/rapier';
import { expect, test } from 'vitest';
import { at } from '../scenes.js';
import { box, ColliderDesc, forward, Rapier, RigidBodyDesc, Yard } from './yard.js';

type Change = (shelf: Rapier.Collider, yard: Yard) => unknown;

/** Where a character ends that has come to rest on this collider, 2 m over a floor, before the change. */
function heightAfter(settings: Rapier.ColliderDesc, change: Change): number {
  const yard = new Yard();
  yard.addFloor();
  const shelf = yard.addBody(RigidBodyDesc.fixed(), at(0, 2, 0), settings).collider(0);
  yard.start(at(0, 4, 0));
  yard.run(60);
  expect(yard.feet.y).toBeCloseTo(3, 3);
  change(shelf, yard);
  yard.run(60);
  return yard.feet.y;
}

const cube = () => ColliderDesc.cuboid(1, 1, 1);
const sheet = (height: number) => new Rapier.Heightfield(1, 1, new Float32Array(4).fill(height), at(4, 1, 4));

test.each<[string, () => Rapier.ColliderDesc, Change, number]>([
  ['removed', cube, (shelf, { physics }) => physics.removeCollider(shelf, true), 0],
  ['disabled', cube, (shelf) => shelf.setEnabled(false), 0],
  ['on a disabled body', cube, (shelf) => shelf.parent()?.setEnabled(false), 0],
  ['made a sensor', cube, (shelf) => shelf.setSensor(true), 0],
  ['put in no group', cube, (shelf) => shelf.setCollisionGroups(0x0000_ffff), 0],
  ['moved on its body', cube, (shelf) => shelf.setTranslationWrtParent(at(0, 0.25, 0)), 3.25],
  ['moved with its body', cube, (shelf) => shelf.parent()?.setTranslation(at(0, 1.5, 0), true), 2.5],
  ['made loose', cube, (shelf) => shelf.parent()?.setBodyType(Rapier.RigidBodyType.Dynamic, true), 2],
  ['given other extents', cube, (shelf) => shelf.setHalfExtents(at(2, 0.5, 1)), 2.5],
  ['given another shape', cube, (shelf) => shelf.setShape(sheet(0.25)), 2.25],
  ['given another radius', () => ColliderDesc.ball(1), (shelf) => shelf.setRadius(0.5), 2.5],
  ['given another height', () => ColliderDesc.cylinder(1, 1), (shelf) => shelf.setHalfHeight(0.25), 2.25],
  [
    'given another border',
    () => ColliderDesc.roundCuboid(1, 0.5, 1, 0.5),
    (shelf) => shelf.setRoundRadius(0.25),
    2.75,
  ],
  [
    'dug out',
    () =>
      ColliderDesc.voxels(Int32Array.of(0, 0, 0, 0, -1, 0, 0, 1, 0), at(2, 1, 2)).setTranslation(-1, -1, -1),
    (shelf) => shelf.setVoxel(0, 1, 0, false),
    2,
  ],
  [
    'replaced by one with its index',
    cube,
    (shelf, yard) => (yard.physics.removeCollider(shelf, true), yard.add(box(at(2, 2, 2), at(5, 2, 0)))),
    0,
  ],
])('a collider is %s', (_, make, change, height) => {
  expect(Math.abs(heightAfter(make(), change) - height)).toBeLessThan(0.01);
});

test('a mesh that is edited in place is seen once its cache is cleared', () => {
  const shape = new Rapier.TriMesh(Float32Array.of(-3, 1, -3, 0, 1, 3, 3, 1, -3), Uint32Array.of(0, 1, 2));
  const height = heightAfter(new ColliderDesc(shape), (shelf) => {
    for (const y of [1, 4, 7]) shape.vertices[y] = -1;
    shelf.setShape(shape);
    shelf.clearShapeCache();
  });
  expect(height).toBeCloseTo(1, 3);
});

test('soft bodies are passed through', () => {
  const yard = new Yard();
  yard.addFloor();
  yard.physics.createSoftBody(Rapier.SoftBodyDesc.cuboid(at(0, 1, 2), at(1, 1, 0.5), 3, 3, 3));
  yard.physics.createSoftBody(Rapier.SoftBodyDesc.sphere(at(0, 1, 4), 1, 1));
  expect(yard.physics.colliders.len()).toBeGreaterThan(2);
  yard.start();
  yard.run(60, forward);
  expect(yard.feet.z).toBeCloseTo(6);
});

test('a collider that is added, or enabled again, catches a fall', () => {
  const yard = new Yard();
  const lower = yard.add(box(at(2, 1, 2), at(0, -0.5, 0)).setEnabled(false));
  yard.start(at(0, 5, 0));
  yard.run(5);
  const upper = yard.add(box(at(2, 1, 2), at(0, 2, 0)));
  yard.run(60);
  expect(yard.feet.y).toBe(2.5);
  const id = yard.world.hostOf(yard.report.ground.body);
  expect(yard.host.collider(id)).toBe(upper);

  yard.physics.removeCollider(upper, true);
  yard.add(box(at(1, 1, 1), at(9, 0, 0)));
  expect(yard.host.collider(id)).toBeUndefined();
  lower.setEnabled(true);
  yard.run(60);
  expect(yard.feet.y).toBe(0);
});

test('a part that is added to a loose body, or moved on it, is seen', () => {
  const yard = new Yard();
  const table = yard.addBody(RigidBodyDesc.dynamic().lockTranslations().lockRotations(), at(0, 0, 0), cube());
  const top = () => (yard.physics.step(), yard.world.cast({ from: at(0, 9, 0), to: at(0, 0, 0) })?.point.y);
  expect(top()).toBeCloseTo(1);
  const vase = yard.physics.createCollider(cube().setTranslation(0, 2, 0), table);
  expect(top()).toBeCloseTo(3);
  vase.setTranslationWrtParent(at(0, 3, 0));
  expect(top()).toBeCloseTo(4);
  vase.setSensor(true);
  expect(top()).toBeCloseTo(1);
});

/** How far a second's run gets, at a wall 3 m off that has these groups. */
function reach(yard: Yard, groups: number, collidesWith = LEVEL_LAYER): number {
  yard.addFloor();
  yard.add(box(at(9, 9, 1), at(0, 0, 3.5)).setCollisionGroups(groups));
  yard.start(at(0, 0, 0), { collidesWith });
  yard.run(60, forward);
  return yard.feet.z;
}

test("groups are tested both ways, as by Rapier's own queries", () => {
  expect(reach(new Yard(), 0x0008_0010)).toBeCloseTo(2.7);
  const groups = 0x0002_0004;
  expect(reach(new Yard({ groups }), 0x0004_0002)).toBeCloseTo(2.7);
  expect(reach(new Yard({ groups }), 0x0008_0002)).toBeCloseTo(6);
  expect(reach(new Yard({ groups }), 0x0004_0001)).toBeCloseTo(6);
});

test('a character can choose among the groups', () => {
  expect(reach(new Yard(), 0x8000_ffff, layersOfGroups(0x8000))).toBeCloseTo(2.7);
  expect(reach(new Yard(), 0x8000_ffff, layersOfGroups(0x7fff))).toBeCloseTo(6);
});

test('describe gives layers, labels and masses', () => {
  const yard = new Yard({
    describe(collider) {
      if (collider === ghost) return { layers: 0 };
      if (collider.parent() === crate) return { mass: 0 };
      return { label: { tag: 7 }, faceLabel: (cell) => (cell === 1 ? { surface: 'slippery' } : undefined) };
    },
  });
  yard.add(ColliderDesc.heightfield(2, 1, new Float32Array(6), at(20, 1, 20)));
  const ghost = yard.add(box(at(9, 9, 1), at(0, 0, 1)));
  const crate = yard.addLoose(at(0, 0.5, 3), box(at(1, 1, 1)).setMass(1));
  yard.start(at(0, 0, -2));
  yard.run(2);
  expect(yard.report.ground.label).toMatchObject({ tag: 7, surface: 'unlabelled' });
  yard.run(90, forward);
  expect(yard.report.ground.label).toMatchObject({ tag: 7, surface: 'slippery' });
  expect(yard.feet.z).toBeCloseTo(2.2, 1);
});

test('a tick looks at the colliders near a character, and at no others', () => {
  const asked = new Set<Rapier.Collider>();
  const yard = new Yard({ describe: (collider) => void asked.add(collider) });
  const level = yard.addBody(RigidBodyDesc.fixed(), at(0, -0.5, 0));
  for (let tile = 0; tile < 2500; ++tile) {
    yard.physics.createCollider(box(at(4, 1, 4), at(4 * (tile % 50), 0, 4 * Math.floor(tile / 50))), level);
  }
  yard.start(at(100, 0, 100));
  yard.run(3);
  expect(yard.report.grounded).toBe(true);
  expect(asked.size).toBeLessThanOrEqual(6 * 6);
});

test("a game's own error comes out of the tick, which Rapier would swallow", () => {
  const fault = new RangeError('mine');
  const yard = new Yard({
    describe() {
      throw fault;
    },
  });
  yard.addFloor();
  yard.start();
  expect(() => yard.run(1)).toThrow(fault);
});

test.each([
  [false, /describe's answer must be an object, not false/],
  [{ layer: 1 }, /layer is unknown/],
  [{ mass: -1 }, /mass/],
])('a description of %j is refused', (answer, message) => {
  const yard = new Yard({ describe: () => answer as never });
  yard.addFloor();
  yard.start();
  expect(() => yard.run(1)).toThrow(message);
});

test('wrong settings and a freed world are errors', () => {
  const yard = new Yard();
  expect(() => new RapierHost(Rapier as never)).toThrow(/physics must be one of Rapier's Worlds/);
  expect(() => new RapierHost(yard.physics, { groups: '1' as never })).toThrow(/groups must be an integer/);
  expect(() => new RapierHost(yard.physics, { describe: {} as never })).toThrow(
    /describe must be a function/,
  );
  expect(() => new RapierHost(yard.physics, { group: 1 } as never)).toThrow(/group is unknown/);
  yard.start();
  yard.physics.free();
  expect(() => yard.world.step()).toThrow(/Rapier's world has been freed/);
});
