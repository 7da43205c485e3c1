// gambol as a controller of the workload, through the batch calls that a game with a crowd makes.
import { init, Mesh, Moveset, World } from 'gambol';

await init();

/** @param {import('./wander.js').Workload} workload @returns {import('./wander.js').Controller} */
export function build({ positions, indices, starts }) {
  const world = new World();
  world.addBody({ mesh: Mesh.fromTriangles({ positions, indices }) });
  return controllerOf(world, starts);
}

/** @param {World} world @param {import('gambol').Vec3[]} starts @returns {import('./wander.js').Controller} */
export function controllerOf(world, starts) {
  const moveset = Moveset.preset('plain');
  const characters = starts.map((position) => world.addCharacter({ moveset, position }));
  const all = BigUint64Array.from(characters);
  const changed = {
    who: all.slice(),
    moves: new Float64Array(2 * all.length),
    buttons: new Uint32Array(all.length),
  };
  return {
    step({ moves, buttons, renewed, positions, grounded }) {
      // An input holds, so only new ones are given.
      let count = 0;
      for (let row = 0; row < all.length; ++row) {
        if (!renewed[row]) continue;
        changed.who[count] = all[row];
        changed.moves[2 * count] = moves[2 * row];
        changed.moves[2 * count + 1] = moves[2 * row + 1];
        changed.buttons[count++] = buttons[row];
      }
      if (count > 0)
        world.setSticks(
          changed.who.subarray(0, count),
          changed.moves.subarray(0, 2 * count),
          changed.buttons.subarray(0, count),
        );
      world.step();
      world.readPositions(all, positions, grounded);
    },
    respawn: (row, feet) => world.teleport(characters[row], feet),
    dispose: () => world.dispose(),
  };
}
