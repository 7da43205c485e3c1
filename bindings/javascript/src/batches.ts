// Arrays of numbers, into and out of the C API's batch calls.
import { writeArray } from './codecs.js';
import type { Writer } from './codecs.js';
import { refuse, requireKeys } from './errors.js';
import { bytes, doubles, mark, release } from './runtime.js';

export type Floats = Float32Array | Float64Array;

/** Up to this many, a loop takes less time than making a view to copy from. */
const fewRows = 8;

/** Whatever `use` allocates is freed when it ends. */
export function withScratch<Value>(use: () => Value): Value {
  const marked = mark();
  try {
    return use();
  } finally {
    release(marked);
  }
}

/** Copies an array that must hold `length` items into scratch space. */
export function column(item: Writer, items: unknown, length: number, place: string): number {
  return writeArray(item, items, length, 0n, place);
}

/** Fills an array with the flag of each of `count` rows, which are `stride` bytes apart. */
export function dealFlags(at: number, stride: number, count: number, target: unknown, place: string): void {
  if (!(target instanceof Uint8Array) || target.length !== count)
    refuse(target, `a Uint8Array of ${count}`, place);
  const source = bytes;
  if (stride === 1 && count > fewRows) return target.set(source.subarray(at, at + count));
  for (let index = 0; index < count; ++index) target[index] = source[at + index * stride];
}

/** Likewise, with the doubles in the first `size` bytes of each. */
export function dealNumbers(
  at: number,
  size: number,
  stride: number,
  count: number,
  target: unknown,
  place: string,
): void {
  const width = size >>> 3;
  if (!(target instanceof Float64Array || target instanceof Float32Array) || target.length !== width * count)
    refuse(target, `a Float32Array or Float64Array of ${width * count}`, place);
  const source = doubles;
  if (stride === size && count > fewRows)
    return target.set(source.subarray(at >>> 3, (at >>> 3) + width * count));
  for (let from = at >>> 3, to = 0; to < width * count; from += stride >>> 3) {
    for (let part = 0; part < width; ++part) target[to++] = source[from + part];
  }
}

/** For each array that a caller can ask for, the field of a struct that fills it: one flag, or some doubles. */
export type Columns = Record<string, { offset: number; size: number }>;

/** Deals the fields of `count` structs out to the caller's arrays. */
export function deal(
  at: number,
  stride: number,
  count: number,
  columns: Columns,
  targets: unknown,
  place: string,
): void {
  requireKeys(targets, Object.keys(columns), place);
  for (const key in targets) {
    const { offset, size } = columns[key];
    if (targets[key] === undefined) continue;
    if (size === 1) dealFlags(at + offset, stride, count, targets[key], `${place}.${key}`);
    else dealNumbers(at + offset, size, stride, count, targets[key], `${place}.${key}`);
  }
}
