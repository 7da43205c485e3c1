// The course for presets with `surface_gravity`: planets that are a jump apart.
import {
  BoxGeometry,
  type BufferGeometry,
  Group,
  type Object3D,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from 'three';

import { paint, paints } from '../paint.js';
import { coin, coins, decoration, marked, marker, type Place, sampled, solid, tower, tree } from './parts.js';

const homeRadius = 8;

const planet = (geometry: BufferGeometry, colour: string, place: Place) =>
  marked(solid(geometry, paint(colour), place), { planet: true });
const globe = (radius: number) => new SphereGeometry(radius, 40, 28);

/** Stands a thing on the home planet, at these degrees ahead of its pole and to the left. */
function atHome(thing: Object3D, ahead: number, left: number, height = -0.2): Object3D {
  thing.rotation.set((ahead * Math.PI) / 180, 0, (-left * Math.PI) / 180);
  thing.position.copy(new Vector3(0, homeRadius + height, 0).applyEuler(thing.rotation));
  return thing;
}

export const planets = (): Object3D =>
  marked(new Group(), { ordinary_gravity: false }).add(
    planet(globe(homeRadius), '#6cc04e', [0, 0, 0]),
    marker([0, homeRadius, 0], { spawn: true }),
    atHome(tower(1, 3, [0, 0, 0]), 25, 40),
    atHome(tree([0, 0, 0], 0.8), 35, -35),
    atHome(tree([0, 0, 0]), 200, 30),
    ...sampled(10, (share) => atHome(coin([0, 0, 0]), 30 + 300 * share, 0, 0.4)),

    planet(new BoxGeometry(10, 10, 10), '#ff9a70', [0, 0, 18.5]),
    ...coins(3, [-3, 5, 18.5], [3, 5, 18.5]),
    planet(new TorusGeometry(8, 3.2, 24, 56).rotateX(Math.PI / 2), '#45d6b5', [-21.5, 0, 14]),
    ...sampled(7, (share) => coin([-21.5 + 8 * Math.sin(share * 5.5), 3.6, 14 + 8 * Math.cos(share * 5.5)])),
    planet(globe(5), '#7fa4ff', [15, -3, 15]),
    marked(planet(globe(3), '#ffc21c', [16.5, 0, -2]), { travel: [-4, 0, -9], period: 14 }),

    decoration(
      solid(globe(16), paints.shelf, [-45, -25, 120]),
      solid(new TorusGeometry(26, 1.4, 8, 64).rotateX(1.2).rotateY(0.5), paints.stone, [-45, -25, 120]),
      solid(globe(10), paints.roof, [70, -40, -60]),
    ),
  );
