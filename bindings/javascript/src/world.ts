// The last part of a World: its loop, its snapshots, and calls on many characters at once.
import { Actors } from './actors.js';
import { column, deal, dealFlags, dealNumbers, withScratch } from './batches.js';
import type { Floats } from './batches.js';
import { float64, handle, lengthOf, mask } from './codecs.js';
import { requireKeys } from './errors.js';
import * as api from './generated/api.js';
import { ALL_LAYERS } from './generated/constants.js';
import * as layouts from './generated/layouts.js';
import type * as c from './generated/types.js';
import { check } from './marshal.js';
import { allocate, decode, doubles, wasm } from './runtime.js';

/** For a game that acts on every tick. A hook may call the world, but not to advance, step, restore or dispose of it. */
export interface TickHooks {
  before?(): void;
  after?(): void;
}

/** A BigUint64Array of their handles is the fastest. */
export type Characters = readonly c.Character[] | BigUint64Array;

/** Each array that is given is filled, with a row for each character. */
export interface MotionArrays {
  /** x, y, z of each. */
  positions?: Floats;
  velocities?: Floats;
  facings?: Floats;
  grounded?: Uint8Array;
}

export interface PoseArrays {
  positions?: Floats;
  /** x, y, z, w of each. */
  rotations?: Floats;
}

const { motionFields, poseFields } = layouts;
const motionColumns = {
  positions: motionFields.position,
  velocities: motionFields.velocity,
  facings: motionFields.facing,
  grounded: motionFields.grounded,
};
const poseColumns = { positions: poseFields.position, rotations: poseFields.rotation };

/** Those of each advance() that is running, the innermost last. Every world shares one pair of pointers to them. */
const runningHooks: TickHooks[] = [];
const hookNames = ['before', 'after'];
let hookPointers: Required<c.TickHooks> | undefined;

/** The bodies, characters and cameras of a game, and the loop that runs them. Dispose of it when it is done with. */
export class World extends Actors {
  /** Runs the ticks that are due after a frame of this length, and says how many. */
  advance(frameSeconds: number, hooks?: TickHooks): number {
    if (hooks === undefined) return api.advance(this.handle, frameSeconds, undefined);
    requireKeys(hooks as unknown, hookNames, 'advance: hooks');
    hookPointers ??= {
      before: api.tickHookCallback(() => runningHooks.at(-1)?.before?.()),
      after: api.tickHookCallback(() => runningHooks.at(-1)?.after?.()),
    };
    runningHooks.push(hooks);
    try {
      return api.advance(this.handle, frameSeconds, hookPointers);
    } finally {
      runningHooks.pop();
    }
  }

  /** Runs one tick. */
  step(): void {
    api.step(this.handle);
  }

  /** Runs one tick of one character, while the clock and the bodies stand still. */
  stepAlone(character: c.Character): void {
    api.stepAlone(this.handle, character);
  }

  /** Those of the last advance or step, by tick and then by character. */
  events(): c.GameEvent[] {
    return api.getEvents(this.handle);
  }

  get tick(): number {
    return api.getTick(this.handle);
  }

  /** Ticks a second. */
  get rate(): number {
    return api.getRate(this.handle);
  }

  // ---- Snapshots

  /** Of the world, or of one character with its camera. Every platform's build of this version reads it. */
  save(character?: c.Character): Uint8Array {
    return character === undefined ? api.save(this.handle) : api.saveCharacter(this.handle, character);
  }

  /** The world must hold the same characters and moving bodies. A refused snapshot changes nothing. */
  restore(snapshot: Uint8Array, character?: c.Character): void {
    if (character === undefined) api.restore(this.handle, snapshot);
    else api.restoreCharacter(this.handle, character, snapshot);
  }

  /** Of everything that a snapshot holds. Equal on every platform for equal inputs. */
  hash(): bigint {
    return api.getHash(this.handle);
  }

  /** Names the first field in which the world differs from a snapshot, if any does. */
  difference(snapshot: Uint8Array): string | undefined {
    return decode(api.getDifference(this.handle, snapshot)) || undefined;
  }

  // ---- Batches. One stops at the first item that is refused, and names it.

  /** Gives each the default input, with only its stick (two numbers each) and its held buttons set. */
  setSticks(characters: Characters, sticks: ArrayLike<number>, buttons?: ArrayLike<number>): void {
    this.#batch('setSticks', characters, (all, count) => {
      const moves = column(float64, sticks, 2 * count, 'setSticks: sticks');
      const held = buttons === undefined ? 0 : column(mask, buttons, count, 'setSticks: buttons');
      check(wasm().gambol_set_sticks(this.handle, all, moves, held, count), 'setSticks');
    });
  }

  /** The quickest way to read a crowd: x, y, z of the feet of each, and 1 for each that is on the ground. */
  readPositions(characters: Characters, positions: Floats, grounded?: Uint8Array): void {
    this.#batch('readPositions', characters, (all, count) => {
      const { size } = layouts.vec3;
      const [places, flags] = [allocate(count * size), allocate(count)];
      check(wasm().gambol_get_positions(this.handle, all, places, flags, count), 'readPositions');
      dealNumbers(places, size, size, count, positions, 'readPositions: positions');
      if (grounded) dealFlags(flags, 1, count, grounded, 'readPositions: grounded');
    });
  }

  readMotions(characters: Characters, into: MotionArrays): void {
    this.#batch('readMotions', characters, (all, count) => {
      const rows = allocate(count * layouts.motion.size);
      check(wasm().gambol_get_motions(this.handle, all, rows, count), 'readMotions');
      deal(rows, layouts.motion.size, count, motionColumns, into, 'readMotions: into');
    });
  }

  /** Where to draw them. */
  readPoses(characters: Characters, into: PoseArrays): void {
    this.#batch('readPoses', characters, (all, count) => {
      const rows = allocate(count * layouts.pose.size);
      check(wasm().gambol_get_poses(this.handle, all, rows, count), 'readPoses');
      deal(rows, layouts.pose.size, count, poseColumns, into, 'readPoses: into');
    });
  }

  /** `positions` has x, y, z of each. */
  teleportAll(characters: Characters, positions: ArrayLike<number>, facings?: ArrayLike<number>): void {
    this.#batch('teleportAll', characters, (all, count) => {
      const places = column(float64, positions, 3 * count, 'teleportAll: positions');
      const turns = facings === undefined ? 0 : column(float64, facings, count, 'teleportAll: facings');
      check(wasm().gambol_teleport_all(this.handle, all, places, turns, count), 'teleportAll');
    });
  }

  /** How far each ray gets, or Infinity where it meets nothing. `from` and `to` have x, y, z of each. */
  castRays(from: ArrayLike<number>, to: ArrayLike<number>, layers = ALL_LAYERS): Float64Array {
    return withScratch(() => {
      const count = Math.ceil(lengthOf(from, 'castRays: from') / 3);
      const starts = column(float64, from, 3 * count, 'castRays: from');
      const ends = column(float64, to, 3 * count, 'castRays: to');
      const distances = allocate(count * float64.size);
      const bits = mask.pass(layers, 'castRays: layers');
      check(wasm().gambol_cast_rays(this.handle, starts, ends, bits, distances, count), 'castRays');
      return doubles.slice(distances >>> 3, (distances >>> 3) + count);
    });
  }

  #batch(place: string, characters: Characters, run: (all: number, count: number) => void): void {
    const count = lengthOf(characters, `${place}: characters`);
    withScratch(() => run(column(handle, characters, count, `${place}: characters`), count));
  }
}
