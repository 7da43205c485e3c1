// Curved shapes, as facets whose corners lie on the true surface.
import type { Box, Vec3 } from '../index.js';
import type { IndexedMesh } from './engine.js';
import { deferred, Found, type Geometry } from './geometry.js';
import { mesh } from './meshes.js';
import {
  boxRound,
  cross,
  length,
  minus,
  origin,
  plus,
  times,
  unit,
  vector,
  vectorAt,
  withSlack,
} from './vectors.js';

/** Keeps a ball to 262,144 facets, which hold a tolerance of 5 mm up to a radius of 80 m. */
const mostSteps = 128;

/** How many steps a turn between two unit vectors needs. A facet curves two ways, and each gets half the tolerance. */
function stepsFor(from: Vec3, to: Vec3, radius: number, tolerance: number): number {
  const widestStep = Math.sqrt((4 * tolerance) / radius);
  const span = (2 * length(minus(to, from))) / length(plus(to, from));
  return Math.min(Math.max(Math.ceil(span / widestStep), 1), mostSteps);
}

/** Unit vectors from one to another, with both ends. Run backwards, it gives the same ones to the bit. */
function turn(from: Vec3, to: Vec3, steps: number): Vec3[] {
  const between = (step: number) => unit(plus(times(from, steps - step), times(to, step)));
  return [from, ...Array.from({ length: steps - 1 }, (_, step) => between(step + 1)), to];
}

/** Unit vectors along a path of turns, none of which is near a half turn. */
function arc(ways: Vec3[], radius: number, tolerance: number): Vec3[] {
  const turns = ways.slice(1).map((to, at) => turn(ways[at], to, stepsFor(ways[at], to, radius, tolerance)));
  return [ways[0], ...turns.flatMap((steps) => steps.slice(1))];
}

const [right, up, front] = [vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)];
const [left, down, back] = [right, up, front].map((way) => minus(origin, way));

/** A corner of an outline, x from the axis and y up it, with the ways in which the surface faces there. */
type Corner = [place: Vec3, ...ways: Vec3[]];

export function capsuleOutline(halfHeight: number): Corner[] {
  return [
    [vector(0, -halfHeight, 0), down, right],
    [vector(0, halfHeight, 0), right, up],
  ];
}

export function cylinderOutline(halfHeight: number, radius: number): Corner[] {
  return [
    [vector(0, -halfHeight, 0), down],
    [vector(radius, -halfHeight, 0), down, right],
    [vector(radius, halfHeight, 0), right, up],
    [vector(0, halfHeight, 0), up],
  ];
}

export function coneOutline(halfHeight: number, radius: number): Corner[] {
  const slant = unit(vector(2 * halfHeight, radius, 0));
  return [
    [vector(0, -halfHeight, 0), down],
    [vector(radius, -halfHeight, 0), down, right, slant],
    [vector(0, halfHeight, 0), slant, up],
  ];
}

/** An outline, grown by a border and spun about y. Only its rings are kept, and facets are made as they are asked for. */
export function spun(outline: Corner[], border: number, tolerance: number): Geometry {
  const radius = Math.max(...outline.map(([place]) => place.x)) + border;
  const top = Math.max(...outline.map(([place]) => place.y)) + border;
  return deferred(withSlack(boxRound(origin, vector(radius, top, radius))), () => {
    const spokes = arc([right, back, left, front, right], radius, tolerance);
    const rings = outline.flatMap(([place, ...ways]) =>
      border > 0 ? arc(ways, border, tolerance).map((way) => plus(place, times(way, border))) : [place],
    );
    return (box, found) => {
      const slack = withSlack(box);
      for (let ring = 1; ring < rings.length; ++ring)
        findInBand(rings[ring - 1], rings[ring], spokes, slack, found);
    };
  });
}

