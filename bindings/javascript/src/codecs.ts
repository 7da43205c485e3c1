// How each kind of C value is checked, written to the module's memory, and read back.
import { refuse, refuseKey, requireObject, within } from './errors.js';
import type { Exports } from './generated/exports.js';
import { allocate, bytes, textAt, view, wasm } from './runtime.js';

export interface Codec<Value = unknown> {
  size: number;
  read(at: number): Value;
  /** Over what fill() has put there. `world` gives the conventions of any defaults. */
  write(at: number, value: unknown, world: bigint): void;
  /** Puts the defaults over zeros. */
  fill?(at: number, world: bigint): void;
  /** The typed array whose items are laid out as these are. */
  packed?:
    | Float32ArrayConstructor
    | Float64ArrayConstructor
    | Uint8ArrayConstructor
    | Uint32ArrayConstructor
    | BigUint64ArrayConstructor;
}

/** One that can also be passed by value. */
export interface Scalar<Value> extends Codec<Value> {
  pass(value: unknown): number | bigint;
}

type Access = 'Float32' | 'Float64' | 'Uint8' | 'Int32' | 'Uint32' | 'BigUint64';

// Each access reads `view` only once the value is known, since finding that may grow the memory.
const accesses = {
  Float32: [4, (at) => view.getFloat32(at, true), (at, raw) => view.setFloat32(at, raw, true), Float32Array],
  Float64: [8, (at) => view.getFloat64(at, true), (at, raw) => view.setFloat64(at, raw, true), Float64Array],
  Uint8: [1, (at) => view.getUint8(at), (at, raw) => view.setUint8(at, raw), Uint8Array],
  Int32: [4, (at) => view.getInt32(at, true), (at, raw) => view.setInt32(at, raw, true), undefined],
  Uint32: [4, (at) => view.getUint32(at, true), (at, raw) => view.setUint32(at, raw, true), Uint32Array],
  BigUint64: [
    8,
    (at) => view.getBigUint64(at, true),
    (at, raw) => view.setBigUint64(at, raw, true),
    BigUint64Array,
  ],
} satisfies Record<
  Access,
  [number, (at: number) => unknown, (at: number, raw: never) => void, Codec['packed']]
>;

/** `convert` turns what the memory holds into JavaScript's value, if that differs. */
function scalar<Value>(
  access: Access,
  pass: Scalar<Value>['pass'],
  convert?: (raw: number) => Value,
): Scalar<Value> {
  const [size, get, set, packed] = accesses[access];
  return {
    size,
    pass,
    packed: convert ? undefined : packed,
    read: convert ? (at) => convert(get(at) as number) : (get as () => Value),
    write: (at, value) => set(at, pass(value) as never),
  };
}

const real = (value: unknown) => (typeof value === 'number' ? value : refuse(value, 'a number'));

const whole = (lowest: number, highest: number) => (value: unknown) =>
  typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest
    ? value
    : refuse(value, `a whole number from ${lowest} to ${highest}`);

const big = (value: unknown) =>
  typeof value === 'bigint' && BigInt.asUintN(64, value) === value ? value : refuse(value, 'a handle');

const truth = (value: unknown) => (typeof value === 'boolean' ? +value : refuse(value, 'true or false'));

export const float32 = scalar<number>('Float32', real);
export const float64 = scalar<number>('Float64', real);
export const uint8 = scalar<number>('Uint8', whole(0, 255));
export const int32 = scalar<number>('Int32', whole(-(2 ** 31), 2 ** 31 - 1));
export const uint32 = scalar<number>('Uint32', whole(0, 2 ** 32 - 1));
export const mask = scalar<number>('Uint32', whole(-(2 ** 31), 2 ** 32 - 1));
export const handle = scalar<bigint>('BigUint64', big);
export const uint64 = handle;
export const tick = scalar('BigUint64', big, Number);
export const boolean = scalar('Uint8', truth, Boolean);

const encoder = new TextEncoder();
/** The library keeps each text that it gives for good, at one address. */
const knownTexts = new Map<number, string>();

function passText(value: unknown): number {
  if (typeof value !== 'string' || value.includes('\0')) refuse(value, 'text');
  const encoded = encoder.encode(`${value}\0`);
  const at = allocate(encoded.length);
  bytes.set(encoded, at);
  return at;
}

export const text = scalar('Uint32', passText, (at) => {
  let known = knownTexts.get(at);
  if (known === undefined) knownTexts.set(at, (known = textAt(at)));
  return known;
});

export function choice<Name extends string>(
  names: readonly Name[],
): Scalar<Name> & { names: readonly Name[] } {
  function pass(value: unknown): number {
    const index = names.indexOf(value as Name);
    return index >= 0 ? index : refuse(value, `one of ${names.join(', ')}`);
  }
  return { ...scalar('Int32', pass, (index) => names[index]), names };
}

