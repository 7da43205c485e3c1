// How each kind of C value is checked, written to the module's memory, and read back. Those of structs are
// generated, in generated/layouts.ts: an engine makes fast code only of what is spelt out for each.
import { refuse, within } from './errors.js';
import { allocate, bytes, doubles, floats, integers, longs, textAt } from './runtime.js';

export interface Reader<Value> {
  size: number;
  read(at: number): Value;
}

export interface Writer {
  size: number;
  /** Over what fill() has put there. `world` gives the conventions of any defaults, and `place` is for errors. */
  write(at: number, value: unknown, world: bigint, place: string): void;
  /** Puts the defaults, if write() may leave anything out. */
  fill?(at: number, world: bigint): void;
  /** Copies a typed array whose items are laid out as these are. False for any other. */
  copy?(at: number, items: unknown): boolean;
}

/** One that can also be passed by value. */
export interface Scalar<Value, Raw = number> extends Reader<Value>, Writer {
  pass(value: unknown, place: string): Raw;
}

/** `store` looks at the memory only once the value has passed, since that may grow it. */
function scalar<Value, Raw>(
  size: number,
  read: (at: number) => Value,
  pass: (value: unknown, place: string) => Raw,
  store: (at: number, raw: Raw) => void,
  copy?: Writer['copy'],
): Scalar<Value, Raw> {
  return { size, read, pass, write: (at, value, _, place) => store(at, pass(value, place)), copy };
}

const real = (value: unknown, place: string) =>
  typeof value === 'number' ? value : refuse(value, 'a number', place);

const whole = (lowest: number, highest: number) => (value: unknown, place: string) =>
  typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest
    ? value
    : refuse(value, `a whole number from ${lowest} to ${highest}`, place);

const big = (value: unknown, place: string) =>
  typeof value === 'bigint' && BigInt.asUintN(64, value) === value ? value : refuse(value, 'a handle', place);

const truth = (value: unknown, place: string) =>
  typeof value === 'boolean' ? +value : refuse(value, 'true or false', place);

const readSigned = (at: number) => integers[at >>> 2];
const readUnsigned = (at: number) => integers[at >>> 2] >>> 0;
const storeInteger = (at: number, raw: number) => (integers[at >>> 2] = raw);
const storeByte = (at: number, raw: number) => (bytes[at] = raw);
const copyUnsigned = (at: number, items: unknown) =>
  items instanceof Uint32Array && (integers.set(items, at >>> 2), true);

export const float32 = scalar(
  4,
  (at) => floats[at >>> 2],
  real,
  (at, raw) => (floats[at >>> 2] = raw),
  (at, items) => items instanceof Float32Array && (floats.set(items, at >>> 2), true),
);
export const float64 = scalar(
  8,
  (at) => doubles[at >>> 3],
  real,
  (at, raw) => (doubles[at >>> 3] = raw),
  (at, items) =>
    (items instanceof Float64Array || items instanceof Float32Array) && (doubles.set(items, at >>> 3), true),
);
export const uint8 = scalar(
  1,
  (at) => bytes[at],
  whole(0, 255),
  storeByte,
  (at, items) => items instanceof Uint8Array && (bytes.set(items, at), true),
);
export const handle = scalar(
  8,
  // Most are none, and any other bigint must be allocated.
  (at) => (readSigned(at) === 0 && readSigned(at + 4) === 0 ? 0n : longs[at >>> 3]),
  big,
  (at, raw) => (longs[at >>> 3] = raw),
  (at, items) => items instanceof BigUint64Array && (longs.set(items, at >>> 3), true),
);
export const uint64 = handle;
export const int32 = scalar(4, readSigned, whole(-(2 ** 31), 2 ** 31 - 1), storeInteger);
export const uint32 = scalar(4, readUnsigned, whole(0, 2 ** 32 - 1), storeInteger, copyUnsigned);
export const mask = scalar(4, readUnsigned, whole(-(2 ** 31), 2 ** 32 - 1), storeInteger, copyUnsigned);
export const boolean = scalar(1, (at) => bytes[at] !== 0, truth, storeByte);
export const tick: Reader<number> = {
  size: 8,
  read: (at) => readUnsigned(at) + 2 ** 32 * readUnsigned(at + 4),
};

const encoder = new TextEncoder();
/** The library keeps each text that it gives for good, at one address. */
const knownTexts = new Map<number, string>();

