// Only arithmetic and square roots, which give the same bits in every JavaScript engine.
import type { Box, Quat, Vec3 } from '../index.js';

export const vector = (x: number, y: number, z: number): Vec3 => ({ x, y, z });
export const plus = (a: Vec3, b: Vec3) => vector(a.x + b.x, a.y + b.y, a.z + b.z);
export const minus = (a: Vec3, b: Vec3) => vector(a.x - b.x, a.y - b.y, a.z - b.z);
export const times = (a: Vec3, factor: number) => vector(a.x * factor, a.y * factor, a.z * factor);
export const absolute = (a: Vec3) => vector(Math.abs(a.x), Math.abs(a.y), Math.abs(a.z));
export const dot = (a: Vec3, b: Vec3) => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = (a: Vec3) => Math.sqrt(dot(a, a));
export const unit = (a: Vec3) => times(a, 1 / length(a));

export function cross(a: Vec3, b: Vec3): Vec3 {
  return vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

export function rotated(rotation: Quat, a: Vec3): Vec3 {
  const twice = times(cross(rotation, a), 2);
  return plus(plus(a, times(twice, rotation.w)), cross(rotation, twice));
}

export const inverse = ({ x, y, z, w }: Quat): Quat => ({ x: -x, y: -y, z: -z, w });

export function vectorAt(values: ArrayLike<number>, index: number): Vec3 {
  return vector(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
}

export const centreOf = (box: Box) => times(plus(box.low, box.high), 0.5);
export const halfOf = (box: Box) => times(minus(box.high, box.low), 0.5);
export const boxRound = (centre: Vec3, half: Vec3): Box => ({
  low: minus(centre, half),
  high: plus(centre, half),
});

export const origin = vector(0, 0, 0);

/** Of the distance from the origin: several times what a float rounds by. */
const floatSlack = 1e-6;

/** Grown, so that it still holds what it did after either has been rounded to floats. */
export function withSlack(box: Box, margin = 0): Box {
  const [centre, half] = [centreOf(box), halfOf(box)];
  const slack = margin + floatSlack * (length(centre) + length(half));
  return boxRound(centre, plus(half, vector(slack, slack, slack)));
}

/** The bounds of a box that is turned and then moved. */
export function placedBox(box: Box, position: Vec3, rotation: Quat): Box {
  const { x, y, z } = halfOf(box);
  const edges = [vector(x, 0, 0), vector(0, y, 0), vector(0, 0, z)];
  const half = edges.map((edge) => absolute(rotated(rotation, edge))).reduce(plus);
  return withSlack(boxRound(plus(rotated(rotation, centreOf(box)), position), half));
}
