// The size and speeds of the `plain` preset, for controllers that leave gravity and jumps to the game.
export const tickLength = 1 / 60;
export const gravity = 20;
export const runSpeed = 6;
export const jumpSpeed = 8;
export const height = 1.6;
export const radius = 0.3;
export const stepHeight = 0.3;
export const groundSnap = 0.3;
export const slopeLimit = Math.PI / 4;

/**
 * The vertical speed for one tick. Each moves at its mean speed, so that the apex is exact.
 * @param {number} last @param {boolean} grounded @param {boolean} jump
 */
export function nextLift(last, grounded, jump) {
  const start = !grounded ? last : jump ? jumpSpeed + (gravity * tickLength) / 2 : 0;
  return start - gravity * tickLength;
}

/**
 * Both peers tell an inner edge from a ledge by shared vertices, so those in one place must be one.
 * @param {import('./wander.js').Workload} workload
 */
export function weldedIndices({ positions, indices }) {
  /** @type {Map<string, number>} */
  const firstAt = new Map();
  return indices.map((index) => {
    const place = positions.subarray(3 * index, 3 * index + 3).join();
    if (!firstAt.has(place)) firstAt.set(place, index);
    return firstAt.get(place) ?? index;
  });
}