function findInBand(lower: Vec3, upper: Vec3, spokes: Vec3[], { low, high }: Box, found: Found): void {
  if (lower.y > high.y || upper.y < low.y || (lower.x === upper.x && lower.y === upper.y)) return;
  const misses = (a: number, b: number, least: number, most: number) =>
    Math.min(a * lower.x, a * upper.x, b * lower.x, b * upper.x) > most ||
    Math.max(a * lower.x, a * upper.x, b * lower.x, b * upper.x) < least;
  const on = (ring: Vec3, spoke: Vec3) => vector(ring.x * spoke.x, ring.y, ring.x * spoke.z);
  for (let spoke = 1; spoke < spokes.length; ++spoke) {
    const from = spokes[spoke - 1];
    const to = spokes[spoke];
    if (misses(from.x, to.x, low.x, high.x) || misses(from.z, to.z, low.z, high.z)) continue;
    if (lower.x > 0) found.triangle(on(lower, from), on(lower, to), on(upper, to));
    if (upper.x > 0) found.triangle(on(lower, from), on(upper, to), on(upper, from));
  }
}

/** A closed convex mesh grown by a border: its faces move out, its edges become rolls and its vertices caps. */
export function rounded(hull: IndexedMesh, border: number, depth: number): Geometry {
  const tolerance = depth / 2; // A cap's facets may be skewed, so that their two steps add up.
  return deferred(withSlack(mesh(hull).bounds, border), () => {
    const facets = new Found();
    const vertex = (index: number) => vectorAt(hull.vertices, index);
    const out = (index: number, way: Vec3) => plus(vertex(index), times(way, border));

    const edges = new Map<string, { from: number; to: number; normal: Vec3 }>();
    for (let at = 0; at < hull.indices.length; at += 3) {
      const { x: a, y: b, z: c } = vectorAt(hull.indices, at / 3);
      const normal = unit(cross(minus(vertex(b), vertex(a)), minus(vertex(c), vertex(a))));
      if (Number.isNaN(normal.x)) continue;
      facets.triangle(out(a, normal), out(b, normal), out(c, normal));
      [a, b, c].forEach((from, corner) => {
        const to = [b, c, a][corner];
        edges.set(`${from} ${to}`, { from, to, normal });
      });
    }

    const rims = new Map<number, Vec3[][]>();
    for (const { from, to, normal } of edges.values()) {
      const beyond = edges.get(`${to} ${from}`)?.normal;
      if (!beyond || length(minus(normal, beyond)) === 0) continue;
      // The normals' sum vanishes at the rim of a flat hull, and the second term at a flat edge.
      const outward = cross(unit(minus(vertex(to), vertex(from))), minus(normal, beyond));
      const ways = arc([normal, unit(plus(plus(normal, beyond), outward)), beyond], border, tolerance);
      rims.set(from, [...(rims.get(from) ?? []), ways]);
      for (let step = 1; step < ways.length && from < to; ++step) {
        facets.quad(
          out(from, ways[step - 1]),
          out(from, ways[step]),
          out(to, ways[step]),
          out(to, ways[step - 1]),
        );
      }
    }
    for (const [index, rim] of rims) addCap(facets, rim, (way) => out(index, way), border, tolerance);

    const indices = new Uint32Array(3 * facets.count).map((_, corner) => corner);
    return mesh({ vertices: facets.corners.slice(0, 9 * facets.count), indices }).find;
  });
}

/** Fills the ring of arcs round a vertex with wedges from its middle. */
function addCap(
  facets: Found,
  rim: Vec3[][],
  place: (way: Vec3) => Vec3,
  border: number,
  tolerance: number,
): void {
  const middle = unit(rim.flat().reduce(plus));
  const steps = Math.max(...rim.flat().map((way) => stepsFor(middle, way, border, tolerance)));
  for (const ways of rim) {
    const ribs = ways.map((way) => turn(middle, way, steps).map(place));
    for (let rib = 1; rib < ribs.length; ++rib) {
      const [before, after] = [ribs[rib - 1], ribs[rib]];
      facets.triangle(after[0], after[1], before[1]);
      for (let step = 1; step < steps; ++step)
        facets.quad(after[step], after[step + 1], before[step + 1], before[step]);
    }
  }
}
