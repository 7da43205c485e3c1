// The course for presets that run freely: a meadow with a terrace and a half-pipe, and isles beyond it.
// No step on the way round is over 1 m and no gap over 3 m, which the weakest jump clears.
import { Group, type Object3D } from 'three';

import { paints } from '../paint.js';
import {
  arc,
  block,
  coins,
  decoration,
  drum,
  isle,
  marked,
  marker,
  prism,
  sampled,
  tower,
  tree,
} from './parts.js';

const meadow = () => [
  isle(24, [0, 0, 8]),
  marker([0, 0, 0], { spawn: true }),
  ...coins(5, [0, 0, 7], [0, 0, 19]),
  marked(drum(3.5, 0.1, [9, 0.04, -3], paints.ice), { surface: 'very_slippery' }),
  tree([-5.5, 0, 27], 1.2),
  tree([5, 0, 28.5]),
  tree([17, 0, 2], 1.3),
  tree([-3, 0, -12], 1.1),
];

/** Stairs lead up to it, and shelves on to the top of a keep. The shaft beside the keep is for wall jumps. */
const terrace = () => [
  ...sampled(7, (share) => block([4, 2, 0.6], [8, 0.25 + 1.75 * share, 9.5 + 4.2 * share], paints.stone)),
  block([11, 2, 10], [11.5, 2, 19]),
  block([4, 5, 4], [9, 7, 22]),
  block([1.5, 8, 4], [14.5, 10, 22]),
  tower(1.6, 7, [18, 0, 12]),
  ...sampled(3, (share) =>
    marked(block([2.2, 0.2, 2.2], [15.5 - 6.6 * share, 3 + 3 * share, 16 + 2.7 * share], paints.shelf), {
      one_way: true,
    }),
  ),
  ...coins(3, [12.4, 4, 22], [12.4, 8, 22]),
];

const halfPipe = () => [
  prism(
    [
      [-8, -1],
      [-8, 3.5],
      ...arc([-3, 3.5], 3.5, -1, 0),
      ...arc([0, 3.5], 3.5, 0, 0.5),
      [3.4, 1.03],
      [7, 0],
      [7, -1],
    ],
    14,
    [-12, 0.01, 9],
    paints.roof,
  ),
  ...coins(4, [-13.5, 0, 4], [-13.5, 0, 14]),
];

/** Stepping stones, a turntable and a ferry lead to a castle, where a pad bounces up to the last coins. */
const crossing = () => [
  isle(2.2, [0, 0.8, 36]),
  isle(2.2, [-4, 1.6, 41]),
  marked(block([8, 0.5, 3], [-4, 2.2, 48.5], paints.moving), { spin: 30 }),
  marked(block([4, 0.5, 4], [-4, 2.2, 55.5], paints.moving), { travel: [0, 0, 9], period: 6 }),
  ...coins(3, [0, 0.8, 36], [-4, 1.6, 41], 1.2),
  ...coins(3, [-4, 2.2, 57], [-4, 2.2, 63]),
  isle(11, [-2, 2.2, 78]),
  block([10, 4, 6], [-2, 6.2, 82]),
  tower(1.8, 9, [-8, 2.2, 82]),
  tower(1.8, 12, [4, 2.2, 82]),
  marked(drum(1.3, 0.2, [-2, 2.4, 76], paints.bouncy), { bounce: 26 }),
  ...coins(3, [-4.5, 6.2, 82], [0.5, 6.2, 82]),
  tree([5, 2.2, 73]),
];

const distance = () =>
  decoration(
    isle(9, [52, 6, 84]).add(tower(2.5, 9, [0, 0, 0])),
    isle(7, [-52, 10, 70]).add(tree([0, 0, 0], 2)),
    isle(12, [-70, -4, -20]).add(tower(3, 12, [0, 0, 0])),
    isle(8, [60, 2, -30]).add(tree([0, 0, 0], 2.4)),
  );

export const island = (): Object3D =>
  new Group().add(...meadow(), ...terrace(), ...halfPipe(), ...crossing(), distance());
