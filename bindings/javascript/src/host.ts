// A physics engine's own world as the source of collision.
import { column } from './batches.js';
import { float32, lengthOf, uint32 } from './codecs.js';
import { refuse, requireObject } from './errors.js';
import * as api from './generated/api.js';
import * as layouts from './generated/layouts.js';
import type * as c from './generated/types.js';
import { check } from './marshal.js';
import { allocate, integers, wasm } from './runtime.js';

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
  requireObject(answer as unknown, 'findTriangles: answer');
  const { corners, faces } = answer;
  const place = 'findTriangles: answer.corners';
  const count = lengthOf(corners, place) / numbersInATriangle;
  if (!Number.isInteger(count)) refuse(corners, 'nine numbers for each triangle', place);
  let cornerAt = column(float32, corners, corners.length, place) >>> 2;
  const facesAt = faces ? column(uint32, faces, count, 'findTriangles: answer.faces') >>> 2 : 0;

  const triangles = allocate(count * layouts.hostTriangle.size);
  const { corners: cornersField, face: faceField } = layouts.hostTriangleFields;
  const words = integers;
  for (let index = 0; index < count; ++index) {
    const at = triangles + index * layouts.hostTriangle.size;
    const first = (at + cornersField.offset) >>> 2;
    for (let part = 0; part < numbersInATriangle; ++part) words[first + part] = words[cornerAt++];
    words[(at + faceField.offset) >>> 2] = faces ? words[facesAt + index] : 0;
  }
  check(wasm().gambol_give_triangles(sink, triangles, count), 'findTriangles');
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
      giveTriangles(sink, host.findTriangles({ index, generation }, box.read(boxAt)));
    }),
    label: api.findLabelCallback((_, index, generation, face, labelAt) => {
      label.write(labelAt, host.label?.({ index, generation }, face >>> 0) ?? {}, 0n, 'label: answer');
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
