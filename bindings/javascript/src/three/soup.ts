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

export class Soup {
  readonly #positions: number[] = [];
  readonly #indices: number[] = [];
  readonly #labels: Partial<Label>[] = [];

  /** `into` takes the world to the space of the body that is to have the mesh. */
  constructor(private readonly into: Matrix4) {}

  add(mesh: DrawnMesh, label: Partial<Label>): void {
    const { index, attributes } = mesh.geometry;
    if (!attributes.position) return;
    const runs = runsOf(mesh, label);
    const point = new Vector3();
    for (const place of placesOf(mesh)) {
      place.premultiply(this.into);
      const mirrored = place.determinant() < 0;
      for (const run of runs) {
        const corners = mirrored === run.insideOut ? [0, 1, 2] : [0, 2, 1];
        for (let first = run.start; first + 3 <= run.end; first += 3) {
          for (const corner of corners) {
            point.fromBufferAttribute(
              attributes.position,
              index ? index.getX(first + corner) : first + corner,
            );
            point.applyMatrix4(place).toArray(this.#positions, 3 * this.#indices.length);
            this.#indices.push(this.#indices.length);
          }
          this.#labels.push(run.label);
        }
      }
    }
  }

  toMesh(): Mesh {
    const positions = new Float32Array(this.#positions);
    return Mesh.fromTriangles({ positions, indices: new Uint32Array(this.#indices), labels: this.#labels });
  }
}
