// Arrays of numbers, into and out of the C API's batch calls.
import { lengthOf, writeArray } from './codecs.js';
import type { Codec, Struct } from './codecs.js';
import { refuse, refuseKey, requireObject, within } from './errors.js';
import { bytes } from './runtime.js';

export type Floats = Float32Array | Float64Array;

/** Copies an array that must hold `length` items into scratch space. */
export function column(item: Codec, items: unknown, length: number, place: string): number {
  if (lengthOf(items, place) !== length) refuse(items, `${length} long`, place);
  try {
    return writeArray(item, items);
  } catch (error) {
    throw within(place, error);
  }
}

/** For each array that a caller can ask for, the field of a struct that fills it. */
export type Columns<Value> = Record<string, keyof Value>;

/** Refuses all but an array that can take `length` flags, or else as many numbers. */
export function requireRoom(
  target: unknown,
  flags: boolean,
  length: number,
  place: string,
): asserts target is Floats | Uint8Array {
  const fits = flags
    ? target instanceof Uint8Array
    : target instanceof Float64Array || target instanceof Float32Array;
  if (fits && (target as Floats).length === length) return;
  refuse(target, `${flags ? 'a Uint8Array' : 'a Float32Array or Float64Array'} of ${length}`, place);
}

/** Deals the fields of `count` structs out to the caller's arrays. A field is one flag, or some doubles. */
export function deal<Value>(
  row: Struct<Value>,
  at: number,
  count: number,
  columns: Columns<Value>,
  targets: object,
  place: string,
): void {
  requireObject(targets, place);
  for (const [key, target] of Object.entries(targets)) {
    if (!Object.hasOwn(columns, key)) refuseKey(key, Object.keys(columns), place);
    if (target === undefined) continue;
    const [offset, { size }] = row.fields[columns[key]];
    const Source = size === 1 ? Uint8Array : Float64Array;
    const width = size / Source.BYTES_PER_ELEMENT;
    requireRoom(target, size === 1, width * count, `${place}.${key}`);
    const source = new Source(bytes.buffer as ArrayBuffer, at, (count * row.size) / Source.BYTES_PER_ELEMENT);
    const [first, stride] = [offset / Source.BYTES_PER_ELEMENT, row.size / Source.BYTES_PER_ELEMENT];
    for (let index = 0, to = 0; index < count; ++index) {
      for (let part = 0; part < width; ++part) target[to++] = source[first + index * stride + part];
    }
  }
}
