// The triangles of every kind of shape, held against Rapier's own rays.
import type { Box, Vec3 } from 'gambol';
import { Box3, Quaternion, Triangle, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { at, plain, randomFrom } from '../scenes.js';
import { ColliderDesc, distance, forward, Rapier, Yard } from './yard.js';

/** What the manual promises of a curve's facets, and how far out Rapier's own queries can be on one. */
const facetDepth = 0.005;
const rayError = 0.001;

const numbers = (count: number, seed: number) => Float32Array.from({ length: count }, randomFrom(seed));
const cloud = numbers(90, 1).map((value) => 3 * value - 1);
const wedge = Float32Array.of(0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 3);
const corners = [at(0, 0, 0), at(0.3, 0.2, 2), at(2, 0, 0)] as const;
const turn = new Quaternion().setFromAxisAngle(new Vector3(1, 2, 3).normalize(), 1);

/** Bumps on a square of `side` by `side` cells. */
function bumps(side: number): Rapier.ColliderDesc {
  const heights = numbers((side + 1) ** 2, 2);
  const vertices = [...heights].flatMap((height, point) => [
    Math.floor(point / (side + 1)),
    height,
    point % (side + 1),
  ]);
  const indices = Array.from({ length: side * side }, (_, cell) => cell + Math.floor(cell / side)).flatMap(
    (first) => {
      return [0, 1, side + 2, 0, side + 2, side + 1].map((step) => first + step);
    },
  );
  return ColliderDesc.trimesh(Float32Array.from(vertices), Uint32Array.from(indices));
}

const closed: Record<string, () => Rapier.ColliderDesc | null> = {
  cuboid: () => ColliderDesc.cuboid(1, 0.5, 2),
  ball: () => ColliderDesc.ball(0.8),
  pebble: () => ColliderDesc.ball(0.01),
  capsule: () => ColliderDesc.capsule(1, 0.5),
  cylinder: () => ColliderDesc.cylinder(0.7, 1.5),
  cone: () => ColliderDesc.cone(0.6, 1.5),
  hull: () => ColliderDesc.convexHull(cloud),
  'inside-out convex mesh': () =>
    ColliderDesc.convexMesh(wedge, Uint32Array.of(0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2)),
  'round cuboid': () => ColliderDesc.roundCuboid(1, 0.5, 2, 0.4),
  'round cylinder': () => ColliderDesc.roundCylinder(0.7, 1, 0.3),
  'round cone': () => ColliderDesc.roundCone(1, 0.6, 0.3),
  'round hull': () => ColliderDesc.roundConvexHull(cloud, 0.3),
  'round wedge': () => ColliderDesc.roundConvexHull(wedge, 0.5),
  'round flat hull': () =>
    ColliderDesc.roundConvexHull(Float32Array.of(0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1), 0.2),
  'round triangle': () => ColliderDesc.roundTriangle(...corners, 0.3),
  voxels: () =>
    ColliderDesc.voxels(Int32Array.of(0, 0, 0, 1, 0, 0, 1, 1, 0, -2, 0, 1, 1, 0, -1), at(0.5, 0.3, 0.7)),
  'voxels from points': () =>
    ColliderDesc.voxels(Float32Array.of(0.1, 0.1, 0.1, 0.2, 0.3, 0.2, -0.1, 0.1, 0.1), at(0.5, 0.5, 0.5)),
  compound: () => {
    const shapes = [
      new Rapier.Cuboid(1, 0.2, 0.5),
      new Rapier.ConvexPolyhedron(wedge),
      new Rapier.Capsule(0.3, 0.3),
    ];
    return new ColliderDesc(
      new Rapier.Compound(shapes, [at(0, 0, 0), at(4, 1, 0), at(0, 3, 1)], [turn, turn, turn]),
    );
  },
};

/** These all face up. */
const open: typeof closed = {
  triangle: () => ColliderDesc.triangle(...corners),
  trimesh: () => bumps(20),
  'height field': () => ColliderDesc.heightfield(7, 12, numbers(8 * 13, 3), at(9, 0.7, 5)),
  'half space': () => new ColliderDesc(new Rapier.HalfSpace(at(1, 4, -2))),
};

const everywhere = { low: at(-40, -40, -40), high: at(40, 40, 40) };

function alone(settings: Rapier.ColliderDesc | null) {
  const yard = new Yard();
  const collider = yard.add(settings as Rapier.ColliderDesc);
  yard.physics.step();
  const [body] = yard.host.findBodies(everywhere);
  const find = (box: Box) => {
    const found = yard.host.findTriangles(body, box).corners;
    const corner = (place: number) => new Vector3().fromArray(found, place);
    return Array.from({ length: found.length / 9 }, (_, face) => {
      return new Triangle(corner(9 * face), corner(9 * face + 3), corner(9 * face + 6));
    });
  };
  /** How far a ray goes that meets it squarely. Rapier's rays can miss a border, so that is measured from within. */
  const gap = (from: Vec3, way: Vec3) => {
    const { shape } = collider;
    if (!('borderRadius' in shape)) return collider.castRay(new Rapier.Ray(from, way), 1, true);
    const core: Rapier.Shape = Object.create(shape, { borderRadius: { value: 0 } });
    const { point } = core.projectPoint(collider.translation(), collider.rotation(), from, true);
    return distance(from, point) - Number(shape.borderRadius);
  };
  return { yard, collider, bounds: body.bounds, find, gap };
}

const cornersOf = ({ a, b, c }: Triangle) => [a, b, c];
const nameOf = (...points: Vec3[]) => points.map(({ x, y, z }) => [x, y, z]).join();
const meets = (points: Vec3[], { low, high }: Box) =>
  (['x', 'y', 'z'] as const).every(
    (axis) =>
      points.some((point) => point[axis] >= low[axis]) && points.some((point) => point[axis] <= high[axis]),
  );

describe.each(Object.entries({ ...closed, ...open }))('%s', (name, make) => {
  test("its facets face out, and lie on Rapier's surface or just under it", () => {
    const { gap, find, bounds } = alone(make());
    const triangles = find(everywhere);
    expect(triangles.flatMap(cornersOf).every((corner) => meets([corner], bounds))).toBe(true);
    const above = 0.03;
    const depths = triangles
      .filter((triangle) => triangle.getArea() > 1e-6)
      .map((triangle) => {
        const normal = triangle.getNormal(new Vector3());
        if (name in open) expect(normal.y).toBeGreaterThan(0);
        const start = triangle.getMidpoint(new Vector3()).addScaledVector(normal, above);
        return above - gap(start, normal.negate());
      });
    expect(depths.length).toBeGreaterThan(0);
    expect(Math.min(...depths)).toBeGreaterThan(-rayError);
    expect(Math.max(...depths)).toBeLessThan(facetDepth + rayError);
  });

  if (name in closed)
    test('it has no crack', () => {
      const edges = alone(make())
        .find(everywhere)
        .flatMap(({ a, b, c }) => [
          [a, b],
          [b, c],
          [c, a],
        ]);
      expect(edges.map(([from, to]) => nameOf(from, to)).sort()).toEqual(
        edges.map(([from, to]) => nameOf(to, from)).sort(),
      );
    });

  test('a box gets each triangle that meets it once, with the same figures', () => {
    const { find } = alone(make());
    const all = find(everywhere);
    const names = all.map((triangle) => nameOf(...cornersOf(triangle)));
    const known = new Set(names);
    const random = randomFrom(4);
    for (let trial = 0; trial < 40; ++trial) {
      // Half the boxes only touch a corner.
      const { a, b } = all[Math.floor(random() * all.length)];
      const low = a.clone().lerp(b, trial % 2 ? random() : 0);
      const box = { low, high: low.clone().add(at(random(), random(), random())) };
      if (!meets([box.low], everywhere) || !meets([box.high], everywhere)) continue;
      const found = find(box).map((triangle) => nameOf(...cornersOf(triangle)));
      const given = new Set(found);
      expect(given.size).toBe(found.length);
      expect(found.filter((triangle) => !known.has(triangle))).toEqual([]);
      const missed = all.filter(
        (triangle, place) => !given.has(names[place]) && meets(cornersOf(triangle), box),
      );
      // A slanting face's bounds may meet a box that the face itself does not.
      expect(missed.filter((triangle) => triangle.intersectsBox(new Box3(box.low, box.high)))).toEqual([]);
    }
  });

  test("moved and turned, it stops gambol's rays where it stops Rapier's", () => {
    const { yard, collider, find, gap } = alone(make());
    const targets = find(everywhere).filter((triangle) => triangle.getArea() > 1e-6);
    collider.setTranslation(at(100, -7, 30));
    collider.setRotation(turn);
    yard.physics.step();
    const random = randomFrom(5);
    for (let trial = 0; trial < 20; ++trial) {
      const target = targets[Math.floor(random() * targets.length)];
      const way = target.getNormal(new Vector3()).applyQuaternion(turn).negate();
      const from = target
        .getMidpoint(new Vector3())
        .applyQuaternion(turn)
        .add(at(100, -7, 30))
        .addScaledVector(way, -0.1);
      const hit = yard.world.cast({ from, to: from.clone().add(way) });
      expect(hit?.back).toBe(false);
      expect(Math.abs((hit?.distance ?? NaN) - gap(from, way))).toBeLessThan(facetDepth + rayError);
    }
  });
});

test('a height field has both triangles of every cell, and a mesh numbers its faces as it was given them', () => {
  expect(alone(open['height field']()).find(everywhere)).toHaveLength(2 * 7 * 12);
  const { yard, find } = alone(bumps(20));
  expect(find(everywhere)).toHaveLength(2 * 20 * 20);
  expect(yard.world.cast({ from: at(3.8, 5, 6.2), to: at(3.8, -5, 6.2) })?.face).toBe(2 * (3 * 20 + 6) + 1);
});

test('voxels give no side that another covers', () => {
  const cells = Array.from({ length: 27 }, (_, cell) => [
    cell % 3,
    Math.floor(cell / 3) % 3,
    Math.floor(cell / 9),
  ]);
  expect(
    alone(ColliderDesc.voxels(Int32Array.from(cells.flat()), at(1, 1, 1))).find(everywhere),
  ).toHaveLength(6 * 9 * 2);
});

test('a small box gets few of the triangles of a large shape', () => {
  expect(
    alone(ColliderDesc.ball(50)).find({ low: at(49, -0.5, -0.5), high: at(51, 0.5, 0.5) }).length,
  ).toBeLessThan(20);
  expect(alone(bumps(150)).find({ low: at(70.1, 0, 20.1), high: at(71.9, 1, 21.9) })).toHaveLength(8);
});

test('lines, and a mesh whose triangles all lie in one place, do no harm', () => {
  const yard = new Yard();
  yard.add(ColliderDesc.segment(at(-1, 1, 0), at(1, 1, 0)));
  yard.add(ColliderDesc.polyline(wedge));
  const same = Uint32Array.from({ length: 300 }, (_, corner) => corner % 3);
  yard.add(ColliderDesc.trimesh(Float32Array.of(-1, 0, -1, 0, 0, 2, 1, 0, -1), same));
  yard.start(at(0, 3, 0));
  yard.run(60);
  expect(yard.feet).toEqual(at(0, 0, 0));
});

test('a character runs for a kilometre on a half space, with no bump', () => {
  const yard = new Yard();
  yard.add(new ColliderDesc(new Rapier.HalfSpace(at(0, 1, 0))).setTranslation(0, 2, 0));
  yard.start(at(5000, 2, 0), { moveset: plain.with({ 'drive.speed': 100 }) });
  const events = yard.run(600, forward);
  expect(events.filter(({ tick }) => tick > 1)).toEqual([]);
  expect(distance(yard.feet, at(5000, 2, 1000))).toBeLessThan(0.001);
});
