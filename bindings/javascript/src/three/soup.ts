// Gathers the triangles that three.js meshes draw into one gambol mesh.
import { BackSide, Matrix4, Vector3 } from 'three';
import type { InstancedMesh, Mesh as DrawnMesh } from 'three';
import type { Label } from '../index.js';
import { Mesh } from '../mesh.js';
import { Keys } from './keys.js';

/** A run of a mesh's corners that have one material. */
interface Run {
  start: number;
  end: number;
  label: Partial<Label>;
  insideOut: boolean;
}

function runsOf({ geometry, material }: DrawnMesh, label: Partial<Label>): Run[] {
  const { drawRange } = geometry;
  const last = Math.min(
    (geometry.index ?? geometry.attributes.position).count,
    drawRange.start + drawRange.count,
  );
  const groups = Array.isArray(material)
    ? geometry.groups.map((group) => ({ ...group, material: material[group.materialIndex ?? 0] }))
    : [{ start: 0, count: last, material }];
  return groups
    .filter((group) => group.material)
    .map(({ start, count, material }) => ({
      start: Math.max(start, drawRange.start),
      end: Math.min(start + count, last),
      label: new Keys(material).label(label),
      insideOut: material.side === BackSide,
    }));
}

function placesOf(mesh: DrawnMesh): Matrix4[] {
  const many = mesh as InstancedMesh;
  if (!many.isInstancedMesh) return [mesh.matrixWorld.clone()];
  return Array.from({ length: many.count }, (_, instance) => {
    return new Matrix4().fromArray(many.instanceMatrix.array, 16 * instance).premultiply(mesh.matrixWorld);
  });
}

/** x, y, z of each vertex. */
function placed({ geometry }: DrawnMesh, place: Matrix4): Float32Array {
  const { position } = geometry.attributes;
  const [point, points] = [new Vector3(), new Float32Array(3 * position.count)];
  for (let vertex = 0; vertex < position.count; ++vertex)
    point
      .fromBufferAttribute(position, vertex)
      .applyMatrix4(place)
      .toArray(points, 3 * vertex);
  return points;
}

/** Nine numbers for each triangle of the run. */
function cornersOf({ geometry: { index } }: DrawnMesh, points: Float32Array, run: Run, reversed: boolean) {
  const order = reversed ? [0, 2, 1] : [0, 1, 2];
  const corners = new Float32Array(9 * Math.max(0, Math.floor((run.end - run.start) / 3)));
  for (let first = run.start, to = 0; to < corners.length; first += 3) {
    for (const corner of order) {
      const from = 3 * (index ? index.getX(first + corner) : first + corner);
      for (let axis = 0; axis < 3; ++axis) corners[to++] = points[from + axis];
    }
  }
  return corners;
}

export class Soup {
  readonly #pieces: { corners: Float32Array; label: Partial<Label> }[] = [];

  /** `into` takes the world to the space of the body that is to have the mesh. */
  constructor(private readonly into: Matrix4) {}

  add(mesh: DrawnMesh, label: Partial<Label>): void {
    if (!mesh.geometry.attributes.position) return;
    const runs = runsOf(mesh, label);
    for (const place of placesOf(mesh)) {
      const points = placed(mesh, place.premultiply(this.into));
      const mirrored = place.determinant() < 0;
      for (const run of runs)
        this.#pieces.push({
          corners: cornersOf(mesh, points, run, mirrored !== run.insideOut),
          label: run.label,
        });
    }
  }

  toMesh(): Mesh {
    const pieces = this.#pieces;
    const positions = new Float32Array(pieces.reduce((sum, { corners }) => sum + corners.length, 0));
    const hasLabels = pieces.some(({ label }) => Object.values(label).some((value) => value !== undefined));
    const labels = new Array<Partial<Label>>(hasLabels ? positions.length / 9 : 0);
    let filled = 0;
    for (const { corners, label } of pieces) {
      positions.set(corners, filled);
      labels.fill(label, filled / 9, (filled += corners.length) / 9);
    }
    const indices = new Uint32Array(positions.length / 3);
    for (let corner = 0; corner < indices.length; ++corner) indices[corner] = corner;
    return Mesh.fromTriangles({ positions, indices, labels });
  }
}
