// What the tests share.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { init, Mesh, Moveset, World } from 'gambol';
import type { Character, WorldSettings } from 'gambol';
import { onTestFinished } from 'vitest';
import type { TestContext } from 'vitest';

await init();

export const at = (x: number, y: number, z: number) => ({ x, y, z });

/** It runs at 6 m/s from the first tick, and jumps at 8 m/s under 20 m/s^2. It is 0.3 m in radius. */
export const plain = Moveset.preset('plain');

/** One that lasts for the test. */
export function emptyWorld(settings?: WorldSettings): World {
  const world = new World(settings);
  onTestFinished(() => world.dispose());
  return world;
}

/** A character at the origin, on a floor 100 m across. */
export function onFloor(moveset = plain) {
  const world = emptyWorld();
  const floor = world.addBody({ mesh: Mesh.box(at(100, 1, 100)), position: at(0, -0.5, 0) });
  return { world, floor, hero: world.addCharacter({ moveset }) };
}

/** Gives the events of those ticks. */
export function run(world: World, ticks: number) {
  return Array.from({ length: ticks }, () => {
    world.step();
    return world.events();
  }).flat();
}

export function highestOver(world: World, character: Character, ticks: number): number {
  const heights = Array.from({ length: ticks }, () => {
    world.step();
    return world.motion(character).position.y;
  });
  return Math.max(...heights);
}

/** Numbers from 0 up to 1, the same for each seed. */
export function randomFrom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Skips the test without it, except in CI. */
export function realLevel({ skip }: TestContext, name: string): string {
  const path = join(process.env.GAMBOL_LEVELS ?? '', name);
  if (!existsSync(path) && !process.env.CI) skip(`GAMBOL_LEVELS names no folder that holds ${name}`);
  return path;
}
