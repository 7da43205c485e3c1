// A tree of boxes over numbered items that lie elsewhere. A branch is split when a query first comes to it, so
// the tree's memory and time follow the places that characters have been.
import type { Box } from '../index.js';
import { vectorAt } from './vectors.js';

/** Writes an item's lowest x, y, z, and then its highest. */
export type Measure = (item: number, extent: Float64Array) => void;

const mostInLeaf = 8;
/** A larger branch is split at the start, since it would take milliseconds out of some later frame. */
const mostPutOff = 16_384;

/** A split is chosen from about this many of a branch's items. */
const sampleSize = 32;

/** A branch's figures: its extent, then its run of `order`, and the first of its two children. */
enum Field {
  from = 6,
  to,
  child,
  count,
}

export class Tree {
  readonly bounds: Box;
  readonly #measure: Measure;
  readonly #order: Uint32Array;
  readonly #extent = new Float64Array(6);
  #branches = new Float64Array(Field.count);
  #used = 0;

  constructor(count: number, measure: Measure) {
    this.#measure = measure;
    this.#order = new Uint32Array(count);
    const root = this.#add();
    for (let item = 0; item < count; ++item) {
      this.#order[item] = item;
      measure(item, this.#extent);
      grow(this.#branches, root, this.#extent);
    }
    this.#branches[root + Field.to] = count;
    this.bounds = { low: vectorAt(this.#branches, 0), high: vectorAt(this.#branches, 1) };
    for (let branch = 0; branch < this.#used; branch += Field.count) {
      if (this.#branches[branch + Field.to] - this.#branches[branch + Field.from] > mostPutOff)
        this.#split(branch);
    }
  }

  /** Visits each item whose extent meets the box. */
  find(box: Box, visit: (item: number) => void): void {
    const waiting = [0];
    for (let branch = waiting.pop(); branch !== undefined; branch = waiting.pop()) {
      if (!meets(this.#branches, branch, box)) continue;
      const from = this.#branches[branch + Field.from];
      const to = this.#branches[branch + Field.to];
      if (to - from > mostInLeaf) {
        const child = this.#branches[branch + Field.child] || this.#split(branch);
        waiting.push(child, child + Field.count);
        continue;
      }
      for (let place = from; place < to; ++place) {
        this.#measure(this.#order[place], this.#extent);
        if (meets(this.#extent, 0, box)) visit(this.#order[place]);
      }
    }
  }

  /** Gives an empty branch. */
  #add(): number {
    if (this.#used === this.#branches.length) {
      const full = this.#branches;
      (this.#branches = new Float64Array(2 * full.length)).set(full);
    }
    const branch = this.#used;
    this.#used += Field.count;
    this.#branches.fill(Infinity, branch, branch + 3).fill(-Infinity, branch + 3, branch + 6);
    return branch;
  }

  /** The axis along which the items' centres vary most, and their mean on it. */
  #plane(from: number, to: number): [axis: number, middle: number] {
    const sums = [0, 0, 0];
    const squares = [0, 0, 0];
    let count = 0;
    for (let place = from; place < to; place += Math.ceil((to - from) / sampleSize), ++count) {
      this.#measure(this.#order[place], this.#extent);
      for (let axis = 0; axis < 3; ++axis) {
        const centre = centreOn(this.#extent, axis);
        sums[axis] += centre;
        squares[axis] += centre * centre;
      }
    }
    const spreads = squares.map((square, axis) => square - (sums[axis] * sums[axis]) / count);
    const axis = spreads.indexOf(Math.max(...spreads));
    return [axis, sums[axis] / count];
  }

  /** Gives the first child. */
  #split(branch: number): number {
    const [first, second] = [this.#add(), this.#add()];
    const [order, branches, extent] = [this.#order, this.#branches, this.#extent];
    const [from, to] = [branches[branch + Field.from] | 0, branches[branch + Field.to] | 0];
    const [axis, middle] = this.#plane(from, to);
    let cut = from;
    for (let place = from; place < to; ++place) {
      const item = order[place];
      this.#measure(item, extent);
      const isFirst = centreOn(extent, axis) < middle;
      grow(branches, isFirst ? first : second, extent);
      if (!isFirst) continue;
      order[place] = order[cut];
      order[cut++] = item;
    }
    if (cut === from || cut === to) {
      // The sample shares one centre, so any halves will do.
      cut = (from + to) >>> 1;
      for (const child of [first, second]) branches.copyWithin(child, branch, branch + Field.from);
    }
    branches.set([from, cut], first + Field.from);
    branches.set([cut, to], second + Field.from);
    return (branches[branch + Field.child] = first);
  }
}

function grow(extents: Float64Array, at: number, extent: Float64Array): void {
  for (let low = 0, high = 3; low < 3; ++low, ++high) {
    if (extent[low] < extents[at + low]) extents[at + low] = extent[low];
    if (extent[high] > extents[at + high]) extents[at + high] = extent[high];
  }
}

/** An item that is not a number meets no box, and must not spoil its neighbours' mean. */
function centreOn(extent: Float64Array, axis: number): number {
  const centre = (extent[axis] + extent[3 + axis]) / 2;
  return Number.isFinite(centre) ? centre : 0;
}

function meets(extents: Float64Array, at: number, { low, high }: Box): boolean {
  return (
    extents[at] <= high.x &&
    extents[at + 3] >= low.x &&
    extents[at + 2] <= high.z &&
    extents[at + 5] >= low.z &&
    extents[at + 1] <= high.y &&
    extents[at + 4] >= low.y
  );
}
