// The course for presets with `plane`, seen from the side: hills, a loop that crosses itself, a ferry and a quarter pipe.
import { Group, MathUtils, type Object3D, SphereGeometry } from 'three';

import { paint, paints } from '../paint.js';
import {
  arc,
  block,
  coin,
  coins,
  decoration,
  marked,
  marker,
  type Point,
  prism,
  sampled,
  solid,
  tower,
  tree,
} from './parts.js';

const bedrock = -20;

/** A slope that starts and ends level, since the games take no notice of a sharp corner. */
const slope = ([fromX, fromY]: Point, [toX, toY]: Point) =>
  sampled<Point>(16, (share) => [
    MathUtils.lerp(fromX, toX, share),
    MathUtils.lerp(fromY, toY, (1 - Math.cos(Math.PI * share)) / 2),
  ]);

/** Solid below a profile, with an edge of turf toward the camera. */
function ground(profile: Point[]): Object3D {
  const across = profile.map(([x]) => x);
  const turf = [...profile, ...profile.map<Point>(([x, y]) => [x, y - 0.4]).reverse()];
  return prism(
    [...profile, [Math.max(...across), bedrock], [Math.min(...across), bedrock]],
    5,
    [0, 0, -1.9],
  ).add(decoration(prism(turf, 0.1, [0, 0, 2.55], paints.grass)));
}

/** Each foot is on a path of its own. A runner is put on that of the far foot, and changes over at the top. */
function loop(x: number, floor: number): Object3D {
  const [radius, wall] = [3.8, 5];
  const centre: Point = [0, radius];
  const piece = (outline: Point[]) => prism(outline, 3, [0, 0, -1.45]);
  const switcher = (at: Point, height: number, properties: object) =>
    marker([...at, 0], { object: 'path_switcher', box: [1, height, 2], ...properties });
  const whole = new Group().add(
    marked(piece([...arc(centre, radius, 0, 1), [wall, radius], [wall, 0]]), { path: 1 }),
    marked(piece([...arc(centre, radius, 3, 4), [-wall, 0], [-wall, radius]]), { path: 2 }),
    piece([...arc(centre, radius, 1, 3), ...arc(centre, wall, 3, 1)]),
    switcher([-wall - 1.2, 5], 10, { value: 1 }),
    switcher([wall + 1.2, 5], 10, { value: 2 }),
    switcher([0, 2 * radius - 1], 2, { traits: 'grounded_only' }),
    ...sampled(4, (share) =>
      coin([3 * Math.cos(Math.PI * share), radius - 0.3 + 3 * Math.sin(Math.PI * share), 0]),
    ),
  );
  whole.position.set(x, floor, 0);
  return whole;
}

const hill = paint('#7fd0a8');

const backdrop = () =>
  decoration(
    ...sampled(13, (share) =>
      solid(new SphereGeometry(11 + 3 * Math.sin(share * 40), 32, 16), hill, [220 * share - 30, -15, -45]),
    ),
    tree([-2.5, 0, -3]),
    tree([9, 0, -3.4], 0.8),
    tree([30, 0, -3]),
    tree([86, -6, -3]),
    tree([124, -6, -3], 1.2),
    tower(1.3, 4, [148, -1, -3]),
  );

export function lane(): Object3D {
  const spawn = marker([0, 0, 0], { spawn: true });
  spawn.rotation.y = Math.PI / 2;
  return new Group().add(
    spawn,
    block([8, 28, 5], [-11, 8, -1.9]),
    ground([
      [-7, 0],
      ...slope([12, 0], [19, 1.2]),
      ...slope([20, 1.2], [27, 0]),
      ...slope([38, 0], [60, -6]),
      ...slope([94, -6], [104, -4.5]),
    ]),
    ...coins(3, [4, 0, 0], [7, 0, 0]),
    ...coins(5, [16, 1, 0], [23, 1, 0], 2),
    marked(block([4, 0.3, 2], [33, 2.6, -0.4], paints.shelf), { one_way: true }),
    ...coins(3, [32, 2.6, 0], [34, 2.6, 0]),
    ...coins(4, [45, -1.4, 0], [53, -4.6, 0]),
    loop(71, -6),
    marked(block([4, 0.5, 3], [106.2, -4.5, -0.9], paints.moving), { travel: [5.6, 0, 0], period: 5 }),
    ...coins(3, [107, -4.5, 0], [111, -4.5, 0], 1),
    ground([...slope([114, -4.5], [122, -6]), ...arc([138, -2], 4, 0, 1), [142.01, -1], [154, -1]]),
    ...coins(3, [144, -1, 0], [147, -1, 0]),
    block([8, 28, 5], [158, 8, -1.9]),
    backdrop(),
  );
}
