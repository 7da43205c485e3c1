// gambol as a controller of the workload, through the batch calls that a game with a crowd makes.
import { init, Mesh, Moveset, World } from 'gambol';

await init();

/** @param {import('./wander.js').Workload} workload @returns {import('./wander.js').Controller} */
export function build({ positions, indices, starts }) {
  const world = new World();
  world.addBody({ mesh: Mesh.fromTriangles({ positions, indices }) });
  const moveset = Moveset.preset('plain');
  const characters = starts.map((position) => world.addCharacter({ moveset, position }));
  const all = BigUint64Array.from(characters);
  return {
    step({ moves, buttons, positions, grounded }) {
      world.setSticks(all, moves, buttons);
      world.step();
      world.readMotions(all, { positions, grounded });
    },
    respawn: (row, feet) => world.teleport(characters[row], feet),
    dispose: () => world.dispose(),
  };
}
