// What the courses are built of: ordinary three.js meshes, whose `userData` holds what Blender's custom properties would.
import * as three from 'three';

import { paints } from '../paint.js';

export type Place = [x: number, y: number, z: number];
export type Point = [x: number, y: number];

/** Gives an object gambol's properties, named here without their prefix. */
export function marked<Thing extends three.Object3D>(
  thing: Thing,
  properties: Record<string, unknown>,
): Thing {
  for (const [key, value] of Object.entries(properties)) thing.userData[`gambol_${key}`] = value;
  return thing;
}

export const decoration = (...things: three.Object3D[]) =>
  marked(new three.Group().add(...things), { collision: false });

export function solid(
  geometry: three.BufferGeometry,
  material: three.Material,
  place: Place = [0, 0, 0],
): three.Mesh {
  const mesh = new three.Mesh(geometry, material);
  mesh.position.set(...place);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** Blocks and drums are placed by the middle of their tops. */
export const block = ([width, height, depth]: Place, top: Place, material = paints.turf) =>
  solid(new three.BoxGeometry(width, height, depth).translate(0, -height / 2, 0), material, top);

export const drum = (radius: number, height: number, top: Place, material = paints.turf) =>
  solid(new three.CylinderGeometry(radius, radius, height, 32).translate(0, -height / 2, 0), material, top);

/** An outline in X and Y, drawn out along Z to both sides of `place`. */
export function prism(outline: Point[], depth: number, place: Place, material = paints.earth): three.Mesh {
  const shape = new three.Shape(outline.map((point) => new three.Vector2(...point)));
  return solid(
    new three.ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2),
    material,
    place,
  );
}

/** The values of `at` in `steps` even steps from 0 to 1, both included. */
export const sampled = <Value>(steps: number, at: (share: number) => Value) =>
  Array.from({ length: steps + 1 }, (_, step) => at(step / steps));

/** Counter-clockwise, in quarter turns from straight down. */
export const arc = ([x, y]: Point, radius: number, from: number, to: number) =>
  sampled<Point>(16 * Math.abs(to - from), (share) => {
    const angle = (three.MathUtils.lerp(from, to, share) * Math.PI) / 2;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });

export function tower(radius: number, height: number, [x, y, z]: Place): three.Object3D {
  const roof = solid(new three.ConeGeometry(radius * 1.3, radius * 2.6, 32), paints.roof, [
    0,
    height + radius * 1.3,
    0,
  ]);
  const whole = new three.Group().add(drum(radius, height, [0, height, 0], paints.stone), roof);
  whole.position.set(x, y, z);
  return whole;
}

/** A round island, on a root of rock. */
export function isle(radius: number, top: Place): three.Object3D {
  const root = new three.ConeGeometry(radius * 0.92, radius * 1.3, 9).rotateX(Math.PI);
  return drum(radius, 2, top).add(solid(root, paints.rock, [0, -2 - radius * 0.65, 0]));
}

const leaves = new three.MeshLambertMaterial({ color: '#3fa860', flatShading: true });

export function tree(foot: Place, size = 1): three.Object3D {
  const crown = (radius: number, place: Place) =>
    solid(new three.IcosahedronGeometry(radius, 1), leaves, place);
  const whole = new three.Group().add(
    drum(0.25, 2.6, [0, 2.4, 0], paints.rock),
    decoration(crown(1.4, [0, 3.4, 0]), crown(0.95, [0.9, 2.8, 0.4]), crown(0.9, [-0.8, 2.9, -0.4])),
  );
  whole.position.set(...foot);
  whole.scale.setScalar(size);
  return whole;
}

/** Something that has a place and no shape. */
export function marker(place: Place, properties: Record<string, unknown>): three.Object3D {
  const thing = marked(new three.Group(), properties);
  thing.position.set(...place);
  return thing;
}

export const coin = (place: Place) => marker(place, { object: 'coin' });

/** A row of coins from one place to another, which rises by `hump` in the middle. */
export const coins = (count: number, from: Place, to: Place, hump = 0) =>
  sampled(count - 1, (share) => {
    const place = new three.Vector3(...from).lerp(new three.Vector3(...to), share);
    return coin([place.x, place.y + 0.4 + 4 * hump * share * (1 - share), place.z]);
  });