export function flags<Name extends string>(names: readonly Name[]): Scalar<Name[]> {
  const { pass } = choice(names);
  return scalar(
    'Uint32',
    (value) =>
      Array.isArray(value)
        ? value.reduce((bits: number, name) => bits | (1 << Number(pass(name))), 0)
        : refuse(value, 'an array of names'),
    (bits) => names.filter((_, index) => (bits >> index) & 1),
  );
}

/** Zeros, and then any defaults. */
export function allocateFilled(item: Codec, count: number, world: bigint): number {
  const at = allocate(item.size * count);
  bytes.fill(0, at, at + item.size * count);
  if (item.fill) for (let index = 0; index < count; ++index) item.fill(at + index * item.size, world);
  return at;
}

export function lengthOf(items: unknown, place?: string): number {
  const { length } = (Array.isArray(items) || ArrayBuffer.isView(items) ? items : {}) as Partial<unknown[]>;
  return length ?? refuse(items, 'an array', place);
}

function writeItems(item: Codec, at: number, items: ArrayLike<unknown>, count: number, world: bigint): void {
  let index = 0;
  try {
    for (; index < count; ++index) item.write(at + index * item.size, items[index], world);
  } catch (error) {
    throw within(`[${index}]`, error);
  }
}

/** Copies an array into scratch space, and gives its address. */
export function writeArray(item: Codec, items: unknown, world = 0n): number {
  const count = lengthOf(items);
  if (item.packed && items instanceof item.packed) {
    const at = allocate(items.byteLength);
    bytes.set(new Uint8Array(items.buffer, items.byteOffset, items.byteLength), at);
    return at;
  }
  const at = allocateFilled(item, count, world);
  writeItems(item, at, items as unknown[], count, world);
  return at;
}

export function readArray<Value>(item: Codec<Value>, at: number, count: number): Value[] {
  return Array.from({ length: count }, (_, index) => item.read(at + index * item.size));
}

/** A pointer to items, and then their count. */
export function list(item: Codec): Codec {
  return {
    size: 2 * uint32.size,
    read: (at) => readArray(item, uint32.read(at), uint32.read(at + uint32.size)),
    write(at, items, world) {
      uint32.write(at + uint32.size, lengthOf(items), world);
      uint32.write(at, writeArray(item, items, world), world);
    },
  };
}

/** A fixed number of items, which lie in their struct. */
export function row(item: Codec, count: number): Codec {
  return {
    size: count * item.size,
    read: (at) => readArray(item, at, count),
    write(at, items, world) {
      if (lengthOf(items) !== count) refuse(items, `an array of ${count}`);
      writeItems(item, at, items as unknown[], count, world);
    },
  };
}

/** A field that counts only if the flag at this distance from it is set. */
export function guarded(inner: Codec, distance: number): Codec {
  return {
    ...inner,
    read: (at) => (boolean.read(at + distance) ? inner.read(at) : undefined),
    write(at, value, world) {
      boolean.write(at + distance, true, world);
      inner.write(at, value, world);
    },
  };
}

export function fillIdentity(quaternion: number): void {
  view.setFloat64(quaternion + 3 * float64.size, 1, true);
}

type Fields<Value> = Record<keyof Value, [offset: number, codec: Codec]>;

export interface Struct<Value> extends Codec<Value> {
  fields: Fields<Value>;
}

interface StructOptions {
  required?: string[];
  /** Keys that it lacks are passed over, and not refused. */
  open?: boolean;
  /** The call that gives its defaults, without a world or with one. */
  defaults?: keyof Exports;
  defaultsIn?: keyof Exports;
  fill?: Codec['fill'];
}

function filler(members: { offset: number; codec: Codec }[], options: StructOptions): Codec['fill'] {
  const { defaults, defaultsIn, fill } = options;
  const run = (name: keyof Exports) => wasm()[name] as (...values: unknown[]) => number;
  if (defaults) return (at) => run(defaults)(at);
  if (defaultsIn) return (at, world) => run(defaultsIn)(world, at);
  const filled = members.filter(({ codec }) => codec.fill);
  if (filled.length === 0) return fill;
  return (at, world) => filled.forEach(({ offset, codec }) => codec.fill?.(at + offset, world));
}

export function struct<Value>(size: number, fields: Fields<Value>, options: StructOptions): Struct<Value> {
  const members = Object.entries<[number, Codec]>(fields).map(([key, [offset, codec]]) => {
    return { key, offset, codec, required: options.required?.includes(key) };
  });

  function read(at: number): Value {
    const value: Record<string, unknown> = {};
    for (const { key, offset, codec } of members) value[key] = codec.read(at + offset);
    return value as Value;
  }

  function write(at: number, value: unknown, world: bigint): void {
    requireObject(value);
    if (!options.open) for (const key in value) if (!(key in fields)) refuseKey(key, Object.keys(fields));
    for (const { key, offset, codec, required } of members) {
      const member = value[key];
      try {
        if (member !== undefined || required) codec.write(at + offset, member, world);
      } catch (error) {
        throw within(`.${key}`, error);
      }
    }
  }
  return { size, fields, read, write, fill: filler(members, options) };
}
