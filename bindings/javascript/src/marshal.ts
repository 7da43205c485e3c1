// What the generated calls of the C API stand on: their arguments, their lists and their failures.
import { rethrow } from './callbacks.js';
import { readArray, uint32 } from './codecs.js';
import type { Reader, Writer } from './codecs.js';
import { GambolError } from './errors.js';
import { result as resultCodec } from './generated/layouts.js';
import { allocate, bytes, textAt, wasm } from './runtime.js';

export * from './codecs.js';
export { allocate, mark, release, wasm } from './runtime.js';

/** Most lists fit in this many bytes. */
const usualListSize = 1 << 16;

/** Throws if a call has failed, or if a callback has thrown during it. */
export function check(result: number, place: string): void {
  rethrow();
  const code = resultCodec.names[result];
  if (code === 'ok') return;
  throw new GambolError(code, `${place}: ${textAt(wasm().gambol_last_error()).replace(/^gambol_\w+: /, '')}`);
}

/** Writes one value to scratch space, and gives its address. */
export function reference(codec: Writer, value: unknown, world: bigint, place: string): number {
  const at = allocate(codec.size);
  codec.fill?.(at, world);
  codec.write(at, value, world, place);
  return at;
}

type ListCall = (itemsAt: number, capacity: number, countAt: number) => number;

/** A list that outgrows its room takes a second call, so the next is given a little more than this one took. */
function lister<List>(itemSize: number, place: string, read: (at: number, count: number) => List) {
  const usualCapacity = Math.floor(usualListSize / itemSize);
  let nextCapacity = usualCapacity;
  return function list(call: ListCall): List {
    const capacity = nextCapacity;
    nextCapacity = usualCapacity; // In case there is no memory for that.
    const countAt = allocate(uint32.size);
    const at = allocate(itemSize * capacity);
    const result = call(at, capacity, countAt);
    const isShort = resultCodec.names[result] === 'too_small';
    if (!isShort) check(result, place);
    const count = uint32.read(countAt);
    nextCapacity = Math.max(usualCapacity, count + (count >>> 3));
    return isShort ? list(call) : read(at, count);
  };
}

/** Gives what makes a call that ends in (items[], capacity, *count), and reads its list. */
export function listOf<Value>(item: Reader<Value>, place: string) {
  return lister(item.size, place, (at, count) => readArray(item, at, count));
}

export function listOfBytes(place: string) {
  return lister(1, place, (at, count) => bytes.slice(at, at + count));
}
