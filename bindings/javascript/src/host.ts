// A physics engine's own world as the source of collision.
import { allocateFilled, float32, lengthOf, uint32, writeArray } from './codecs.js';
import { refuse, requireObject, within } from './errors.js';
import * as api from './generated/api.js';
import * as layouts from './generated/layouts.js';
import type * as c from './generated/types.js';
import { check } from './marshal.js';
import { bytes, wasm } from './runtime.js';

/** The host's name for one of its bodies. */
export interface HostId {
  index: number;
  generation: number;
}

export interface HostTriangles {
  /** Nine for each triangle: x, y, z of each corner in its body's space, counter-clockwise seen from outside. */
  corners: ArrayLike<number>;
  /** The host's own number for each triangle, which reports give back. By default, 0. */
  faces?: ArrayLike<number>;
}

/**
 * gambol keeps none of the host's triangles: it asks for those near a character, as it needs them. An answer may
 * hold more than was asked for, but no item twice. It is copied at once, so its arrays can be used again.
 * No method may call the world. If one throws, the call that ran it goes on without that answer, and then throws.
 */
export interface HostWorld {
  /** The bodies whose bounds meet a box of the world. */
  findBodies(box: c.Box): readonly c.HostBody[];
  /** Those of a body that meet a box of its own space; none if it has gone. Their figures must not depend on the box. */
  findTriangles(body: HostId, box: c.Box): HostTriangles;
  /** Asked only of a body with `hasFaceLabels`. */
  label?(body: HostId, face: number): Partial<c.Label>;
  /** After a tick, a character gives a body that has a mass this impulse, at this point of the world. */
  push?(body: HostId, point: c.Vec3, impulse: c.Vec3): void;
}

const numbersInATriangle = 9;

function giveTriangles(sink: bigint, answer: HostTriangles): void {
  requireObject(answer as unknown, '');
  const { corners, faces } = answer;
  const count = lengthOf(corners, '.corners') / numbersInATriangle;
  if (!Number.isInteger(count)) refuse(corners, 'nine numbers for each triangle', '.corners');
  if (faces && lengthOf(faces, '.faces') !== count) refuse(faces, `${count} long`, '.faces');

  const { size, fields } = layouts.hostTriangle;
  const [cornersAt, { size: cornersSize }] = fields.corners;
  const from = writeArray(float32, corners);
  const triangles = allocateFilled(layouts.hostTriangle, count, 0n);
  for (let index = 0; index < count; ++index) {
    const at = triangles + index * size;
    bytes.copyWithin(at + cornersAt, from + index * cornersSize, from + (index + 1) * cornersSize);
    if (faces) uint32.write(at + fields.face[0], faces[index], 0n);
  }
  check(wasm().gambol_give_triangles(sink, triangles, count), 'findTriangles');
}

/** Names the method in the error for an answer of the wrong shape. */
function taking<Answer>(place: string, answer: Answer, take: (answer: Answer) => void): void {
  try {
    take(answer);
  } catch (error) {
    throw within(place, error);
  }
}

/** The host's methods as function pointers, which the caller must drop. */
export function hostCallbacks(host: HostWorld): c.Host {
  for (const method of ['findBodies', 'findTriangles'] as const) {
    if (typeof host?.[method] !== 'function') refuse(host?.[method], 'a function', `World: host.${method}`);
  }
  const { box, label, vec3 } = layouts;
  return {
    findBodies: api.findBodiesCallback((_, boxAt, sink) => {
      api.giveBodies(sink as c.Sink, host.findBodies(box.read(boxAt)));
    }),
    findTriangles: api.findTrianglesCallback((_, index, generation, boxAt, sink) => {
      const answer = host.findTriangles({ index, generation }, box.read(boxAt));
      taking('findTriangles: answer', answer, (triangles) => giveTriangles(sink, triangles));
    }),
    label: api.findLabelCallback((_, index, generation, face, labelAt) => {
      const answer = host.label?.({ index, generation }, face >>> 0) ?? {};
      taking('label: answer', answer, (given) => label.write(labelAt, given, 0n));
    }),
    push: api.pushBodyCallback((_, index, generation, point, impulse) => {
      host.push?.({ index, generation }, vec3.read(point), vec3.read(impulse));
    }),
  };
}

/** What stands for a body of the host's in reports, hits and events. */
export function bodyOfHost({ index, generation }: HostId): c.Body {
  return api.bodyOfHost(index, generation);
}
