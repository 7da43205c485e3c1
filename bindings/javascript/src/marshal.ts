// Turns the description of a C call into a JavaScript function: outputs become its result, and failures throw.
import { rethrow } from './callbacks.js';
import { allocateFilled, lengthOf, readArray, uint32, uint8, writeArray } from './codecs.js';
import type { Codec, Scalar } from './codecs.js';
import { GambolError, within } from './errors.js';
import type { Exports } from './generated/exports.js';
import { result as resultCodec } from './generated/layouts.js';
import { allocate, bytes, mark, release, textAt, wasm } from './runtime.js';

export * from './codecs.js';

/** One call that is being made. */
interface Frame {
  given: unknown[];
  /** How many of those have been used. */
  used: number;
  passed: (number | bigint)[];
  outputs: (() => unknown)[];
  world: bigint;
  /** Of the last array that was given. */
  length: number;
  /** For a call that gives a list: the room to offer it, and where it says how much it needs. */
  capacity: number;
  countAt: number;
}

/** Passes one parameter. */
type Step = (frame: Frame) => void;

/** Most lists fit in this many bytes. A longer one takes a second call. */
const firstListSize = 1 << 16;

/** Throws if a call has failed, or if a callback has thrown during it. */
export function check(result: number, place: string): void {
  rethrow();
  const code = resultCodec.names[result];
  if (code === 'ok') return;
  throw new GambolError(code, `${place}: ${textAt(wasm().gambol_last_error()).replace(/^gambol_\w+: /, '')}`);
}

export function value(codec: Scalar<unknown>): Step {
  return (frame) => frame.passed.push(codec.pass(frame.given[frame.used++]));
}

export function reference(codec: Codec): Step {
  return (frame) => {
    const at = allocateFilled(codec, 1, frame.world);
    codec.write(at, frame.given[frame.used++], frame.world);
    frame.passed.push(at);
  };
}

export function array(codec: Codec): Step {
  return (frame) => {
    const items = frame.given[frame.used++];
    frame.length = lengthOf(items);
    frame.passed.push(writeArray(codec, items, frame.world));
  };
}

export const count: Step = (frame) => frame.passed.push(frame.length);

export function optional(step: Step): Step {
  return (frame) => {
    if (frame.given[frame.used] !== undefined) return step(frame);
    ++frame.used;
    frame.passed.push((frame.length = 0));
  };
}

export function out(codec: Codec): Step {
  return (frame) => {
    const at = allocate(codec.size);
    frame.passed.push(at);
    frame.outputs.push(() => codec.read(at));
  };
}

export function inOut(codec: Codec): Step {
  const write = reference(codec);
  return (frame) => {
    write(frame);
    const at = frame.passed.at(-1) as number;
    frame.outputs.push(() => codec.read(at));
  };
}

/** It is as long as the next argument says, or with none as the last array. */
export function arrayOut(codec: Codec): Step {
  return (frame) => {
    const length =
      frame.used < frame.given.length ? Number(uint32.pass(frame.given[frame.used])) : frame.length;
    const at = allocate(codec.size * length);
    frame.passed.push(at);
    frame.outputs.push(() => readArray(codec, at, length));
  };
}

export function listOut(codec: Codec): Step {
  return (frame) => {
    frame.capacity ||= Math.floor(firstListSize / codec.size);
    const at = allocate(codec.size * frame.capacity);
    const countAt = (frame.countAt = allocate(uint32.size));
    frame.passed.push(at, frame.capacity, countAt);
    frame.outputs.push(() => {
      const length = uint32.read(countAt);
      return codec === uint8 ? bytes.slice(at, at + length) : readArray(codec, at, length);
    });
  };
}

export function call<Call>(name: keyof Exports, parameters: Record<string, Step>): Call {
  const place = name.replace('gambol_', '').replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const steps = Object.entries(parameters);
  const takesWorld = steps[0][0] === 'world';

  function make(given: unknown[], capacity: number): unknown {
    const world = takesWorld ? (given[0] as bigint) : 0n;
    const frame: Frame = { given, used: 0, passed: [], outputs: [], world, length: 0, capacity, countAt: 0 };
    for (const [parameter, step] of steps) {
      try {
        step(frame);
      } catch (error) {
        throw within(`${place}: ${parameter}`, error);
      }
    }
    const result = (wasm()[name] as (...values: unknown[]) => number)(...frame.passed);
    if (resultCodec.names[result] === 'too_small' && capacity === 0)
      return make(given, uint32.read(frame.countAt));
    check(result, place);
    return frame.outputs.length > 1 ? frame.outputs.map((read) => read()) : frame.outputs[0]?.();
  }

  return ((...given: unknown[]) => withScratch(() => make(given, 0))) as Call;
}

/** Whatever `use` allocates is freed when it ends. */
export function withScratch<Value>(use: () => Value): Value {
  const marked = mark();
  try {
    return use();
  } finally {
    release(marked);
  }
}