function passText(value: unknown, place: string): number {
  if (typeof value !== 'string' || value.includes('\0')) refuse(value, 'text', place);
  const room = 3 * value.length; // No unit of a string takes more in UTF-8.
  const at = allocate(room + 1);
  // For names, this loop is several times as fast as the encoder.
  let size = 0;
  for (; size < value.length && value.charCodeAt(size) < 0x80; ++size)
    bytes[at + size] = value.charCodeAt(size);
  if (size < value.length) size = encoder.encodeInto(value, bytes.subarray(at, at + room)).written;
  bytes[at + size] = 0;
  return at;
}

function readText(pointerAt: number): string {
  const at = readSigned(pointerAt);
  let known = knownTexts.get(at);
  if (known === undefined) knownTexts.set(at, (known = textAt(at)));
  return known;
}

export const text = scalar(4, readText, passText, storeInteger);

export function choice<Name extends string>(
  names: readonly Name[],
): Scalar<Name> & { names: readonly Name[] } {
  function pass(value: unknown, place: string): number {
    const index = names.indexOf(value as Name);
    return index >= 0 ? index : refuse(value, `one of ${names.join(', ')}`, place);
  }
  return { ...scalar(4, (at) => names[readSigned(at)], pass, storeInteger), names };
}

export function flags<Name extends string>(names: readonly Name[]): Scalar<Name[]> {
  const one = choice(names);
  function read(at: number): Name[] {
    const set: Name[] = [];
    for (let bits = readSigned(at), index = 0; bits !== 0; bits >>>= 1, ++index)
      if (bits & 1) set.push(names[index]);
    return set;
  }
  const pass = (value: unknown, place: string): number =>
    Array.isArray(value)
      ? value.reduce((bits: number, name) => bits | (1 << one.pass(name, place)), 0)
      : refuse(value, 'an array of names', place);
  return scalar(4, read, pass, storeInteger);
}

// ---- The parts of structs

/** A struct's `fill`: zeros, and then any defaults. It asks for those again only when the world is another. */
export function filler(size: number, defaults?: (at: number, world: bigint) => void) {
  let filled = new Int32Array(size / 4);
  let filledFor: bigint | undefined;
  return (at: number, world: bigint): void => {
    const first = at >>> 2;
    if (!defaults || world === filledFor) return integers.set(filled, first);
    integers.fill(0, first, first + filled.length);
    defaults(at, (filledFor = world));
    filled = integers.slice(first, first + filled.length);
  };
}

export function fillIdentity(quaternion: number): void {
  doubles[(quaternion >>> 3) + 3] = 1;
}

/** Sets these bits of a number if `on` is truthy. */
export function addBits(at: number, on: unknown, bits: number): void {
  if (on) integers[at >>> 2] |= bits;
}

export function lengthOf(items: unknown, place: string): number {
  const { length } = (Array.isArray(items) || ArrayBuffer.isView(items) ? items : {}) as Partial<unknown[]>;
  return length ?? refuse(items, 'an array', place);
}

/** An array that must hold `count` items, and that lies at this address. */
export function writeRow(
  item: Writer,
  at: number,
  items: unknown,
  count: number,
  world: bigint,
  place: string,
) {
  if (lengthOf(items, place) !== count) refuse(items, `${count} long`, place);
  if (item.copy?.(at, items)) return;
  let index = 0;
  try {
    for (; index < count; ++index, at += item.size) {
      item.fill?.(at, world);
      item.write(at, (items as unknown[])[index], world, '');
    }
  } catch (error) {
    throw within(`${place}[${index}]`, error);
  }
}

/** The same, in scratch space. It gives the address. */
export function writeArray(
  item: Writer,
  items: unknown,
  count: number,
  world: bigint,
  place: string,
): number {
  const at = allocate(item.size * count);
  writeRow(item, at, items, count, world, place);
  return at;
}

/** A pointer to items, and then their count. */
export function writeList(item: Writer, at: number, items: unknown, world: bigint, place: string): void {
  const count = lengthOf(items, place);
  storeInteger(at, writeArray(item, items, count, world, place));
  storeInteger(at + uint32.size, count);
}

export function readArray<Value>(item: Reader<Value>, at: number, count: number): Value[] {
  const items: Value[] = [];
  for (let index = 0; index < count; ++index) items.push(item.read(at + index * item.size));
  return items;
}
