import { refuse } from './errors.js';
import * as api from './generated/api.js';
import type { Heights, MeshHandle, Outline, Triangles, Vec3, WorldHandle } from './generated/types.js';

/**
 * A shape for any number of bodies and worlds, in the conventions of each. A world reads and checks it when the
 * first of its bodies takes it, and frees what it has built when the last one goes.
 */
export class Mesh {
  /** @internal */
  readonly build: (world: WorldHandle) => MeshHandle;

  private constructor(build: (world: WorldHandle) => MeshHandle) {
    this.build = build;
  }

  static fromTriangles(triangles: Triangles): Mesh {
    return new Mesh((world) => api.createMesh(world, triangles));
  }

  static fromHeights(heights: Heights): Mesh {
    return new Mesh((world) => api.createHeightField(world, heights));
  }

  /** The lines and polygons of a 2D level, drawn out along forward. 0 is the usual depth. */
  static fromOutlines(outlines: readonly Outline[], depth = 0): Mesh {
    return new Mesh((world) => api.createExtrusion(world, outlines, depth));
  }

  /** Shapes are centred on the origin, and round about up. `size` is the whole size. */
  static box(size: Vec3): Mesh {
    return new Mesh((world) => api.createBox(world, size));
  }

  static sphere(radius: number): Mesh {
    return new Mesh((world) => api.createSphere(world, radius));
  }

  static cylinder(radius: number, height: number): Mesh {
    return new Mesh((world) => api.createCylinder(world, radius, height));
  }

  static cone(radius: number, height: number): Mesh {
    return new Mesh((world) => api.createCone(world, radius, height));
  }

  /** `radius` is to the middle of the tube, and `tube` is the tube's own radius. */
  static torus(radius: number, tube: number): Mesh {
    return new Mesh((world) => api.createTorus(world, radius, tube));
  }

  /** `opening` is the radius of a hole in its top, or 0. */
  static hollowSphere(radius: number, thickness: number, opening: number): Mesh {
    return new Mesh((world) => api.createHollowSphere(world, radius, thickness, opening));
  }

  /** The seed moves each corner of a ball in or out, by up to `lumpiness` times the radius. */
  static rock(radius: number, seed: number, lumpiness: number): Mesh {
    return new Mesh((world) => api.createRock(world, radius, seed, lumpiness));
  }
}

/** The meshes that one world has built, each for as long as something holds it. */
export class BuiltMeshes {
  readonly #built = new Map<Mesh, { handle: MeshHandle; holds: number }>();

  hold(world: WorldHandle, mesh: Mesh, place: string): MeshHandle {
    if (!(mesh instanceof Mesh)) refuse(mesh, 'a Mesh', place);
    const built = this.#built.get(mesh) ?? { handle: mesh.build(world), holds: 0 };
    ++built.holds;
    this.#built.set(mesh, built);
    return built.handle;
  }

  letGo(mesh: Mesh): void {
    const built = this.#built.get(mesh);
    if (!built || --built.holds > 0) return;
    this.#built.delete(mesh);
    api.destroyMesh(built.handle);
  }

  clear(): void {
    for (const { handle } of this.#built.values()) api.destroyMesh(handle);
    this.#built.clear();
  }
}
